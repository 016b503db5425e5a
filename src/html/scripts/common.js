// What the scripts of both games share. A page joins its scripts into one, in which they see each other.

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

  /** @param {number} id */
  constructor(id) {
    this.#key = `wordgames-${id}`;
  }

  all() {
    try {
      const stored = this.#isStored ? JSON.parse(localStorage.getItem(this.#key) ?? "[]") : null;
      if (Array.isArray(stored)) this.#known = stored;
    } catch {
      this.#isStored = false;
    }
    return this.#known;
  }

  /** @param {Move} move */
  add(move) {
    this.replace([...this.all(), move]);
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
