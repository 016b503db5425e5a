// The page's side of a worker: one job at a time, which can be stopped.

import { CANNOT_START, type Failure, type Jobs, type Reply } from "./jobs.js";

/** How many milliseconds a job that is no longer wanted may go on. */
const PATIENCE = 700;

/** How a job ended. It is stopped if the user or a newer job stopped it. */
export type Ending<Result> = { result: Result } | { failure: Failure } | "stopped";

export class Engine {
  onProgress: (share: number) => void = () => undefined;
  #worker: Worker | undefined;
  /** Whether the worker has its library, which is worth waiting for however long it takes. */
  #isReady = false;
  #running: Promise<unknown> = Promise.resolve();
  #end: ((ending: Ending<never>) => void) | undefined;
  /** A job whose number is lower is no longer wanted. */
  #firstWanted = 0;
  #count = 0;

  /** Does a job after those that came before it. */
  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<Ending<ReturnType<Jobs[Job]>>> {
    const number = this.#count++;
    const turn = this.#running.then(() =>
      number < this.#firstWanted ? "stopped" : this.#post(job, input),
    );
    this.#running = turn;
    const ending = await turn;
    return number < this.#firstWanted ? "stopped" : ending;
  }

  /** Drops every job so far. One that is about to end is left to do so, which spares a new worker. */
  discard(): void {
    const end = this.#end;
    this.#firstWanted = this.#count;
    const check = () => {
      if (!end || this.#end !== end) return;
      if (this.#isReady) this.#abandon();
      else setTimeout(check, PATIENCE);
    };
    setTimeout(check, PATIENCE);
  }

  stop(): void {
    this.#firstWanted = this.#count;
    this.#abandon();
  }

  #post(job: keyof Jobs, input: unknown): Promise<Ending<never>> {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ job, input });
    return new Promise((resolve) => (this.#end = resolve));
  }

  #abandon(ending: Ending<never> = "stopped"): void {
    if (!this.#end) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
    this.#finish(ending);
  }

  #finish(ending: Ending<never>): void {
    this.#end?.(ending);
    this.#end = undefined;
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#isReady = true;
      if ("share" in data) this.onProgress(data.share);
      else this.#finish(data as Ending<never>);
    };
    worker.onerror = () => this.#abandon({ failure: [CANNOT_START] });
    return worker;
  }
}
