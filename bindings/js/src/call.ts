// Makes the checked calls that the functions of abi.ts consist of.

import { errorOf, InvalidArgumentError, LimitError } from "./errors.js";
import { type Message, messages } from "./messages.js";
import { Pointer } from "./pointer.js";
import { current, type Raw, type Runtime } from "./runtime.js";

type Kind = "bool" | "f64" | "u32" | "i64" | "u64" | "text" | "bytes" | "out" | "handle";
type Result =
  "status" | "bool" | "number" | "address" | "text" | (new (address: number) => Pointer);

const BOUNDS = {
  u32: [0n, 2n ** 32n - 1n],
  u64: [0n, 2n ** 64n - 1n],
  i64: [-(2n ** 63n), 2n ** 63n - 1n],
} as const;

/** What one of a string's 16-bit units can take in UTF-8. */
const MOST_BYTES_OF_A_UNIT = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The library's memory that holds an argument during a call. */
interface Block {
  address: number;
  size: number;
  /** Where its content goes afterwards, if the library writes to it. */
  out?: Uint8Array;
}

export function declare(name: string, parameters: Record<string, Kind>, result: Result): unknown {
  const kinds = Object.entries(parameters);
  return (...values: unknown[]) => {
    const runtime = current();
    const blocks: Block[] = [];
    try {
      const raw = kinds.map(([label, kind], at) =>
        lowered(values[at], label, kind, runtime, blocks),
      );
      const returned = runtime.call(name, ...raw);
      const status = result === "status" ? returned : runtime.call("wordgames_last_status");
      if (status !== 0) throw errorOf(status, lastMessages(runtime, "wordgames_last_error_json"));
      for (const { address, size, out } of blocks) {
        out?.set(runtime.bytes.subarray(address, address + size));
      }
      return lifted(returned, result, runtime);
    } finally {
      for (const { address, size } of blocks) {
        if (runtime.trap === null) runtime.call("host_free", address, size);
      }
    }
  };
}

/** The notices of the write that was just done. */
export function lastWriteNotices(): Message[] {
  return lastMessages(current(), "wordgames_last_write_notices_json");
}

function lastMessages(runtime: Runtime, getter: string): Message[] {
  return messages(textAt(runtime, runtime.call(getter)));
}

/** `value` as WebAssembly takes it. The library says whether null will do for a pointer. */
function lowered(
  value: unknown,
  label: string,
  kind: Kind,
  runtime: Runtime,
  blocks: Block[],
): Raw {
  switch (kind) {
    case "bool":
      return value ? 1 : 0;
    case "f64":
      if (typeof value !== "number") throw wrong("bad-number", label, "a number", value);
      return value;
    case "u32":
      return typeof value === "number" && value >>> 0 === value
        ? value
        : Number(whole(value, label, kind));
    case "i64":
    case "u64":
      return whole(value, label, kind);
  }
  if (value === null || value === undefined) return 0;
  if (kind === "handle" && value instanceof Pointer) return value.address;
  if (kind === "text") {
    const text = checkedText(value, label);
    const { address, size } = allocate(
      MOST_BYTES_OF_A_UNIT * text.length + 1,
      label,
      runtime,
      blocks,
    );
    const { written } = encoder.encodeInto(text, runtime.bytes.subarray(address, address + size));
    runtime.bytes[address + written] = 0;
    return address;
  }
  const bytes = bytesOf(value, label);
  const block = allocate(bytes.length, label, runtime, blocks);
  runtime.bytes.set(bytes, block.address);
  if (kind === "out") block.out = bytes;
  return block.address;
}

function allocate(size: number, label: string, runtime: Runtime, blocks: Block[]): Block {
  const block = { address: size < 2 ** 31 ? runtime.call("host_allocate", size) >>> 0 : 0, size };
  if (block.address === 0)
    throw new LimitError(`there is not enough memory for ${label}`, { code: "past-limit" });
  blocks.push(block);
  return block;
}

function lifted(returned: number, result: Result, runtime: Runtime): unknown {
  switch (result) {
    case "status":
      return undefined;
    case "bool":
      return returned !== 0;
    case "number":
      return returned;
    case "address":
      return returned >>> 0;
    case "text":
      return textAt(runtime, returned);
    default:
      return new result(returned >>> 0);
  }
}

export function wrong(
  code: string,
  label: string,
  wanted: string,
  value: unknown,
): InvalidArgumentError {
  const isPlain =
    ["number", "bigint", "boolean", "undefined"].includes(typeof value) || value === null;
  const kind = isPlain
    ? String(value)
    : Object.prototype.toString.call(value).slice(8, -1).toLowerCase();
  return new InvalidArgumentError(`${label} must be ${wanted}, not ${kind}`, {
    code,
    values: { name: label },
  });
}

/** WebAssembly would wrap any other number round without a word. */
export function whole(value: unknown, label: string, kind: keyof typeof BOUNDS): bigint {
  const [least, most] = BOUNDS[kind];
  const exact = Number.isSafeInteger(value) ? BigInt(value as number) : value;
  if (typeof exact === "bigint" && least <= exact && exact <= most) return exact;
  const range = `a whole number from ${least} to ${most}`;
  throw wrong(
    "bad-number",
    label,
    kind === "u32" ? range : `${range}, and a bigint past 2^53`,
    value,
  );
}

function checkedText(value: unknown, label: string): string {
  if (typeof value !== "string") throw wrong("wrong-type", label, "text", value);
  if (/[\0\p{Surrogate}]/u.test(value)) {
    throw new InvalidArgumentError(`${label} holds a NUL character or half of a surrogate pair`, {
      code: "bad-text",
      values: { name: label },
    });
  }
  return value;
}

function bytesOf(value: unknown, label: string): Uint8Array {
  if (!ArrayBuffer.isView(value)) throw wrong("wrong-type", label, "a Uint8Array", value);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

function textAt(runtime: Runtime, address: number): string {
  const start = address >>> 0;
  return decoder.decode(runtime.bytes.subarray(start, runtime.bytes.indexOf(0, start)));
}
