// Plays Word Guess.
//
// Usage: node word_guess.js [SEED [DICTIONARY]]
//   SEED        decides the words; the default, 123456789, begins with "bookkeeper"
//   DICTIONARY  a file with one word a line; the default is the built-in list
// Input: one letter a line, or ? for a hint; then y or n for another round.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import * as wordgames from "wordgames";

const [seed = "123456789", file, ...rest] = process.argv.slice(2);
if (rest.length > 0 || !/^-?\d+$/.test(seed)) {
  console.error("usage: node word_guess.js [SEED [DICTIONARY]], where SEED is a whole number");
  process.exit(2);
}

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

/**
 * The next line that is not empty, or null at the end of the input.
 * @param {string} prompt
 */
async function ask(prompt) {
  for (;;) {
    process.stdout.write(`${prompt} `);
    const { done, value } = await lines.next();
    if (done) return null;
    if (value.trim()) return value.trim();
  }
}

/** @param {wordgames.WordGuess} game */
function show(game) {
  const unused = game.keys().filter((key) => key.state === "unused");
  console.log(`\n${game.getUserWord()}\n${game.getGuesses()}`);
  console.log("Letters left:", ...unused.map((key) => key.letter));
}

/**
 * Plays one game. False if the input ended first.
 * @param {wordgames.WordGuess} game
 */
async function play(game) {
  while (!game.isOut() && !game.isWordComplete()) {
    show(game);
    const line = await ask("Guess a letter:");
    if (line === null) return false;
    try {
      if (line === "?") game.hint();
      else game.guess(line);
    } catch (error) {
      if (!(error instanceof wordgames.InvalidArgumentError)) throw error;
      console.log(error.message);
    }
  }
  console.log(`\nYou ${game.isOut() ? "lose" : "win"}. The word was ${game.getTheWord()}.`);
  return true;
}

try {
  await wordgames.load();
  const words = new wordgames.Dictionary(file ? readFileSync(file) : null, { seed: BigInt(seed) });
  for (const notice of words.notices) console.error(notice);
  let isWanted = true;
  while (isWanted) {
    isWanted = (await play(words.newGame())) && /^y/i.test((await ask("Play again? (y/n)")) ?? "");
  }
  console.log();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
input.close();
