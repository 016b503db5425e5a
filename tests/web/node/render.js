// Writes N.json and N.pdf for each request in the JSON on standard input.

import { readFileSync, writeFileSync } from "node:fs";

import * as wordgames from "wordgames";

await wordgames.load();
for (const [number, { puzzle, page }] of JSON.parse(readFileSync(0, "utf8")).entries()) {
  try {
    const made = wordgames.generate(puzzle);
    writeFileSync(`${number}.pdf`, made.render("pdf", page));
    writeFileSync(`${number}.json`, made.toJson());
  } catch (error) {
    if (!(error instanceof wordgames.ImpossibleError || error instanceof wordgames.GaveUpError))
      throw error;
  }
}
