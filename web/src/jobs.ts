// What the page may ask of its worker, and what it is told.

import type {
  Theme,
  BookOptions,
  LayoutOptions,
  Message,
  ReadOptions,
  SpecOptions,
} from "wordgames";

/** All that decides a puzzle or a book. */
export interface Order {
  /** The typed words of a worksheet, or the table of a book. */
  source: { words: string } | { table: Uint8Array };
  seed: number;
  copies: number;
  spec: SpecOptions;
  reading: ReadOptions;
  layout: LayoutOptions;
  front: BookOptions;
}

export type Download = "pdf" | "png" | "html" | "set" | "cover";

export interface Preview {
  sheet: Blob;
  key: Blob;
  summary: string;
  notices: Message[];
}

/** A list, as text to edit. */
export interface Listing {
  words: string;
  title: string | null;
  language: string | null;
  notices: Message[];
}

export interface Catalogue {
  themes: Theme[];
  shapes: string[];
}

export interface Jobs {
  catalogue(input: null): Catalogue;
  theme(name: string): Listing;
  read(file: { bytes: Uint8Array; reading: ReadOptions }): Listing;
  preview(order: Order): Preview;
  download(wanted: { order: Order; kind: Download }): File;
}

/** As much of a message as the page shows. */
export type Shown = Pick<Message, "text" | "summary" | "remedies">;

export type Failure = Shown[];

/** A failure of the maker's own, which has no remedy. */
export function plainFailure(text: string): Failure {
  return [{ text, summary: text, remedies: [] }];
}

export type Reply = { share: number } | { result: unknown } | { failure: Failure };
