"""The header, the library's symbols and the ctypes declarations agree, and keep their promises."""

import inspect
import re
import sys
from pathlib import Path

import pytest

import c_header
import wordgames
from support import COMMAND, FIXTURES, LIBRARY, ROOT, run, tool

HEADER = ROOT / "include" / "wordgames.h"
DECLARED = c_header.read(HEADER.read_text())
FUNCTIONS = {function.name for function in DECLARED.functions}


def test_the_ctypes_declarations_are_those_of_the_header():
    run(sys.executable, ROOT / "bindings/python/write_abi.py", HEADER, ".")
    for name in ("_abi.py", "_constants.py"):
        committed = (ROOT / "bindings/python/wordgames" / name).read_text()
        assert Path(name).read_text() == committed, "run `make header`"


def test_the_library_exports_exactly_the_headers_functions():
    flags = ["-gU"] if sys.platform == "darwin" else ["-D", "--defined-only"]
    exported = set(re.findall(r" T _?(\w+)", run(tool("nm"), *flags, LIBRARY).stdout))
    declared = set(
        re.findall(r"(\w+)\(", re.sub(r"//.*|#.*|typedef bool.*", "", HEADER.read_text()))
    )
    assert exported == declared == FUNCTIONS


def test_the_c_misuse_test_calls_every_export():
    called = set(re.findall(r"(\w+)\(", (ROOT / "tests/c/misuse.c").read_text()))
    assert FUNCTIONS - called == set()


@pytest.mark.parametrize(
    "compiler", ["cc -x c -std=c99", "cc -x c -std=c11", "c++ -x c++ -std=c++17"]
)
def test_the_header_compiles_without_warnings(compiler):
    name, *flags = compiler.split()
    done = run(
        tool(name), *flags, "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", HEADER
    )
    assert done.stderr == ""


def test_the_header_has_no_name_without_a_prefix():
    code = re.sub(r"//.*", "", HEADER.read_text())
    names = re.findall(r"#define (\w+)|\b(?:struct|enum) (\w+)|(\w+);|^\S.*?(\w+)\(", code, re.M)
    fields = {field.name for fields in DECLARED.structs.values() for field in fields}
    prefixes = ("wg_", "ws_", "wordgames", "WG_", "WS_", "WORDGAMES", "Wg", "Ws", "Wordgames")
    assert {it for it in map("".join, names) if not it.startswith(prefixes)} - fields == set()


def c_surface():
    yield from (f"{name} = {value}" for name, value in DECLARED.constants.items())
    for name, fields in DECLARED.structs.items():
        yield f"struct {name} {{{', '.join(f'{it.name}: {it.type}' for it in fields)}}}"
    for function in DECLARED.functions:
        types = ", ".join(parameter.type for parameter in function.parameters)
        yield f"{function.result} {function.name}({types})"


def python_surface():
    def parameters(name, function):
        for place, it in enumerate(inspect.signature(function).parameters.values()):
            if it.name != "self" and it.kind is not it.VAR_KEYWORD:
                yield f"{name}({it.name}{'=' if it.kind is it.KEYWORD_ONLY else f' at {place}'})"

    for name in wordgames.__all__:
        item = getattr(wordgames, name)
        yield name
        if inspect.isfunction(item):
            yield from parameters(name, item)
        elif inspect.isclass(item) and not issubclass(item, Exception):
            bases = [it for it in (tuple, dict, str, bytes) if issubclass(item, it)]
            inherited = dir(bases[0]) if bases else []
            for member in {*dir(item), *getattr(item, "__dataclass_fields__", [])} - {*inherited}:
                value = getattr(item, member, None)
                if not member.startswith("_"):
                    yield f"{name}.{member}"
                is_ours = inspect.isroutine(value) and "wordgames" in str(
                    getattr(value, "__module__", "")
                )
                if is_ours and (member == "__init__" or not member.startswith("_")):
                    yield from parameters(f"{name}.{member}", value)
    for options in (
        wordgames._make.Options,
        wordgames._make.BookOptions,
        wordgames._layout.LayoutOptions,
        wordgames._guess.Rules,
        wordgames._guess.DictionaryOptions,
    ):
        yield from (f"{options.__name__}({name}=)" for name in options.__annotations__)


def command_surface():
    """From the script for fish, which also has the flags that the help leaves out."""
    script = run(COMMAND, "completions", "fish").stdout
    yield from re.findall(r'needs_command" -f -a "([a-z-]+)"', script)
    for name, flags in re.findall(r'using_subcommand ([a-z-]+)"((?: -[sl] \S+)+)', script):
        yield from (
            f"{name} {flag}" for flag in flags.replace("-s ", "-").replace("-l ", "--").split()
        )


@pytest.mark.parametrize("release", ["v1", "v1.1", "v2"])
@pytest.mark.parametrize("surface", [c_surface, python_surface, command_surface])
def test_nothing_that_was_released_is_gone_or_changed(surface, release):
    released = (FIXTURES / release / f"{surface.__name__}.txt").read_text().splitlines()
    # A call that needs a handle only to read it takes all that it took before.
    now = {*surface(), *(line.replace("(const ", "(", 1) for line in surface())}
    assert released and set(released) - now == set()
