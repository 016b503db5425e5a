// Prints the median seconds that @blex41/word-search takes, and the mean number of words it drops.
// Usage: node npm_peer.cjs FILE SIDE CALLS
"use strict";
const WordSearch = require("@blex41/word-search");

const [file, side, calls] = process.argv.slice(2);
const dictionary = require("fs").readFileSync(file, "utf8").trim().split("\n");
const times = [];
let dropped = 0;
for (let call = 0; call < calls; call++) {
  const start = performance.now();
  const puzzle = new WordSearch({
    cols: +side,
    rows: +side,
    dictionary,
    maxWords: dictionary.length,
  });
  times.push((performance.now() - start) / 1000);
  dropped += dictionary.length - puzzle.words.length;
}
console.log(times.sort((a, b) => a - b)[times.length >> 1], dropped / calls);
