"""A document is read as it looks, with its tracked changes accepted."""

import pytest

import wordgames
from office import open_document, word_xml


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, properties=""):
    content = "".join(it if it.startswith("<") else run(it) for it in runs)
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def cell(content, properties=""):
    content = content if content.startswith("<") else paragraph(content)
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{content}</w:tc>"


def row(*cells):
    parts = (it if it.startswith(("<w:tc>", "<w:trPr>")) else cell(it) for it in cells)
    return f"<w:tr>{''.join(parts)}</w:tr>"


def table(*rows):
    return f"<w:tbl>{''.join(rows)}</w:tbl>"


def style(key, name, more=""):
    return f'<w:style w:styleId="{key}"><w:name w:val="{name}"/>{more}</w:style>'


def entries(path):
    return [tuple(filter(None, entry)) for entry in wordgames.WordList(path)]


FROG, TOAD = paragraph("frog"), paragraph("toad")
BOTH = [("frog",), ("toad",)]
SPAN = '<w:gridSpan w:val="2"/>'


@pytest.mark.parametrize(
    "styles",
    [
        style("Titre1", "heading 1"),
        style("Titre1", "Subtitle"),
        style("Titre1", "Mine", '<w:basedOn w:val="a"/>') + style("a", "Title"),
    ],
)
def test_a_style_is_known_by_its_name(styles):
    title = paragraph("Week 3: Ponds", properties='<w:pStyle w:val="Titre1"/>')
    path = word_xml(title + FROG + TOAD, styles)
    assert (wordgames.WordList(path).title, entries(path)) == ("Week 3: Ponds", BOTH)


@pytest.mark.parametrize(
    "body",
    [
        paragraph("toad", f"<w:r><w:pict><w:txbxContent>{FROG}</w:txbxContent></w:pict></w:r>"),
        table(row("", paragraph("frog", "<w:r><w:br/></w:r>", "toad"))),
        table(row("", paragraph("1. frog") + paragraph("2. toad"))),
        FROG
        + paragraph(run("newt", "<w:vanish/>"))
        + paragraph("to", run("-", '<w:rStyle w:val="h"/>'), "ad"),
        FROG
        + f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{paragraph('Click here')}</w:sdt>"
        + TOAD,
        paragraph(
            "frog", properties='<w:pPrChange><w:pPr><w:pStyle w:val="Title"/></w:pPr></w:pPrChange>'
        )
        + TOAD,
        paragraph("fr", properties="<w:rPr><w:del/></w:rPr>") + paragraph("og") + TOAD,
        table(row("frog"), row("<w:trPr><w:del/></w:trPr>", "newt"), row("toad")),
    ],
)
def test_the_words_are_those_that_are_seen(body):
    assert entries(word_xml(body, style("h", "Secret", "<w:rPr><w:vanish/></w:rPr>"))) == BOTH


HEADER = row("No", "Word", "Clue")


@pytest.mark.parametrize(
    "body",
    [
        table(
            row(cell("Word", SPAN), "Clue"),
            row(cell("frog", SPAN), "It hops"),
            row("toad", "", "It hops"),
        ),
        table(
            row("Word", cell("Clue", SPAN)),
            row(cell("frog", SPAN), "It hops"),
            row("toad", cell("It hops", SPAN)),
        ),
        table(
            HEADER,
            row("", "frog", "It hops"),
            row('<w:trPr><w:gridBefore w:val="1"/></w:trPr>', "toad", "It hops"),
        ),
        table(
            HEADER,
            row("", "frog", cell("It hops", '<w:vMerge w:val="restart"/>')),
            row("", "toad", cell("", "<w:vMerge/>")),
        ),
        table(
            HEADER,
            row("", "frog", table(row("It", "hops"))),
            row("", table(row("toad")), "It hops"),
        ),
        table(row("", table(HEADER, row("", "frog", "It hops"), row("", "toad", "It hops")))),
    ],
)
def test_merged_and_nested_tables_keep_their_columns(body):
    assert entries(word_xml(body)) == [("frog", "It hops"), ("toad", "It hops")]


def test_the_main_part_may_have_any_name():
    assert entries(word_xml(FROG + TOAD, main="word/document2.xml")) == BOTH


def test_a_book_has_a_puzzle_under_each_heading():
    def heading(text):
        return paragraph(text, properties='<w:pStyle w:val="Heading2"/>')

    book = wordgames.generate_book(word_xml(heading("One") + FROG + heading("Two") + TOAD), seed=1)
    assert [(it.title, it.words[0].text) for it in book] == [("One", "frog"), ("Two", "toad")]


def test_an_odt_file_is_read_as_it_looks():
    styles = (
        '<style:style style:name="P1" style:parent-style-name="Title"/>'
        '<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>'
    )
    body = (
        "<text:tracked-changes><text:p>newt</text:p></text:tracked-changes>"
        '<text:p text:style-name="P1">Ponds</text:p>'
        "<text:list><text:list-item><text:p>frog<text:tab/>It<text:s/>hops"
        "<office:annotation><text:p>check</text:p></office:annotation></text:p></text:list-item>"
        '<text:list-item><text:p>to<text:span text:style-name="T1">xx</text:span>ad<text:tab/>'
        "It has warts &amp; bumps</text:p></text:list-item></text:list>"
    )
    path = open_document("text", body, styles)
    assert entries(path) == [("frog", "It hops"), ("toad", "It has warts & bumps")]
    assert wordgames.WordList(path).title == "Ponds"
