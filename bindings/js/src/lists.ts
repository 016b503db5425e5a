// Word lists and themes.

import * as abi from "./abi.js";
import { wrong } from "./call.js";
import { InvalidArgumentError } from "./errors.js";
import { pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import { type Message, messages, texts } from "./messages.js";
import { READ_OPTIONS } from "./names.js";
import type { ReadOptions } from "./options.js";
import { prepared, using } from "./pointer.js";
import type { ListReading } from "./reading.js";
import {
  each,
  isIterable,
  numbered,
  type Seed,
  seedOrRandom,
  setOptions,
  takeText,
} from "./values.js";

/** A word or phrase as it was typed, and its clue. */
export interface Entry {
  text: string;
  clue: string | null;
}

/** A file's bytes or text; words, [word, clue] pairs or entries; or an object of words and their clues. */
export type Words =
  | Uint8Array
  | string
  | Iterable<string | readonly [string, (string | null)?] | Entry>
  | Record<string, string | null>;

export interface ListOptions extends ReadOptions {
  /** For some of the words, an emoji, or the bytes of a PNG or a JPEG. */
  pictures?: Record<string, string | Uint8Array>;
}

/** Words in order, each with an optional clue, for either game. It never changes. */
export class WordList extends Saveable<abi.WordgamesList> {
  constructor(words: Words, options?: ListOptions);
  /** @internal */
  constructor(pointer: abi.WordgamesList);
  constructor(words: Words | abi.WordgamesList, options: ListOptions = {}) {
    super(words instanceof abi.WordgamesList ? words : withPictures(words, options));
  }

  /** The built-in theme called `name`, with its title. A picture theme has words in each `language` of the sheets. */
  static theme(name: string, language?: string): WordList {
    return new WordList(abi.wordgames_list_theme_in(name, language ?? null));
  }

  static fromJson(json: Saved): WordList {
    return new WordList(abi.wordgames_list_from_json(savedText(json)));
  }

  toJson(): string {
    return takeText(abi.wordgames_list_to_json(pointerOf(this)));
  }

  /** How it was read: the words and their places, what was left out, and the reader's choices. */
  reading(): ListReading {
    return JSON.parse(takeText(abi.wordgames_list_reading(pointerOf(this)))) as ListReading;
  }

  /** A list of `count` different words of this one, drawn by the seed, in their order. */
  pick(count: number, { seed }: { seed?: Seed } = {}): WordList {
    return new WordList(abi.wordgames_list_pick(pointerOf(this), count, seedOrRandom(seed)));
  }

  /** For each word that has one, its emoji, or its image as a `data:` URL. */
  get pictures(): Record<string, string> {
    const { words, pictures = [] } = this.reading();
    const pairs = words.map(([word], at) => [word, pictures[at]] as const);
    return Object.fromEntries(pairs.filter((pair): pair is [string, string] => pair[1] != null));
  }

  get title(): string | null {
    return abi.wordgames_list_title(pointerOf(this)) || null;
  }

  get language(): string | null {
    return abi.wordgames_list_language(pointerOf(this)) || null;
  }

  /** What the reader skipped or guessed at. */
  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(abi.wordgames_list_notices_json(pointerOf(this)));
  }

  get length(): number {
    return abi.wordgames_list_word_count(pointerOf(this));
  }

  [Symbol.iterator](): Iterator<Entry> {
    return entriesOf(pointerOf(this)).values();
  }
}

export function entriesOf(list: abi.WordgamesList): Entry[] {
  return numbered(abi.wordgames_list_word_count(list), (index) => ({
    text: abi.wordgames_list_word(list, index),
    clue: abi.wordgames_list_clue(list, index) || null,
  }));
}

/** The names of the built-in themes. */
export function themes(): string[] {
  return numbered(abi.wordgames_theme_count(), abi.wordgames_theme_name);
}

/** A built-in list with a clue or a picture for each of its `size` words. */
export interface Theme {
  name: string;
  title: string;
  language: string;
  group: string;
  size: number;
}

/** The themes that match `text`: part of a name, a group, a language, or one of their words. */
export function findThemes(text = ""): Theme[] {
  return JSON.parse(takeText(abi.wordgames_find_themes(text))) as Theme[];
}

