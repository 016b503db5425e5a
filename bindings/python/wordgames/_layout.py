"""The options for pages, and the two ways to write them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, TypedDict

from ._errors import InvalidArgumentError
from ._handle import Handle, Owner
from ._native import StrPath, call, check_keywords, constant

if TYPE_CHECKING:
    from typing_extensions import Unpack


class LayoutOptions(TypedDict, total=False):
    paper: str | None
    trim: str | None
    key: str | None
    hide_filler: bool
    name_line: bool
    clues: bool
    large_print: bool
    font: StrPath | bytes | None
    wording: Mapping[str, str] | None


def _layout(options: LayoutOptions) -> Owner:
    check_keywords(options, LayoutOptions)
    layout = Owner(call("ws_layout_new"), "ws_layout_free")
    if options.get("paper") and options.get("trim"):
        raise InvalidArgumentError("paper and trim are one option; give one of them")
    if paper := options.get("paper") or options.get("trim"):
        name = "letter" if paper == "8.5x11" else paper
        call("ws_layout_set_paper", layout, constant("WS_PAPER_", name, "paper size"))
    if key := options.get("key"):
        call("ws_layout_set_key", layout, constant("WS_KEY_", key, "place for the key"))
    for switch in ("hide_filler", "name_line", "clues", "large_print"):
        call(f"ws_layout_set_{switch}", layout, bool(options.get(switch)))
    if isinstance(font := options.get("font"), bytes):
        call("ws_layout_set_font_bytes", layout, font, len(font))
    elif font is not None:
        call("ws_layout_set_font", layout, font)
    for phrase, text in (options.get("wording") or {}).items():
        call("ws_layout_set_wording", layout, phrase, text)
    return layout


class Printable(Handle):
    """One puzzle or many, which can be written in every format."""

    _PREFIX: ClassVar[str]

    def render(self, format: str, **options: Unpack[LayoutOptions]) -> bytes:
        """The bytes of a "text", "json", "csv", "svg", "html" or "pdf" file.

        paper or trim: "letter" (or "8.5x11"), "a4", "8x10" or "6x9".
        key: "page" after the puzzles (the default in a PDF), "none" or "only".
        hide_filler: leave filler out of the key, where it is otherwise grey.
        name_line: add a line for a name and a date.
        clues: list the clues in place of the words.
        large_print: keep all text on puzzle pages at 16 pt or more.
        font: the path or the bytes of a TrueType or OpenType font.
        wording: replacements for the fixed phrases, as {"instruction": "Find them all!"}.
        """
        number = constant("WS_FORMAT_", format, "format")
        return self._buffer(f"{self._PREFIX}_render", number, _layout(options))

    def save(self, path: StrPath, format: str = "auto", **options: Unpack[LayoutOptions]) -> None:
        """As `render`, into a file that is written whole or not at all.

        By default its extension decides the format.
        """
        number = constant("WS_FORMAT_", format, "format")
        self._call(f"{self._PREFIX}_save", path, number, _layout(options))

    @property
    def notices(self) -> list[str]:
        """What was merged, skipped or guessed at in the making."""
        return self._lines(f"{self._PREFIX}_notices")
