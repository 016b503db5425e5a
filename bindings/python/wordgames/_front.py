"""The options for a book's front matter."""

import os
from collections.abc import Iterable
from typing import TypedDict

from . import _abi
from ._native import StrPath
from ._values import check_keywords, option_texts, switches


class FrontOptions(TypedDict, total=False):
    subtitle: str | None
    author: str | None
    copyright: str | None
    contents: bool
    how_to_play: bool
    intro: StrPath | bytes | Iterable[StrPath | bytes]


_SWITCHES = switches(FrontOptions)


def set_front_matter(book: _abi.WsBatch, options: FrontOptions) -> None:
    check_keywords(options, FrontOptions)
    for name, text in option_texts({**options, "intro": None}, _SWITCHES).items():
        _abi.ws_batch_set_option(book, name, text)
    intro = options.get("intro") or ()
    for source in [intro] if isinstance(intro, str | os.PathLike | bytes) else intro:
        if isinstance(source, bytes):
            _abi.ws_batch_add_intro_bytes(book, source, len(source))
        else:
            _abi.ws_batch_set_option(book, "intro", source)
