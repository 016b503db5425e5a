// The address of something that the library made, which is freed once.

import { InvalidStateError } from "./errors.js";
import { current, type Runtime } from "./runtime.js";

const collected = new FinalizationRegistry<() => void>((free) => free());

/** It must not close over the pointer, which could then never be collected. */
function freeing(runtime: Runtime, destructor: string, address: number): () => void {
  return () => runtime.free(destructor, address);
}

export abstract class Pointer {
  readonly #runtime = current();
  #address: number;
  readonly #destructor: string;
  #isKept = false;

  protected constructor(address: number, destructor: string) {
    this.#address = address;
    this.#destructor = destructor;
  }

  get address(): number {
    if (this.#address === 0)
      throw new InvalidStateError("the object is closed", { code: "closed" });
    if (this.#runtime !== current()) {
      throw new InvalidStateError("the object was lost when the library stopped; make it again", {
        code: "closed",
      });
    }
    return this.#address;
  }

  /** Frees it when it is collected, if it was not freed before. One that is soon freed needs no keeping. */
  keep(): this {
    collected.register(this, freeing(this.#runtime, this.#destructor, this.#address), this);
    this.#isKept = true;
    return this;
  }

  free(): void {
    if (this.#address === 0) return;
    if (this.#isKept) collected.unregister(this);
    this.#runtime.free(this.#destructor, this.#address);
    this.#address = 0;
  }
}

/** What `use` makes of a pointer that is needed only so long. */
export function using<P extends Pointer, T>(pointer: P, use: (pointer: P) => T): T {
  try {
    return use(pointer);
  } finally {
    pointer.free();
  }
}

/** A new pointer after `setUp`, which is freed if that fails. */
export function prepared<P extends Pointer>(pointer: P, setUp: (pointer: P) => void): P {
  try {
    setUp(pointer);
    return pointer;
  } catch (error) {
    pointer.free();
    throw error;
  }
}
