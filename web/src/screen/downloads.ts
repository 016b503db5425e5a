// The buttons that download the sheet in each form that suits it, and the one that copies its link.

import { setOptions } from "../edits.js";
import type { Download } from "../jobs.js";
import { hasMoreThanALink, toLink } from "../links.js";
import { orderOf } from "../order.js";
import { borrowing, type Made } from "../sheet.js";
import { freshReading, state, watch } from "../state.js";
import { element } from "./dom.js";
import { saveFile } from "./files.js";
import { errand, toast } from "./progress.js";

const OF_ONE_PUZZLE: Download[] = ["pdf", "html", "png", "set"];
const FORMS: Partial<Record<Made, Download[]>> = {
  guess: ["html"],
  pack: ["pdf", "html"],
  book: ["pdf", "cover", "html"],
};

const buttons = [...element("downloads").querySelectorAll("button")];
const underWay = new Set<Download>();

async function download(form: Download, { detail: clicks }: MouseEvent): Promise<void> {
  if (clicks > 1 || underWay.has(form)) return;
  underWay.add(form);
  const file = await errand("Making the file…", "download", { order: orderOf(state.sheet), form });
  underWay.delete(form);
  if (file) saveFile(file);
}

/** Words that a link cannot hold as they are go into it as they were read. */
function link(): string {
  const { sheet } = state;
  const reading = freshReading();
  const isPlain = sheet.rows || (!sheet.files.list && Object.keys(sheet.pictures).length === 0);
  if (isPlain || !reading) return toLink(sheet);
  const { rows, title, language, size } = reading;
  return toLink({ ...borrowing(sheet, { title, language, size }), rows, reading: {} });
}

async function copyLink(): Promise<void> {
  const lacks = hasMoreThanALink(state.sheet) ? " It does not hold your own images or font." : "";
  history.replaceState(null, "", `#${link()}`);
  try {
    await navigator.clipboard.writeText(location.href);
    toast(`Copied a link to this sheet.${lacks}`);
  } catch {
    toast(`The link to this sheet is in the address bar.${lacks}`);
  }
}

function show(): void {
  const { sheet, problem } = state;
  const forms = FORMS[sheet.kind] ?? OF_ONE_PUZZLE;
  for (const button of buttons) {
    const form = button.value as Download;
    (button.closest<HTMLElement>(".joined") ?? button).hidden = !forms.includes(form);
    button.classList.toggle("main", form === forms[0]);
    button.disabled = problem !== null;
    button.onclick = (event) => download(form, event);
  }
  const copies = element<HTMLInputElement>("copies");
  const names = sheet.options.names?.split("\n").filter((name) => name.trim()).length;
  const count = names ? String(names) : (sheet.options.copies ?? "");
  if (copies.value !== count) copies.value = count;
  copies.disabled = Boolean(names);
  element("link").hidden = sheet.kind === "book";
}

export function showDownloads(): void {
  watch(() => [state.sheet, state.problem], show);
  element("copies").oninput = () =>
    setOptions({ copies: element<HTMLInputElement>("copies").value });
  element("link").onclick = copyLink;
}
