"""The options for pages."""

from collections.abc import Mapping
from typing import TypedDict

from . import _abi
from ._choices import KeyPages, ListCase, Show, Sort, Stock
from ._errors import InvalidArgumentError
from ._native import StrPath
from ._values import check_keywords, option_texts, switches


class LayoutOptions(TypedDict, total=False):
    paper: str | None
    trim: str | None
    key: KeyPages | None
    hide_filler: bool
    name_line: bool
    show: Show | None
    clues: bool
    word_bank: bool
    answer_lines: bool
    tick_boxes: bool
    cell_lines: bool
    sort: Sort | None
    list_case: ListCase | None
    per_page: int | None
    keys_per_page: int | None
    letter_size: float | None
    dpi: int | None
    grid_only: bool
    large_print: bool
    font: StrPath | bytes | None
    wording: Mapping[str, str] | None
    cover: StrPath | None
    stock: Stock | None
    cover_image: StrPath | bytes | None


_SWITCHES = switches(LayoutOptions)


def layout(options: LayoutOptions) -> _abi.WsLayout:
    check_keywords(options, LayoutOptions)
    by_name = {name: value for name, value in options.items() if value != ""}
    if by_name.get("paper") and by_name.get("trim"):
        raise InvalidArgumentError(
            "paper and trim are one option; give one of them", code="options-clash"
        )
    layout = _abi.ws_layout_new()
    if isinstance(font := options.get("font"), bytes):
        _abi.ws_layout_set_font_bytes(layout, font, len(font))
        del by_name["font"]
    if isinstance(image := options.get("cover_image"), bytes):
        _abi.ws_layout_set_cover_image_bytes(layout, image, len(image))
        del by_name["cover_image"]
    for phrase, text in (options.get("wording") or {}).items():
        _abi.ws_layout_set_wording(layout, phrase, text)
    by_name.pop("wording", None)
    for name, text in option_texts(by_name, _SWITCHES).items():
        _abi.ws_layout_set_option(layout, name, text)
    return layout