/** A file's bytes, if `source` is those or its text. */
export function fileBytes(source: unknown): Uint8Array | null {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  return source instanceof Uint8Array ? source : null;
}

/** The bytes of each file of an option that takes one or several, as bytes or as text. */
export function eachFile(
  given?: string | Uint8Array | Iterable<string | Uint8Array>,
): Uint8Array[] {
  return each<string | Uint8Array>(given).map((file) => fileBytes(file) ?? (file as Uint8Array));
}

/** The reader's options, and the rest. The language is in both. */
export function splitReading<Options extends ReadOptions>(
  options: Options,
): [ReadOptions, Omit<Options, Exclude<keyof ReadOptions, "language">>] {
  const rest = { ...options };
  for (const name of READ_OPTIONS) if (name !== "language") delete rest[name];
  return [Object.fromEntries(READ_OPTIONS.map((name) => [name, options[name]])), rest];
}

export function newReader(options: ReadOptions): abi.WordgamesReader {
  // Any other option that is false is one that was left out.
  const given = options.header === false ? { ...options, header: "no" } : options;
  return prepared(abi.wordgames_reader_new(), (reader) =>
    setOptions(given, (name, value) => abi.wordgames_reader_set_option(reader, name, value)),
  );
}

function withPictures(words: Words, { pictures = {}, ...options }: ListOptions): abi.WordgamesList {
  return prepared(newList(words, options), (list) => {
    for (const [word, picture] of Object.entries(pictures)) {
      const bytes = fileBytes(picture);
      if (!bytes) throw wrong("wrong-type", "a picture", "an emoji or bytes", picture);
      abi.wordgames_list_set_picture(list, word, bytes, bytes.length);
    }
  });
}

function newList(words: Words, options: ReadOptions): abi.WordgamesList {
  const bytes = fileBytes(words);
  if (bytes) {
    return using(newReader(options), (reader) =>
      abi.wordgames_list_from_bytes(bytes, bytes.length, reader),
    );
  }
  if (typeof words !== "object" || words === null)
    throw wrong("wrong-type", "words", "a list, text or bytes", words);
  return prepared(abi.wordgames_list_new(), (list) => {
    for (const item of isIterable(words) ? words : Object.entries(words)) {
      abi.wordgames_list_add(list, ...wordAndClue(item));
    }
    if (options.language != null) abi.wordgames_list_set_language(list, options.language);
  });
}

function wordAndClue(item: unknown): [string, string | null] {
  if (typeof item === "object" && item !== null && "text" in item) {
    return [(item as Entry).text, (item as Entry).clue];
  }
  return (Array.isArray(item) && item.length <= 2 ? [item[0], item[1]] : [item, null]) as [
    string,
    string | null,
  ];
}

/** What `use` makes of the list that a function's arguments stand for. */
export function withList<T>(
  words: Words | null | undefined,
  { theme, ...options }: ReadOptions & { theme?: string },
  use: (list: abi.WordgamesList) => T,
): T {
  if (words != null && theme != null)
    throw new InvalidArgumentError("give words or a theme, not both", { code: "options-clash" });
  if (words instanceof WordList) return use(pointerOf(words));
  return using(
    theme != null
      ? abi.wordgames_list_theme_in(theme, options.language ?? null)
      : newList(words ?? [], options),
    use,
  );
}

/**
 * The words and the options of a call whose words may be left out. An object that stands alone is the
 * options if it has one of the `telling` ones, and otherwise words with their clues.
 */
export function wordsAndOptions<Options extends object>(
  first: Words | Options | null | undefined,
  second: Options | undefined,
  telling: (keyof Options)[],
): [Words | null | undefined, Partial<Options>] {
  if (second !== undefined && typeof second !== "object")
    throw wrong("wrong-type", "options", "an object", second);
  const isAlone =
    second === undefined && typeof first === "object" && first !== null && !isIterable(first);
  if (isAlone && telling.some((name) => name in first)) return [null, first as Options];
  return [first as Words | null | undefined, second ?? {}];
}
