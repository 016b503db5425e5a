// A finished word search.

import * as abi from "./abi.js";
import { lastWriteNotices } from "./call.js";
import type { Direction, Format } from "./choices.js";
import { kept, pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import { FORMATS, newLayout } from "./layout.js";
import { type Message, messages, type Rendered, texts } from "./messages.js";
import type { Difficulty, LayoutOptions } from "./options.js";
import { using } from "./pointer.js";
import {
  Constants,
  lines,
  numbered,
  readNumber,
  readPair,
  readSeed,
  type Seed,
  takeRendered,
  takeText,
} from "./values.js";

/** Both count from 0, at the top left. */
export type Cell = readonly [row: number, column: number];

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
  readonly secret: boolean;
}

export const DIRECTIONS = new Constants<Direction>("WS_DIRECTION_", "direction");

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
    secret: abi.ws_puzzle_is_secret(puzzle, index),
    ...readPlacement((out) => abi.ws_puzzle_placement(puzzle, index, out)),
  }));
}

/** A word search, from `generate` or `Puzzle.fromJson`. It never changes. */
export class Puzzle extends Saveable<abi.WsPuzzle> {
  /** @internal */
  constructor(pointer: abi.WsPuzzle) {
    super(pointer);
  }

  /** Opens what `toJson` saved. A damaged, inconsistent or newer text is refused. */
  static fromJson(json: Saved): Puzzle {
    return new Puzzle(abi.ws_puzzle_from_json(savedText(json)));
  }

  /** The whole puzzle as versioned JSON, which every later release opens. */
  toJson(): string {
    return takeText(abi.ws_puzzle_to_json(pointerOf(this)));
  }

  get width(): number {
    return abi.ws_puzzle_width(pointerOf(this));
  }

  get height(): number {
    return abi.ws_puzzle_height(pointerOf(this));
  }

  get seed(): Seed {
    return readSeed((out) => abi.ws_puzzle_seed(pointerOf(this), out));
  }

  get title(): string | null {
    return abi.ws_puzzle_title(pointerOf(this)) || null;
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

  /** The letters, row by row. null is a cell outside the shape. */
  get rows(): readonly (readonly (string | null)[])[] {
    const { width, height } = this;
    const letters = (row: number) =>
      Object.freeze(
        numbered(width, (column) => abi.ws_puzzle_letter(pointerOf(this), row, column) || null),
      );
    return kept(this, "rows", () => Object.freeze(numbered(height, letters)));
  }

  /** The words in input order, each with its place. Secret ones are included. */
  get words(): readonly Word[] {
    return kept(this, "words", () => Object.freeze(wordsOf(pointerOf(this))));
  }

  /** A line for each word, such as "amazing is at 4 12 (horizontal)". */
  get key(): string {
    return abi.ws_puzzle_key(pointerOf(this));
  }

  /** The hidden message, as it was typed. */
  get message(): string | null {
    return abi.ws_puzzle_message(pointerOf(this)) || null;
  }

  get messageCells(): Cell[] {
    const puzzle = pointerOf(this);
    return numbered(abi.ws_puzzle_message_cell_count(puzzle), (index) =>
      readPair((row, column) => abi.ws_puzzle_message_cell(puzzle, index, row, column)),
    );
  }

  /** What was merged, skipped or guessed at in the making. */
  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(abi.ws_puzzle_notices_json(pointerOf(this)));
  }

  /**
   * The bytes of a file, with their `notices`. The options override those that the puzzle was made or
   * saved with. JSON holds every answer,
   * so `key: "none"` is refused for it; a game's `view` holds none.
   */
  render(format: Format, options: LayoutOptions = {}): Rendered {
    return using(newLayout(options), (layout) =>
      takeRendered(abi.ws_puzzle_render(pointerOf(this), FORMATS.number(format), layout)),
    );
  }

  /** The notices that `render` would have, such as that a list goes on to a second page. */
  renderNotices(format: Format = "pdf", options: LayoutOptions = {}): string[] {
    return texts(this.renderNoticeDetails(format, options));
  }

  /** The same as data. */
  renderNoticeDetails(format: Format = "pdf", options: LayoutOptions = {}): Message[] {
    return using(newLayout(options), (layout) =>
      using(
        abi.ws_puzzle_render_notices(pointerOf(this), FORMATS.number(format), layout),
        lastWriteNotices,
      ),
    );
  }

  /** The grid alone, with a space between letters. */
  override toString(): string {
    return abi.ws_puzzle_to_string(pointerOf(this));
  }
}
