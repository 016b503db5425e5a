"""Makes and frees every kind of handle, and prints how many kB the process grew by (Linux only).

Usage: churn.py ROUNDS
"""

import contextlib
import os
import sys
from pathlib import Path

import wordgames

WARM_UP_ROUNDS = 1_000


def one_round() -> None:
    words = wordgames.WordList(b"cat\ndog\n")
    dictionary = wordgames.Dictionary(words)
    dictionary.new_game().suggest(dictionary)
    spec = wordgames.Spec(words, size=4, filler="z", no_blocklist=True)
    puzzle = spec.generate(1)
    puzzle.render("csv", name_line=True)
    wordgames.SearchGame(puzzle).to_json()
    str(spec.solve(str(puzzle)))
    wordgames.generate_book({"Pets": words}, filler="z", no_blocklist=True, threads=1)
    fill_in = wordgames.make("fill-in", ["cat", "cow"], crossings="some", no_blocklist=True, seed=1)
    game = wordgames.AnyGame(fill_in)
    list(wordgames.Batch.join([fill_in]))
    game.letter(game.puzzle.words[0].cells[0])
    with contextlib.suppress(wordgames.Error):
        wordgames.WordGuess("")


def kilobytes_after(rounds: int) -> int:
    for _ in range(rounds):
        one_round()
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") // 1024


if __name__ == "__main__":
    before = kilobytes_after(WARM_UP_ROUNDS)
    print(kilobytes_after(int(sys.argv[1])) - before)
