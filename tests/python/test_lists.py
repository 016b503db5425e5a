"""Lists as people type them, and the options that overrule the reader's guesses."""

import json
from pathlib import Path

import pytest

import wordgames
from support import COMMAND, run


def read(text, **options):
    return wordgames.WordList(text.encode(), **options)


def entries(text, **options):
    return [tuple(filter(None, entry)) for entry in read(text, **options)]


def words(text, **options):
    return [entry.text for entry in read(text, **options)]


def advice(text, **options):
    """What the command says of `text`, even where it can make no puzzle of it."""
    Path("list").write_text(text)
    flags = [part for name, value in options.items() for part in (f"--{name}", value)]
    return run(COMMAND, "search", "list", "--size", 2, "-o", "-", *flags, status=1).stderr


def book(source, **options):
    source = source.encode() if isinstance(source, str) else source
    made = wordgames.generate_book(source, seed=1, **options)
    return {puzzle.title: " ".join(word.text for word in puzzle.words) for puzzle in made}


FRENCH = "French\tEnglish\nchien\tdog\ncheval\thorse\nlapin\trabbit"


@pytest.mark.parametrize(
    "text", [FRENCH, "Country,Capital\nFrance,Paris\nPeru,Lima", "Animals\ncat\ndog\nhorse"]
)
def test_a_first_row_that_may_be_a_header_gets_a_notice(text):
    assert "--header yes" in advice(text, column=1)
    with_header, without = (read(text, column=1, header=it) for it in (True, False))
    assert list(with_header) == list(without)[1:]
    assert with_header.notices == without.notices == []


@pytest.mark.parametrize(
    "text", ["pets\ncat - purrs\ncow - moos", "Week 3 words\n\ncat\ncow", "Pets\n1. cat\n2. cow"]
)
def test_calling_a_title_a_header_loses_no_word(text):
    assert words(text, header=True) == ["cat", "cow"]


def test_a_remark_that_was_kept_as_a_word_gets_a_notice():
    (notice,) = read("Term,Meaning\ncell,a unit\nwall,a layer\nadd more from chapter 4").notices
    assert "add more" in notice


def test_a_row_that_was_taken_for_a_header_a_title_or_a_size_can_be_a_word():
    assert words("Word\ncat", header=False) == ["Word", "cat"]
    assert words("Ice cream\ncat,it purrs\ndog,it barks", header="no")[0] == "Ice cream"
    assert words("1984\notter\nheron", header=False) == ["1984", "otter", "heron"]
    assert words("9 9\nWord\ncat", header=False) == ["Word", "cat"]


ANCHOR = [
    ("anchor", "It keeps a ship in one place."),
    ("rudder", "A flat blade used for steering."),
]
PETS = [("cat", "It purrs on your lap."), ("cow", "It gives us milk.")]
KITCHEN = [("spoon", "ложка"), ("frying pan", "сковорода"), ("kettle", "чайник")]


@pytest.mark.parametrize(
    ("text", "separator", "right"),
    [
        ("\n".join(map(" ".join, ANCHOR)), "space", ANCHOR),
        ("1. {} {}\n2. {} {}".format(*ANCHOR[0], *ANCHOR[1]), "space", ANCHOR),
        ("1-spoon-ложка\n2-frying pan-сковорода\n3-kettle-чайник", "-", KITCHEN),
        ("\n\n".join(map("\n".join, PETS)), "line", PETS),
        ("\n".join(map("\n".join, PETS)), "line", PETS),
        ("Unit 5\n" + "\n".join(map("\n".join, PETS)), "line", [("Unit 5",), *PETS]),
        ("Word: cat\nClue: It purrs", "line", [("cat", "It purrs")]),
        (
            "Q: It purrs\nA: cat\nQ: It moos\nA: cow",
            "line",
            [("cat", "It purrs"), ("cow", "It moos")],
        ),
    ],
)
def test_a_message_names_the_separator_with_which_a_list_is_read(text, separator, right):
    assert f"--separator {separator}" in advice(text)
    assert entries(text, separator=separator) == right


def test_the_clues_can_be_in_any_column_or_in_none():
    for mark in ("\t", ",", " - "):
        text = f"harbour{mark}/ˈhɑːbə/{mark}puerto\nship{mark}/ʃɪp/{mark}barco"
        assert entries(text, column=1, clue_column=3) == [("harbour", "puerto"), ("ship", "barco")]
    assert entries(FRENCH, clue_column="french")[0] == ("dog", "chien")
    assert entries("word,clue\ncat,purrs", clue_column="none") == [("cat",)]
    assert entries('[{"word": "cat", "es": "gato"}]', clue_column="es") == [("cat", "gato")]
    with pytest.raises(wordgames.InvalidArgumentError, match="both the words and the clues"):
        read(FRENCH, column=1, clue_column="A")
    with pytest.raises(wordgames.InvalidArgumentError, match='no column "7"'):
        read(FRENCH, column=1, clue_column=7)


