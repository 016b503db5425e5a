// The words as text to type or paste, and the switch between that and the table.

import exampleTable from "../../../examples/books/adults.csv?raw";
import { setText } from "../edits.js";
import { blankSheet, newId } from "../sheet.js";
import { begin } from "../sheets.js";
import { freshReading, state, update, watch } from "../state.js";
import { element } from "./dom.js";
import { chooseFile, openFile } from "./files.js";
import { toast } from "./progress.js";

/** What the text box held before its last edit. */
let shown = "";

/** The text to edit. Words from a file or the table have none until they have been read as one list. */
function wantedText(): string | undefined {
  const { rows, files, text } = state.sheet;
  if (!rows && !files.list) return text;
  if (rows?.every(([word]) => !word.trim())) return "";
  const reading = freshReading();
  return reading?.rows.length ? reading.text : undefined;
}

function showText(): void {
  let box = element<HTMLTextAreaElement>("words");
  const text = wantedText();
  if (box.value !== (text ?? "")) {
    // A new box has nothing to undo, so Ctrl+Z cannot mix two lists.
    const hadFocus = document.activeElement === box;
    box.replaceWith((box = box.cloneNode() as HTMLTextAreaElement));
    box.value = text ?? "";
    if (hadFocus) box.focus();
  }
  shown = box.value;
  box.readOnly = text === undefined;
  box.oninput = () => {
    const before = shown;
    shown = box.value;
    if (setText(before, shown)) toast("Your earlier list is kept in My sheets.");
  };
}

function showView(): void {
  for (const view of ["text", "table"] as const) {
    element(`${view}-view`).hidden = state.wordsView !== view;
    element<HTMLInputElement>(`as-${view}`).checked = state.wordsView === view;
    element(`as-${view}`).oninput = () => update({ wordsView: view });
  }
  element("example-book").hidden = state.sheet.kind !== "book";
}

function openExample(): void {
  const list = { id: newId(), name: "example.csv", bytes: new TextEncoder().encode(exampleTable) };
  begin({ ...blankSheet(state.sheet), files: { list } });
}

export function showWords(): void {
  watch(() => [wantedText()], showText);
  watch(() => [state.wordsView, state.sheet.kind], showView);
  element("open-list").onclick = () => chooseFile(openFile);
  element("example-book").onclick = openExample;
}
