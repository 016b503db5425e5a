"""The options for pages."""

from . import _abi
from ._errors import InvalidArgumentError
from ._native import StrPath
from ._options import PageOptions
from ._values import check_keywords, option_texts


class LayoutOptions(PageOptions, total=False):
    """The options of a page, and the path to which `save` also writes a book's `cover`."""

    cover: StrPath | None


def layout(options: LayoutOptions) -> _abi.WsLayout:
    check_keywords(options, LayoutOptions)
    by_name = {name: value for name, value in options.items() if value != ""}
    if by_name.get("paper") and by_name.get("trim"):
        raise InvalidArgumentError(
            "paper and trim are one option; give one of them", code="options-clash"
        )
    layout = _abi.ws_layout_new()
    for name, value in options.items():
        if isinstance(value, bytes) and name != "cover":
            _abi.ws_layout_set_option_bytes(layout, name, value, len(value))
            del by_name[name]
    for phrase, text in (options.get("wording") or {}).items():
        _abi.ws_layout_set_wording(layout, phrase, text)
    by_name.pop("wording", None)
    for name, text in option_texts(by_name).items():
        _abi.ws_layout_set_option(layout, name, text)
    return layout
