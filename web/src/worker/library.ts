// Loads the library, and fetches each of its large fonts when it is first asked for.

import * as wordgames from "wordgames";

const FONT_ADDRESSES = import.meta.glob<string>("../../../src/render/page/text/faces/*.xz", {
  query: "?url",
  import: "default",
  eager: true,
});

export class CannotLoad extends Error {}

const fonts = new Map<string, Uint8Array>();
let wanted: string | undefined;

/** What the job at hand has made. It is freed at the job's end, since a book can be large. */
const made: { close(): void }[] = [];

export function kept<T extends { close(): void }>(handle: T): T {
  made.push(handle);
  return handle;
}

/** The library cannot wait for a download, so a font that is not here yet stops it. */
function font(name: string): Uint8Array {
  const file = fonts.get(name);
  if (file) return file;
  wanted = name;
  throw new CannotLoad();
}

async function load(): Promise<void> {
  try {
    const [, address] =
      Object.entries(FONT_ADDRESSES).find(([it]) => it.endsWith(`/${wanted}`)) ?? [];
    if (wanted && address) {
      const response = await fetch(address);
      if (!response.ok) throw new CannotLoad();
      fonts.set(wanted, new Uint8Array(await response.arrayBuffer()));
    }
    await wordgames.load(undefined, font);
  } catch {
    throw new CannotLoad();
  } finally {
    wanted = undefined;
  }
}

/** Does `job`, and begins it again each time that it stopped for a font. `onStop` is told of any stop. */
export async function withLibrary<T>(job: () => T, onStop: () => void): Promise<T> {
  for (;;) {
    await load();
    try {
      return job();
    } catch (error) {
      if (error instanceof wordgames.InternalError) onStop();
      if (!wanted) throw error;
    } finally {
      for (const handle of made.splice(0)) handle.close();
    }
  }
}
