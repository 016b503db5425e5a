// One round of Word Guess, by the tables that the library made: see guess/tables.rs.

/**
 * @typedef {object} GuessTables
 * @property {number} id
 * @property {number | null} hints
 * @property {number} maxStrikes
 * @property {string[]} keys
 * @property {Record<string, number>} typed For what can be typed, its key.
 * @property {Record<string, number[]>} shownBy For each letter of the words, the keys that show it.
 * @property {{slots: string[], clue?: string, picture?: string, keys?: number[]}[]} rounds
 * @property {Record<"hit" | "miss" | "repeat" | "win" | "lose" | "answer" | "score" | "strikes-left" | "clue" | "hint" | "hints-used" | "last-word" | "blank" | "sure", string>} phrases
 */

class Round {
  /** @type {Set<number>} */
  pressed = new Set();
  /** @type {Set<number>} The keys that hints pressed. */
  hinted = new Set();
  isGivenUp = false;
  #tables;

  /**
   * @param {GuessTables} tables
   * @param {number} number
   */
  constructor(tables, number) {
    const round = tables.rounds[number];
    this.#tables = tables;
    this.number = number;
    this.clue = round?.clue;
    this.picture = round?.picture;
    this.keys = round?.keys ?? [...tables.keys.keys()];
    this.slots = (round?.slots ?? []).map((text) => ({ text, keys: tables.shownBy[text] ?? [] }));
  }

  /** @param {number} key */
  isHit(key) {
    return this.slots.some((slot) => slot.keys.includes(key));
  }

  get hiddenSlots() {
    return this.slots.filter(
      ({ keys }) => keys.length > 0 && !keys.some((key) => this.pressed.has(key)),
    );
  }

  get strikesLeft() {
    return this.#tables.maxStrikes - [...this.pressed].filter((key) => !this.isHit(key)).length;
  }

  get isSpelled() {
    return this.hiddenSlots.length === 0;
  }

  /** A word that hints alone have spelled is no win. */
  get isWon() {
    return (
      this.isSpelled && [...this.pressed].some((key) => this.isHit(key) && !this.hinted.has(key))
    );
  }

  get isLast() {
    return this.number === this.#tables.rounds.length - 1;
  }

  get isOver() {
    return this.isSpelled || this.isGivenUp || this.strikesLeft === 0;
  }
}
