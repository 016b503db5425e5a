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
OF_ANY_OBJECT = re.compile(
    r"\.(__.*|constructor|exports|name|prototype|valueOf|toLocaleString|\w+Property\w*|\w+Prototype\w*|property\w+)$"
)


def camel(name):
    return re.sub(r"_(\w)", lambda found: found[1].upper(), name)


def in_node(project, code):
    opening = 'import * as wordgames from "wordgames"; await wordgames.load();'
    return run("node", "--input-type=module", "-e", opening + code, cwd=project).stdout


@pytest.mark.parametrize("name", ["package", "kinds", "drills"])
def test_the_tests_for_node_pass(project, name):
    done = subprocess.run(
        ["node", "--expose-gc", f"{name}.test.js"],
        cwd=project,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def flags(options):
    return [
        f"--{name.replace('_', '-')}" + ("" if it is True else f"={it}")
        for name, it in options.items()
    ]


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
        "pick": draw.randint(4, 10),
        "seed": draw.getrandbits(50),
    }
    page = some(
        paper=["a4", "6x9"],
        show=["scrambled", "gaps"],
        font=["beginner"],
        name_line=[True],
        cell_lines=[True],
        sort=["alphabetical"],
        style=["classroom", "classic"],
        color=["teal", "#ffcc00"],
    )
    return {"puzzle": puzzle, "page": page}


def test_random_specs_give_the_commands_puzzles_and_pdfs(project):
    draw = random.Random(1)
    requests = [random_request(draw) for _ in range(230)]
    run("node", project / "render.js", stdin=camel(json.dumps(requests)))
    made = [number for number in range(len(requests)) if Path(f"{number}.json").exists()]
    assert len(made) >= 200

    for number in made:
        run(COMMAND, "search", *flags(requests[number]["puzzle"]), "-o", "own.json")
        run(COMMAND, "render", "own.json", *flags(requests[number]["page"]), "-o", "own.pdf")
        for ending in ["json", "pdf"]:
            assert Path(f"own.{ending}").read_bytes() == Path(f"{number}.{ending}").read_bytes(), (
                requests[number]
            )


LISTS = [
    "otter heron newt trout beaver stream reed willow salmon pebble current dragonfly",
    "élève forêt château rivière fenêtre théâtre étoile crème hôtel lumière frère été",
    "θάλασσα ήλιος νερό βουνό δέντρο ουρανός αστέρι ποτάμι λουλούδι άνεμος νησί πέτρα",
    "школа книга учитель тетрадь ручка доска урок класс парта словарь карта линейка",
    "שלום מלון שולחן לחם חלון ילדים משפחה מורה תלמיד ספרים שמיים מחברת",
    "مدرسة كتاب معلم قلم مكتبة طالب سماء بحر جميل سلام ملعب حليب",
    "さくら くるま まくら らくだ だるま さかな なかま たぬき きつね ねずみ みかん かたな",
    "कमल कलम महल नमक मटर लहर नगर गरम सड़क कमरा मकान किताब",
    "1066 1492 1776 1969 314 2718 1618 365 86400 1024 4096 144",
]


def random_kind_request(draw, kind):
    choices = {"pick": [6, 9], "title": ["Größe & <Maß>"], "lowercase": [True], "size": ["14x12"]}
    if kind == "snake":
        choices |= {"directions": ["all"], "full": [True], "size": ["11x9"]}
    else:
        choices |= {"crossings": ["some"], "given": [1, 2], "effort": [2]}
    options = {name: draw.choice(it) for name, it in choices.items() if draw.random() < 0.3}
    if "full" in options:
        options.pop("size", None)
    rows = [f"{word},Clue {chr(65 + at)}\n" for at, word in enumerate(draw.choice(LISTS).split())]
    listed = "".join(["word,clue\n", *rows])
    return {"kind": kind, "list": listed, "options": options | {"seed": draw.getrandbits(50)}}


def test_a_seed_gives_the_commands_crossword_fill_in_or_snake(project):
    draw = random.Random(1)
    requests = [random_kind_request(draw, kind) for kind in ["crossword", "fill-in", "snake"] * 30]
    run("node", project / "make.js", stdin=json.dumps(requests))
    assert len(list(Path().glob("*.json"))) >= 80
    for number, request in enumerate(requests):
        Path("list.csv").write_text(request["list"], encoding="utf-8")
        command = [COMMAND, request["kind"], "list.csv", *flags(request["options"])]
        if (error := Path(f"{number}.error")).exists():
            assert error.read_text(encoding="utf-8") in run(*command, status=1).stderr
        else:
            run(*command, "-o", "own.json")
            assert Path("own.json").read_bytes() == Path(f"{number}.json").read_bytes(), request


