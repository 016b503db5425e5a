"""Writes abi.ts: the C header as TypeScript, with a function for each export that needs no file.

Usage: write_declarations.py include/wordgames.h bindings/js/src/abi.ts
It needs bindings/python on the path, for the reader of the header.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import c_header
from c_header import Function, Header, Variable

OPENING = """\
// The header's constants, types and functions.
// Written by write_declarations.py; run `make header` to refresh it.

import { declare } from "./call.js";
import { Pointer } from "./pointer.js";
"""

# For each C type, its type in TypeScript and its kind in call.ts.
ARGUMENTS = {
    "bool": ("boolean", "bool"),
    "double": ("number", "f64"),
    "int64_t": ("number | bigint", "i64"),
    "uint32_t": ("number", "u32"),
    "uint64_t": ("number | bigint", "u64"),
    "size_t": ("number", "u32"),
    "char*": ("string", "text"),
    "uint8_t*": ("Uint8Array", "bytes"),
    "uint32_t*": ("Uint32Array", "out"),
    "uint64_t*": ("BigUint64Array", "out"),
    "double*": ("Float64Array", "out"),
    "void*": ("number", "u32"),
    "WordgamesProgress": ("number", "u32"),
}

RESULTS = {
    "WordgamesStatus": ("void", '"status"'),
    "bool": ("boolean", '"bool"'),
    "int32_t": ("number", '"number"'),
    "int64_t": ("number", '"number"'),
    "char*": ("string", '"text"'),
}

# A buffer may hold NUL bytes, so its data is not read as a string.
BUFFER_DATA = ("number", '"address"')


def is_declared(function: Function) -> bool:
    """Pointers free themselves, and call.ts reads the last error as part of every call."""
    takes_a_path = any(it.name.endswith("path") for it in function.parameters)
    is_plumbing = function.name.endswith("_free") or function.name.startswith("wordgames_last_")
    return not takes_a_path and not is_plumbing


def argument(header: Header, function: Function, parameter: Variable) -> tuple[str, str]:
    pointee = parameter.type.removesuffix("*")
    if pointee in header.handles:
        annotation, kind = pointee, "handle"
    elif pointee in header.structs:
        annotation, kind = pointee, "out"
    else:
        annotation, kind = ARGUMENTS[parameter.type]
    is_optional = function.allows_null(parameter) and annotation != "number"
    return annotation + (" | null" if is_optional else ""), kind


def result(header: Header, function: Function) -> tuple[str, str]:
    pointee = function.result.removesuffix("*")
    if pointee in header.handles:
        return pointee, pointee
    return BUFFER_DATA if function.name == "wordgames_buffer_data" else RESULTS[function.result]


def function_line(header: Header, function: Function) -> str:
    forms = {it.name: argument(header, function, it) for it in function.parameters}
    parameters = ", ".join(f"{name}: {annotation}" for name, (annotation, _) in forms.items())
    kinds = ", ".join(f'{name}: "{kind}"' for name, (_, kind) in forms.items())
    annotation, kind = result(header, function)
    call = f'declare("{function.name}", {{{kinds}}}, {kind})'
    return f"export const {function.name} = {call} as ({parameters}) => {annotation};"


def handle_lines(free: Function) -> Iterator[str]:
    handle = free.parameters[0].type.removesuffix("*")
    yield f"export class {handle} extends Pointer {{"
    yield f'  declare readonly kind: "{handle}";'
    yield f'  constructor(address: number) {{ super(address, "{free.name}"); }}'
    yield "}"


def struct_lines(name: str, fields: list[Variable]) -> Iterator[str]:
    """Every field has 32 bits, and none has a value that a signed one cannot hold."""
    yield f"export class {name} extends Int32Array {{"
    yield f"  constructor() {{ super({len(fields)}); }}"
    for place, field in enumerate(fields):
        if field.type not in ("int32_t", "uint32_t"):
            raise ValueError(f"{name}.{field.name} is not of 32 bits")
        # An array has a length of its own.
        getter = "cell_count" if field.name == "length" else field.name
        yield f"  get {getter}(): number {{ return this[{place}] ?? 0; }}"
    yield "}"


def abi_module(header: Header) -> str:
    lines = [OPENING]
    lines += [f"export const {name} = {value};" for name, value in header.constants.items()]
    for free in (it for it in header.functions if it.name.endswith("_free")):
        lines += handle_lines(free)
    for name, fields in header.structs.items():
        lines += struct_lines(name, fields)
    lines += [function_line(header, it) for it in header.functions if is_declared(it)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    Path(sys.argv[2]).write_text(abi_module(c_header.read(text)))
