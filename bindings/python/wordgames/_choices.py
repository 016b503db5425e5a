"""The values of arguments and results that are not options by name, for type checkers."""

from typing import Literal

Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Format = Literal["text", "json", "csv", "svg", "html", "pdf", "png", "cover", "ipuz"]
KeyState = Literal["unused", "hit", "miss"]
ListLayout = Literal["auto", "rows", "columns", "sheets", "headings"]
Orientation = Literal["horizontal", "vertical", "diagonal"]
