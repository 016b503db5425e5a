// Plays a crossword, a fill-in or a scramble: see typing.rs.

/**
 * @typedef {object} TypingTables
 * @property {"typing"} game
 * @property {Place[]} places
 * @property {Cell[]} given
 * @property {string[][]} listed
 * @property {Record<string, string[]>} typed
 * @property {boolean} hasLongLetters
 * @property {boolean} confirms
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @implements {Typist} */
class Typing {
  /** @type {{text: string, offset: number} | null} What was typed last, to which a key may add. */
  #last = null;
  #tables;
  #entries;
  #places;
  #boxes;
  #keyboard;
  /** @type {Session<TypingMove>} */
  #session;

  /**
   * @param {Tables & TypingTables} tables
   * @param {AbortSignal} signal
   */
  constructor(tables, signal) {
    this.#tables = tables;
    this.#entries = new Entries(tables);
    this.#places = new Places(tables.places);
    this.#boxes = new Boxes(tables, this.#entries, this.#places);
    this.#keyboard = new KeyReader(this, signal, () => this.#boxes.scrollToCursor());
    this.#session = new Session(tables, signal, () => this.#show());
    if (document.getElementById("grid")) new Board(signal);
    this.#session.onButton("hint", () => this.#act(() => this.#reveal()));
    this.#session.onButton("check", () => this.#act(() => this.#check()));
    this.#session.onButton("previous", () => this.#act(() => this.#goBy(-1)));
    this.#session.onButton("following", () => this.#act(() => this.#goBy(1)));
    // The field keeps the focus, so that a phone's keyboard does not close and open.
    element("sheet").onmousedown = (event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest("[data-box], li, #typing, #tools button")) event.preventDefault();
    };
    element("sheet").onclick = ({ target }) => this.#onClick(/** @type {Element} */ (target));
    this.#replay();
    this.#places.goToOpen(this.#entries.isEmpty);
    this.#show();
  }

  /** @param {string} text */
  type(text) {
    this.#replay();
    const { place } = this.#places;
    const { moves, next, last } = this.#written(text);
    if (this.#entries.isSolved || moves.length === 0) return this.#show();
    this.#session.moves.add(...moves);
    this.#replay();
    this.#last = last;
    this.#places.offset = Math.min(next, place.cells.length - 1);
    const isRight = place.cells.every(this.#entries.isRight);
    const isDone = this.#tables.confirms ? isRight : next >= place.cells.length;
    const mayGoOn = !this.#tables.hasLongLetters || (this.#tables.confirms && isRight);
    if (isDone && mayGoOn) this.#move(() => this.#places.goToOpen(this.#entries.isEmpty));
    const isFull = !place.cells.some(this.#entries.isEmpty);
    const verdict = this.#tables.phrases[isRight ? "hit" : "not-yet"];
    this.#show(this.#tables.confirms && isFull ? verdict : "");
    this.#boxes.scrollToCursor();
  }

  /** @param {string} text */
  draft(text) {
    this.#entries.replay([...this.#session.moves.all(), ...this.#written(text).moves]);
    this.#boxes.show(this.#session.showsAnswers);
    // Some keyboards settle a word only at a space, which nobody types after the last one.
    if (text && this.#entries.isSolved) this.#keyboard.settle();
  }

  /** Rubs out the current letter, or else the one before it. */
  erase() {
    const places = this.#places;
    const isBlank =
      this.#entries.isEmpty(places.cell) || this.#entries.fixed.has(String(places.cell));
    this.#move(() => (places.offset = Math.max(places.offset - Number(isBlank), 0)));
    if (!this.#entries.isSolved) this.#session.moves.add([places.cell, ""]);
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  press({ key, shiftKey }) {
    const places = this.#places;
    const arrow = ARROWS[key];
    const tabbedTo = this.#tables.places[places.number + (shiftKey ? -1 : 1)];
    if (arrow) this.#act(() => places.move(this.#onPage(arrow)));
    else if (key === "Enter" || (key === "Tab" && tabbedTo)) {
      this.#act(() => this.#goBy(shiftKey ? -1 : 1));
    } else if (key === "Home") this.#act(() => void (places.offset = 0));
    else if (key === "End") this.#act(() => void (places.offset = places.place.cells.length - 1));
    else if (key === "Delete") this.#act(() => this.#session.moves.add([places.cell, ""]));
    else if (key === "Escape") this.#leaveField();
    else return false;
    return true;
  }

  /**
   * What typing `text` would write, from the current box on.
   * @param {string} text
   */
  #written(text) {
    const { cells } = this.#places.place;
    const entries = this.#entries;
    let last = this.#last;
    const addsToLast = last && entries.split(last.text + text)[0]?.text !== last.text;
    let next = last && addsToLast ? last.offset : this.#places.offset;
    /** @type {TypingMove[]} */
    const moves = [];
    for (const part of entries.split(last && addsToLast ? last.text + text : text)) {
      last = null;
      for (const letter of part.letters) {
        // A letter that is written in may be typed or left out. A key may yet add to a long one.
        const isInTheWay = (/** @type {Cell | undefined} */ cell) =>
          cell && entries.fixed.has(String(cell)) && !entries.letter(cell).startsWith(letter);
        while (isInTheWay(cells[next])) next += 1;
        const cell = cells[next];
        if (!cell) break;
        moves.push([cell, letter]);
        last ??= { text: part.text, offset: next };
        next += 1;
      }
    }
    return { moves, next, last };
  }

  /** @param {Element} target */
  #onClick(target) {
    const box = target.closest("[data-box]")?.getAttribute("data-box");
    const nth = this.#boxes.items.findIndex((item) => item.contains(target));
    const key = target.closest("#keys button");
    if (box) this.#act(() => this.#places.tap(JSON.parse(`[${box}]`)));
    else if (nth >= 0 && !this.#boxes.hasClues) this.#act(() => this.#enterListed(nth));
    else if (nth >= 0) this.#act(() => this.#places.goToPlace(nth, this.#entries.isEmpty));
    else if (key) {
      this.#keyboard.settle();
      this.type(key.textContent);
    }
  }

  /**
   * Does something other than typing, and shows what it returns as news.
   * @param {() => string | void} action
   */
  #act(action) {
    this.#keyboard.settle();
    this.#show(this.#move(action) ?? "");
    // With all of a word's letters on the screen, a phone's keyboard would only be in the way.
    const { keys, cells } = this.#places.place;
    const hasAllKeys = this.#tables.confirms && keys.length === cells.length;
    this.#keyboard.field.inputMode = hasAllKeys ? "none" : "text";
    this.#keyboard.focus();
    this.#boxes.scrollToCursor();
  }

  /**
   * Once the cursor has moved, a key no longer adds to the last letter.
   * @template Result
   * @param {() => Result} movement
   */
  #move(movement) {
    this.#last = null;
    return movement();
  }

  /** @param {number} step */
  #goBy(step) {
    this.#places.goToPlace(this.#places.number + step, this.#entries.isEmpty);
  }

  /**
   * A scramble's boxes are counted in the order of reading, and a crossword's from the left.
   * @param {Cell} arrow
   * @returns {Cell}
   */
  #onPage([down, right]) {
    const isMirrored = this.#tables.confirms && element("list").dir === "rtl";
    return [down, isMirrored ? -right : right];
  }

  #leaveField() {
    const button = element("tools").querySelector("button:enabled:not([hidden])");
    (button instanceof HTMLElement ? button : element("panel")).focus();
  }

  /** @param {number} nth */
  #enterListed(nth) {
    const letters = this.#tables.listed[nth] ?? [];
    const { cells } = this.#places.place;
    // An entry that is only a picture asks for its word to be spelled.
    if (!this.#boxes.items[nth]?.querySelector("bdi")?.textContent) return "";
    if (letters.length !== cells.length) return this.#tables.phrases.no;
    const move = (/** @type {Cell} */ cell, /** @type {number} */ at) =>
      /** @type {TypingMove} */ ([cell, letters[at] ?? ""]);
    this.#session.moves.add(...cells.map(move));
    return "";
  }

  /** Reveals the current letter, or else the next that is not known to be right. */
  #reveal() {
    const places = this.#places;
    const isUnknown = (/** @type {Cell} */ cell) => !this.#entries.fixed.has(String(cell));
    if (!isUnknown(places.cell)) places.goToOpen(isUnknown);
    const { cell } = places;
    this.#session.moves.add([cell]);
    places.offset = Math.min(places.offset + 1, places.place.cells.length - 1);
    return `${this.#tables.phrases.hint}: ${this.#entries.answers.get(String(cell))}`;
  }

  #check() {
    this.#session.moves.add("check");
    this.#replay();
    const { phrases } = this.#tables;
    const { wrong } = this.#entries;
    this.#places.goToOpen((cell) => wrong.has(String(cell)));
    return wrong.size > 0 ? filled(phrases["wrong-letters"], wrong.size) : phrases["all-right"];
  }

  #replay() {
    this.#entries.replay(this.#session.moves.all());
  }

  #show(news = "") {
    this.#replay();
    this.#boxes.show(this.#session.showsAnswers);
    const { phrases, places, confirms } = this.#tables;
    const { isEmpty, isRight, isSolved, hintsUsed } = this.#entries;
    const isFull = (/** @type {Place} */ { cells }) => !cells.some(isEmpty);
    const done = places.filter((it) => (confirms ? it.cells.every(isRight) : isFull(it)));
    const { place, offset, cell } = this.#places;
    const letter = this.#entries.letter(cell) || phrases.blank;
    const where = offset === 0 ? element("clue").textContent : place.name;
    this.#session.show({
      score: isSolved ? phrases.solved : outOf(done.length, places.length),
      news: isSolved ? "" : news || (places.every(isFull) ? phrases["not-yet"] : ""),
      spoken: isSolved ? "" : `${where}, ${outOf(offset + 1, place.cells.length)}, ${letter}`,
      hintsUsed,
      isOver: isSolved,
    });
  }
}
