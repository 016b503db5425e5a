// A sheet as the end of a link. Release 1.1 kept its one sheet in the browser in the same form.

import { FIELDS, READING_FIELDS } from "./fields.js";
import {
  blankSheet,
  type HeldFile,
  isMade,
  newId,
  type Row,
  type Sheet,
  type Texts,
} from "./sheet.js";
import { resultOf } from "./store.js";

/** Where 1.1 kept its fields, and its files. */
const EARLIER = "wordgames-maker";

/** Pupils' names are for nobody else to see. */
const LINKED_OPTIONS = ["seed", ...FIELDS.map((it) => it.name).filter((name) => name !== "names")];

/** The only ways of reading that 1.1 applied to typed words. Any other was left over from a file. */
const TYPED_COLUMNS = ["all", "line", "spaces"];

const isImage = (picture: string) => picture.startsWith("data:");

function named(query: URLSearchParams, names: string[]): Texts {
  return Object.fromEntries([...query].filter(([name, value]) => names.includes(name) && value));
}

export function checkedRows(rows: unknown): Row[] | null {
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length === 3 && row.every((it) => typeof it === "string");
  return Array.isArray(rows) && rows.every(isRow) ? rows : null;
}

function rowsIn(json: string | null): Row[] | null {
  try {
    return checkedRows(JSON.parse(json ?? "null"));
  } catch {
    return null;
  }
}

/** Whether it has a file or an image, which a link cannot hold. */
export function hasMoreThanALink({ files, rows, pictures }: Sheet): boolean {
  const shown = rows?.map((row) => row[2]) ?? Object.values(pictures);
  return Object.keys(files).some((name) => name !== "list") || shown.some(isImage);
}

export function toLink({ kind, text, rows, reading, options }: Sheet): string {
  const query = new URLSearchParams({ kind, ...reading });
  const withNoImage = ([word, clue, picture]: Row) => [word, clue, isImage(picture) ? "" : picture];
  if (rows) query.set("rows", JSON.stringify(rows.map(withNoImage)));
  else query.set("words", text);
  for (const name of LINKED_OPTIONS) if (options[name]) query.set(name, options[name]);
  return String(query);
}

export function fromLink(link: string): Sheet {
  const query = new URLSearchParams(link);
  const kind = query.get("kind");
  const blank = blankSheet();
  const column = query.get("column") ?? "";
  const earlierReading: Texts = TYPED_COLUMNS.includes(column) ? { column } : {};
  return {
    ...blank,
    kind: isMade(kind) ? kind : "search",
    text: query.get("words") ?? "",
    rows: rowsIn(query.get("rows")),
    reading: kind
      ? named(
          query,
          READING_FIELDS.map((it) => it.name),
        )
      : earlierReading,
    options: { seed: blank.options.seed ?? "", ...named(query, LINKED_OPTIONS) },
    isOwn: true,
  };
}

async function earlierFiles(): Promise<Record<string, HeldFile | undefined>> {
  const opening = indexedDB.open(EARLIER);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const files = (await resultOf(opening)).transaction("files").objectStore("files");
  const held = async (slot: string) => {
    const file = await resultOf<Omit<HeldFile, "id"> | undefined>(files.get(slot));
    return file && { ...file, id: newId() };
  };
  return { table: await held("table"), font: await held("font") };
}

/** Makes sheets of the words and of any book's table that 1.1 kept, and then forgets those. */
export async function takeOverEarlier(keep: (sheet: Sheet) => Promise<boolean>): Promise<void> {
  const fields = localStorage.getItem(EARLIER);
  if (fields === null) return;
  const query = new URLSearchParams(fields);
  const { table, font } = await earlierFiles();
  const words: Sheet = { ...fromLink(fields), files: font ? { fontFile: font } : {} };
  const sheets = [words];
  if (table) {
    const reading = named(
      query,
      READING_FIELDS.map((it) => it.name),
    );
    const files = { ...words.files, list: table };
    sheets.push({ ...words, id: newId(), kind: "book", text: "", reading, files });
  }
  // The one that was on the screen is kept last, and so is opened.
  if (query.get("mode") !== "book") sheets.reverse();
  for (const sheet of sheets) if (!(await keep({ ...sheet, changed: Date.now() }))) return;
  localStorage.removeItem(EARLIER);
}
