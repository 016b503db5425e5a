"""Makes a crossword, saves it, and plays it from its view alone, as a server's client would.

Usage: crossword.py LIST OUTPUT
  LIST    a file of words with their clues
  OUTPUT  where to save it; the name's ending, such as .pdf or .ipuz, decides the format
Input: a clue and its answer, as in "1a otter" or "2d polar bear"; or "reveal 1a", or "check".
"""

import argparse
import sys
from pathlib import Path
from typing import Any

import wordgames

SEED = 1


def places(game: wordgames.AnyGame) -> dict[str, Any]:
    """Each place by the name of its clue, such as "1a"."""
    return {
        f"{place['number']}{'d' if place['direction'] == 's' else 'a'}": place
        for place in game.view()["places"]
    }


def show_grid(game: wordgames.AnyGame) -> None:
    view = game.view()
    for row, letters in enumerate(view["rows"]):
        for column, letter in enumerate(letters):
            mark = "?" if [row, column] in view["wrong"] else " "
            print(" " if letter is None else letter or "_", end=mark)
        print()


def move(game: wordgames.AnyGame, line: str) -> None:
    known = places(game)
    match line.split(maxsplit=1):
        case ["check"]:
            print(f"Wrong letters: {len(game.check())}")
        case ["reveal", name] if name in known:
            game.reveal_word(known[name]["index"])
        case [name, answer] if name in known:
            game.enter_word(known[name]["start"], known[name]["direction"], answer)
        case _:
            print('Type "1a word", "reveal 1a" or "check".')


def play(game: wordgames.AnyGame) -> None:
    for name, place in places(game).items():
        print(f"{name} {place['clue']} ({place['length']})")
    while not game.is_complete():
        show_grid(game)
        try:
            move(game, input("> ").strip())
        except wordgames.Error as error:
            print(error)
        except EOFError:
            return
    print("Solved!")


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes a crossword, saves it, and plays it.")
    parser.add_argument("list", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    try:
        puzzle = wordgames.make("crossword", arguments.list, seed=SEED)
        puzzle.save(arguments.output)
    except wordgames.Error as error:
        sys.exit(f"error: {error}")
    for notice in puzzle.notices:
        print(notice, file=sys.stderr)
    play(wordgames.AnyGame(puzzle))


if __name__ == "__main__":
    main()
