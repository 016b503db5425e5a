"""Writes Python's keywords, TypeScript's option types and the manual's tables of flags from the
library's tables of options, and what the maker's menus need of them.

usage: write_options.py COMMAND ROOT, where ROOT is the checkout that is to be brought up to date.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

NOTE = "Written by write_options.py; run `make header` to refresh it."
LINE_WIDTH = 100


class Option(NamedTuple):
    """A row, as `OptionInfo` in src/options/info.rs describes it."""

    name: str
    alias: str | None
    form: str
    type_name: str
    value_name: str
    choices: list[str]
    kinds: list[str]
    help: str
    manual: str

    @property
    def names(self) -> list[str]:
        return [self.name, self.alias] if self.alias else [self.name]


Tables = dict[str, list[Option]]

# What the bindings call each table.
TYPE_NAMES = {
    "puzzle": "SpecOptions",
    "other kinds": "KindOptions",
    "page": "PageOptions",
    "book": "FrontOptions",
    "reader": "ReadOptions",
    "guess": "Rules",
    "dictionary": "DrawOptions",
}

PYTHON_TYPES = {
    "Switch": "bool | None",
    "YesOrNo": 'bool | Literal["yes", "no"] | None',
    "Text": "str | None",
    "Whole": "int | None",
    "Real": "float | None",
    "NameOrNumber": "str | int | None",
    "Size": "int | tuple[int, int] | str | None",
    "Directions": "str | Iterable[str] | None",
    "Words": "str | Iterable[str]",
    "Phrases": "Mapping[str, str] | None",
    "File": "StrPath | None",
    "FileOrBytes": "StrPath | bytes | None",
    "FilesOrBytes": "StrPath | bytes | Iterable[StrPath | bytes]",
    "WordFile": "StrPath | None",
}

# JavaScript has no files, so it lacks an option that takes only a path.
TYPESCRIPT_TYPES = {
    "Switch": "boolean",
    "YesOrNo": 'boolean | "yes" | "no"',
    "Text": "string",
    "Whole": "number",
    "Real": "number",
    "NameOrNumber": "string | number",
    "Size": "number | readonly [width: number, height: number] | string",
    "Directions": "string | Iterable<Direction>",
    "Words": "string | Iterable<string>",
    "Phrases": "Record<string, string>",
    "File": "never",
    "FileOrBytes": "Uint8Array",
    "FilesOrBytes": "string | Uint8Array | Iterable<string | Uint8Array>",
    "WordFile": "Words",
}


def snake_case(name: str) -> str:
    return name.replace("-", "_")


def camel_case(name: str) -> str:
    return re.sub("-(.)", lambda found: found[1].upper(), name)


def for_bindings(tables: Tables) -> Tables:
    """`tables` with a puzzle's options split by whether they suit a word search, whose calls offer
    no others. "kind" is in neither part, since each call that takes it declares it itself."""
    (kind,) = (it for it in tables["puzzle"] if it.name == "kind")
    rest = [it for it in tables["puzzle"] if it is not kind]
    return tables | {
        "kind": [kind],
        "puzzle": [it for it in rest if "search" in it.kinds],
        "other kinds": [it for it in rest if "search" not in it.kinds],
    }


def choice_types(tables: Tables) -> dict[str, list[str]]:
    """The name of each type of choice, with its values in quotes."""
    kinds = tables["kind"][0].choices
    types = {
        "Kind": [json.dumps(kind) for kind in kinds],
        "OtherKind": [json.dumps(kind) for kind in kinds if kind != "search"],
    }
    for option in (it for table in tables.values() for it in table if it.type_name):
        values = [json.dumps(choice) for choice in option.choices]
        if types.setdefault(option.type_name, values) != values:
            sys.exit(f"two options give the type {option.type_name} different choices")
    return dict(sorted(types.items()))


def described(option: Option) -> str:
    """Its help for a programmer, with the values that its type does not show."""
    text = re.sub(r"--([a-z-]+) (\w+)", r'\1 "\2"', option.help)
    if option.choices and not option.type_name:
        text += f" [values: {', '.join(option.choices)}]"
    return text


def python_class(name: str, options: list[Option]) -> Iterator[str]:
    yield f"\n\nclass {name}(TypedDict, total=False):"
    yield '    """'
    for option in options:
        keywords = " or ".join(map(snake_case, option.names))
        line = f"{keywords}: {described(option)}"
        yield textwrap.fill(line, LINE_WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8)
    yield '    """\n'
    for option in options:
        kind = f"{option.type_name} | None" if option.type_name else PYTHON_TYPES[option.form]
        yield from (f"    {snake_case(it)}: {kind}" for it in option.names)


def python_module(tables: Tables) -> Iterator[str]:
    yield f'"""The keywords of the options. {NOTE}"""\n'
    yield "from collections.abc import Iterable, Mapping\nfrom typing import Literal, TypedDict\n"
    yield "from ._native import StrPath\n\n# fmt: off\n"
    for name, values in choice_types(tables).items():
        yield f"{name} = Literal[{', '.join(values)}]"
    switches = {it.name for table in tables.values() for it in table if it.form == "Switch"}
    yield "\nSWITCHES = {"
    yield from (f'    "{snake_case(name)}",' for name in sorted(switches))
    yield "}"
    for table, name in TYPE_NAMES.items():
        # A call has one keyword for the language, which it gives to the reader too.
        options = [it for it in tables[table] if (table, it.name) != ("reader", "language")]
        yield from python_class(name, options)


