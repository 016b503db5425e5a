// Does the work away from the page, which so stays responsive and can stop it.

import * as wordgames from "wordgames";

import { CANNOT_START, type Failure, type Jobs, plainMessage, type Reply } from "../jobs.js";
import { CannotLoad, withLibrary } from "./library.js";
import { download } from "./making.js";
import { forgetLast, preview, tile } from "./pictures.js";
import { image, read, theme } from "./reading.js";

const jobs: Jobs = { themes: wordgames.findThemes, theme, read, image, preview, tile, download };

function tell(reply: Reply): void {
  postMessage(reply);
}

function failureOf(error: unknown): Failure {
  if (error instanceof CannotLoad) return [CANNOT_START];
  if (error instanceof wordgames.Error) return [...error.messages];
  return [plainMessage(error instanceof Error ? error.message : String(error))];
}

addEventListener("message", async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    tell({ result: await withLibrary(() => jobs[data.job](data.input), forgetLast) });
  } catch (error) {
    tell({ failure: failureOf(error) });
  }
});
