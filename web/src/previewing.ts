// Follows the open sheet: has its words read, its pages drawn, and then a small picture of each kind.

import type { Kind } from "wordgames";

import type { Ending } from "./engine.js";
import { listOf, orderOf } from "./order.js";
import { previews, withProgress } from "./screen/progress.js";
import { hasWords, type Sheet, sourceOf } from "./sheet.js";
import { areSame, freshReading, state, update, watch } from "./state.js";
import { OPTIONS } from "./tables.js";

/** How many milliseconds of quiet end a burst of typing. */
const PAUSE = 180;

/** What a kind's tile says if the list cannot make it, by the error's code. */
const LACKS: Record<string, string> = {
  "missing-clues": "Needs clues",
  "too-few-words": "Needs more words",
};

/** Counts the runs, of which only the last may show anything. */
let runs = 0;
let pause = 0;
let tiled: Sheet | undefined;

export async function refresh(): Promise<void> {
  const run = ++runs;
  const { sheet, spread } = state;
  previews.discard();
  if (!hasWords(sheet)) {
    tiled = undefined;
    return update({ reading: null, preview: null, problem: "empty", tiles: {} });
  }
  const resultOf = async <Result>(job: Promise<Ending<Result>>) => {
    const ending = await withProgress("Working…", previews, job);
    if (run !== runs) return undefined;
    if (ending !== "stopped" && "result" in ending) return ending.result;
    update({ problem: ending === "stopped" ? ending : ending.failure });
    return undefined;
  };
  const reading = freshReading() ?? (await resultOf(previews.run("read", listOf(sheet))));
  if (!reading) return;
  if (reading !== state.reading) update({ reading: { ...reading, of: sheet } });
  const preview = await resultOf(previews.run("preview", { order: orderOf(sheet), spread }));
  if (preview) update({ preview, problem: null });
  if (run === runs && state.problem !== "stopped") await drawTiles(sheet);
}

async function drawTiles(sheet: Sheet): Promise<void> {
  if (tiled && areSame(sourceOf(tiled), sourceOf(sheet))) return;
  const list = listOf(sheet);
  for (const kind of OPTIONS.kind.choices as Kind[]) {
    const ending = await previews.run("tile", { list, kind });
    if (ending === "stopped") return;
    const tile =
      "result" in ending ? ending.result : (LACKS[ending.failure[0]?.code ?? ""] ?? "Try it");
    update({ tiles: { ...state.tiles, [kind]: tile } });
  }
  tiled = sheet;
}

export function startPreviewing(): void {
  const decisive = ({ options, files, kind }: Sheet) => [options, files, kind];
  watch(
    () => [...sourceOf(state.sheet), ...decisive(state.sheet)],
    () => {
      runs += 1;
      clearTimeout(pause);
      pause = window.setTimeout(refresh, state.problem === "starting" ? 0 : PAUSE);
    },
  );
  watch(
    () => [state.spread],
    () => state.preview && void refresh(),
  );
  addEventListener("online", () => state.problem && void refresh());
}
