"""Word Guess (hangman) and word searches: make, print, solve and play them.

>>> import wordgames
>>> puzzle = wordgames.generate(["cat", "polar bear"], size=(12, 10), directions="all", seed=7)
>>> puzzle.width, puzzle.height
(12, 10)
>>> wordgames.WordGuess("fetch").update_user_word("e")
'_ e _ _ _'

Every rule is in the Rust library that this package loads. Objects free themselves, also work with
`with`, and raise once closed.
"""

from . import _abi
from ._errors import (
    CancelledError,
    Error,
    FileError,
    GaveUpError,
    ImpossibleError,
    InternalError,
    InvalidArgumentError,
    InvalidDataError,
    InvalidStateError,
    LimitError,
    TimedOutError,
    UnsupportedError,
)
from ._guess import Dictionary, GuessOutcome, WordGuess
from ._lists import Entry, WordList, themes
from ._make import generate, generate_book, generate_copies, solve
from ._play import CellState, Claim, ClaimOutcome, Hint, SearchGame
from ._puzzle import Batch, Placement, Puzzle, Word
from ._solution import Solution
from ._spec import Spec, shapes

__version__ = _abi.wordgames_version()

__all__ = [
    "Batch",
    "CancelledError",
    "CellState",
    "Claim",
    "ClaimOutcome",
    "Dictionary",
    "Entry",
    "Error",
    "FileError",
    "GaveUpError",
    "GuessOutcome",
    "Hint",
    "ImpossibleError",
    "InternalError",
    "InvalidArgumentError",
    "InvalidDataError",
    "InvalidStateError",
    "LimitError",
    "Placement",
    "Puzzle",
    "SearchGame",
    "Solution",
    "Spec",
    "TimedOutError",
    "UnsupportedError",
    "Word",
    "WordGuess",
    "WordList",
    "generate",
    "generate_book",
    "generate_copies",
    "shapes",
    "solve",
    "themes",
]
