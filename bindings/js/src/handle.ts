// The base of every object that owns memory in the library.

import { wrong } from "./call.js";
import type { Pointer } from "./pointer.js";

const pointers = new WeakMap<object, Pointer>();

/** An object in the library. It frees itself when it is collected, and throws once it is closed. */
export abstract class Handle<P extends Pointer> {
  /** Only for its type, by which the classes differ. */
  declare protected readonly kind?: P;

  protected constructor(pointer: P) {
    pointers.set(this, pointer.keep());
  }

  /** Frees the object now. Closing again does nothing. */
  close(): void {
    pointers.get(this)?.free();
  }
}

export function pointerOf<P extends Pointer>(handle: Handle<P>): P {
  return pointers.get(handle) as P;
}

/** The pointer of an argument that must be of the class `kind`, since the library cannot tell. */
export function checked<P extends Pointer>(
  argument: Handle<P>,
  kind: abstract new (...rest: never[]) => Handle<P>,
  label: string,
): P {
  if (!(argument instanceof kind)) throw wrong(label, `a ${label} of this package`, argument);
  return pointerOf(argument);
}
