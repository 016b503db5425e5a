// Plays the rounds of Word Guess.

/** @typedef {number | [hint: number] | "give-up" | "next"} GuessMove A key, or a button. */

/** More strikes than this share their petals. */
const MOST_PETALS = 12;

/** A keyboard is broken into even rows of at most this many keys. */
const LONGEST_ROW = 14;

const SHORT_PHRASE = 12;

class Guessing {
  #won = 0;
  #lost = 0;
  #hintsUsed = 0;
  #tables;
  #moves;
  #round;

  /** @param {GuessTables} tables */
  constructor(tables) {
    this.#tables = tables;
    this.#moves = /** @type {Moves<GuessMove>} */ (new Moves(tables.id));
    this.#round = new Round(tables, 0);
    element("hint").onclick = () => this.#hint();
    element("give-up").onclick = () => this.#play("give-up");
    element("next").onclick = () => this.#play("next");
    element("restart").onclick = () => {
      if (this.#moves.all().length > 0 && !confirm(tables.phrases.sure)) return;
      this.#moves.replace([]);
      this.#show();
    };
    addEventListener("keydown", (event) => {
      const key = Object.hasOwn(tables.typed, event.key) ? tables.typed[event.key] : undefined;
      const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
      if (key === undefined || isShortcut) return;
      // So that an Enter after the letter presses no button.
      element("round").focus();
      this.#press(key);
    });
    addEventListener("storage", () => this.#show());
    this.#show();
  }

  /** @param {number} key */
  #press(key) {
    const round = this.#round;
    const { phrases } = this.#tables;
    if (round.isOver || !round.keys.includes(key)) return;
    if (round.pressed.has(key)) this.#show(phrases.repeat);
    else this.#play(key, phrases[round.isHit(key) ? "hit" : "miss"]);
  }

  #hint() {
    const key = this.#round.hiddenSlots[0]?.keys[0];
    if (key !== undefined)
      this.#play([key], `${this.#tables.phrases.hint}: ${this.#tables.keys[key]}`);
  }

  /** @param {GuessMove} move */
  #play(move, news = "") {
    this.#moves.add(move);
    this.#show(news);
    // A second press of the same key must not pass over a result, or guess in the next round.
    if (this.#round.isOver || move === "next") element("round").focus();
  }

  #replay() {
    let round = new Round(this.#tables, 0);
    this.#won = 0;
    this.#lost = 0;
    this.#hintsUsed = 0;
    for (const move of this.#moves.all()) {
      if (round.isOver) {
        if (move === "next" && !round.isLast) round = new Round(this.#tables, round.number + 1);
        continue;
      }
      if (move === "give-up") round.isGivenUp = true;
      if (typeof move === "number") round.pressed.add(move);
      if (Array.isArray(move)) {
        round.pressed.add(move[0]);
        round.hinted.add(move[0]);
        this.#hintsUsed += 1;
      }
      if (round.isWon) this.#won += 1;
      else if (round.isOver) this.#lost += 1;
    }
    this.#round = round;
  }

  #show(news = "") {
    this.#replay();
    const round = this.#round;
    const { phrases } = this.#tables;
    const answer = filled(phrases.answer, round.slots.map((slot) => slot.text).join(""));
    const score = filled(phrases.score, this.#won, this.#lost);
    const hints = this.#hintsUsed > 0 ? ` ${filled(phrases["hints-used"], this.#hintsUsed)}` : "";
    const ending = round.isLast ? ` ${phrases["last-word"]} ${score}${hints}` : "";
    const verdict = `${phrases[round.isWon ? "win" : "lose"]} ${answer}${ending}`;
    const seen = this.#showWord();
    const spoken = textElement("span", ` ${seen}`, "spoken");
    element("status").replaceChildren(
      round.isOver ? verdict : news,
      news && !round.isOver ? spoken : "",
    );
    element("score").textContent = score + hints;
    element("progress").textContent = `${round.number + 1} / ${this.#tables.rounds.length}`;
    element("strikes").textContent = filled(phrases["strikes-left"], round.strikesLeft);
    element("clue").textContent = round.clue ? filled(phrases.clue, round.clue) : "";
    element("clue").insertAdjacentHTML("afterbegin", round.picture ?? "");
    this.#showButtons();
    this.#showKeys();
    this.#showFlower();
  }

  /** Each keeps its place, so that the second tap of a double one lands on no other. */
  #showButtons() {
    const { isOver, isLast, hinted } = this.#round;
    const { hints } = this.#tables;
    element("hint").hidden = hints === 0;
    showHintsLeft(element("hint"), (hints ?? Infinity) - hinted.size, !isOver);
    element("give-up").toggleAttribute("disabled", isOver);
    element("next").toggleAttribute("disabled", !isOver || isLast);
  }

