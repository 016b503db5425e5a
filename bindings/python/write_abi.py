"""Writes _constants.py and _abi.py: the C header as typed Python, with a function for each export.

Usage: write_abi.py include/wordgames.h bindings/python/wordgames
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import c_header
from c_header import Function, Header, Variable

NOTE = "Written by write_abi.py; run `make header` to refresh it."

# The handles that change after they are made, and so take calls one at a time.
CHANGING = {"WgGame", "WgDictionary", "WsGame", "WordgamesGame"}


class Form(NamedTuple):
    """How a C type is written for ctypes and for mypy, and the code that converts it."""

    ctype: str
    annotation: str
    code: str


# The code turns a Python argument `{0}` into a C one.
ARGUMENTS = {
    "bool": Form("ctypes.c_bool", "bool", "{0}"),
    "double": Form("ctypes.c_double", "float", 'native.real({0}, "{0}")'),
    "int32_t": Form("ctypes.c_int32", "int", 'native.whole({0}, "{0}", native.INT32)'),
    "int64_t": Form("ctypes.c_int64", "int", 'native.whole({0}, "{0}", native.INT64)'),
    "uint32_t": Form("ctypes.c_uint32", "int", 'native.whole({0}, "{0}", native.UINT32)'),
    "uint64_t": Form("ctypes.c_uint64", "int", 'native.whole({0}, "{0}", native.UINT64)'),
    "size_t": Form("ctypes.c_size_t", "int", "{0}"),
    "char*": Form("ctypes.c_char_p", "str", 'native.utf8({0}, "{0}")'),
    "uint8_t*": Form("ctypes.c_char_p", "bytes", "{0}"),
    "uint32_t*": Form("ctypes.POINTER(ctypes.c_uint32)", "ctypes.c_uint32", "{0}"),
    "uint64_t*": Form("ctypes.POINTER(ctypes.c_uint64)", "ctypes.c_uint64", "{0}"),
    "double*": Form("ctypes.POINTER(ctypes.c_double)", "ctypes.c_double", "{0}"),
    "void*": Form("ctypes.c_void_p", "int", "{0}"),
    "WordgamesProgress": Form("native.Progress", "object", "{0}"),
}

# The code makes the call `{0}`, checks its result and converts that.
RESULTS = {
    "WordgamesStatus": Form("ctypes.c_int", "None", "native.call_for_status({0})"),
    "bool": Form("ctypes.c_bool", "bool", "return native.call_for_truth({0})"),
    "int32_t": Form("ctypes.c_int32", "int", "return native.call_for_number({0})"),
    "int64_t": Form("ctypes.c_int64", "int", "return native.call_for_number({0})"),
    "char*": Form("ctypes.c_char_p", "str", "return native.call_for_text({0})"),
}

# A buffer may hold NUL bytes, so ctypes must not read its data as a string.
BUFFER_DATA = Form("ctypes.c_void_p", "int", "return native.call_for_address({0})")

# A write also returns its notices.
RENDERS = {
    "ws_puzzle_render",
    "ws_batch_render",
    "ws_batch_render_with",
    "ws_puzzle_render_notices",
    "ws_batch_render_notices",
    "wordgames_puzzle_render",
    "wordgames_puzzle_render_notices",
}
RENDERED = Form(
    "ctypes.c_void_p",
    "tuple[WordgamesBuffer, list[Message]]",
    "address, notices = native.call_for_write({0})\n    return WordgamesBuffer(address), notices",
)
SAVES = {"ws_puzzle_save", "ws_batch_save", "ws_batch_save_with", "wordgames_puzzle_save"}
SAVED = Form("ctypes.c_int", "list[Message]", "return native.call_for_write({0})[1]")

# _native.py reads the last error and notices itself, as part of every call and on the same thread.
LEFT_OUT = {
    "wordgames_last_status",
    "wordgames_last_error",
    "wordgames_last_error_json",
    "wordgames_last_write_notices",
    "wordgames_last_write_notices_json",
    "wordgames_last_os_error",
    "wordgames_task_status",
    "wordgames_task_error",
    "wordgames_task_error_json",
}


def argument_form(header: Header, function: Function, parameter: Variable) -> Form:
    pointee = parameter.type.removesuffix("*")
    if pointee in header.handles:
        form = Form("ctypes.c_void_p", pointee, "{0}")
    elif pointee in header.structs:
        form = Form(f"ctypes.POINTER({pointee})", pointee, "{0}")
    else:
        form = ARGUMENTS[parameter.type]
    if parameter.name.endswith("path") or parameter.name == "value":
        return Form(form.ctype, "native.StrPath", 'native.os_text({0}, "{0}")')
    if parameter.name == "cells":
        return form._replace(annotation=f"ctypes.Array[{form.annotation}]")
    if function.allows_null(parameter):
        return form._replace(annotation=f"{form.annotation} | None")
    return form


def result_form(header: Header, function: Function) -> Form:
    if function.name in RENDERS:
        return RENDERED
    if function.name in SAVES:
        return SAVED
    pointee = function.result.removesuffix("*")
    if pointee in header.handles:
        return Form("ctypes.c_void_p", pointee, f"return {pointee}(native.call_for_address({{0}}))")
    return BUFFER_DATA if function.name == "wordgames_buffer_data" else RESULTS[function.result]


def function_lines(header: Header, function: Function) -> Iterator[str]:
    name, result = function.name, result_form(header, function)
    forms = {it.name: argument_form(header, function, it) for it in function.parameters}
    ctypes = ", ".join(form.ctype for form in forms.values())
    parameters = ", ".join(f"{key}: {form.annotation}" for key, form in forms.items())
    arguments = ", ".join([f"_{name}", *(form.code.format(key) for key, form in forms.items())])
    locks = [f"{key}.lock" for key, form in forms.items() if form.annotation in CHANGING]
    yield f'_{name} = native.declare("{name}", {result.ctype}, [{ctypes}])'
    yield f"def {name}({parameters}) -> {result.annotation}:"
    if locks:
        yield f"    with {', '.join(locks)}:"
    yield (" " * (8 if locks else 4)) + result.code.format(arguments)


def handle_lines(free: Function) -> Iterator[str]:
    handle = free.parameters[0].type.removesuffix("*")
    yield f"class {handle}(native.{'LockedPointer' if handle in CHANGING else 'Pointer'}):"
    yield f'    free = native.declare("{free.name}", None, [ctypes.c_void_p])'


def struct_lines(name: str, fields: list[Variable]) -> Iterator[str]:
    yield f"class {name}(ctypes.Structure):"
    for field in fields:
        yield f"    {field.name}: {ARGUMENTS[field.type].annotation}"
    pairs = (f'("{field.name}", {ARGUMENTS[field.type].ctype})' for field in fields)
    yield f"    _fields_ = ({', '.join(pairs)})"


def abi_module(header: Header) -> str:
    frees = [it for it in header.functions if it.name.endswith("_free")]
    calls = [it for it in header.functions if it not in frees and it.name not in LEFT_OUT]
    blocks = [
        *map(handle_lines, frees),
        *(struct_lines(name, fields) for name, fields in header.structs.items()),
        *(function_lines(header, function) for function in calls),
    ]
    opening = f'"""The header\'s types and functions. {NOTE}"""\n\n'
    opening += "import ctypes\n\nfrom . import _native as native\n"
    opening += "from ._messages import Message\n\n# fmt: off\n"
    return "\n".join([opening, *("\n".join(block) + "\n" for block in blocks)])


def constants_module(header: Header) -> str:
    lines = [f"{name} = {value}\n" for name, value in header.constants.items()]
    return f'"""The header\'s constants. {NOTE}"""\n\n' + "".join(lines)


def main() -> None:
    header = c_header.read(Path(sys.argv[1]).read_text(encoding="utf-8"))
    Path(sys.argv[2], "_abi.py").write_text(abi_module(header))
    Path(sys.argv[2], "_constants.py").write_text(constants_module(header))


if __name__ == "__main__":
    main()
