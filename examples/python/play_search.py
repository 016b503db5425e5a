"""Plays a word search.

Usage: play_search.py INPUT [BONUS]
  INPUT  a first line with the width and the height, such as "20 20", then one word a line
  BONUS  a dictionary, whose words count as a bonus wherever the grid spells them
Input: the row and column of both ends of a word, counted from 0, as in "2 1 2 5"; or "hint",
"hint WORD", "undo" or "give up".
"""

import argparse
import sys

import wordgames
from wordgames import ClaimOutcome

SEED = 1

NEWS = {
    ClaimOutcome.NO_WORD: "No word there.",
    ClaimOutcome.ALREADY_FOUND: "You found that already.",
    ClaimOutcome.BONUS_FOUND: "A bonus: {}!",
}


def claim(game: wordgames.SearchGame, start: wordgames.Cell, end: wordgames.Cell) -> str:
    """An end that names no word is snapped to the nearest straight line, as a finger's would be."""
    if game.peek(start, end).outcome is ClaimOutcome.NO_WORD:
        end = game.snap(start, end)
    claimed = game.claim_cells(start, end)
    return NEWS.get(claimed.outcome, "Found {}!").format(claimed.word)


def play(game: wordgames.SearchGame, line: str) -> str:
    match line.split():
        case ["hint", *word]:
            hint = game.hint(" ".join(word) or None)
            return f"{hint.word} starts at {hint.start[0]} {hint.start[1]}."
        case ["undo"]:
            return "Taken back." if game.undo() else "There is nothing to take back."
        case ["give", "up"]:
            missed = game.give_up()
            return "\n".join(f"{word} is at {word.start[0]} {word.start[1]}" for word in missed)
        case numbers if len(numbers) == 4 and all(map(str.isdecimal, numbers)):
            row, column, end_row, end_column = map(int, numbers)
            return claim(game, (row, column), (end_row, end_column))
    return "Type four numbers, as in 2 1 2 5, or hint, undo or give up."


def play_to_the_end(game: wordgames.SearchGame) -> None:
    while not game.is_complete() and not game.has_given_up():
        print(f"\n{game}To find: {' '.join(game.words_left())}")
        try:
            print(play(game, input("> ")))
        except wordgames.Error as error:
            print(error)
    for find in game.finds():
        print(f"You found {find.word} at {find.start[0]} {find.start[1]}.")
    if game.is_complete():
        print("You found them all!")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a word search.")
    parser.add_argument("input")
    parser.add_argument("bonus", nargs="?")
    arguments = parser.parse_args()
    try:
        puzzle = wordgames.generate(arguments.input, seed=SEED)
        play_to_the_end(wordgames.SearchGame(puzzle, bonus=arguments.bonus))
    except (EOFError, KeyboardInterrupt):
        print()
    except wordgames.Error as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
