// The words as a table of words, clues and pictures, in which each can be edited.

import { setRows } from "../edits.js";
import { newId, type Row } from "../sheet.js";
import { keep } from "../sheets.js";
import { freshReading, state, watch } from "../state.js";
import { button, counted, create, element } from "./dom.js";
import { chooseFile, IMAGE_FILES } from "./files.js";
import { errand, toast } from "./progress.js";

/** More rows than this would make typing slow. The text has them all. */
const MOST_ROWS = 300;
const NO_ROWS: Row[] = [];

/** The rows that the table shows, which it need not draw again when it has edited them itself. */
let shown: Row[] | undefined;

function wantedRows(): Row[] | undefined {
  const { rows, files, text } = state.sheet;
  return rows ?? (files.list || text.trim() ? freshReading()?.rows : NO_ROWS);
}

function withCell(at: number, column: number, text: string): Row[] {
  const rows = [...(shown ?? [])];
  while (rows.length <= at) rows.push(["", "", ""]);
  return rows.with(at, rows[at]?.with(column, text) as Row);
}

function edit(at: number, column: number, text: string): void {
  const body = element<HTMLTableSectionElement>("rows");
  shown = withCell(at, column, text);
  if (at === body.rows.length - 1 && at === shown.length - 1)
    body.append(line(["", "", ""], at + 1));
  setRows(shown);
}

function cell(row: Row, at: number, column: number, name: string): HTMLInputElement {
  const ariaLabel = `${name} ${at + 1}`;
  const placeholder = column < 2 ? name : "";
  const input = create("input", { value: row[column], ariaLabel, placeholder, dir: "auto" });
  input.oninput = () => edit(at, column, input.value);
  input.onkeydown = ({ key, isComposing }) => {
    const below = element<HTMLTableSectionElement>("rows").rows[at + 1];
    if (key === "Enter" && !isComposing) below?.querySelector("input")?.focus();
  };
  return input;
}

/** Changes the rows in a way that can be undone from the news. */
function replaceRows(rows: Row[], news: string): void {
  const before = state.sheet;
  setRows(rows);
  const after = state.sheet;
  // Once the sheet has changed again, what it was comes back beside it.
  const isUnchanged = () => state.sheets.includes(after);
  toast(news, () => void keep(isUnchanged() ? before : { ...before, id: newId() }));
}

function pictureCell(row: Row, at: number): HTMLElement[] {
  if (row[2].startsWith("data:")) {
    const remove = () => replaceRows(withCell(at, 2, ""), "Removed a picture.");
    const removing = button("", remove, `Remove picture ${at + 1}`);
    removing.append(create("img", { src: row[2], alt: "" }));
    return [removing];
  }
  const upload = () =>
    chooseFile(async ({ bytes }) => {
      const { id } = state.sheet;
      const picture = await errand("Reading the picture…", "image", bytes);
      if (picture && state.sheet.id === id) setRows(withCell(at, 2, picture));
    }, IMAGE_FILES);
  return [cell(row, at, 2, "Emoji"), button("+", upload, `Choose an image for row ${at + 1}`)];
}

function line(row: Row, at: number): HTMLTableRowElement {
  const remove = () =>
    shown?.[at] && replaceRows(shown.toSpliced(at, 1), `Removed “${shown[at][0]}”.`);
  return create(
    "tr",
    {},
    create("td", {}, cell(row, at, 0, "Word")),
    create("td", {}, cell(row, at, 1, "Clue")),
    create("td", {}, create("div", {}, ...pictureCell(row, at))),
    create("td", {}, button("×", remove, `Remove row ${at + 1}`)),
  );
}

function show(): void {
  const rows = wantedRows();
  const lists = state.sheet.kind === "book" ? (freshReading()?.lists ?? []) : [];
  const item = ([title, count]: [string, number]) =>
    create(
      "li",
      {},
      create("bdi", {}, title),
      create("span", { className: "aside" }, counted(count, "word")),
    );
  element("lists").replaceChildren(...lists.map(item));
  element("lists").hidden = lists.length === 0;
  element("table").hidden = rows === undefined || lists.length > 0;
  const unshown = (rows?.length ?? 0) - MOST_ROWS;
  element("more-rows").textContent =
    unshown > 0 ? `And ${unshown} more, which are in the text.` : "";
  if (rows === shown) return;
  shown = rows;
  const withBlank: Row[] = [...(rows ?? []), ["", "", ""]];
  element("rows").replaceChildren(
    ...withBlank.slice(0, MOST_ROWS + (unshown > 0 ? 0 : 1)).map(line),
  );
}

export function showTable(): void {
  watch(() => [wantedRows(), freshReading()?.lists], show);
}
