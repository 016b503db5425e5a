"""The Word Guess adviser, beside the plain rule: guess the letter that most candidates have."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import wordgames
from measure import duration, row, table, words

GAMES = 3_000

# The plain rule plays only the first of the games, which already takes it longer.
PLAIN_GAMES = 300

Choose = Callable[[wordgames.WordGuess], str]


def common_words() -> list[str]:
    """Debian's wamerican if installed, since short words are the hard ones; else our sample."""
    system = Path("/usr/share/dict/american-english")
    found = system.read_text().split() if system.exists() else words("dictionary10000")
    return [word for word in found if word.isascii() and word.isalpha() and word.islower()]


def plain_rule(dictionary: list[str]) -> Choose:
    by_length = defaultdict(list)
    for word in dictionary:
        by_length[len(word)].append(word)
    by_frequency = [letter for letter, _ in Counter("".join(dictionary)).most_common()]

    def choose(game: wordgames.WordGuess) -> str:
        shown, tried = game.get_user_word().split(), set(game.get_guesses().split()[3:])
        counts: Counter[str] = Counter()
        for word in by_length[len(shown)]:
            if all(
                own not in tried if seen == "_" else own == seen
                for own, seen in zip(word, shown, strict=True)
            ):
                counts.update(set(word) - tried)
        if not counts:
            return next(letter for letter in by_frequency if letter not in tried)
        return max(sorted(counts), key=counts.__getitem__)

    return choose


def play(secrets: list[str], choose: Choose) -> tuple[float, float]:
    """The share of games won with six strikes, and the mean seconds of a choice."""
    wins, spent, choices = 0, 0.0, 0
    for secret in secrets:
        game = wordgames.WordGuess(secret)
        while not game.is_out() and not game.is_word_complete():
            start = time.perf_counter()
            letter = choose(game)
            spent, choices = spent + time.perf_counter() - start, choices + 1
            game.guess(letter)
        wins += game.is_word_complete()
    return wins / len(secrets), spent / choices


def compare(dictionary: list[str], kind: str, secrets: list[str]) -> None:
    prepared = wordgames.Dictionary(dictionary)
    first = first_suggestion(prepared)
    own_wins, own = play(secrets, lambda game: game.suggest(prepared))
    plain_wins, plain = play(secrets[:PLAIN_GAMES], plain_rule(dictionary))
    wins = f"{own_wins:.1%}", f"{plain_wins:.1%}"
    times = duration(own), duration(plain), f"{plain / own:.0f}x"
    row(f"{len(dictionary):,}", f"{len(secrets):,} {kind}", *wins, *times, duration(first))


def first_suggestion(dictionary: wordgames.Dictionary) -> float:
    """The seconds that it takes to build the index and the model. No word has such a length."""
    start = time.perf_counter()
    wordgames.WordGuess("a" * 50).suggest(dictionary)
    return time.perf_counter() - start


def run() -> None:
    headings = "wins", "plain rule's wins", "a suggestion", "plain rule", "ratio", "index"
    table("Adviser", "words", "games", *headings)
    common, draw = common_words(), random.Random(1)
    draw.shuffle(common)
    cut = len(common) * 4 // 5
    known, unseen = common[:cut], common[cut:]
    compare(known, "unseen", unseen[:GAMES])
    compare(known, "known", known[:GAMES])
    compare(known[: cut // 5], "known", known[: min(GAMES, cut // 5)])
