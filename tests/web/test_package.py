"""The packed tarball, installed outside the checkout: in Node, a bundler and a plain page."""

import gzip
import inspect
import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
import xlwt
from playwright.sync_api import expect

import wordgames
from support import COMMAND, FIXTURES, INPUT, ROOT, run
from wordgames._guess import DictionaryOptions
from wordgames._options import FrontOptions, Rules

BIN = ROOT / "node_modules/.bin"


def camel(name):
    return re.sub(r"_(\w)", lambda found: found[1].upper(), name)


def in_node(project, code):
    opening = 'import * as wordgames from "wordgames"; await wordgames.load();'
    return run("node", "--input-type=module", "-e", opening + code, cwd=project).stdout


def test_the_tests_for_node_pass(project):
    done = subprocess.run(
        ["node", "--expose-gc", "package.test.js"],
        cwd=project,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def random_request(draw):
    def some(**choices):
        return {
            name: draw.choice(values) for name, values in choices.items() if draw.random() < 0.3
        }

    puzzle = some(
        difficulty=["easy", "medium", "hard", "expert"],
        directions=["easy", "all", "n,w,sw"],
        crossings=["none", "many"],
        decoys=["some", "many"],
        shape=wordgames.shapes(),
        size=["13", "20x16", "24"],
        title=["Ελλάδα", "שלום", "Größe & <Maß>"],
        lowercase=[True],
        fold_accents=[True],
        secret=["kiwi"],
        blocklist=["strict"],
    )
    if draw.random() < 0.3:
        exact = draw.random() < 0.5 and not puzzle.keys() & {"shape", "size", "crossings"}
        puzzle |= {"message": "a small step, a giant leap"} | (
            {} if exact else {"pad_message": True}
        )
    puzzle |= {
        "theme": draw.choice(wordgames.themes()),
        "pick": draw.randint(4, 14),
        "seed": draw.getrandbits(50),
    }
    page = some(
        paper=["a4", "6x9"],
        show=["scrambled", "gaps"],
        font=["beginner"],
        name_line=[True],
        cell_lines=[True],
        sort=["alphabetical"],
    )
    return {"puzzle": puzzle, "page": page}


def test_random_specs_give_the_commands_puzzles_and_pdfs(project):
    draw = random.Random(1)
    requests = [random_request(draw) for _ in range(230)]
    run("node", project / "render.js", stdin=camel(json.dumps(requests)))
    made = [number for number in range(len(requests)) if Path(f"{number}.json").exists()]
    assert len(made) >= 200

    def flags(options):
        return [
            f"--{name.replace('_', '-')}" + ("" if it is True else f"={it}")
            for name, it in options.items()
        ]

    for number in made:
        run(COMMAND, "search", *flags(requests[number]["puzzle"]), "-o", "own.json")
        run(COMMAND, "render", "own.json", *flags(requests[number]["page"]), "-o", "own.pdf")
        for ending in ["json", "pdf"]:
            assert Path(f"own.{ending}").read_bytes() == Path(f"{number}.{ending}").read_bytes(), (
                requests[number]
            )


def test_workbooks_old_and_new_are_read(project):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    new.active["A1"] = "otter"
    old.add_sheet("Words").write(0, 0, "otter")
    for book, name in [(new, "list.xlsx"), (old, "list.xls")]:
        book.save(name)
        bytes = json.dumps(list(Path(name).read_bytes()))
        code = f"console.log([...new wordgames.WordList(new Uint8Array({bytes}))][0].text)"
        assert in_node(project, code) == "otter\n"


def test_its_names_are_pythons(project):
    code = """const chain = (it) => (it ? [it, ...chain(Object.getPrototypeOf(it))] : []);
    const owners = (it) => [it, ...chain(it.prototype)];
    const members = (it) => (it?.prototype ? owners(it).flatMap(Object.getOwnPropertyNames) : []);
    const names = ([name, it]) => [name, ...members(it).map((member) => `${name}.${member}`)];
    console.log(JSON.stringify(Object.entries(wordgames).flatMap(names)))"""
    names = set()
    for name in wordgames.__all__:
        item = getattr(wordgames, name)
        if inspect.isfunction(item) or (inspect.isclass(item) and issubclass(item, Exception)):
            names.add(camel(name))
        elif hasattr(item, "close"):
            names |= {f"{name}.{camel(it)}" for it in dir(item) if not it.startswith("_")}
    assert names - set(json.loads(in_node(project, code))) == {"Puzzle.save", "Batch.save"}
    declared = re.findall(
        r"^ +(\w+)\?:",
        (project / "node_modules/wordgames/whole/options.d.ts").read_text(),
        re.MULTILINE,
    )
    options = {
        camel(name)
        for kind in (
            wordgames.SpecOptions,
            wordgames.LayoutOptions,
            FrontOptions,
            DictionaryOptions,
            Rules,
        )
        for name in kind.__annotations__
    }
    assert options ^ set(declared) == {"cover"}


def test_its_declarations_are_the_headers():
    run(
        sys.executable,
        ROOT / "bindings/js/write_declarations.py",
        ROOT / "include/wordgames.h",
        "abi.ts",
    )
    assert Path("abi.ts").read_text() == (ROOT / "bindings/js/src/abi.ts").read_text()
    header, errors = (
        (ROOT / "include/wordgames.h").read_text(),
        (ROOT / "bindings/js/src/errors.ts").read_text(),
    )
    statuses = {
        (camel(f"_{name.lower()}").replace("Io", "File"), number)
        for name, number in re.findall(r"STATUS_(\w+) = ([1-9]\d*)", header)
    }
    assert set(re.findall(r'"(\w+)Error";\n.*status = (\d+)', errors)) == statuses


@pytest.mark.parametrize(("entry", "most"), [("play", 1_500_000), ("whole", 3_750_000)])
def test_each_entry_is_small_enough(project, entry, most):
    files = [
        it for it in (project / "node_modules/wordgames" / entry).iterdir() if it.suffix != ".ts"
    ]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= most


def test_its_types_catch_a_wrong_option(project):
    program = project / "typed.ts"
    program.write_text("""import { generate, type Puzzle } from "wordgames";
    const puzzle: Puzzle = generate(["cat"], { size: [5, 4], difficulty: "easy" });
    // @ts-expect-error
    puzzle.render("pdf", { show: "everything" });""")
    run(BIN / "tsc", "--strict", "--noEmit", "--module", "nodenext", program, cwd=project)


@pytest.mark.parametrize("is_bundled", [False, True], ids=["script tag", "bundler"])
def test_the_game_page_plays(project, serve, visit, is_bundled):
    address = serve(project) + "daily_word.html"
    if is_bundled:
        page = (project / "daily_word.html").read_text()
        (project / "index.html").write_text(
            re.sub(r'<script type="importmap">.*?</script>', "", page, flags=re.DOTALL)
        )
        run(BIN / "vite", "build", cwd=project)
        address = serve(project / "dist")
    page = visit(address)
    expect(page.get_by_role("button")).to_have_count(26)
    while (unused := page.locator("button:enabled")).count():
        unused.first.click()
    expect(page.get_by_role("status")).to_contain_text(re.compile("You win|The word was"))


def test_the_example_programs_do_what_those_in_c_do(project):
    shutil.copy(INPUT, ".")
    key = run("node", project / "word_search.js", "input.txt", 42).stdout
    assert Path("output_input.txt").read_text() == (FIXTURES / "input-seed-42.txt").read_text()
    assert key == run(COMMAND, "search", "input.txt", "--seed", 42).stdout
    assert "absent" in run("node", project / "word_search.js", "absent.txt", status=1).stderr
    said = run("node", project / "word_guess.js", stdin="b\n\n?\n7\nk\ne\np\nr\ny\nq\n").stdout
    assert all(
        it in said for it in ["You win. The word was bookkeeper.", "not a letter", "Guesses: q"]
    )
    moves = [
        " ".join(map(str, it.end + it.start)) for it in wordgames.generate(INPUT, seed=1).words
    ]
    said = run(
        "node", project / "play_search.js", INPUT, stdin="\n".join(["hint", "0 0 99 0", *moves])
    ).stdout
    assert all(it in said for it in ["amazing starts at", "outside", "Found fudge!", "them all"])


def test_the_manuals_examples_run(project):
    pages = [ROOT / "README.md", ROOT / "docs/javascript.md", ROOT / "bindings/js/README.md"]
    blocks = [
        it
        for page in pages
        for it in re.findall(r"^```js\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    ]
    assert len(blocks) > 3
    for block in blocks:
        run("node", "--input-type=module", "-e", block, cwd=project)