  /** Returns the word as it is to be read aloud. */
  #showWord() {
    const round = this.#round;
    const hidden = round.hiddenSlots;
    const parts = [textElement("span", "", "part")];
    const spoken = [];
    for (const slot of round.slots) {
      const isHidden = hidden.includes(slot);
      const text = isHidden && !round.isOver ? "" : slot.text;
      const kind = slot.keys.length === 0 ? "mark" : isHidden ? "missed" : "";
      if (slot.text === " ") parts.push(textElement("span", "", "part"));
      else
        parts
          .at(-1)
          ?.append(textElement("span", text, `slot ${round.isOver || !isHidden ? kind : ""}`));
      spoken.push(text || this.#tables.phrases.blank);
    }
    const word = element("word");
    word.replaceChildren(...parts);
    word.classList.toggle("won", round.isWon);
    // A short phrase stands on one line, and a longer one on a few.
    const { length } = round.slots;
    const longest = Math.max(...parts.map((part) => part.childElementCount));
    word.style.setProperty(
      "--across",
      String(Math.max(longest, Math.min(length, SHORT_PHRASE), length / 2)),
    );
    word.ariaLabel = spoken.join(", ");
    return word.ariaLabel;
  }

  #showKeys() {
    const round = this.#round;
    const { keys, phrases } = this.#tables;
    const keyboard = element("keys");
    // The buttons are kept through a round, and with them the keyboard's focus.
    if (keyboard.dataset.round !== String(round.number)) {
      keyboard.dataset.round = String(round.number);
      keyboard.replaceChildren(...round.keys.map((key) => textElement("button", keys[key] ?? "")));
      const rows = Math.ceil(round.keys.length / LONGEST_ROW);
      keyboard.style.setProperty("--per-row", String(Math.ceil(round.keys.length / rows)));
    }
    for (const [nth, button] of [...keyboard.querySelectorAll("button")].entries()) {
      const key = round.keys[nth] ?? -1;
      const state = round.isHit(key) ? "hit" : "miss";
      const isUsed = round.pressed.has(key);
      button.className = isUsed ? state : "";
      button.ariaLabel = isUsed ? `${button.textContent}, ${phrases[state]}` : null;
      button.ariaDisabled = String(isUsed);
      button.disabled = round.isOver;
      button.onclick = () => this.#press(key);
    }
  }

  #showFlower() {
    const { maxStrikes } = this.#tables;
    const round = this.#round;
    const count = Math.min(maxStrikes, MOST_PETALS);
    const petals = element("petals");
    const width = Math.min(190 / count, 36);
    while (petals.childElementCount < count) {
      const transform = `rotate(${(360 * petals.childElementCount) / count})`;
      addShape(petals, "path", {
        d: `M0-8C${-width}-40 ${-width / 2}-58 0-58S${width}-40 0-8`,
        transform,
      });
    }
    const left = Math.ceil((round.strikesLeft * count) / maxStrikes);
    for (const [nth, petal] of [...petals.children].entries())
      petal.classList.toggle("fallen", nth >= left);
    const smile = round.isWon ? 14 : 2 + (8 * left) / count;
    element("mouth").setAttribute("d", `M-9 6Q0 ${6 + smile} 9 6`);
  }
}

new Guessing(tablesOfPage());
