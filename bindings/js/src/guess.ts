// Word Guess: the game, and the dictionaries that words are drawn from.

import * as abi from "./abi.js";
import { checked, Handle, kept, pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import { splitReading, withList, type Words, wordsAndOptions } from "./lists.js";
import { type Message, messages, texts } from "./messages.js";
import { DRAW_OPTIONS } from "./names.js";
import type { DrawOptions, ReadOptions, Rules } from "./options.js";
import { prepared, using } from "./pointer.js";
import {
  Constants,
  lines,
  numbered,
  readNumber,
  refuseUnknown,
  type Seed,
  seedOrRandom,
  setOptions,
  takeText,
} from "./values.js";
import type { GuessView, Key } from "./views.js";

/** What a guess came to. */
export const GuessOutcome = { MISS: "miss", HIT: "hit", REPEAT: "repeat" } as const;
export type GuessOutcome = (typeof GuessOutcome)[keyof typeof GuessOutcome];

const OUTCOMES = new Constants<GuessOutcome>("WG_GUESS_", "outcome");

function withRules(game: abi.WgGame, rules: Rules): abi.WgGame {
  return prepared(game, () =>
    setOptions(rules, (name, value) => abi.wg_set_option(game, name, value)),
  );
}

/** One game for a word or phrase. */
export class WordGuess extends Saveable<abi.WgGame> {
  constructor(word: string, rules?: Rules);
  /** @internal */
  constructor(pointer: abi.WgGame, rules?: Rules);
  constructor(word: string | abi.WgGame, rules: Rules = {}) {
    super(withRules(word instanceof abi.WgGame ? word : abi.wg_new(word), rules));
  }

  static fromJson(json: Saved): WordGuess {
    return new WordGuess(abi.wg_from_json(savedText(json)));
  }

  /** The whole game as JSON. It holds the hidden word in plain text. */
  toJson(): string {
    return takeText(abi.wg_to_json(pointerOf(this)));
  }

  getStrikes(): number {
    return abi.wg_get_strikes(pointerOf(this));
  }

  /** The strikes and the guesses in alphabetical order: "Strikes: 3\tGuesses: b c d". */
  getGuesses(): string {
    return abi.wg_get_guesses(pointerOf(this));
  }

  getTheWord(): string {
    return abi.wg_get_the_word(pointerOf(this));
  }

  /** What the player sees: "f e _ _ _". */
  getUserWord(): string {
    return abi.wg_get_user_word(pointerOf(this));
  }

  isOut(): boolean {
    return abi.wg_is_out(pointerOf(this));
  }

  isWordComplete(): boolean {
    return abi.wg_is_word_complete(pointerOf(this));
  }

  /** Hides every letter again, and returns the user word. */
  makeUserWord(): string {
    return abi.wg_make_user_word(pointerOf(this));
  }

  isInWord(guess: string): boolean {
    return abi.wg_is_in_word_utf8(pointerOf(this), guess);
  }

  /** Lists the letter and counts its strike, if any, and returns `getGuesses()`. */
  updateGuesses(guess: string): string {
    return abi.wg_update_guesses_utf8(pointerOf(this), guess);
  }

  /** Shows the letter wherever it is in the word, and returns `getUserWord()`. */
  updateUserWord(guess: string): string {
    return abi.wg_update_user_word_utf8(pointerOf(this), guess);
  }

  /** Plays a whole turn. A guess that is no letter throws, and costs nothing. */
  guess(guess: string): GuessOutcome {
    return OUTCOMES.name(abi.wg_guess(pointerOf(this), guess));
  }

  /** Shows the first hidden letter wherever it occurs, at no strike, and returns it. */
  hint(): string {
    return abi.wg_hint(pointerOf(this));
  }

  /** Ends the game as lost, unless it is over, and returns the word. */
  giveUp(): string {
    abi.wg_give_up(pointerOf(this));
    return this.getTheWord();
  }

  hasGivenUp(): boolean {
    return abi.wg_has_given_up(pointerOf(this));
  }

  hintCount(): number {
    return abi.wg_hint_count(pointerOf(this));
  }

  /**
   * The language's keyboard, in its order. The word can be won with it, and it gives nothing away. A word
   * by itself with a letter that the language lacks has none: let the player type.
   */
  keys(): Key[] {
    return this.view().keys;
  }

  /** Each character of the word as the player sees it: null while it is hidden. */
  slots(): (string | null)[] {
    const game = pointerOf(this);
    return numbered(abi.wg_slot_count(game), (index) => abi.wg_slot(game, index) || null);
  }

  /** All that the player may see. Its `answer` is null until the game is over. */
  view(): GuessView {
    return JSON.parse(takeText(abi.wg_view(pointerOf(this)))) as GuessView;
  }

  /** How hard the word is, from 1 to 5, by the strikes that a simple player takes on it. */
  get rating(): number {
    return readNumber((out) => abi.wg_rating(pointerOf(this), out));
  }

  getClue(): string | null {
    return abi.wg_get_clue(pointerOf(this)) || null;
  }

  getMaxStrikes(): number {
    return abi.wg_get_max_strikes(pointerOf(this));
  }

  /** The best letter to guess next, going only by what the player sees. */
  suggest(dictionary: Dictionary): string {
    return takeText(abi.wg_suggest(pointerOf(this), checked(dictionary, Dictionary, "dictionary")));
  }

  /** The dictionary's words that the hidden word could still be. */
  candidates(dictionary: Dictionary): string[] {
    return lines(
      takeText(abi.wg_candidates(pointerOf(this), checked(dictionary, Dictionary, "dictionary"))),
    );
  }
}

export interface DictionaryOptions extends DrawOptions, ReadOptions {
  seed?: Seed;
  /** A built-in list, in place of the words. */
  theme?: string;
}

/** Draws words as `java.util.Random(seed).nextInt(count)` does. With no words, it has a built-in list. */
export class Dictionary extends Handle<abi.WgDictionary> {
  constructor(options: DictionaryOptions);
  constructor(words?: Words | null, seedOrOptions?: Seed | DictionaryOptions);
  constructor(first?: Words | DictionaryOptions | null, second?: Seed | DictionaryOptions) {
    const given =
      typeof second === "number" || typeof second === "bigint" ? { seed: second } : second;
    const [words, options] = wordsAndOptions(first, given, TELLING_OPTIONS);
    super(newDictionary(words, options));
    kept(this, "orderSeed", () => BigInt.asUintN(64, BigInt(options.seed ?? 0)));
  }

  /** Draws the next word. For a daily word use `wordFor`: dates as seeds draw few different words. */
  getWord(): string {
    return abi.wg_dictionary_get_word(pointerOf(this));
  }

  /** A game for the next word, with its clue and language. */
  newGame(rules: Rules = {}): WordGuess {
    return new WordGuess(abi.wg_dictionary_new_game(pointerOf(this)), rules);
  }

  /** The word for a day or a level. Each comes once before any comes again. A given seed shuffles them. */
  wordFor(number: number): string {
    return takeText(abi.wg_dictionary_word_for(pointerOf(this), number, orderSeed(this)));
  }

  /** As `newGame`, for `wordFor(number)`. */
  gameFor(number: number, rules: Rules = {}): WordGuess {
    const game = abi.wg_dictionary_game_for(pointerOf(this), number, orderSeed(this));
    return new WordGuess(game, rules);
  }

  /** One offline web page with a round for each word, in the order of `wordFor`. */
  toHtml({ maxStrikes = 6, ...rest }: { maxStrikes?: number } = {}): string {
    refuseUnknown(rest);
    return takeText(abi.wg_dictionary_to_html(pointerOf(this), null, maxStrikes, orderSeed(this)));
  }

  /** What was skipped or guessed at in the list. */
  get notices(): string[] {
    return texts(this.noticeDetails);
  }

  /** The same as data. */
  get noticeDetails(): Message[] {
    return messages(abi.wg_dictionary_notices_json(pointerOf(this)));
  }

  get length(): number {
    return abi.wg_dictionary_word_count(pointerOf(this));
  }
}

const TELLING_OPTIONS: (keyof DictionaryOptions)[] = ["seed", "theme", ...DRAW_OPTIONS];

/** The seed of `wordFor`, which is 0 unless one was given. */
function orderSeed(dictionary: Dictionary): bigint {
  return kept(dictionary, "orderSeed", () => 0n);
}

export function newDictionary(
  words: Words | null | undefined,
  options: DictionaryOptions,
): abi.WgDictionary {
  const [reading, { seed, theme, noRepeats, ...drawing }] = splitReading(options);
  // The table's order comes first, so that a caller's changes nothing.
  const ordered = { ...Object.fromEntries(DRAW_OPTIONS.map((name) => [name, null])), ...drawing };
  const drawSeed = seedOrRandom(seed);
  const fromList = (list: abi.WordgamesList) => abi.wg_dictionary_from_list(list, drawSeed);
  const dictionary =
    words == null && theme == null
      ? using(abi.wordgames_list_builtin(), fromList)
      : withList(words, { ...reading, theme }, fromList);
  return prepared(dictionary, () => {
    setOptions(ordered, (name, value) => abi.wg_dictionary_set_option(dictionary, name, value));
    abi.wg_dictionary_set_no_repeats(dictionary, Boolean(noRepeats) || seed == null);
  });
}
