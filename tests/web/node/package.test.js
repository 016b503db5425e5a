// The package as a program uses it. test_package.py installs it beside this file.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";

import * as wordgames from "wordgames";
import * as play from "wordgames/play";

const TIGHT = { theme: "animals", size: 11, maxLength: 9, directions: "all", effort: 999, seed: 1 };

assert.throws(() => new wordgames.WordGuess("fetch"), /await load\(\) first/);
await Promise.all([wordgames.load(), wordgames.load(), play.load()]);

test("the specification's methods give the specification's answers", () => {
  const game = new wordgames.WordGuess("fetch");
  assert.equal(game.updateGuesses("e"), "Strikes: 0\tGuesses: e");
  assert.equal(game.updateUserWord("e"), "_ e _ _ _");
  assert.equal(game.guess("z"), wordgames.GuessOutcome.MISS);
  assert.deepEqual([game.getStrikes(), game.isInWord("F"), game.isOut()], [1, true, false]);
  assert.deepEqual(wordgames.WordGuess.fromJson(game.toJson()).slots(), [
    null,
    "e",
    null,
    null,
    null,
  ]);
  assert.deepEqual(game.keys()[4], { letter: "e", state: "hit" });
  assert.equal(new wordgames.Dictionary({ seed: 123456789 }).getWord(), "bookkeeper");
  assert.equal(new wordgames.Dictionary(null, 123456789).getWord(), "bookkeeper");
});

test("a dictionary advises, and gives a word for each day", () => {
  const words = new wordgames.Dictionary(
    { año: "365 días", casa: null },
    { language: "es", seed: -1 },
  );
  assert.deepEqual([words.wordFor(1), words.wordFor(2)].sort(), ["año", "casa"]);
  const game = words.gameFor(words.wordFor(0) === "año" ? 0 : 1, { maxStrikes: 1 });
  assert.deepEqual(
    [game.getClue(), game.candidates(words), game.keys().length],
    ["365 días", ["año"], 27],
  );
  while (!game.isWordComplete()) game.guess(game.suggest(words));
  assert.match(words.toHtml(), /Adivina la palabra/);
});

test("a game works inside a Proxy, and stringifies to its saved form", () => {
  // Vue's ref wraps each object that it reaches in the same way, unless that is frozen.
  const reactive = (object) =>
    new Proxy(object, {
      get(target, name, receiver) {
        const value = Reflect.get(target, name, receiver);
        return typeof value === "object" && Object.isExtensible(value) ? reactive(value) : value;
      },
    });
  const guess = reactive(new wordgames.WordGuess("fetch"));
  const search = reactive(new wordgames.SearchGame(wordgames.generate(["cat"], { seed: 1 })));
  assert.equal(guess.guess("e"), wordgames.GuessOutcome.HIT);
  const { start, end } = search.puzzle.words[0];
  assert.equal(search.select(start, end), "cat");

  const saved = JSON.parse(JSON.stringify({ guess, search }));
  assert.equal(wordgames.WordGuess.fromJson(saved.guess).getUserWord(), "_ e _ _ _");
  assert.ok(wordgames.SearchGame.fromJson(saved.search).isComplete());
});

test("a word can be given up, and a hint asked for by number", () => {
  const guess = new wordgames.Dictionary(["fetch", "NFL"], { noProperNames: true }).gameFor(0);
  assert.equal(guess.view().answer, null);
  assert.deepEqual([guess.giveUp(), guess.view().answer], ["fetch", "fetch"]);

  const puzzle = wordgames.generate({ cat: "It purrs", cow: "It moos" }, { seed: 1 });
  const search = new wordgames.SearchGame(puzzle);
  assert.deepEqual(search.hint(1).start, puzzle.words[1].start);
  const [hint] = search.view({ clues: true }).hints;
  assert.deepEqual([hint.index, hint.word], [1, null]);
});

