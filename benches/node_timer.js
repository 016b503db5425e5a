// Prints the median seconds of a puzzle from a new list: ours, and then @blex41/word-search's.
// The two take turns in one process. Usage: node node_timer.js FILE SIDE CALLS

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const CALLS_IN_A_TURN = 100;

const [file = "", ...numbers] = process.argv.slice(2);
const [side = 0, calls = 0] = numbers.map(Number);
const words = readFileSync(file, "utf8").trim().split("\n");

/** @type {typeof import("wordgames")} */
const wordgames = await import(
  String(new URL("../build/js/package/whole/index.js", import.meta.url))
);
const Peer = createRequire(new URL("../build/bench/", import.meta.url))("@blex41/word-search");
await wordgames.load();

/** @type {((seed: number) => void)[]} */
const jobs = [
  (seed) => wordgames.generate(words, { size: side, directions: "all", seed }).close(),
  () => new Peer({ cols: side, rows: side, dictionary: words, maxWords: words.length }),
];
/** @type {number[][]} */
const times = [[], []];
for (let first = 0; first < calls; first += CALLS_IN_A_TURN) {
  for (const [nth, job] of jobs.entries()) {
    for (let seed = first; seed < first + CALLS_IN_A_TURN; seed++) {
      const start = performance.now();
      job(seed);
      times[nth]?.push((performance.now() - start) / 1000);
    }
  }
}
console.log(...times.map((own) => own.sort((a, b) => a - b)[own.length >> 1]));
