// The user's files: choosing, dropping and saving them.

import { fromBackup, isBackup } from "../backup.js";
import { setFile } from "../edits.js";
import { plainMessage } from "../jobs.js";
import { blankSheet, type HeldFile, newId } from "../sheet.js";
import { begin, keep, liveSheets } from "../sheets.js";
import { state, update } from "../state.js";
import { counted, create } from "./dom.js";
import { toast } from "./progress.js";

export const FONT_FILES = ".ttf,.otf,.ttc";
export const IMAGE_FILES = "image/png,image/jpeg";

/** Past this the library refuses any file, so a larger one is not read into memory whole. */
const PAST_EVERY_LIMIT = 2 ** 28 + 1;

async function read(file: File, use: (file: HeldFile) => void): Promise<void> {
  const bytes = await file
    .slice(0, PAST_EVERY_LIMIT)
    .arrayBuffer()
    .catch(() => null);
  if (bytes) use({ id: newId(), name: file.name, bytes: new Uint8Array(bytes) });
  else update({ mishap: [plainMessage(`“${file.name}” cannot be read. Is it a folder?`)] });
}

export function chooseFile(use: (file: HeldFile) => void, accept = ""): void {
  const input = create("input", { type: "file", accept });
  input.onchange = () => input.files?.[0] && read(input.files[0], use);
  input.click();
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`Downloaded ${file.name}`);
}

/** Adds the sheets of a file to those that are here, and says how that went. */
export function openBackup(file: HeldFile): string {
  const sheets = fromBackup(file, liveSheets());
  if (typeof sheets === "string") return sheets;
  for (const sheet of sheets.toReversed()) void keep(sheet);
  return `Added ${counted(sheets.length, "new sheet")} from ${file.name}.`;
}

/** A list begins a new sheet. */
export function openFile(file: HeldFile): void {
  if (isBackup(file)) toast(openBackup(file));
  else if (/\.(ttf|otf|ttc)$/i.test(file.name)) setFile("fontFile", file);
  else begin({ ...blankSheet(state.sheet), files: { list: file } });
}

export function acceptDrops(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    document.body.classList.remove("dropping");
    if (files.length > 0) event.preventDefault();
    for (const file of files) void read(file, openFile);
  });
}
