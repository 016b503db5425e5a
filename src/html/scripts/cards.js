// Plays the kinds that are only buttons: a match, and a bingo card.

/** @typedef {{game: "pairing", pairs: [first: number, second: number][]}} PairingTables */
/** @typedef {{game: "marking", lines: number[][]}} MarkingTables */

/** @typedef {[pair: number, isHint: boolean]} PairingMove */

class Pairing {
  /** @type {HTMLButtonElement | null} */
  #chosen = null;
  #pairs;
  #tables;
  /** @type {Session<PairingMove>} */
  #session;

  /**
   * @param {Tables & PairingTables} tables
   * @param {AbortSignal} signal
   */
  constructor(tables, signal) {
    this.#tables = tables;
    const [firsts, seconds] = [".firsts", ".seconds"].map((side) => [
      ...element("list").querySelectorAll(`${side} button`),
    ]);
    this.#pairs = tables.pairs
      .toSorted((one, other) => one[0] - other[0])
      .map(
        ([first, second]) =>
          /** @type {HTMLButtonElement[]} */ ([firsts?.[first], seconds?.[second]]),
      );
    for (const button of this.#pairs.flat()) button.onclick = () => this.#tap(button);
    this.#session = new Session(tables, signal, () => this.#show());
    this.#session.onButton("hint", () => this.#hint());
    this.#show();
  }

  get #moves() {
    return this.#session.moves.all().filter((move) => Array.isArray(move) && this.#pairs[move[0]]);
  }

  /** @param {HTMLButtonElement | null} button */
  #pairOf(button) {
    return this.#pairs.findIndex((pair) => pair.some((it) => it === button));
  }

  /** @param {HTMLButtonElement} button */
  #tap(button) {
    const chosen = this.#chosen;
    const pair = this.#pairOf(button);
    if (this.#moves.some((move) => move[0] === pair)) return;
    if (!chosen || chosen.parentElement?.className === button.parentElement?.className) {
      this.#chosen = chosen === button ? null : button;
      this.#show();
    } else if (this.#pairOf(chosen) === pair) {
      this.#join(pair, false);
    } else {
      this.#chosen = null;
      this.#show(this.#tables.phrases["not-yet"]);
    }
  }

  /** Joins the pair of the chosen button, or else the first that is left. */
  #hint() {
    const joined = new Set(this.#moves.map((move) => move[0]));
    const first = this.#pairs.findIndex((_, pair) => !joined.has(pair));
    this.#join(this.#chosen ? this.#pairOf(this.#chosen) : first, true);
  }

  /** @type {(...move: PairingMove) => void} */
  #join(pair, isHint) {
    this.#session.moves.add([pair, isHint]);
    this.#chosen = null;
    const texts = this.#pairs[pair]?.map((it) => it.querySelector("bdi")?.textContent) ?? [];
    const { hint, hit } = this.#tables.phrases;
    this.#show(`${isHint ? `${hint}:` : hit} ${texts.filter(Boolean).join(" – ")}`);
  }

  #show(news = "") {
    const joined = new Set(this.#moves.map((move) => move[0]));
    for (const [pair, buttons] of this.#pairs.entries()) {
      const isShown = joined.has(pair) || this.#session.showsAnswers;
      const word = buttons[0]?.querySelector("bdi")?.textContent;
      for (const [side, button] of buttons.entries()) {
        button.ariaPressed = String(button === this.#chosen);
        button.ariaDisabled = String(joined.has(pair));
        button.style.setProperty("--pair", isShown ? colourOf(pair) : "");
        button.lastChild?.replaceWith(
          textElement("small", isShown ? ` ✓ ${side ? word : ""}` : ""),
        );
      }
    }
    const isOver = joined.size === this.#pairs.length;
    const score = isOver ? this.#tables.phrases.solved : outOf(joined.size, this.#pairs.length);
    const hintsUsed = this.#moves.filter((move) => move[1]).length;
    this.#session.show({ score, news, hintsUsed, isOver });
  }
}

class Marking {
  #squares = [...element("card").children];
  #tables;
  /** @type {Session<number>} Each move is a square that is marked. */
  #session;

  /**
   * @param {Tables & MarkingTables} tables
   * @param {AbortSignal} signal
   */
  constructor(tables, signal) {
    this.#tables = tables;
    this.#session = new Session(tables, signal, () => this.#show());
    for (const [nth, square] of this.#squares.entries()) {
      square.addEventListener("click", () => this.#toggle(nth));
    }
    this.#show();
  }

  /** @param {number} square */
  #toggle(square) {
    const marked = new Set(this.#session.moves.all());
    if (!marked.delete(square)) marked.add(square);
    this.#session.moves.replace([...marked]);
    this.#show();
  }

  #show() {
    const marked = new Set(this.#session.moves.all());
    for (const [nth, square] of this.#squares.entries()) {
      if (square instanceof HTMLButtonElement) square.ariaPressed = String(marked.has(nth));
      else marked.add(nth);
    }
    const isOver = this.#tables.lines.some((line) => line.every((square) => marked.has(square)));
    this.#session.show({ score: isOver ? this.#tables.phrases.win : "", hintsUsed: 0, isOver });
  }
}
