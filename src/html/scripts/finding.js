// Plays a word search or a snake: see finding.rs.

/**
 * @typedef {object} FindingTables
 * @property {"finding"} game
 * @property {{text: string, isSecret: boolean, sharers: number[], hints: [string, Cell[]][]}[]} words
 * @property {number[]} listed
 * @property {boolean} listHasWords
 * @property {number[]} needed
 * @property {[Cell[], number[]][]} selections
 * @property {"straight" | "bent" | "diagonal"} path
 */

/** @typedef {[word: number, ...cells: Cell[]]} FindingMove A find, or with no cells a hint. */

/** @type {(number: number) => string} Neighbouring numbers get colours that are far apart. */
const colourOf = (number) => `hsl(${(number * 137 + 45) % 360} 85% 60%)`;

/** @implements {Judge} */
class Finding {
  /** @type {Map<number, Cell[]>} Where each word was found. */
  #found = new Map();
  /** @type {number[]} The word of each hint. */
  #hints = [];
  /** @type {Map<string, number[]>} */
  #selections = new Map();
  #items = [...element("list").querySelectorAll("li")];
  #tables;
  /** @type {Session<FindingMove>} */
  #session;
  #board;
  #cursor;

  /**
   * @param {Tables & FindingTables} tables
   * @param {AbortSignal} signal
   */
  constructor(tables, signal) {
    this.#tables = tables;
    this.#board = new Board(signal);
    for (const [cells, words] of tables.selections) {
      this.#selections.set(String(cells), words).set(String(cells.toReversed()), words);
    }
    const selection =
      tables.path === "straight"
        ? new Straight(this.#board, this)
        : new Tracing(this.#board, this, tables.path === "diagonal");
    this.#cursor = new Cursor(this.#board, selection);
    new Gestures(this.#board, this.#cursor, selection);
    this.#session = new Session(tables, signal, () => this.#show());
    this.#session.onButton("hint", () => this.#hint());
    this.#session.onButton("restart", () => selection.cancel());
    this.#show();
  }

  /** @param {Cell[]} cells */
  isWord(cells) {
    return this.#wordsAt(cells).length > 0;
  }

  /** @param {Cell[]} cells */
  isNewWord(cells) {
    return this.#wordsAt(cells).some((word) => !this.#found.has(word));
  }

  /** @param {Cell[]} cells */
  claim(cells) {
    this.#replay();
    const { phrases, words } = this.#tables;
    const spelled = this.#wordsAt(cells);
    const fresh = spelled.find((word) => !this.#found.has(word));
    const word = words[fresh ?? spelled[0] ?? -1];
    if (!word) return this.#show(phrases["no-word"]);
    if (fresh === undefined) return this.#show(filled(phrases["found-before"], word.text));
    this.#session.moves.add([fresh, ...cells]);
    this.#show(filled(phrases[word.isSecret ? "found-secret" : "found-word"], word.text));
  }

  /** @param {Cell[]} cells */
  tell(cells) {
    this.#show(cells.map((cell) => this.#board.at(cell)?.textContent).join(" "));
  }

  /** @param {Cell[]} cells */
  #wordsAt(cells) {
    return this.#selections.get(String(cells)) ?? [];
  }

  /** The word that the next hint is for. Secret ones come last. */
  #nextWord() {
    const { needed, words } = this.#tables;
    return [...needed, ...words.keys()].find((word) => !this.#found.has(word)) ?? -1;
  }

  /** What the hints so far have told of the next word. */
  #toldOfNext() {
    const word = this.#nextWord();
    const all = this.#tables.words[word]?.hints ?? [];
    const told = all.slice(0, this.#hints.filter((hinted) => hinted === word).length);
    const [text, cells] = told.at(-1) ?? ["", []];
    return { word, text, cells, isAll: told.length === all.length };
  }

  #hint() {
    this.#replay();
    const before = this.#toldOfNext();
    if (!before.isAll) this.#session.moves.add([before.word]);
    this.#replay();
    const { word, text, cells } = this.#toldOfNext();
    this.#show(text);
    this.#items[this.#tables.listed.indexOf(word)]?.scrollIntoView({ block: "nearest" });
    if (cells[0]) this.#cursor.focus(cells[0]);
  }

  /** What is stored may be damaged, so only what the tables allow counts. */
  #replay() {
    this.#found.clear();
    this.#hints = [];
    for (const [word, ...cells] of this.#session.moves.all().filter((it) => Array.isArray(it))) {
      if (cells.length === 0) this.#hints.push(word);
      else if (cells.every(Array.isArray) && this.#wordsAt(cells).includes(word)) {
        for (const sharer of this.#tables.words[word]?.sharers ?? [])
          this.#found.set(sharer, cells);
      }
    }
  }

  #show(news = "") {
    this.#replay();
    this.#showGrid();
    this.#showList();
    this.#showOthers();
    const { needed, words, phrases, message } = this.#tables;
    const count = needed.filter((word) => this.#found.has(word)).length;
    const left = words.length - this.#found.size;
    const isComplete = count === needed.length;
    const secrets = left > 0 ? ` ${filled(phrases["secrets-left"], left)}` : "";
    this.#session.show({
      score: isComplete
        ? phrases.complete + secrets
        : filled(phrases.found, outOf(count, needed.length)),
      news,
      hintsUsed: this.#hints.length,
      // The leftover letters spell the message only once the secret words are found too.
      isOver: isComplete && (left === 0 || !message),
      wantsHints: left > 0,
    });
  }

