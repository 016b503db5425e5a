"""The values that options take, for type checkers and editors. The library does the checking."""

from typing import Literal

Amount = Literal["none", "some", "many"]
Blocklist = Literal["standard", "strict", "none"]
Difficulty = Literal["easy", "medium", "hard", "expert", "rising"]
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Format = Literal["text", "json", "csv", "svg", "html", "pdf", "png", "cover"]
GuessDifficulty = Literal["easy", "medium", "hard"]
KeyPages = Literal["page", "none", "only"]
KeyState = Literal["unused", "hit", "miss"]
ListCase = Literal["typed", "upper", "lower"]
ListLayout = Literal["auto", "rows", "columns"]
Orientation = Literal["horizontal", "vertical", "diagonal"]
Show = Literal["words", "clues", "pairs", "scrambled", "gaps", "none"]
Sort = Literal["typed", "alphabetical"]
Stock = Literal["white", "cream"]
