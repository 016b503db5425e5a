"""Reads PDFs back, with tools that share no code with the library."""

import io
import itertools

import pdfplumber
from PIL import ImageOps

INCH = 72


def pages(made, form="pdf", **layout):
    return pdfplumber.open(io.BytesIO(made.render(form, **layout))).pages


def picture_of(page):
    """With two pixels to a point."""
    return page.to_image(resolution=2 * INCH).original.convert("RGB")


def shade_of(mark):
    """The red, green and blue that a letter or a shape is filled with."""
    colour = mark["non_stroking_color"]
    channels = colour if isinstance(colour, tuple | list) else [colour]
    return tuple(round(255 * it) for it in channels) * (3 // len(channels))


def contrast(*shades):
    """As WCAG 2 defines it."""

    def luminance(shade):
        linear = [it / 3294.6 if it <= 10 else ((it / 255 + 0.055) / 1.055) ** 2.4 for it in shade]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, shades))
    return (lighter + 0.05) / (darker + 0.05)


def lines(page):
    """The text of each baseline, without spaces."""
    in_order = sorted(page.chars, key=lambda it: (-round(it["matrix"][5]), it["x0"]))
    rows = itertools.groupby(in_order, key=lambda it: round(it["matrix"][5]))
    return ["".join(it["text"] for it in row).replace(" ", "") for _, row in rows]


def has_grid(page, puzzle):
    return "\n".join("".join(filter(None, row)) for row in puzzle.rows) in "\n".join(lines(page))


def margins(page):
    """The white space at the left, top, right and bottom of the page as a picture, in inches."""
    picture = ImageOps.invert(page.to_image(resolution=INCH, antialias=True).original.convert("L"))
    left, top, right, bottom = picture.getbbox()
    return [it / INCH for it in (left, top, page.width - right, page.height - bottom)]


def assert_tidy(page):
    assert min(margins(page)) >= 0.45
    boxes = sorted(
        (it["x0"], it["x1"], it["matrix"][5], it["size"]) for it in page.chars if it["text"].strip()
    )
    for at, (_, right, baseline, size) in enumerate(boxes):
        beside = itertools.takewhile(
            lambda it, edge=right - size / 4: it[0] < edge, boxes[at + 1 : at + 200]
        )
        assert all(abs(other[2] - baseline) > 0.75 * min(size, other[3]) for other in beside)
