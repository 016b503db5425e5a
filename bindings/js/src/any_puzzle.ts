// A finished puzzle of any kind.

import * as abi from "./abi.js";
import { BasePuzzle, type Cell, DIRECTIONS, type Exports, exportsAfter } from "./base.js";
import type { Direction } from "./choices.js";
import { kept, pointerOf, type Saved, savedText } from "./handle.js";
import type { Kind } from "./options.js";
import { using } from "./pointer.js";
import { Puzzle } from "./puzzle.js";
import { lines, numbered, readPair } from "./values.js";

const EXPORTS = exportsAfter<abi.WordgamesPuzzle>("wordgames_puzzle_");

/** A word of an `AnyPuzzle`, as it was typed, and its place. */
export interface AnyWord {
  readonly text: string;
  readonly clue: string | null;
  readonly otherClues: readonly string[];
  /** Emoji, or an image as a `data:` URL. */
  readonly picture: string | null;
  /** Every cell, from the first letter to the last; in a match its place and its clue's; in bingo its square. */
  readonly cells: readonly Cell[];
  /** The way that it runs, if it is straight. */
  readonly direction: Direction | null;
  /** The number of its clue, in a crossword. */
  readonly number: number | null;
  /** Its shuffled letters, in a scramble. */
  readonly shown: string | null;
}

/** A puzzle of any kind with its answers, from `make` or `AnyPuzzle.fromJson`. It never changes. */
export class AnyPuzzle extends BasePuzzle<abi.WordgamesPuzzle> {
  /** @internal */
  constructor(pointer: abi.WordgamesPuzzle) {
    super(pointer);
  }

  /** Opens what `toJson` saved. A damaged, inconsistent or newer text is refused. */
  static fromJson(json: Saved): AnyPuzzle {
    return new AnyPuzzle(abi.wordgames_puzzle_from_json(savedText(json)));
  }

  protected get exports(): Exports<abi.WordgamesPuzzle> {
    return EXPORTS;
  }

  get kind(): Kind {
    return abi.wordgames_puzzle_kind(pointerOf(this)) as Kind;
  }

  /** The words in input order, each with its place. */
  get words(): readonly AnyWord[] {
    const puzzle = pointerOf(this);
    const count = abi.wordgames_puzzle_word_count(puzzle);
    return kept(this, "words", () => Object.freeze(numbered(count, (at) => wordAt(puzzle, at))));
  }

  /** The cells of a crossword, a fill-in or a scramble that are written in to start with. */
  get givenCells(): Cell[] {
    const puzzle = pointerOf(this);
    return numbered(abi.wordgames_puzzle_given_cell_count(puzzle), (index) =>
      readPair((row, column) => abi.wordgames_puzzle_given_cell(puzzle, index, row, column)),
    );
  }

  /** What `render` gives as "text". */
  override toString(): string {
    return new TextDecoder().decode(this.render("text"));
  }
}

function wordAt(puzzle: abi.WordgamesPuzzle, index: number): AnyWord {
  const direction = abi.wordgames_puzzle_direction(puzzle, index);
  return {
    text: abi.wordgames_puzzle_word(puzzle, index),
    clue: abi.wordgames_puzzle_clue(puzzle, index) || null,
    otherClues: lines(abi.wordgames_puzzle_other_clues(puzzle, index)),
    picture: abi.wordgames_puzzle_picture(puzzle, index) || null,
    cells: numbered(abi.wordgames_puzzle_word_cell_count(puzzle, index), (nth) =>
      readPair((row, column) => abi.wordgames_puzzle_word_cell(puzzle, index, nth, row, column)),
    ),
    direction: direction === 0 ? null : DIRECTIONS.name(direction),
    number: abi.wordgames_puzzle_number(puzzle, index) || null,
    shown: abi.wordgames_puzzle_shown(puzzle, index) || null,
  };
}

/** The puzzle at `index`, which is a `Puzzle` if it is a word search. */
export function puzzleIn(batch: abi.WsBatch, index: number): Puzzle | AnyPuzzle {
  const pointer = abi.wordgames_puzzle_from_batch(batch, index);
  if (abi.wordgames_puzzle_kind(pointer) !== "search") return new AnyPuzzle(pointer);
  pointer.free();
  return new Puzzle(abi.ws_batch_puzzle(batch, index));
}

/** A `Puzzle` if it is a word search. The library turns one into the other through a batch. */
export function inItsClass(pointer: abi.WordgamesPuzzle): Puzzle | AnyPuzzle {
  if (abi.wordgames_puzzle_kind(pointer) !== "search") return new AnyPuzzle(pointer);
  const batch = using(pointer, abi.wordgames_puzzle_to_batch);
  return using(batch, () => new Puzzle(abi.ws_batch_puzzle(batch, 0)));
}
