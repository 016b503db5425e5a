// Crosswords, fill-ins and snakes, as a program uses them. test_package.py installs the package here.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as wordgames from "wordgames";
import * as play from "wordgames/play";

const RIVER = {
  otter: "It floats on its back",
  heron: "It stands on one leg",
  "water vole": "A small swimmer with a furry tail",
  newt: "A small amphibian",
  trout: "A speckled fish",
  beaver: "It builds dams",
};

await Promise.all([wordgames.load(), play.load()]);

function spelled(puzzle, cells) {
  return cells.map(([row, column]) => puzzle.rows[row][column]).join("");
}

for (const kind of ["crossword", "fill-in", "snake"]) {
  test(`a ${kind} is made, saved, opened and rendered`, () => {
    const made = wordgames.make(kind, RIVER, { title: "River", seed: 1 });
    const puzzle = wordgames.AnyPuzzle.fromJson(JSON.stringify(made));
    assert.deepEqual([puzzle.kind, puzzle.title, puzzle.seed], [kind, "River", 1]);
    assert.deepEqual(Object.fromEntries(puzzle.words.map((it) => [it.text, it.clue])), RIVER);
    for (const { text, cells, number, direction } of puzzle.words) {
      assert.equal(spelled(puzzle, cells), text.toUpperCase().replace(" ", ""));
      assert.deepEqual([number > 0, direction === null], [kind === "crossword", kind === "snake"]);
    }
    assert.deepEqual(puzzle.render("pdf"), made.render("pdf"));
    assert.match(new TextDecoder().decode(puzzle.render("svg")), /<svg/);
    const spec = new wordgames.Spec(RIVER, { kind, title: "River" });
    assert.equal(spec.make(1).toJson(), made.toJson());
    const damaged = made.toJson().replace("otter", "utter");
    assert.throws(() => wordgames.AnyPuzzle.fromJson(damaged), wordgames.InvalidDataError);
  });

  test(`the view of a ${kind} holds no answer`, () => {
    const options = { seed: 987654321, message: "Tea", padMessage: kind === "snake" };
    const puzzle = play.make(kind, RIVER, options);
    const view = new play.AnyGame(puzzle).view({ clues: true });
    const text = JSON.stringify(view).toLowerCase();
    assert.deepEqual([view.message, text.includes("987654321")], [null, false]);
    assert.equal(
      Object.keys(RIVER).some((word) => text.includes(word)),
      kind === "fill-in",
    );
    if (kind === "snake") assert.ok(view.words.every((word) => word.cells === null));
    else assert.equal(view.rows.flat().filter(Boolean).length, puzzle.givenCells.length);
  });

  test(`a ${kind} fails with data, and is cancelled`, () => {
    let size;
    assert.throws(
      () => play.make(kind, RIVER, { size: 4, seed: 1 }),
      (error) => {
        size = error.suggestedSize;
        return error.remedies.some((it) => it.option === "size" && it.value === size.join("x"));
      },
    );
    assert.equal(play.make(kind, RIVER, { size, seed: 1 }).words.length, 6);
    assert.throws(() => play.make(kind, RIVER, { progress: () => false }), play.CancelledError);
    assert.throws(() => play.generate(RIVER, { kind }), { code: "wrong-kind" });
  });
}

for (const kind of ["crossword", "fill-in"]) {
  test(`a ${kind} is written in, checked and finished`, () => {
    const puzzle = play.make(kind, RIVER, { message: "Tea", seed: 1 });
    let game = new play.AnyGame(puzzle);
    const cell = puzzle.words.flatMap((word) => word.cells).find((it) => game.letter(it) === "");
    game.enter(cell, "z");
    game = play.AnyGame.fromJson(game.toJson());
    assert.deepEqual([game.letter(cell), game.letter([99, 0]), game.check()], ["Z", null, [cell]]);
    assert.ok(game.isWrong(cell));
    game.reveal(cell);
    assert.ok(!game.isWrong(cell));
    assert.throws(() => game.enter(cell, "z"), { code: "letter-fixed" });
    assert.throws(() => game.claim([cell]), { code: "wrong-kind" });
    assert.deepEqual([game.isComplete(), game.message()], [false, null]);
    game.revealWord(0);
    for (const { cells, direction, text } of game.puzzle.words.slice(1)) {
      game.enterWord(cells[0], direction, text);
    }
    assert.deepEqual([game.isComplete(), game.message()], [true, "Tea"]);
    assert.equal(spelled(puzzle, puzzle.messageCells), "TEA");
  });
}

test("a snake is claimed path by path", () => {
  const puzzle = play.make("snake", RIVER, { full: true, directions: "all", seed: 1 });
  const game = new play.AnyGame(puzzle);
  assert.throws(() => game.claim([[2 ** 32, 0]]), { code: "bad-number" });
  assert.throws(() => game.claim([[99, 0]]), { code: "outside-grid" });
  assert.throws(() => game.check(), { code: "wrong-kind" });
  for (const [index, { cells, text }] of puzzle.words.entries()) {
    assert.ok(!game.isFound(index));
    assert.deepEqual([game.claim([]), game.claim(cells.slice(1))], [null, null]);
    assert.equal(game.isComplete(), false);
    assert.deepEqual([game.claim([...cells].reverse()), game.claim(cells)], [text, null]);
    assert.ok(game.isFound(index));
  }
  assert.ok(game.isComplete());
});

test("a word search is today's puzzle, and ipuz is for a crossword", () => {
  const search = play.make("search", { theme: "ocean", seed: 1 });
  assert.ok(search instanceof play.Puzzle);
  assert.equal(search.toJson(), play.generate({ theme: "ocean", seed: 1 }).toJson());
  assert.throws(() => new play.AnyGame(search), { code: "wrong-kind" });
  assert.throws(() => play.make("sudoku", RIVER), { code: "unknown-name" });
  assert.throws(() => search.render("ipuz"), { code: "wrong-kind" });
  const ipuz = JSON.parse(new TextDecoder().decode(play.make("crossword", RIVER).render("ipuz")));
  assert.equal(ipuz.clues.Across.length + ipuz.clues.Down.length, 6);
});

test("a book gives each puzzle as its own class", () => {
  const book = wordgames.generateBook(
    { One: RIVER, Two: RIVER, Three: RIVER },
    { kind: ["search", "crossword"], perList: { Three: { kind: "snake" } } },
  );
  const copies = wordgames.generateCopies(RIVER, { copies: 2, kind: "fill-in" });
  const joined = wordgames.Batch.join([book, wordgames.make("snake", RIVER), copies]);
  const puzzles = [...wordgames.Batch.fromJson(joined.toJson())];
  assert.equal(puzzles.map((it) => it.kind).join(), "search,crossword,snake,snake,fill-in,fill-in");
  assert.ok(puzzles[0] instanceof wordgames.Puzzle);
  assert.ok(puzzles.slice(1).every((it) => it instanceof wordgames.AnyPuzzle));
  assert.equal(new TextDecoder().decode(joined.render("pdf").subarray(0, 4)), "%PDF");
});
