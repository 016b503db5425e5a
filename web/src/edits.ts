// What the user can do to the open sheet. Nothing that they typed is ever replaced for good.

import {
  borrowing,
  forOtherWords,
  type HeldFile,
  newId,
  type Row,
  type Sheet,
  type Texts,
  without,
} from "./sheet.js";
import { keep, keepCopy } from "./sheets.js";
import { freshReading, state, update } from "./state.js";

/** Fewer characters than this are not worth a sheet of their own. */
const WORTH_KEEPING = 6;

export function change(changes: Partial<Sheet>): void {
  void keep({ ...state.sheet, ...changes });
}

function withValues(texts: Texts, values: Texts): Texts {
  return Object.fromEntries(Object.entries({ ...texts, ...values }).filter(([, it]) => it !== ""));
}

export function setOptions(values: Texts): void {
  const { options, borrowed } = state.sheet;
  change({
    options: withValues(options, values),
    borrowed: borrowed.filter((name) => !(name in values)),
  });
}

export function setReading(values: Texts): void {
  change({ reading: withValues(state.sheet.reading, values) });
}

export function setFile(name: string, file: HeldFile | undefined): void {
  const files = without(state.sheet.files, [name]);
  change({ files: file ? { ...files, [name]: file } : files });
}

/** The open sheet with all that its reading found, so that its words can take another form. */
function settled(): Sheet {
  const { title = null, language = null, size = null, rows = [] } = freshReading() ?? {};
  const pictures = rows.filter((row) => row[2]).map(([word, , picture]) => [word, picture]);
  return {
    ...borrowing(state.sheet, { title, language, size }),
    text: "",
    rows: null,
    pictures: Object.fromEntries(pictures),
    reading: {},
    files: without(state.sheet.files, ["list"]),
  };
}

export function setRows(rows: Row[]): void {
  const { sheet } = state;
  // The table does not show what the reader left out of a typed list.
  if (!sheet.rows && sheet.text && freshReading()?.leftOut.length) keepCopy(sheet);
  change({ ...(sheet.rows ? sheet : settled()), rows, isOwn: true });
}

/** How many characters at the two ends of `before` are still there in `after`. */
function charactersKept(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start += 1;
  let end = 0;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  return start + end;
}

/**
 * Takes an edit of the words' text. One that wipes out most of the user's own words begins a new sheet
 * and leaves theirs as it was, in which case this returns true.
 */
export function setText(before: string, text: string): boolean {
  const { rows, files, isOwn } = state.sheet;
  const kept = charactersKept(before, text);
  const wipesOut = kept < before.length / 2;
  const isOnlyShorter = text.length === kept && kept >= WORTH_KEEPING;
  const isOtherList = wipesOut && !isOnlyShorter;
  const sheet = rows || files.list ? settled() : state.sheet;
  const edited = { ...(isOtherList ? forOtherWords(sheet) : sheet), text, isOwn: true };
  const beginsAnother = wipesOut && (isOwn || "list" in files) && before.length >= WORTH_KEEPING;
  if (beginsAnother) update({ sheet: { ...edited, id: newId(), name: "" } });
  change(beginsAnother ? {} : edited);
  return beginsAnother;
}
