// What every puzzle has around its game: saved moves, the status, the ending, and the buttons.

/**
 * @typedef {object} Tables What the library made: see tables.rs.
 * @property {number} id
 * @property {string} show
 * @property {number | null} hints
 * @property {string | null} message
 * @property {Record<PhraseName, string>} phrases
 */

/**
 * @typedef {"found" | "found-word" | "found-secret" | "found-before" | "no-word" | "complete"
 *   | "secrets-left" | "solved" | "not-yet" | "all-right" | "wrong-letters" | "blank" | "hint" | "hit"
 *   | "no" | "win" | "no-such-puzzle" | "sure"} PhraseName
 */

/**
 * @typedef {object} Standing
 * @property {string} score The verdict, once the game is over.
 * @property {string} [news] What the last move did.
 * @property {string} [spoken] What a screen reader is told besides.
 * @property {number} hintsUsed
 * @property {boolean} isOver
 * @property {boolean} [wantsHints] By default, until it is over.
 */

/** @type {(count: number, all: number) => string} It reads from the left in any script. */
const outOf = (count, all) => `\u2066${count} / ${all}\u2069`;

/** @template Move */
class Session {
  showsAnswers = false;
  #tables;

  /**
   * @param {Tables} tables
   * @param {AbortSignal} signal Ends its work, when another puzzle is chosen.
   * @param {() => void} redraw
   */
  constructor(tables, signal, redraw) {
    this.#tables = tables;
    this.moves = /** @type {Moves<Move>} */ (new Moves(tables.id, tables.show));
    this.onButton("restart", () => {
      if (this.moves.all().length > 0 && !confirm(tables.phrases.sure)) return;
      this.moves.replace([]);
      redraw();
    });
    this.onButton("answers", () => {
      this.showsAnswers = !this.showsAnswers;
      element("answers").ariaPressed = String(this.showsAnswers);
      redraw();
    });
    addEventListener("storage", redraw, { signal });
  }

  /**
   * The page's options may have left the button out.
   * @param {string} id
   * @param {() => void} action
   */
  onButton(id, action) {
    document.getElementById(id)?.addEventListener("click", action);
  }

  /** @param {Standing} standing */
  show({ score, news = "", spoken = "", hintsUsed, isOver, wantsHints = !isOver }) {
    const hint = document.getElementById("message-hint");
    const message = (isOver && this.#tables.message) || "";
    const aloud = message ? `${hint?.textContent} ${message}` : spoken;
    element("status").replaceChildren(
      [score, news].filter(Boolean).join(" · "),
      aloud && textElement("span", ` ${aloud}`, "spoken"),
    );
    element("verdict").textContent = message ? (hint?.textContent ?? "") : score;
    element("message").textContent = message;
    if (isOver && element("ending").hidden) element("panel").scrollTo(0, 0);
    element("ending").hidden = !isOver;
    element("sheet").classList.toggle("over", isOver);
    const left = (this.#tables.hints ?? Infinity) - hintsUsed;
    for (const id of ["hint", "check"]) {
      const button = document.getElementById(id);
      if (button) showHintsLeft(button, left, wantsHints);
    }
  }
}
