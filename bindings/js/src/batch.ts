// Class sets and books.

import * as abi from "./abi.js";
import { AnyPuzzle, puzzleIn } from "./any_puzzle.js";
import { lastWriteNotices } from "./call.js";
import type { Format } from "./choices.js";
import { InvalidArgumentError } from "./errors.js";
import { checked, pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import { FORMATS, newLayout } from "./layout.js";
import { eachFile } from "./lists.js";
import { type Message, messages, type Rendered, texts } from "./messages.js";
import type { FrontOptions, LayoutOptions } from "./options.js";
import { prepared, using } from "./pointer.js";
import { Puzzle } from "./puzzle.js";
import { run, type TaskOptions } from "./task.js";
import { numbered, setOptions, takeRendered, takeText } from "./values.js";

export type MixedBatch = Batch<Puzzle | AnyPuzzle>;
type Part = Puzzle | AnyPuzzle | MixedBatch;
type JoinOptions = FrontOptions & { title?: string };

/**
 * Puzzles that are printed together, from `generateCopies`, `generateBook` or `fromJson`. It gives a
 * word search as a `Puzzle`, and any other kind as an `AnyPuzzle`. To a type checker, a plain `Batch`
 * holds word searches, and a `Batch<Puzzle | AnyPuzzle>` holds any kinds.
 */
export class Batch<Member extends Puzzle | AnyPuzzle = Puzzle> extends Saveable<abi.WsBatch> {
  /** @internal */
  constructor(pointer: abi.WsBatch) {
    super(pointer);
  }

  static fromJson<Member extends Puzzle | AnyPuzzle = Puzzle>(json: Saved): Batch<Member> {
    return new Batch(abi.ws_batch_from_json(savedText(json)));
  }

  /** A book of puzzles, sets and books. Its front matter is as given, or else the first's. */
  static join(parts: Iterable<Puzzle | Batch>, front?: JoinOptions): Batch;
  static join(parts: Iterable<Part>, front?: JoinOptions): MixedBatch;
  static join(parts: Iterable<Part>, front: JoinOptions = {}): MixedBatch {
    const [first, ...rest] = parts;
    if (!first)
      throw new InvalidArgumentError("a book is joined from one or more puzzles and batches", {
        code: "no-words-given",
      });
    let book = copyOf(first);
    for (const part of rest) {
      book = using(book, (before) =>
        using(copyOf(part), (more) => abi.ws_batch_join(before, more)),
      );
    }
    return new Batch(withFrontMatter(book, front));
  }

  toJson(): string {
    return takeText(abi.ws_batch_to_json(pointerOf(this)));
  }

  /** As a puzzle's, for all the puzzles as one document. A book also has the format "cover". */
  render(format: Format, options: LayoutOptions & TaskOptions = {}): Rendered {
    const { progress, timeout, ...page } = options;
    return using(newLayout(page), (layout) => {
      const work = (task: abi.WordgamesTask) =>
        abi.ws_batch_render_with(pointerOf(this), FORMATS.number(format), layout, task);
      return takeRendered(run(work, { progress, timeout }));
    });
  }

  /** As a puzzle's. For a book they also say if a printer would refuse it. */
  renderNotices(format: Format = "pdf", options: LayoutOptions = {}): string[] {
    return texts(this.renderNoticeDetails(format, options));
  }

  /** The same as data. */
  renderNoticeDetails(format: Format = "pdf", options: LayoutOptions = {}): Message[] {
    return using(newLayout(options), (layout) =>
      using(
        abi.ws_batch_render_notices(pointerOf(this), FORMATS.number(format), layout),
        lastWriteNotices,
      ),
    );
  }

  /** What was merged, skipped or guessed at in the making. */
  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(abi.ws_batch_notices_json(pointerOf(this)));
  }

  get length(): number {
    return abi.ws_batch_puzzle_count(pointerOf(this));
  }

  /** A copy of the puzzle at `index`, which counts from the end if it is negative. */
  at(index: number): Member {
    return puzzleIn(pointerOf(this), index < 0 ? this.length + index : index) as Member;
  }

  [Symbol.iterator](): Iterator<Member> {
    return numbered(this.length, (index) => this.at(index)).values();
  }
}

function copyOf(part: Part): abi.WsBatch {
  if (part instanceof Batch) return abi.ws_batch_from_json(part.toJson());
  if (part instanceof AnyPuzzle) return abi.wordgames_puzzle_to_batch(pointerOf(part));
  return abi.ws_batch_from_puzzle(checked(part, Puzzle, "puzzle"));
}

export function withFrontMatter(
  book: abi.WsBatch,
  { intro, outro, ...byName }: FrontOptions,
): abi.WsBatch {
  return prepared(book, () => {
    setOptions(byName, (name, value) => abi.ws_batch_set_option(book, name, value));
    for (const [name, texts] of Object.entries({ intro, outro })) {
      for (const bytes of eachFile(texts))
        abi.ws_batch_set_option_bytes(book, name, bytes, bytes.length);
    }
  });
}
