"""The Word Guess adviser, beside the plain rule: guess the letter that most candidates have."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import wordgames
from measure import duration, row, table, words

Choose = Callable[[wordgames.WordGuess], str]


def common_words() -> list[str]:
    """Debian's wamerican if installed, since short words are the hard ones; else our sample."""
    system = Path("/usr/share/dict/american-english")
    found = system.read_text().split() if system.exists() else words("dictionary10000")
    return [
        word
        for word in found
        if word.isascii() and word.isalpha() and word.islower() and len(word) > 2
    ]


def plain_rule(dictionary: list[str]) -> Choose:
    by_length = defaultdict(list)
    for word in dictionary:
        by_length[len(word)].append(word)

    def choose(game: wordgames.WordGuess) -> str:
        shown, tried = game.get_user_word().split(), set(game.get_guesses().split()[3:])
        counts: Counter[str] = Counter()
        for word in by_length[len(shown)]:
            if all(
                own not in tried if seen == "_" else own == seen
                for own, seen in zip(word, shown, strict=True)
            ):
                counts.update(set(word) - tried)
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


def compare(dictionary: list[str], games: int) -> None:
    secrets, prepared = random.Random(1).sample(dictionary, games), wordgames.Dictionary(dictionary)
    wordgames.WordGuess("warm").suggest(prepared)
    (own_wins, own), (plain_wins, plain) = (
        play(secrets, it) for it in (lambda game: game.suggest(prepared), plain_rule(dictionary))
    )
    wins = f"{own_wins:.2%}", f"{plain_wins:.2%}"
    row(
        f"{len(dictionary):,}",
        f"{games:,}",
        *wins,
        duration(own),
        duration(plain),
        f"{plain / own:.0f}x",
    )


def run() -> None:
    table(
        "Adviser",
        "words",
        "games",
        "wins",
        "plain rule's wins",
        "a suggestion",
        "plain rule",
        "ratio",
    )
    common, draw = common_words(), random.Random(1)
    compare(draw.sample(common, 10_000), 10_000)
    # No free list has 100,000 common words, so the rest are halves of two words joined.
    larger = dict.fromkeys(common)
    while len(larger) < 100_000:
        first, second = draw.sample(common, 2)
        larger[first[: len(first) // 2] + second[len(second) // 2 :]] = None
    compare(list(larger), 300)
