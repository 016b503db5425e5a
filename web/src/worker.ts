// Does the work, away from the page, which so stays responsive and can stop it.

import * as wordgames from "wordgames";

import type { Download, Failure, Jobs, Listing, Order, Preview, Reply } from "./jobs.js";
import { plainFailure } from "./jobs.js";

/** The maker promises that a dash between spaces begins a clue on any line. */
const TYPED = { separator: " - " };
const THEME_WORDS = 15;
const PREVIEW_DPI = 130;

const FILES = {
  pdf: { format: "pdf", ending: ".pdf", type: "application/pdf" },
  set: { format: "pdf", ending: " class set.pdf", type: "application/pdf" },
  cover: { format: "cover", ending: " cover.pdf", type: "application/pdf" },
  png: { format: "png", ending: ".png", type: "image/png" },
  html: { format: "html", ending: ".html", type: "text/html" },
} as const;

/** What the job at hand has made. It is freed at the job's end, since a book can be large. */
const made: { close(): void }[] = [];

function kept<T extends { close(): void }>(handle: T): T {
  made.push(handle);
  return handle;
}

function tell(reply: Reply): void {
  postMessage(reply);
}

/** Reports the first or the second half of a job's progress. */
function half(nth: 0 | 1): wordgames.TaskOptions {
  return { progress: (share) => tell({ share: (nth + share) / 2 }) };
}

/** The other ways of reading were for the file that the words came from. */
function ofTyped({ column }: wordgames.ReadOptions): wordgames.ReadOptions {
  return ["all", "line", "spaces"].includes(String(column)) ? { ...TYPED, column } : TYPED;
}

function make({
  source,
  seed,
  spec,
  reading,
  layout,
  front,
}: Order): wordgames.Puzzle | wordgames.Batch {
  const options = { ...spec, seed, layout, ...half(0) };
  if ("words" in source)
    return kept(wordgames.generate(source.words, { ...options, ...ofTyped(reading) }));
  return kept(wordgames.generateBook(source.table, { ...options, ...reading, ...front }));
}

function makeSet({ source, seed, copies, spec, reading, layout }: Order): wordgames.Batch {
  const words = "words" in source ? source.words : source.table;
  return kept(
    wordgames.generateCopies(words, {
      ...spec,
      ...ofTyped(reading),
      seed,
      layout,
      copies,
      ...half(0),
    }),
  );
}

function preview(order: Order): Preview {
  const result = make(order);
  const isBook = result instanceof wordgames.Batch;
  const puzzle = isBook ? kept(result.at(0)) : result;
  const page = (key: "none" | "only") =>
    puzzle.render("png", { ...order.layout, key, dpi: PREVIEW_DPI });
  const [sheet, key] = [page("none"), page("only")];
  // The pictures are all of a worksheet's pages, but only the first of a book's.
  const ofPages = isBook
    ? result.renderNoticeDetails("pdf", order.layout)
    : [...sheet.noticeDetails, ...key.noticeDetails];
  const facts = `${puzzle.width} × ${puzzle.height}, ${puzzle.words.length} words, rated ${puzzle.rating} of 5`;
  return {
    sheet: new Blob([sheet], { type: "image/png" }),
    key: new Blob([key], { type: "image/png" }),
    summary: isBook ? `The first of ${result.length} puzzles` : facts,
    notices: [...result.noticeDetails, ...ofPages],
  };
}

function download({ order, kind }: { order: Order; kind: Download }): File {
  const { format, ending, type } = FILES[kind];
  const result = kind === "set" ? makeSet(order) : make(order);
  const bytes =
    result instanceof wordgames.Batch
      ? result.render(format, { ...order.layout, ...half(1) })
      : result.render(format, order.layout);
  const name = order.spec.title
    ?.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .slice(0, 60)
    .trim();
  return new File([bytes], (name || "Word search") + ending, { type });
}

/** The list with dashes before its clues, or as a table where that would be read as another list. */
function listing(list: wordgames.WordList): Listing {
  const entries = [...list];
  const { size } = JSON.parse(list.toJson()) as { size: { width: number; height: number } | null };
  const heading = size ? [`Size: ${size.width}x${size.height}`] : [];
  const plain = entries.map(({ text, clue }) => (clue ? `${text} - ${clue}` : text));
  const quoted = (text: string | null) => `"${(text ?? "").replaceAll('"', '""')}"`;
  const table = [
    "word,clue",
    ...entries.map(({ text, clue }) => `${quoted(text)},${quoted(clue)}`),
  ];
  const lines = readsAs(plain.join("\n"), entries) ? plain : table;
  return {
    words: [...heading, ...lines].join("\n"),
    title: list.title,
    language: list.language,
    notices: list.noticeDetails,
  };
}

function readsAs(text: string, entries: wordgames.Entry[]): boolean {
  try {
    return (
      JSON.stringify([...kept(new wordgames.WordList(text, TYPED))]) === JSON.stringify(entries)
    );
  } catch {
    return false;
  }
}

const jobs: Jobs = {
  catalogue: () => ({
    shapes: wordgames.shapes(),
    themes: wordgames.findThemes(),
  }),
  theme: (name) => listing(kept(kept(wordgames.WordList.theme(name)).pick(THEME_WORDS))),
  read: ({ bytes, reading }) => listing(kept(new wordgames.WordList(bytes, reading))),
  preview,
  download,
};

function failureOf(error: unknown): Failure {
  if (error instanceof wordgames.Error) return [...error.messages];
  return plainFailure(error instanceof Error ? error.message : String(error));
}

addEventListener("message", async ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  try {
    await wordgames.load();
    tell({ result: jobs[data.job](data.input) });
  } catch (error) {
    tell({ failure: failureOf(error) });
  } finally {
    for (const handle of made.splice(0)) handle.close();
  }
});
