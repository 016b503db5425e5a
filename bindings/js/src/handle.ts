// The base of every object that owns memory in the library.

import { wrong } from "./call.js";
import type { Pointer } from "./pointer.js";

/** All that an object holds. */
interface State<P> {
  pointer: P;
  kept: Map<string, unknown>;
}

// A framework such as Vue puts an object inside a Proxy, through which neither a #private field nor a
// WeakMap finds it. A property does, and one that holds a function is not wrapped in its turn.
const STATE = Symbol("state");

/** An object in the library. It frees itself when it is collected, and throws once it is closed. */
export abstract class Handle<P extends Pointer> {
  declare readonly [STATE]: () => State<P>;

  protected constructor(pointer: P) {
    const state = { pointer: pointer.keep(), kept: new Map<string, unknown>() };
    Object.defineProperty(this, STATE, { value: () => state });
  }

  /** Frees the object now. Closing again does nothing. */
  close(): void {
    const { pointer, kept } = this[STATE]();
    kept.clear();
    pointer.free();
  }
}

/** An object that can be saved. */
export abstract class Saveable<P extends Pointer> extends Handle<P> {
  /** The whole object as versioned JSON, which every later release opens. */
  abstract toJson(): string;

  /** The same as data, which is what `JSON.stringify` writes, and which `fromJson` takes too. */
  toJSON(): object {
    return JSON.parse(this.toJson()) as object;
  }
}

/** What `toJson` or `toJSON` gave. */
export type Saved = string | object;

export function savedText(saved: Saved): string {
  if (ArrayBuffer.isView(saved)) return new TextDecoder().decode(saved);
  return typeof saved === "object" && saved !== null ? JSON.stringify(saved) : saved;
}

export function pointerOf<P extends Pointer>(handle: Handle<P>): P {
  return handle[STATE]().pointer;
}

/** What `read` gives, which cannot change, and so is kept with the object under `name`. */
export function kept<T>(handle: Handle<Pointer>, name: string, read: () => T): T {
  const known = handle[STATE]().kept;
  if (!known.has(name)) known.set(name, read());
  return known.get(name) as T;
}

/** The pointer of an argument that must be of the class `kind`, since the library cannot tell. */
export function checked<P extends Pointer>(
  argument: Handle<P>,
  kind: abstract new (...rest: never[]) => Handle<P>,
  label: string,
): P {
  if (!(argument instanceof kind))
    throw wrong("wrong-type", label, `a ${label} of this package`, argument);
  return pointerOf(argument);
}
