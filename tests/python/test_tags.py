"""Tagged PDF, and a book for the printer that has nothing but its pages."""

import io
import os
from pathlib import Path

import pdfplumber
import pytest

import wordgames
from support import run, tool

KINDS = ["search", "crossword", "fill-in", "snake", "scramble", "match", "bingo"]


def opened(pdf):
    return pdfplumber.open(io.BytesIO(pdf))


def parts(tree):
    for part in tree:
        yield part
        yield from parts(part.get("children", []))


def test_a_worksheet_is_a_heading_a_table_and_a_list_with_its_pictures():
    puzzle = wordgames.generate(theme="farm", language="es", pick=5, size=(10, 9), seed=1)
    pdf = opened(puzzle.render("pdf", key="none", style="classroom", footer="Not read out"))
    tree = pdf.structure_tree
    tree = tree[0]["children"] if tree[0]["type"] == "Document" else tree
    assert [part["type"] for part in tree] == ["H1", "P", "Table", "L"]
    _, _, table, words = tree
    assert [len(row["children"]) for row in table["children"]] == [10] * 9
    figures = [part["alt_text"] for part in parts([words]) if part["type"] == "Figure"]
    pictures = wordgames.WordList.theme("farm", "es").pictures
    assert figures == [pictures[word.text] for word in puzzle.words]
    assert pdf.doc.catalog["Lang"] == b"es"


def test_a_book_is_tagged_only_if_asked_and_a_bare_one_has_no_bookmarks_or_metadata():
    book = wordgames.generate_book(theme=["farm", "pets"], pick=5, seed=1, author="A Press")

    def extras(**options):
        pdf = opened(book.render("pdf", **options))
        has = {"StructTreeRoot", "Outlines", "Metadata"} & pdf.doc.catalog.keys()
        return has | ({"Author"} & pdf.metadata.keys())

    assert extras() == {"Outlines", "Author"}
    assert extras(pdf="tagged") == {"StructTreeRoot", "Outlines", "Metadata", "Author"}
    assert extras(pdf="bare") == set()
    assert opened(book.render("pdf", pdf="bare")).metadata == {}


def test_too_many_cells_to_tag_is_an_error_with_a_way_out():
    copies = wordgames.generate_copies(["otter", "heron"], copies=300, size=30, seed=1)
    with pytest.raises(wordgames.Error, match="cells in a tagged PDF") as raised:
        copies.render("pdf", pdf="tagged")
    assert raised.value.remedies == [{"option": "pdf", "value": "untagged"}]


def test_verapdf_passes_each_kind_as_pdf_ua():
    for kind in KINDS:
        wordgames.make(kind, theme="volcanoes", pick=9, seed=1).save(f"{kind}.pdf")
    arabic = wordgames.generate_pack(theme="farm", language="ar", pick=6, seed=1)
    arabic.save("arabic.pdf", style="classroom", color="green", name_line=True)
    wordgames.generate(passage="ذهب إلى ال*مَدْرَسَة* لا *كتاب*", seed=1).save("clusters.pdf")
    intro = "## Deep\n\n- one\n- **two**\n\n🐈".encode()
    book = wordgames.generate_book(theme=["farm"], pick=5, seed=1, intro=intro, contents=True)
    book.save("book.pdf", pdf="tagged")
    files = sorted(Path().glob("*.pdf"))
    verapdf = Path(tool("verapdf"))
    # Its own Java lies beside it.
    path = {"PATH": f"{verapdf.parent}{os.pathsep}{os.environ['PATH']}"}
    report = run(verapdf, "--flavour", "ua1", "--format", "text", *files, env=os.environ | path)
    assert [line.split()[0] for line in report.stdout.splitlines()] == ["PASS"] * len(files)
