"""Word Guess: the game, and the dictionaries that words are drawn from."""

from __future__ import annotations

import ctypes
import enum
import json
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from . import _abi, _constants
from ._choices import KeyState
from ._handle import Handle, Saveable
from ._keywords import takes
from ._lists import WordList, Words, as_list
from ._messages import Message, messages
from ._native import INT64, whole
from ._options import DrawOptions, ReadOptions, Rules
from ._values import check_keywords, in_table_order, json_text, option_texts, seed_or_random, taken

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class GuessOutcome(enum.Enum):
    """What a guess came to. Only a hit is true."""

    MISS = _constants.WG_GUESS_MISS
    HIT = _constants.WG_GUESS_HIT
    REPEAT = _constants.WG_GUESS_REPEAT

    def __bool__(self) -> bool:
        return self is GuessOutcome.HIT


class Key(NamedTuple):
    """One key of a keyboard: the letter to show and to guess, and what has come of it."""

    letter: str
    state: KeyState


class DictionaryOptions(DrawOptions, ReadOptions, total=False):
    pass


class WordGuess(Saveable[_abi.WgGame]):
    """One game for a word or phrase. Threads that share it take turns."""

    @takes(Rules)
    def __init__(self, word: str, **rules: Unpack[Rules]) -> None:
        check_keywords(rules, Rules)
        self._owned = _abi.wg_new(word)
        self._set_rules(rules)

    def _set_rules(self, rules: Rules) -> None:
        for name, text in option_texts(in_table_order(rules, Rules)).items():
            _abi.wg_set_option(self._pointer, name, text)

    def to_json(self) -> str:
        return taken(_abi.wg_to_json(self._pointer)).decode()

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls._wrap(_abi.wg_from_json(json_text(text)))

    def get_strikes(self) -> int:
        """The strikes so far."""
        return _abi.wg_get_strikes(self._pointer)

    def get_guesses(self) -> str:
        r"""The strikes and the guesses in alphabetical order: "Strikes: 3\tGuesses: b c d"."""
        return _abi.wg_get_guesses(self._pointer)

    def get_the_word(self) -> str:
        """The hidden word, as typed."""
        return _abi.wg_get_the_word(self._pointer)

    def get_user_word(self) -> str:
        """What the player sees: "f e _ _ _"."""
        return _abi.wg_get_user_word(self._pointer)

    def is_out(self) -> bool:
        """Whether the strikes have run out."""
        return _abi.wg_is_out(self._pointer)

    def is_word_complete(self) -> bool:
        """Whether every letter shows."""
        return _abi.wg_is_word_complete(self._pointer)

    def make_user_word(self) -> str:
        """Hides every letter again, and returns the user word."""
        return _abi.wg_make_user_word(self._pointer)

    def is_in_word(self, guess: str) -> bool:
        """Whether the letter is in the word."""
        return _abi.wg_is_in_word_utf8(self._pointer, guess)

    def update_guesses(self, guess: str) -> str:
        """Lists the letter and counts its strike, if any, and returns `get_guesses()`."""
        return _abi.wg_update_guesses_utf8(self._pointer, guess)

    def update_user_word(self, guess: str) -> str:
        """Shows the letter wherever it is in the word, and returns `get_user_word()`."""
        return _abi.wg_update_user_word_utf8(self._pointer, guess)

    def guess(self, guess: str) -> GuessOutcome:
        """Plays a whole turn. A guess that is no letter raises, and costs nothing."""
        return GuessOutcome(_abi.wg_guess(self._pointer, guess))

    def hint(self) -> str:
        """Shows the first hidden letter wherever it occurs, at no strike, and returns it."""
        return _abi.wg_hint(self._pointer)

    def give_up(self) -> str:
        """Ends the game as lost, unless it is over, and returns the word."""
        _abi.wg_give_up(self._pointer)
        return self.get_the_word()

    def has_given_up(self) -> bool:
        """Whether the player gave up. Guesses and hints then raise."""
        return _abi.wg_has_given_up(self._pointer)

    def hint_count(self) -> int:
        """How many hints were used."""
        return _abi.wg_hint_count(self._pointer)

    def keys(self) -> list[Key]:
        """The language's keyboard, in its order. The word can be won with it, no two keys are the
        same letter, and every word that is spelled in the language's letters has the same keys, as
        has every word of one `Dictionary`.

        A word by itself with a letter that the language lacks has none: let the player type."""
        return [Key(**key) for key in self.view()["keys"]]

    def slots(self) -> list[str | None]:
        """Each character of the word as the player sees it: None while it is hidden."""
        places = range(_abi.wg_slot_count(self._pointer))
        return [_abi.wg_slot(self._pointer, at) or None for at in places]

    def view(self) -> dict[str, Any]:
        """All that the player may see, for `json.dumps`. Its `answer` is None until the end."""
        return dict(json.loads(taken(_abi.wg_view(self._pointer))))

    @property
    def rating(self) -> float:
        """How hard the word is, from 1 to 5, by the strikes that a simple player takes on it."""
        rating = ctypes.c_double()
        _abi.wg_rating(self._pointer, rating)
        return rating.value

    def get_clue(self) -> str | None:
        """The clue, if there is one."""
        return _abi.wg_get_clue(self._pointer) or None

    def get_max_strikes(self) -> int:
        """How many strikes lose the game."""
        return _abi.wg_get_max_strikes(self._pointer)

    def suggest(self, dictionary: Dictionary) -> str:
        """The best letter to guess next, going only by what the player sees."""
        return taken(_abi.wg_suggest(self._pointer, Dictionary._pointer_of(dictionary))).decode()

    def candidates(self, dictionary: Dictionary) -> list[str]:
        """The dictionary's words that the hidden word could still be."""
        words = _abi.wg_candidates(self._pointer, Dictionary._pointer_of(dictionary))
        return taken(words).decode().splitlines()

    def _summary(self) -> str:
        return f"{self.get_user_word()!r}, {self.get_strikes()} of {self.get_max_strikes()} strikes"


