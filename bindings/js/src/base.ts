// What a finished puzzle of every kind has: a grid, a saved form and pages.

import * as abi from "./abi.js";
import { lastWriteNotices, wrong } from "./call.js";
import type { Direction, Format } from "./choices.js";
import { kept, pointerOf, Saveable } from "./handle.js";
import { FORMATS, newLayout } from "./layout.js";
import { type Message, messages, type Rendered, texts } from "./messages.js";
import type { LayoutOptions } from "./options.js";
import { type Pointer, using } from "./pointer.js";
import {
  Constants,
  numbered,
  readPair,
  readSeed,
  type Seed,
  takeRendered,
  takeText,
} from "./values.js";

/** Both count from 0, at the top left. */
export type Cell = readonly [row: number, column: number];

export const DIRECTIONS = new Constants<Direction>("WS_DIRECTION_", "direction");

export function pair(cell: Cell): Cell {
  if (cell?.length !== 2) throw wrong("wrong-type", "a cell", "[row, column]", cell);
  return cell;
}

/** The functions that both of the library's puzzles have, by the rest of their names. */
export interface Exports<P> {
  width(puzzle: P): number;
  height(puzzle: P): number;
  seed(puzzle: P, seed: BigUint64Array): void;
  title(puzzle: P): string;
  is_right_to_left(puzzle: P): boolean;
  letter(puzzle: P, row: number, column: number): string;
  key(puzzle: P): string;
  message(puzzle: P): string;
  message_cell_count(puzzle: P): number;
  message_cell(puzzle: P, index: number, row: Uint32Array, column: Uint32Array): void;
  notices_json(puzzle: P): string;
  to_json(puzzle: P): abi.WordgamesBuffer;
  render(puzzle: P, format: number, layout: abi.WsLayout): abi.WordgamesBuffer;
  render_notices(puzzle: P, format: number, layout: abi.WsLayout): abi.WordgamesBuffer;
}

export function exportsAfter<P>(prefix: string): Exports<P> {
  const named = Object.entries(abi).filter(([name]) => name.startsWith(prefix));
  const entries = named.map(([name, call]) => [name.slice(prefix.length), call]);
  return Object.freeze(Object.fromEntries(entries) as Exports<P>);
}

/** What `Puzzle` and `AnyPuzzle` share. */
export abstract class BasePuzzle<P extends Pointer> extends Saveable<P> {
  protected abstract get exports(): Exports<P>;

  /** The whole puzzle as versioned JSON, which every later release opens. */
  toJson(): string {
    return takeText(this.exports.to_json(pointerOf(this)));
  }

  get width(): number {
    return this.exports.width(pointerOf(this));
  }

  get height(): number {
    return this.exports.height(pointerOf(this));
  }

  get seed(): Seed {
    return readSeed((out) => this.exports.seed(pointerOf(this), out));
  }

  get title(): string | null {
    return this.exports.title(pointerOf(this)) || null;
  }

  /** Whether its words are of a script that is read from the right. */
  get isRightToLeft(): boolean {
    return this.exports.is_right_to_left(pointerOf(this));
  }

  /** The letters, row by row. null stands where there is no cell. */
  get rows(): readonly (readonly (string | null)[])[] {
    const { width, height } = this;
    const letters = (row: number) =>
      Object.freeze(
        numbered(width, (column) => this.exports.letter(pointerOf(this), row, column) || null),
      );
    return kept(this, "rows", () => Object.freeze(numbered(height, letters)));
  }

  /** Its answers as lines of text, such as "amazing is at 4 12 (horizontal)". */
  get key(): string {
    return this.exports.key(pointerOf(this));
  }

  /** The hidden message, as it was typed. */
  get message(): string | null {
    return this.exports.message(pointerOf(this)) || null;
  }

  get messageCells(): Cell[] {
    const puzzle = pointerOf(this);
    return numbered(this.exports.message_cell_count(puzzle), (index) =>
      readPair((row, column) => this.exports.message_cell(puzzle, index, row, column)),
    );
  }

  /** What was merged, skipped or guessed at in the making. */
  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(this.exports.notices_json(pointerOf(this)));
  }

  /**
   * The bytes of a file, with their `notices`. The options override those that the puzzle was made or
   * saved with. JSON holds every answer, so `key: "none"` is refused for it; a game's `view`
   * holds none.
   */
  render(format: Format, options: LayoutOptions = {}): Rendered {
    return using(newLayout(options), (layout) =>
      takeRendered(this.exports.render(pointerOf(this), FORMATS.number(format), layout)),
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
        this.exports.render_notices(pointerOf(this), FORMATS.number(format), layout),
        lastWriteNotices,
      ),
    );
  }
}
