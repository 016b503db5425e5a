// The words and options of a puzzle.

import * as abi from "./abi.js";
import { type AnyPuzzle, inItsClass } from "./any_puzzle.js";
import { Batch } from "./batch.js";
import { wrong } from "./call.js";
import { Handle, pointerOf } from "./handle.js";
import { newLayout } from "./layout.js";
import {
  eachFile,
  entriesOf,
  splitReading,
  withList,
  type Words,
  wordsAndOptions,
} from "./lists.js";
import type { Kind, KindOptions, LayoutOptions, ReadOptions, SpecOptions } from "./options.js";
import { prepared, using } from "./pointer.js";
import { Puzzle } from "./puzzle.js";
import { Solution } from "./solution.js";
import { run, type TaskOptions } from "./task.js";
import {
  each,
  isIterable,
  numbered,
  refuseUnknown,
  type Seed,
  seedOrRandom,
  setOptions,
} from "./values.js";

export interface Options extends SpecOptions, ReadOptions {
  /** A built-in list, in place of the words. */
  theme?: string;
  /** The page that an automatic size is to suit. The puzzles keep its options. */
  layout?: LayoutOptions;
}

export interface AnyOptions extends Options, KindOptions {
  /** The kind of puzzle; by default, a word search. */
  kind?: Kind;
}

/** A puzzle; rows of letters; or text with or without spaces, CSV or a puzzle's JSON. */
export type Grid = Puzzle | string | Iterable<string | Iterable<string | null>>;

/** Words and options, prepared once for many puzzles. It never changes. */
export class Spec extends Handle<abi.WsSpec> {
  constructor(options: AnyOptions);
  constructor(words?: Words | null, options?: AnyOptions);
  constructor(words?: Words | AnyOptions | null, options?: AnyOptions) {
    super(newSpec(...wordsAndOptions(words, options, ["theme", "passage"])));
  }

  /** The word search for `seed`, which is the same on every platform; by default, a random one. */
  generate(seed?: Seed, { progress, timeout, ...rest }: TaskOptions = {}): Puzzle {
    refuseUnknown(rest);
    return generateFrom(pointerOf(this), seed, { progress, timeout });
  }

  /** As `generate`, for a puzzle of the spec's `kind`. A word search is a `Puzzle`. */
  make(seed?: Seed, { progress, timeout, ...rest }: TaskOptions = {}): Puzzle | AnyPuzzle {
    refuseUnknown(rest);
    return makeFrom(pointerOf(this), seed, { progress, timeout });
  }

  /** A class set of different puzzles, of the spec's `kind`. */
  generateCopies<Member extends Puzzle | AnyPuzzle = Puzzle>(
    copies: number,
    seed?: Seed,
    { progress, timeout, ...rest }: TaskOptions = {},
  ): Batch<Member> {
    refuseUnknown(rest);
    const work = (task: abi.WordgamesTask) =>
      abi.ws_generate_copies(pointerOf(this), copies, seedOrRandom(seed), task);
    return new Batch(run(work, { progress, timeout }));
  }

  /** Looks for the words in all eight directions. With none, it looks for those beside the grid. */
  solve(grid: Grid): Solution {
    return new Solution(abi.ws_solve(pointerOf(this), gridText(grid)));
  }

  /** Whether `text` holds a blocked word. Only whole words count, so "class" passes. */
  isBlocked(text: string): boolean {
    return abi.ws_spec_is_blocked(pointerOf(this), text);
  }
}

/** The names of the built-in shapes. */
export function shapes(): string[] {
  return numbered(abi.ws_shape_count(), abi.ws_shape_name);
}

export function generateFrom(
  spec: abi.WsSpec,
  seed: Seed | undefined,
  options: TaskOptions,
): Puzzle {
  return new Puzzle(run((task) => abi.ws_generate_with(spec, seedOrRandom(seed), task), options));
}

export function makeFrom(
  spec: abi.WsSpec,
  seed: Seed | undefined,
  options: TaskOptions,
): Puzzle | AnyPuzzle {
  return inItsClass(run((task) => abi.wordgames_make(spec, seedOrRandom(seed), task), options));
}

export function newSpec(
  words: Words | null | undefined,
  options: Options & { kind?: Kind | Iterable<Kind> },
): abi.WsSpec {
  const [reading, rest] = splitReading(options);
  const { theme, layout, pick, exclude, block, blockFile, secret, ...byName } = rest;
  return prepared(abi.ws_spec_new(), (spec) => {
    const set = (name: string, value: string) => abi.ws_spec_set_option(spec, name, value);
    const setBytes = (name: string, bytes: Uint8Array) =>
      abi.ws_spec_set_option_bytes(spec, name, bytes, bytes.length);
    // It goes first, since a list that is picked from may be longer than a puzzle's.
    setOptions({ pick }, set);
    withList(words, { ...reading, theme }, (list) => abi.ws_spec_add_list(spec, list));
    for (const file of eachFile(exclude)) setBytes("exclude", file);
    // Unlike a flag's value, these may be words that hold a comma.
    const listed = blockFile ? withList(blockFile, {}, entriesOf).map((entry) => entry.text) : [];
    for (const word of [...each(block), ...listed]) abi.ws_spec_add_blocked_word(spec, word);
    for (const word of each(secret)) abi.ws_spec_add_secret_word(spec, word);
    setOptions(byName, set, setBytes);
    if (layout) using(newLayout(layout), (page) => abi.ws_spec_set_layout(spec, page));
  });
}

function gridText(grid: Grid): string {
  if (typeof grid === "string") return grid;
  if (grid instanceof Puzzle) return grid.toJson();
  if (!isIterable(grid) || ArrayBuffer.isView(grid))
    throw wrong("wrong-type", "grid", "text or rows of letters", grid);
  const line = (row: string | Iterable<string | null>) =>
    typeof row === "string" ? row : [...row].map((letter) => letter ?? ".").join(" ");
  return [...grid].map(line).join("\n");
}
