// Errors and notices as data.

/** An option that changes the outcome. As in the JSON, its name has `_` between words. */
export interface Remedy {
  readonly option: string;
  /** A value that is known to help. Without one, the user must choose. */
  readonly value?: string;
  /** What it is for, as in "to search longer". */
  readonly purpose?: string;
  /** Whether it must be set together with the one before it. */
  readonly with_previous?: boolean;
}

/** An error or a notice. A program should read its code, and never its text. */
export interface Message {
  /** What happened, as a name that never changes, such as "word-too-long". */
  readonly code: string;
  /** The whole sentence, in English. */
  readonly text: string;
  /** The sentence without its remedies. */
  readonly summary: string;
  /** What it is about, by name: a `word`, its `line` and so on. */
  readonly values: Readonly<Record<string, unknown>>;
  /** The ways out, the likeliest first. */
  readonly remedies: readonly Remedy[];
}

/** The bytes of a file, from `render`. */
export type Rendered = Uint8Array<ArrayBuffer> & {
  /** What its pages had to give up. */
  readonly notices: string[];
  /** The same as data. */
  readonly noticeDetails: Message[];
};

/** The messages of a JSON list from the library. */
export function messages(json: string): Message[] {
  return JSON.parse(json) as Message[];
}

export function texts(listed: readonly Message[]): string[] {
  return listed.map((message) => message.text);
}
