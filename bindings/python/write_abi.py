"""Prints wordgames/_abi.py: the constants, structs and functions of the C header, for ctypes.

Usage: write_abi.py include/wordgames.h
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def c_type(text: str) -> str:
    """A C type as the bindings name it: `const struct WsSpec *` is `WsSpec*`."""
    return re.sub(r"\b(const|struct|enum)\b|\s", "", text)


def declarations(text: str, separator: str) -> str:
    """`name: type` for each C declaration in `text`."""
    parts = re.findall(r"(.+?)(\w+)\s*$", text.replace(separator, "\n"), re.MULTILINE)
    return ", ".join(f"{name}: {c_type(kind)}" for kind, name in parts if c_type(kind))


def lines(header: str) -> Iterator[str]:
    header = re.sub(r"//.*", "", header)
    yield '"""The C header as data. Written by write_abi.py; run `make header` to refresh it."""\n'
    yield "# fmt: off"
    yield "CONSTANTS = {"
    values: dict[str, int] = {}
    defined = re.findall(r"#define (\w+) (.+)", header) + re.findall(r"(\w+) = (\d+),", header)
    for name, value in defined:
        values[name] = 0
        for term in re.findall(r"\w+", value):
            values[name] |= values[term] if term in values else int(term)
        yield f'    "{name}": {values[name]},'
    yield "}\n\nSTRUCTS = {"
    code = " ".join(re.sub(r"#.*", "", header).split())
    for name, fields in re.findall(r"typedef struct (\w+) \{(.+?)\}", code):
        yield f'    "{name}": "{declarations(fields, ";")}",'
    yield "}\n\nFUNCTIONS = {"
    for result, name, parameters in re.findall(r"([\w *]+?)(\w+)\(([\w *,]*)\);", code):
        arguments = "" if parameters == "void" else declarations(parameters, ",")
        yield f'    "{name}": ("{c_type(result)}", "{arguments}"),'
    yield "}"


if __name__ == "__main__":
    print("\n".join(lines(Path(sys.argv[1]).read_text(encoding="utf-8"))))
