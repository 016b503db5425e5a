// The options, each named as the command's flag. Written by write_options.py; run `make header` to refresh it.

import type { Direction } from "./choices.js";
import type { Words } from "./lists.js";

export type Amount = "none" | "some" | "many";
export type Blocklist = "standard" | "strict" | "none";
export type Difficulty = "easy" | "medium" | "hard" | "expert" | "rising";
export type GuessDifficulty = "easy" | "medium" | "hard";
export type KeyPages = "page" | "none" | "only";
export type KeyStyle = "rings" | "shaded";
export type Kind = "search" | "crossword" | "fill-in" | "snake" | "scramble" | "match" | "bingo";
export type ListCase = "typed" | "upper" | "lower";
export type OtherKind = "crossword" | "fill-in" | "snake" | "scramble" | "match" | "bingo";
export type Pdf = "tagged" | "untagged" | "bare";
export type Show = "words" | "clues" | "pictures" | "pairs" | "scrambled" | "gaps" | "none";
export type Sort = "typed" | "alphabetical";
export type Stock = "white" | "cream";
export type Style = "plain" | "classroom" | "classic";

export interface SpecOptions {
  /** How hard a word search is; other options override its parts. With rising, a book gets harder as it goes */
  difficulty?: Difficulty;
  /** The width and height, one number for a square, `smallest` or `auto`; a crossword or a fill-in may come out smaller [default: the file's, or auto] */
  size?: number | readonly [width: number, height: number] | string;
  /** Which ways the words may run, or a snake may step: classic (right, down, down-right), easy (right, down), all, or some of n,ne,e,se,s,sw,w,nw [default: classic; for a snake n,e,s,w] */
  directions?: string | Iterable<Direction>;
  /** How often words cross; with none, no two share a cell [default: some; for a crossword or a fill-in, many] */
  crossings?: Amount;
  /** Put the beginnings of words among the filler; with many, misspelled words too [default: none] */
  decoys?: Amount;
  /** Use N of the words, drawn by the seed from those that suit the grid */
  pick?: number;
  /** Use only words of at least N letters */
  minLength?: number;
  /** Use only words of at most N letters */
  maxLength?: number;
  /** Leave out the words of a list or a saved book; may be given again */
  exclude?: string | Uint8Array | Iterable<string | Uint8Array>;
  /** Cut each list of a book into puzzles of about N words, with no word twice */
  split?: number;
  /** A built-in shape, or a text or PNG file [values: arrow, bell, circle, cross, diamond, egg, fish, ghost, heart, hexagon, house, moon, pumpkin, ring, snowman, star, tree, triangle] */
  shape?: string | Uint8Array;
  /** Hide a message, which the leftover letters spell; in a crossword, a fill-in or a scramble, circled letters spell it */
  message?: string;
  /** Let filler follow a message that is too short */
  padMessage?: boolean;
  /** Spread the message among filler, and mark its cells on the page */
  scatterMessage?: boolean;
  /** Hide these words too, but leave them off the player's list */
  secret?: string | Iterable<string>;
  /** The title of the puzzle or book */
  title?: string;
  /** A fact or caption, printed under the puzzle */
  note?: string;
  /** A text to show in place of the list; its *starred* words are the words to find */
  passage?: string;
  /** Use lower-case letters in the grid */
  lowercase?: boolean;
  /** Fill with these letters only */
  filler?: string;
  /** Let a word occur more than once */
  allowRepeats?: boolean;
  /** Search N times as long for a layout; for a tight word search, each 1 is about two seconds [default: 1] */
  effort?: number;
  /** The words' language, such as es; it decides the capitals, the filler, the blocked words and the page's wording */
  language?: string;
  /** Letters of several characters, such as ij or ch,ll, each of which takes one cell */
  tiles?: string | Iterable<string>;
  /** Drop accents in the grid, but keep the language's own letters, such as Spanish Ñ */
  foldAccents?: boolean;
  /** Block these words too */
  block?: string | Iterable<string>;
  /** Block the words in this list too */
  blockFile?: Words;
  /** The built-in list of rude words; strict also blocks mild ones, such as POO [default: standard] */
  blocklist?: Blocklist;
  /** The same as blocklist "none" */
  noBlocklist?: boolean;
}

export interface KindOptions {
  /** Write N words in to start with; a fill-in gets more if it needs them */
  given?: number;
  /** Leave no filler: each cell belongs to one word */
  full?: boolean;
}

