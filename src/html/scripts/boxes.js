// Shows a crossword or a scramble: its boxes, its list, and the clue above the keyboard.

class Boxes {
  /** @type {Map<string, HTMLElement>} */
  #boxes = new Map();
  items = [...element("list").querySelectorAll("li")];
  #tables;
  #entries;
  #places;

  /**
   * @param {TypingTables} tables
   * @param {Entries} entries
   * @param {Places} places
   */
  constructor(tables, entries, places) {
    this.#tables = tables;
    this.#entries = entries;
    this.#places = places;
    for (const box of element("sheet").querySelectorAll("[data-box]")) {
      if (box instanceof HTMLElement) this.#boxes.set(box.dataset.box ?? "", box);
    }
  }

  /** A fill-in lists its words, and the others a clue for each place. */
  get hasClues() {
    return this.#tables.listed.length === 0;
  }

  /** @param {boolean} showsAnswers */
  show(showsAnswers) {
    const entries = this.#entries;
    const inWord = new Set(this.#places.place.cells.map(String));
    for (const [cell, box] of this.#boxes) {
      const letter = showsAnswers ? entries.answers.get(cell) : entries.letter(cell);
      if (box.textContent !== letter) box.replaceChildren(textElement("span", letter ?? ""));
      fitLetter(box);
      box.classList.toggle("current", cell === String(this.#places.cell));
      box.classList.toggle("in-word", inWord.has(cell));
      box.classList.toggle("fixed", entries.fixed.has(cell));
      box.classList.toggle("wrong", entries.wrong.has(cell));
    }
    this.#showList();
    this.#showClue();
  }

  scrollToCursor() {
    const nearest = /** @type {const} */ ({ block: "nearest", inline: "nearest" });
    if (this.hasClues) this.items[this.#places.number]?.scrollIntoView(nearest);
    this.#boxes.get(String(this.#places.cell))?.scrollIntoView(nearest);
  }

  #showList() {
    const { places, listed, confirms } = this.#tables;
    const entries = this.#entries;
    const written = new Set(
      places.map(({ cells }) => String(cells.map((it) => entries.letter(it)))),
    );
    for (const [nth, item] of this.items.entries()) {
      const cells = places[nth]?.cells ?? [];
      const isAnswered = confirms ? cells.every(entries.isRight) : !cells.some(entries.isEmpty);
      item.classList.toggle("done", this.hasClues ? isAnswered : written.has(String(listed[nth])));
      item.classList.toggle("current", this.hasClues && nth === this.#places.number);
    }
  }

  /** It is left alone while the place stays the same, since it names the field that has the focus. */
  #showClue() {
    const { number, place } = this.#places;
    const clue = element("clue");
    if (clue.dataset.place === String(number)) return;
    clue.dataset.place = String(number);
    element("typing").dir = element("list").dir;
    const item = this.hasClues ? this.items[number] : undefined;
    const question = item?.querySelector(".question") ?? item;
    const parts = [...(question?.cloneNode(true).childNodes ?? [])];
    clue.replaceChildren(textElement("strong", `${place.name} `), ...parts);
    const key = (/** @type {string} */ letter) =>
      Object.assign(textElement("button", letter), { type: "button", tabIndex: -1 });
    element("keys").replaceChildren(...place.keys.map(key));
  }
}
