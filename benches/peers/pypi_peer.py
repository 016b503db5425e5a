"""Drives PyPI's word-search-generator, for the benchmarks.

Usage: pypi_peer.py generate FILE SIDE CALLS  prints the median seconds, and the mean words dropped
       pypi_peer.py book CSV SIDE FOLDER      prints the seconds for a PDF of each titled list
"""

import csv
import importlib
import statistics
import sys
import time
from pathlib import Path

# It is installed only for `make bench`, so it is not there when types are checked.
WordSearch = importlib.import_module("word_search_generator").WordSearch

ALL_DIRECTIONS = "N,NE,E,SE,S,SW,W,NW"


def generate(file: str, side: int, calls: int) -> None:
    words, times, dropped = Path(file).read_text().split(), [], 0
    for _ in range(calls):
        start = time.perf_counter()
        puzzle = WordSearch(",".join(words), level=ALL_DIRECTIONS, size=side)
        times.append(time.perf_counter() - start)
        dropped += len(words) - len(puzzle.placed_words)
    print(statistics.median(times), dropped / calls)


def book(file: str, side: int, folder: str) -> None:
    lists: dict[str, list[str]] = {}
    for row in csv.DictReader(Path(file).read_text().splitlines()):
        lists.setdefault(row["title"], []).append(row["word"])
    start = time.perf_counter()
    for number, words in enumerate(lists.values()):
        puzzle = WordSearch(",".join(words), level=ALL_DIRECTIONS, size=side)
        puzzle.save(Path(folder, f"{number}.pdf"), solution=True)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    job, path, size, last = sys.argv[1:]
    if job == "book":
        book(path, int(size), last)
    else:
        generate(path, int(size), int(last))
