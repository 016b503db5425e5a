// The fields that the maker offers, and which of them suit a sheet.

import { KIND_NAMES, type Made, type Sheet } from "./sheet.js";
import { LANGUAGES, OPTIONS } from "./tables.js";

/** A choice with no kinds suits all that its field does. */
export type Choice = [value: string, label: string, kinds?: Made[]];

export interface Field {
  name: string;
  label: string;
  /** The library's option, if that has another name. It is none of the library's if this is `own`. */
  option?: keyof typeof OPTIONS | "own";
  /** By default, it is for whatever the library says that its option suits. */
  only?: Made[];
  /** By default a menu if it has choices, a tick box if it is a switch, and else a line of text. */
  control?: "number" | "lines" | "tick" | "ticks" | "buttons" | "swatches" | "font" | "image";
  choices?: Choice[];
  /** What an empty field stands for. */
  usual?: string;
  isWide?: boolean;
}

export interface Section {
  heading: string;
  common: Field[];
  more: Field[];
}

const PUZZLES = OPTIONS.kind.choices as Made[];
const PRINTED: Made[] = [...PUZZLES, "pack", "book"];
const ALL: Made[] = [...PRINTED, "guess"];
const HIDDEN: Made[] = ["search", "snake"];

const capitalised = (name: string): Choice => [name, name.charAt(0).toUpperCase() + name.slice(1)];
const languageNames = new Intl.DisplayNames("en", { type: "language" });

export const LANGUAGE_CHOICES = LANGUAGES.map((tag): Choice => [
  tag,
  languageNames.of(tag) ?? tag,
]).sort((one, other) => one[1].localeCompare(other[1]));

const AMOUNTS: Choice[] = [
  ["none", "None", HIDDEN],
  ["some", "Some"],
  ["many", "Many"],
];

// prettier-ignore
const PUZZLE: Section = {
  heading: "Puzzle",
  common: [
    { name: "title", label: "Title", only: ALL, isWide: true },
    { name: "kinds", option: "kind", label: "Kinds of puzzle", only: ["pack", "book"], control: "ticks",
      choices: PUZZLES.map((kind) => [kind, KIND_NAMES[kind]]) },
    { name: "difficulty", label: "Difficulty", usual: "Classic",
      choices: [...["easy", "medium", "hard", "expert"].map(capitalised), ["rising", "Rising", ["book"]]] },
    { name: "show", label: "The list shows", only: PRINTED, usual: "The usual", choices: [
      ["words", "Words", [...HIDDEN, "fill-in", "bingo"]], ["clues", "Clues", HIDDEN], ["pictures", "Pictures"],
      ["pairs", "Words with clues", HIDDEN], ["scrambled", "Scrambled words", HIDDEN],
      ["gaps", "Words with gaps", HIDDEN], ["none", "No list or clues", [...HIDDEN, "scramble"]]] },
    { name: "size", label: "Size", only: ["search", "book"], usual: "Automatic" },
    { name: "snakeSize", option: "size", label: "Size", only: ["snake"], usual: "Automatic" },
    { name: "crosswordSize", option: "size", label: "Largest size", only: ["crossword", "fill-in"], usual: "Automatic" },
    { name: "bingoSize", option: "size", label: "Size", only: ["bingo"], usual: "Automatic",
      choices: [["3", "3 × 3"], ["4", "4 × 4"], ["5", "5 × 5"]] },
    { name: "shape", label: "Shape", usual: "Square", choices: OPTIONS.shape.choices.map(capitalised) },
    { name: "split", label: "Words in each puzzle", only: ["book"], control: "number", usual: "A whole list" },
    { name: "maxStrikes", option: "own", label: "Wrong guesses allowed", only: ["guess"], control: "number", usual: "6" },
    { name: "inOrder", option: "own", label: "Keep the list’s order", only: ["guess"], control: "tick" },
    { name: "lowercase", label: "Lower-case letters" },
    { name: "full", label: "Every letter is used" },
  ],
  more: [
    { name: "message", label: "Hidden message", only: [...HIDDEN, "crossword", "fill-in", "scramble"], isWide: true },
    { name: "language", label: "Language", only: ALL, usual: "Automatic", choices: LANGUAGE_CHOICES },
    { name: "pick", label: "Words to use", only: ALL, control: "number", usual: "All" },
    { name: "directions", label: "Directions", only: ["search", "pack", "book"], usual: "By difficulty",
      choices: [["easy", "Across and down"], ["classic", "Also diagonal"], ["all", "All eight"]] },
    { name: "steps", option: "directions", label: "Steps", only: ["snake"], usual: "Straight", choices: [["all", "Also diagonal"]] },
    { name: "crossings", label: "Crossings", usual: "The usual", choices: AMOUNTS },
    { name: "decoys", label: "Decoys", usual: "By difficulty", choices: AMOUNTS },
    { name: "given", label: "Words written in", control: "number", usual: "As needed" },
    { name: "blocklist", label: "Rude words", usual: "Blocked", choices: [["strict", "Strictly blocked"], ["none", "Not blocked"]] },
    { name: "effort", label: "Effort", control: "number", usual: "1" },
    { name: "hints", label: "Hints on a page to play", only: ALL.filter((it) => it !== "bingo"), control: "number", usual: "No limit" },
    { name: "secret", label: "Secret words", only: ["search"], usual: "Hidden, but not listed; commas between", isWide: true },
    { name: "note", label: "Note", usual: "Printed under the puzzle", isWide: true },
    { name: "foldAccents", label: "Drop accents" },
    { name: "padMessage", label: "Filler after message", only: HIDDEN },
    { name: "scatterMessage", label: "Scatter the message", only: HIDDEN },
    { name: "allowRepeats", label: "Words may repeat" },
  ],
};

