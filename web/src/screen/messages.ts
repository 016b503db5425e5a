// Errors, which stay in view, and notices, which stand by the words or by the pages.

import { change, setOptions, setReading } from "../edits.js";
import { CANNOT_START, type Failure, plainMessage, type Shown } from "../jobs.js";
import { refresh } from "../previewing.js";
import { freshReading, state, update, watch } from "../state.js";
import { button, capitalised, create, element } from "./dom.js";
import { buttonsOf, settingLabel } from "./remedies.js";

function box(message: Shown, kind: "notice" | "error", ...more: HTMLElement[]): HTMLElement {
  const buttons = buttonsOf(message.remedies);
  const text = buttons.length > 0 ? message.summary : message.text;
  const sentence = capitalised(text) + (/[.:?]$/.test(text) ? "" : ".");
  return create(
    "div",
    { className: `message ${kind}` },
    create("p", {}, sentence),
    ...more,
    ...buttons,
  );
}

/** Of a book's many failed lists, the first stands for them all. */
function inOne([first = plainMessage(""), cause]: Failure): Shown {
  if (!cause) return first;
  const lead = `${first.summary.replace(/:$/, "")}. The first is `;
  return { ...cause, text: lead + cause.text, summary: lead + cause.summary };
}

function showError(): void {
  const { problem, mishap } = state;
  const failure = mishap ?? (Array.isArray(problem) ? problem : null);
  const close = button("Close", () => update({ mishap: null }));
  const more = mishap ? [close] : ownRemedies(failure?.[0]?.code);
  element("problem").replaceChildren(...(failure ? [box(inOne(failure), "error", ...more)] : []));
}

/** The ways out that the maker has, beside those that the library names. */
function ownRemedies(code: string | undefined): HTMLElement[] {
  const fromColumn = (column: string) =>
    button(settingLabel("column", column), () => setReading({ column }));
  if (code === CANNOT_START.code) return [button("Try again", refresh)];
  if (code === "missing-clues") return [button("Add clues in the table", toTable)];
  return code === "unclear-column" ? ["1", "2", "all"].map(fromColumn) : [];
}

function toTable(): void {
  update({ wordsView: "table" });
  const clues = element("rows").querySelectorAll<HTMLInputElement>("td:nth-child(2) input");
  [...clues].find((input) => !input.value)?.focus();
}

/** What the words could make, and do not yet. */
function offers(): HTMLElement[] {
  const { kind, options, files, isOwn } = state.sheet;
  const { rows = [], lists = [] } = freshReading() ?? {};
  const offer = (text: string, label: string, take: () => void) => [
    box(plainMessage(text), "notice", button(label, take)),
  ];
  if (lists.length > 1 && kind !== "book") {
    return offer(`this has ${lists.length} lists`, "Make a book of them", () =>
      change({ kind: "book" }),
    );
  }
  const hidesClues = (kind === "search" || kind === "snake") && !options.show;
  if (!hidesClues || !(isOwn || files.list) || !rows.some((row) => row[1])) return [];
  const show = rows.every((row) => row[1]) ? "clues" : "pairs";
  return offer("the sheet lists the words, and not their clues", "Show the clues", () =>
    setOptions({ show }),
  );
}

function showOfWords(): void {
  const { notices = [], lists = [] } = freshReading() ?? {};
  // A book's table has other columns, which one list has no use for.
  const own = notices.filter(({ code }) => code !== "unused-columns" || lists.length < 2);
  element("word-notices").replaceChildren(...offers(), ...own.map((it) => box(it, "notice")));
}

function showOfPages(): void {
  const said = new Set(freshReading()?.notices.map((it) => it.text));
  const notices = state.problem ? [] : (state.preview?.notices ?? []);
  const own = notices.filter((it) => !said.has(it.text));
  element("page-notices").replaceChildren(...own.map((it) => box(it, "notice")));
}

export function showMessages(): void {
  watch(() => [state.problem, state.mishap], showError);
  watch(() => [freshReading(), state.sheet.kind, state.sheet.options.show], showOfWords);
  watch(() => [state.preview, state.problem], showOfPages);
  watch(
    () => [state.isUnsaved],
    () => (element("unsaved").hidden = !state.isUnsaved),
  );
}
