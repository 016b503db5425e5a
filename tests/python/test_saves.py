"""Nothing that a user has is lost, and what was saved comes back as it was asked for."""

import io
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pdfplumber
import pytest

import wordgames
from support import COMMAND, ROOT, run

GAMES = [("guess", "--words=otter"), ("play", "--words=otter")]


@pytest.mark.parametrize("game", GAMES)
def test_saving_replaces_only_a_finished_game(game):
    Path("essay.txt").write_text("My essay")
    run(COMMAND, *game, "--save=game.json")
    for name in ("essay.txt", "game.json"):
        before = Path(name).read_bytes()
        assert "--resume" in run(COMMAND, *game, "--save", name, status=1).stderr
        assert Path(name).read_bytes() == before
    run(COMMAND, game[0], "--resume=game.json", stdin="/giveup\n")
    run(COMMAND, *game, "--save=game.json")


def test_of_two_games_in_one_file_the_later_to_move_is_told():
    run(COMMAND, "guess", "--words=otter", "--save=game.json")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    later = subprocess.Popen([COMMAND, "guess", "--resume=game.json"], text=True, **pipes)
    assert later.stdout.readline()
    run(COMMAND, "guess", "--resume=game.json", stdin="t\n")
    assert "another game" in later.communicate("e\n")[1] and later.returncode == 1
    assert json.loads(Path("game.json").read_text())["user_word"] == "_ t t _ _"


@pytest.fixture
def shared_folder():
    """A folder that another user can reach, with a copy of the command in it."""
    if os.geteuid() != 0:
        pytest.skip("only root can act as another user")
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        shutil.copy(COMMAND, folder)
        yield Path(folder)


def test_what_may_not_be_written_is_not_replaced(shared_folder):
    search = shared_folder / "wordgames", "search", "--words=cat", "-o"
    theirs = shared_folder / "theirs.txt"
    theirs.write_text("kept")
    theirs.chmod(0o644)
    run(*search, theirs, status=1, user="nobody", cwd=shared_folder)
    assert theirs.read_text() == "kept"

    closed = shared_folder / "closed"
    closed.mkdir(0o755)
    (closed / "open.txt").touch()
    (closed / "open.txt").chmod(0o666)
    said = run(*search, closed / "open.txt", status=1, user="nobody", cwd=shared_folder).stderr
    assert f"the folder {closed}:" in said


def test_a_seed_gives_one_grid_in_every_format():
    search = COMMAND, "search", ROOT / "tests/lists/elements118.txt", "--pick=60", "--seed=1"
    keys = {run(*search, "-o", f"x.{it}").stdout for it in ("pdf", "html", "json", "txt", "csv")}
    assert len(keys) == 1


def test_a_saved_puzzle_is_printed_as_it_was_asked_for_unless_flags_override_that():
    search = COMMAND, "search", "--words=otter,heron", "--seed=1"
    page = "--show=scrambled", "--name-line", "--wording=title=Pond", "--font=beginner"
    assert run(*search, *page, "-o", "x.json").stderr == ""
    run(*search, *page, "-o", "direct.pdf")
    run(COMMAND, "render", "x.json", "-o", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("direct.pdf").read_bytes()
    run(COMMAND, "render", "x.json", "--show=words", "--name-line=false", "-o", "plain.pdf")
    text = pdfplumber.open("plain.pdf").pages[0].extract_text()
    assert "otter" in text and "Pond" in text and "Name" not in text


def test_a_saved_book_keeps_its_page():
    book = COMMAND, "book", "--theme=ocean,birds", "--pick=8", "--seed=1", "--trim=6x9"
    run(*book, "--large-print", "-o", "x.json")
    run(*book, "--large-print", "-o", "direct.pdf")
    saved = wordgames.Batch.from_json(Path("x.json").read_text())
    assert saved.render("pdf") == Path("direct.pdf").read_bytes()
    assert pdfplumber.open(io.BytesIO(saved.render("pdf", paper="letter"))).pages[0].width == 612
    assert saved.render("pdf", large_print=False) != saved.render("pdf")


def test_a_saved_page_can_name_no_file():
    saved = json.loads(wordgames.generate_book(theme="ocean", pick=5, seed=1).to_json())
    saved["page"] = {"cover": "cover.pdf", "cover_image": "absent.png", "colour": "red"}
    wordgames.Batch.from_json(json.dumps(saved)).save("book.txt")
    assert os.listdir() == ["book.txt"]
    saved["page"] = {"font": "absent.ttf"}
    with pytest.raises(wordgames.InvalidDataError, match="legible, beginner"):
        wordgames.Batch.from_json(json.dumps(saved)).render("pdf")


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda saved: saved["words"].append(saved["words"][0]), "listed twice"),
        (lambda saved: saved.update(directions=["nw"]), "its directions rule out"),
        (lambda saved: saved.update(passage="A *cat* and a *cow*."), 'stars "cow"'),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(edit, cause):
    saved = json.loads(wordgames.generate(["cat", "dog"], seed=1).to_json())
    edit(saved)
    with pytest.raises(wordgames.InvalidDataError, match=cause):
        wordgames.Puzzle.from_json(json.dumps(saved))


def test_a_book_past_its_limit_is_told_that_limit():
    with Path("book.json").open("w") as file:
        file.write('{"format": "wordgames.batch", "version": 1, "title": "')
        file.truncate(513 << 20)
    assert "512 MiB" in run(COMMAND, "render", "book.json", status=1).stderr


def test_a_str_to_solve_is_text_even_if_a_file_has_that_name():
    Path("dog").write_text("CAT\nXOQ\n")
    assert wordgames.solve("dog", ["cat", "dog"]).missing == ["cat"]
    assert wordgames.solve(Path("dog"), ["cat", "dog"]).missing == ["dog"]


def test_json_is_opened_from_bytes_too():
    puzzle = wordgames.generate(["cat"], seed=1)
    assert wordgames.Puzzle.from_json(puzzle.render("json")) == puzzle
    with pytest.raises(wordgames.InvalidDataError, match="UTF-8"):
        wordgames.Puzzle.from_json(b"\xff")


def test_saving_gives_the_notices_of_the_page():
    puzzle = wordgames.generate([(f"word{it}", "a long clue " * 20) for it in range(60)], seed=1)
    with pytest.warns(UserWarning, match="another page"):
        puzzle.save("x.pdf", show="clues")
    with pytest.warns(UserWarning, match="pages"):
        wordgames.Batch.join([puzzle]).save("book.pdf")
