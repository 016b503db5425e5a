// The user's files: choosing and dropping them, and those that the maker holds on to.

import { element } from "./form.js";
import { type Held, type Slot, storedFile, storeFile } from "./store.js";

/** Past this the library refuses any file, so a larger one is not read into memory whole. */
const PAST_EVERY_LIMIT = 2 ** 28 + 1;

export const held: Partial<Record<Slot, Held>> = {};

export function hold(slot: Slot, file: Held | undefined): void {
  held[slot] = file;
  void storeFile(slot, file);
  showHeld();
}

export async function restoreHeld(): Promise<void> {
  held.table = await storedFile("table");
  held.font = await storedFile("font");
  showHeld();
}

function showHeld(): void {
  element("table-name").textContent = held.table?.name ?? "Drop a table of lists here";
  element("open-font").textContent = held.font ? `Remove ${held.font.name}` : "Use a font file…";
}

async function read(file: File): Promise<Held> {
  return {
    name: file.name,
    bytes: new Uint8Array(await file.slice(0, PAST_EVERY_LIMIT).arrayBuffer()),
  };
}

export function chooseFile(use: (file: Held) => void, accept = ""): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => input.files?.[0] && read(input.files[0]).then(use);
  input.click();
}

export function onDrop(use: (file: Held) => void): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    document.body.classList.remove("dropping");
    if (!file) return;
    event.preventDefault();
    void read(file).then(use);
  });
}
