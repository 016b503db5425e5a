"""Prints licenses/crates.txt: each crate in the library and the command, with all its notices."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

NOTICE_NAME = re.compile(r"(licen[sc]e|unlicense|copying|copyright|notice|authors)", re.IGNORECASE)

# What is in these folders is no part of what is linked.
UNLINKED = {"tests", "benches", "examples"}


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def notice_files(crate: Path) -> list[Path]:
    def is_notice(file: Path) -> bool:
        parts = file.relative_to(crate).parts
        is_named_so = any(NOTICE_NAME.match(part) for part in parts)
        return is_named_so and file.is_file() and file.suffix != ".rs" and parts[0] not in UNLINKED

    return sorted(filter(is_notice, crate.rglob("*")))


def main() -> None:
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target=all")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates_by_text = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if not crate["source"] or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        folder = Path(crate["manifest_path"]).parent
        name = f"{crate['name']} {crate['version']} ({crate['license']})"
        for file in notice_files(folder):
            text = file.read_text(encoding="utf-8", errors="replace").strip()
            crates_by_text[text].append(f"{name}: {file.relative_to(folder).as_posix()}")
        if not notice_files(folder):
            crates_by_text["These crates ship no licence file."].append(name)
    for text, crates in crates_by_text.items():
        print("=" * 80, *crates, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main()
