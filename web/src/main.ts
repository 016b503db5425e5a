// The maker: joins the form to the work.

import exampleTable from "../../examples/books/adults.csv?raw";
import { chooseFile, held, hold, onDrop, restoreHeld } from "./files.js";
import {
  element,
  form,
  fromQuery,
  isBook,
  options,
  setValue,
  toOrder,
  toQuery,
  value,
} from "./form.js";
import type { Download, Listing, Order } from "./jobs.js";
import { fillCatalogue, fillLanguages, usualPaper } from "./menus.js";
import { setFileNotices, showFailure, showNotices } from "./messages.js";
import { save, showEmpty, showPreview, showStale, toast, work } from "./result.js";
import { type Held, storedFields, storeFields } from "./store.js";

/** How many milliseconds of quiet end a burst of typing. */
const PAUSE = 200;

/** What a first visit shows. */
const WELCOME = {
  title: "At the Pond",
  words: [
    "otter",
    "heron",
    "tadpole",
    "dragonfly",
    "water lily",
    "newt",
    "duckling",
    "reeds",
    "minnow",
    "ripple",
  ].join("\n"),
  nameLine: "on",
};

/** The file that the words were last read from, to read again if its column or sheet is changed. */
let listFile: Held | undefined;
/** The ways of reading that would garble any list but the one that they were chosen for. */
const OF_ONE_LIST = ["clueColumn", "header", "separator"];
let typing = 0;
/** How many previews were asked for. Only the last is shown. */
let previews = 0;

function currentOrder(): Order | null {
  if (isBook()) return held.table ? toOrder({ table: held.table.bytes }, held.font?.bytes) : null;
  return value("words").trim() ? toOrder({ words: value("words") }, held.font?.bytes) : null;
}

async function refresh(): Promise<void> {
  const number = ++previews;
  const order = currentOrder();
  if (!order) {
    showNotices([]);
    return showEmpty(
      isBook() ? "Drop a table of lists to see your book." : "Type some words to see your puzzle.",
    );
  }
  const ending = await work("Placing the words…", "preview", order);
  if (number !== previews) return;
  if (ending === "stopped") {
    showStale("Stopped. Change something, or shuffle, to try again.");
  } else if ("failure" in ending) {
    showFailure(ending.failure);
    showStale("No puzzle yet: see the message under the words.");
  } else {
    showNotices(ending.result.notices);
    showPreview(ending.result);
  }
}

/** From the first change on, the work is the user's own and no longer a link's. */
function changed(delay = 0): void {
  storeFields(toQuery());
  history.replaceState(null, "", location.pathname);
  clearTimeout(typing);
  typing = window.setTimeout(refresh, delay);
}

function dropWelcomeTitle(): void {
  if (value("title") === WELCOME.title) setValue("title", "");
}

function useListing({ words, title, language }: Listing): void {
  setValue("words", words);
  if (title) setValue("title", title);
  if (language) setValue("language", language);
  changed();
}

function forgetReading(): void {
  // The columns of one separator are not those of another.
  if (value("separator")) setValue("column", "");
  for (const name of OF_ONE_LIST) setValue(name, "");
}

function useTable(file: Held): void {
  forgetReading();
  hold("table", file);
  dropWelcomeTitle();
  setFileNotices([]);
  setValue("mode", "book");
  changed();
}

async function useList(file: Held): Promise<void> {
  if (file !== listFile) forgetReading();
  listFile = file;
  const reading = { ...options("reading"), language: value("language") || undefined };
  const asBook = [{ label: "Make a book of this table", apply: () => useTable(file) }];
  const ending = await work("Reading the file…", "read", { bytes: file.bytes, reading });
  if (ending === "stopped") return;
  if ("failure" in ending) {
    const named = (text: string) => `${file.name}: ${text}`;
    return showFailure(
      ending.failure.map((it) => ({ ...it, text: named(it.text), summary: named(it.summary) })),
    );
  }
  const { notices } = ending.result;
  setFileNotices(notices, notices.some(({ code }) => code === "unused-columns") ? asBook : []);
  dropWelcomeTitle();
  useListing(ending.result);
}

function useFont(file: Held | undefined): void {
  hold("font", file);
  changed();
}

async function useTheme(menu: HTMLSelectElement): Promise<void> {
  const ending = await work("Choosing words…", "theme", menu.value);
  listFile = undefined;
  setFileNotices([]);
  if (ending !== "stopped" && "result" in ending) useListing(ending.result);
}

async function download(kind: Download): Promise<void> {
  const order = currentOrder();
  const ending = order && (await work("Making the file…", "download", { order, kind }));
  if (!ending || ending === "stopped") return;
  if ("result" in ending) return save(ending.result);
  showFailure(ending.failure);
  element("messages").scrollIntoView({ block: "nearest" });
}

async function copyLink(): Promise<void> {
  history.replaceState(null, "", `#${toQuery()}`);
  try {
    await navigator.clipboard.writeText(location.href);
    toast("Copied a link to this puzzle.");
  } catch {
    toast("The link to this puzzle is in the address bar.");
  }
}

function shuffle(): void {
  setValue("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
}

/** Takes the fields from the link, or else from the last visit. */
function restoreFields(): void {
  const query = location.hash.slice(1) || storedFields();
  fromQuery(query ?? String(new URLSearchParams({ ...WELCOME, paper: usualPaper() })));
  if (value("seed") === "") shuffle();
  if (query === null) storeFields(toQuery());
}

function onInput({ target }: Event): void {
  if (!(target instanceof HTMLElement)) return;
  if (target instanceof HTMLSelectElement && target.id === "theme") {
    if (target.value) void useTheme(target);
  } else if (listFile && !isBook() && target.closest('[data-options="reading"]')) {
    void useList(listFile);
  } else if (!isBook() && OF_ONE_LIST.includes(target.getAttribute("name") ?? "")) {
    // Typed words are read again as a file is, and so come back with dashes before their clues.
    listFile = { name: "Your words", bytes: new TextEncoder().encode(value("words")) };
    void useList(listFile);
  } else {
    if (target.id === "words") {
      forgetReading();
      listFile = undefined;
      element<HTMLSelectElement>("theme").value = "";
      setFileNotices([]);
    }
    changed(PAUSE);
  }
}

function listen(): void {
  form.oninput = onInput;
  form.onsubmit = (event) => event.preventDefault();
  element("open-list").onclick = () => chooseFile(useList);
  element("open-table").onclick = () => chooseFile(useTable);
  element("open-font").onclick = () =>
    held.font ? useFont(undefined) : chooseFile(useFont, ".ttf,.otf,.ttc");
  element("example-table").onclick = () =>
    useTable({ name: "example.csv", bytes: new TextEncoder().encode(exampleTable) });
  element("link").onclick = copyLink;
  element("shuffle").onclick = () => {
    shuffle();
    changed();
  };
  for (const button of form.querySelectorAll<HTMLElement>("[data-download]")) {
    button.onclick = () => download(button.dataset.download as Download);
  }
  onDrop((file) =>
    (/\.(ttf|otf|ttc)$/i.test(file.name) ? useFont : isBook() ? useTable : useList)(file),
  );
  addEventListener("hashchange", () => {
    restoreFields();
    void refresh();
  });
}

fillLanguages();
restoreFields();
showStale("Getting ready…");
listen();
await restoreHeld();
void refresh();
const catalogue = await work("Getting ready…", "catalogue", null);
if (catalogue !== "stopped" && "result" in catalogue) fillCatalogue(catalogue.result);
