// Shows what the work is doing, and what came of it.

import { Engine, type Ending } from "./engine.js";
import { element } from "./form.js";
import type { Jobs, Preview } from "./jobs.js";

/** Work that is done within so many milliseconds shows no progress bar, which would only flicker. */
const QUICK = 400;
const TOAST_TIME = 3500;

const engines = { preview: new Engine(), errand: new Engine() };
const progress = element<HTMLProgressElement>("progress");
const showing = new Set<object>();

element("stop").onclick = () => {
  engines.preview.stop();
  engines.errand.stop();
  toast("Stopped.");
};

/** Runs a job, with a progress bar if it is slow. Previews have a worker of their own, so that typing stops no download. */
export async function work<Job extends keyof Jobs>(
  doing: string,
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<Ending<ReturnType<Jobs[Job]>>> {
  const engine = job === "preview" ? engines.preview : engines.errand;
  if (job === "preview") engine.discard();
  const token = {};
  engine.onProgress = (share) => (progress.value = share);
  const timer = setTimeout(() => {
    showing.add(token);
    element("doing").textContent = doing;
    element("toast").textContent = "";
    element("working").hidden = false;
  }, QUICK);
  progress.removeAttribute("value");
  const ending = await engine.run(job, input);
  clearTimeout(timer);
  showing.delete(token);
  element("working").hidden = showing.size === 0;
  return ending;
}

let toastTimer = 0;

export function toast(text: string): void {
  element("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (element("toast").textContent = ""), TOAST_TIME);
}

function allowDownloads(isAllowed: boolean): void {
  for (const button of element("downloads").querySelectorAll("button"))
    button.disabled = !isAllowed;
}

export function showPreview(preview: Preview): void {
  for (const page of ["sheet", "key"] as const) {
    const link = element<HTMLAnchorElement>(page);
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(preview[page]);
    link.querySelector("img")?.setAttribute("src", link.href);
    link.hidden = false;
  }
  element("empty").hidden = true;
  element("pages").classList.remove("stale");
  element("summary").textContent = preview.summary;
  allowDownloads(true);
}

/** Dims the last preview, which is no longer what the form asks for. */
export function showStale(why: string): void {
  element("pages").classList.add("stale");
  element("summary").textContent = why;
  element("empty").textContent = why;
  allowDownloads(false);
}

export function showEmpty(invitation: string): void {
  showStale("");
  element("sheet").hidden = true;
  element("key").hidden = true;
  element("empty").hidden = false;
  element("empty").textContent = invitation;
}

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`Downloaded ${file.name}`);
}