test("a word search is played to its end", () => {
  const puzzle = play.generate(["sunflower", ["bee", "It hums"]], {
    secret: "ant",
    size: 12,
    seed: 1,
  });
  const game = new play.SearchGame(puzzle, { bonus: ["flow"] });
  const { cells, start, end } = puzzle.words[0];
  assert.equal(cells.map(([row, column]) => puzzle.rows[row][column]).join(""), "SUNFLOWER");
  assert.deepEqual(game.peek(cells[3], cells[6]), { outcome: "bonus_found", word: "flow" });
  assert.equal(game.select(cells[3], cells[6]), "flow");
  assert.equal(game.select(start, game.snap(start, [end[0] + 0.3, end[1]])), "sunflower");
  assert.equal(game.select(start, end), null);
  assert.deepEqual(
    game.finds().map((find) => [find.word, find.bonus]),
    [
      ["flow", true],
      ["sunflower", false],
    ],
  );
  assert.deepEqual(game.hint("BEE"), {
    word: "bee",
    index: 1,
    start: puzzle.words[1].start,
    direction: null,
    end: null,
  });
  assert.equal(game.view({ clues: true }).words[1].word, null);
  const resumed = play.SearchGame.fromJson(game.toJson());
  assert.deepEqual(
    resumed.giveUp().map((word) => word.text),
    ["bee", "ant"],
  );
  assert.deepEqual(
    [resumed.undo(), resumed.hasGivenUp(), resumed.wordsLeft()],
    [true, false, ["bee"]],
  );
});

test("sets, books and grids are made and solved from bytes", () => {
  const table = new TextEncoder().encode("title,word\nPets,cat\nPets,dog\nPond,newt\n");
  const options = {
    perList: { Pond: { size: [7, 6] } },
    intro: "# Hello\n\nWelcome.",
    theme: "ocean",
    pick: 1,
    seed: 1,
  };
  const book = wordgames.generateBook([table, { Farm: ["cow"] }], options);
  assert.deepEqual([book.length, book.at(1).width, book.at(-2).title], [4, 7, "Farm"]);
  const longer = wordgames.Batch.join(
    [book, wordgames.generateCopies({ theme: "space", copies: 2 })],
    { author: "Example Press" },
  );
  assert.match(longer.toJson(), /Example Press.*Welcome/);
  const coverImage = book.at(0).render("png", { dpi: 20 });
  assert.ok(longer.render("cover", { coverImage }).length > longer.render("cover").length);
  const solution = wordgames.solve("CAT\nXOQ", ["cat", "dog"]);
  assert.deepEqual(
    [solution.missing, solution.leftover, solution.words.get("cat")[0].end],
    [["dog"], "XOQ", [0, 2]],
  );
  assert.equal(
    wordgames.generate(["cat"], { shape: new TextEncoder().encode("####\n##..\n") }).rows[1][3],
    null,
  );
});

test("the smaller entry says what it lacks, and the two do not mix", () => {
  assert.throws(() => play.generate(["cat"]).render("pdf"), play.UnsupportedError);
  assert.throws(() => new play.SearchGame(wordgames.generate(["cat"])), play.InvalidArgumentError);
});

