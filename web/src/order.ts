// Turns a sheet into what the worker is asked for, with only the options that suit its kind.

import { FIELDS, optionOf, suits, valueOf } from "./fields.js";
import type { List, Order, Values } from "./jobs.js";
import type { Sheet } from "./sheet.js";

export function listOf({ rows, files, text, pictures, reading, options, kind }: Sheet): List {
  const words = rows ?? files.list?.bytes ?? text;
  return { words, pictures, reading, language: options.language, mayBeMany: kind === "book" };
}

export function orderOf(sheet: Sheet): Order {
  const tables: Record<string, Values> = { puzzle: {}, page: {}, book: {} };
  const own: Order["own"] = {};
  for (const field of FIELDS.filter((it) => suits(it, sheet))) {
    const option = optionOf(field);
    const text = valueOf(field, sheet).trim();
    const value = sheet.files[field.name]?.bytes ?? (text && option?.isSwitch ? true : text);
    if (value === "") continue;
    const isList = field.name === "secret" || field.name === "kinds";
    if (!option) own[field.name] = text;
    else
      Object.assign(tables[option.table] ?? {}, {
        [option.name]: isList ? text.split(",").filter((it) => it.trim()) : value,
      });
  }
  const { puzzle = {}, page = {}, book = {} } = tables;
  const { id, changed, kind, options } = sheet;
  return {
    key: `${id} ${changed}`,
    kind,
    list: listOf(sheet),
    seed: options.seed ?? "0",
    puzzle,
    page,
    book,
    own,
  };
}