def typescript_type(option: Option) -> str:
    if option.form == "Whole" and option.choices:
        return " | ".join(option.choices)
    if option.form == "FileOrBytes" and option.choices:
        return "string | Uint8Array"
    return option.type_name or TYPESCRIPT_TYPES[option.form]


def typescript_types(tables: Tables) -> Iterator[str]:
    yield f"// The options, each named as the command's flag. {NOTE}\n"
    yield 'import type { Direction } from "./choices.js";'
    yield 'import type { Words } from "./lists.js";\n'
    for name, values in choice_types(tables).items():
        yield f"export type {name} = {' | '.join(values)};"
    for table, name in TYPE_NAMES.items():
        # Python's LayoutOptions also has the path of a cover.
        yield f"\nexport interface {'LayoutOptions' if table == 'page' else name} {{"
        for option in tables[table]:
            for it in option.names:
                yield f"  /** {described(option)} */"
                yield f"  {camel_case(it)}?: {typescript_type(option)};"
        yield "}"


def typescript_names(tables: Tables) -> Iterator[str]:
    yield f"// The options that are told from others at run time. {NOTE}"
    for table, name in [("reader", "READ_OPTIONS"), ("dictionary", "DRAW_OPTIONS")]:
        yield f"\n// prettier-ignore\nexport const {name} = ["
        yield from (f'  "{camel_case(it)}",' for option in tables[table] for it in option.names)
        yield "] as const;"


def maker_tables(tables: Tables, languages: list[str]) -> Iterator[str]:
    yield f"// What the maker's menus need to know before the library has loaded. {NOTE}\n"
    yield "/** Those that sheets have phrases in. */"
    yield f"// prettier-ignore\nexport const LANGUAGES = {json.dumps(languages)};\n"
    yield "/** For each option of a puzzle, a page or a book: the kinds that it suits. */"
    yield "// prettier-ignore\nexport const OPTIONS = {"
    for table in "puzzle", "page", "book":
        for it in tables[table]:
            row = {"table": table, "isSwitch": it.form == "Switch", "kinds": it.kinds}
            yield f"  {camel_case(it.name)}: {json.dumps(row | {'choices': it.choices})},"
    yield "};"


def manual_row(option: Option) -> str:
    value = option.value_name
    meaning = re.sub(r" \[default: (.*)\]", r". Default: \1", option.help)
    # Flags, starred words, NAME="TEXT", # and lists with commas are set as code.
    meaning = re.sub(r"(--[a-z-]+ \w+|\*\w+\*|\w+=\".*\"|#|\b\w+(?:,\w+)+)", r"`\1`", meaning)
    if option.type_name or (option.choices and option.form == "Whole"):
        value = "|".join(option.choices)
    elif option.choices:
        meaning += ". Choices include " + ", ".join(f"`{choice}`" for choice in option.choices)
    flags = "`, `".join(f"--{name}" for name in option.names)
    cells = [f"`{f'{flags} {value}'.strip()}`", ". ".join(filter(None, [meaning, option.manual]))]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def manual(page: str, tables: Tables) -> str:
    """`page` with a fresh table after each line such as `<!-- flags: guess dictionary -->`."""

    def table(found: re.Match[str]) -> str:
        options = [option for name in found[2].split() for option in tables[name]]
        # The command has one flag for each of these, among those of a puzzle or of the rules.
        others = tables["reader"] + tables["dictionary"]
        shared = [it for it in others if it.name in ("language", "tiles")]
        rows = [manual_row(it) for it in options if not any(it is other for other in shared)]
        return "\n".join([found[1], "| flag | meaning |", "| --- | --- |", *rows, ""])

    return re.sub(
        r"^(<!-- flags: ([a-z ]+) -->\n)(?:\n(?:\|.*\n)+)?", table, page, flags=re.MULTILINE
    )


def files(command: Path, root: Path) -> dict[Path, str]:
    """Each file that is written from the tables, with what it should hold."""
    dumped = json.loads(subprocess.check_output([command, "--option-tables"]))
    tables = {name: [Option(**row) for row in rows] for name, rows in dumped["tables"].items()}
    typed = for_bindings(tables)
    page = root / "docs/command.md"
    return {
        root / "bindings/python/wordgames/_options.py": "\n".join([*python_module(typed), ""]),
        root / "bindings/js/src/options.ts": "\n".join([*typescript_types(typed), ""]),
        root / "bindings/js/src/names.ts": "\n".join([*typescript_names(typed), ""]),
        root / "web/src/tables.ts": "\n".join([*maker_tables(tables, dumped["languages"]), ""]),
        page: manual(page.read_text(encoding="utf-8"), tables),
    }


def main() -> None:
    for path, text in files(Path(sys.argv[1]), Path(sys.argv[2])).items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
