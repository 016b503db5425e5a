"""Reads include/wordgames.h: its constants, handles, structs and functions."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Variable:
    """A parameter or a field. Its type has no qualifiers: `const struct WsSpec *` is `WsSpec*`."""

    name: str
    type: str


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: list[Variable]
    comment: str

    def allows_null(self, parameter: Variable) -> bool:
        return f"`{parameter.name}` may be NULL" in self.comment


@dataclass(frozen=True)
class Header:
    constants: dict[str, int]
    handles: list[str]
    structs: dict[str, list[Variable]]
    functions: list[Function]


def read(text: str) -> Header:
    code = re.sub(r"//.*", "", text)
    structs = re.findall(r"typedef struct (\w+) \{(.+?)\}", code, re.DOTALL)
    return Header(
        constants=_constants(code),
        handles=re.findall(r"typedef struct (\w+) \1;", code),
        structs={name: _variables(fields.split(";")) for name, fields in structs},
        functions=_functions(text),
    )


def _constants(code: str) -> dict[str, int]:
    constants: dict[str, int] = {}
    defined = re.findall(r"#define (\w+) (.+)", code) + re.findall(r"(\w+) = (\d+),", code)
    for name, expression in defined:
        # An expression is numbers and earlier constants, joined by "|".
        constants[name] = 0
        for term in re.findall(r"\w+", expression):
            constants[name] |= constants[term] if term in constants else int(term)
    return constants


def _functions(text: str) -> list[Function]:
    pattern = r"((?:^//.*\n)+)([\w *]+?)(\w+)\(([\w\s*,]*)\);"
    return [
        Function(
            name=name,
            result=_type(result),
            parameters=[] if parameters == "void" else _variables(parameters.split(",")),
            comment=" ".join(comment.replace("//", "").split()),
        )
        for comment, result, name, parameters in re.findall(pattern, text, re.MULTILINE)
    ]


def _variables(declarations: list[str]) -> list[Variable]:
    matches = (re.fullmatch(r"(.+?)(\w+)", text.strip()) for text in declarations)
    return [Variable(match[2], _type(match[1])) for match in matches if match]


def _type(text: str) -> str:
    return re.sub(r"\b(const|struct|enum)\b|\s", "", text)
