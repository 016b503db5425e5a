// The form is the state. Each field has its option's name, and stands in a group with `data-options`.

import type { Order } from "./jobs.js";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const form = element<HTMLFormElement>("form");

export function field(name: string): Field | null {
  return form.querySelector<Field>(`[name="${CSS.escape(name)}"]`);
}

export function value(name: string): string {
  return String(new FormData(form).get(name) ?? "");
}

/** Sets a field. A box is ticked by any text, and a menu gains a choice that it lacks. */
export function setValue(name: string, text: string): void {
  const target = field(name);
  if (target instanceof HTMLSelectElement && ![...target.options].some((it) => it.value === text)) {
    target.add(new Option(text, text));
  }
  if (target instanceof HTMLInputElement && target.type === "checkbox")
    target.checked = text !== "";
  else if (target) (form.elements.namedItem(name) as Field | RadioNodeList).value = text;
}

/** The fields that are filled in, as the end of a link. */
export function toQuery(): string {
  const filled = [...new FormData(form)].filter(([, text]) => text !== "");
  return String(new URLSearchParams(filled as [string, string][]));
}

export function fromQuery(query: string): void {
  form.reset();
  for (const [name, text] of new URLSearchParams(query)) setValue(name, text);
  if (value("mode") === "") setValue("mode", "sheet");
}

export function isBook(): boolean {
  return value("mode") === "book";
}

export function options(group: string): Record<string, string | boolean | string[]> {
  const given: Record<string, string | boolean | string[]> = {};
  for (const target of form.querySelectorAll<Field>("[name]")) {
    const text = value(target.name).trim();
    const isOfOtherMode = target.closest(isBook() ? ".for-sheet" : ".for-book") !== null;
    if (target.closest<HTMLElement>("[data-options]")?.dataset.options !== group) continue;
    if (text === "" || isOfOtherMode) continue;
    if (target.type === "checkbox") given[target.name] = true;
    else
      given[target.name] =
        target.name === "secret" ? text.split(",").filter((it) => it.trim()) : text;
  }
  return given;
}

export function toOrder(source: Order["source"], font: Uint8Array | undefined): Order {
  return {
    source,
    seed: Number(value("seed")),
    copies: Number(value("copies")),
    spec: options("spec"),
    reading: options("reading"),
    layout: { ...options("layout"), ...(font && { font }) },
    front: options("front"),
  };
}