class Dictionary(Handle[_abi.WgDictionary]):
    """Draws words as `java.util.Random(seed).nextInt(count)` does, from a list in file order.

    `words` is anything that `WordList` takes; with neither it nor a `theme`, the built-in list is
    used, which is English. With `no_repeats`, or with no `seed`, every word is drawn once before
    any is drawn again.
    """

    @takes(DrawOptions, ReadOptions)
    def __init__(
        self,
        words: Words | None = None,
        seed: int | None = None,
        *,
        theme: str | None = None,
        **options: Unpack[DictionaryOptions],
    ) -> None:
        check_keywords(options, DictionaryOptions)
        drawing = in_table_order(options, DrawOptions)
        no_repeats = bool(drawing.pop("no_repeats", False)) or seed is None
        self._order_seed = 0 if seed is None else whole(seed, "seed", INT64) % 2**64
        seed = seed_or_random(seed)
        if words is None and theme is None:
            source = WordList._wrap(_abi.wordgames_list_builtin())
        else:
            reading = cast(ReadOptions, in_table_order(options, ReadOptions))
            source = as_list(words, theme, options.get("language"), reading)
        self._owned = _abi.wg_dictionary_from_list(source._pointer, seed)
        for name, text in option_texts(drawing).items():
            _abi.wg_dictionary_set_option(self._pointer, name, text)
        _abi.wg_dictionary_set_no_repeats(self._pointer, no_repeats)
        self._draws = 0
        self._words = source._copy()
        drawing["no_repeats"] = no_repeats
        self._remake = partial(cast(Any, type(self)), seed=seed, **drawing)

    def get_word(self) -> str:
        """Draws the next word.

        For a daily word use `word_for`: seeds that are close together, such as dates, draw few
        different first words.
        """
        with self._pointer.lock:
            self._draws += 1
            return _abi.wg_dictionary_get_word(self._pointer)

    def new_game(self, **rules: Unpack[Rules]) -> WordGuess:
        """A game for the next word, with its clue and language, and a `WordGuess`'s options."""
        check_keywords(rules, Rules)
        with self._pointer.lock:
            self._draws += 1
            return self._game(_abi.wg_dictionary_new_game(self._pointer), rules)

    def word_for(self, number: int) -> str:
        """The word for a day or a level. Each word comes once before any comes again.

        The order is the same in every process. A `seed` that was given shuffles it; draws do not.
        With `pick`, give a seed. One more word in the list changes the word of every day.
        """
        return taken(_abi.wg_dictionary_word_for(self._pointer, number, self._order_seed)).decode()

    def game_for(self, number: int, **rules: Unpack[Rules]) -> WordGuess:
        """As `new_game`, for `word_for(number)`."""
        check_keywords(rules, Rules)
        game = _abi.wg_dictionary_game_for(self._pointer, number, self._order_seed)
        return self._game(game, rules)

    def to_html(self, *, max_strikes: int = 6) -> str:
        """One offline web page with a round for each word, in the order of `word_for`."""
        page = _abi.wg_dictionary_to_html(self._pointer, None, max_strikes, self._order_seed)
        return taken(page).decode()

    def _game(self, pointer: _abi.WgGame, rules: Rules) -> WordGuess:
        game = WordGuess._wrap(pointer)
        game._set_rules(rules)
        return game

    @property
    def notices(self) -> list[Message]:
        """What was skipped or guessed at in the list, and whether it holds blocked words."""
        return messages(_abi.wg_dictionary_notices_json(self._pointer))

    def __len__(self) -> int:
        return _abi.wg_dictionary_word_count(self._pointer)

    def _summary(self) -> str:
        return f"{len(self)} words"

    def close(self) -> None:
        super().close()
        self._words.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._remake, (self._words,), (self._order_seed, self._draws)

    def __setstate__(self, state: tuple[int, int]) -> None:
        """A copy draws the words that were drawn already, to go on where the original was."""
        self._order_seed, draws = state
        for _ in range(draws):
            self.get_word()
