// What the solver found in a grid.

import * as abi from "./abi.js";
import { Handle, pointerOf } from "./handle.js";
import { type Message, messages, texts } from "./messages.js";
import { type Placement, readPlacement } from "./puzzle.js";
import { numbered, readNumber, takeText } from "./values.js";

/** What a grid holds, from `solve`. */
export class Solution extends Handle<abi.WsSolution> {
  /** @internal */
  constructor(pointer: abi.WsSolution) {
    super(pointer);
  }

  /** Every occurrence of each listed word. A palindrome counts once. */
  get words(): Map<string, Placement[]> {
    return this.findings(0, abi.ws_solution_word_count(pointerOf(this)));
  }

  /** The listed words that the grid does not have. */
  get missing(): string[] {
    return [...this.words].filter(([, places]) => places.length === 0).map(([word]) => word);
  }

  /** The blocked words that can be read outside the listed ones. */
  get blocked(): Map<string, Placement[]> {
    const solution = pointerOf(this);
    return this.findings(
      abi.ws_solution_word_count(solution),
      abi.ws_solution_blocked_count(solution),
    );
  }

  /** The letters that no listed word uses, in reading order. */
  get leftover(): string {
    return abi.ws_solution_leftover(pointerOf(this));
  }

  /** As a puzzle's, for the words that were found, if any was. */
  get rating(): number | null {
    return readNumber((out) => abi.ws_solution_rating(pointerOf(this), out)) || null;
  }

  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(abi.ws_solution_notices_json(pointerOf(this)));
  }

  toJson(): string {
    return takeText(abi.ws_solution_to_json(pointerOf(this)));
  }

  /** The report that the command prints. */
  override toString(): string {
    return abi.ws_solution_to_string(pointerOf(this));
  }

  private findings(first: number, count: number): Map<string, Placement[]> {
    const solution = pointerOf(this);
    const places = (index: number) =>
      numbered(abi.ws_solution_occurrence_count(solution, index), (nth) =>
        readPlacement((out) => abi.ws_solution_occurrence(solution, index, nth, out)),
      );
    return new Map(
      numbered(count, (nth) => [abi.ws_solution_word(solution, first + nth), places(first + nth)]),
    );
  }
}
