// Keeps the work in this browser, so that it survives a reload. With storage off, it goes unsaved.

const FIELDS_KEY = "wordgames-maker";
const FILES = "files";

/** The files that the maker holds on to. */
export type Slot = "table" | "font";

export interface Held {
  name: string;
  bytes: Uint8Array;
}

export function storedFields(): string | null {
  try {
    return localStorage.getItem(FIELDS_KEY);
  } catch {
    return null;
  }
}

export function storeFields(query: string): void {
  try {
    localStorage.setItem(FIELDS_KEY, query);
  } catch {
    // It goes unsaved.
  }
}

export async function storedFile(slot: Slot): Promise<Held | undefined> {
  return withFiles("readonly", (files) => files.get(slot) as IDBRequest<Held | undefined>);
}

export async function storeFile(slot: Slot, file: Held | undefined): Promise<void> {
  await withFiles("readwrite", (files) => files.put(file, slot));
}

async function withFiles<T>(
  mode: IDBTransactionMode,
  use: (files: IDBObjectStore) => IDBRequest<T>,
): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(FIELDS_KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    const database = await resultOf(opening);
    return await resultOf(use(database.transaction(FILES, mode).objectStore(FILES)));
  } catch {
    return undefined;
  }
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
