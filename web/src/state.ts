// The one place that holds the maker's state. Each part of the screen watches what it shows.

import type { Failure, Preview, Reading } from "./jobs.js";
import { type Made, sampleSheet, type Sheet, sourceOf } from "./sheet.js";

export interface State {
  /** All that are kept, the deleted ones too. */
  sheets: Sheet[];
  /** The one on the screen. It is among them once it has been changed. */
  sheet: Sheet;
  /** Whether the browser has failed to keep a change. */
  isUnsaved: boolean;
  wordsView: "text" | "table";
  /** How the words were last read, and the sheet as it was then. */
  reading: (Reading & { of: Sheet }) | null;
  /** Which pages are looked at, counted in turns of the page. */
  spread: number;
  preview: Preview | null;
  /** Why there is no preview of the sheet as it is now, if there is none. */
  problem: Failure | "starting" | "empty" | "stopped" | null;
  /** Why the last download or other errand failed. */
  mishap: Failure | null;
  /** For each kind, a small picture, or what the list lacks for it. */
  tiles: Partial<Record<Made, Blob | string>>;
}

export const state: Readonly<State> = {
  sheets: [],
  sheet: sampleSheet(),
  isUnsaved: false,
  wordsView: "text",
  reading: null,
  spread: 0,
  preview: null,
  problem: "starting",
  mishap: null,
  tiles: {},
};

const watchers: (() => void)[] = [];

export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

export function areSame(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((value, nth) => value === other[nth]);
}

/** Calls `show` now, and again whenever one of the values that `select` gives has changed. */
export function watch(select: () => unknown[], show: () => void): void {
  let seen = select();
  watchers.push(() => {
    const now = select();
    if (areSame(now, seen)) return;
    seen = now;
    show();
  });
  show();
}

/** The reading, unless the words have changed since it was made. */
export function freshReading(): Reading | null {
  const { reading, sheet } = state;
  return reading && areSame(sourceOf(reading.of), sourceOf(sheet)) ? reading : null;
}
