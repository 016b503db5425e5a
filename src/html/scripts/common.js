// What the scripts of every page share. A page joins its scripts into one, in which they see each other.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} text
 */
function textElement(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * A new element of an SVG picture.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, tag, attributes) {
  const shape = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/**
 * `phrase` with each {} replaced by the next of `values`.
 * @param {string} phrase
 * @param {(string | number)[]} values
 */
function filled(phrase, ...values) {
  return phrase.replaceAll("{}", () => String(values.shift() ?? ""));
}

/** The tables that the library made for this page. */
function tablesOfPage() {
  const bytes = Uint8Array.from(atob(element("data").textContent), (it) => it.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * Shows on a button for hints how many are `left`, and whether one can be had now.
 * @param {HTMLElement} button
 * @param {number} left
 * @param {boolean} isNeeded
 */
function showHintsLeft(button, left, isNeeded) {
  const label = (button.dataset.wording ??= button.textContent);
  button.textContent = left === Infinity ? label : `${label} (${Math.max(left, 0)})`;
  button.toggleAttribute("disabled", left <= 0 || !isNeeded);
}

/**
 * The moves of one game, kept in the browser. It is read again before each change, so two tabs add to
 * each other's progress. With storage off or full, the game goes on unsaved.
 * @template Move
 */
class Moves {
  /** @type {Move[]} */
  #known = [];
  #isStored = true;
  #key;
  #keyOfAll;

  /**
   * @param {number} id
   * @param {string} [variant] Has moves of its own. Until then, any that were kept by `id` alone count.
   */
  constructor(id, variant) {
    this.#keyOfAll = `wordgames-${id}`;
    this.#key = variant ? `${this.#keyOfAll}-${variant}` : this.#keyOfAll;
  }

  all() {
    try {
      const read = () => localStorage.getItem(this.#key) ?? localStorage.getItem(this.#keyOfAll);
      const stored = this.#isStored ? JSON.parse(read() ?? "[]") : null;
      if (Array.isArray(stored)) this.#known = stored;
    } catch {
      this.#isStored = false;
    }
    return this.#known;
  }

  /** @param {Move[]} moves */
  add(...moves) {
    this.replace([...this.all(), ...moves]);
  }

  /** @param {Move[]} moves */
  replace(moves) {
    this.#known = moves;
    try {
      localStorage.setItem(this.#key, JSON.stringify(moves));
      this.#isStored = true;
    } catch {
      this.#isStored = false;
    }
  }
}
