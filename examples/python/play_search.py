"""Plays a word search.

Usage: play_search.py INPUT
  INPUT  a first line with the width and the height, such as "20 20", then one word a line
Input: the row and column of both ends of a word, counted from 0, as in "2 1 2 5"; or "hint".
"""

import argparse
import sys

import wordgames

SEED = 1


def play(game: wordgames.SearchGame, line: str) -> str:
    if line.strip() == "hint":
        hint = game.hint()
        return f"{hint.word} starts at {hint.start[0]} {hint.start[1]}."
    try:
        row, column, end_row, end_column = map(int, line.split())
        word = game.select((row, column), (end_row, end_column))
    except wordgames.Error as error:
        return str(error)
    except ValueError:
        return "Type four numbers, as in 2 1 2 5, or hint."
    return f"Found {word}!" if word else "No new word there."


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a word search.")
    parser.add_argument("input")
    try:
        game = wordgames.SearchGame(wordgames.generate(parser.parse_args().input, seed=SEED))
        while not game.is_complete():
            print(f"\n{game}To find: {' '.join(game.words_left())}")
            print(play(game, input("> ")))
        print("You found them all!")
    except (EOFError, KeyboardInterrupt):
        print()
    except wordgames.Error as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
