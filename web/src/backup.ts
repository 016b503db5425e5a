// All sheets as one file, to keep or to take to another device.

import { checkedRows } from "./links.js";
import { blankSheet, type HeldFile, isMade, newId, type Sheet, type Texts } from "./sheet.js";

const FORMAT = "wordgames.sheets";
const VERSION = 1;

function saved({ name, kind, text, rows, pictures, reading, options, borrowed, files }: Sheet) {
  const inBase64 = ([slot, file]: [string, HeldFile]) => {
    const bytes = btoa(Array.from(file.bytes, (byte) => String.fromCharCode(byte)).join(""));
    return [slot, { name: file.name, bytes }];
  };
  const held = Object.fromEntries(Object.entries(files).map(inBase64));
  return { name, kind, text, rows, pictures, reading, options, borrowed, files: held };
}

export function toBackup(sheets: Sheet[]): File {
  const json = JSON.stringify({ format: FORMAT, version: VERSION, sheets: sheets.map(saved) });
  return new File([json], "My sheets.json", { type: "application/json" });
}

export function isBackup({ bytes }: HeldFile): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 100)).includes(`"${FORMAT}"`);
}

function text(value: unknown): string {
  if (typeof value !== "string") throw new TypeError();
  return value;
}

function each<T>(record: unknown, convert: (value: never) => T): Record<string, T> {
  const entries = Object.entries(record as Record<string, never>);
  return Object.fromEntries(entries.map(([name, value]) => [name, convert(value)]));
}

function opened(sheet: Record<string, unknown>): Sheet {
  const rows = checkedRows(sheet.rows);
  if (!isMade(sheet.kind) || (sheet.rows && !rows)) throw new TypeError();
  const file = (held: Texts) => ({
    id: newId(),
    name: text(held.name),
    bytes: Uint8Array.from(atob(text(held.bytes)), (it) => it.charCodeAt(0)),
  });
  return {
    ...blankSheet(),
    name: text(sheet.name),
    kind: sheet.kind,
    text: text(sheet.text),
    rows,
    pictures: each(sheet.pictures, text),
    reading: each(sheet.reading, text),
    options: each(sheet.options, text),
    borrowed: (sheet.borrowed as unknown[]).map(text),
    files: each(sheet.files, file),
    isOwn: true,
  };
}

/** The sheets of `file` that are not among `known`, or why it cannot be opened. */
export function fromBackup(file: HeldFile, known: Sheet[]): Sheet[] | string {
  if (!isBackup(file)) return `${file.name} is not a file of sheets.`;
  try {
    const { version, sheets } = JSON.parse(new TextDecoder().decode(file.bytes));
    if (version > VERSION) return `${file.name} was saved by a newer maker.`;
    const alike = new Set(known.map((sheet) => JSON.stringify(saved(sheet))));
    return (sheets as never[]).map(opened).filter((it) => !alike.has(JSON.stringify(saved(it))));
  } catch {
    return `${file.name} is damaged, so nothing in it was opened.`;
  }
}
