"""Make, print and play word searches, crosswords, other word puzzles and Word Guess (hangman).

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
from ._any_game import AnyGame
from ._any_puzzle import AnyPuzzle, AnyWord
from ._base import Cell
from ._batch import Batch
from ._choices import Direction, Format, KeyState, ListLayout, Orientation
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
from ._guess import Dictionary, GuessOutcome, Key, WordGuess
from ._layout import LayoutOptions
from ._lists import Entry, Theme, WordList, Words, find_themes, themes
from ._make import (
    book_reading,
    generate,
    generate_book,
    generate_copies,
    generate_pack,
    make,
    solve,
)
from ._messages import Message, Remedy, Rendered
from ._options import (
    Amount,
    Blocklist,
    Difficulty,
    GuessDifficulty,
    KeyPages,
    Kind,
    KindOptions,
    ListCase,
    Show,
    Sort,
    SpecOptions,
    Stock,
)
from ._play import CellState, Claim, ClaimOutcome, Find, Hint, SearchGame
from ._puzzle import Placement, Puzzle, Word
from ._solution import Solution
from ._spec import Grid, Spec, shapes

__version__ = _abi.wordgames_version()

__all__ = [
    "Amount",
    "AnyGame",
    "AnyPuzzle",
    "AnyWord",
    "Batch",
    "Blocklist",
    "CancelledError",
    "Cell",
    "CellState",
    "Claim",
    "ClaimOutcome",
    "Dictionary",
    "Difficulty",
    "Direction",
    "Entry",
    "Error",
    "FileError",
    "Find",
    "Format",
    "GaveUpError",
    "Grid",
    "GuessDifficulty",
    "GuessOutcome",
    "Hint",
    "ImpossibleError",
    "InternalError",
    "InvalidArgumentError",
    "InvalidDataError",
    "InvalidStateError",
    "Key",
    "KeyPages",
    "KeyState",
    "Kind",
    "KindOptions",
    "LayoutOptions",
    "LimitError",
    "ListCase",
    "ListLayout",
    "Message",
    "Orientation",
    "Placement",
    "Puzzle",
    "Remedy",
    "Rendered",
    "SearchGame",
    "Show",
    "Solution",
    "Sort",
    "Spec",
    "SpecOptions",
    "Stock",
    "Theme",
    "TimedOutError",
    "UnsupportedError",
    "Word",
    "WordGuess",
    "WordList",
    "Words",
    "book_reading",
    "find_themes",
    "generate",
    "generate_book",
    "generate_copies",
    "generate_pack",
    "make",
    "shapes",
    "solve",
    "themes",
]
