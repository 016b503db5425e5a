// Turns the values that callers give into those that the library takes, and back.

import * as abi from "./abi.js";
import { lastWriteNotices, wrong } from "./call.js";
import { InvalidArgumentError } from "./errors.js";
import { type Rendered, texts } from "./messages.js";
import { using } from "./pointer.js";
import { current } from "./runtime.js";

/** A whole number. One past 2^53 is a bigint. */
export type Seed = number | bigint;

/** A copy of a buffer's bytes. The buffer is freed. */
export function takeBytes(buffer: abi.WordgamesBuffer): Uint8Array<ArrayBuffer> {
  return using(buffer, () => {
    const start = abi.wordgames_buffer_data(buffer);
    const end = start + abi.wordgames_buffer_size(buffer);
    return current().bytes.slice(start, end);
  });
}

/** As `takeBytes`, for the write that was just done. Its notices are hidden from comparisons. */
export function takeRendered(buffer: abi.WordgamesBuffer): Rendered {
  const notices = lastWriteNotices();
  return Object.defineProperties(takeBytes(buffer), {
    notices: { value: texts(notices) },
    noticeDetails: { value: notices },
  }) as Rendered;
}

export function takeText(buffer: abi.WordgamesBuffer): string {
  return new TextDecoder().decode(takeBytes(buffer));
}

export function lines(text: string): string[] {
  return text.split("\n").filter((line) => line !== "");
}

/** What `read` gives for each number below `count`. */
export function numbered<T>(count: number, read: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => read(index));
}

export function readNumber(read: (out: Float64Array) => void): number {
  const out = new Float64Array(1);
  read(out);
  return out[0] ?? 0;
}

export function readPair(
  read: (first: Uint32Array, second: Uint32Array) => unknown,
): [number, number] {
  const first = new Uint32Array(1);
  const second = new Uint32Array(1);
  read(first, second);
  return [first[0] ?? 0, second[0] ?? 0];
}

export function readSeed(read: (out: BigUint64Array) => void): Seed {
  const out = new BigUint64Array(1);
  read(out);
  const seed = out[0] ?? 0n;
  return seed <= Number.MAX_SAFE_INTEGER ? Number(seed) : seed;
}

export function seedOrRandom(seed: Seed | null | undefined): Seed {
  return seed ?? readSeed(abi.wordgames_random_seed);
}

/** The header's constants that begin with `prefix`, by the rest of their names in lower case. */
export class Constants<Name extends string> {
  readonly #known: [Name, number][] = [];

  /** @param kind What an error calls one of them. */
  constructor(
    prefix: string,
    readonly kind: string,
  ) {
    for (const [name, value] of Object.entries(abi)) {
      if (name.startsWith(prefix) && typeof value === "number") {
        this.#known.push([name.slice(prefix.length).toLowerCase() as Name, value]);
      }
    }
  }

  number(name: Name): number {
    const found = this.#known.find(([known]) => known === String(name).toLowerCase());
    if (found) return found[1];
    const choices = this.#known.map(([known]) => known);
    throw new InvalidArgumentError(
      `there is no ${this.kind} "${name}"; choose from ${choices.join(", ")}`,
      { code: "unknown-name", values: { kind: this.kind, name, choices } },
    );
  }

  name(number: number): Name {
    return this.#known.find(([, known]) => known === number)?.[0] as Name;
  }
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function each<T extends string | Uint8Array>(
  values: T | Iterable<T> | null | undefined,
): T[] {
  if (typeof values === "string" || ArrayBuffer.isView(values)) return [values as T];
  return [...((values ?? []) as Iterable<T>)];
}

/** Refuses the options that are left when all the known ones were taken out. */
export function refuseUnknown(rest: object): void {
  const [name] = Object.keys(rest);
  if (name !== undefined)
    throw new InvalidArgumentError(`there is no option "${name}" here`, {
      code: "unknown-option",
      values: { option: name },
    });
}

/** Calls `set` for each option that was given, with its name and value as on the command line. */
export function setOptions(
  options: object,
  set: (name: string, value: string) => void,
  setBytes?: (name: string, bytes: Uint8Array) => void,
): void {
  for (const [name, value] of Object.entries(options) as [string, unknown][]) {
    if (value === undefined || value === null || value === false) continue;
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (setBytes && value instanceof Uint8Array) setBytes(flag, value);
    else set(flag, optionText(name, value));
  }
}

function optionText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "number" || value === true) return String(value);
  if (!isIterable(value) || ArrayBuffer.isView(value))
    throw wrong("wrong-type", name, "text", value);
  return [...value].join(name === "size" ? "x" : ",");
}
