// The keyboard's place in a grid of letters.

class Cursor {
  /** @type {Cell} */
  #focused = [0, 0];
  #board;
  #selection;

  /**
   * @param {Board} board
   * @param {Selecting} selection
   */
  constructor(board, selection) {
    this.#board = board;
    this.#selection = selection;
    const { grid } = board;
    grid.role = "grid";
    grid.ariaMultiSelectable = "true";
    for (const row of grid.rows) {
      row.role = "row";
      for (const cell of row.cells) cell.role = "gridcell";
    }
    grid.onkeydown = (event) => this.#onKey(event);
    const first = /** @type {HTMLTableCellElement} */ (grid.querySelector("td:not(.outside)"));
    this.moveTo([/** @type {HTMLTableRowElement} */ (first.parentNode).rowIndex, first.cellIndex]);
  }

  /**
   * Makes `cell` the one that Tab comes to.
   * @param {Cell} cell
   */
  moveTo(cell) {
    const before = this.#board.at(this.#focused);
    if (before) before.tabIndex = -1;
    this.#board.at(cell)?.setAttribute("tabindex", "0");
    this.#focused = cell;
  }

  /** @param {Cell} cell */
  focus(cell) {
    this.moveTo(cell);
    this.#board.at(cell)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = this.#targetOf(event);
    if (target) {
      // Cells outside a shape are walked over too, so that every part of it can be reached.
      if (this.#board.at(target)) this.focus(target);
      this.#selection.aim(this.#focused);
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.#board.hasLetter(this.#focused)) this.#selection.tap(this.#focused);
    } else if (event.key === "Escape") {
      this.#selection.cancel();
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
}
