// Selects a straight run of cells by its two ends.

/** @implements {Selecting} */
class Straight {
  /** @type {Cell | null} The first of two taps. */
  #anchor = null;
  #board;
  #judge;

  /**
   * @param {Board} board
   * @param {Judge} judge
   */
  constructor(board, judge) {
    this.#board = board;
    this.#judge = judge;
  }

  /**
   * A tap that ends no new word begins the next, so a stray one never puts later ones out of step.
   * @param {Cell} cell
   */
  tap(cell) {
    const anchor = this.#anchor;
    if (!anchor) return this.#setAnchor(cell);
    const isNewWord = this.#judge.isNewWord([anchor, cell]);
    const isAgain = isSameCell(anchor, cell);
    this.#setAnchor(isNewWord || isAgain ? null : cell);
    if (isNewWord || !isAgain) this.#judge.claim([anchor, cell]);
  }

  /** @type {Selecting["drag"]} */
  drag(start, place) {
    this.#show([start, this.#dragEnd(start, place)]);
  }

  /** @type {Selecting["drop"]} */
  drop(start, place) {
    const end = this.#dragEnd(start, place);
    if (isSameCell(end, start)) return this.tap(start);
    this.cancel();
    this.#judge.claim([start, end]);
  }

  /** @param {Cell} place */
  aim(place) {
    if (this.#anchor) this.#show([this.#anchor, this.#board.snap(this.#anchor, place)]);
  }

  cancel() {
    this.#setAnchor(null);
  }

  /** @param {Cell | null} cell */
  #setAnchor(cell) {
    if (this.#anchor) this.#board.at(this.#anchor)?.removeAttribute("aria-selected");
    if (cell) this.#board.at(cell)?.setAttribute("aria-selected", "true");
    this.#anchor = cell;
    this.#show(cell ? [cell] : []);
  }

  /**
   * Where a drag ends. One that went a cell past a word is forgiven.
   * @param {Cell} start
   * @param {Cell} place
   */
  #dragEnd(start, place) {
    const end = this.#board.snap(start, place);
    const before = cellsBetween(start, end).at(-2);
    return before && !this.#judge.isWord([start, end]) && this.#judge.isWord([start, before])
      ? before
      : end;
  }

  /** @param {Cell[]} cells */
  #show(cells) {
    element("selection").replaceChildren();
    if (cells.length > 0) this.#board.band("selection", cells);
  }
}
