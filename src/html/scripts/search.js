// Plays a word search by the tables that the library made: see search_tables.rs.

/**
 * @typedef {object} Tables
 * @property {number} id
 * @property {{text: string, isSecret: boolean, sharers: number[], hints: {text: string, start: Cell, end: Cell}[]}[]} words
 * @property {number[]} needed
 * @property {[Cell, Cell, number[]][]} selections
 * @property {string | null} message
 * @property {Record<"found" | "complete" | "found-word" | "found-secret" | "found-before" | "no-word" | "sure", string>} phrases
 */

/** @typedef {[word: number, start: Cell, end: Cell] | [word: number]} SearchMove A find, or a hint. */

class Search {
  /** @type {Map<number, [Cell, Cell]>} Where each word was found. */
  #found = new Map();
  /** @type {number[]} The word of each hint. */
  #hints = [];
  /** @type {Map<string, number[]>} */
  #selections = new Map();
  #showsAnswers = false;
  #tables;
  #moves;
  #board;

  /**
   * @param {Tables} tables
   * @param {AbortSignal} signal
   */
  constructor(tables, signal) {
    this.#tables = tables;
    this.#moves = /** @type {Moves<SearchMove>} */ (new Moves(tables.id));
    this.#board = new Board(signal);
    for (const [start, end, words] of tables.selections) {
      this.#selections.set(String([start, end]), words).set(String([end, start]), words);
    }
    const selector = new Selector(this.#board, this);
    element("hint").onclick = () => this.#hint();
    element("restart").onclick = () => {
      if (this.#moves.all().length > 0 && !confirm(tables.phrases.sure)) return;
      this.#moves.replace([]);
      selector.setAnchor(null);
      this.#show();
    };
    document.querySelector("#answers")?.addEventListener("click", () => this.#toggleAnswers());
    addEventListener("storage", () => this.#show(), { signal });
    this.#show();
  }

  /** @type {Judge["isWord"]} */
  isWord = (start, end) => this.#wordsAt(start, end).length > 0;

  /** @type {Judge["isNewWord"]} */
  isNewWord = (start, end) => this.#wordsAt(start, end).some((word) => !this.#found.has(word));

  /**
   * @param {Cell} start
   * @param {Cell} end
   */
  claim(start, end) {
    this.#replay();
    const { phrases, words } = this.#tables;
    const spelled = this.#wordsAt(start, end);
    const fresh = spelled.find((word) => !this.#found.has(word));
    const word = words[fresh ?? spelled[0] ?? -1];
    if (!word) return this.#show(phrases["no-word"]);
    if (fresh === undefined) return this.#show(filled(phrases["found-before"], word.text));
    this.#moves.add([fresh, start, end]);
    this.#show(filled(phrases[word.isSecret ? "found-secret" : "found-word"], word.text));
  }

  /**
   * @param {Cell} start
   * @param {Cell} end
   */
  #wordsAt(start, end) {
    return this.#selections.get(String([start, end])) ?? [];
  }

  #nextWord() {
    return this.#tables.needed.find((word) => !this.#found.has(word));
  }

  /** What the hints so far have told of the next word. */
  #latestHint() {
    const word = this.#nextWord() ?? -1;
    const count = this.#hints.filter((hinted) => hinted === word).length;
    return this.#tables.words[word]?.hints.slice(0, count).at(-1);
  }

  #hint() {
    this.#replay();
    const word = this.#nextWord();
    if (word !== undefined) this.#moves.add([word]);
    this.#replay();
    const hint = this.#latestHint();
    this.#show(hint?.text);
    if (hint) this.#board.at(hint.start)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #toggleAnswers() {
    this.#showsAnswers = !this.#showsAnswers;
    element("answers").ariaPressed = String(this.#showsAnswers);
    this.#show();
  }

  /** What is stored may be damaged, so only what the tables allow counts. */
  #replay() {
    this.#found.clear();
    this.#hints = [];
    for (const [word, start, end] of this.#moves.all().filter((move) => Array.isArray(move))) {
      if (!start || !end) this.#hints.push(word);
      else if (this.#wordsAt(start, end).includes(word)) {
        for (const sharer of this.#tables.words[word]?.sharers ?? [])
          this.#found.set(sharer, [start, end]);
      }
    }
  }

  #show(news = "") {
    this.#replay();
    this.#showGrid();
    this.#showWords();
    const { needed, phrases, message } = this.#tables;
    const count = needed.filter((word) => this.#found.has(word)).length;
    const isComplete = count === needed.length;
    const score = filled(phrases.found, `\u2066${count} / ${needed.length}\u2069`);
    element("status").textContent = [isComplete ? phrases.complete : score, news]
      .filter(Boolean)
      .join(" · ");
    element("verdict").textContent = isComplete
      ? element("message-hint").textContent || phrases.complete
      : "";
    element("message").textContent = isComplete ? message : "";
    element("message-hint").hidden = isComplete;
    element("hint").toggleAttribute("disabled", isComplete);
    if (isComplete && element("ending").hidden) element("panel").scrollTo(0, 0);
    element("ending").hidden = !isComplete;
  }

  #showGrid() {
    const board = this.#board;
    element("found").replaceChildren();
    element("hinted").replaceChildren();
    for (const cell of board.grid.querySelectorAll("[aria-label]")) cell.ariaLabel = null;
    for (const [number, word] of this.#tables.words.entries()) {
      const place = this.#found.get(number);
      const answer = word.hints.at(-1);
      if (place) {
        board.mark("found", ...place, { stroke: `hsl(${(number * 137 + 45) % 360} 85% 60%)` });
        const state = filled(this.#tables.phrases.found, word.text);
        for (const cell of cellsBetween(...place).flatMap((it) => board.at(it) ?? [])) {
          cell.ariaLabel = `${cell.ariaLabel ?? cell.textContent}, ${state}`;
        }
      } else if (this.#showsAnswers && answer) {
        board.mark("found", answer.start, answer.end, { class: "missed" });
      }
    }
    const hint = this.#latestHint();
    if (hint) board.mark("hinted", hint.start, hint.end);
  }

  #showWords() {
    const { words } = this.#tables;
    for (const [nth, item] of [...element("list").querySelectorAll("li")].entries()) {
      const word = Number(item.dataset.word);
      const prompt = (item.dataset.prompt ??= item.querySelector("bdi")?.textContent ?? "");
      const isFound = this.#found.has(word);
      const text = words[word]?.text ?? "";
      const answer = prompt.toLowerCase().includes(text.toLowerCase()) ? "" : ` ${text}`;
      // Found words move to the end of the list, and keep their numbers.
      item.value = nth + 1;
      item.classList.toggle("found", isFound);
      item.replaceChildren(
        ...item.querySelectorAll(".picture"),
        textElement(isFound ? "s" : "bdi", prompt),
        isFound ? `${answer}\u00a0✓` : "",
      );
    }
    for (const starred of element("panel").querySelectorAll("b")) {
      const number = Number(starred.dataset.word);
      const shown = (starred.dataset.shown ??= starred.textContent);
      const text = words[number]?.isSecret ? words[number].text : shown;
      starred.replaceChildren(this.#found.has(number) ? textElement("s", text) : shown);
    }
    const secrets = words.filter((word, number) => word.isSecret && this.#found.has(number));
    const count = element("secrets").firstElementChild ?? "";
    element("secrets").replaceChildren(
      count,
      ...secrets.map((it) => textElement("s", ` ${it.text}\u00a0✓`)),
    );
  }
}
