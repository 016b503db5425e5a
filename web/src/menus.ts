// Fills in the menus whose choices come from the library or from the browser.

import type { Theme } from "wordgames";

import { element } from "./form.js";
import type { Catalogue } from "./jobs.js";
import { LANGUAGES } from "./languages.js";

/** Where US Letter is the usual paper. */
const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO"];

const languageNames = new Intl.DisplayNames("en", { type: "language" });

export function fillLanguages(): void {
  const options = LANGUAGES.map((tag) => new Option(languageNames.of(tag), tag));
  element("language").append(...options.sort((one, other) => one.text.localeCompare(other.text)));
}

export function usualPaper(): string {
  return LETTER_REGIONS.some((region) => navigator.language.includes(`-${region}`))
    ? "letter"
    : "a4";
}

export function fillCatalogue({ themes, shapes }: Catalogue): void {
  const shape = element<HTMLSelectElement>("shape");
  const chosen = shape.value;
  const named = shapes.map(
    (name) => new Option(name.charAt(0).toUpperCase() + name.slice(1), name),
  );
  // A shape that a link named may have been added already.
  const others = [...shape.options].filter((option) => !shapes.includes(option.value));
  shape.replaceChildren(...others, ...named);
  shape.value = chosen;
  // The other languages have too few themes to need groups.
  const heading = ({ language, group }: Theme) =>
    language === "en" ? group.charAt(0).toUpperCase() + group.slice(1) : languageNames.of(language);
  for (const label of new Set(themes.map(heading))) {
    const group = Object.assign(document.createElement("optgroup"), { label });
    group.append(
      ...themes.filter((it) => heading(it) === label).map((it) => new Option(it.title, it.name)),
    );
    element("theme").append(group);
  }
}
