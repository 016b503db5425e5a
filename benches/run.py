"""Prints the figures of docs/performance.md. `make bench` builds what this needs.

Usage: run.py [speed] [javascript] [weaving] [levels] [messages] [mixing] [growth]
              [density] [book] [crosswords] [snakes] [adviser] [handles] [frontier]
With no name it runs all but frontier.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import adviser
import crosswords
import quality
import snakes
import wordgames
from measure import (
    BUILD,
    ROOT,
    SCRATCH,
    as_file,
    duration,
    figures,
    in_turns,
    ours,
    row,
    table,
    words,
)

PEERS = ROOT / "benches" / "peers"
MESSAGE = (
    "Mathematics is the art of giving the same name to different things, "
    "and a good proof is one that makes you wiser"
)


def speed() -> None:
    def beside(own: float, peer: list[float]) -> str:
        if not peer:
            return "fails"
        dropped = f", drops {peer[1]:.1f} words" if peer[1:] and peer[1] else ""
        return f"{duration(peer[0])} ({peer[0] / own:,.{2 if peer[0] < own else 1}f}x){dropped}"

    table("Speed", "list", "a new list", "crate", "npm", "PyPI", "a prepared spec")
    cases = [
        ("cafe12", 12, 20, 2000),
        ("everyday30", 30, 20, 500),
        ("states50", 50, 30, 200),
        ("dictionary10000", 1000, 122, 1),
    ]
    for name, count, side, calls in cases:
        file, few = as_file(words(name)[:count]), min(calls, 20)
        crate_command = BUILD / "target/release/examples/crate_peer", file, side, calls
        # Tens of microseconds differ from process to process, so the briefest jobs play most often.
        fresh, prepared, crate = in_turns(
            ours("first", file, side, max(calls, 50)),
            ours("generate", file, side, max(calls, 50)),
            crate_command,
            rounds=15 if calls > 1 else 3,
        )
        npm = figures("node", PEERS / "npm_peer.cjs", file, side, few)
        pypi = figures(sys.executable, PEERS / "pypi_peer.py", "generate", file, side, few)
        row(
            f"{name}: {count} in {side}x{side}",
            duration(fresh[0]),
            *(beside(fresh[0], it) for it in (crate, npm, pypi)),
            duration(prepared[0]),
        )


def javascript() -> None:
    table("JavaScript", "list", "a new list", "@blex41/word-search", "ratio")
    for name, side, calls in [("cafe12", 20, 2000), ("everyday30", 20, 500)]:
        own, peer = figures(
            "node", ROOT / "benches/node_timer.js", as_file(words(name)), side, calls
        )
        row(f"{name} in {side}x{side}", duration(own), duration(peer), f"{peer / own:.1f}x")


def long_list(count: int) -> list[str]:
    source = words("dictionary10000")
    return [source[at % len(source)] + source[at // len(source)][:3] for at in range(count)]


def book_file(count: int) -> Path:
    """A table of `count` lists, each of 18 words from the English themes."""
    themes = map(wordgames.WordList.theme, quality.THEMES)
    pool = [[entry.text for entry in theme if len(entry.text) <= 10] for theme in themes]
    lists = (random.Random(at).sample(pool[at % len(pool)], 18) for at in range(count))
    return as_file(
        ["title,word", *(f"List {at},{word}" for at, it in enumerate(lists) for word in it)], ".csv"
    )


def growth() -> None:
    table("Growth", "job", "small", "ten times as large", "time", "memory")
    some, every = as_file(words("dictionary10000")[:1000]), as_file(words("dictionary10000"))
    jobs = {
        "generate 1,000 words in 122x122": (
            ours("generate", some, 122, 100),
            ours("generate", every, 386, 15),
        ),
        "the same from a new list": (ours("first", some, 122, 50), ours("first", every, 386, 9)),
        "solve that puzzle": (ours("solve", some, 122, 50), ours("solve", every, 386, 9)),
        "read 100,000 words": (
            ours("read", as_file(long_list(10**5)), 1, 1),
            ours("read", as_file(long_list(10**6)), 1, 1),
        ),
        "a book of 100": (
            ours("book", book_file(100), 15, 1),
            ours("book", book_file(1000), 15, 1),
        ),
    }
    for name, pair in jobs.items():
        small, large = in_turns(*pair)
        sizes = (
            f"{duration(seconds)}, {kilobytes / 1000:.0f} MB"
            for seconds, kilobytes in (small, large)
        )
        row(name, *sizes, f"{large[0] / small[0]:.1f}x", f"{large[1] / max(small[1], 1):.1f}x")


def density() -> None:
    table("Density", "list", "size", "effort", "seeds of 10", "median time")
    cases = [
        ("mathematicians27", 13, 1),
        ("everyday30", 13, 1),
        ("states50", 20, 1),
        ("elements118", 29, 1),
        ("states50", 19, 1),
        ("elements118", 28, 1),
        ("states50", 19, 15),
        ("elements118", 28, 15),
        ("mathematicians27", 15, 5),
    ]
    for case in cases:
        pack(*case, message=MESSAGE if case[1] == 15 else None)


def frontier() -> None:
    """Sizes at the edge of what the search finds. This takes some minutes."""
    table("Frontier", "list", "size", "effort", "seeds of 3", "median time")
    for name, side in [
        ("everyday30", 12),
        ("mathematicians27", 12),
        ("elements118", 27),
        ("states50", 18),
    ]:
        pack(name, side, 5, seeds=3)


def pack(name: str, side: int, effort: int, message: str | None = None, seeds: int = 10) -> None:
    spec, times = (
        wordgames.Spec(words(name), size=side, directions="all", effort=effort, message=message),
        [],
    )
    for seed in range(seeds):
        start = time.perf_counter()
        try:
            length = len(spec.generate(seed).message_cells)
        except wordgames.GaveUpError:
            continue
        times.append(time.perf_counter() - start)
    label = f"{name} and a message of {length}" if message and times else name
    row(
        label,
        f"{side}x{side}",
        effort,
        len(times),
        duration(statistics.median(times)) if times else "-",
    )


def book() -> None:
    table("A book of 100", "wordgames book", "its size", "PyPI, 100 PDFs", "ratio")
    file, pdf, times = book_file(100), SCRATCH / "book.pdf", []
    for seed in range(3):
        start = time.perf_counter()
        figures(
            os.environ["WORDGAMES"],
            "book",
            file,
            "-o",
            pdf,
            "--size=15",
            "--directions=all",
            f"--seed={seed}",
        )
        times.append(time.perf_counter() - start)
    own, (peer,) = (
        statistics.median(times),
        figures(sys.executable, PEERS / "pypi_peer.py", "book", file, 15, SCRATCH),
    )
    row(duration(own), f"{pdf.stat().st_size / 1000:.0f} kB", duration(peer), f"{peer / own:.0f}x")


def handles() -> None:
    table("Handles", "rounds of making and freeing each kind", "growth in memory")
    output = subprocess.check_output([sys.executable, str(ROOT / "benches/churn.py"), "100000"])
    row("100,000", f"{int(output)} kB")


if __name__ == "__main__":
    usual = {
        "speed": speed,
        "javascript": javascript,
        "weaving": quality.weaving,
        "levels": quality.levels,
        "messages": quality.messages,
        "mixing": quality.mixing,
        "growth": growth,
        "density": density,
        "book": book,
        "crosswords": crosswords.run,
        "snakes": snakes.run,
        "adviser": adviser.run,
        "handles": handles,
    }
    for section in sys.argv[1:] or usual:
        {**usual, "frontier": frontier}[section]()