test("an error has its class, its status and a size that works", () => {
  const expected = {
    name: "ImpossibleError",
    status: 5,
    suggestedSize: [8, 8],
    message: /elephant/,
  };
  assert.throws(() => wordgames.generate(["elephant"], { size: 5, seed: 1 }), expected);
  const closed = wordgames.generate(["cat"]);
  closed.close();
  closed.close();
  for (const [call, kind, cause] of [
    [
      () => wordgames.generate(["cat"], { direction: "all" }),
      "InvalidArgumentError",
      /nearest is directions/,
    ],
    [
      () => wordgames.generate(["cat"], { seed: -1 }),
      "InvalidArgumentError",
      /seed must be a whole number/,
    ],
    [() => wordgames.generate(["cat"], { seed: 2 ** 60 }), "InvalidArgumentError", /bigint/],
    [() => wordgames.generate(["cat"], 7), "InvalidArgumentError", /options must be an object/],
    [() => wordgames.generate([7]), "InvalidArgumentError", /word must be text, not 7/],
    [() => wordgames.generate(["c\0t"]), "InvalidArgumentError", /NUL/],
    [() => wordgames.generate(["\ud800at"]), "InvalidArgumentError", /surrogate/],
    [() => wordgames.generate(["cat"]).render("gif"), "InvalidArgumentError", /no format/],
    [() => wordgames.generate(["猫咪"]).render("pdf"), "ImpossibleError", /no font/],
    [() => wordgames.generate(["cat"]).render("pdf", { font: "a.ttf" }), "FileError", /a.ttf/],
    [() => new wordgames.WordGuess("cat", { strikes: 3 }), "InvalidArgumentError", /strikes/],
    [() => new wordgames.WordGuess("cat").suggest(closed), "InvalidArgumentError", /dictionary/],
    [() => wordgames.Puzzle.fromJson("{}"), "InvalidDataError", /not a wordgames/],
    [() => closed.width, "InvalidStateError", /closed/],
  ]) {
    assert.throws(
      call,
      (error) =>
        error instanceof wordgames.Error &&
        error instanceof wordgames[kind] &&
        cause.test(error.message),
      String(call),
    );
  }
  assert.equal(wordgames.generate(["cat"], { seed: 2n ** 64n - 1n }).seed, 2n ** 64n - 1n);
});

test("work is watched, stopped and timed out", () => {
  const spec = new wordgames.Spec({ theme: "space" });
  const shares = [];
  // A spec that is closed during its own work is freed only afterwards.
  const progress = (share) =>
    void (shares.push(share), spec.close(), wordgames.generate(["cat"]).close());
  assert.equal(spec.generateCopies(20, 1, { progress }).length, 20);
  assert.ok(shares.length > 10 && shares.at(-1) === 1);
  assert.throws(
    () => wordgames.generate({ ...TIGHT, progress: () => false }),
    wordgames.CancelledError,
  );
  assert.throws(
    () => wordgames.generate({ ...TIGHT, progress: () => assert.fail("mine") }),
    /mine/,
  );
  assert.throws(() => wordgames.generate({ ...TIGHT, timeout: 0.05 }), wordgames.TimedOutError);
});

test("a time-out and progress work in a worker", async () => {
  const code = `import * as wordgames from ${JSON.stringify(import.meta.resolve("wordgames"))};
    await wordgames.load();
    let calls = 0;
    try { wordgames.generate({ ...${JSON.stringify(TIGHT)}, timeout: 0.3, progress: () => ++calls }); }
    catch (error) { throw new Error(error.name + " " + (calls > 1)); }`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
  const error = await new Promise((resolve) => worker.on("error", resolve));
  assert.equal(error.message, "TimedOutError true");
});

