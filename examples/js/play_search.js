// Plays a word search.
//
// Usage: node play_search.js INPUT [BONUS]
//   INPUT  a first line with the width and the height, such as "20 20", then one word a line
//   BONUS  a dictionary, whose words count as a bonus wherever the grid spells them
// Input: the row and column of both ends of a word, counted from 0, as in "2 1 2 5"; or "hint",
// "hint WORD", "undo" or "give up".

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import * as wordgames from "wordgames";

const SEED = 1;

/**
 * An end that names no word is snapped to the nearest straight line, as a finger's would be.
 * @param {wordgames.SearchGame} game
 * @param {wordgames.Cell} start
 * @param {wordgames.Cell} end
 */
function claim(game, start, end) {
  const isWord = game.peek(start, end).outcome !== "no_word";
  const { outcome, word } = game.claimCells(start, isWord ? end : game.snap(start, end));
  if (outcome === "no_word") return "No word there.";
  if (outcome === "already_found") return "You found that already.";
  return outcome === "bonus_found" ? `A bonus: ${word}!` : `Found ${word}!`;
}

/**
 * @param {wordgames.SearchGame} game
 * @param {string} line
 */
function play(game, line) {
  if (/^\d+( +\d+){3}$/.test(line)) {
    const [row = 0, column = 0, endRow = 0, endColumn = 0] = line.split(/ +/).map(Number);
    return claim(game, [row, column], [endRow, endColumn]);
  }
  if (line.startsWith("hint")) {
    const { word, start } = game.hint(line.slice("hint".length).trim() || undefined);
    return `${word} starts at ${start.join(" ")}.`;
  }
  if (line === "undo") return game.undo() ? "Taken back." : "There is nothing to take back.";
  if (line === "give up") {
    const missed = game.giveUp();
    return missed.map(({ text, start }) => `${text} is at ${start.join(" ")}`).join("\n");
  }
  return "Type four numbers, as in 2 1 2 5, or hint, undo or give up.";
}

/** @param {wordgames.SearchGame} game */
async function playToTheEnd(game) {
  const show = () => process.stdout.write(`\n${game}To find: ${game.wordsLeft().join(" ")}\n> `);
  const input = createInterface({ input: process.stdin });
  show();
  for await (const line of input) {
    try {
      console.log(play(game, line.trim()));
    } catch (error) {
      if (!(error instanceof wordgames.Error)) throw error;
      console.log(error.message);
    }
    if (game.isComplete() || game.hasGivenUp()) break;
    show();
  }
  input.close();
  for (const { word, start } of game.finds())
    console.log(`You found ${word} at ${start.join(" ")}.`);
  if (game.isComplete()) console.log("You found them all!");
}

const [file, bonusFile, ...rest] = process.argv.slice(2);
if (file === undefined || rest.length > 0) {
  console.error("usage: node play_search.js INPUT [BONUS]");
  process.exit(2);
}

try {
  await wordgames.load();
  const puzzle = wordgames.generate(readFileSync(file), { seed: SEED });
  const bonus = bonusFile ? readFileSync(bonusFile) : undefined;
  await playToTheEnd(new wordgames.SearchGame(puzzle, { bonus }));
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
