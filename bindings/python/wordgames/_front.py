"""The options for a book's front matter."""

from . import _abi
from ._options import FrontOptions
from ._values import check_keywords, option_texts, sources


def set_front_matter(book: _abi.WsBatch, options: FrontOptions) -> None:
    check_keywords(options, FrontOptions)
    for name, text in option_texts({**options, "intro": None, "outro": None}).items():
        _abi.ws_batch_set_option(book, name, text)
    for name, given in ("intro", options.get("intro")), ("outro", options.get("outro")):
        for source in sources(given):
            if isinstance(source, bytes):
                _abi.ws_batch_set_option_bytes(book, name, source, len(source))
            else:
                _abi.ws_batch_set_option(book, name, source)
