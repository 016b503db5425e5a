"""Errors and notices reach Python as data."""

import pickle
import signal
import warnings

import pytest

import wordgames
from support import words


def raised(call, *arguments, **options):
    with pytest.raises(wordgames.Error) as caught:
        call(*arguments, **options)
    return caught.value


def data(message):
    return str(message), message.code, message.values, message.remedies


def test_an_error_has_a_code_values_and_a_remedy_that_helps():
    error = raised(wordgames.generate, ["elephant"], size=5, seed=1)
    assert (error.code, error.values["word"]) == ("word-too-long", "elephant")
    assert error.remedies[0] == {"option": "size", "value": "8x8"}
    assert error.messages == [str(error)] and "8x8" not in error.messages[0].summary
    assert wordgames.generate(["elephant"], size=error.remedies[0]["value"], seed=1).width == 8


def test_a_books_error_has_a_message_for_each_list_that_failed():
    lists = {"Big": ["elephant"], "Small": ["cat"], "Long": ["crocodile"]}
    error = raised(wordgames.generate_book, lists, size=5, seed=1)
    assert error.code == "lists-failed" and str(error).splitlines() == error.messages
    assert [message.values["list"] for message in error.messages[1:]] == ["Big", "Long"]


def closed(handle):
    handle.close()
    return handle


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("wrong-type", lambda: wordgames.WordGuess(7)),
        ("closed", lambda: closed(wordgames.WordGuess("cat")).guess("a")),
        ("bad-number", lambda: wordgames.generate(["cat"], seed=-1)),
        ("options-clash", lambda: wordgames.generate(["cat"], theme="ocean")),
        ("unknown-name", lambda: wordgames.generate(["cat"]).render("gif")),
    ],
)
def test_an_error_of_the_package_itself_has_a_code_and_no_remedy(code, call):
    error = raised(call)
    assert (error.code, error.remedies, error.messages) == (code, [], [str(error)])


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordgames.generate(["elephant"], size=5),
        lambda: wordgames.WordList("absent.txt"),
        lambda: wordgames.generate(words("states50"), size=15, effort=999, timeout=1e-6),
        lambda: wordgames.WordGuess(7),
    ],
)
def test_an_error_keeps_its_data_through_pickle(call):
    error = raised(call)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.code) == (type(error), str(error), error.code)
    assert list(map(data, copy.messages)) == list(map(data, error.messages))


def test_a_notice_is_its_text_and_has_data_too():
    twice = ["cat", "Cat"]
    (notice,) = wordgames.generate(twice).notices
    assert notice == 'merged repeated words: "Cat" repeats "cat"'
    assert data(pickle.loads(pickle.dumps(notice))) == data(notice)
    for made in (wordgames.generate_copies(twice, copies=2), wordgames.solve("CAT\nXOQ", twice)):
        assert [it.code for it in made.notices] == [notice.code] == ["merged-repeats"]
    for kind in (wordgames.WordList, wordgames.Dictionary):
        assert [it.code for it in kind(b"cat\ndog", sheet=1).notices] == ["no-workbook"]


@pytest.mark.parametrize("copies", [None, 2])
def test_a_write_returns_its_own_notices(copies):
    spec = wordgames.Spec(words("elements118"), size=45)
    made = spec.generate_copies(copies, 1) if copies else spec.generate(1)
    pdf, text = made.render("pdf"), made.render("text")
    assert pdf.startswith(b"%PDF") and [it.code for it in pdf.notices] == ["list-overflows"]
    assert text.notices == [] and pickle.loads(pickle.dumps(pdf)).notices == pdf.notices
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        assert made.save("a.pdf") == pdf.notices == made.render_notices()
    assert [str(it.message) for it in warned] == pdf.notices


def test_a_signal_handler_that_writes_changes_no_notice():
    large = wordgames.generate(["elephant"], size=70, seed=1)
    small = wordgames.generate(["cat"], seed=1)
    calls = []
    earlier = signal.signal(signal.SIGALRM, lambda *_: calls.append(small.render("text")))
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    try:
        while len(calls) < 10:
            assert [it.code for it in large.render("svg").notices] == ["tiny-letters"]
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)
