// Reads typing from one field, whichever box it is for, so that a phone's keyboard stays open.

/**
 * @typedef {object} Typist
 * @property {(text: string) => void} type
 * @property {(text: string) => void} draft Shows what an input method has not settled yet.
 * @property {() => void} erase
 * @property {(event: KeyboardEvent) => boolean} press Returns whether the key meant something.
 */

/** The field always holds this, since a phone tells of Backspace only when something is deleted. */
const PADDING = " ";

/** With fewer pixels than this above a phone's keyboard, only the puzzle and its clue are shown. */
const CRAMPED_HEIGHT = 460;

class KeyReader {
  field = /** @type {HTMLInputElement} */ (element("entry"));
  #isComposing = false;
  #typist;

  /**
   * @param {Typist} typist
   * @param {AbortSignal} signal
   * @param {() => void} onResize
   */
  constructor(typist, signal, onResize) {
    this.#typist = typist;
    const { field } = this;
    field.value = PADDING;
    field.addEventListener("compositionstart", () => (this.#isComposing = true));
    field.addEventListener("compositionend", () => this.settle());
    field.addEventListener("input", () => {
      if (this.#isComposing) typist.draft(field.value.replace(PADDING, ""));
      else this.settle();
    });
    field.addEventListener("keydown", (event) => {
      if (!event.isComposing && typist.press(event)) event.preventDefault();
    });
    const resize = () => {
      this.#fitAboveKeyboard();
      onResize();
    };
    for (const name of ["focus", "blur"]) field.addEventListener(name, resize);
    visualViewport?.addEventListener("resize", resize, { signal });
  }

  /** Takes whatever is in the field as typed. */
  settle() {
    const text = this.field.value;
    this.#isComposing = false;
    this.field.value = PADDING;
    if (text === "") this.#typist.erase();
    else if (text !== PADDING) this.#typist.type(text.replace(PADDING, ""));
    else this.#typist.draft("");
  }

  focus() {
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(PADDING.length, PADDING.length);
  }

  /** Safari lays a keyboard over the page, where other browsers make the page shorter. */
  #fitAboveKeyboard() {
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const isTyping = document.activeElement === this.field;
    element("sheet").style.setProperty("--height", `${height}px`);
    element("sheet").classList.toggle("cramped", isTyping && height < CRAMPED_HEIGHT);
    if (height < innerHeight - 1) scrollTo(0, 0);
  }
}