def test_columns_side_by_side_all_give_their_words():
    rows = "brave\tnot afraid\teager\tvery keen\ncalm\tnot upset"
    right = [("brave", "not afraid"), ("eager", "very keen"), ("calm", "not upset")]
    assert entries("Word\tMeaning\tWord\tMeaning\n" + rows) == right
    assert entries("English\tSense\tEnglish\tSense\n" + rows, column="english") == right
    assert entries(rows, column="1,3", clue_column="B,D") == right


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ('word,clue\n"1. knee\n2. knot",', [("knee",), ("knot",)]),
        (
            "cat        It purrs\nchinchilla It has soft fur\ncow        It moos",
            [("cat", "It purrs"), ("chinchilla", "It has soft fur"), ("cow", "It moos")],
        ),
        ("Across\nCAT - It purrs\nDown\nCOW - It moos", [("CAT", "It purrs"), ("COW", "It moos")]),
        ("Across\n1. It purrs (3) - CAT", [("CAT", "It purrs")]),
        (
            "ACROSS:\n1 Big, white hunter (5,4) - POLAR BEAR\nDOWN:\n2 It moos (3) - COW",
            [("POLAR BEAR", "Big, white hunter"), ("COW", "It moos")],
        ),
        ("Topic,Word\nPond,frog,toad,newt", [("frog",), ("toad",), ("newt",)]),
        ("1. cat\npolar bear\n2. cow\n3. pig", [("cat",), ("polar bear",), ("cow",), ("pig",)]),
        (
            'ditto\t" mark\nheron\ta bird\nfoot\t12"',
            [("ditto", '" mark'), ("heron", "a bird"), ("foot", '12"')],
        ),
        ('word,clue\nhamlet,"To be" speaker', [("hamlet", '"To be" speaker')]),
        (
            "1 1/2,three halves\n2 3/4,eleven quarters",
            [("1 1/2", "three halves"), ("2 3/4", "eleven quarters")],
        ),
        ('{"words": [56, {"word": -2.5, "clue": 7}]}', [("56",), ("-2.5", "7")]),
        (
            "Planets\nMars: it is red\nVenus: it is hot",
            [("Mars", "it is red"), ("Venus", "it is hot")],
        ),
        ("Name: ______\n1. cat\n2. cow", [("cat",), ("cow",)]),
        (
            "cat - purrs\ncow: moos\npig\toinks\nhen = clucks",
            [("cat", "purrs"), ("cow", "moos"), ("pig", "oinks"), ("hen", "clucks")],
        ),
        (
            "Across\n1. It purrs (3) CAT\n2. It moos (3) - COW",
            [("CAT", "It purrs"), ("COW", "It moos")],
        ),
        (
            "bat, ghost, witch\nimp, black cat, elf",
            [("bat",), ("ghost",), ("witch",), ("imp",), ("black cat",), ("elf",)],
        ),
        ("Spelling words: cat, cow, pig", [("cat",), ("cow",), ("pig",)]),
        ("cat\ncow\npig\nPlease learn these by Friday.", [("cat",), ("cow",), ("pig",)]),
        ("```csv\nword,clue\ncat,purrs\n```", [("cat", "purrs")]),
    ],
)
def test_a_list_is_read_as_it_was_meant(text, right):
    assert entries(text) == right


@pytest.mark.parametrize(
    "text",
    [
        "7 x 8\n6 x 7\n12 x 12",
        "1,250\n2,500\n10,000",
        "12\n24\n36",
        "7 x 8 = 56\n6 x 7 = 42",
        "-5°C\n5°C",
    ],
)
@pytest.mark.parametrize("options", [{}, {"column": "line"}])
def test_numbers_and_sums_are_read_as_typed(text, options):
    assert words(text, **options) == text.splitlines()


def test_the_answers_to_sums_can_be_the_words():
    facts = [("56", "7 x 8"), ("42", "6 x 7")]
    assert entries("56,7 x 8\n42,6 x 7", column=1) == entries("7 x 8,56\n6 x 7,42") == facts
    assert "--separator =, and use --column 2" in advice("7 x 8 = 56\n6 x 7 = 42")
    assert entries("7 x 8 = 56\n6 x 7 = 42", separator="=", column=2) == facts


@pytest.mark.parametrize(
    "text",
    [
        "cat\npolar bear\nx-ray",
        "France\nNew Zealand\nPeru\nChad",
        "across\ndown\nover\nunder",
        "20 20\ncat\ndog",
        "cat, dog, pig",
        "1. cat\n2. dog",
        "word,clue\ncat,It purrs on your lap.",
        "cat - a small pet\ndog - it barks at night",
        "Trick or treat!\nMartin Luther King Jr.\nghost\nbat\nwitch\nbroom",
        "3:45\n4:15\n5:30",
    ],
)
def test_an_ordinary_list_gets_no_notice(text):
    assert read(text).notices == []


