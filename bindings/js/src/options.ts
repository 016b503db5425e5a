// The options of a puzzle, a page and a book. Each is the command's flag of that name, and the library
// does the checking.

import type { Words } from "./lists.js";

export type Amount = "none" | "some" | "many";
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "rising";
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
export type Format = "text" | "json" | "csv" | "svg" | "html" | "pdf" | "png" | "cover";

export interface SpecOptions {
  /** Width and height, one number for a square, "smallest", or "auto" (the default). */
  size?: number | readonly [width: number, height: number] | string;
  /** "classic" (the default), "easy", "all", or names such as "e,s,se". */
  directions?: string | Iterable<Direction>;
  /** A preset, which other options override. */
  difficulty?: Difficulty;
  /** How far words are woven together. "none" is a guarantee. */
  crossings?: Amount;
  /** False starts and near misses in the filler. */
  decoys?: Amount;
  /** Use so many of the words, drawn by the seed. */
  pick?: number;
  minLength?: number;
  maxLength?: number;
  /** How long to search a tight grid. */
  effort?: number;
  allowRepeats?: boolean;
  /** A tag such as "es". It decides case, filler, blocked words and a page's wording. */
  language?: string;
  foldAccents?: boolean;
  lowercase?: boolean;
  /** Fill with these letters only. */
  filler?: string;
  /** More words that must not be readable. */
  block?: string | Iterable<string>;
  blockFile?: Words;
  blocklist?: "standard" | "strict" | "none";
  noBlocklist?: boolean;
  /** A name from `shapes()`, or the bytes of a text drawing or a PNG. */
  shape?: string | Uint8Array;
  /** What the leftover cells spell. */
  message?: string;
  padMessage?: boolean;
  scatterMessage?: boolean;
  /** Words that are placed and in the key, but left off the player's list. */
  secret?: string | Iterable<string>;
  title?: string;
  note?: string;
  /** A text to show in place of the list, whose *starred* words are the words to find. */
  passage?: string;
}

export interface LayoutOptions {
  /** "letter", "a4", "a5", or a size such as "6x9" or "170x240mm". */
  paper?: string;
  trim?: string;
  /** Where the answers go. By default a PDF has them on a page of their own. */
  key?: "page" | "none" | "only";
  hideFiller?: boolean;
  nameLine?: boolean;
  show?: "words" | "clues" | "pairs" | "scrambled" | "gaps" | "none";
  clues?: boolean;
  wordBank?: boolean;
  answerLines?: boolean;
  tickBoxes?: boolean;
  cellLines?: boolean;
  sort?: "typed" | "alphabetical";
  listCase?: "typed" | "upper" | "lower";
  perPage?: 1 | 2;
  keysPerPage?: 1 | 2 | 4 | 6;
  /** The least size of the grid's letters, in points. */
  letterSize?: number;
  dpi?: number;
  gridOnly?: boolean;
  largePrint?: boolean;
  /** A built-in face, or the bytes of a TrueType or OpenType font. */
  font?: "legible" | "beginner" | Uint8Array;
  /** Replacements for the fixed phrases, as { instruction: "Find them all!" }. */
  wording?: Record<string, string>;
  stock?: "white" | "cream";
  /** The bytes of a PNG or JPEG for the front of a cover. */
  coverImage?: Uint8Array;
}

export interface FrontOptions {
  subtitle?: string;
  author?: string;
  copyright?: string;
  contents?: boolean;
  howToPlay?: boolean;
  /** A text with # headings or its bytes, or several. */
  intro?: string | Uint8Array | Iterable<string | Uint8Array>;
}

/** These settle what a file leaves ambiguous. */
export interface ReadOptions {
  column?: string | number;
  sheet?: string | number;
  encoding?: string;
  language?: string;
}
