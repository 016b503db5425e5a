// What was read from the words, with a button for each choice that the reader made.

import { change, setReading } from "../edits.js";
import { READING_FIELDS } from "../fields.js";
import type { Reading } from "../jobs.js";
import { freshReading, state, watch } from "../state.js";
import { control } from "./controls.js";
import { button, capitalised, counted, create, element } from "./dom.js";
import { camelCase, settingLabel } from "./remedies.js";

const MOST_LEFT_OUT = 20;

function summaryOf({ rows, lists, leftOut }: Reading): string {
  const having = (column: number) => rows.filter((row) => row[column]).length;
  const counts: [number, string][] = [
    [rows.length === 0 ? lists.length : 0, "list"],
    [rows.length, "word"],
    [having(1), "clue"],
    [having(2), "picture"],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  return [...parts, ...(leftOut.length > 0 ? [`${leftOut.length} left out`] : [])].join(", ");
}

function choiceItem({ option, text, other }: Reading["choices"][number]): HTMLElement {
  const item = create("li", {}, `${capitalised(text)}. `);
  const name = camelCase(option);
  if (other) item.append(button(settingLabel(name, other), () => setReading({ [name]: other })));
  return item;
}

function show(): void {
  const reading = freshReading();
  const { files, rows, reading: options } = state.sheet;
  const inForce = Object.keys(options).length;
  const parts = [files.list?.name, reading && summaryOf(reading), inForce > 0 && "read your way"];
  element("read").textContent = parts.filter(Boolean).join(" · ") || "How the words are read";
  const leftOut = (reading?.leftOut ?? []).slice(0, MOST_LEFT_OUT);
  element("reader-choices").replaceChildren(
    ...(reading?.choices ?? [])
      .filter((it) => it.option !== "encoding" || files.list)
      .map(choiceItem),
    ...leftOut.map(({ text, reason }) => create("li", {}, `Left out “${text}”: ${reason}.`)),
  );
  element("reader-fields").hidden = rows !== null;
  element("read-afresh").hidden = inForce === 0;
}

export function showReading(): void {
  for (const field of READING_FIELDS) {
    const { node, show } = control(field, (value) => setReading({ [field.name]: value }));
    element("reader-fields").append(node);
    const value = () => state.sheet.reading[field.name] ?? "";
    watch(
      () => [value()],
      () => show(value(), field.choices ?? []),
    );
  }
  element("read-afresh").onclick = () => change({ reading: {} });
  watch(
    () => [freshReading(), state.sheet.reading, state.sheet.files.list, state.sheet.rows],
    show,
  );
}
