// Playing a crossword, a fill-in or a snake.

import * as abi from "./abi.js";
import { AnyPuzzle } from "./any_puzzle.js";
import { type Cell, DIRECTIONS, pair } from "./base.js";
import { whole, wrong } from "./call.js";
import type { Direction } from "./choices.js";
import { InvalidArgumentError, WordgamesError } from "./errors.js";
import { checked, pointerOf, Saveable, type Saved, savedText } from "./handle.js";
import { using } from "./pointer.js";
import { Puzzle } from "./puzzle.js";
import { isIterable, takeText } from "./values.js";
import type { AnyView, CrosswordView } from "./views.js";

/**
 * A crossword, a fill-in or a snake being played. A move that its kind does not have throws, with
 * the code "wrong-kind".
 */
export class AnyGame extends Saveable<abi.WordgamesGame> {
  constructor(puzzle: AnyPuzzle);
  /** @internal */
  constructor(pointer: abi.WordgamesGame);
  constructor(puzzle: AnyPuzzle | abi.WordgamesGame) {
    super(puzzle instanceof abi.WordgamesGame ? puzzle : newGame(puzzle));
  }

  static fromJson(json: Saved): AnyGame {
    return new AnyGame(abi.wordgames_game_from_json(savedText(json)));
  }

  /** The whole game as JSON, with every answer. */
  toJson(): string {
    return takeText(abi.wordgames_game_to_json(pointerOf(this)));
  }

  /** A new copy of the puzzle being played, with its answers. */
  get puzzle(): AnyPuzzle {
    return new AnyPuzzle(abi.wordgames_game_puzzle(pointerOf(this)));
  }

  /** What the player sees in a cell: "" while it is empty, and null where there is no cell. */
  letter(cell: Cell): string | null {
    try {
      return abi.wordgames_game_letter(pointerOf(this), ...pair(cell));
    } catch (error) {
      if (error instanceof WordgamesError && error.code === "outside-grid") return null;
      throw error;
    }
  }

  /** Writes one letter, or rubs it out with "". One that was given or revealed cannot change. */
  enter(cell: Cell, letter: string): void {
    abi.wordgames_game_enter(pointerOf(this), ...pair(cell), letter);
  }

  /** Writes `word` in the place that begins at `start`: all of it, or else nothing. */
  enterWord(start: Cell, direction: Direction, word: string): void {
    abi.wordgames_game_enter_word(
      pointerOf(this),
      ...pair(start),
      DIRECTIONS.number(direction),
      word,
    );
  }

  /** The cells whose letters are wrong, row by row. The view marks each until it changes. */
  check(): Cell[] {
    abi.wordgames_game_check(pointerOf(this));
    return (this.view() as CrosswordView).wrong;
  }

  /** Writes the right letter in a cell of a crossword or a fill-in, for good. */
  reveal(cell: Cell): void {
    abi.wordgames_game_reveal(pointerOf(this), ...pair(cell));
  }

  /** Reveals the word at `index` in `puzzle.words`: its letters, or in a snake its path. */
  revealWord(index: number): void {
    abi.wordgames_game_reveal_word(pointerOf(this), index);
  }

  /** Claims a path in a snake, from either end: the word found just now, or null. */
  claim(path: Iterable<Cell>): string | null {
    if (!isIterable(path)) throw wrong("wrong-type", "a path", "a list of cells", path);
    const numbers = [...path].flatMap(pair).map((number) => Number(whole(number, "a cell", "u32")));
    const game = pointerOf(this);
    const index = new Uint32Array(1);
    if (!abi.wordgames_game_claim(game, Uint32Array.from(numbers), numbers.length / 2, index))
      return null;
    return using(abi.wordgames_game_puzzle(game), (puzzle) =>
      abi.wordgames_puzzle_word(puzzle, index[0] ?? 0),
    );
  }

  /** Whether `check` found this cell's letter wrong, and it has not changed since. */
  isWrong(cell: Cell): boolean {
    return abi.wordgames_game_is_wrong(pointerOf(this), ...pair(cell));
  }

  /** Whether the snake's word at `index` in `puzzle.words` is found or revealed. */
  isFound(index: number): boolean {
    return abi.wordgames_game_is_found(pointerOf(this), index);
  }

  /** Whether every cell is right, or every word of a snake is found or revealed. */
  isComplete(): boolean {
    return abi.wordgames_game_is_complete(pointerOf(this));
  }

  /** The hidden message, once the game is complete. */
  message(): string | null {
    return abi.wordgames_game_message(pointerOf(this)) || null;
  }

  /** All that the player may see, and no answer. With `clues`, a snake's clues replace its words. */
  view({ clues = false }: { clues?: boolean } = {}): AnyView {
    return JSON.parse(takeText(abi.wordgames_game_view(pointerOf(this), clues))) as AnyView;
  }
}

function newGame(puzzle: AnyPuzzle): abi.WordgamesGame {
  if (puzzle instanceof Puzzle) {
    throw new InvalidArgumentError("this is a word search, which is played as a SearchGame", {
      code: "wrong-kind",
      values: { kind: "search" },
    });
  }
  return abi.wordgames_game_new(checked(puzzle, AnyPuzzle, "puzzle"));
}
