// What the page may ask of its worker, and what it is told.

import type { Kind, ListReading, Message, Theme } from "wordgames";

import type { Made, Row, Texts } from "./sheet.js";

export type Values = Record<string, string | boolean | string[] | Uint8Array>;

export interface List {
  /** Typed text, a file, or the rows of the table. */
  words: string | Uint8Array | Row[];
  pictures: Texts;
  reading: Texts;
  language: string | undefined;
  /** Whether it may hold many lists, for a book. */
  mayBeMany: boolean;
}

/** All that decides what is made. */
export interface Order {
  /** Equal for equal orders. */
  key: string;
  kind: Made;
  list: List;
  seed: string;
  /** The library's options, by its tables of them, and the maker's own. */
  puzzle: Values;
  page: Values;
  book: Values;
  own: Texts;
}

export interface Reading {
  rows: Row[];
  /** The rows as text to edit. */
  text: string;
  title: string | null;
  language: string | null;
  size: string | null;
  /** If the words make several lists for a book, the title of each and its number of words. */
  lists: [title: string, count: number][];
  choices: ListReading["choices"];
  leftOut: ListReading["left_out"];
  notices: Message[];
}

export interface Preview {
  /** Those that are looked at, each with what it is. */
  pages: [picture: Blob, name: string][];
  /** Or else a page to play. */
  game?: string;
  spread: number;
  spreadCount: number;
  summary: string;
  notices: Message[];
}

export type Download = "pdf" | "png" | "html" | "set" | "cover";

export interface Jobs {
  themes(text: string): Theme[];
  theme(wanted: { name: string; language: string; isWhole: boolean }): Reading;
  read(list: List): Reading;
  /** A user's image, made small, as a `data:` URL. */
  image(bytes: Uint8Array): string;
  preview(wanted: { order: Order; spread: number }): Preview;
  tile(wanted: { list: List; kind: Kind }): Blob;
  download(wanted: { order: Order; form: Download }): File;
}

/** As much of a message as the page shows. */
export type Shown = Pick<Message, "code" | "text" | "summary" | "remedies">;

export type Failure = Shown[];

/** A message of the maker's own, which has no remedy. */
export function plainMessage(text: string, code = ""): Shown {
  return { code, text, summary: text, remedies: [] };
}

export const CANNOT_START = plainMessage(
  "the maker could not load all of itself. Check your connection; your words are safe",
  "cannot-start",
);

export type Reply = { share: number } | { result: unknown } | { failure: Failure };
