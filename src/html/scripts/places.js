// Which box of a crossword or a scramble is being typed in, and how that moves.

/** @typedef {{name: string, cells: Cell[], answer: string[], keys: string[]}} Place */

class Places {
  /** The number of the current place. */
  number = 0;
  /** Which of its cells is the current one. */
  offset = 0;
  #all;

  /** @param {Place[]} all */
  constructor(all) {
    this.#all = all;
  }

  get place() {
    return /** @type {Place} */ (this.#all[this.number]);
  }

  get cell() {
    return /** @type {Cell} */ (this.place.cells[this.offset]);
  }

  /**
   * Goes to the first cell of a place that `isOpen`, or else to its first.
   * @param {number} number It wraps around.
   * @param {(cell: Cell) => boolean} isOpen
   */
  goToPlace(number, isOpen) {
    this.number = (number + this.#all.length) % this.#all.length;
    this.offset = Math.max(this.place.cells.findIndex(isOpen), 0);
  }

  /**
   * Goes on to the first cell that `isOpen` in this place, or in the next that has one.
   * @param {(cell: Cell) => boolean} isOpen
   */
  goToOpen(isOpen) {
    const inTurn = this.#all.map((_, nth) => (this.number + nth) % this.#all.length);
    const number = inTurn.find((it) => this.#all[it]?.cells.some(isOpen));
    if (number !== undefined) this.goToPlace(number, isOpen);
  }

  /**
   * Keeps the direction if it can. On the current cell, it turns.
   * @param {Cell} cell
   */
  tap(cell) {
    const isDown = this.#isDown(this.number);
    this.#goToCell(cell, isSameCell(cell, this.cell) ? !isDown : isDown);
  }

  /**
   * An arrow across the current word first turns to the word that crosses it. It leaps over gaps.
   * @param {Cell} step
   */
  move([down, right]) {
    const [row, column] = this.cell;
    const before = this.number;
    if (this.#isDown(before) !== (down !== 0)) this.#goToCell(this.cell, down !== 0);
    if (this.number !== before) return;
    const ahead = (/** @type {Cell} */ cell) => (cell[0] - row) * down + (cell[1] - column) * right;
    const aside = (/** @type {Cell} */ cell) => Math.abs(down ? cell[1] - column : cell[0] - row);
    const cells = this.#all.flatMap((place) => place.cells).filter((cell) => ahead(cell) > 0);
    const inReach = down ? cells : cells.filter((cell) => aside(cell) === 0);
    const [next] = inReach.sort(
      (one, other) => aside(one) - aside(other) || ahead(one) - ahead(other),
    );
    if (next) this.#goToCell(next, down !== 0);
  }

  /** @param {number} number */
  #isDown(number) {
    const [first, second] = this.#all[number]?.cells ?? [];
    return first !== undefined && second !== undefined && first[0] !== second[0];
  }

  /**
   * @param {Cell} cell
   * @param {boolean} prefersDown
   */
  #goToCell(cell, prefersDown) {
    const offsetIn = (/** @type {number} */ number) =>
      this.#all[number]?.cells.findIndex((it) => isSameCell(it, cell)) ?? -1;
    const through = [...this.#all.keys()].filter((number) => offsetIn(number) >= 0);
    this.number = through.find((it) => this.#isDown(it) === prefersDown) ?? through[0] ?? 0;
    this.offset = offsetIn(this.number);
  }
}
