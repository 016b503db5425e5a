// Writes N.json for each request in the JSON on standard input, or N.error if it cannot be made.

import { readFileSync, writeFileSync } from "node:fs";

import * as wordgames from "wordgames/play";

await wordgames.load();
for (const [number, { kind, list, options }] of JSON.parse(readFileSync(0, "utf8")).entries()) {
  try {
    writeFileSync(`${number}.json`, wordgames.make(kind, list, options).toJson());
  } catch (error) {
    if (!(error instanceof wordgames.ImpossibleError || error instanceof wordgames.GaveUpError))
      throw error;
    writeFileSync(`${number}.error`, error.messages[0].summary);
  }
}
