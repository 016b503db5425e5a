"""Makes the two fonts that hold nothing but a zero with no slash, to go with the legible family.

usage: plain_zero.py FOLDER, where FOLDER has that family's files.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

Contour = list[tuple[str, tuple[tuple[float, float], ...]]]
Bounds = tuple[float, float, float, float]


def bounds(contour: Contour) -> Bounds:
    pen = BoundsPen(None)
    replayRecording(contour, pen)
    left, bottom, right, top = pen.bounds
    return left, bottom, right, top


def contours(font: TTFont, glyph: str) -> list[Contour]:
    """Those of `glyph`, the outermost first."""
    pen = RecordingPen()
    font.getGlyphSet()[glyph].draw(pen)
    found: list[Contour] = []
    for step in pen.value:
        if step[0] == "moveTo":
            found.append([])
        found[-1].append(step)
    return sorted(found, key=lambda it: bounds(it)[0])


def unslash(font: TTFont) -> None:
    """Gives the zero the hole of the O, fitted to where its own two holes were."""
    outer, *holes = contours(font, "zero")
    left, bottom, right, top = bounds([step for hole in holes for step in hole])
    _, hole = contours(font, "O")
    own_left, own_bottom, own_right, own_top = bounds(hole)
    across, up = (right - left) / (own_right - own_left), (top - bottom) / (own_top - own_bottom)
    pen = TTGlyphPen(None)
    replayRecording(outer, pen)
    fitted = across, 0, 0, up, left - across * own_left, bottom - up * own_bottom
    replayRecording(hole, TransformPen(pen, fitted))
    font["glyf"]["zero"] = pen.glyph()


def main() -> None:
    folder = Path(sys.argv[1])
    for weight in "Regular", "Bold":
        font = TTFont(folder / f"AtkinsonHyperlegibleNext-{weight}.ttf", recalcTimestamp=False)
        unslash(font)
        subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[]))
        subsetter.populate(text="0")
        subsetter.subset(font)
        for name in font["name"].names:
            if name.nameID in (3, 4, 6):
                name.string = f"PlainZero-{weight}"
        font.save(folder / f"PlainZero-{weight}.ttf")


if __name__ == "__main__":
    main()
