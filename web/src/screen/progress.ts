// The bar at the foot of the screen: slow work with a way to stop it, and short news.

import { type Ending, Engine } from "../engine.js";
import type { Jobs } from "../jobs.js";
import { update } from "../state.js";
import { button, element } from "./dom.js";

/** Work that is done within so many milliseconds shows no progress bar, which would only flicker. */
const QUICK = 400;
const TOAST_TIME = 6000;

/** Previews have a worker of their own, so that typing stops no download. */
export const previews = new Engine();
const errands = new Engine();

const progress = element<HTMLProgressElement>("progress");
const showing = new Set<object>();
let toastTimer = 0;

element("stop").onclick = () => {
  previews.stop();
  errands.stop();
};

export async function withProgress<T>(doing: string, engine: Engine, job: Promise<T>): Promise<T> {
  engine.onProgress = (share) => (progress.value = share);
  progress.removeAttribute("value");
  const timer = setTimeout(() => {
    showing.add(job);
    element("doing").textContent = doing;
    element("working").hidden = false;
  }, QUICK);
  const ending = await job;
  clearTimeout(timer);
  showing.delete(job);
  element("working").hidden = showing.size === 0;
  return ending;
}

/** Does a job that the user asked for. If it fails, that is shown, and there is no result. */
export async function errand<Job extends keyof Jobs>(
  doing: string,
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<ReturnType<Jobs[Job]> | undefined> {
  const ending: Ending<ReturnType<Jobs[Job]>> = await withProgress(
    doing,
    errands,
    errands.run(job, input),
  );
  if (ending === "stopped") return undefined;
  update({ mishap: "failure" in ending ? ending.failure : null });
  return "result" in ending ? ending.result : undefined;
}

/** News with a way to `undo` it stays until there is other news. */
export function toast(text: string, undo?: () => void): void {
  const clear = () => element("toast").replaceChildren();
  clearTimeout(toastTimer);
  element("toast").replaceChildren(text);
  if (!undo) return void (toastTimer = window.setTimeout(clear, TOAST_TIME));
  const undoing = () => {
    clear();
    undo();
  };
  element("toast").append(button("Undo", undoing), button("×", clear, "Close"));
}
