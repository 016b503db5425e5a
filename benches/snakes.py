"""Snakes: how often and how soon a grid is filled, how the words bend, and how the time grows."""

import csv
import itertools
import statistics
import sys
import time
from collections.abc import Callable

import wordgames
from measure import ROOT, duration, row, table
from quality import THEMES

Maker = Callable[[int], wordgames.AnyPuzzle]


def book_lists() -> list[list[str]]:
    with (ROOT / "tests" / "lists" / "book100.csv").open(encoding="utf-8") as file:
        lists = itertools.groupby(csv.DictReader(file), key=lambda line: line["title"])
        return [[line["word"] for line in lines] for _, lines in lists]


def bends(word: wordgames.AnyWord) -> int:
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(word.cells)]
    return sum(one != other for one, other in itertools.pairwise(steps))


def report(name: str, make: Maker, count: int) -> None:
    """A row for the seeds up to `count`. The time of a request that fails counts too."""
    times, puzzles = [], []
    for seed in range(count):
        start = time.process_time()
        try:
            puzzles.append(make(seed))
        except (wordgames.ImpossibleError, wordgames.GaveUpError) as error:
            print(f"{name}, seed {seed}: {error}", file=sys.stderr)
        times.append(time.process_time() - start)
    counts = [bends(word) for puzzle in puzzles for word in puzzle.words]
    twice = sum(count >= 2 for count in counts) / len(counts)
    made, median = f"{len(puzzles)} of {count}", duration(statistics.median(times))
    row(name, made, median, duration(max(times)), f"{statistics.mean(counts):.1f}", f"{twice:.0%}")


def full_from_themes(count: int, steps: str) -> Maker:
    def make(seed: int) -> wordgames.AnyPuzzle:
        theme = THEMES[seed % len(THEMES)]
        return wordgames.make(
            "snake", theme=theme, pick=count, full=True, size="6x8", directions=steps, seed=seed
        )

    return make


def from_lists(lists: list[list[str]], steps: str, full: bool) -> Maker:
    def make(seed: int) -> wordgames.AnyPuzzle:
        words = lists[seed % len(lists)]
        return wordgames.make("snake", words, full=full, directions=steps, seed=seed)

    return make


def run() -> None:
    columns = "made", "median time", "longest", "bends a word", "bend twice"
    table("Snakes", "request", *columns)
    for steps in ("all", "n,e,s,w"):
        for count in (7, 8, 9):
            report(f"full 6x8, {count} theme words, {steps}", full_from_themes(count, steps), 100)
    themes = [wordgames.WordList.theme(name) for name in THEMES]
    pool = wordgames.WordList([entry.text for theme in themes for entry in theme])
    picks = {
        count: [[entry.text for entry in pool.pick(count, seed=seed)] for seed in range(10)]
        for count in (20, 200)
    }
    for full, steps in itertools.product((False, True), ("n,e,s,w", "all")):
        options = f"{'full, ' if full else ''}{steps}"
        report(f"book100, {options}", from_lists(book_lists(), steps, full), 100)
        for count, lists in picks.items():
            report(f"{count} theme words, {options}", from_lists(lists, steps, full), len(lists))
