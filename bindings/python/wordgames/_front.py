"""The options for a book's front matter."""

import os

from . import _abi
from ._options import FrontOptions
from ._values import check_keywords, option_texts


def set_front_matter(book: _abi.WsBatch, options: FrontOptions) -> None:
    check_keywords(options, FrontOptions)
    for name, text in option_texts({**options, "intro": None}).items():
        _abi.ws_batch_set_option(book, name, text)
    intro = options.get("intro") or ()
    for source in [intro] if isinstance(intro, str | os.PathLike | bytes) else intro:
        if isinstance(source, bytes):
            _abi.ws_batch_add_intro_bytes(book, source, len(source))
        else:
            _abi.ws_batch_set_option(book, "intro", source)
