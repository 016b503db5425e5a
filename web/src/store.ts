// Keeps sheets in this browser. Their files are kept apart, so that typing does not write them again.

import { type HeldFile, newId, type Sheet } from "./sheet.js";

const DATABASE = "wordgames-sheets";

type Stored = Omit<Sheet, "files"> & { files: Record<string, string> };

/** When each sheet had last changed, as this tab last read or wrote it. */
const known = new Map<string, number>();
const otherTabs = new BroadcastChannel(DATABASE);
let opened: Promise<IDBDatabase> | undefined;

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Does `work` with the sheets and the files. All that it writes is written, or none of it. */
async function transact<T>(
  work: (sheets: IDBObjectStore, files: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const transaction = (await (opened ??= open())).transaction(["sheets", "files"], "readwrite");
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const result = work(transaction.objectStore("sheets"), transaction.objectStore("files"));
  return (await Promise.all([result, ended]))[0];
}

function open(): Promise<IDBDatabase> {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => {
    for (const name of ["sheets", "files"])
      opening.result.createObjectStore(name, { keyPath: "id" });
  };
  return resultOf(opening);
}

async function withFiles(stored: Stored, files: IDBObjectStore): Promise<Sheet> {
  const held: Sheet["files"] = {};
  for (const [name, id] of Object.entries(stored.files)) {
    const file = await resultOf<HeldFile | undefined>(files.get(id));
    if (file) held[name] = file;
  }
  return { ...stored, files: held };
}

/** Reads every sheet. It forgets those that were deleted before `cutoff`, and files that none has. */
export function loadAll(cutoff: number): Promise<Sheet[]> {
  return transact(async (sheets, files) => {
    const kept = [];
    for (const stored of await resultOf<Stored[]>(sheets.getAll())) {
      known.set(stored.id, stored.changed);
      if (stored.deleted && stored.deleted < cutoff) sheets.delete(stored.id);
      else kept.push(await withFiles(stored, files));
    }
    const used = new Set(kept.flatMap((sheet) => Object.values(sheet.files).map((it) => it.id)));
    for (const id of await resultOf(files.getAllKeys()))
      if (!used.has(String(id))) files.delete(id);
    return kept;
  });
}

/** Writes `sheet`. If another tab has changed it meanwhile, that version is kept too, and returned. */
export async function save(sheet: Sheet): Promise<Sheet | undefined> {
  const other = await transact(async (sheets, files) => {
    const stored = await resultOf<Stored | undefined>(sheets.get(sheet.id));
    const isUnseen = stored && stored.changed !== known.get(sheet.id);
    const copy = isUnseen ? { ...stored, id: newId() } : undefined;
    if (copy) known.set(copy.id, copy.changed);
    if (copy) sheets.put(copy);
    for (const file of Object.values(sheet.files)) {
      if ((await resultOf(files.count(file.id))) === 0) files.put(file);
    }
    const ids = Object.entries(sheet.files).map(([name, file]) => [name, file.id]);
    sheets.put({ ...sheet, files: Object.fromEntries(ids) });
    known.set(sheet.id, sheet.changed);
    return copy && withFiles(copy, files);
  });
  for (const { id } of other ? [sheet, other] : [sheet]) otherTabs.postMessage(id);
  return other;
}

/** Offers each sheet that another tab has saved to `take`, which says whether it took it. */
export function onSavedElsewhere(
  take: (sheet: Sheet, knownAt: number | undefined) => boolean,
): void {
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>) =>
    transact(async (sheets, files) => {
      const stored = await resultOf<Stored | undefined>(sheets.get(id));
      if (stored && take(await withFiles(stored, files), known.get(id))) {
        known.set(id, stored.changed);
      }
    });
}