// prettier-ignore
const PAGE: Section = {
  heading: "Page",
  common: [
    { name: "style", label: "Style", control: "buttons", usual: "Plain", choices: ["classroom", "classic"].map(capitalised) },
    { name: "color", label: "Colour", control: "swatches", usual: "Black",
      choices: OPTIONS.color.choices.filter((name) => name !== "black").map(capitalised) },
    { name: "paper", label: "Paper", choices: [["letter", "US Letter"], ["a4", "A4"], ["a5", "A5"],
      ["6x9", "6 × 9 in"], ["7x10", "7 × 10 in"], ["8x10", "8 × 10 in"]] },
    { name: "font", label: "Letters", usual: "The style’s", choices: [["legible", "Legible"], ["beginner", "For beginners"]] },
    { name: "nameLine", label: "Name and date", only: [...PUZZLES, "pack"] },
    { name: "largePrint", label: "Large print" },
  ],
  more: [
    { name: "names", option: "own", label: "Pupils’ names, for a class set", only: PUZZLES, control: "lines", usual: "One on each line" },
    { name: "footer", label: "Footer", isWide: true },
    { name: "border", label: "Border", usual: "The style’s", choices: OPTIONS.border.choices.map(capitalised) },
    { name: "keyStyle", label: "Words in the key", usual: "The style’s", choices: [["rings", "Ringed"], ["shaded", "Shaded"]] },
    { name: "sort", label: "Order of the list", usual: "As typed", choices: [capitalised("alphabetical")] },
    { name: "listCase", label: "Case of the list", usual: "As typed", choices: [["upper", "Capitals"], ["lower", "Lower case"]] },
    { name: "perPage", label: "Puzzles on a page", only: [...PUZZLES, "pack"], usual: "1", choices: [["2", "2"]] },
    { name: "keysPerPage", label: "Keys on a page", usual: "The usual", choices: OPTIONS.keysPerPage.choices.map(capitalised) },
    { name: "fontFile", option: "font", label: "A font of your own", control: "font" },
    { name: "frame", option: "border", label: "A frame of your own", control: "image" },
    { name: "wordBank", label: "Word bank" },
    { name: "answerLines", label: "Answer lines" },
    { name: "tickBoxes", label: "Tick boxes" },
    { name: "cellLines", label: "Lines in the grid" },
    { name: "hideFiller", label: "No filler in the key" },
  ],
};