  #showGrid() {
    const board = this.#board;
    element("found").replaceChildren();
    element("hinted").replaceChildren();
    for (const cell of board.grid.querySelectorAll("[aria-label]")) cell.ariaLabel = null;
    for (const [number, word] of this.#tables.words.entries()) {
      const place = this.#found.get(number);
      if (place) {
        board.band("found", place, { stroke: colourOf(number) });
        const state = filled(this.#tables.phrases.found, word.text);
        for (const cell of this.#everyCell(place).flatMap((it) => board.at(it) ?? [])) {
          cell.ariaLabel = `${cell.ariaLabel ?? cell.textContent}, ${state}`;
        }
      } else if (this.#session.showsAnswers) {
        board.band("found", word.hints.at(-1)?.[1] ?? [], { class: "missed" });
      }
    }
    for (const cell of this.#toldOfNext().cells) board.ring("hinted", cell);
  }

  /** @param {Cell[]} selection */
  #everyCell(selection) {
    const [start, end] = selection;
    return this.#tables.path === "straight" && start && end ? cellsBetween(start, end) : selection;
  }

  #showList() {
    const { words, listed, listHasWords } = this.#tables;
    const hinted = this.#toldOfNext();
    for (const [nth, item] of this.#items.entries()) {
      const word = listed[nth] ?? -1;
      const prompt = (item.dataset.prompt ??= item.querySelector("bdi")?.textContent ?? "");
      const isFound = this.#found.has(word);
      const answer = listHasWords ? "" : ` ${words[word]?.text}`;
      item.classList.toggle("found", isFound);
      item.classList.toggle("current", word === hinted.word && hinted.cells.length > 0);
      item.replaceChildren(
        ...item.querySelectorAll(".picture"),
        textElement(isFound ? "s" : "bdi", prompt),
        isFound ? `${answer}\u00a0✓` : "",
      );
    }
  }

  /** The words that are in a passage, and those that are nowhere on the page until they are found. */
  #showOthers() {
    const { words, listed } = this.#tables;
    const onPage = new Set(listed);
    for (const starred of element("list").querySelectorAll("b")) {
      const number = Number(starred.dataset.word);
      const shown = (starred.dataset.shown ??= starred.textContent);
      const text = words[number]?.isSecret ? words[number].text : shown;
      starred.replaceChildren(this.#found.has(number) ? textElement("s", text) : shown);
      onPage.add(number);
    }
    const others = [...this.#found.keys()].filter((word) => !onPage.has(word));
    element("unlisted").replaceChildren(
      ...others.map((word) => textElement("bdi", `${words[word]?.text}\u00a0✓ `)),
    );
  }
}
