// One call for each thing that the command makes. Options are named as its flags.

import * as abi from "./abi.js";
import type { AnyPuzzle } from "./any_puzzle.js";
import { Batch, type MixedBatch, withFrontMatter } from "./batch.js";
import { wrong } from "./call.js";
import { InvalidArgumentError } from "./errors.js";
import {
  fileBytes,
  newReader,
  splitReading,
  withList,
  WordList,
  type Words,
  wordsAndOptions,
} from "./lists.js";
import type { FrontOptions, Kind, KindOptions, OtherKind, ReadOptions } from "./options.js";
import { using } from "./pointer.js";
import type { Puzzle } from "./puzzle.js";
import type { BookReading } from "./reading.js";
import type { Solution } from "./solution.js";
import { generateFrom, type Grid, makeFrom, newSpec, type Options, Spec } from "./spec.js";
import { run, type TaskOptions } from "./task.js";
import {
  Constants,
  each,
  isIterable,
  refuseUnknown,
  type Seed,
  seedOrRandom,
  setOptions,
  takeText,
} from "./values.js";

export interface GenerateOptions extends Options, TaskOptions {
  seed?: Seed;
}

export interface MakeOptions extends GenerateOptions, KindOptions {}

/** It has either the number of copies, or the pupils, each of whom gets one with their name on it. */
export type CopiesOptions = MakeOptions &
  ({ copies: number; names?: never } | { names: Words; copies?: never });

export interface PackOptions extends MakeOptions {
  /** By default, those that suit the words. */
  kind?: Kind | Iterable<Kind>;
}

export interface BookOptions extends Omit<MakeOptions, "theme">, FrontOptions {
  /** Each adds a puzzle. */
  theme?: string | Iterable<string>;
  /** Where a file has its lists. In rows and columns, the title comes first. */
  lists?: ListLayout;
  /** Options for the lists with these titles, as { Pond: { kind: "snake", size: 9 } }. */
  perList?: Record<string, Record<string, string | number | readonly (string | number)[]>>;
}

/** A table's bytes or text, a `WordList` with a title, or titles with their words. */
export type BookSource =
  Uint8Array | string | WordList | Record<string, Words> | Map<string, Words>;

type ListLayout = "auto" | "rows" | "columns" | "sheets" | "headings";
type Made<K extends Kind> = K extends OtherKind ? AnyPuzzle : Puzzle;
type SearchCopies = CopiesOptions & { kind?: "search" };
type AnyCopies = CopiesOptions & { kind?: Kind };
type SearchBook = BookOptions & { kind?: "search" };
/** The lists take several kinds in turn. */
type AnyBook = BookOptions & { kind?: Kind | Iterable<Kind> };

const LIST_LAYOUTS = new Constants<ListLayout>("WORDGAMES_LISTS_", "layout");

/** Makes a word search from words, a file or a theme. */
export function generate(options: GenerateOptions): Puzzle;
export function generate(words?: Words | null, options?: GenerateOptions): Puzzle;
export function generate(first?: Words | GenerateOptions | null, second?: GenerateOptions): Puzzle {
  const [words, { seed, progress, timeout, ...options }] = wordsAndOptions(first, second, [
    "theme",
    "passage",
  ]);
  return using(newSpec(words, options), (spec) => generateFrom(spec, seed, { progress, timeout }));
}

/** Makes a puzzle of any kind. A crossword needs a clue for each word. Otherwise as `generate`. */
export function make<K extends Kind>(kind: K, options: MakeOptions): Made<K>;
export function make<K extends Kind>(kind: K, words?: Words | null, options?: MakeOptions): Made<K>;
export function make(
  kind: Kind,
  first?: Words | MakeOptions | null,
  second?: MakeOptions,
): Puzzle | AnyPuzzle {
  const [words, { seed, progress, timeout, ...options }] = wordsAndOptions(first, second, [
    "theme",
    "passage",
  ]);
  if (typeof kind !== "string") throw wrong("wrong-type", "kind", "text", kind);
  if ("kind" in options) refuseUnknown({ kind });
  return using(newSpec(words, { ...options, kind }), (spec) =>
    makeFrom(spec, seed, { progress, timeout }),
  );
}

/** Makes a class set: different puzzles of the same words. */
export function generateCopies(options: SearchCopies): Batch;
export function generateCopies(options: AnyCopies): MixedBatch;
export function generateCopies(words: Words | null, options: SearchCopies): Batch;
export function generateCopies(words: Words | null, options: AnyCopies): MixedBatch;
export function generateCopies(first: Words | AnyCopies | null, second?: AnyCopies): MixedBatch {
  const [words, all] = wordsAndOptions(first, second, ["copies", "names"]);
  const { copies, names, seed, progress, timeout, ...options } = all;
  if (copies != null && names != null)
    throw new InvalidArgumentError("give either copies or names", { code: "options-clash" });
  return using(newSpec(words, options), (spec) => {
    const work = (task: abi.WordgamesTask) =>
      names == null
        ? abi.ws_generate_copies(spec, copies as number, seedOrRandom(seed), task)
        : withList(names, { column: "line", header: false }, (list) =>
            abi.ws_generate_named_copies(spec, list, seedOrRandom(seed), task),
          );
    return new Batch(run(work, { progress, timeout }));
  });
}

