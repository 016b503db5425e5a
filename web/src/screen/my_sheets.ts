// The dialog with all of the user's sheets: to open, name, copy, delete and restore them.

import { toBackup } from "../backup.js";
import { blankSheet, KIND_NAMES, type Sheet, summaryOf } from "../sheet.js";
import { DAYS_TO_RESTORE, keep, keepCopy, liveSheets, open } from "../sheets.js";
import { state, watch } from "../state.js";
import { button, create, element } from "./dom.js";
import { chooseFile, openBackup, saveFile } from "./files.js";

const dialog = element<HTMLDialogElement>("my-sheets");
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const nameOf = (sheet: Sheet) => sheet.name || summaryOf(sheet);

/** A row outlives the changes to its sheet, so it looks that up when it is used. */
function latest(sheet: Sheet): Sheet {
  return state.sheets.find((it) => it.id === sheet.id) ?? sheet;
}

function say(news: string): void {
  element("sheets-news").textContent = news;
}

function openHere(sheet: Sheet): void {
  open(sheet);
  dialog.close();
}

function remove(sheet: Sheet): void {
  void keep({ ...sheet, deleted: Date.now() });
  if (sheet.id === state.sheet.id) open(liveSheets()[0] ?? blankSheet(sheet));
  say(`Deleted “${nameOf(sheet)}”. It can be restored below for ${DAYS_TO_RESTORE} days.`);
  element("deleted").querySelector("summary")?.focus();
}

function row(sheet: Sheet): HTMLElement {
  const name = create("input", {
    value: sheet.name,
    placeholder: summaryOf(sheet),
    ariaLabel: "Name",
    dir: "auto",
  });
  name.oninput = () => keep({ ...latest(sheet), name: name.value });
  const action = (label: string, act: (sheet: Sheet) => void) =>
    button(label, () => act(latest(sheet)), `${label} ${nameOf(sheet)}`);
  return create(
    "li",
    { ariaCurrent: String(sheet.id === state.sheet.id) },
    name,
    create(
      "span",
      { className: "aside" },
      `${KIND_NAMES[sheet.kind]} · ${dates.format(sheet.changed)}`,
    ),
    create(
      "div",
      {},
      action("Open", openHere),
      action("Copy", (it) => keepCopy(it, `${nameOf(it)} (copy)`)),
      action("Delete", remove),
    ),
  );
}

function deletedRow(sheet: Sheet): HTMLElement {
  const restore = () => void keep({ ...latest(sheet), deleted: undefined });
  return create(
    "li",
    {},
    create("bdi", {}, nameOf(sheet)),
    button("Restore", restore, `Restore ${nameOf(sheet)}`),
  );
}

function show(): void {
  const deleted = state.sheets.filter((sheet) => sheet.deleted);
  element("sheet-count").textContent = String(liveSheets().length || "");
  element("no-sheets").hidden = liveSheets().length > 0;
  element("sheet-list").replaceChildren(...liveSheets().map(row));
  element("deleted-list").replaceChildren(...deleted.map(deletedRow));
  element("deleted").hidden = deleted.length === 0;
}

export function showMySheets(): void {
  watch(() => [state.sheets.length, liveSheets().length], show);
  element("open-sheets").onclick = () => {
    say("");
    show();
    dialog.showModal();
  };
  element("new-sheet").onclick = () => {
    open(blankSheet(state.sheet));
    element("words").focus();
  };
  element("save-sheets").onclick = () => saveFile(toBackup(liveSheets()));
  element("load-sheets").onclick = () => chooseFile((file) => say(openBackup(file)), ".json");
}
