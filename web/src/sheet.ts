// A sheet: one list, with what is made from it and how. It is plain data, and is never changed in place.

import type { Kind } from "wordgames";

/** All that the maker can make. */
export type Made = Kind | "guess" | "pack" | "book";

export const KIND_NAMES: Record<Made, string> = {
  search: "Word search",
  crossword: "Crossword",
  "fill-in": "Fill-in",
  snake: "Snake",
  scramble: "Scramble",
  match: "Match",
  bingo: "Bingo",
  guess: "Word Guess",
  pack: "Whole pack",
  book: "Book",
};

/** A picture is emoji, or an image as a `data:` URL. */
export type Row = [word: string, clue: string, picture: string];

export type Texts = Record<string, string>;

export interface HeldFile {
  id: string;
  name: string;
  bytes: Uint8Array;
}

export interface Sheet {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** When it was deleted, while it can still be restored. */
  deleted?: number;
  /** What the user called it, if anything. */
  name: string;
  kind: Made;
  /** Its words are the `rows` of the table if it has any, or else in `files.list`, or else in `text`. */
  text: string;
  rows: Row[] | null;
  /** The pictures of the words in `text`, which cannot hold them itself. */
  pictures: Texts;
  /** The reader's options, by name. */
  reading: Texts;
  /** Each field that is filled in, by its name. */
  options: Texts;
  /** The list's file, and those of fields such as the font. */
  files: Record<string, HeldFile>;
  /** The options that came with the words, and that leave with them. */
  borrowed: string[];
  /** Whether the user has typed any of its words. */
  isOwn: boolean;
}

/** The options that suit a user's every sheet, and those that are about the very words of one. */
const HABITS = ["paper", "style", "color", "nameLine", "largePrint", "copies"];
const ABOUT_THE_WORDS = ["pick", "secret"];

/** Where US Letter is the usual paper. */
const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO"];

export function randomNumber(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export function newId(): string {
  return `${Date.now().toString(36)}-${randomNumber()}`;
}

export function isMade(text: unknown): text is Made {
  return typeof text === "string" && Object.hasOwn(KIND_NAMES, text);
}

export function without<T>(record: Record<string, T>, names: string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

/** A sheet with no words. It takes over the habits of any sheet that came `before`. */
export function blankSheet(before?: Sheet): Sheet {
  const isLetter = LETTER_REGIONS.some((region) => navigator.language.includes(`-${region}`));
  const habits = before
    ? Object.fromEntries(Object.entries(before.options).filter(([name]) => HABITS.includes(name)))
    : { paper: isLetter ? "letter" : "a4", nameLine: "on" };
  return {
    id: newId(),
    changed: Date.now(),
    name: "",
    kind: before?.kind ?? "search",
    text: "",
    rows: null,
    pictures: {},
    reading: {},
    options: { ...habits, seed: randomNumber() },
    files: {},
    borrowed: [],
    isOwn: false,
  };
}

/** `sheet` with those of `offered` that it has no value for, as borrowed options. */
export function borrowing(sheet: Sheet, offered: Record<string, string | null>): Sheet {
  const taken = Object.entries(offered).filter(([name, value]) => value && !sheet.options[name]);
  return {
    ...sheet,
    options: { ...sheet.options, ...(Object.fromEntries(taken) as Texts) },
    borrowed: [...sheet.borrowed, ...taken.map(([name]) => name)],
  };
}

/** `sheet` with nothing left that belonged to its words. */
export function forOtherWords(sheet: Sheet): Sheet {
  const options = without(sheet.options, [...sheet.borrowed, ...ABOUT_THE_WORDS]);
  return { ...sheet, options, reading: {}, pictures: {}, borrowed: [] };
}

export function hasWords(sheet: Sheet): boolean {
  if (sheet.rows) return sheet.rows.some(([word]) => word.trim());
  return "list" in sheet.files || sheet.text.trim() !== "";
}

/** All that decides which words it has. */
export function sourceOf(sheet: Sheet): unknown[] {
  const { text, rows, files, reading, pictures, options, kind } = sheet;
  return [text, rows, files.list, reading, pictures, options.language, kind === "book"];
}

/** What it is called where it has no name. */
export function summaryOf({ options, rows, files, text }: Sheet): string {
  const words = rows?.map(([word]) => word) ?? text.split(/\n| - .*/);
  const first = words.filter((word) => word.trim()).slice(0, 3);
  return options.title || files.list?.name || first.join(", ").slice(0, 60) || "An empty sheet";
}

/** What a first visit shows. */
export function sampleSheet(): Sheet {
  const text = `otter - It floats on its back
heron - A tall bird that wades
tadpole - A baby frog
dragonfly - An insect with four clear wings
water lily - A flower that floats
newt - A small, slim salamander
duckling - It hatches, and soon quacks
reeds - Tall grasses by the bank
minnow - A tiny fish
ripple - A little wave`;
  return borrowing({ ...blankSheet(), text }, { title: "At the Pond" });
}