const ofBook = (field: Field): Field => ({ ...field, only: ["book"] });

// prettier-ignore
const BOOK: Section = {
  heading: "Book",
  common: ([
    { name: "subtitle", label: "Subtitle" },
    { name: "author", label: "Author" },
    { name: "blurb", label: "Blurb, for the back cover", control: "lines" },
    { name: "contents", label: "Contents" },
    { name: "howToPlay", label: "How to play" },
  ] as Field[]).map(ofBook),
  more: ([
    { name: "copyright", label: "Copyright", isWide: true },
    { name: "intro", label: "Introduction", control: "lines" },
    { name: "firstNumber", label: "First puzzle’s number", control: "number", usual: "1" },
    { name: "stock", label: "Paper stock", usual: "White", choices: [capitalised("cream")] },
    { name: "coverColor", label: "Colour of the cover", usual: "As the pages", choices: OPTIONS.color.choices.map(capitalised) },
    { name: "pdf", label: "The PDF has", usual: "Bookmarks", choices: [["bare", "Only its pages"], ["tagged", "Tags, to be read aloud"]] },
    { name: "coverImage", label: "A picture for the front", control: "image" },
    { name: "coverArt", label: "Art for the whole cover", control: "image" },
  ] as Field[]).map(ofBook),
};

export const SECTIONS = [PUZZLE, PAGE, BOOK];

/** It stands beside the button for a class set. */
const COPIES: Field = {
  name: "copies",
  option: "own",
  label: "Puzzles in a class set",
  only: PUZZLES,
};

export const FIELDS = [...SECTIONS.flatMap(({ common, more }) => [...common, ...more]), COPIES];

// prettier-ignore
export const READING_FIELDS: Field[] = [
  { name: "column", label: "Column of words", usual: "Automatic" },
  { name: "clueColumn", label: "Column of clues", usual: "Automatic" },
  { name: "header", label: "First row is a header", usual: "Automatic", choices: ["yes", "no"].map(capitalised) },
  { name: "separator", label: "Between word and clue", usual: "Automatic" },
  { name: "sheet", label: "Sheet of a workbook", usual: "Automatic" },
  { name: "encoding", label: "Encoding of a file", usual: "Automatic" },
  { name: "lists", label: "A book’s lists are", usual: "Automatic", choices: [["rows", "One in each row"],
    ["columns", "One in each column"], ["sheets", "One on each sheet"], ["headings", "Under headings"]] },
];

export function optionOf({ name, option }: Field) {
  const own = option ?? name;
  return Object.hasOwn(OPTIONS, own)
    ? { name: own, ...OPTIONS[own as keyof typeof OPTIONS] }
    : null;
}

/** What `sheet` is, and for a pack or a book the kinds of puzzle that it is sure to have. */
function kindsOf({ kind, options }: Sheet): Made[] {
  if (kind !== "pack" && kind !== "book") return [kind];
  return [kind, ...((options.kinds ?? "search").split(",") as Made[])];
}

export function suits(field: Field, sheet: Sheet): boolean {
  if (field.only) return field.only.includes(sheet.kind);
  return kindsOf(sheet).some((kind) => optionOf(field)?.kinds.includes(kind));
}

export function choicesFor(field: Field, sheet: Sheet): Choice[] {
  const own = kindsOf(sheet);
  return (field.choices ?? []).filter(
    ([, , kinds]) => kinds?.some((it) => own.includes(it)) ?? true,
  );
}

/** What `field` holds for `sheet`. A choice that is for another kind waits until that is made again. */
export function valueOf(field: Field, sheet: Sheet): string {
  const value = sheet.options[field.name] ?? "";
  const isAmong = (choices: Choice[] = []) => choices.some(([it]) => it === value);
  const isForOtherKind = isAmong(field.choices) && !isAmong(choicesFor(field, sheet));
  return suits(field, sheet) && !isForOtherKind ? value : "";
}
