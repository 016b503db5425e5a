"""The options for a book's front matter."""

import os
from collections.abc import Iterable, Iterator
from typing import TypedDict

from ._native import StrPath
from ._values import check_keywords, option_texts, switches


class FrontOptions(TypedDict, total=False):
    subtitle: str | None
    author: str | None
    copyright: str | None
    contents: bool
    how_to_play: bool
    intro: StrPath | Iterable[StrPath]


_SWITCHES = switches(FrontOptions)


def front_texts(options: FrontOptions) -> Iterator[tuple[str, str]]:
    """Each option's name with its value as on the command line. `intro` may come several times."""
    check_keywords(options, FrontOptions)
    yield from option_texts({**options, "intro": None}, _SWITCHES).items()
    intro = options.get("intro") or ()
    for path in [intro] if isinstance(intro, str | os.PathLike) else intro:
        yield "intro", os.fsdecode(path)
