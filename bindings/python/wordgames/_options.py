"""The keywords of the options. Written by write_options.py; run `make header` to refresh it."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypedDict

from ._native import StrPath

# fmt: off

Amount = Literal["none", "some", "many"]
Blocklist = Literal["standard", "strict", "none"]
Difficulty = Literal["easy", "medium", "hard", "expert", "rising"]
GuessDifficulty = Literal["easy", "medium", "hard"]
KeyPages = Literal["page", "none", "only"]
KeyStyle = Literal["rings", "shaded"]
Kind = Literal["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo"]
ListCase = Literal["typed", "upper", "lower"]
OtherKind = Literal["crossword", "fill-in", "snake", "scramble", "match", "bingo"]
Pdf = Literal["tagged", "untagged", "bare"]
Show = Literal["words", "clues", "pictures", "pairs", "scrambled", "gaps", "none"]
Sort = Literal["typed", "alphabetical"]
Stock = Literal["white", "cream"]
Style = Literal["plain", "classroom", "classic"]

SWITCHES = {
    "allow_repeats",
    "answer_lines",
    "cell_lines",
    "clues",
    "contents",
    "fold_accents",
    "free_repeats",
    "full",
    "grid_only",
    "hide_filler",
    "how_to_play",
    "in_order",
    "large_print",
    "lowercase",
    "name_line",
    "no_blocklist",
    "no_proper_names",
    "no_repeats",
    "pad_message",
    "scatter_message",
    "show_level",
    "tick_boxes",
    "whole_words",
    "word_bank",
}


class SpecOptions(TypedDict, total=False):
    """
    difficulty: How hard a word search is; other options override its parts. With rising, a book
        gets harder as it goes
    size: The width and height, one number for a square, `smallest` or `auto`; a crossword or a
        fill-in may come out smaller [default: the file's, or auto]
    directions: Which ways the words may run, or a snake may step: classic (right, down, down-
        right), easy (right, down), all, or some of n,ne,e,se,s,sw,w,nw [default: classic; for a
        snake n,e,s,w]
    crossings: How often words cross; with none, no two share a cell [default: some; for a crossword
        or a fill-in, many]
    decoys: Put the beginnings of words among the filler; with many, misspelled words too [default:
        none]
    pick: Use N of the words, drawn by the seed from those that suit the grid
    min_length: Use only words of at least N letters
    max_length: Use only words of at most N letters
    exclude: Leave out the words of a list or a saved book; may be given again
    split: Cut each list of a book into puzzles of about N words, with no word twice
    shape: A built-in shape, or a text or PNG file [values: arrow, bell, circle, cross, diamond,
        egg, fish, ghost, heart, hexagon, house, moon, pumpkin, ring, snowman, star, tree, triangle]
    message: Hide a message, which the leftover letters spell; in a crossword, a fill-in or a
        scramble, circled letters spell it
    pad_message: Let filler follow a message that is too short
    scatter_message: Spread the message among filler, and mark its cells on the page
    secret: Hide these words too, but leave them off the player's list
    title: The title of the puzzle or book
    note: A fact or caption, printed under the puzzle
    passage: A text to show in place of the list; its *starred* words are the words to find
    lowercase: Use lower-case letters in the grid
    filler: Fill with these letters only
    allow_repeats: Let a word occur more than once
    effort: Search N times as long for a layout; for a tight word search, each 1 is about two
        seconds [default: 1]
    language: The words' language, such as es; it decides the capitals, the filler, the blocked
        words and the page's wording
    tiles: Letters of several characters, such as ij or ch,ll, each of which takes one cell
    fold_accents: Drop accents in the grid, but keep the language's own letters, such as Spanish Ñ
    block: Block these words too
    block_file: Block the words in this list too
    blocklist: The built-in list of rude words; strict also blocks mild ones, such as POO [default:
        standard]
    no_blocklist: The same as blocklist "none"
    """

    difficulty: Difficulty | None
    size: int | tuple[int, int] | str | None
    directions: str | Iterable[str] | None
    crossings: Amount | None
    decoys: Amount | None
    pick: int | None
    min_length: int | None
    max_length: int | None
    exclude: StrPath | bytes | Iterable[StrPath | bytes]
    split: int | None
    shape: StrPath | bytes | None
    message: str | None
    pad_message: bool | None
    scatter_message: bool | None
    secret: str | Iterable[str]
    title: str | None
    note: str | None
    passage: str | None
    lowercase: bool | None
    filler: str | None
    allow_repeats: bool | None
    effort: int | None
    language: str | None
    tiles: str | Iterable[str]
    fold_accents: bool | None
    block: str | Iterable[str]
    block_file: StrPath | None
    blocklist: Blocklist | None
    no_blocklist: bool | None


class KindOptions(TypedDict, total=False):
    """
    given: Write N words in to start with; a fill-in gets more if it needs them
    full: Leave no filler: each cell belongs to one word
    """

    given: int | None
    full: bool | None


class PageOptions(TypedDict, total=False):
    """
    paper or trim: The paper, or a book's trim size; also any WxH in inches, or WxHmm [default:
        letter] [values: letter, a4, a5, 8.5x11, 8x10, 6x9]
    key: Put the answers after the puzzles, leave them out, or write only them [default: page in a
        PDF, else none]
    hide_filler: Leave filler out of the answers, where it is otherwise grey
    name_line: Add a line for a name and a date
    show: What the list shows; pairs are words with their clues [default: words, with their
        pictures]
    clues: The same as show "clues"
    word_bank: Add a box of the answers to choose from
    answer_lines: Add a line to write on after each entry
    tick_boxes: Add a box to tick before each entry
    cell_lines: Draw lines between the cells
    sort: The order of the list [default: typed]
    list_case: The case of the listed words [default: typed]
    per_page: How many worksheets are on a page [default: 1] [values: 1, 2]
    keys_per_page: The most keys on a page [default: 4 in a book, else 1] [values: 1, 2, 4, 6]
    letter_size: The smallest size that the grid's letters may have, in points
    dpi: Pixels to the inch in a PNG [default: 200]
    only_page: Make a picture of just this page, counted from 1, or of a book's `cover`
    grid_only: Draw the grid alone, cropped
    large_print: Use letters of 18 pt or more for the grid and the list, and 16 pt or more for the
        rest
    wording: Replace a fixed phrase, as in instruction="Find them all!"; may be given again
    first_number: The number of the first puzzle, for a later volume [default: 1]
    show_level: Print the level of difficulty [default: only in a book]
    hints: The most hints that a page to play gives for a puzzle; 0 is none [default: no limit]
    pdf: Whether a PDF is tagged for screen readers; bare has no bookmarks or metadata either, as
        some printers ask [default: tagged; for a book, untagged]
    style: A whole design: classroom is for children, and classic for adults [default: plain]
    color: The colour of headings and frames, by name or as RRGGBB [default: black and grey]
        [values: red, orange, yellow, green, teal, blue, navy, purple, pink, maroon, brown, black]
    font: A built-in face, or a TrueType or OpenType font [default: the style's] [values: legible,
        beginner]
    heading_font: A TrueType or OpenType font for the headings
    border: What runs around a sheet; a PNG or JPEG is a frame of your own [default: the style's]
        [values: none, line, pictures]
    key_style: How a key marks its words [default: the style's]
    footer: A line at the foot of every page
    stock: The book's paper, which decides the width of its spine [default: white]
    cover_color: The colour of the cover [default: that of the pages, or the style's]
    cover_image: A PNG or JPEG for the front of the cover, below its title
    cover_art: A PNG or JPEG that is the whole cover: back, spine and front, with nothing drawn on
        it
    """

    paper: str | None
    trim: str | None
    key: KeyPages | None
    hide_filler: bool | None
    name_line: bool | None
    show: Show | None
    clues: bool | None
    word_bank: bool | None
    answer_lines: bool | None
    tick_boxes: bool | None
    cell_lines: bool | None
    sort: Sort | None
    list_case: ListCase | None
    per_page: int | None
    keys_per_page: int | None
    letter_size: float | None
    dpi: int | None
    only_page: str | int | None
    grid_only: bool | None
    large_print: bool | None
    wording: Mapping[str, str] | None
    first_number: int | None
    show_level: bool | None
    hints: int | None
    pdf: Pdf | None
    style: Style | None
    color: str | None
    font: StrPath | bytes | None
    heading_font: StrPath | bytes | None
    border: StrPath | bytes | None
    key_style: KeyStyle | None
    footer: str | None
    stock: Stock | None
    cover_color: str | None
    cover_image: StrPath | bytes | None
    cover_art: StrPath | bytes | None


class FrontOptions(TypedDict, total=False):
    """
    subtitle: Printed under the book's title
    author: Printed on the title page and the cover
    copyright: Printed on the back of the title page
    contents: Add a table of contents
    how_to_play: Add a page with the rules
    intro: Add pages of text before the puzzles, in Markdown; may be given again
    outro: Add such pages after the solutions; may be given again
    blurb: Printed on the back of the cover
    """

    subtitle: str | None
    author: str | None
    copyright: str | None
    contents: bool | None
    how_to_play: bool | None
    intro: StrPath | bytes | Iterable[StrPath | bytes]
    outro: StrPath | bytes | Iterable[StrPath | bytes]
    blurb: str | None


class ReadOptions(TypedDict, total=False):
    """
    header: Whether the first row names the columns [default: guessed]
    column: The column of words: its header, letter or number, or several as 1,3; `all` for every
        cell; `line` for whole lines; `spaces` for each word between spaces
    clue_column: The column of clues: its header, letter or number; `none` for no clues
    sheet: A workbook's sheet, by name or number
    encoding: The file's encoding, such as windows-1252 [default: detected]
    separator: What stands between a word and its clue; `space` for the first run of spaces; `line`
        for a line end
    """

    header: bool | Literal["yes", "no"] | None
    column: str | int | None
    clue_column: str | int | None
    sheet: str | int | None
    encoding: str | None
    separator: str | None


class Rules(TypedDict, total=False):
    """
    language: The words' language, such as es; it says which letters match
    tiles: Letters of several characters, such as ij or ch,ll, each of which takes one guess
    max_strikes: How many strikes lose a game [default: 6]
    free_repeats: A repeated guess is no strike
    whole_words: Allow a guess of the whole word; a wrong one is a strike
    clue: Show this clue in place of the list's
    """

    language: str | None
    tiles: str | Iterable[str]
    max_strikes: int | None
    free_repeats: bool | None
    whole_words: bool | None
    clue: str | None


class DrawOptions(TypedDict, total=False):
    """
    language: The words' language, which says which letters match and which words are blocked
    tiles: Letters of several characters, such as ij or ch,ll, each of which takes one guess
    min_length: Use only words of at least N letters
    max_length: Use only words of at most N letters
    blocklist: Leave out the words that this level blocks
    no_proper_names: Leave out words with a capital or a full stop, such as Paris and NFL
    in_order: Keep the list's order for the rounds of a page, and for the word of a day or level
    hints: The most hints that a page to play gives for a word; 0 is none [default: no limit]
    pick: Use N of the words that the other flags leave, drawn by the seed
    no_repeats: Draw every word once before any is drawn again [default: unless there is a seed]
    difficulty: Use only the easiest, the middle or the hardest third of the words
    """

    language: str | None
    tiles: str | Iterable[str]
    min_length: int | None
    max_length: int | None
    blocklist: Blocklist | None
    no_proper_names: bool | None
    in_order: bool | None
    hints: int | None
    pick: int | None
    no_repeats: bool | None
    difficulty: GuessDifficulty | None
