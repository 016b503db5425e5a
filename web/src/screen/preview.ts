// The pages as they will print, to leaf through.

import { setOptions } from "../edits.js";
import { KIND_NAMES, randomNumber } from "../sheet.js";
import { state, update, watch } from "../state.js";
import { create, element, setPicture } from "./dom.js";

const WHY_NONE = {
  starting: "Getting ready…",
  empty: "Type some words, choose a theme, or drop a file here.",
  stopped: "Stopped. Change something, or shuffle, to try again.",
};

const links = [0, 1].map(() => create("a", { target: "_blank", hidden: true }, create("img")));

function showPages(): void {
  const { pages = [], game, spread = 0, spreadCount = 1 } = state.preview ?? {};
  for (const [nth, link] of links.entries()) {
    const [page, image] = [pages[nth], link.querySelector("img")];
    link.hidden = !page;
    if (!page || !image) continue;
    setPicture(image, page[0]);
    image.alt = page[1];
    link.href = image.src;
    link.classList.toggle("cover", page[1] === "The cover");
  }
  const frame = element<HTMLIFrameElement>("game");
  frame.hidden = !game;
  if (frame.srcdoc !== (game ?? "")) frame.srcdoc = game ?? "";
  element("leafing").hidden = spreadCount === 1;
  element("place").textContent = pages[0]?.[1] ?? "";
  element("back").ariaDisabled = String(spread === 0);
  element("on").ariaDisabled = String(spread === spreadCount - 1);
  Object.assign(element("slider"), { max: spreadCount - 1, value: spread });
}

function showStanding(): void {
  const { preview, problem, sheet } = state;
  const why = typeof problem === "string" ? WHY_NONE[problem] : "It cannot be made yet.";
  element("result-heading").textContent = KIND_NAMES[sheet.kind];
  element("summary").textContent = problem ? why : (preview?.summary ?? "");
  element("empty").textContent = why;
  element("empty").hidden = preview !== null;
  element("pages").classList.toggle("stale", problem !== null);
}

function turn(step: number): void {
  const last = (state.preview?.spreadCount ?? 1) - 1;
  update({ spread: Math.max(0, Math.min(Math.min(state.spread, last) + step, last)) });
}

export function showPreview(): void {
  element("pages").append(...links);
  watch(() => [state.preview], showPages);
  watch(() => [state.preview, state.problem, state.sheet.kind], showStanding);
  element("back").onclick = () => turn(-1);
  element("on").onclick = () => turn(1);
  const slider = element<HTMLInputElement>("slider");
  slider.onchange = () => update({ spread: slider.valueAsNumber });
  element("shuffle").onclick = () => setOptions({ seed: randomNumber() });
}
