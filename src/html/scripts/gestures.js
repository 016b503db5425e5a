// Turns fingers and the mouse into taps and drags on a grid of letters. Two fingers zoom and pan.

/**
 * @typedef {object} Selecting What taps and drags select. A place is a point, in rows and columns.
 * @property {(cell: Cell) => void} tap
 * @property {(start: Cell, place: Cell) => void} drag
 * @property {(start: Cell, place: Cell) => void} drop
 * @property {(place: Cell) => void} aim The mouse or the keyboard has moved there.
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Judge
 * @property {(cells: Cell[]) => boolean} isNewWord
 * @property {(cells: Cell[]) => boolean} isWord
 * @property {(cells: Cell[]) => void} claim
 * @property {(cells: Cell[]) => void} tell Says which letters are selected so far.
 */

/** A press becomes a drag once it has moved this share of a cell. */
const DRAG_DISTANCE = 0.7;

class Gestures {
  /** @type {{start: Cell, place: Cell, isDrag: boolean, latest: PointerEvent} | null} */
  #press = null;
  /** @type {Map<number, PointerEvent>} Where each finger was last. */
  #fingers = new Map();
  #board;
  #cursor;
  #selection;

  /**
   * @param {Board} board
   * @param {Cursor} cursor
   * @param {Selecting} selection
   */
  constructor(board, cursor, selection) {
    this.#board = board;
    this.#cursor = cursor;
    this.#selection = selection;
    const { grid } = board;
    grid.onpointerdown = (event) => this.#onDown(event);
    grid.onpointermove = (event) => this.#onMove(event);
    grid.onpointerup = (event) => this.#onUp(event);
    grid.onpointercancel = (event) => {
      this.#fingers.delete(event.pointerId);
      if (this.#press?.isDrag) selection.cancel();
      this.#press = null;
    };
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
      this.#selection.cancel();
    } else if (this.#board.hasLetter(start)) {
      this.#press = { start, place, isDrag: false, latest: event };
      this.#cursor.moveTo(start);
    }
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const place = this.#board.place(event);
    const press = this.#press;
    const before = this.#fingers.get(event.pointerId);
    if (this.#fingers.size > 1) {
      this.#pinch(event);
    } else if (before && this.#board.isPanning && event.pointerType === "mouse") {
      this.#board.scroller.scrollBy(before.clientX - event.clientX, before.clientY - event.clientY);
      this.#fingers.set(event.pointerId, event);
      this.#press = null;
    } else if (press) {
      press.latest = event;
      const distance = Math.hypot(place[0] - press.place[0], place[1] - press.place[1]);
      if (press.isDrag) this.#selection.drag(press.start, place);
      else if (distance > DRAG_DISTANCE) this.#keepDragging(press);
    } else if (event.pointerType === "mouse") {
      this.#selection.aim(place);
    }
  }

  /**
   * Runs for each frame of a drag, since a finger that rests at an edge sends no events.
   * @param {{start: Cell, isDrag: boolean, latest: PointerEvent}} press
   */
  #keepDragging(press) {
    if (press !== this.#press) return;
    press.isDrag = true;
    this.#selection.drag(press.start, this.#board.place(press.latest));
    this.#board.scrollTowards(press.latest);
    requestAnimationFrame(() => this.#keepDragging(press));
  }

  /** @param {PointerEvent} event */
  #onUp(event) {
    const press = this.#press;
    this.#fingers.delete(event.pointerId);
    this.#press = null;
    if (press?.isDrag) this.#selection.drop(press.start, this.#board.place(event));
    else if (press) this.#selection.tap(press.start);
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
}
