// Makes a word search, writes its grid to output_<name> beside the input, and prints the key.
//
// Usage: node word_search.js INPUT [SEED]
//   INPUT  a first line with the width and the height, such as "20 20", then one word a line
//   SEED   makes the same puzzle again; the default is a random one

import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import * as wordgames from "wordgames";

const [input, seed, ...rest] = process.argv.slice(2);
if (input === undefined || rest.length > 0 || !/^\d+$/.test(seed ?? "0")) {
  console.error("usage: node word_search.js INPUT [SEED], where SEED is a whole number");
  process.exit(2);
}

try {
  await wordgames.load();
  const puzzle = wordgames.generate(readFileSync(input), { seed: seed ? BigInt(seed) : undefined });
  writeFileSync(join(dirname(input), `output_${basename(input)}`), puzzle.render("text"));
  for (const notice of puzzle.notices) console.error(notice);
  process.stdout.write(puzzle.key);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
