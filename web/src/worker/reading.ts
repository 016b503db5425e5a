// Has the library read a sheet's words.

import * as wordgames from "wordgames";

import type { Jobs, List, Reading } from "../jobs.js";
import { type Row, without } from "../sheet.js";
import { kept } from "./library.js";

/** A theme gives enough words for a bingo card of 4 by 4, which still suit every other kind. */
const THEME_WORDS = 16;
const DASH = " - ";

type Read = Omit<wordgames.ListReading, "places" | "other_reading">;

function clueCount({ words }: Pick<Read, "words">): number {
  return words.filter(([, clue]) => clue).length;
}

function readAs(words: string | Uint8Array, options: wordgames.ReadOptions): Read {
  return kept(new wordgames.WordList(words, options)).reading();
}

/** The library lets a dash begin a clue if most lines have one. In typed text, any one line may. */
function readText(text: string, options: wordgames.ReadOptions): Read {
  if (options.separator || options.column || !/\S +[-–—] +\S/.test(text))
    return readAs(text, options);
  const readings = [{ ...options, separator: DASH }, options].flatMap((way) => {
    try {
      return [readAs(text, way)];
    } catch (error) {
      if (!(error instanceof wordgames.Error)) throw error;
      return [];
    }
  });
  const doubts = (read: Read) => Number(read.notices.some(({ code }) => code === "recurring-mark"));
  const [best] = readings.sort(
    (one, other) => doubts(other) - doubts(one) || clueCount(other) - clueCount(one),
  );
  return best ?? readAs(text, options);
}

function readRows(rows: Row[]): Read {
  const filled = rows.filter(([word]) => word.trim());
  const list = kept(
    new wordgames.WordList(filled.map(([word, clue]) => [word, clue || null] as const)),
  );
  return { ...list.reading(), pictures: filled.map((row) => row[2].trim() || null) };
}

function readOne({ words, reading, language, pictures }: List): Read {
  if (Array.isArray(words)) return readRows(words);
  const options = { ...without(reading, ["lists"]), language };
  const read = typeof words === "string" ? readText(words, options) : readAs(words, options);
  const pictureOf = ([word]: [string, unknown], at: number) =>
    read.pictures?.[at] ?? (Object.hasOwn(pictures, word) ? (pictures[word] ?? null) : null);
  return { ...read, pictures: read.words.map(pictureOf) };
}

/** How the words are read as a book, if they are many lists. */
export function readMany({ words, reading, language }: List): wordgames.BookReading | undefined {
  if (Array.isArray(words)) return undefined;
  try {
    const book = wordgames.bookReading(words, { ...reading, language });
    return book.lists.length > 1 ? book : undefined;
  } catch (error) {
    if (reading.lists || (error as wordgames.Error).code === "lists-failed") throw error;
    return undefined;
  }
}

/** The words as one list. Of a book's many lists, it is the first. */
export function wordList(list: List, title?: string): wordgames.WordList {
  const read = (list.mayBeMany ? readMany(list)?.lists[0] : undefined) ?? readOne(list);
  const saved = { ...read, format: "wordgames.list", version: 1, title: title ?? read.title };
  const pictures = read.words.flatMap(([word], at) =>
    read.pictures?.[at] ? [[word, read.pictures[at]]] : [],
  );
  const json = JSON.stringify({ ...saved, pictures: [] });
  return kept(new wordgames.WordList(json, { pictures: Object.fromEntries(pictures) }));
}

/** The words with dashes before their clues, or as a table where that would be read as another list. */
function asText({ words }: Read): string {
  const plain = words.map(([word, clue]) => (clue ? word + DASH + clue : word)).join("\n");
  try {
    if (JSON.stringify(readText(plain, {}).words) === JSON.stringify(words)) return plain;
  } catch {
    // It is written as a table.
  }
  const quoted = (text: string | null) => `"${(text ?? "").replaceAll('"', '""')}"`;
  return ["word,clue", ...words.map((row) => row.map(quoted).join(","))].join("\n");
}

function summed(read: Read, text = asText(read)): Reading {
  const { words, pictures, title, language, size, choices, notices } = read;
  return {
    rows: words.map(([word, clue], at) => [word, clue ?? "", pictures?.[at] ?? ""]),
    text,
    title,
    language,
    size: size && `${size.width}x${size.height}`,
    lists: [],
    choices,
    leftOut: read.left_out,
    notices,
  };
}

function listsIn(book: wordgames.BookReading | undefined): Reading["lists"] {
  return book?.lists.map(({ title, words }) => [title ?? "", words.length]) ?? [];
}

export const read: Jobs["read"] = (list) => {
  const text = typeof list.words === "string" ? list.words : undefined;
  const book = list.mayBeMany ? readMany(list) : undefined;
  if (book) {
    const nothing = { title: null, language: null, size: null, words: [] };
    return { ...summed({ ...book, ...nothing }, text ?? ""), lists: listsIn(book) };
  }
  const reading = summed(readOne(list), text);
  try {
    return { ...reading, lists: listsIn(readMany(list)) };
  } catch {
    return reading;
  }
};

export const theme: Jobs["theme"] = ({ name, language, isWhole }) => {
  const whole = kept(wordgames.WordList.theme(name, language || undefined));
  return summed(
    (isWhole ? whole : kept(whole.pick(Math.min(THEME_WORDS, whole.length)))).reading(),
  );
};

export const image: Jobs["image"] = (bytes) =>
  kept(new wordgames.WordList(["word"], { pictures: { word: bytes } })).pictures.word ?? "";
