// Loads the WebAssembly, and stands in for the operating system that it lacks.

import { FileError, InternalError, InvalidStateError } from "./errors.js";

/** The WebAssembly file: its address, its bytes, or the module compiled from it. */
export type Source = URL | string | Uint8Array | ArrayBuffer | WebAssembly.Module;

export type Raw = number | bigint;

/** Gives a built-in font's packed file by its name. */
type Faces = (name: string) => Uint8Array;

const AFRESH = "await load() to start afresh";

/** One instance of the library, with its memory. */
export class Runtime {
  /** What the library's progress callback calls. */
  onProgress: (share: number) => boolean = () => true;
  /** Why it stopped, if it did. Its memory may then be in any state, so it is never called again. */
  trap: string | null = null;
  #exports = new Map<string, WebAssembly.ExportValue>();
  #bytes = new Uint8Array();
  /** How many calls are running: more than one when a progress callback uses the library. */
  #depth = 0;
  #unfreed: [destructor: string, address: number][] = [];

  static async of(module: WebAssembly.Module, faces = facesIn(module)): Promise<Runtime> {
    const runtime = new Runtime();
    const imports: WebAssembly.Imports = {};
    // A dependency declares functions of JavaScript that the library never calls.
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] = () => {
        throw new WebAssembly.RuntimeError(`${name} is not provided`);
      };
    }
    imports.host = {
      milliseconds: () => performance.now(),
      entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
      progress: (share: number) => runtime.onProgress(share),
      face: (name: number, size: number, into: number) => {
        const start = name >>> 0;
        const file = faces(new TextDecoder().decode(runtime.bytes.subarray(start, start + size)));
        if (into !== 0) runtime.bytes.set(file, into >>> 0);
        return file.length;
      },
    };
    const { exports } = await WebAssembly.instantiate(module, imports);
    runtime.#exports = new Map(Object.entries(exports));
    return runtime;
  }

  /** Its memory. A view of it is emptied when it grows, so none may be kept across a call. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array((this.#exports.get("memory") as WebAssembly.Memory).buffer);
    }
    return this.#bytes;
  }

  call(name: string, ...values: Raw[]): number {
    if (this.trap !== null) {
      throw new InternalError(`the library stopped earlier (${this.trap}); ${AFRESH}`, {
        code: "internal-fault",
      });
    }
    this.#depth += 1;
    try {
      return Number((this.#exports.get(name) as (...values: Raw[]) => Raw)(...values));
    } catch (cause) {
      this.trap = String(cause);
      const text = `the library ran out of memory or has a fault (${this.trap}); ${AFRESH}`;
      throw new InternalError(text, { cause, code: "internal-fault" });
    } finally {
      this.#depth -= 1;
      if (this.#depth === 0 && this.#unfreed.length > 0) {
        for (const [destructor, address] of this.#unfreed.splice(0)) this.free(destructor, address);
      }
    }
  }

  /** Frees something, but not while a call that may be using it is still running. */
  free(destructor: string, address: number): void {
    if (this.trap !== null) return;
    if (this.#depth > 0) this.#unfreed.push([destructor, address]);
    else this.call(destructor, address);
  }
}

/** The package's WebAssembly file has each font in a section of its own, after the program. */
function facesIn(module: WebAssembly.Module): Faces {
  return (name) => {
    const [section] = WebAssembly.Module.customSections(module, name);
    if (!section) throw new Error(`the WebAssembly file lacks its font ${name}`);
    return new Uint8Array(section);
  };
}

let runtime: Runtime | undefined;
let compiled: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;

export function current(): Runtime {
  if (!runtime)
    throw new InvalidStateError("the library is not loaded; await load() first", {
      code: "not-loaded",
    });
  return runtime;
}

/**
 * Loads the library, which must be done before any other call. Loading again does nothing, unless the
 * library has stopped: it then starts afresh, without the objects that were made before.
 *
 * @param source By default, the file beside this module.
 */
export function load(source?: Source): Promise<void>;
/** @internal For the maker, whose WebAssembly file has no fonts. */
export function load(source: Source | undefined, faces: Faces): Promise<void>;
export async function load(source?: Source, faces?: Faces): Promise<void> {
  if (runtime?.trap === null) return;
  loading ??= start(source, typeof faces === "function" ? faces : undefined).finally(
    () => (loading = undefined),
  );
  return loading;
}

async function start(source: Source | undefined, faces: Faces | undefined): Promise<void> {
  if (source !== undefined || !compiled) {
    try {
      compiled = await compile(source ?? new URL("./wordgames.wasm", import.meta.url));
    } catch (cause) {
      const advice = "give load() its address or its bytes";
      throw new FileError(`cannot load wordgames.wasm (${String(cause)}); ${advice}`, {
        cause,
        code: "cannot-read",
      });
    }
  }
  runtime = await Runtime.of(compiled, faces);
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof URL && source.protocol === "file:") {
    // In a variable, so that a bundler for browsers does not look for it.
    const name = "node:fs/promises";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
      readFile(path: URL): Promise<BufferSource>;
    };
    return WebAssembly.compile(await files.readFile(source));
  }
  if (source instanceof URL || typeof source === "string") {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }
  return source instanceof WebAssembly.Module
    ? source
    : WebAssembly.compile(source as BufferSource);
}
