// The cards of options. Each shows only the fields that suit the kind.

import { setOptions } from "../edits.js";
import { choicesFor, type Field, type Section, SECTIONS, suits, valueOf } from "../fields.js";
import { state, watch } from "../state.js";
import { control } from "./controls.js";
import { create, element } from "./dom.js";

function shownValue(field: Field): string {
  const { sheet } = state;
  return suits(field, sheet) ? (sheet.files[field.name]?.name ?? valueOf(field, sheet)) : "";
}

function fieldNode(field: Field): HTMLElement {
  const { node, show } = control(field, (value) => setOptions({ [field.name]: value }));
  watch(
    () => [shownValue(field), state.sheet.kind, state.sheet.options.kinds],
    () => {
      node.hidden = !suits(field, state.sheet);
      show(shownValue(field), choicesFor(field, state.sheet));
    },
  );
  return node;
}

function card({ heading, common, more }: Section): HTMLElement {
  const fields = (all: Field[]) => create("div", { className: "fields" }, ...all.map(fieldNode));
  const inForce = create("span", { className: "in-force" });
  const summary = create("summary", {}, `More ${heading.toLowerCase()} options `, inForce);
  const folded = create("details", {}, summary, fields(more));
  const node = create(
    "section",
    { className: "card" },
    create("h2", {}, heading),
    fields(common),
    folded,
  );
  watch(
    () => [state.sheet],
    () => {
      node.hidden = ![...common, ...more].some((field) => suits(field, state.sheet));
      // An option that is folded away must not act unseen.
      inForce.textContent = more
        .filter(shownValue)
        .map((field) => field.label)
        .join(" · ");
    },
  );
  return node;
}

export function showOptions(): void {
  element("options").append(...SECTIONS.map(card));
}
