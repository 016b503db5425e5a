// Shows notices and errors beside the words. Each remedy of a message becomes a button.

import type { Remedy } from "wordgames";

import { element, field, setValue, value } from "./form.js";
import type { Failure, Shown } from "./jobs.js";

interface Button {
  label: string;
  apply(): void;
}

const EFFORT_FACTOR = 5;

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function setting(label: string, name: string, text: string): Button {
  return {
    label,
    apply() {
      setValue(name, text);
      field(name)?.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

/** Where the clues come first, the `next` remedy names the column of words. */
function separating(separator: string, next: Remedy | undefined): Button {
  const { label, apply } = setting("Read words and clues", "separator", separator);
  return {
    label,
    apply() {
      if (next?.with_previous && next.value) setValue(next.option, next.value);
      apply();
    },
  };
}

/** Leads to the field, for a choice that only the user can make. */
function pointing(name: string, purpose: string): Button | null {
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

function buttonOf(
  { option, value: known, purpose = "", with_previous }: Remedy,
  next: Remedy | undefined,
): Button | null {
  if (option === "column" && with_previous) return null;
  if (option === "separator" && known) return separating(known, next);
  if (option === "header" && known) {
    return setting(known === "yes" ? "Leave it out" : "Make it a word", "header", known);
  }
  if (option === "clue_column") return pointing("clueColumn", purpose);
  if (option === "size" && known) return setting(`Use ${known.replace("x", " × ")}`, "size", known);
  if (option === "pick" && known) return setting(`Use ${known} words`, "pick", known);
  if (option === "language" && known === "tr")
    return setting("The words are Turkish", "language", "tr");
  if (option === "column" && known && purpose) {
    return setting(capitalised(purpose.replace(/^to /, "")), "column", known);
  }
  const detail = known ? `to ${known} ${purpose}`.trim() : purpose;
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
      return known === "pairs"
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

function box(message: Shown, kind: "notice" | "error", more: Button[] = []): HTMLElement {
  const buttons = message.remedies
    .map((remedy, nth) => buttonOf(remedy, message.remedies[nth + 1]))
    .filter((button) => button !== null);
  const text = buttons.length > 0 ? message.summary : message.text;
  const shown = Object.assign(document.createElement("div"), { className: `message ${kind}` });
  const sentence = capitalised(text) + (/[.:]$/.test(text) ? "" : ".");
  shown.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  for (const { label, apply } of [...buttons, ...more]) {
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

export function setFileNotices(notices: Shown[], more: Button[] = []): void {
  ofFile = notices.map((notice, nth) => box(notice, "notice", nth === 0 ? more : []));
}

export function showNotices(notices: Shown[]): void {
  element("messages").replaceChildren(...ofFile, ...notices.map((notice) => box(notice, "notice")));
}

export function showFailure(failure: Failure): void {
  const errors = failure.map((message) => box(message, "error"));
  element("messages").replaceChildren(...errors, ...ofFile);
}
