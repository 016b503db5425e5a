// What is written in the boxes of a crossword or a scramble, and how it came there.

/** @typedef {[cell: Cell, letter: string] | [revealed: Cell] | "check"} TypingMove */

const GRAPHEMES = new Intl.Segmenter();

class Entries {
  hintsUsed = 0;
  /** @type {Map<string, string>} Each by its cell, as text. */
  answers = new Map();
  /** @type {Map<string, string>} */
  #letters = new Map();
  /** @type {Set<string>} Given or revealed. */
  fixed = new Set();
  /** @type {Set<string>} What a check found wrong, and has not changed since. */
  wrong = new Set();
  #tables;

  /** @param {TypingTables} tables */
  constructor(tables) {
    this.#tables = tables;
    for (const { cells, answer } of tables.places) {
      cells.forEach((cell, nth) => this.answers.set(String(cell), answer[nth] ?? ""));
    }
  }

  /** @param {Cell | string} cell */
  letter(cell) {
    return (this.fixed.has(String(cell)) ? this.answers : this.#letters).get(String(cell)) ?? "";
  }

  /** @type {(cell: Cell | string) => boolean} */
  isEmpty = (cell) => this.letter(cell) === "";

  /** @type {(cell: Cell | string) => boolean} */
  isRight = (cell) => this.letter(cell) === this.answers.get(String(cell));

  get isSolved() {
    return [...this.answers.keys()].every(this.isRight);
  }

  /**
   * What is stored may be damaged, so only what the tables allow counts.
   * @param {TypingMove[]} moves
   */
  replay(moves) {
    this.hintsUsed = 0;
    this.#letters.clear();
    this.wrong.clear();
    this.fixed = new Set(this.#tables.given.map(String));
    for (const move of moves) {
      if (move === "check") this.#check();
      else if (Array.isArray(move)) this.#write(String(move[0]), move[1]);
    }
  }

  /**
   * The parts of `text` that are each typed as one, with the letters that they write.
   * @param {string} text
   * @returns {{text: string, letters: string[]}[]}
   */
  split(text) {
    const { typed } = this.#tables;
    const graphemes = Array.from(GRAPHEMES.segment(text.normalize()), (it) => it.segment);
    const parts = [];
    while (graphemes.length > 0) {
      const starts = graphemes.map((_, last) => graphemes.slice(0, last + 1).join(""));
      const longest = starts.findLastIndex((start) => Object.hasOwn(typed, start));
      const part = graphemes.splice(0, Math.max(longest + 1, 1)).join("");
      parts.push({ text: part, letters: longest < 0 ? [part] : (typed[part] ?? []) });
    }
    return parts;
  }

  #check() {
    this.hintsUsed += 1;
    const cells = [...this.answers.keys()];
    this.wrong = new Set(cells.filter((cell) => !this.isEmpty(cell) && !this.isRight(cell)));
  }

  /**
   * @param {string} cell
   * @param {string | undefined} letter With none, the cell is revealed.
   */
  #write(cell, letter) {
    if (letter !== this.letter(cell)) this.wrong.delete(cell);
    if (typeof letter === "string") {
      this.#letters.set(cell, letter);
    } else {
      this.hintsUsed += 1;
      this.fixed.add(cell);
    }
  }
}
