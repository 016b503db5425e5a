// How a file was read.

import type { Message } from "./messages.js";

/** Where something stands in its file: by one of these, or by none if it was typed. */
export interface Place {
  line?: number;
  cell?: string;
  item?: number;
}

interface Account {
  left_out: { text: string; place: Place; reason: string }[];
  /** Each has the option that changes it, and that option's next likeliest value. */
  choices: { option: string; text: string; other: string | null }[];
  /** The options that would read the file the other likely way. */
  other_reading: Record<string, string>;
  notices: Message[];
}

export interface ListReading extends Account {
  title: string | null;
  language: string | null;
  size: { width: number; height: number } | null;
  /** What a book's table sets for this list. */
  options?: Record<string, string>;
  words: [text: string, clue: string | null][];
  /** One for each word, if any has one. */
  pictures?: (string | null)[];
  /** The place of each word. */
  places: Place[];
}

export interface BookReading extends Account {
  lists: ListReading[];
}
