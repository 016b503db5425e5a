// The dialog in which a theme is searched for. The one that is chosen begins a new sheet.

import type { Theme } from "wordgames";

import { LANGUAGE_CHOICES } from "../fields.js";
import { blankSheet, borrowing } from "../sheet.js";
import { begin } from "../sheets.js";
import { state } from "../state.js";
import { button, capitalised, counted, create, element } from "./dom.js";
import { errand } from "./progress.js";

const dialog = element<HTMLDialogElement>("themes");
const search = element<HTMLInputElement>("theme-search");
const language = element<HTMLSelectElement>("theme-language");

async function choose({ name }: Theme): Promise<void> {
  dialog.close();
  const wanted = {
    name,
    language: language.value,
    isWhole: element<HTMLInputElement>("whole-theme").checked,
  };
  const theme = await errand("Choosing words…", "theme", wanted);
  if (!theme) return;
  const sheet = { ...blankSheet(state.sheet), rows: theme.rows };
  begin(borrowing(sheet, { title: theme.title, language: theme.language }));
}

/** The other languages have too few themes to need groups. */
function headingOf(theme: Theme): string {
  const named = LANGUAGE_CHOICES.find(([tag]) => tag === theme.language && tag !== "en");
  return named?.[1] ?? capitalised(theme.group);
}

async function showFound(): Promise<void> {
  const themes = await errand("Finding themes…", "themes", `${search.value} ${language.value}`);
  if (!themes) return dialog.close();
  const group = (heading: string) => {
    const own = themes.filter((theme) => headingOf(theme) === heading);
    const buttons = own.map((theme) => button(theme.title, () => void choose(theme)));
    return [create("h3", {}, heading), create("div", { className: "chips" }, ...buttons)];
  };
  element("theme-list").replaceChildren(...[...new Set(themes.map(headingOf))].flatMap(group));
  element("theme-count").textContent =
    themes.length > 0 ? counted(themes.length, "theme") : "No theme has that.";
}

export function showThemes(): void {
  language.append(...LANGUAGE_CHOICES.map(([tag, name]) => new Option(name, tag)));
  search.oninput = language.oninput = showFound;
  element("open-themes").onclick = () => {
    dialog.showModal();
    void showFound();
  };
}
