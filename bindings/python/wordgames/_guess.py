"""Word Guess: the game, and the dictionaries that words are drawn from."""

from __future__ import annotations

import enum
from typing import TYPE_CHECKING, TypedDict

from ._abi import CONSTANTS
from ._handle import Handle, Saveable
from ._lists import WordList, Words, as_list
from ._native import call, check_keywords, seed_or_random

if TYPE_CHECKING:
    from typing_extensions import Unpack


class GuessOutcome(enum.Enum):
    """What a guess came to. Only a hit is true."""

    MISS = CONSTANTS["WG_GUESS_MISS"]
    HIT = CONSTANTS["WG_GUESS_HIT"]
    REPEAT = CONSTANTS["WG_GUESS_REPEAT"]

    def __bool__(self) -> bool:
        return self is GuessOutcome.HIT


class Rules(TypedDict, total=False):
    language: str | None
    max_strikes: int | None
    free_repeats: bool | None
    whole_words: bool | None
    clue: str | None


class WordGuess(Saveable):
    """One game for a word or phrase. Threads that share it take turns.

    `language`, such as "es", says which letters match and how they sort. `max_strikes` lose the
    game: six by default. With `free_repeats` a repeated guess is no strike, and with `whole_words`
    `guess` takes the whole word too.
    """

    _FREE, _PREFIX, _CHANGES = "wg_free", "wg", True

    def __init__(
        self,
        word: str,
        *,
        language: str | None = None,
        max_strikes: int | None = None,
        free_repeats: bool = False,
        whole_words: bool = False,
        clue: str | None = None,
    ) -> None:
        self._own(call("wg_new", word))
        self._set("wg_set_", language=language, max_strikes=max_strikes, clue=clue)
        self._set("wg_set_", free_repeats=free_repeats or None, whole_words=whole_words or None)

    def get_strikes(self) -> int:
        """The strikes so far."""
        return self._int("wg_get_strikes")

    def get_guesses(self) -> str:
        r"""The strikes and the guesses in alphabetical order: "Strikes: 3\tGuesses: b c d"."""
        return self._text("wg_get_guesses")

    def get_the_word(self) -> str:
        """The hidden word, as typed."""
        return self._text("wg_get_the_word")

    def get_user_word(self) -> str:
        """What the player sees: "f e _ _ _"."""
        return self._text("wg_get_user_word")

    def is_out(self) -> bool:
        """Whether the strikes have run out."""
        return self._bool("wg_is_out")

    def is_word_complete(self) -> bool:
        """Whether every letter shows."""
        return self._bool("wg_is_word_complete")

    def make_user_word(self) -> str:
        """Hides every letter again, and returns the user word."""
        return self._text("wg_make_user_word")

    def is_in_word(self, guess: str) -> bool:
        """Whether the letter is in the word."""
        return self._bool("wg_is_in_word_utf8", guess)

    def update_guesses(self, guess: str) -> str:
        """Lists the letter and counts its strike, if any, and returns `get_guesses()`."""
        return self._text("wg_update_guesses_utf8", guess)

    def update_user_word(self, guess: str) -> str:
        """Shows the letter wherever it is in the word, and returns `get_user_word()`."""
        return self._text("wg_update_user_word_utf8", guess)

    def guess(self, guess: str) -> GuessOutcome:
        """Plays a whole turn. A guess that is no letter raises, and costs nothing."""
        return GuessOutcome(self._int("wg_guess", guess))

    def hint(self) -> str:
        """Shows the first hidden letter wherever it occurs, at no strike, and returns it."""
        return self._text("wg_hint")

    def get_clue(self) -> str | None:
        """The clue, if there is one."""
        return self._text("wg_get_clue") or None

    def get_max_strikes(self) -> int:
        """How many strikes lose the game."""
        return self._int("wg_get_max_strikes")

    def suggest(self, dictionary: Dictionary) -> str:
        """The best letter to guess next, going only by what the player sees."""
        return self._advice("wg_suggest", dictionary)

    def candidates(self, dictionary: Dictionary) -> list[str]:
        """The dictionary's words that the hidden word could still be."""
        return self._advice("wg_candidates", dictionary).splitlines()

    def _advice(self, name: str, dictionary: Dictionary) -> str:
        pointer = Dictionary._pointer_of(dictionary)
        with dictionary._lock:
            return self._buffer(name, pointer).decode()


class Dictionary(Handle):
    """Draws words as `java.util.Random(seed).nextInt(count)` does, from a list in file order.

    `words` is anything that `WordList` takes; with neither it nor a `theme`, the built-in list is
    used. With `no_repeats`, every word is drawn once before any is drawn again.
    """

    _FREE, _CHANGES = "wg_dictionary_free", True

    def __init__(
        self,
        words: Words | None = None,
        seed: int | None = None,
        *,
        theme: str | None = None,
        pick: int | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        no_repeats: bool = False,
        language: str | None = None,
        column: str | int | None = None,
        sheet: str | int | None = None,
        encoding: str | None = None,
    ) -> None:
        seed, self._language = seed_or_random(seed), language
        if words is None and theme is None:
            source = WordList._wrap(call("wordgames_list_builtin"))
        else:
            source = as_list(
                words, theme, language, {"column": column, "sheet": sheet, "encoding": encoding}
            )
        if pick is not None:
            source = source.pick(pick, seed=seed % 2**64)
        self._own(call("wg_dictionary_from_list", source._pointer, seed))
        self._call(
            "wg_dictionary_set_length", min_length, 2**32 - 1 if max_length is None else max_length
        )
        self._call("wg_dictionary_set_no_repeats", no_repeats)

    def get_word(self) -> str:
        """Draws the next word."""
        return self._text("wg_dictionary_get_word")

    def new_game(self, **rules: Unpack[Rules]) -> WordGuess:
        """A game for the next word, with its clue and language, and a `WordGuess`'s options."""
        check_keywords(rules, Rules)
        game = WordGuess._wrap(self._call("wg_dictionary_new_game"))
        game._set("wg_set_", **{"language": self._language, **rules})
        return game

    @property
    def notices(self) -> list[str]:
        """What was skipped or guessed at in the list."""
        return self._lines("wg_dictionary_notices")

    def __len__(self) -> int:
        return self._int("wg_dictionary_word_count")
