// Keeps the user's sheets: which one is open, and that every change is saved.

import { fromLink, takeOverEarlier, toLink } from "./links.js";
import { newId, type Sheet } from "./sheet.js";
import { state, update } from "./state.js";
import { loadAll, onSavedElsewhere, save } from "./store.js";

export const DAYS_TO_RESTORE = 30;
const DAY = 86_400_000;

/** Each tab remembers its own sheet under this name. */
const OPEN_SHEET = "wordgames-open-sheet";

/** Those that are not deleted, the latest first. */
export function liveSheets(): Sheet[] {
  return state.sheets.filter((it) => !it.deleted).sort((one, other) => other.changed - one.changed);
}

function remember(sheet: Sheet): void {
  const sheets = [...state.sheets.filter((it) => it.id !== sheet.id), sheet];
  update(sheet.id === state.sheet.id ? { sheets, sheet, mishap: null } : { sheets });
}

/** Keeps a new or changed sheet. Returns whether the browser saved it. */
export async function keep(sheet: Sheet): Promise<boolean> {
  const changed = { ...sheet, changed: Math.max(Date.now(), sheet.changed + 1) };
  remember(changed);
  if (sheet.id === state.sheet.id) rememberOpen();
  try {
    const otherVersion = await save(changed);
    if (otherVersion) remember(otherVersion);
    return true;
  } catch {
    update({ isUnsaved: true });
    return false;
  }
}

export function keepCopy(sheet: Sheet, name = sheet.name): void {
  void keep({ ...sheet, id: newId(), name });
}

export function open(sheet: Sheet): void {
  const wordsView = sheet.rows || sheet.files.list ? "table" : "text";
  update({ sheet, wordsView, spread: 0, mishap: null });
  rememberOpen();
}

/** Opens a new sheet. The one before it stays as it is. */
export function begin(sheet: Sheet): void {
  open(sheet);
  void keep(sheet);
}

function rememberOpen(): void {
  // A link that is still in the address would be opened again by a reload.
  if (location.hash) history.replaceState(null, "", location.pathname);
  try {
    sessionStorage.setItem(OPEN_SHEET, state.sheet.id);
  } catch {
    // A reload then opens the latest sheet.
  }
}

function lastOpen(): Sheet | undefined {
  try {
    const id = sessionStorage.getItem(OPEN_SHEET);
    return liveSheets().find((sheet) => sheet.id === id) ?? liveSheets()[0];
  } catch {
    return liveSheets()[0];
  }
}

/** A link is a new sheet, unless it is of one that the user has. */
function openLink(): void {
  const link = location.hash.slice(1);
  const linked = fromLink(link);
  const own = liveSheets().find((sheet) => [link, toLink(linked)].includes(toLink(sheet)));
  if (own) open(own);
  else begin(linked);
}

export async function restoreSheets(): Promise<void> {
  try {
    update({ sheets: await loadAll(Date.now() - DAYS_TO_RESTORE * DAY) });
    await takeOverEarlier(keep);
  } catch {
    update({ isUnsaved: true });
  }
  onSavedElsewhere(remember);
  addEventListener("hashchange", () => location.hash.length > 1 && openLink());
  if (location.hash.length > 1) openLink();
  else open(lastOpen() ?? state.sheet);
}
