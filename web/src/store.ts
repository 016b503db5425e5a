// Keeps sheets in this browser. Their files are kept apart, so that typing does not write them again.

import { type HeldFile, newId, type Sheet } from "./sheet.js";

const DATABASE = "wordgames-sheets";

type Stored = Omit<Sheet, "files"> & { files: Record<string, string> };

/** Each sheet as this tab last read or wrote it, and every version of any that it has had. */
const known = new Map<string, Stored>();
const ownVersions = new Set<string>();
const versionOf = ({ id, changed }: Stored) => `${id} ${changed}`;

const otherTabs = new BroadcastChannel(DATABASE);
let opened: Promise<IDBDatabase> | undefined;

function note(stored: Stored): void {
  known.set(stored.id, stored);
  ownVersions.add(versionOf(stored));
}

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
      note(stored);
      if (stored.deleted && stored.deleted < cutoff) sheets.delete(stored.id);
      else kept.push(await withFiles(stored, files));
    }
    const used = new Set(kept.flatMap((sheet) => Object.values(sheet.files).map((it) => it.id)));
    for (const id of await resultOf(files.getAllKeys()))
      if (!used.has(String(id))) files.delete(id);
    return kept;
  });
}

/**
 * Writes `sheet`, and returns what was there before. Nothing is awaited before the commit, so that a
 * change is saved even if the tab is closed straight after it.
 */
function write(sheet: Sheet): Promise<Stored | undefined> {
  return transact((sheets, files) => {
    const before = resultOf<Stored | undefined>(sheets.get(sheet.id));
    const held = Object.entries(sheet.files);
    const written = Object.values(known.get(sheet.id)?.files ?? {});
    for (const [, file] of held) if (!written.includes(file.id)) files.put(file);
    const stored = {
      ...sheet,
      files: Object.fromEntries(held.map(([name, { id }]) => [name, id])),
    };
    sheets.put(stored);
    sheets.transaction.commit();
    note(stored);
    return before;
  });
}

/** Saves `sheet`. If another tab has changed it meanwhile, that version is kept too, and returned. */
export async function save(sheet: Sheet): Promise<Sheet | undefined> {
  const before = await write(sheet);
  otherTabs.postMessage(sheet.id);
  if (!before || ownVersions.has(versionOf(before))) return undefined;
  const copy = { ...(await transact((_, files) => withFiles(before, files))), id: newId() };
  await save(copy);
  return copy;
}

/** Gives `take` each sheet that another tab saves, unless this tab has changed it since. */
export function onSavedElsewhere(take: (sheet: Sheet) => void): void {
  otherTabs.onmessage = ({ data: id }: MessageEvent<string>) =>
    transact(async (sheets, files) => {
      const stored = await resultOf<Stored | undefined>(sheets.get(id));
      const sheet = stored && (await withFiles(stored, files));
      if (!sheet || stored.changed <= (known.get(id)?.changed ?? 0)) return;
      note(stored);
      take(sheet);
    });
}
