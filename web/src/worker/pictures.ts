// Draws the pages that are looked at, and the small picture of each kind.

import * as wordgames from "wordgames";

import type { Jobs, Order, Preview } from "../jobs.js";
import { kept } from "./library.js";
import { guessPage, make, type Product } from "./making.js";
import { wordList } from "./reading.js";

const PAGE_DPI = 130;
const COVER_DPI = 90;
const TILE_DPI = 50;
const TILE_SECONDS = 1;

/** No document has so many pages, and the error for asking says how many it has. */
const PAST_EVERY_PAGE = 1_000_000;

type Page = number | "cover";

interface Leafed {
  key: string;
  product: Product;
  spreads: Page[][];
  pageCount: number;
  notices: wordgames.Message[];
}

/** What was made last, so that turning a page does not make it again. */
let last: Leafed | undefined;

export function forgetLast(): void {
  last?.product.close();
  last = undefined;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function pageCountOf(product: Product, { page }: Order): number {
  try {
    product.renderNoticeDetails("png", { ...page, key: "page", onlyPage: PAST_EVERY_PAGE });
    return PAST_EVERY_PAGE;
  } catch (error) {
    if (!(error instanceof wordgames.Error) || error.code !== "no-such-page") throw error;
    return Number(error.messages[0]?.values.count);
  }
}

/** A book opens at its cover, and its first page stands alone. */
function spreadsOf(count: number, isBook: boolean): Page[][] {
  const spreads: Page[][] = isBook ? [["cover"], [1]] : [];
  for (let page = isBook ? 2 : 1; page <= count; page += 2) {
    spreads.push(page < count ? [page, page + 1] : [page]);
  }
  return spreads;
}

function leafed(order: Order): Leafed {
  if (last?.key === order.key) return last;
  forgetLast();
  const product = make(order);
  try {
    const pageCount = pageCountOf(product, order);
    const notices = [...product.noticeDetails, ...product.renderNoticeDetails("pdf", order.page)];
    const spreads = spreadsOf(pageCount, order.kind === "book");
    return (last = { key: order.key, product, spreads, pageCount, notices });
  } catch (error) {
    product.close();
    throw error;
  }
}

function summaryOf({ product, pageCount }: Leafed, { kind }: Order): string {
  if (product instanceof wordgames.Batch) {
    return `${counted(product.length, "puzzle")} on ${counted(pageCount, "page")}`;
  }
  const size =
    kind === "scramble" || kind === "match" ? "" : `${product.width} × ${product.height}, `;
  const rating = product instanceof wordgames.Puzzle ? `, rated ${product.rating} of 5` : "";
  return size + counted(product.words.length, "word") + rating;
}

function previewGuess(order: Order): Preview {
  const [game, { length, noticeDetails: notices }] = guessPage(order);
  return { pages: [], game, spread: 0, spreadCount: 1, summary: counted(length, "round"), notices };
}

export const preview: Jobs["preview"] = ({ order, spread: asked }) => {
  if (order.kind === "guess") return previewGuess(order);
  const made = leafed(order);
  const { product, spreads, pageCount, notices } = made;
  const spread = Math.min(asked, spreads.length - 1);
  const picture = (page: Page): [Blob, string] => {
    const dpi = page === "cover" ? COVER_DPI : PAGE_DPI;
    const bytes = product.render("png", { ...order.page, key: "page", onlyPage: page, dpi });
    const name = page === "cover" ? "The cover" : `Page ${page} of ${pageCount}`;
    return [new Blob([bytes], { type: "image/png" }), name];
  };
  const pages = (spreads[spread] ?? []).map(picture);
  return { pages, spread, spreadCount: spreads.length, summary: summaryOf(made, order), notices };
};

/** For each kind: how many words its small picture has, and how it is drawn to look unlike the others. */
const TILES: Record<wordgames.Kind, [words: number, page: wordgames.LayoutOptions]> = {
  search: [5, { color: "blue", gridOnly: true, key: "only", keyStyle: "shaded" }],
  crossword: [6, { color: "navy", gridOnly: true }],
  "fill-in": [6, { color: "green", gridOnly: true, key: "only" }],
  snake: [4, { color: "teal", gridOnly: true, key: "only", keyStyle: "shaded" }],
  scramble: [3, { color: "purple", show: "none" }],
  match: [3, { color: "red", key: "only" }],
  bingo: [9, { color: "orange" }],
};

export const tile: Jobs["tile"] = ({ list, kind }) => {
  const [count, look] = TILES[kind];
  const whole = wordList(list);
  const words = whole.length > count ? kept(whole.pick(count, { seed: 1 })) : whole;
  const puzzle = kept(wordgames.make(kind, words, { seed: 1, timeout: TILE_SECONDS }));
  const page = { paper: "4x4", dpi: TILE_DPI, onlyPage: 1, ...look };
  return new Blob([puzzle.render("png", page)], { type: "image/png" });
};
