// The choice of what to make, as a small picture of each kind with the user's own words.

import { change } from "../edits.js";
import { KIND_NAMES, type Made } from "../sheet.js";
import { state, update, watch } from "../state.js";
import { create, element, setPicture } from "./dom.js";

/** These have a drawing, since they have no one page to show. */
const DRAWINGS: Partial<Record<Made, string>> = {
  guess: new URL("../pictures/guess.svg", import.meta.url).href,
  pack: new URL("../pictures/pack.svg", import.meta.url).href,
  book: new URL("../pictures/book.svg", import.meta.url).href,
};

function tile(kind: Made): HTMLElement {
  const input = create("input", { type: "radio", name: "kind", value: kind });
  input.oninput = () => {
    change({ kind });
    update({ spread: 0 });
  };
  watch(
    () => [state.sheet.kind],
    () => (input.checked = state.sheet.kind === kind),
  );
  const image = create("img", { alt: "" });
  const lack = create("small");
  watch(
    () => [state.tiles[kind]],
    () => {
      const shown = state.tiles[kind];
      if (shown instanceof Blob) setPicture(image, shown);
      else if (DRAWINGS[kind]) image.src = DRAWINGS[kind];
      image.hidden = !(shown instanceof Blob || DRAWINGS[kind]);
      lack.textContent = typeof shown === "string" ? shown : "";
    },
  );
  return create("label", {}, input, KIND_NAMES[kind], create("span", {}, image, lack));
}

export function showKinds(): void {
  element("kinds").append(...(Object.keys(KIND_NAMES) as Made[]).map(tile));
}
