"""Crosswords: beside other makers, with more effort, as a list grows, and in a mixed book."""

import csv
import os
import random
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import Any

import measure
import wordgames
from measure import BUILD, ROOT, SCRATCH, as_file, duration, figures, in_turns, ours, row, table

NPM_PEER = ROOT / "benches" / "peers" / "npm_crossword_peer.cjs"
CRATE_PEER = BUILD / "target/release/examples/crate_crossword_peer"

WORDS = 20
NEWSPAPER_SIDE = 21

# The npm package takes about ten seconds for each round.
ROUNDS = 3


def book_lists() -> list[list[str]]:
    """The first words of each list in book100.csv, as the bare capitals that the peers need."""
    lists: dict[str, list[str]] = {}
    with (ROOT / "tests" / "lists" / "book100.csv").open(newline="") as file:
        for entry in csv.DictReader(file):
            letters = "".join(filter(str.isalnum, entry["word"].upper()))
            lists.setdefault(entry["title"], []).append(letters)
    return [words[:WORDS] for words in lists.values()]


def as_lines(lists: list[list[str]]) -> Path:
    return as_file([" ".join(words) for words in lists])


def looks(lists: list[list[str]], options: dict[str, Any]) -> tuple[list[object], float]:
    """Puzzles in one piece, those within 21x21, crossings a word and words that cross twice; and
    the median seconds."""
    sides, crossings, twice, times = [], [], [], []
    for seed, words in enumerate(lists):
        spec = wordgames.Spec(dict.fromkeys(words, "?"), kind="crossword", **options)
        start = time.perf_counter()
        try:
            puzzle = spec.make(seed)
        except wordgames.GaveUpError:
            continue
        times.append(time.perf_counter() - start)
        if any(notice.code == "stands-apart" for notice in puzzle.notices):
            continue
        assert isinstance(puzzle, wordgames.AnyPuzzle)
        uses = Counter(cell for word in puzzle.words for cell in word.cells)
        shared = [sum(uses[cell] > 1 for cell in word.cells) for word in puzzle.words]
        sides.append(max(puzzle.width, puzzle.height))
        crossings.append(statistics.mean(shared) / 2)
        twice += [count >= 2 for count in shared]
    within = sum(side <= NEWSPAPER_SIDE for side in sides)
    means = f"{statistics.mean(crossings):.2f}", f"{statistics.mean(twice):.0%}"
    return [len(sides), within, *means], statistics.median(times)


def beside_npm(lists: list[list[str]]) -> None:
    file = as_lines(lists)
    own, peer = in_turns(
        ours("crossword", file, 0, len(lists)), ("node", NPM_PEER, file), rounds=ROUNDS
    )
    seconds, _, complete, within, crossings = peer
    ratio = f"{duration(seconds)} ({seconds / own[0]:.1f}x)"
    row("wordgames", *looks(lists, {})[0], duration(own[0]))
    row("npm", int(complete), int(within), f"{crossings:.2f}", "-", ratio)


def beside_crate(lists: list[list[str]]) -> None:
    """Each list has a process of its own, since the crate does not end on some."""
    own, peer = [], []
    for words in lists:
        file = as_lines([words])
        own.append(figures(*ours("quick", file, 0, 15))[0])
        peer.append(figures(CRATE_PEER, file, 5))
    times, sides, crossings = zip(*filter(None, peer), strict=True)
    own_seconds, seconds = statistics.median(own), statistics.median(times)
    within = sum(side <= NEWSPAPER_SIDE for side in sides)
    ratio = f"{duration(seconds)} ({seconds / own_seconds:.1f}x)"
    row("`--crossings some`", *looks(lists, {"crossings": "some"})[0], duration(own_seconds))
    row("crate", len(times), within, f"{statistics.mean(crossings):.2f}", "-", ratio)


def growth() -> None:
    table("Ten times the words", "job", "20 words", "200 words", "time", "memory")
    pool = measure.words("dictionary10000")
    files = [
        as_lines([random.Random(seed).sample(pool, count) for seed in range(25)])
        for count in (WORDS, 10 * WORDS)
    ]
    for name, job in [("a crossword", "crossword"), ("`--crossings some`", "quick")]:
        small, large = in_turns(
            ours(job, files[0], 0, 25), ours(job, files[1], 0, 5), rounds=ROUNDS
        )
        sizes = (f"{duration(it[0])}, {it[1] / 1000:.0f} MB" for it in (small, large))
        row(name, *sizes, f"{large[0] / small[0]:.1f}x", f"{large[1] / max(small[1], 1):.1f}x")


def mixed_book(lists: list[list[str]]) -> None:
    table("A mixed book of 100", "wordgames book", "npm, 100 layouts", "ratio")
    entries = [
        f"List {nth},{word},What word {at} of this list means"
        for nth, words in enumerate(lists)
        for at, word in enumerate(words)
    ]
    file, pdf = as_file(["title,word,clue", *entries], ".csv"), SCRATCH / "mixed.pdf"
    kinds = "--kind=search,crossword,fill-in,snake"
    start = time.perf_counter()
    figures(os.environ["WORDGAMES"], "book", file, kinds, "--seed=1", "-o", pdf)
    own = time.perf_counter() - start
    if not pdf.exists():
        raise SystemExit("the mixed book was not made")
    peer = figures("node", NPM_PEER, as_lines(lists))[1]
    row(duration(own), duration(peer), f"{peer / own:.1f}x")


def run() -> None:
    lists = book_lists()
    columns = "complete", "within 21x21", "crossings a word", "cross twice", "median time"
    table("Crosswords", "maker", *columns)
    beside_npm(lists)
    beside_crate(lists)
    table("Sizes and effort", "options", *columns)
    for name, value in [("size", 21), ("size", 20), ("size", 19), ("effort", 3), ("effort", 10)]:
        shape, seconds = looks(lists, {name: value})
        row(f"`--{name} {value}`", *shape, duration(seconds))
    growth()
    mixed_book(lists)
