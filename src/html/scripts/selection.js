// Turns drags, taps and keys into runs of cells. One finger draws, and two zoom and pan.

/**
 * @typedef {object} Judge
 * @property {(start: Cell, end: Cell) => boolean} isNewWord
 * @property {(start: Cell, end: Cell) => boolean} isWord
 * @property {(start: Cell, end: Cell) => void} claim
 */

/** A press becomes a drag once it has moved this share of a cell. */
const DRAG_DISTANCE = 0.7;

/** @type {(one: Cell, other: Cell) => boolean} */
const isSameCell = (one, other) => one[0] === other[0] && one[1] === other[1];

class Selector {
  /** @type {Cell | null} The first of two taps. */
  #anchor = null;
  /** @type {{start: Cell, place: Cell, isDrag: boolean} | null} */
  #press = null;
  /** @type {Map<number, PointerEvent>} Where each finger was last. */
  #fingers = new Map();
  /** @type {Cell} */
  #focused = [0, 0];
  #board;
  #judge;

  /**
   * @param {Board} board
   * @param {Judge} judge
   */
  constructor(board, judge) {
    this.#board = board;
    this.#judge = judge;
    const { grid } = board;
    grid.onpointerdown = (event) => this.#onDown(event);
    grid.onpointermove = (event) => this.#onMove(event);
    grid.onpointerup = (event) => this.#onUp(event);
    grid.onpointercancel = (event) => {
      this.#fingers.delete(event.pointerId);
      this.#press = null;
      this.#show(this.#anchor, this.#anchor);
    };
    grid.onkeydown = (event) => this.#onKey(event);
    const first = /** @type {HTMLTableCellElement} */ (grid.querySelector("td:not(.outside)"));
    this.#focus([/** @type {HTMLTableRowElement} */ (first.parentNode).rowIndex, first.cellIndex]);
  }

  /** @param {Cell | null} cell */
  setAnchor(cell) {
    if (this.#anchor) this.#board.at(this.#anchor)?.removeAttribute("aria-selected");
    if (cell) this.#board.at(cell)?.setAttribute("aria-selected", "true");
    this.#anchor = cell;
    this.#show(cell, cell);
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#fingers.clear();
    this.#board.grid.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, event);
    const place = this.#board.place(event);
    /** @type {Cell} */
    const start = [Math.round(place[0]), Math.round(place[1])];
    if (this.#fingers.size > 1) {
      this.#press = null;
      this.setAnchor(null);
    } else if (this.#board.hasLetter(start)) {
      this.#press = { start, place, isDrag: false };
      this.#focus(start);
    }
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const place = this.#board.place(event);
    const press = this.#press;
    if (this.#fingers.size > 1) {
      this.#pinch(event);
    } else if (press) {
      press.isDrag ||=
        Math.hypot(place[0] - press.place[0], place[1] - press.place[1]) > DRAG_DISTANCE;
      if (!press.isDrag) return;
      this.#board.scrollTowards(event);
      this.#show(press.start, this.#dragEnd(press.start, place));
    } else if (this.#anchor && event.pointerType === "mouse") {
      this.#show(this.#anchor, this.#board.snap(this.#anchor, place));
    }
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const press = this.#press;
    this.#fingers.delete(event.pointerId);
    this.#press = null;
    if (!press) return;
    const end = this.#dragEnd(press.start, this.#board.place(event));
    if (press.isDrag && !isSameCell(end, press.start)) {
      this.setAnchor(null);
      this.#judge.claim(press.start, end);
    } else {
      this.#tap(press.start);
    }
  }

  /**
   * Where a drag ends. One that went a cell past a word is forgiven.
   * @param {Cell} start
   * @param {Cell} place
   */
  #dragEnd(start, place) {
    const end = this.#board.snap(start, place);
    const before = cellsBetween(start, end).at(-2);
    return before && !this.#judge.isWord(start, end) && this.#judge.isWord(start, before)
      ? before
      : end;
  }

  /**
   * A tap that ends no new word begins the next, so a stray one never puts later ones out of step.
   * @param {Cell} cell
   */
  #tap(cell) {
    const anchor = this.#anchor;
    this.setAnchor(anchor && this.#judge.isNewWord(anchor, cell) ? null : cell);
    if (anchor && !isSameCell(anchor, cell)) this.#judge.claim(anchor, cell);
  }

  /** @param {PointerEvent} moved */
  #pinch(moved) {
    const before = this.#fingers.get(moved.pointerId);
    const other = [...this.#fingers.values()].find((it) => it.pointerId !== moved.pointerId);
    if (!before || !other) return;
    /** @param {PointerEvent} finger */
    const spread = (finger) =>
      Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY);
    const clientX = (before.clientX + other.clientX) / 2;
    const clientY = (before.clientY + other.clientY) / 2;
    this.#board.zoom(spread(moved) / Math.max(spread(before), 1), { clientX, clientY });
    this.#board.scroller.scrollBy(
      (before.clientX - moved.clientX) / 2,
      (before.clientY - moved.clientY) / 2,
    );
    this.#fingers.set(moved.pointerId, moved);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = this.#targetOf(event);
    if (target) {
      // Cells outside a shape are walked over too, so that every part of it can be reached.
      if (this.#board.at(target)) this.#focus(target);
      this.#board.at(this.#focused)?.focus();
      if (this.#anchor) this.#show(this.#anchor, this.#board.snap(this.#anchor, this.#focused));
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.#board.hasLetter(this.#focused)) this.#tap(this.#focused);
    } else if (event.key === "Escape") {
      this.setAnchor(null);
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Cell | undefined}
   */
  #targetOf({ key, ctrlKey }) {
    const [row, column] = this.#focused;
    const lastRow = this.#board.rowCount - 1;
    /** @type {Record<string, Cell>} */
    const targets = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [ctrlKey ? 0 : row, 0],
      End: [ctrlKey ? lastRow : row, this.#board.columnCount - 1],
      PageUp: [0, column],
      PageDown: [lastRow, column],
    };
    return targets[key];
  }

  /** @param {Cell} cell */
  #focus(cell) {
    const before = this.#board.at(this.#focused);
    if (before) before.tabIndex = -1;
    this.#board.at(cell)?.setAttribute("tabindex", "0");
    this.#focused = cell;
  }

  /**
   * @param {Cell | null} start
   * @param {Cell | null} end
   */
  #show(start, end) {
    element("selection").replaceChildren();
    if (start && end) this.#board.mark("selection", start, end);
  }
}