WEEKS = {"Week 1": "cat cow", "Week 2": "ash oak"}


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("# Spelling\n## Week 1\n- cat\n- cow\n\n## Week 2\n- ash\n- oak", "auto"),
        ("# Week 1\ncat\ncow\n# Week 2\nash\noak", "headings"),
        ("Week 1:\ncat\ncow\nWeek 2:\nash\noak", "headings"),
        ("Week 1\ncat\ncow\n\nWeek 2\nash\noak", "headings"),
        ("word,clue\nWeek 1\ncat,purrs\ncow,moos\nWeek 2\nash,grey\noak,acorns", "headings"),
        ('{"categories": {"Week 1": [{"word": "cat"}, "cow"], "Week 2": ["ash", "oak"]}}', "auto"),
    ],
)
def test_a_book_has_a_puzzle_for_each_list_of_a_file(text, lists):
    assert book(text, lists=lists) == WEEKS


def test_a_book_has_a_puzzle_for_each_line_of_json():
    assert list(book('["cat", "cow"]\n["ash", "oak", "elm"]\n').values()) == [
        "cat cow",
        "ash oak elm",
    ]


def test_headings_that_may_be_comments_get_a_notice_in_a_book():
    made = wordgames.generate_book(b"Week 1:\ncat\ncow\nWeek 2:\nash\noak", seed=1)
    assert len(made) == 1 and "set lists to headings" in made.notices[0]


def test_a_column_beside_passages_is_not_hidden():
    made = wordgames.generate_book(b"title,passage,Remarks\nA,a *cat* and *dog*,checked", seed=1)
    assert [word.text for word in made[0].words] == ["cat", "dog"]
    assert "Remarks" in made.notices[0]


@pytest.mark.parametrize("header", ["title,word", "title,passage,Remarks", "title,words,size"])
def test_a_table_with_only_its_header_has_no_words(header):
    with pytest.raises(wordgames.InvalidDataError, match="there are no words"):
        book(header)


def test_too_many_clues_for_a_word_is_an_error_that_names_the_limit():
    with pytest.raises(wordgames.LimitError, match="101 clues"):
        wordgames.generate([("cat", f"clue {number}") for number in range(102)])


def test_a_crossword_in_ipuz_gives_its_answers_and_clues():
    ipuz = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Pets &amp; more",
        "puzzle": [[1, 0, {"cell": "2"}], [0, "#", 0], [0, "#", 0]],
        "solution": [["C", "A", "T"], ["O", "#", {"value": "O"}], ["W", "#", "P"]],
        "clues": {
            "Across": [[1, "It <i>purrs</i>"]],
            "Down:Vertical": [
                ["1", "It moos"],
                {"number": 2, "clue": "1 &lt; 2", "enumeration": "2-1"},
            ],
        },
    }
    for text in (json.dumps(ipuz), f"ipuz({json.dumps(ipuz, indent=1)})"):
        assert entries(text) == [("CAT", "It purrs"), ("COW", "It moos"), ("TO-P", "1 < 2")]
        assert read(text).title == "Pets & more"
    del ipuz["solution"]
    with pytest.raises(wordgames.InvalidDataError, match='no answer to the clue "It purrs"'):
        read(json.dumps(ipuz))


def test_our_own_ipuz_is_read_back():
    listed = {"POLAR BEAR": "R&B <fan>", "BADGER": "It digs", "OTTER": "It floats"}
    ipuz = wordgames.make("crossword", listed, seed=1).render("ipuz")
    assert dict(wordgames.WordList(bytes(ipuz))) == listed


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (rb"{\rtf1 cat\par dog}", r"\(RTF\) document.* docx"),
        (b"\x12\x34ACROSS&DOWN\0" + bytes(60), r"\.puz.*save it as ipuz"),
        (b'<?xml version="1.0"?><crossword-compiler-applet>', r"\.jpz.*save it as ipuz"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_what_to_save_it_as(content, said):
    with pytest.raises(wordgames.InvalidDataError, match=said):
        wordgames.WordList(content)


@pytest.mark.parametrize(("codec", "name"), [("mac_roman", "macintosh"), ("cp850", "cp850")])
def test_the_message_for_an_old_code_page_gives_a_name_that_works(codec, name):
    listed = ["Müsli", "Käse", "crème", "ÉCOLE", "façade"]
    content = "\n".join(listed).encode(codec)
    try:
        said = "".join(wordgames.WordList(content).notices)
    except wordgames.InvalidDataError as error:
        said = str(error)
    assert "set encoding" in said and name in said
    assert [entry.text for entry in wordgames.WordList(content, encoding=name)] == listed


@pytest.mark.parametrize(
    "text",
    [
        "C A T\nO X Z\nW Q J\n\nLook for these: cat, cow",
        "C,A,T,,cat\nO,X,Z,,cow\nW,Q,J,,",
        "Pets;;;\nWords;C;A;T\ncat;O;X;Z\n;W;Q;J\ncow;;;",
    ],
)
def test_the_words_may_stand_beside_a_grid(text):
    Path("grid").write_text(text)
    solution = json.loads(run(COMMAND, "solve", "grid", "--format", "json").stdout)
    assert [word["text"] for word in solution["words"]] == ["cat", "cow"]
