// An error class for each status of the library.

import { type Message, type Remedy, texts } from "./messages.js";

/** What an error of the package's own says beside its text. */
type Details = ErrorOptions & Partial<Pick<Message, "code" | "values">>;

/** The base of every error that this package throws. It is exported as `Error`. */
export class WordgamesError extends Error {
  override name = "Error";
  /** The library's number for the kind of failure: a WORDGAMES_STATUS_ of the C header. */
  readonly status: number = 0;
  /** After words did not fit: a width and height at which they do, with the same seed. */
  suggestedSize: [width: number, height: number] | null = null;
  /** One as a rule, or a heading and then each list of a book that failed. */
  messages: readonly [Message, ...Message[]];

  constructor(text = "", { code = "", values = {}, ...options }: Details = {}) {
    super(text, options);
    this.messages = [{ code, text, summary: text, values, remedies: [] }];
  }

  /** What happened, as a name that never changes, such as "word-too-long". */
  get code(): string {
    return this.messages[0].code;
  }

  /** What it is about, by name: a `word`, its `line` and so on. */
  get values(): Message["values"] {
    return this.messages[0].values;
  }

  /** The options that are a way out, the likeliest first. */
  get remedies(): readonly Remedy[] {
    return this.messages[0].remedies;
  }
}

/** An argument is out of range, of the wrong type or otherwise unusable. */
export class InvalidArgumentError extends WordgamesError {
  override name = "InvalidArgumentError";
  override readonly status = 1;
}

/** A word list, grid, shape, font or saved file cannot be understood. */
export class InvalidDataError extends WordgamesError {
  override name = "InvalidDataError";
  override readonly status = 2;
}

/** The WebAssembly file could not be loaded, or an option named a file where it needs bytes. */
export class FileError extends WordgamesError {
  override name = "FileError";
  override readonly status = 3;
}

/** The request is past a documented limit. */
export class LimitError extends WordgamesError {
  override name = "LimitError";
  override readonly status = 4;
}

/** No puzzle or page can meet the request. */
export class ImpossibleError extends WordgamesError {
  override name = "ImpossibleError";
  override readonly status = 5;
}

/** The search ran out of effort. A puzzle may still exist. */
export class GaveUpError extends WordgamesError {
  override name = "GaveUpError";
  override readonly status = 6;
}

/** The progress callback returned false. */
export class CancelledError extends WordgamesError {
  override name = "CancelledError";
  override readonly status = 7;
}

/** The work passed its time-out. */
export class TimedOutError extends WordgamesError {
  override name = "TimedOutError";
  override readonly status = 8;
}

/** The game is over, the object is closed, or the library is not loaded. */
export class InvalidStateError extends WordgamesError {
  override name = "InvalidStateError";
  override readonly status = 9;
}

/** `wordgames/play` leaves the feature out, or a file is of a newer version. */
export class UnsupportedError extends WordgamesError {
  override name = "UnsupportedError";
  override readonly status = 10;
}

/** A fault in the library itself, or it ran out of memory. */
export class InternalError extends WordgamesError {
  override name = "InternalError";
  override readonly status = 11;
}

const KINDS = [
  InvalidArgumentError,
  InvalidDataError,
  FileError,
  LimitError,
  ImpossibleError,
  GaveUpError,
  CancelledError,
  TimedOutError,
  InvalidStateError,
  UnsupportedError,
  InternalError,
];

export function errorOf(status: number, reported: Message[]): WordgamesError {
  const error = new (KINDS[status - 1] ?? InternalError)(texts(reported).join("\n"));
  const [first, ...rest] = reported;
  if (first) error.messages = [first, ...rest];
  return error;
}
