// The grid on the screen: where its cells are, what is drawn on it, and how large it is.

/** @typedef {[row: number, column: number]} Cell */

/** Cells under this many pixels are hard to hit, so the zoom buttons show. */
const SMALL_CELL = 26;
const LARGEST_ZOOMED_CELL = 96;
const ZOOM_STEP = 1.4;

/** The widest that a letter may be, in ems, before it is set smaller to fit its cell. */
const WIDEST_LETTER = 1.15;

/** A drag this many pixels from an edge scrolls the grid. */
const SCROLLING_EDGE = 24;

/**
 * The cells from `start` to `end`, which are in line.
 * @param {Cell} start
 * @param {Cell} end
 * @returns {Cell[]}
 */
function cellsBetween([row, column], end) {
  const down = end[0] - row;
  const right = end[1] - column;
  const length = Math.max(Math.abs(down), Math.abs(right)) + 1;
  return Array.from({ length }, (_, step) => [
    row + Math.sign(down) * step,
    column + Math.sign(right) * step,
  ]);
}

/** @type {(one: Cell, other: Cell) => boolean} */
const isSameCell = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @type {Map<string, number>} In ems. */
const letterWidths = new Map();

/**
 * Sets what `box` holds smaller if it is too wide, as a tile or a Tamil letter is.
 * @param {HTMLElement} box
 */
function fitLetter(box) {
  const letter = box.textContent;
  if (!letterWidths.has(letter)) {
    const pen = document.createElement("canvas").getContext("2d");
    if (!pen) return;
    pen.font = `100px ${getComputedStyle(box).fontFamily}`;
    letterWidths.set(letter, pen.measureText(letter).width / 100);
  }
  const narrowing = WIDEST_LETTER / (letterWidths.get(letter) ?? 1);
  if (narrowing < 1) box.style.setProperty("--narrowing", String(narrowing));
  else box.style.removeProperty("--narrowing");
}

/** @type {Cell[]} The eight directions, in the library's order, which settles ties. */
const STEPS = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

/** @type {(one: Cell, other: Cell) => number} */
const dot = (one, other) => one[0] * other[0] + one[1] * other[1];

class Board {
  grid = /** @type {HTMLTableElement} */ (element("grid"));
  scroller = element("scroller");
  rowCount = this.grid.rows.length;
  columnCount = this.grid.rows[0]?.cells.length ?? 0;

  /** @param {AbortSignal} signal Ends its work, when another puzzle is chosen. */
  constructor(signal) {
    const fitLetters = () => {
      letterWidths.clear();
      this.grid.querySelectorAll("td").forEach(fitLetter);
    };
    fitLetters();
    document.fonts.addEventListener("loadingdone", fitLetters, { signal });
    const observer = new ResizeObserver(() => this.#showButtons());
    observer.observe(this.scroller);
    observer.observe(this.grid);
    signal.addEventListener("abort", () => observer.disconnect());
    element("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    element("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    element("pan").onclick = () => this.#setPanning(!this.isPanning);
  }

  /** @param {Cell} cell */
  at([row, column]) {
    return this.grid.rows[row]?.cells[column];
  }

  /** @param {Cell} cell */
  hasLetter(cell) {
    return this.at(cell)?.classList.contains("outside") === false;
  }

  get cellSize() {
    return this.grid.getBoundingClientRect().width / this.columnCount;
  }

  /** Whether one finger or the mouse scrolls the grid, and does not draw on it. */
  get isPanning() {
    return this.grid.classList.contains("panning");
  }

  /**
   * Where a point of the screen is, in rows and columns. The middle of a cell is a whole number.
   * @param {{clientX: number, clientY: number}} point
   * @returns {Cell}
   */
  place({ clientX, clientY }) {
    const { left, top } = this.grid.getBoundingClientRect();
    return [(clientY - top) / this.cellSize - 0.5, (clientX - left) / this.cellSize - 0.5];
  }

  /**
   * The last letter on the straight line from `start` that passes nearest to `place`. This repeats
   * `SearchGame::snap` sum for sum, so that even rounding agrees; test_snap.py compares the two.
   * @param {Cell} start
   * @param {Cell} place
   */
  snap(start, place) {
    const [row, column] = start;
    /** @type {Cell} */
    const drag = [place[0] - row, place[1] - column];
    /** @param {Cell} step */
    const progress = (step) => dot(drag, step) / Math.sqrt(dot(step, step));
    const inGrid = STEPS.filter(([down, right]) => this.at([row + down, column + right]));
    const step = inGrid.sort((one, other) => progress(one) - progress(other)).at(-1);
    if (!step) return start;
    const nearest = Math.max(Math.round(dot(drag, step) / dot(step, step)), 0);
    const steps = Math.min(nearest, Math.max(this.rowCount, this.columnCount));
    const line = cellsBetween(start, [row + step[0] * steps, column + step[1] * steps]);
    return line.findLast((cell) => this.hasLetter(cell)) ?? start;
  }

  /**
   * Draws a band through `cells`.
   * @param {string} layer
   * @param {Cell[]} cells
   * @param {Record<string, string>} attributes
   */
  band(layer, cells, attributes = {}) {
    // A line needs two points, though they be the same.
    const points = [...cells, ...cells.slice(-1)].map(([y, x]) => `${x + 0.5},${y + 0.5}`);
    addShape(element(layer), "polyline", { points: points.join(" "), ...attributes });
  }

  /**
   * @param {string} layer
   * @param {Cell} cell
   */
  ring(layer, [row, column]) {
    addShape(element(layer), "circle", { cx: column + 0.5, cy: row + 0.5, r: 0.47 });
  }

  /**
   * Makes the grid `factor` times as large, about a point of the screen or else its own middle.
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [about]
   */
  zoom(factor, about) {
    const { left, top, width, height } = this.scroller.getBoundingClientRect();
    const point = about ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const before = this.place(point);
    const size = Math.min(this.cellSize * factor, LARGEST_ZOOMED_CELL);
    this.scroller.style.setProperty("--zoomed", `${size}px`);
    const after = this.place(point);
    this.scroller.scrollBy(
      (before[1] - after[1]) * this.cellSize,
      (before[0] - after[0]) * this.cellSize,
    );
  }

  /** @param {{clientX: number, clientY: number}} point */
  scrollTowards({ clientX, clientY }) {
    const { left, right, top, bottom } = this.scroller.getBoundingClientRect();
    /** @type {(at: number, least: number, most: number) => number} */
    const past = (at, least, most) =>
      Math.min(at - least - SCROLLING_EDGE, 0) + Math.max(at - most + SCROLLING_EDGE, 0);
    this.scroller.scrollBy(past(clientX, left, right) / 4, past(clientY, top, bottom) / 4);
  }

  /** @param {boolean} isPanning */
  #setPanning(isPanning) {
    this.grid.classList.toggle("panning", isPanning);
    element("pan").ariaPressed = String(isPanning);
  }

  #showButtons() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.scroller;
    const overflows = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
    element("zoom-in").hidden = !overflows && this.cellSize >= SMALL_CELL;
    element("zoom-out").hidden = !overflows;
    element("pan").hidden = !overflows;
    if (!overflows) this.#setPanning(false);
  }
}