/** Makes a worksheet of each kind from the same words. Each takes the options that suit it. */
export function generatePack(options: PackOptions): MixedBatch;
export function generatePack(words: Words | null, options?: PackOptions): MixedBatch;
export function generatePack(first: Words | PackOptions | null, second?: PackOptions): MixedBatch {
  const [words, all] = wordsAndOptions(first, second, ["theme"]);
  const { seed, progress, timeout, ...options } = all;
  return using(newSpec(words, options), (spec) => {
    const work = (task: abi.WordgamesTask) => abi.ws_generate_pack(spec, seedOrRandom(seed), task);
    return new Batch(run(work, { progress, timeout }));
  });
}

/** Makes a book with a puzzle for each list. If lists fail, one error names them all. */
export function generateBook(options: SearchBook): Batch;
export function generateBook(options: AnyBook): MixedBatch;
export function generateBook(
  sources: BookSource | BookSource[] | null,
  options?: SearchBook,
): Batch;
export function generateBook(
  sources: BookSource | BookSource[] | null,
  options?: AnyBook,
): MixedBatch;
export function generateBook(
  first: BookSource | BookSource[] | AnyBook | null,
  second?: AnyBook,
): MixedBatch {
  const [sources, options] = wordsAndOptions(first as Words | AnyBook, second, ["theme"]);
  const [reading, others] = splitReading(options);
  const { seed, progress, timeout, theme, lists, perList, intro, outro, ...rest } = others;
  const untitled = (rest.kind ?? "search") === "search" ? "Word Search" : "Puzzle";
  return using(abi.wordgames_collection_new(), (collection) => {
    for (const source of [sources ?? []].flat()) {
      addSource(collection, source, LIST_LAYOUTS.number(lists ?? "auto"), reading, untitled);
    }
    for (const name of each(theme)) {
      using(abi.wordgames_list_theme_in(name, options.language ?? null), (list) =>
        abi.wordgames_collection_add_list(collection, abi.wordgames_list_title(list), list),
      );
    }
    for (const [title, own] of Object.entries(perList ?? {})) {
      setOptions(own, (name, value) =>
        abi.wordgames_collection_set_option(collection, title, name, value),
      );
    }
    const book = using(newSpec(null, rest), (spec) =>
      run((task) => abi.ws_generate_book(spec, collection, seedOrRandom(seed), task), {
        progress,
        timeout,
      }),
    );
    return new Batch(withFrontMatter(book, { intro, outro }));
  });
}

/** How `generateBook` reads `sources`. If lists cannot be read, one error names them all. */
export function bookReading(
  sources: BookSource | BookSource[],
  { lists, ...reading }: ReadOptions & Pick<BookOptions, "lists"> = {},
): BookReading {
  return using(abi.wordgames_collection_new(), (collection) => {
    for (const source of [sources].flat()) {
      addSource(collection, source, LIST_LAYOUTS.number(lists ?? "auto"), reading, "Word Search");
    }
    return JSON.parse(takeText(abi.wordgames_collection_reading(collection))) as BookReading;
  });
}

function addSource(
  collection: abi.WordgamesCollection,
  source: unknown,
  layout: number,
  reading: ReadOptions,
  untitled: string,
): void {
  const bytes = fileBytes(source);
  if (bytes) {
    using(newReader(reading), (reader) =>
      abi.wordgames_collection_add_bytes(collection, untitled, bytes, bytes.length, layout, reader),
    );
    return;
  }
  for (const [title, words] of titled(source)) {
    withList(words, reading, (list) => abi.wordgames_collection_add_list(collection, title, list));
  }
}

function titled(source: unknown): Iterable<[string, Words]> {
  if (source instanceof WordList && source.title) return [[source.title, source]];
  if (source instanceof Map) return source as Map<string, Words>;
  if (typeof source === "object" && source !== null && !isIterable(source)) {
    return Object.entries(source as Record<string, Words>);
  }
  throw wrong(
    "wrong-type",
    "a source",
    "a table, a WordList with a title, or titles with their words",
    source,
  );
}

/** Finds `words` in any grid, or else the words that stand beside it. */
export function solve(grid: Grid, words?: Words | null, options: Options = {}): Solution {
  const spec = new Spec(words, options);
  try {
    return spec.solve(grid);
  } finally {
    spec.close();
  }
}
