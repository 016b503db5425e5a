// Word searches, crosswords, other word puzzles and Word Guess (hangman): make, print and play them.
// Every rule is in the WebAssembly library, so `await load()` comes first.

export { wordgames_version as version } from "./abi.js";
export { AnyGame } from "./any_game.js";
export { AnyPuzzle, type AnyWord } from "./any_puzzle.js";
export type { Cell } from "./base.js";
export { Batch } from "./batch.js";
export type * from "./choices.js";
export {
  CancelledError,
  WordgamesError as Error,
  FileError,
  GaveUpError,
  ImpossibleError,
  InternalError,
  InvalidArgumentError,
  InvalidDataError,
  InvalidStateError,
  LimitError,
  TimedOutError,
  UnsupportedError,
} from "./errors.js";
export { Dictionary, type DictionaryOptions, GuessOutcome, WordGuess } from "./guess.js";
export type { Saved } from "./handle.js";
export {
  type Entry,
  findThemes,
  type ListOptions,
  type Theme,
  themes,
  WordList,
  type Words,
} from "./lists.js";
export {
  type BookOptions,
  bookReading,
  type BookSource,
  type CopiesOptions,
  generate,
  generateBook,
  generateCopies,
  type GenerateOptions,
  generatePack,
  make,
  type MakeOptions,
  type PackOptions,
  solve,
} from "./make.js";
export type { Message, Remedy, Rendered } from "./messages.js";
export type * from "./options.js";
export {
  CellState,
  type Claim,
  ClaimOutcome,
  type Find,
  type GameOptions,
  type Hint,
  type Orientation,
  SearchGame,
} from "./play.js";
export { type Placement, Puzzle, type Word } from "./puzzle.js";
export type { BookReading, ListReading } from "./reading.js";
export { load, type Source } from "./runtime.js";
export { Solution } from "./solution.js";
export { type AnyOptions, type Grid, type Options, shapes, Spec } from "./spec.js";
export type { TaskOptions } from "./task.js";
export type { Seed } from "./values.js";
export type {
  AnyView,
  CrosswordView,
  FillInView,
  GuessView,
  Key,
  SearchView,
  SnakeView,
} from "./views.js";
