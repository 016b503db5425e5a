// Shows notices and errors beside the words. A message of the library ends by naming the options that
// are its way out, as in "; set size to 12x12", and each of those becomes a button.

import { element, field, setValue, value } from "./form.js";
import type { Failure } from "./jobs.js";

export interface Remedy {
  label: string;
  apply(): void;
}

const ENDING = /; set (\w+ .*)$/;
const EFFORT_FACTOR = 5;

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function setting(label: string, name: string, text: string): Remedy {
  return {
    label,
    apply() {
      setValue(name, text);
      field(name)?.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

/** Leads to the field, for a choice that only the user can make. */
function pointing(name: string, purpose: string): Remedy | null {
  const target = field(name);
  const label = target?.closest("label")?.firstChild?.textContent?.trim().toLowerCase();
  if (!target || !label) return null;
  return {
    label: `Change “${label}” ${purpose}`,
    apply() {
      target.closest("details")?.setAttribute("open", "");
      target.focus();
    },
  };
}

function remedyOf(text: string): Remedy | null {
  const [, option = "", detail = ""] = /^(\w+) (.*)$/.exec(text) ?? [];
  const number = /^to (\d+(?:x\d+)?)\b/.exec(detail)?.[1];
  if (option === "size" && number)
    return setting(`Use ${number.replace("x", " × ")}`, "size", number);
  if (option === "pick" && number) return setting(`Use ${number} words`, "pick", number);
  if (option === "language" && detail === "to tr")
    return setting("The words are Turkish", "language", "tr");
  const [, way, purpose] = /^to (all|line|spaces) to (.*)/.exec(detail) ?? [];
  if (option === "column" && way && purpose) return setting(capitalised(purpose), "column", way);
  switch (option) {
    case "effort":
      return setting(
        "Search longer",
        "effort",
        String(EFFORT_FACTOR * (Number(value("effort")) || 1)),
      );
    case "pad_message":
      return setting("Add filler after the message", "padMessage", "on");
    case "allow_repeats":
      return setting("Let words repeat", "allowRepeats", "on");
    case "show":
      return detail === "to pairs"
        ? setting("Show the words with their clues", "show", "pairs")
        : pointing(option, detail);
    case "blocklist":
      return setting("Do not block rude words", "blocklist", "none");
    case "font":
      return { label: "Choose a font file…", apply: () => element("open-font").click() };
    default:
      return pointing(option, detail);
  }
}

function box(message: string, kind: "notice" | "error", more: Remedy[] = []): HTMLElement {
  const named = ENDING.exec(message)?.[1]?.split(/, (?:or|and) set /) ?? [];
  const remedies = named.map(remedyOf).filter((remedy) => remedy !== null);
  const text = remedies.length > 0 ? message.replace(ENDING, "") : message;
  const shown = Object.assign(document.createElement("div"), { className: `message ${kind}` });
  const sentence = capitalised(text) + (/[.:]$/.test(text) ? "" : ".");
  shown.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  for (const { label, apply } of [...remedies, ...more]) {
    shown.append(
      Object.assign(document.createElement("button"), {
        type: "button",
        textContent: label,
        onclick: apply,
      }),
    );
  }
  return shown;
}

/** Notices of the file that the words came from, which last until the words are changed. */
let ofFile: HTMLElement[] = [];

export function setFileNotices(notices: string[], remedies: Remedy[] = []): void {
  ofFile = notices.map((notice, nth) => box(notice, "notice", nth === 0 ? remedies : []));
}

export function showNotices(notices: string[]): void {
  element("messages").replaceChildren(...ofFile, ...notices.map((notice) => box(notice, "notice")));
}

export function showFailure({ message }: Failure, more: Remedy[] = []): void {
  const errors = message.split("\n").map((line, nth) => box(line, "error", nth === 0 ? more : []));
  element("messages").replaceChildren(...errors, ...ofFile);
}
