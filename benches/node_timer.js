// Prints the median seconds of a puzzle from a new list: ours, and then @blex41/word-search's.
// The two take turns in one process. Usage: node node_timer.js FILE SIDE CALLS

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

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
const rounds = Array.from({ length: calls }, (_, seed) =>
  jobs.map((job) => {
    const start = performance.now();
    job(seed);
    return (performance.now() - start) / 1000;
  }),
);
const median = (/** @type {number} */ job) =>
  rounds.map((times) => times[job] ?? 0).sort((a, b) => a - b)[calls >> 1];
console.log(median(0), median(1));
