"""Prints licenses/crates.txt: each crate in the library and the command, with its licence text."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path

# Where a crate offers a choice, the first of these that it ships is the one quoted.
LICENCE_FILES = ["LICENSE-MIT*", "LICENSE*", "COPYING*", "license*"]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def main() -> None:
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target=all")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates_by_text = defaultdict(list)
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            folder = Path(crate["manifest_path"]).parent
            files = (file for pattern in LICENCE_FILES for file in sorted(folder.glob(pattern)))
            text = next((file.read_text().strip() for file in files if file.is_file()), "")
            crates_by_text[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    for text, crates in crates_by_text.items():
        print("=" * 80, *crates, "-" * 80, text or "These crates ship no licence file.", sep="\n")


if __name__ == "__main__":
    main()
