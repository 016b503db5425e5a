"""Reads grids by brute force, with no code of the library's."""

import unicodedata

from support import ROOT

STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
AXES = [("e", "w"), ("s", "n"), ("se", "nw"), ("sw", "ne")]


def plain(text):
    """Capitals, without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.upper())))


def blocklist(name):
    return set(map(plain, (ROOT / f"src/wordlist/blocked/{name}.txt").read_text().splitlines()))


def occurrences(puzzle, sought):
    """Each of the `sought` words that the grid spells, with its cells."""
    grid = {
        (row, column): plain(letter)
        for row, letters in enumerate(puzzle.rows)
        for column, letter in enumerate(letters)
        if letter
    }
    beginnings = {word[:length] for word in sought for length in range(1, len(word) + 1)}
    for start in grid:
        for down, right in STEPS:
            text, cells, (row, column) = "", [], start
            while (row, column) in grid and text + grid[row, column] in beginnings:
                text += grid[row, column]
                cells.append((row, column))
                if text in sought:
                    yield text, set(cells)
                row, column = row + down, column + right


def outside_words(puzzle, sought):
    """The `sought` words that can be read, but for those that lie wholly inside a listed one."""
    places = [set(word.cells) for word in puzzle.words]
    found = occurrences(puzzle, sought)
    return [text for text, cells in found if not any(cells <= place for place in places)]


def filler(puzzle):
    """The letters that no word takes, in reading order."""
    taken = {cell for word in puzzle.words for cell in word.cells}
    return [
        letter
        for row, letters in enumerate(puzzle.rows)
        for column, letter in enumerate(letters)
        if letter and (row, column) not in taken
    ]


def hidden(puzzle):
    """For each word as it was typed, the letters that stand for it."""
    return {it.text: "".join(puzzle.rows[r][c] for r, c in it.cells) for it in puzzle.words}


def share_on_one_axis(words):
    return max(sum(word.direction in axis for word in words) for axis in AXES) / len(words)
