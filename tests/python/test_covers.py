"""Covers, and what a printer accepts."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageCms

import wordgames
from printed import INCH, pages, picture_of

WORDS = ["otter", "heron", "newt"]


def book(count=3, **options):
    lists = {f"List {nth}": WORDS for nth in range(count)}
    return wordgames.generate_book(lists, seed=1, size=6, title="Pond Life", **options)


def cover(made, **options):
    return pages(made, "cover", paper="6x9", **options)[0]


def codes(made, form="pdf", **options):
    return [it.code for it in made.render(form, **options).notices]


def jpeg(size=(1900, 1900), **options):
    """Red above, and blue below."""
    picture = Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, size[0], size[1] // 2))
    file = io.BytesIO()
    picture.save(file, "JPEG", **options)
    return file.getvalue()


def test_the_back_has_the_users_blurb_and_no_rules_and_the_colour_is_theirs():
    page = cover(book(blurb="Hours of <b>fun</b>, **truly**.\n- Big type"), cover_color="#204060")
    text = page.crop((0, 0, page.width / 2, page.height)).extract_text()
    assert "Hours of <b>fun</b>, truly." in text and "• Big type" in text and "hidden" not in text
    assert picture_of(page).getpixel((4, 4)) == (0x20, 0x40, 0x60)
    grounds = {
        picture_of(cover(wordgames.Batch.join([book()], title=it))).getpixel((4, 4))
        for it in "ABCD"
    }
    assert len(grounds) == 1


def test_a_blurb_that_cannot_fit_is_named():
    with pytest.raises(wordgames.Error, match="the blurb is too long"):
        book(blurb="Hours of fun. " * 900).render("cover")


@pytest.mark.parametrize("style", ["plain", "classroom", "classic"])
def test_the_front_says_what_is_inside_in_type_that_a_thumbnail_shows(style):
    def front(**options):
        page = cover(book(kind=["search", "snake"]), style=style, **options)
        return page.crop((page.width / 2 + 9, 0, page.width, page.height))

    large = front(large_print=True)
    assert all(
        it in large.extract_text()
        for it in ("LARGE PRINT", "3 puzzles", "Word Search · Word Snake")
    )
    assert "LARGE" not in front().extract_text()
    pixels = {
        it["text"]: it["size"] * 160 / (6 * INCH)
        for it in large.extract_words(extra_attrs=["size"])
    }
    assert pixels["Pond"] >= 20 and min(pixels["LARGE"], pixels["puzzles"]) >= 9


@pytest.mark.parametrize(("stock", "least"), [("white", 100), ("cream", 90)])
def test_the_spine_has_text_only_once_seven_points_fit_between_its_margins(stock, least):
    def spine_letters(page_count):
        made = book(page_count - 2)
        assert len(pages(made, paper="6x9", key="none")) == page_count
        page = cover(made, key="none", stock=stock)
        middle = page.width / 2
        return [it for it in page.chars if abs(it["x0"] - middle) < 12 and not it["upright"]]

    assert spine_letters(least) and not spine_letters(least - 2)


def test_cover_art_is_left_untouched_and_a_notice_gives_its_size():
    made, art = book(), jpeg((600, 400))
    pdf = made.render("cover", paper="6x9", cover_art=art)
    page = cover(made, cover_art=art)
    assert art in pdf and not (page.chars or page.rects or page.curves)
    [notice] = pdf.notices
    size = round(page.width / INCH * 300), round(page.height / INCH * 300)
    assert (notice.values["width"], notice.values["height"]) == size
    assert codes(made, "cover", paper="6x9", cover_art=jpeg(size)) == []


def test_nothing_is_drawn_over_a_front_picture_and_one_under_300_dpi_has_a_notice():
    made = book()
    page = cover(made, cover_image=jpeg())
    picture = picture_of(page)
    middle = picture.crop(
        (picture.width * 0.55, picture.height * 0.4, picture.width - 2, picture.height * 0.6)
    )
    assert all(green < 40 for _, (_, green, _) in middle.getcolors(1 << 24))
    assert codes(made, "cover", paper="6x9", cover_image=jpeg()) == []
    assert codes(made, "cover", paper="6x9", cover_image=jpeg((1700, 1700))) == ["blurred-picture"]


def test_a_photograph_is_upright_and_keeps_its_colour_profile():
    exif = Image.Exif()
    exif[0x0112] = 3
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for turned in {}, {"exif": exif}:
        page = cover(book(), cover_art=jpeg((900, 700), icc_profile=profile, **turned))
        red, _, blue = picture_of(page).getpixel((200, 20))
        assert (blue > red) == bool(turned)
        assert "ICCBased" in str(page.images[0]["colorspace"])
    Image.new("RGB", (90, 70)).save("art.png", icc_profile=profile)
    assert "ICCBased" in str(cover(book(), cover_art="art.png").images[0]["colorspace"])


def test_a_jpeg_that_is_cut_short_is_refused_and_one_with_a_fill_byte_is_read():
    with pytest.raises(wordgames.Error, match="damaged"):
        book().render("cover", cover_image=jpeg()[:-9000])
    Path("filled.jpg").write_bytes(jpeg().replace(b"\xff\xdb", b"\xff\xff\xdb", 1))
    assert cover(book(), cover_image="filled.jpg").images


@pytest.mark.parametrize(
    ("paper", "stock", "most"),
    [
        ("6x9", "cream", 776),
        ("8.5x11", "cream", 550),
        ("a4", "cream", 730),
        ("8.5x8.5", "white", 590),
        ("216x279mm", "white", 590),
    ],
)
def test_a_notice_gives_the_most_pages_for_the_trim_and_the_stock(paper, stock, most):
    def notices(count):
        made = wordgames.Batch.join([one] * (count - 2))
        return made.render_notices("pdf", paper=paper, stock=stock, key="none")

    one = wordgames.generate(WORDS, size=6, seed=1)
    assert [it.values["most"] for it in notices(most + 2)] == [most] and notices(most) == []


@pytest.mark.parametrize("paper", ["3.5x7", "9x11", "8x12", "5x5.5", "250x250mm"])
def test_a_trim_that_the_printer_lacks_has_a_notice(paper):
    assert "trim-size" in codes(book(), paper=paper)
    assert "trim-size" not in codes(book(), paper="210x297mm")


def test_one_page_or_the_cover_can_be_a_picture():
    def svg(page):
        return book(blurb="A blurb").render("svg", only_page=page, key="page").decode()

    assert "List 1" in svg(4) and "List 0" not in svg(4) and "A blurb" in svg("cover")
    with pytest.raises(wordgames.Error, match="there is no page 99: the last is page 6"):
        svg(99)
