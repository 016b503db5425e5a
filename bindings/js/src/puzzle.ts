// A finished word search.

import * as abi from "./abi.js";
import { BasePuzzle, type Cell, DIRECTIONS, type Exports, exportsAfter } from "./base.js";
import type { Direction } from "./choices.js";
import { kept, pointerOf, type Saved, savedText } from "./handle.js";
import type { Difficulty } from "./options.js";
import { lines, numbered, readNumber } from "./values.js";

const EXPORTS = exportsAfter<abi.WsPuzzle>("ws_puzzle_");

/** Where a word stands. */
export interface Placement {
  readonly start: Cell;
  readonly end: Cell;
  readonly direction: Direction;
  readonly length: number;
  /** Every cell, from the first letter to the last. */
  readonly cells: readonly Cell[];
}

/** A word of a puzzle, as it was typed, and where it stands. */
export interface Word extends Placement {
  readonly text: string;
  readonly clue: string | null;
  readonly otherClues: readonly string[];
  /** Emoji, or an image as a `data:` URL. */
  readonly picture: string | null;
  readonly secret: boolean;
}

export function readPlacement(read: (out: abi.WsPlacement) => unknown): Placement {
  const raw = new abi.WsPlacement();
  read(raw);
  const { row, column, end_row, end_column, cell_count } = raw;
  const down = Math.sign(end_row - row);
  const right = Math.sign(end_column - column);
  return {
    start: [row, column],
    end: [end_row, end_column],
    direction: DIRECTIONS.name(raw.direction),
    length: cell_count,
    cells: numbered(cell_count, (step) => [row + down * step, column + right * step]),
  };
}

export function wordsOf(puzzle: abi.WsPuzzle): Word[] {
  return numbered(abi.ws_puzzle_word_count(puzzle), (index) => ({
    text: abi.ws_puzzle_word(puzzle, index),
    clue: abi.ws_puzzle_clue(puzzle, index) || null,
    otherClues: lines(abi.ws_puzzle_other_clues(puzzle, index)),
    picture: abi.ws_puzzle_picture(puzzle, index) || null,
    secret: abi.ws_puzzle_is_secret(puzzle, index),
    ...readPlacement((out) => abi.ws_puzzle_placement(puzzle, index, out)),
  }));
}

/** A word search, from `generate` or `Puzzle.fromJson`. It never changes. */
export class Puzzle extends BasePuzzle<abi.WsPuzzle> {
  /** @internal */
  constructor(pointer: abi.WsPuzzle) {
    super(pointer);
  }

  /** Opens what `toJson` saved. A damaged, inconsistent or newer text is refused. */
  static fromJson(json: Saved): Puzzle {
    return new Puzzle(abi.ws_puzzle_from_json(savedText(json)));
  }

  protected get exports(): Exports<abi.WsPuzzle> {
    return EXPORTS;
  }

  get kind(): "search" {
    return "search";
  }

  get note(): string | null {
    return abi.ws_puzzle_note(pointerOf(this)) || null;
  }

  get passage(): string | null {
    return abi.ws_puzzle_passage(pointerOf(this)) || null;
  }

  get chapter(): string | null {
    return abi.ws_puzzle_chapter(pointerOf(this)) || null;
  }

  /** The difficulty that was asked for, if one was. */
  get difficulty(): Difficulty | null {
    return (abi.ws_puzzle_difficulty(pointerOf(this)) as Difficulty | "") || null;
  }

  /** How hard it is, from 1 to 5, by a model that has not been validated on people. */
  get rating(): number {
    return readNumber((out) => abi.ws_puzzle_rating(pointerOf(this), out));
  }

  /** The words in input order, each with its place. Secret ones are included. */
  get words(): readonly Word[] {
    return kept(this, "words", () => Object.freeze(wordsOf(pointerOf(this))));
  }

  /** The grid alone, with a space between letters. */
  override toString(): string {
    return abi.ws_puzzle_to_string(pointerOf(this));
  }
}
