"""Makes a word search, writes its grid to output_<name> beside the input, and prints the key.

Usage: word_search.py INPUT [SEED]
  INPUT  a first line with the width and the height, such as "20 20", then one word a line
  SEED   makes the same puzzle again; the default is a random one
"""

import argparse
import sys
from pathlib import Path

import wordgames


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes a word search.")
    parser.add_argument("input", type=Path)
    parser.add_argument("seed", nargs="?", type=int)
    arguments = parser.parse_args()
    try:
        puzzle = wordgames.generate(arguments.input, seed=arguments.seed)
        puzzle.save(arguments.input.with_name(f"output_{arguments.input.name}"), "text")
    except wordgames.Error as error:
        sys.exit(f"error: {error}")
    for notice in puzzle.notices:
        print(notice, file=sys.stderr)
    print(puzzle.key, end="")


if __name__ == "__main__":
    main()