export interface LayoutOptions {
  /** The paper, or a book's trim size; also any WxH in inches, or WxHmm [default: letter] [values: letter, a4, a5, 8.5x11, 8x10, 6x9] */
  paper?: string;
  /** The paper, or a book's trim size; also any WxH in inches, or WxHmm [default: letter] [values: letter, a4, a5, 8.5x11, 8x10, 6x9] */
  trim?: string;
  /** Put the answers after the puzzles, leave them out, or write only them [default: page in a PDF, else none] */
  key?: KeyPages;
  /** Leave filler out of the answers, where it is otherwise grey */
  hideFiller?: boolean;
  /** Add a line for a name and a date */
  nameLine?: boolean;
  /** What the list shows; pairs are words with their clues [default: words, with their pictures] */
  show?: Show;
  /** The same as show "clues" */
  clues?: boolean;
  /** Add a box of the answers to choose from */
  wordBank?: boolean;
  /** Add a line to write on after each entry */
  answerLines?: boolean;
  /** Add a box to tick before each entry */
  tickBoxes?: boolean;
  /** Draw lines between the cells */
  cellLines?: boolean;
  /** The order of the list [default: typed] */
  sort?: Sort;
  /** The case of the listed words [default: typed] */
  listCase?: ListCase;
  /** How many worksheets are on a page [default: 1] [values: 1, 2] */
  perPage?: 1 | 2;
  /** The most keys on a page [default: 4 in a book, else 1] [values: 1, 2, 4, 6] */
  keysPerPage?: 1 | 2 | 4 | 6;
  /** The smallest size that the grid's letters may have, in points */
  letterSize?: number;
  /** Pixels to the inch in a PNG [default: 200] */
  dpi?: number;
  /** Make a picture of just this page, counted from 1, or of a book's `cover` */
  onlyPage?: string | number;
  /** Draw the grid alone, cropped */
  gridOnly?: boolean;
  /** Use letters of 18 pt or more for the grid and the list, and 16 pt or more for the rest */
  largePrint?: boolean;
  /** Replace a fixed phrase, as in instruction="Find them all!"; may be given again */
  wording?: Record<string, string>;
  /** The number of the first puzzle, for a later volume [default: 1] */
  firstNumber?: number;
  /** Print the level of difficulty [default: only in a book] */
  showLevel?: boolean;
  /** The most hints that a page to play gives for a puzzle; 0 is none [default: no limit] */
  hints?: number;
  /** Whether a PDF is tagged for screen readers; bare has no bookmarks or metadata either, as some printers ask [default: tagged; for a book, untagged] */
  pdf?: Pdf;
  /** A whole design: classroom is for children, and classic for adults [default: plain] */
  style?: Style;
  /** The colour of headings and frames, by name or as RRGGBB [default: black and grey] [values: red, orange, yellow, green, teal, blue, navy, purple, pink, maroon, brown, black] */
  color?: string;
  /** A built-in face, or a TrueType or OpenType font [default: the style's] [values: legible, beginner] */
  font?: string | Uint8Array;
  /** A TrueType or OpenType font for the headings */
  headingFont?: Uint8Array;
  /** What runs around a sheet; a PNG or JPEG is a frame of your own [default: the style's] [values: none, line, pictures] */
  border?: string | Uint8Array;
  /** How a key marks its words [default: the style's] */
  keyStyle?: KeyStyle;
  /** A line at the foot of every page */
  footer?: string;
  /** The book's paper, which decides the width of its spine [default: white] */
  stock?: Stock;
  /** The colour of the cover [default: that of the pages, or the style's] */
  coverColor?: string;
  /** A PNG or JPEG for the front of the cover, below its title */
  coverImage?: Uint8Array;
  /** A PNG or JPEG that is the whole cover: back, spine and front, with nothing drawn on it */
  coverArt?: Uint8Array;
}

export interface FrontOptions {
  /** Printed under the book's title */
  subtitle?: string;
  /** Printed on the title page and the cover */
  author?: string;
  /** Printed on the back of the title page */
  copyright?: string;
  /** Add a table of contents */
  contents?: boolean;
  /** Add a page with the rules */
  howToPlay?: boolean;
  /** Add pages of text before the puzzles, in Markdown; may be given again */
  intro?: string | Uint8Array | Iterable<string | Uint8Array>;
  /** Add such pages after the solutions; may be given again */
  outro?: string | Uint8Array | Iterable<string | Uint8Array>;
  /** Printed on the back of the cover */
  blurb?: string;
}

export interface ReadOptions {
  /** Whether the first row names the columns [default: guessed] */
  header?: boolean | "yes" | "no";
  /** The column of words: its header, letter or number, or several as 1,3; `all` for every cell; `line` for whole lines; `spaces` for each word between spaces */
  column?: string | number;
  /** The column of clues: its header, letter or number; `none` for no clues */
  clueColumn?: string | number;
  /** A workbook's sheet, by name or number */
  sheet?: string | number;
  /** The file's encoding, such as windows-1252 [default: detected] */
  encoding?: string;
  /** What stands between a word and its clue; `space` for the first run of spaces; `line` for a line end */
  separator?: string;
  /** The words' language, which also guides the guess of a legacy encoding */
  language?: string;
}

export interface Rules {
  /** The words' language, such as es; it says which letters match */
  language?: string;
  /** Letters of several characters, such as ij or ch,ll, each of which takes one guess */
  tiles?: string | Iterable<string>;
  /** How many strikes lose a game [default: 6] */
  maxStrikes?: number;
  /** A repeated guess is no strike */
  freeRepeats?: boolean;
  /** Allow a guess of the whole word; a wrong one is a strike */
  wholeWords?: boolean;
  /** Show this clue in place of the list's */
  clue?: string;
}

export interface DrawOptions {
  /** The words' language, which says which letters match and which words are blocked */
  language?: string;
  /** Letters of several characters, such as ij or ch,ll, each of which takes one guess */
  tiles?: string | Iterable<string>;
  /** Use only words of at least N letters */
  minLength?: number;
  /** Use only words of at most N letters */
  maxLength?: number;
  /** Leave out the words that this level blocks */
  blocklist?: Blocklist;
  /** Leave out words with a capital or a full stop, such as Paris and NFL */
  noProperNames?: boolean;
  /** Keep the list's order for the rounds of a page, and for the word of a day or level */
  inOrder?: boolean;
  /** The most hints that a page to play gives for a word; 0 is none [default: no limit] */
  hints?: number;
  /** Use N of the words that the other flags leave, drawn by the seed */
  pick?: number;
  /** Draw every word once before any is drawn again [default: unless there is a seed] */
  noRepeats?: boolean;
  /** Use only the easiest, the middle or the hardest third of the words */
  difficulty?: GuessDifficulty;
}
