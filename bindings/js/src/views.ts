// What a player may see. A view is data that a server in any language can send, so its names are those
// of the JSON.

import type { Cell } from "./base.js";
import type { Direction } from "./choices.js";

/** One key of a keyboard: the letter to show and to guess, and what has come of it. */
export interface Key {
  letter: string;
  state: "unused" | "hit" | "miss";
}

export interface GuessView {
  slots: (string | null)[];
  keys: Key[];
  guesses: string[];
  wrong_words: string[];
  clue: string | null;
  language: string | null;
  right_to_left: boolean;
  strikes: number;
  max_strikes: number;
  hint_count: number;
  is_out: boolean;
  is_word_complete: boolean;
  has_given_up: boolean;
  /** The word, once the game is over. */
  answer: string | null;
}

interface PlacedWord {
  word: string;
  start: Cell;
  end: Cell;
  secret: boolean;
  bonus: boolean;
}

export interface SearchView {
  title: string | null;
  note: string | null;
  passage: string | null;
  language: string | null;
  right_to_left: boolean;
  directions: Direction[];
  width: number;
  height: number;
  rows: (string | null)[][];
  circled: Cell[];
  words: {
    index: number;
    word: string | null;
    clues: string[];
    picture?: string;
    length: number;
    found: boolean;
  }[];
  secrets_left: number;
  finds: PlacedWord[];
  hints: {
    index: number;
    word: string | null;
    start: Cell;
    direction: Direction | null;
    end: Cell | null;
  }[];
  hint_count: number;
  /** As `hint_count`, with the hints that were taken back. */
  hints_seen: number;
  is_complete: boolean;
  has_given_up: boolean;
  missed: PlacedWord[];
  message: string | null;
}

interface GridView {
  title: string | null;
  note: string | null;
  language: string | null;
  right_to_left: boolean;
  width: number;
  height: number;
  /** "" is an empty cell, and null is no cell. */
  rows: (string | null)[][];
  circled: Cell[];
  is_complete: boolean;
  message: string | null;
}

interface WrittenView extends GridView {
  given: Cell[];
  revealed: Cell[];
  wrong: Cell[];
  check_count: number;
}

interface Place {
  number: number;
  start: Cell;
  direction: Direction;
  length: number;
}

export interface CrosswordView extends WrittenView {
  kind: "crossword";
  /** `parts` has the length of each word of a phrase. */
  places: (Place & { index: number; clue: string; picture: string | null; parts: number[] })[];
  words: [];
}

export interface FillInView extends WrittenView {
  kind: "fill-in";
  places: Place[];
  words: { index: number; word: string; length: number }[];
}

export interface SnakeView extends GridView {
  kind: "snake";
  directions: Direction[];
  words: {
    index: number;
    word: string | null;
    clues: string[];
    picture: string | null;
    length: number;
    state: "hidden" | "found" | "revealed";
    cells: Cell[] | null;
  }[];
}

/** Its `kind` tells which it is. */
export type AnyView = CrosswordView | FillInView | SnakeView;
