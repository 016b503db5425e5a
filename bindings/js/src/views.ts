// What a player may see. A view is data that a server in any language can send, so its names are those
// of the JSON.

import type { Direction } from "./choices.js";
import type { Cell } from "./puzzle.js";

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
  words: { index: number; word: string | null; clues: string[]; length: number; found: boolean }[];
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
