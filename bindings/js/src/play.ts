// Playing a word search.

import * as abi from "./abi.js";
import { type Cell, DIRECTIONS, pair } from "./base.js";
import type { Direction } from "./choices.js";
import { Dictionary, newDictionary } from "./guess.js";
import { checked, kept, pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import type { Words } from "./lists.js";
import { prepared, using } from "./pointer.js";
import { type Placement, Puzzle, readPlacement, type Word, wordsOf } from "./puzzle.js";
import { Constants, numbered, readPair, refuseUnknown, takeText } from "./values.js";
import type { SearchView } from "./views.js";

/** What a claim came to. */
export const ClaimOutcome = {
  NO_WORD: "no_word",
  FOUND: "found",
  ALREADY_FOUND: "already_found",
  SECRET_FOUND: "secret_found",
  BONUS_FOUND: "bonus_found",
} as const;
export type ClaimOutcome = (typeof ClaimOutcome)[keyof typeof ClaimOutcome];

/** What has become of a cell. A shared one is in a found word, and needed by an unfound one. */
export const CellState = {
  OUTSIDE: "outside",
  OPEN: "open",
  SHARED: "shared",
  FOUND: "found",
} as const;
export type CellState = (typeof CellState)[keyof typeof CellState];

export type Orientation = "horizontal" | "vertical" | "diagonal";

export interface Claim {
  outcome: ClaimOutcome;
  word: string | null;
}

/** Help towards one word: its start, then its direction too, and at the third hint its end. */
export interface Hint {
  word: string;
  /** The word's place in `puzzle.words`, and in a view. */
  index: number;
  start: Cell;
  direction: Direction | null;
  end: Cell | null;
}

/** A word that the player found, and where: SUN may be found inside SUNFLOWER. */
export interface Find extends Placement {
  word: string;
  secret: boolean;
  bonus: boolean;
}

export interface GameOptions {
  /** Any of these words counts as a bonus where the grid spells it and the puzzle neither lists nor blocks it. */
  bonus?: Dictionary | Words;
}

const OUTCOMES = new Constants<ClaimOutcome>("WS_CLAIM_", "outcome");
const STATES = new Constants<CellState>("WS_CELL_", "state");
const ORIENTATIONS = new Constants<Orientation>("WS_ORIENTATION_", "orientation");

function newGame(puzzle: Puzzle, { bonus, ...rest }: GameOptions): abi.WsGame {
  refuseUnknown(rest);
  return prepared(abi.ws_game_new(checked(puzzle, Puzzle, "puzzle")), (game) => {
    const setBonus = (words: abi.WgDictionary) => abi.ws_game_set_bonus(game, words);
    if (bonus instanceof Dictionary) setBonus(pointerOf(bonus));
    else if (bonus != null) using(newDictionary(bonus, {}), setBonus);
  });
}

/** A word search being played. It holds its own copy of the puzzle. */
export class SearchGame extends Saveable<abi.WsGame> {
  constructor(puzzle: Puzzle, options?: GameOptions);
  /** @internal */
  constructor(pointer: abi.WsGame);
  constructor(puzzle: Puzzle | abi.WsGame, options: GameOptions = {}) {
    super(puzzle instanceof abi.WsGame ? puzzle : newGame(puzzle, options));
  }

  static fromJson(json: Saved): SearchGame {
    return new SearchGame(abi.ws_game_from_json(savedText(json)));
  }

  /** The whole game as JSON, with every answer. */
  toJson(): string {
    return takeText(abi.ws_game_to_json(pointerOf(this)));
  }

  /** A new copy of the puzzle being played. */
  get puzzle(): Puzzle {
    return new Puzzle(abi.ws_game_puzzle(pointerOf(this)));
  }

  /** Claims the word between two end cells, in either order: the word found just now, or null. */
  select(start: Cell, end: Cell): string | null {
    const { outcome, word } = this.claimCells(start, end);
    return outcome === ClaimOutcome.ALREADY_FOUND ? null : word;
  }

  /** As `select`, telling listed, secret and bonus words and those found before apart. */
  claimCells(start: Cell, end: Cell): Claim {
    return claimOf(this, abi.ws_game_select(pointerOf(this), ...pair(start), ...pair(end), null));
  }

  /** Claims that `word` begins at a cell, and runs either way in an orientation. */
  claim(word: string, row: number, column: number, orientation: Orientation): Claim {
    return claimOf(
      this,
      abi.ws_game_claim(pointerOf(this), word, row, column, ORIENTATIONS.number(orientation), null),
    );
  }

  /** What `claimCells` would answer. It changes nothing. */
  peek(start: Cell, end: Cell): Claim {
    return claimOf(this, abi.ws_game_peek(pointerOf(this), ...pair(start), ...pair(end), null));
  }

  /**
   * The end of the line from `start` that passes nearest to `cell`, which may be any point at all.
   * Whole numbers are the centres of cells.
   */
  snap(start: Cell, cell: Cell): Cell {
    return readPair((row, column) =>
      abi.ws_game_snap(pointerOf(this), ...pair(start), ...pair(cell), row, column),
    );
  }

  /** The words found, in that order, each with where it was found. Bonus words are included. */
  finds(): Find[] {
    const game = pointerOf(this);
    return numbered(abi.ws_game_find_count(game), (nth) => {
      const index = new Uint32Array(1);
      const word = abi.ws_game_find(game, nth, null, index);
      const listed = wordsIn(this)[index[0] ?? abi.WS_NO_INDEX];
      const placement = readPlacement((out) => abi.ws_game_find(game, nth, out, null));
      return { word, secret: listed?.secret ?? false, bonus: !listed, ...placement };
    });
  }

  /** The puzzle's words that were found, secret ones included, in the puzzle's order. */
  wordsFound(): string[] {
    return wordsIn(this)
      .filter((_, at) => abi.ws_game_is_found(pointerOf(this), at))
      .map((word) => word.text);
  }

  /** The words still to find. Secret words are an extra, unless all words are secret. */
  wordsLeft(): string[] {
    return wordsIn(this)
      .filter((_, at) => abi.ws_game_is_left(pointerOf(this), at))
      .map((word) => word.text);
  }

  isComplete(): boolean {
    return abi.ws_game_is_complete(pointerOf(this));
  }

  cellState(cell: Cell): CellState {
    return STATES.name(abi.ws_game_cell_state(pointerOf(this), ...pair(cell)));
  }

  /** The next hint for `word`, for the word at that index, or else for the first that is left. */
  hint(word?: string | number): Hint {
    const raw = new abi.WsHint();
    if (word == null) abi.ws_game_hint(pointerOf(this), raw);
    else if (typeof word === "number") abi.ws_game_hint_at(pointerOf(this), word, raw);
    else abi.ws_game_hint_for(pointerOf(this), word, raw);
    return {
      word: wordsIn(this)[raw.word]?.text ?? "",
      index: raw.word,
      start: [raw.row, raw.column],
      direction: raw.direction === 0 ? null : DIRECTIONS.name(raw.direction),
      end: raw.end_row < 0 ? null : [raw.end_row, raw.end_column],
    };
  }

  hintCount(): number {
    return abi.ws_game_hint_count(pointerOf(this));
  }

  /** Takes back the last find, hint or giving up. False if there is none. */
  undo(): boolean {
    return abi.ws_game_undo(pointerOf(this));
  }

  /** Starts again, with the same puzzle and bonus words. This cannot be undone. */
  reset(): void {
    abi.ws_game_reset(pointerOf(this));
  }

  /** Ends the game, and returns the unfound words with their places, secret ones included. */
  giveUp(): Word[] {
    abi.ws_game_give_up(pointerOf(this));
    return wordsIn(this).filter((_, at) => !abi.ws_game_is_found(pointerOf(this), at));
  }

  hasGivenUp(): boolean {
    return abi.ws_game_has_given_up(pointerOf(this));
  }

  /** All that the player may see, and no answer. With `clues`, a word that has a clue is an answer. */
  view({ clues = false }: { clues?: boolean } = {}): SearchView {
    return JSON.parse(takeText(abi.ws_game_view(pointerOf(this), clues))) as SearchView;
  }

  /** The hidden message, once the game is complete or given up. */
  message(): string | null {
    return abi.ws_game_message(pointerOf(this)) || null;
  }

  /** The grid with "*" for each found letter that no unfound word needs. */
  override toString(): string {
    return abi.ws_game_to_string(pointerOf(this));
  }
}

function wordsIn(game: SearchGame): Word[] {
  return kept(game, "words", () => using(abi.ws_game_puzzle(pointerOf(game)), wordsOf));
}

function claimOf(game: SearchGame, outcome: number): Claim {
  return {
    outcome: OUTCOMES.name(outcome),
    word: abi.ws_game_claimed_word(pointerOf(game)) || null,
  };
}
