// Runs long calls so that they can be watched, stopped and timed out.

import * as abi from "./abi.js";
import { WordgamesError } from "./errors.js";
import { using } from "./pointer.js";
import { current } from "./runtime.js";
import { readPair } from "./values.js";

export interface TaskOptions {
  /** Is called now and then with the share of the work done. If it returns false, the work stops. */
  progress?: (share: number) => unknown;
  /** Seconds after which the work fails. */
  timeout?: number;
}

export function run<T>(
  work: (task: abi.WordgamesTask) => T,
  { progress, timeout }: TaskOptions,
): T {
  const runtime = current();
  const outer = runtime.onProgress;
  // An exception must not pass through the library, so it is kept until the work has stopped.
  const thrown: unknown[] = [];
  runtime.onProgress = (share) => {
    try {
      return progress?.(share) !== false;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
  return using(abi.wordgames_task_new(), (task) => {
    try {
      if (timeout !== undefined && timeout !== null) abi.wordgames_task_set_timeout(task, timeout);
      if (progress) abi.wordgames_task_set_progress(task, runtime.call("host_progress_pointer"), 0);
      return work(task);
    } catch (error) {
      if (error instanceof WordgamesError && runtime.trap === null) {
        const size = readPair((width, height) =>
          abi.wordgames_task_suggested_size(task, width, height),
        );
        error.suggestedSize = size[0] > 0 ? size : null;
      }
      throw thrown.length > 0 ? thrown[0] : error;
    } finally {
      runtime.onProgress = outer;
    }
  });
}