test("after a trap the next call says so, and load starts afresh", async (context) => {
  const before = play.generate(["cat"]);
  // What the host throws passes through the library just as a trap does.
  const broken = context.mock.method(performance, "now", () => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  assert.throws(() => play.generate(["cat"], { timeout: 9 }), play.InternalError);
  broken.mock.restore();
  assert.throws(() => play.generate(["cat"]), /stopped earlier.*load\(\)/);
  await play.load();
  assert.throws(() => before.width, play.InvalidStateError);
  before.close();
  assert.equal(play.generate(["cat"], { size: 4 }).width, 4);
});

test("memory stays flat, whether objects are closed or collected", async () => {
  await play.load(readFileSync(new URL(import.meta.resolve("wordgames/play/wordgames.wasm"))));
  const { current } = await import("./node_modules/wordgames/play/runtime.js");
  const words = new play.Dictionary();
  const round = (seed) => {
    const puzzle = play.generate(["cat", "dog"], { seed });
    const handles = [
      puzzle,
      new play.SearchGame(puzzle),
      words.newGame(),
      new play.WordList(["cat"]),
    ];
    if (seed % 10 < 2) {
      const snake = play.make("snake", ["cat", "dog"], { seed });
      const game = new play.AnyGame(snake);
      game.claim(snake.words[0].cells);
      const book = play.Batch.join([snake, puzzle]);
      handles.push(snake, game, book, book.at(0), book.at(1), play.make("search", ["cat"]));
    }
    handles[1].hint();
    handles[2].guess("e");
    if (seed % 50 === 0) assert.throws(() => play.generate(["cat"], { size: 2, secret: "a, b" }));
    if (seed % 2) for (const handle of handles) handle.close();
  };
  const sizes = [];
  for (let seed = 0; seed < 100_000; seed++) {
    round(seed);
    if (seed % 1000 > 0) continue;
    globalThis.gc();
    await setTimeout();
    sizes.push(current().bytes.length);
  }
  assert.ok(sizes.at(-1) - sizes[10] < 1_000_000, String(sizes));
});

function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("an error has a code, values and remedies, and a book's names each list", () => {
  const error = thrown(() => wordgames.generate(["elephant"], { size: 5, seed: 1 }));
  assert.deepEqual([error.code, error.values.word], ["word-too-long", "elephant"]);
  assert.deepEqual(error.remedies[0], { option: "size", value: "8x8" });
  assert.equal(error.messages[0].text, error.message);

  const lists = { Big: ["elephant"], Small: ["cat"], Long: ["crocodile"] };
  const { code, messages } = thrown(() => wordgames.generateBook(lists, { size: 5 }));
  assert.equal(code, "lists-failed");
  assert.deepEqual(
    messages.slice(1).map(({ values }) => values.list),
    ["Big", "Long"],
  );

  const own = thrown(() => new wordgames.WordGuess(7));
  assert.deepEqual([own.code, own.remedies, own.messages.length], ["wrong-type", [], 1]);
  const game = new wordgames.WordGuess("cat");
  game.close();
  assert.equal(thrown(() => game.guess("a")).code, "closed");
});

test("notices are text, and can be had as data", () => {
  const twice = ["cat", "Cat"];
  const made = [
    [wordgames.generate(twice), "merged-repeats"],
    [wordgames.generateCopies(twice, { copies: 2 }), "merged-repeats"],
    [wordgames.solve("CAT\nXOQ", twice), "merged-repeats"],
    [new wordgames.WordList("cat\ndog", { sheet: 1 }), "no-workbook"],
    [new wordgames.Dictionary("cat\ndog", { sheet: 1 }), "no-workbook"],
  ];
  for (const [{ notices, noticeDetails }, code] of made) {
    assert.deepEqual([noticeDetails[0].code, notices], [code, [noticeDetails[0].text]]);
  }
});

test("a write has its own notices, and is still plain bytes", () => {
  const spec = new wordgames.Spec(["elephant"], { size: 70 });
  for (const made of [spec.generate(1), spec.generateCopies(2, 1)]) {
    const [pdf, text] = [made.render("pdf"), made.render("text")];
    assert.equal(pdf.noticeDetails[0].code, "tiny-letters");
    assert.deepEqual([pdf.notices, text.notices], [made.renderNotices(), []]);
    assert.deepEqual(text, Uint8Array.from(text));
  }
});

test("a reading is shown, and its guesses can be overruled", () => {
  const table = "French,English\nchien,dog\nlapin,rabbit";
  const doubted = new wordgames.WordList(table, { column: 1 }).reading();
  assert.deepEqual(doubted.other_reading, { header: "yes" });
  const read = (header) => new wordgames.WordList(table, { header, clueColumn: 1 }).reading();
  assert.deepEqual([read(true).words[0], read(true).places[0]], [["dog", "chien"], { line: 2 }]);
  assert.deepEqual([read(false).words[0], read(false).notices], [["English", "French"], []]);
  const { lists } = wordgames.bookReading("Pond:\nnewt\nFarm:\ncow", { lists: "headings" });
  assert.deepEqual(
    lists.map(({ title }) => title),
    ["Pond", "Farm"],
  );
});

test("themes are found, and bring their clues to Word Guess", () => {
  const [{ name, group }] = wordgames.findThemes("science lava");
  assert.deepEqual([name, group], ["volcanoes", "science"]);
  const { clue } = new wordgames.Dictionary({ theme: name }).gameFor(1).view();
  assert.ok([...wordgames.WordList.theme(name)].some((entry) => entry.clue === clue));
});