def test_workbooks_old_and_new_are_read(project):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    new.active["A1"] = "otter"
    old.add_sheet("Words").write(0, 0, "otter")
    for book, name in [(new, "list.xlsx"), (old, "list.xls")]:
        book.save(name)
        bytes = json.dumps(list(Path(name).read_bytes()))
        code = f"console.log([...new wordgames.WordList(new Uint8Array({bytes}))][0].text)"
        assert in_node(project, code) == "otter\n"


def exported_names(project):
    code = """const chain = (it) => (it ? [it, ...chain(Object.getPrototypeOf(it))] : []);
    const owners = (it) => [it, ...chain(it.prototype)];
    const members = (it) => (it?.prototype ? owners(it).flatMap(Object.getOwnPropertyNames) : []);
    const names = ([name, it]) => [name, ...members(it).map((member) => `${name}.${member}`)];
    console.log(JSON.stringify(Object.entries(wordgames).flatMap(names)))"""
    return set(json.loads(in_node(project, code)))


def javascript_surface(project):
    """What a program can name: the exports with their members, the types, and the options."""
    declarations = project / "node_modules/wordgames/whole"
    yield from (name for name in exported_names(project) if not OF_ANY_OBJECT.search(name))
    index = (declarations / "index.d.ts").read_text()
    for names in re.findall(r"export (?:type )?\{(.*?)\}", index):
        yield from (name.split()[-1] for name in names.split(",") if name.strip())
    for file in declarations.glob("*.d.ts"):
        for name, body in re.findall(
            r"^export interface (\w+).*?\{\n(.*?)^\}", file.read_text(), re.M | re.S
        ):
            if re.search(rf"\b{name}\b", index) or file.name == "options.d.ts":
                fields = re.findall(r"^    (?:readonly )?(\w+)\??:", body, re.MULTILINE)
                yield from (f"{name}.{field}" for field in fields)


def test_nothing_that_was_released_is_gone(project):
    released = (FIXTURES / "v2/javascript_surface.txt").read_text().splitlines()
    assert released and set(released) - set(javascript_surface(project)) == set()


def test_its_names_are_pythons(project):
    names = set()
    for name in wordgames.__all__:
        item = getattr(wordgames, name)
        if inspect.isfunction(item) or (inspect.isclass(item) and issubclass(item, Exception)):
            names.add(camel(name))
        elif hasattr(item, "close"):
            names |= {f"{name}.{camel(it)}" for it in dir(item) if not it.startswith("_")}
    assert names - exported_names(project) == {
        f"{name}.save" for name in ("Puzzle", "AnyPuzzle", "Batch")
    }
    declared = re.findall(
        r"^ +(\w+)\?:",
        (project / "node_modules/wordgames/whole/options.d.ts").read_text(),
        re.MULTILINE,
    )
    options = {
        camel(name)
        for kind in (
            wordgames.SpecOptions,
            wordgames.KindOptions,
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


@pytest.mark.parametrize(("entry", "most"), [("play", 2_000_000), ("whole", 5_500_000)])
def test_each_entry_is_small_enough(project, entry, most):
    files = [
        it for it in (project / "node_modules/wordgames" / entry).iterdir() if it.suffix != ".ts"
    ]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= most


def test_its_types_catch_a_wrong_option(project):
    program = project / "typed.ts"
    program.write_text("""import { AnyGame, Batch, generate, generateBook, make } from "wordgames";
    import type { Puzzle } from "wordgames";
    const puzzle: Puzzle = generate(["cat"], { size: [5, 4], difficulty: "easy" });
    // @ts-expect-error
    puzzle.render("pdf", { show: "everything" });
    const book: Batch = Batch.join([generateBook({ theme: "ocean" }), make("search", ["cat"])]);
    const first: Puzzle = book.at(0);
    const view = new AnyGame(make("snake", ["cat"], { full: true })).view();
    if (view.kind === "crossword") view.places[0].clue.trim();
    const mixed = Batch.join([book, generateBook({ theme: "ocean", kind: ["search", "snake"] })]);
    // @ts-expect-error
    const unsure: Puzzle = mixed.at(0);
    // @ts-expect-error
    generate(["cat"], { kind: "snake" });
    // @ts-expect-error
    make("sudoku", ["cat"]);""")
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


@pytest.mark.parametrize(
    "examples", [ROOT / "examples/js", FIXTURES / "v1.1-programs"], ids=["today", "1.1"]
)
def test_the_example_programs_do_what_those_in_c_do(project, examples):
    project = shutil.copytree(examples, project / examples.name)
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
