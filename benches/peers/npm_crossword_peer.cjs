// Lays out each line of FILE, which is words with spaces between them, with crossword-layout-generator.
// Prints the median and the total seconds, the layouts that have every word, those of them within
// 21x21, and their mean crossings a word.
// Usage: node npm_crossword_peer.cjs FILE
"use strict";
const { generateLayout } = require("crossword-layout-generator");

const lines = require("fs").readFileSync(process.argv[2], "utf8").trim().split("\n");
const print = console.log;
// The package logs as it works.
console.log = () => {};

const times = [];
const complete = [];
for (const line of lines) {
  const entries = line.split(" ").map((answer) => ({ answer, clue: "A clue" }));
  const start = performance.now();
  const layout = generateLayout(entries);
  times.push((performance.now() - start) / 1000);
  if (layout.result.every((word) => word.orientation !== "none")) {
    const cells = layout.table.flat().filter((letter) => letter !== "-").length;
    const crossings = (line.replaceAll(" ", "").length - cells) / entries.length;
    complete.push({ crossings, side: Math.max(layout.rows, layout.cols) });
  }
}
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
print(
  times.sort((a, b) => a - b)[times.length >> 1],
  sum(times),
  complete.length,
  complete.filter(({ side }) => side <= 21).length,
  sum(complete.map(({ crossings }) => crossings)) / complete.length,
);
