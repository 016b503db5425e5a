// Turns the remedies of a message into buttons.

import type { Remedy } from "wordgames";

import { change, setOptions, setReading } from "../edits.js";
import { type Field, FIELDS, optionOf, READING_FIELDS, suits } from "../fields.js";
import { isMade, KIND_NAMES } from "../sheet.js";
import { state } from "../state.js";
import { chooseFor } from "./controls.js";
import { button, capitalised } from "./dom.js";

const EFFORT_FACTOR = 5;

/** What a button says that sets an option to a value. `*` stands for any other value. */
const LABELS: Record<string, (value: string) => string> = {
  "size *": (size) => `Use ${size.replace("x", " × ")}`,
  "pick *": (count) => `Use ${count} words`,
  "language tr": () => "The words are Turkish",
  "padMessage true": () => "Add filler after the message",
  "allowRepeats true": () => "Let words repeat",
  "largePrint false": () => "Turn large print off",
  "show pairs": () => "Show the words with their clues",
  "blocklist none": () => "Do not block rude words",
  "header yes": () => "Leave it out",
  "header no": () => "Make it a word",
  "separator *": () => "Read words and clues",
  "column spaces": () => "Split it into words",
  "column all": () => "Make every cell a word",
  "column line": () => "Read whole lines",
  "column *": (column) => `Take the words from column ${column}`,
  "clueColumn none": () => "Use no clues",
  "clueColumn *": (column) => `Take the clues from column ${column}`,
};

export function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function settingLabel(option: string, value: string, label = option): string {
  const own = LABELS[`${option} ${value}`] ?? LABELS[`${option} *`];
  return own?.(value) ?? `Set “${label.toLowerCase()}” to ${value}`;
}

function fieldFor(option: string): Field | undefined {
  const isFor = (field: Field) => optionOf(field)?.name === option && suits(field, state.sheet);
  // A letter that the fonts lack needs a file, and no other built-in font.
  const own = option === "font" ? FIELDS.findLast(isFor) : FIELDS.find(isFor);
  return own ?? (state.sheet.rows ? undefined : READING_FIELDS.find((it) => it.name === option));
}

/** Leads to the field, for a choice that only the user can make. */
function pointing(field: Field, purpose: string): HTMLButtonElement {
  if (field.control === "font") return button("Choose a font file…", () => chooseFor(field));
  return button(`Change “${field.label.toLowerCase()}” ${purpose.replace(/ \(.*/, "")}`, () => {
    const input = document.querySelector<HTMLElement>(`[name="${field.name}"]`);
    input?.closest("details")?.setAttribute("open", "");
    input?.focus();
  });
}

function setting(remedies: Remedy[]): void {
  for (const { option, value = "true" } of remedies) {
    const field = fieldFor(camelCase(option));
    if (!field) continue;
    const set = READING_FIELDS.includes(field) ? setReading : setOptions;
    set({ [field.name]: value === "false" ? "" : value });
  }
}

function buttonOf(remedy: Remedy, together: Remedy[]): HTMLButtonElement | undefined {
  const option = camelCase(remedy.option);
  const field = fieldFor(option);
  const value = remedy.value ?? (field && optionOf(field)?.isSwitch ? "true" : undefined);
  if (option === "kind" && isMade(value) && !field) {
    return button(`Make a ${KIND_NAMES[value].toLowerCase()}`, () => change({ kind: value }));
  }
  if (!field) return undefined;
  if (option === "effort") {
    const effort = String(EFFORT_FACTOR * (Number(state.sheet.options.effort) || 1));
    return button("Search longer", () => setOptions({ effort }));
  }
  if (option === "blocklist")
    return button(settingLabel(option, "none"), () => setOptions({ blocklist: "none" }));
  if (value === undefined) return pointing(field, remedy.purpose ?? "");
  return button(capitalised(settingLabel(option, value, field.label)), () =>
    setting([remedy, ...together]),
  );
}

export function buttonsOf(remedies: readonly Remedy[]): HTMLButtonElement[] {
  const buttons = remedies.flatMap((remedy, nth) => {
    const together = remedies.slice(nth + 1, nth + 2).filter((next) => next.with_previous);
    return remedy.with_previous ? [] : (buttonOf(remedy, together) ?? []);
  });
  const isFirstOfItsLabel = (it: HTMLElement, nth: number) =>
    buttons.findIndex((other) => other.textContent === it.textContent) === nth;
  return buttons.filter(isFirstOfItsLabel);
}
