// Selects a path that bends, cell by cell.

/**
 * Where a word may step diagonally, a drag enters a cell only this near to its middle, so that it can
 * pass between two others.
 */
const DIAGONAL_REACH = 0.42;

/** A quick drag is followed in steps of this share of a cell, so that it skips none. */
const TRACING_STEP = 0.2;

/** @type {(one: Cell, other: Cell) => boolean} */
const areNeighbours = (one, other) =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])) === 1;

/** @implements {Selecting} */
class Tracing {
  /** @type {Cell[]} */
  #path = [];
  /** @type {Cell | null} Where a drag was last. */
  #place = null;
  #board;
  #judge;
  #reach;

  /**
   * @param {Board} board
   * @param {Judge} judge
   * @param {boolean} hasDiagonals
   */
  constructor(board, judge, hasDiagonals) {
    this.#board = board;
    this.#judge = judge;
    this.#reach = hasDiagonals ? DIAGONAL_REACH : Infinity;
  }

  /**
   * A cell of the path is taken off it with all that follow, and one that is apart begins a new path.
   * @param {Cell} cell
   */
  tap(cell) {
    const at = this.#path.findIndex((it) => isSameCell(it, cell));
    const last = this.#path.at(-1);
    if (at >= 0) this.#setPath(this.#path.slice(0, at));
    else this.#setPath(last && areNeighbours(last, cell) ? [...this.#path, cell] : [cell]);
    // A stray tap beside a word's first letter does not spoil it.
    const ends = this.#path.map((_, first) => this.#path.slice(first));
    const word = ends.find((cells) => this.#judge.isNewWord(cells));
    if (!word) return this.#judge.tell(this.#path);
    this.cancel();
    this.#judge.claim(word);
  }

  /** @type {Selecting["drag"]} */
  drag(start, place) {
    if (!this.#place) this.#setPath([start]);
    const [row, column] = this.#place ?? start;
    const [down, right] = [place[0] - row, place[1] - column];
    const steps = Math.ceil(Math.hypot(down, right) / TRACING_STEP);
    for (let step = 1; step <= steps; step++) {
      this.#pass([row + (down * step) / steps, column + (right * step) / steps]);
    }
    this.#place = place;
  }

  /** @type {Selecting["drop"]} */
  drop(start, place) {
    this.drag(start, place);
    const path = this.#path;
    this.cancel();
    if (path.length === 1) return this.tap(start);
    // A drag that went a cell past a word is forgiven.
    this.#judge.claim([path, path.slice(0, -1)].find((it) => this.#judge.isWord(it)) ?? path);
  }

  aim() {}

  cancel() {
    this.#place = null;
    this.#setPath([]);
  }

  /**
   * A drag that comes back to a cell of its path undoes what followed that.
   * @param {Cell} place
   */
  #pass(place) {
    /** @type {Cell} */
    const cell = [Math.round(place[0]), Math.round(place[1])];
    const last = this.#path.at(-1);
    const isNear = Math.hypot(place[0] - cell[0], place[1] - cell[1]) <= this.#reach;
    if (!last || !isNear || !this.#board.hasLetter(cell) || !areNeighbours(last, cell)) return;
    const at = this.#path.findIndex((it) => isSameCell(it, cell));
    this.#setPath(at >= 0 ? this.#path.slice(0, at + 1) : [...this.#path, cell]);
  }

  /** @param {Cell[]} path */
  #setPath(path) {
    for (const cell of this.#path) this.#board.at(cell)?.removeAttribute("aria-selected");
    for (const cell of path) this.#board.at(cell)?.setAttribute("aria-selected", "true");
    this.#path = path;
    element("selection").replaceChildren();
    if (path.length > 0) this.#board.band("selection", path);
  }
}
