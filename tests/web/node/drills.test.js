// Scrambles, matches, bingo, packs and named copies. test_package.py installs the package here.

import assert from "node:assert/strict";
import { test } from "node:test";

import * as wordgames from "wordgames";
import * as play from "wordgames/play";

await Promise.all([wordgames.load(), play.load()]);

for (const kind of ["scramble", "match", "bingo"]) {
  test(`a ${kind} is the same in both entries, and opens again`, () => {
    const options = { theme: "volcanoes", pick: 9, seed: 1 };
    const puzzle = wordgames.AnyPuzzle.fromJson(JSON.stringify(play.make(kind, options)));
    assert.equal(puzzle.kind, kind);
    assert.deepEqual(puzzle.words, wordgames.make(kind, options).words);
  });
}

test("a scramble's word has its shuffle", () => {
  const [{ shown }] = play.make("scramble", ["heron"]).words;
  assert.equal([...shown].sort().join(""), "EHNOR");
});

test("a pack has the kinds that were asked for", () => {
  const pack = wordgames.generatePack({ theme: "birds", pick: 9, kind: ["bingo", "search"] });
  assert.deepEqual(
    [...pack].map((puzzle) => puzzle.kind),
    ["bingo", "search"],
  );
});

test("copies are counted or named", () => {
  const options = { theme: "birds", kind: "bingo", names: ["Owls", "Foxes"] };
  assert.deepEqual(JSON.parse(JSON.stringify(play.generateCopies(options))).names, options.names);
  assert.throws(() => play.generateCopies({ ...options, copies: 2 }), /either copies or names/);
});

test("a picture is a line drawing on a page, and an emoji where there are no drawings", () => {
  const html = (entry) => {
    const list = new entry.WordList(["cat", "kite"], { pictures: { cat: "🐈", kite: "🪁" } });
    assert.deepEqual(list.pictures, { cat: "🐈", kite: "🪁" });
    return new TextDecoder().decode(entry.generate(list).render("html", { show: "pictures" }));
  };
  assert.match(html(wordgames), /<svg class="picture" role="img" aria-label="🐈"/u);
  assert.match(html(play), /<li value="1"><span class="picture">🐈/u);
  const words = play.generate({ theme: "farm", language: "es" }).words;
  assert.equal(words[0].text, "vaca");
});

test("options that name files take their bytes or their text", () => {
  const lists = { Pond: ["otter", "heron", "newt"] };
  const book = wordgames.generateBook(lists, { exclude: "heron", outro: "# The end", seed: 1 });
  assert.deepEqual(
    book.at(0).words.map((word) => word.text),
    ["otter", "newt"],
  );
  assert.match(new TextDecoder().decode(book.render("svg")), /The end/);
  const coverArt = book.render("png", { onlyPage: 1, dpi: 20 });
  assert.equal(book.render("cover", { coverArt }).noticeDetails[0].code, "cover-art-size");
});

test("a word of any kind has its picture, and a puzzle its direction of reading", () => {
  const list = new wordgames.WordList(["חתול", "חלב"], { pictures: { חתול: "🐈" } });
  for (const puzzle of [wordgames.generate(list), wordgames.make("scramble", list)]) {
    assert.deepEqual(
      puzzle.words.map((word) => word.picture),
      ["🐈", null],
    );
    assert.ok(puzzle.isRightToLeft);
  }
});
