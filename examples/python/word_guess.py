"""Plays Word Guess.

Usage: word_guess.py [SEED [DICTIONARY]]
  SEED        decides the words; the default, 123456789, begins with "bookkeeper"
  DICTIONARY  a file with one word a line; the default is the built-in list
Input: one letter a line, or ? for a hint; then y or n for another round.
"""

import argparse
import sys

import wordgames


def ask(prompt: str) -> str:
    """The next line that is not empty."""
    while not (line := input(prompt).strip()):
        pass
    return line


def show(game: wordgames.WordGuess) -> None:
    keyboard = game.keys()
    print("\n" + " ".join(slot or "_" for slot in game.slots()))
    print(game.get_guesses())
    print("Letters left:", *(key.letter for key in keyboard if key.state == "unused"))


def play(game: wordgames.WordGuess) -> None:
    while not game.is_out() and not game.is_word_complete():
        show(game)
        try:
            if (line := ask("Guess a letter: ")) == "?":
                game.hint()
            else:
                game.guess(line)
        except wordgames.Error as error:
            print(error)
    print(f"\nYou {'lose' if game.is_out() else 'win'}. The word was {game.get_the_word()}.")
    if game.hint_count():
        print(f"Hints used: {game.hint_count()}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays Word Guess.")
    parser.add_argument("seed", nargs="?", type=int, default=123456789)
    parser.add_argument("dictionary", nargs="?")
    arguments = parser.parse_args()
    try:
        words = wordgames.Dictionary(arguments.dictionary, seed=arguments.seed)
        for notice in words.notices:
            print(notice, file=sys.stderr)
        play(words.new_game())
        while ask("Play again? (y/n) ").lower().startswith("y"):
            play(words.new_game())
    except (EOFError, KeyboardInterrupt):
        print()
    except wordgames.Error as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
