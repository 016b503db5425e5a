// Has the library make what was ordered, and write it as a file.

import * as wordgames from "wordgames";

import type { Jobs, Order } from "../jobs.js";
import { KIND_NAMES } from "../sheet.js";
import { kept } from "./library.js";
import { readMany, wordList } from "./reading.js";

export type Product =
  wordgames.Puzzle | wordgames.AnyPuzzle | wordgames.Batch<wordgames.Puzzle | wordgames.AnyPuzzle>;

const FILES = {
  pdf: { format: "pdf", ending: ".pdf", type: "application/pdf" },
  set: { format: "pdf", ending: " class set.pdf", type: "application/pdf" },
  cover: { format: "cover", ending: " cover.pdf", type: "application/pdf" },
  png: { format: "png", ending: ".png", type: "image/png" },
  html: { format: "html", ending: ".html", type: "text/html" },
} as const;

const USUAL_COPIES = "30";
const USUAL_STRIKES = "6";

/** Reports the first or the second half of a job's progress. */
function half(nth: 0 | 1): wordgames.TaskOptions {
  return { progress: (share) => postMessage({ share: (nth + share) / 2 }) };
}

function wholeNumber(text: string, what: string): number {
  if (!/^\d{1,15}$/.test(text))
    throw new Error(`type ${what} as a whole number, and not “${text}”`);
  return Number(text);
}

function optionsOf({ puzzle, page, seed }: Order): wordgames.MakeOptions {
  return { ...puzzle, layout: page, seed: wholeNumber(seed, "the seed"), ...half(0) };
}

function makeBook(order: Order): Product {
  const { list } = order;
  const options = { ...optionsOf(order), ...order.book };
  if (!Array.isArray(list.words) && readMany(list)) {
    return wordgames.generateBook(list.words, { ...options, ...list.reading });
  }
  const words = wordList(list);
  return wordgames.generateBook(
    new Map([[options.title ?? words.title ?? "Puzzle", words]]),
    options,
  );
}

/** The caller closes it. */
export function make(order: Order): Product {
  const { kind, list } = order;
  if (kind === "book") return makeBook(order);
  if (kind === "pack") return wordgames.generatePack(wordList(list), optionsOf(order));
  return wordgames.make(kind as wordgames.Kind, wordList(list), optionsOf(order));
}

function makeSet(order: Order): Product {
  const { names, copies = USUAL_COPIES } = order.own;
  const count = names ? { names } : { copies: wholeNumber(copies, "the size of the class set") };
  const kind = order.kind as wordgames.Kind;
  return wordgames.generateCopies(wordList(order.list), { ...optionsOf(order), ...count, kind });
}

export function guessPage({
  list,
  puzzle,
  page,
  own,
  seed,
}: Order): [html: string, wordgames.Dictionary] {
  const { title, ...drawing } = puzzle;
  const options = {
    ...drawing,
    hints: page.hints,
    inOrder: Boolean(own.inOrder),
    seed: wholeNumber(seed, "the seed"),
  };
  const words = wordList(list, title as string | undefined);
  const dictionary = kept(new wordgames.Dictionary(words, options as wordgames.DictionaryOptions));
  const maxStrikes = wholeNumber(own.maxStrikes ?? USUAL_STRIKES, "the wrong guesses allowed");
  return [dictionary.toHtml({ maxStrikes }), dictionary];
}

export const download: Jobs["download"] = ({ order, form }) => {
  const { format, ending, type } = FILES[form];
  const title = String(order.puzzle.title ?? "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  const kind = order.kind === "search" && title ? "" : KIND_NAMES[order.kind];
  const name = `${title.slice(0, 60).trim()} ${kind}`.trim() || "Puzzle";
  if (order.kind === "guess") return new File([guessPage(order)[0]], name + ending, { type });
  const product = kept(form === "set" ? makeSet(order) : make(order));
  const bytes =
    product instanceof wordgames.Batch
      ? product.render(format, { ...order.page, ...half(1) })
      : product.render(format, order.page);
  return new File([bytes], name + ending, { type });
};
