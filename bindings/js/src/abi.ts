// The header's constants, types and functions.
// Written by write_declarations.py; run `make header` to refresh it.

import { declare } from "./call.js";
import { Pointer } from "./pointer.js";

export const WORDGAMES_LISTS_AUTO = 0;
export const WORDGAMES_LISTS_ROWS = 1;
export const WORDGAMES_LISTS_COLUMNS = 2;
export const WORDGAMES_LISTS_SHEETS = 3;
export const WORDGAMES_LISTS_HEADINGS = 4;
export const WG_GUESS_MISS = 0;
export const WG_GUESS_HIT = 1;
export const WG_GUESS_REPEAT = 2;
export const WG_KEY_UNUSED = 0;
export const WG_KEY_HIT = 1;
export const WG_KEY_MISS = 2;
export const WS_DIRECTION_N = 1;
export const WS_DIRECTION_NE = 2;
export const WS_DIRECTION_E = 4;
export const WS_DIRECTION_SE = 8;
export const WS_DIRECTION_S = 16;
export const WS_DIRECTION_SW = 32;
export const WS_DIRECTION_W = 64;
export const WS_DIRECTION_NW = 128;
export const WS_DIRECTIONS_FOLLOW_SCRIPT = 16384;
export const WS_DIRECTIONS_EASY = 16404;
export const WS_DIRECTIONS_CLASSIC = 16412;
export const WS_DIRECTIONS_ALL = 255;
export const WS_SIZE_AUTO = 0;
export const WS_SIZE_SMALLEST = 1;
export const WS_FORMAT_AUTO = 0;
export const WS_FORMAT_TEXT = 1;
export const WS_FORMAT_JSON = 2;
export const WS_FORMAT_CSV = 3;
export const WS_FORMAT_SVG = 4;
export const WS_FORMAT_HTML = 5;
export const WS_FORMAT_PDF = 6;
export const WS_FORMAT_PNG = 7;
export const WS_FORMAT_COVER = 8;
export const WS_FORMAT_IPUZ = 9;
export const WS_PAPER_LETTER = 0;
export const WS_PAPER_A4 = 1;
export const WS_PAPER_8X10 = 2;
export const WS_PAPER_6X9 = 3;
export const WS_KEY_PAGE = 0;
export const WS_KEY_NONE = 1;
export const WS_KEY_ONLY = 2;
export const WS_NO_INDEX = 4294967295;
export const WS_CELL_OUTSIDE = 0;
export const WS_CELL_OPEN = 1;
export const WS_CELL_SHARED = 2;
export const WS_CELL_FOUND = 3;
export const WS_CLAIM_NO_WORD = 0;
export const WS_CLAIM_FOUND = 1;
export const WS_CLAIM_ALREADY_FOUND = 2;
export const WS_CLAIM_SECRET_FOUND = 3;
export const WS_CLAIM_BONUS_FOUND = 4;
export const WS_ORIENTATION_HORIZONTAL = 0;
export const WS_ORIENTATION_VERTICAL = 1;
export const WS_ORIENTATION_DIAGONAL = 2;
export const WORDGAMES_STATUS_OK = 0;
export const WORDGAMES_STATUS_INVALID_ARGUMENT = 1;
export const WORDGAMES_STATUS_INVALID_DATA = 2;
export const WORDGAMES_STATUS_IO = 3;
export const WORDGAMES_STATUS_LIMIT = 4;
export const WORDGAMES_STATUS_IMPOSSIBLE = 5;
export const WORDGAMES_STATUS_GAVE_UP = 6;
export const WORDGAMES_STATUS_CANCELLED = 7;
export const WORDGAMES_STATUS_TIMED_OUT = 8;
export const WORDGAMES_STATUS_INVALID_STATE = 9;
export const WORDGAMES_STATUS_UNSUPPORTED = 10;
export const WORDGAMES_STATUS_INTERNAL = 11;
export class WordgamesBuffer extends Pointer {
  declare readonly kind: "WordgamesBuffer";
  constructor(address: number) { super(address, "wordgames_buffer_free"); }
}
export class WordgamesTask extends Pointer {
  declare readonly kind: "WordgamesTask";
  constructor(address: number) { super(address, "wordgames_task_free"); }
}
export class WordgamesReader extends Pointer {
  declare readonly kind: "WordgamesReader";
  constructor(address: number) { super(address, "wordgames_reader_free"); }
}
export class WordgamesList extends Pointer {
  declare readonly kind: "WordgamesList";
  constructor(address: number) { super(address, "wordgames_list_free"); }
}
export class WordgamesCollection extends Pointer {
  declare readonly kind: "WordgamesCollection";
  constructor(address: number) { super(address, "wordgames_collection_free"); }
}
export class WgGame extends Pointer {
  declare readonly kind: "WgGame";
  constructor(address: number) { super(address, "wg_free"); }
}
export class WgDictionary extends Pointer {
  declare readonly kind: "WgDictionary";
  constructor(address: number) { super(address, "wg_dictionary_free"); }
}
export class WsSpec extends Pointer {
  declare readonly kind: "WsSpec";
  constructor(address: number) { super(address, "ws_spec_free"); }
}
export class WsPuzzle extends Pointer {
  declare readonly kind: "WsPuzzle";
  constructor(address: number) { super(address, "ws_puzzle_free"); }
}
export class WsLayout extends Pointer {
  declare readonly kind: "WsLayout";
  constructor(address: number) { super(address, "ws_layout_free"); }
}
export class WsBatch extends Pointer {
  declare readonly kind: "WsBatch";
  constructor(address: number) { super(address, "ws_batch_free"); }
}
export class WsSolution extends Pointer {
  declare readonly kind: "WsSolution";
  constructor(address: number) { super(address, "ws_solution_free"); }
}
export class WsGame extends Pointer {
  declare readonly kind: "WsGame";
  constructor(address: number) { super(address, "ws_game_free"); }
}
export class WordgamesPuzzle extends Pointer {
  declare readonly kind: "WordgamesPuzzle";
  constructor(address: number) { super(address, "wordgames_puzzle_free"); }
}
export class WordgamesGame extends Pointer {
  declare readonly kind: "WordgamesGame";
  constructor(address: number) { super(address, "wordgames_game_free"); }
}
export class WsPlacement extends Int32Array {
  constructor() { super(6); }
  get row(): number { return this[0] ?? 0; }
  get column(): number { return this[1] ?? 0; }
  get end_row(): number { return this[2] ?? 0; }
  get end_column(): number { return this[3] ?? 0; }
  get direction(): number { return this[4] ?? 0; }
  get cell_count(): number { return this[5] ?? 0; }
}
export class WsHint extends Int32Array {
  constructor() { super(6); }
  get word(): number { return this[0] ?? 0; }
  get row(): number { return this[1] ?? 0; }
  get column(): number { return this[2] ?? 0; }
  get direction(): number { return this[3] ?? 0; }
  get end_row(): number { return this[4] ?? 0; }
  get end_column(): number { return this[5] ?? 0; }
}
export const wordgames_version = declare("wordgames_version", {}, "text") as () => string;
export const wordgames_buffer_data = declare("wordgames_buffer_data", {buffer: "handle"}, "address") as (buffer: WordgamesBuffer) => number;
export const wordgames_buffer_size = declare("wordgames_buffer_size", {buffer: "handle"}, "number") as (buffer: WordgamesBuffer) => number;
export const wordgames_random_seed = declare("wordgames_random_seed", {seed: "out"}, "status") as (seed: BigUint64Array) => void;
export const wordgames_task_new = declare("wordgames_task_new", {}, WordgamesTask) as () => WordgamesTask;
export const wordgames_task_set_progress = declare("wordgames_task_set_progress", {task: "handle", progress: "u32", context: "u32"}, "status") as (task: WordgamesTask, progress: number, context: number) => void;
export const wordgames_task_set_timeout = declare("wordgames_task_set_timeout", {task: "handle", seconds: "f64"}, "status") as (task: WordgamesTask, seconds: number) => void;
export const wordgames_task_set_threads = declare("wordgames_task_set_threads", {task: "handle", threads: "u32"}, "status") as (task: WordgamesTask, threads: number) => void;
export const wordgames_task_cancel = declare("wordgames_task_cancel", {task: "handle"}, "status") as (task: WordgamesTask) => void;
export const wordgames_task_status = declare("wordgames_task_status", {task: "handle"}, "status") as (task: WordgamesTask) => void;
export const wordgames_task_error = declare("wordgames_task_error", {task: "handle"}, "text") as (task: WordgamesTask) => string;
export const wordgames_task_error_json = declare("wordgames_task_error_json", {task: "handle"}, "text") as (task: WordgamesTask) => string;
export const wordgames_task_suggested_size = declare("wordgames_task_suggested_size", {task: "handle", width: "out", height: "out"}, "bool") as (task: WordgamesTask, width: Uint32Array, height: Uint32Array) => boolean;
export const wordgames_reader_new = declare("wordgames_reader_new", {}, WordgamesReader) as () => WordgamesReader;
export const wordgames_reader_set_option = declare("wordgames_reader_set_option", {reader: "handle", name: "text", value: "text"}, "status") as (reader: WordgamesReader, name: string, value: string) => void;
export const wordgames_reader_set_encoding = declare("wordgames_reader_set_encoding", {reader: "handle", encoding: "text"}, "status") as (reader: WordgamesReader, encoding: string) => void;
export const wordgames_reader_set_column = declare("wordgames_reader_set_column", {reader: "handle", column: "text"}, "status") as (reader: WordgamesReader, column: string) => void;
export const wordgames_reader_set_sheet = declare("wordgames_reader_set_sheet", {reader: "handle", sheet: "text"}, "status") as (reader: WordgamesReader, sheet: string) => void;
export const wordgames_reader_set_language = declare("wordgames_reader_set_language", {reader: "handle", tag: "text"}, "status") as (reader: WordgamesReader, tag: string) => void;
export const wordgames_list_new = declare("wordgames_list_new", {}, WordgamesList) as () => WordgamesList;
export const wordgames_list_from_bytes = declare("wordgames_list_from_bytes", {bytes: "bytes", size: "u32", reader: "handle"}, WordgamesList) as (bytes: Uint8Array, size: number, reader: WordgamesReader | null) => WordgamesList;
export const wordgames_list_theme = declare("wordgames_list_theme", {name: "text"}, WordgamesList) as (name: string) => WordgamesList;
export const wordgames_list_theme_in = declare("wordgames_list_theme_in", {name: "text", tag: "text"}, WordgamesList) as (name: string, tag: string | null) => WordgamesList;
export const wordgames_list_builtin = declare("wordgames_list_builtin", {}, WordgamesList) as () => WordgamesList;
export const wordgames_list_add = declare("wordgames_list_add", {list: "handle", word: "text", clue: "text"}, "status") as (list: WordgamesList, word: string, clue: string | null) => void;
export const wordgames_list_set_picture = declare("wordgames_list_set_picture", {list: "handle", word: "text", bytes: "bytes", size: "u32"}, "status") as (list: WordgamesList, word: string, bytes: Uint8Array, size: number) => void;
export const wordgames_list_set_language = declare("wordgames_list_set_language", {list: "handle", tag: "text"}, "status") as (list: WordgamesList, tag: string) => void;
export const wordgames_list_pick = declare("wordgames_list_pick", {list: "handle", count: "u32", seed: "u64"}, WordgamesList) as (list: WordgamesList, count: number, seed: number | bigint) => WordgamesList;
export const wordgames_list_word_count = declare("wordgames_list_word_count", {list: "handle"}, "number") as (list: WordgamesList) => number;
export const wordgames_list_word = declare("wordgames_list_word", {list: "handle", index: "u32"}, "text") as (list: WordgamesList, index: number) => string;
export const wordgames_list_clue = declare("wordgames_list_clue", {list: "handle", index: "u32"}, "text") as (list: WordgamesList, index: number) => string;
export const wordgames_list_title = declare("wordgames_list_title", {list: "handle"}, "text") as (list: WordgamesList) => string;
export const wordgames_list_language = declare("wordgames_list_language", {list: "handle"}, "text") as (list: WordgamesList) => string;
export const wordgames_list_notices = declare("wordgames_list_notices", {list: "handle"}, "text") as (list: WordgamesList) => string;
export const wordgames_list_notices_json = declare("wordgames_list_notices_json", {list: "handle"}, "text") as (list: WordgamesList) => string;
export const wordgames_list_to_json = declare("wordgames_list_to_json", {list: "handle"}, WordgamesBuffer) as (list: WordgamesList) => WordgamesBuffer;
export const wordgames_list_reading = declare("wordgames_list_reading", {list: "handle"}, WordgamesBuffer) as (list: WordgamesList) => WordgamesBuffer;
export const wordgames_list_from_json = declare("wordgames_list_from_json", {json: "text"}, WordgamesList) as (json: string) => WordgamesList;
export const wordgames_theme_count = declare("wordgames_theme_count", {}, "number") as () => number;
export const wordgames_theme_name = declare("wordgames_theme_name", {index: "u32"}, "text") as (index: number) => string;
export const wordgames_find_themes = declare("wordgames_find_themes", {text: "text"}, WordgamesBuffer) as (text: string) => WordgamesBuffer;
export const wordgames_collection_new = declare("wordgames_collection_new", {}, WordgamesCollection) as () => WordgamesCollection;
export const wordgames_collection_add_list = declare("wordgames_collection_add_list", {collection: "handle", title: "text", list: "handle"}, "status") as (collection: WordgamesCollection, title: string, list: WordgamesList) => void;
export const wordgames_collection_add_bytes = declare("wordgames_collection_add_bytes", {collection: "handle", title: "text", bytes: "bytes", size: "u32", lists: "u32", reader: "handle"}, "status") as (collection: WordgamesCollection, title: string, bytes: Uint8Array, size: number, lists: number, reader: WordgamesReader | null) => void;
export const wordgames_collection_set_pick = declare("wordgames_collection_set_pick", {collection: "handle", count: "u32"}, "status") as (collection: WordgamesCollection, count: number) => void;
export const wordgames_collection_set_option = declare("wordgames_collection_set_option", {collection: "handle", title: "text", name: "text", value: "text"}, "status") as (collection: WordgamesCollection, title: string, name: string, value: string) => void;
export const wordgames_collection_reading = declare("wordgames_collection_reading", {collection: "handle"}, WordgamesBuffer) as (collection: WordgamesCollection) => WordgamesBuffer;
export const wg_new = declare("wg_new", {word: "text"}, WgGame) as (word: string) => WgGame;
export const wg_get_strikes = declare("wg_get_strikes", {game: "handle"}, "number") as (game: WgGame) => number;
export const wg_get_guesses = declare("wg_get_guesses", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_get_the_word = declare("wg_get_the_word", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_get_user_word = declare("wg_get_user_word", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_is_out = declare("wg_is_out", {game: "handle"}, "bool") as (game: WgGame) => boolean;
export const wg_is_word_complete = declare("wg_is_word_complete", {game: "handle"}, "bool") as (game: WgGame) => boolean;
export const wg_is_in_word = declare("wg_is_in_word", {game: "handle", guess: "u32"}, "bool") as (game: WgGame, guess: number) => boolean;
export const wg_make_user_word = declare("wg_make_user_word", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_update_guesses = declare("wg_update_guesses", {game: "handle", guess: "u32"}, "text") as (game: WgGame, guess: number) => string;
export const wg_update_user_word = declare("wg_update_user_word", {game: "handle", guess: "u32"}, "text") as (game: WgGame, guess: number) => string;
export const wg_is_in_word_utf8 = declare("wg_is_in_word_utf8", {game: "handle", letter: "text"}, "bool") as (game: WgGame, letter: string) => boolean;
export const wg_update_guesses_utf8 = declare("wg_update_guesses_utf8", {game: "handle", letter: "text"}, "text") as (game: WgGame, letter: string) => string;
export const wg_update_user_word_utf8 = declare("wg_update_user_word_utf8", {game: "handle", letter: "text"}, "text") as (game: WgGame, letter: string) => string;
export const wg_guess = declare("wg_guess", {game: "handle", letter: "text"}, "number") as (game: WgGame, letter: string) => number;
export const wg_hint = declare("wg_hint", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_give_up = declare("wg_give_up", {game: "handle"}, "status") as (game: WgGame) => void;
export const wg_has_given_up = declare("wg_has_given_up", {game: "handle"}, "bool") as (game: WgGame) => boolean;
export const wg_set_language = declare("wg_set_language", {game: "handle", tag: "text"}, "status") as (game: WgGame, tag: string) => void;
export const wg_set_option = declare("wg_set_option", {game: "handle", name: "text", value: "text"}, "status") as (game: WgGame, name: string, value: string) => void;
export const wg_set_max_strikes = declare("wg_set_max_strikes", {game: "handle", strikes: "u32"}, "status") as (game: WgGame, strikes: number) => void;
export const wg_set_free_repeats = declare("wg_set_free_repeats", {game: "handle", on: "bool"}, "status") as (game: WgGame, on: boolean) => void;
export const wg_set_whole_words = declare("wg_set_whole_words", {game: "handle", on: "bool"}, "status") as (game: WgGame, on: boolean) => void;
export const wg_set_clue = declare("wg_set_clue", {game: "handle", clue: "text"}, "status") as (game: WgGame, clue: string) => void;
export const wg_get_clue = declare("wg_get_clue", {game: "handle"}, "text") as (game: WgGame) => string;
export const wg_get_max_strikes = declare("wg_get_max_strikes", {game: "handle"}, "number") as (game: WgGame) => number;
export const wg_to_json = declare("wg_to_json", {game: "handle"}, WordgamesBuffer) as (game: WgGame) => WordgamesBuffer;
export const wg_from_json = declare("wg_from_json", {json: "text"}, WgGame) as (json: string) => WgGame;
export const wg_key_count = declare("wg_key_count", {game: "handle"}, "number") as (game: WgGame) => number;
export const wg_key_letter = declare("wg_key_letter", {game: "handle", index: "u32"}, "text") as (game: WgGame, index: number) => string;
export const wg_key_state = declare("wg_key_state", {game: "handle", index: "u32"}, "number") as (game: WgGame, index: number) => number;
export const wg_slot_count = declare("wg_slot_count", {game: "handle"}, "number") as (game: WgGame) => number;
export const wg_slot = declare("wg_slot", {game: "handle", index: "u32"}, "text") as (game: WgGame, index: number) => string;
export const wg_is_right_to_left = declare("wg_is_right_to_left", {game: "handle"}, "bool") as (game: WgGame) => boolean;
export const wg_hint_count = declare("wg_hint_count", {game: "handle"}, "number") as (game: WgGame) => number;
export const wg_rating = declare("wg_rating", {game: "handle", rating: "out"}, "status") as (game: WgGame, rating: Float64Array) => void;
export const wg_view = declare("wg_view", {game: "handle"}, WordgamesBuffer) as (game: WgGame) => WordgamesBuffer;
export const wg_dictionary_new = declare("wg_dictionary_new", {seed: "i64"}, WgDictionary) as (seed: number | bigint) => WgDictionary;
export const wg_dictionary_from_list = declare("wg_dictionary_from_list", {list: "handle", seed: "i64"}, WgDictionary) as (list: WordgamesList, seed: number | bigint) => WgDictionary;
export const wg_dictionary_set_length = declare("wg_dictionary_set_length", {dictionary: "handle", least: "u32", most: "u32"}, "status") as (dictionary: WgDictionary, least: number, most: number) => void;
export const wg_dictionary_set_difficulty = declare("wg_dictionary_set_difficulty", {dictionary: "handle", difficulty: "text"}, "status") as (dictionary: WgDictionary, difficulty: string) => void;
export const wg_dictionary_set_option = declare("wg_dictionary_set_option", {dictionary: "handle", name: "text", value: "text"}, "status") as (dictionary: WgDictionary, name: string, value: string) => void;
export const wg_dictionary_set_no_repeats = declare("wg_dictionary_set_no_repeats", {dictionary: "handle", on: "bool"}, "status") as (dictionary: WgDictionary, on: boolean) => void;
export const wg_dictionary_word_count = declare("wg_dictionary_word_count", {dictionary: "handle"}, "number") as (dictionary: WgDictionary) => number;
export const wg_dictionary_get_word = declare("wg_dictionary_get_word", {dictionary: "handle"}, "text") as (dictionary: WgDictionary) => string;
export const wg_dictionary_new_game = declare("wg_dictionary_new_game", {dictionary: "handle"}, WgGame) as (dictionary: WgDictionary) => WgGame;
export const wg_dictionary_word_for = declare("wg_dictionary_word_for", {dictionary: "handle", number: "i64", seed: "u64"}, WordgamesBuffer) as (dictionary: WgDictionary, number: number | bigint, seed: number | bigint) => WordgamesBuffer;
export const wg_dictionary_game_for = declare("wg_dictionary_game_for", {dictionary: "handle", number: "i64", seed: "u64"}, WgGame) as (dictionary: WgDictionary, number: number | bigint, seed: number | bigint) => WgGame;
export const wg_dictionary_to_html = declare("wg_dictionary_to_html", {dictionary: "handle", language: "text", max_strikes: "u32", seed: "u64"}, WordgamesBuffer) as (dictionary: WgDictionary, language: string | null, max_strikes: number, seed: number | bigint) => WordgamesBuffer;
export const wg_dictionary_notices = declare("wg_dictionary_notices", {dictionary: "handle"}, "text") as (dictionary: WgDictionary) => string;
export const wg_dictionary_notices_json = declare("wg_dictionary_notices_json", {dictionary: "handle"}, "text") as (dictionary: WgDictionary) => string;
export const wg_suggest = declare("wg_suggest", {game: "handle", dictionary: "handle"}, WordgamesBuffer) as (game: WgGame, dictionary: WgDictionary) => WordgamesBuffer;
export const wg_candidates = declare("wg_candidates", {game: "handle", dictionary: "handle"}, WordgamesBuffer) as (game: WgGame, dictionary: WgDictionary) => WordgamesBuffer;
export const ws_directions_parse = declare("ws_directions_parse", {names: "text"}, "number") as (names: string) => number;
export const ws_shape_count = declare("ws_shape_count", {}, "number") as () => number;
export const ws_shape_name = declare("ws_shape_name", {index: "u32"}, "text") as (index: number) => string;
export const ws_spec_new = declare("ws_spec_new", {}, WsSpec) as () => WsSpec;
export const ws_spec_add_word = declare("ws_spec_add_word", {spec: "handle", word: "text"}, "status") as (spec: WsSpec, word: string) => void;
export const ws_spec_add_secret_word = declare("ws_spec_add_secret_word", {spec: "handle", word: "text"}, "status") as (spec: WsSpec, word: string) => void;
export const ws_spec_add_list = declare("ws_spec_add_list", {spec: "handle", list: "handle"}, "status") as (spec: WsSpec, list: WordgamesList) => void;
export const ws_spec_set_option = declare("ws_spec_set_option", {spec: "handle", name: "text", value: "text"}, "status") as (spec: WsSpec, name: string, value: string) => void;
export const ws_spec_set_option_bytes = declare("ws_spec_set_option_bytes", {spec: "handle", name: "text", bytes: "bytes", size: "u32"}, "status") as (spec: WsSpec, name: string, bytes: Uint8Array, size: number) => void;
export const ws_spec_set_size = declare("ws_spec_set_size", {spec: "handle", width: "u32", height: "u32"}, "status") as (spec: WsSpec, width: number, height: number) => void;
export const ws_spec_set_size_rule = declare("ws_spec_set_size_rule", {spec: "handle", rule: "u32"}, "status") as (spec: WsSpec, rule: number) => void;
export const ws_spec_set_directions = declare("ws_spec_set_directions", {spec: "handle", directions: "u32"}, "status") as (spec: WsSpec, directions: number) => void;
export const ws_spec_set_effort = declare("ws_spec_set_effort", {spec: "handle", effort: "u32"}, "status") as (spec: WsSpec, effort: number) => void;
export const ws_spec_set_allow_repeats = declare("ws_spec_set_allow_repeats", {spec: "handle", on: "bool"}, "status") as (spec: WsSpec, on: boolean) => void;
export const ws_spec_set_language = declare("ws_spec_set_language", {spec: "handle", tag: "text"}, "status") as (spec: WsSpec, tag: string) => void;
export const ws_spec_set_fold_accents = declare("ws_spec_set_fold_accents", {spec: "handle", on: "bool"}, "status") as (spec: WsSpec, on: boolean) => void;
export const ws_spec_set_lowercase = declare("ws_spec_set_lowercase", {spec: "handle", on: "bool"}, "status") as (spec: WsSpec, on: boolean) => void;
export const ws_spec_set_filler = declare("ws_spec_set_filler", {spec: "handle", letters: "text"}, "status") as (spec: WsSpec, letters: string) => void;
export const ws_spec_add_blocked_word = declare("ws_spec_add_blocked_word", {spec: "handle", word: "text"}, "status") as (spec: WsSpec, word: string) => void;
export const ws_spec_set_blocklist = declare("ws_spec_set_blocklist", {spec: "handle", on: "bool"}, "status") as (spec: WsSpec, on: boolean) => void;
export const ws_spec_set_shape_bytes = declare("ws_spec_set_shape_bytes", {spec: "handle", bytes: "bytes", size: "u32"}, "status") as (spec: WsSpec, bytes: Uint8Array, size: number) => void;
export const ws_spec_set_message = declare("ws_spec_set_message", {spec: "handle", message: "text"}, "status") as (spec: WsSpec, message: string) => void;
export const ws_spec_set_pad_message = declare("ws_spec_set_pad_message", {spec: "handle", on: "bool"}, "status") as (spec: WsSpec, on: boolean) => void;
export const ws_spec_set_title = declare("ws_spec_set_title", {spec: "handle", title: "text"}, "status") as (spec: WsSpec, title: string) => void;
export const ws_spec_is_blocked = declare("ws_spec_is_blocked", {spec: "handle", words: "text"}, "bool") as (spec: WsSpec, words: string) => boolean;
export const ws_spec_set_layout = declare("ws_spec_set_layout", {spec: "handle", layout: "handle"}, "status") as (spec: WsSpec, layout: WsLayout) => void;
export const ws_generate = declare("ws_generate", {spec: "handle", seed: "u64"}, WsPuzzle) as (spec: WsSpec, seed: number | bigint) => WsPuzzle;
export const ws_generate_with = declare("ws_generate_with", {spec: "handle", seed: "u64", task: "handle"}, WsPuzzle) as (spec: WsSpec, seed: number | bigint, task: WordgamesTask | null) => WsPuzzle;
export const ws_puzzle_to_string = declare("ws_puzzle_to_string", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_key = declare("ws_puzzle_key", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_width = declare("ws_puzzle_width", {puzzle: "handle"}, "number") as (puzzle: WsPuzzle) => number;
export const ws_puzzle_height = declare("ws_puzzle_height", {puzzle: "handle"}, "number") as (puzzle: WsPuzzle) => number;
export const ws_puzzle_seed = declare("ws_puzzle_seed", {puzzle: "handle", seed: "out"}, "status") as (puzzle: WsPuzzle, seed: BigUint64Array) => void;
export const ws_puzzle_rating = declare("ws_puzzle_rating", {puzzle: "handle", rating: "out"}, "status") as (puzzle: WsPuzzle, rating: Float64Array) => void;
export const ws_puzzle_difficulty = declare("ws_puzzle_difficulty", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_directions = declare("ws_puzzle_directions", {puzzle: "handle"}, "number") as (puzzle: WsPuzzle) => number;
export const ws_puzzle_is_right_to_left = declare("ws_puzzle_is_right_to_left", {puzzle: "handle"}, "bool") as (puzzle: WsPuzzle) => boolean;
export const ws_puzzle_note = declare("ws_puzzle_note", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_passage = declare("ws_puzzle_passage", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_chapter = declare("ws_puzzle_chapter", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_title = declare("ws_puzzle_title", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_letter = declare("ws_puzzle_letter", {puzzle: "handle", row: "u32", column: "u32"}, "text") as (puzzle: WsPuzzle, row: number, column: number) => string;
export const ws_puzzle_word_count = declare("ws_puzzle_word_count", {puzzle: "handle"}, "number") as (puzzle: WsPuzzle) => number;
export const ws_puzzle_word = declare("ws_puzzle_word", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WsPuzzle, index: number) => string;
export const ws_puzzle_clue = declare("ws_puzzle_clue", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WsPuzzle, index: number) => string;
export const ws_puzzle_other_clues = declare("ws_puzzle_other_clues", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WsPuzzle, index: number) => string;
export const ws_puzzle_picture = declare("ws_puzzle_picture", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WsPuzzle, index: number) => string;
export const ws_puzzle_is_secret = declare("ws_puzzle_is_secret", {puzzle: "handle", index: "u32"}, "bool") as (puzzle: WsPuzzle, index: number) => boolean;
export const ws_puzzle_placement = declare("ws_puzzle_placement", {puzzle: "handle", index: "u32", placement: "out"}, "status") as (puzzle: WsPuzzle, index: number, placement: WsPlacement) => void;
export const ws_puzzle_message = declare("ws_puzzle_message", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_message_cell_count = declare("ws_puzzle_message_cell_count", {puzzle: "handle"}, "number") as (puzzle: WsPuzzle) => number;
export const ws_puzzle_message_cell = declare("ws_puzzle_message_cell", {puzzle: "handle", index: "u32", row: "out", column: "out"}, "status") as (puzzle: WsPuzzle, index: number, row: Uint32Array, column: Uint32Array) => void;
export const ws_puzzle_notices = declare("ws_puzzle_notices", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_notices_json = declare("ws_puzzle_notices_json", {puzzle: "handle"}, "text") as (puzzle: WsPuzzle) => string;
export const ws_puzzle_to_json = declare("ws_puzzle_to_json", {puzzle: "handle"}, WordgamesBuffer) as (puzzle: WsPuzzle) => WordgamesBuffer;
export const ws_puzzle_from_json = declare("ws_puzzle_from_json", {json: "text"}, WsPuzzle) as (json: string) => WsPuzzle;
export const ws_puzzle_render = declare("ws_puzzle_render", {puzzle: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (puzzle: WsPuzzle, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const ws_puzzle_render_notices = declare("ws_puzzle_render_notices", {puzzle: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (puzzle: WsPuzzle, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const ws_layout_new = declare("ws_layout_new", {}, WsLayout) as () => WsLayout;
export const ws_layout_set_option = declare("ws_layout_set_option", {layout: "handle", name: "text", value: "text"}, "status") as (layout: WsLayout, name: string, value: string) => void;
export const ws_layout_set_option_bytes = declare("ws_layout_set_option_bytes", {layout: "handle", name: "text", bytes: "bytes", size: "u32"}, "status") as (layout: WsLayout, name: string, bytes: Uint8Array, size: number) => void;
export const ws_layout_set_paper = declare("ws_layout_set_paper", {layout: "handle", paper: "u32"}, "status") as (layout: WsLayout, paper: number) => void;
export const ws_layout_set_key = declare("ws_layout_set_key", {layout: "handle", key: "u32"}, "status") as (layout: WsLayout, key: number) => void;
export const ws_layout_set_hide_filler = declare("ws_layout_set_hide_filler", {layout: "handle", on: "bool"}, "status") as (layout: WsLayout, on: boolean) => void;
export const ws_layout_set_name_line = declare("ws_layout_set_name_line", {layout: "handle", on: "bool"}, "status") as (layout: WsLayout, on: boolean) => void;
export const ws_layout_set_clues = declare("ws_layout_set_clues", {layout: "handle", on: "bool"}, "status") as (layout: WsLayout, on: boolean) => void;
export const ws_layout_set_large_print = declare("ws_layout_set_large_print", {layout: "handle", on: "bool"}, "status") as (layout: WsLayout, on: boolean) => void;
export const ws_layout_set_font_bytes = declare("ws_layout_set_font_bytes", {layout: "handle", bytes: "bytes", size: "u32"}, "status") as (layout: WsLayout, bytes: Uint8Array, size: number) => void;
export const ws_layout_set_cover_image_bytes = declare("ws_layout_set_cover_image_bytes", {layout: "handle", bytes: "bytes", size: "u32"}, "status") as (layout: WsLayout, bytes: Uint8Array, size: number) => void;
export const ws_layout_set_wording = declare("ws_layout_set_wording", {layout: "handle", name: "text", wording: "text"}, "status") as (layout: WsLayout, name: string, wording: string) => void;
export const ws_generate_copies = declare("ws_generate_copies", {spec: "handle", count: "u32", seed: "u64", task: "handle"}, WsBatch) as (spec: WsSpec, count: number, seed: number | bigint, task: WordgamesTask | null) => WsBatch;
export const ws_generate_named_copies = declare("ws_generate_named_copies", {spec: "handle", names: "handle", seed: "u64", task: "handle"}, WsBatch) as (spec: WsSpec, names: WordgamesList, seed: number | bigint, task: WordgamesTask | null) => WsBatch;
export const ws_generate_pack = declare("ws_generate_pack", {spec: "handle", seed: "u64", task: "handle"}, WsBatch) as (spec: WsSpec, seed: number | bigint, task: WordgamesTask | null) => WsBatch;
export const ws_generate_book = declare("ws_generate_book", {spec: "handle", collection: "handle", seed: "u64", task: "handle"}, WsBatch) as (spec: WsSpec, collection: WordgamesCollection, seed: number | bigint, task: WordgamesTask | null) => WsBatch;
export const ws_batch_from_puzzle = declare("ws_batch_from_puzzle", {puzzle: "handle"}, WsBatch) as (puzzle: WsPuzzle) => WsBatch;
export const ws_batch_join = declare("ws_batch_join", {first: "handle", second: "handle"}, WsBatch) as (first: WsBatch, second: WsBatch) => WsBatch;
export const ws_batch_set_option = declare("ws_batch_set_option", {batch: "handle", name: "text", value: "text"}, "status") as (batch: WsBatch, name: string, value: string) => void;
export const ws_batch_set_option_bytes = declare("ws_batch_set_option_bytes", {batch: "handle", name: "text", bytes: "bytes", size: "u32"}, "status") as (batch: WsBatch, name: string, bytes: Uint8Array, size: number) => void;
export const ws_batch_add_intro_bytes = declare("ws_batch_add_intro_bytes", {batch: "handle", bytes: "bytes", size: "u32"}, "status") as (batch: WsBatch, bytes: Uint8Array, size: number) => void;
export const ws_batch_render_notices = declare("ws_batch_render_notices", {batch: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (batch: WsBatch, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const ws_batch_puzzle_count = declare("ws_batch_puzzle_count", {batch: "handle"}, "number") as (batch: WsBatch) => number;
export const ws_batch_puzzle = declare("ws_batch_puzzle", {batch: "handle", index: "u32"}, WsPuzzle) as (batch: WsBatch, index: number) => WsPuzzle;
export const ws_batch_notices = declare("ws_batch_notices", {batch: "handle"}, "text") as (batch: WsBatch) => string;
export const ws_batch_notices_json = declare("ws_batch_notices_json", {batch: "handle"}, "text") as (batch: WsBatch) => string;
export const ws_batch_to_json = declare("ws_batch_to_json", {batch: "handle"}, WordgamesBuffer) as (batch: WsBatch) => WordgamesBuffer;
export const ws_batch_from_json = declare("ws_batch_from_json", {json: "text"}, WsBatch) as (json: string) => WsBatch;
export const ws_batch_render = declare("ws_batch_render", {batch: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (batch: WsBatch, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const ws_batch_render_with = declare("ws_batch_render_with", {batch: "handle", format: "u32", layout: "handle", task: "handle"}, WordgamesBuffer) as (batch: WsBatch, format: number, layout: WsLayout | null, task: WordgamesTask | null) => WordgamesBuffer;
export const ws_solve = declare("ws_solve", {spec: "handle", grid: "text"}, WsSolution) as (spec: WsSpec, grid: string) => WsSolution;
export const ws_solution_word_count = declare("ws_solution_word_count", {solution: "handle"}, "number") as (solution: WsSolution) => number;
export const ws_solution_blocked_count = declare("ws_solution_blocked_count", {solution: "handle"}, "number") as (solution: WsSolution) => number;
export const ws_solution_word = declare("ws_solution_word", {solution: "handle", index: "u32"}, "text") as (solution: WsSolution, index: number) => string;
export const ws_solution_occurrence_count = declare("ws_solution_occurrence_count", {solution: "handle", index: "u32"}, "number") as (solution: WsSolution, index: number) => number;
export const ws_solution_occurrence = declare("ws_solution_occurrence", {solution: "handle", index: "u32", nth: "u32", placement: "out"}, "status") as (solution: WsSolution, index: number, nth: number, placement: WsPlacement) => void;
export const ws_solution_leftover = declare("ws_solution_leftover", {solution: "handle"}, "text") as (solution: WsSolution) => string;
export const ws_solution_rating = declare("ws_solution_rating", {solution: "handle", rating: "out"}, "status") as (solution: WsSolution, rating: Float64Array) => void;
export const ws_solution_notices = declare("ws_solution_notices", {solution: "handle"}, "text") as (solution: WsSolution) => string;
export const ws_solution_notices_json = declare("ws_solution_notices_json", {solution: "handle"}, "text") as (solution: WsSolution) => string;
export const ws_solution_to_string = declare("ws_solution_to_string", {solution: "handle"}, "text") as (solution: WsSolution) => string;
export const ws_solution_to_json = declare("ws_solution_to_json", {solution: "handle"}, WordgamesBuffer) as (solution: WsSolution) => WordgamesBuffer;
export const ws_game_new = declare("ws_game_new", {puzzle: "handle"}, WsGame) as (puzzle: WsPuzzle) => WsGame;
export const ws_game_puzzle = declare("ws_game_puzzle", {game: "handle"}, WsPuzzle) as (game: WsGame) => WsPuzzle;
export const ws_game_set_bonus = declare("ws_game_set_bonus", {game: "handle", dictionary: "handle"}, "status") as (game: WsGame, dictionary: WgDictionary) => void;
export const ws_game_find_count = declare("ws_game_find_count", {game: "handle"}, "number") as (game: WsGame) => number;
export const ws_game_find = declare("ws_game_find", {game: "handle", nth: "u32", placement: "out", index: "out"}, "text") as (game: WsGame, nth: number, placement: WsPlacement | null, index: Uint32Array | null) => string;
export const ws_game_is_found = declare("ws_game_is_found", {game: "handle", index: "u32"}, "bool") as (game: WsGame, index: number) => boolean;
export const ws_game_is_left = declare("ws_game_is_left", {game: "handle", index: "u32"}, "bool") as (game: WsGame, index: number) => boolean;
export const ws_game_is_complete = declare("ws_game_is_complete", {game: "handle"}, "bool") as (game: WsGame) => boolean;
export const ws_game_cell_state = declare("ws_game_cell_state", {game: "handle", row: "u32", column: "u32"}, "number") as (game: WsGame, row: number, column: number) => number;
export const ws_game_has_given_up = declare("ws_game_has_given_up", {game: "handle"}, "bool") as (game: WsGame) => boolean;
export const ws_game_hint_count = declare("ws_game_hint_count", {game: "handle"}, "number") as (game: WsGame) => number;
export const ws_game_hints_seen = declare("ws_game_hints_seen", {game: "handle"}, "number") as (game: WsGame) => number;
export const ws_game_message = declare("ws_game_message", {game: "handle"}, "text") as (game: WsGame) => string;
export const ws_game_to_string = declare("ws_game_to_string", {game: "handle"}, "text") as (game: WsGame) => string;
export const ws_game_view = declare("ws_game_view", {game: "handle", clues: "bool"}, WordgamesBuffer) as (game: WsGame, clues: boolean) => WordgamesBuffer;
export const ws_game_to_json = declare("ws_game_to_json", {game: "handle"}, WordgamesBuffer) as (game: WsGame) => WordgamesBuffer;
export const ws_game_from_json = declare("ws_game_from_json", {json: "text"}, WsGame) as (json: string) => WsGame;
export const ws_game_select = declare("ws_game_select", {game: "handle", row: "u32", column: "u32", end_row: "u32", end_column: "u32", index: "out"}, "number") as (game: WsGame, row: number, column: number, end_row: number, end_column: number, index: Uint32Array | null) => number;
export const ws_game_claim = declare("ws_game_claim", {game: "handle", word: "text", row: "u32", column: "u32", orientation: "u32", index: "out"}, "number") as (game: WsGame, word: string, row: number, column: number, orientation: number, index: Uint32Array | null) => number;
export const ws_game_peek = declare("ws_game_peek", {game: "handle", row: "u32", column: "u32", end_row: "u32", end_column: "u32", index: "out"}, "number") as (game: WsGame, row: number, column: number, end_row: number, end_column: number, index: Uint32Array | null) => number;
export const ws_game_claimed_word = declare("ws_game_claimed_word", {game: "handle"}, "text") as (game: WsGame) => string;
export const ws_game_snap = declare("ws_game_snap", {game: "handle", row: "u32", column: "u32", point_row: "f64", point_column: "f64", end_row: "out", end_column: "out"}, "status") as (game: WsGame, row: number, column: number, point_row: number, point_column: number, end_row: Uint32Array, end_column: Uint32Array) => void;
export const ws_game_hint = declare("ws_game_hint", {game: "handle", hint: "out"}, "status") as (game: WsGame, hint: WsHint) => void;
export const ws_game_hint_for = declare("ws_game_hint_for", {game: "handle", word: "text", hint: "out"}, "status") as (game: WsGame, word: string, hint: WsHint) => void;
export const ws_game_hint_at = declare("ws_game_hint_at", {game: "handle", index: "u32", hint: "out"}, "status") as (game: WsGame, index: number, hint: WsHint) => void;
export const ws_game_hint_shown = declare("ws_game_hint_shown", {game: "handle", index: "u32", hint: "out"}, "bool") as (game: WsGame, index: number, hint: WsHint) => boolean;
export const ws_game_give_up = declare("ws_game_give_up", {game: "handle"}, "status") as (game: WsGame) => void;
export const ws_game_undo = declare("ws_game_undo", {game: "handle"}, "bool") as (game: WsGame) => boolean;
export const ws_game_reset = declare("ws_game_reset", {game: "handle"}, "status") as (game: WsGame) => void;
export const wordgames_make = declare("wordgames_make", {spec: "handle", seed: "u64", task: "handle"}, WordgamesPuzzle) as (spec: WsSpec, seed: number | bigint, task: WordgamesTask | null) => WordgamesPuzzle;
export const wordgames_puzzle_notices = declare("wordgames_puzzle_notices", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_notices_json = declare("wordgames_puzzle_notices_json", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_to_json = declare("wordgames_puzzle_to_json", {puzzle: "handle"}, WordgamesBuffer) as (puzzle: WordgamesPuzzle) => WordgamesBuffer;
export const wordgames_puzzle_from_json = declare("wordgames_puzzle_from_json", {json: "text"}, WordgamesPuzzle) as (json: string) => WordgamesPuzzle;
export const wordgames_puzzle_from_batch = declare("wordgames_puzzle_from_batch", {batch: "handle", index: "u32"}, WordgamesPuzzle) as (batch: WsBatch, index: number) => WordgamesPuzzle;
export const wordgames_puzzle_to_batch = declare("wordgames_puzzle_to_batch", {puzzle: "handle"}, WsBatch) as (puzzle: WordgamesPuzzle) => WsBatch;
export const wordgames_puzzle_render = declare("wordgames_puzzle_render", {puzzle: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (puzzle: WordgamesPuzzle, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const wordgames_puzzle_render_notices = declare("wordgames_puzzle_render_notices", {puzzle: "handle", format: "u32", layout: "handle"}, WordgamesBuffer) as (puzzle: WordgamesPuzzle, format: number, layout: WsLayout | null) => WordgamesBuffer;
export const wordgames_puzzle_kind = declare("wordgames_puzzle_kind", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_width = declare("wordgames_puzzle_width", {puzzle: "handle"}, "number") as (puzzle: WordgamesPuzzle) => number;
export const wordgames_puzzle_height = declare("wordgames_puzzle_height", {puzzle: "handle"}, "number") as (puzzle: WordgamesPuzzle) => number;
export const wordgames_puzzle_seed = declare("wordgames_puzzle_seed", {puzzle: "handle", seed: "out"}, "status") as (puzzle: WordgamesPuzzle, seed: BigUint64Array) => void;
export const wordgames_puzzle_title = declare("wordgames_puzzle_title", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_is_right_to_left = declare("wordgames_puzzle_is_right_to_left", {puzzle: "handle"}, "bool") as (puzzle: WordgamesPuzzle) => boolean;
export const wordgames_puzzle_key = declare("wordgames_puzzle_key", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_letter = declare("wordgames_puzzle_letter", {puzzle: "handle", row: "u32", column: "u32"}, "text") as (puzzle: WordgamesPuzzle, row: number, column: number) => string;
export const wordgames_puzzle_word_count = declare("wordgames_puzzle_word_count", {puzzle: "handle"}, "number") as (puzzle: WordgamesPuzzle) => number;
export const wordgames_puzzle_word = declare("wordgames_puzzle_word", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WordgamesPuzzle, index: number) => string;
export const wordgames_puzzle_shown = declare("wordgames_puzzle_shown", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WordgamesPuzzle, index: number) => string;
export const wordgames_puzzle_clue = declare("wordgames_puzzle_clue", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WordgamesPuzzle, index: number) => string;
export const wordgames_puzzle_other_clues = declare("wordgames_puzzle_other_clues", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WordgamesPuzzle, index: number) => string;
export const wordgames_puzzle_picture = declare("wordgames_puzzle_picture", {puzzle: "handle", index: "u32"}, "text") as (puzzle: WordgamesPuzzle, index: number) => string;
export const wordgames_puzzle_number = declare("wordgames_puzzle_number", {puzzle: "handle", index: "u32"}, "number") as (puzzle: WordgamesPuzzle, index: number) => number;
export const wordgames_puzzle_direction = declare("wordgames_puzzle_direction", {puzzle: "handle", index: "u32"}, "number") as (puzzle: WordgamesPuzzle, index: number) => number;
export const wordgames_puzzle_word_cell_count = declare("wordgames_puzzle_word_cell_count", {puzzle: "handle", index: "u32"}, "number") as (puzzle: WordgamesPuzzle, index: number) => number;
export const wordgames_puzzle_word_cell = declare("wordgames_puzzle_word_cell", {puzzle: "handle", index: "u32", nth: "u32", row: "out", column: "out"}, "status") as (puzzle: WordgamesPuzzle, index: number, nth: number, row: Uint32Array, column: Uint32Array) => void;
export const wordgames_puzzle_given_cell_count = declare("wordgames_puzzle_given_cell_count", {puzzle: "handle"}, "number") as (puzzle: WordgamesPuzzle) => number;
export const wordgames_puzzle_given_cell = declare("wordgames_puzzle_given_cell", {puzzle: "handle", index: "u32", row: "out", column: "out"}, "status") as (puzzle: WordgamesPuzzle, index: number, row: Uint32Array, column: Uint32Array) => void;
export const wordgames_puzzle_message = declare("wordgames_puzzle_message", {puzzle: "handle"}, "text") as (puzzle: WordgamesPuzzle) => string;
export const wordgames_puzzle_message_cell_count = declare("wordgames_puzzle_message_cell_count", {puzzle: "handle"}, "number") as (puzzle: WordgamesPuzzle) => number;
export const wordgames_puzzle_message_cell = declare("wordgames_puzzle_message_cell", {puzzle: "handle", index: "u32", row: "out", column: "out"}, "status") as (puzzle: WordgamesPuzzle, index: number, row: Uint32Array, column: Uint32Array) => void;
export const wordgames_game_new = declare("wordgames_game_new", {puzzle: "handle"}, WordgamesGame) as (puzzle: WordgamesPuzzle) => WordgamesGame;
export const wordgames_game_puzzle = declare("wordgames_game_puzzle", {game: "handle"}, WordgamesPuzzle) as (game: WordgamesGame) => WordgamesPuzzle;
export const wordgames_game_letter = declare("wordgames_game_letter", {game: "handle", row: "u32", column: "u32"}, "text") as (game: WordgamesGame, row: number, column: number) => string;
export const wordgames_game_enter = declare("wordgames_game_enter", {game: "handle", row: "u32", column: "u32", letter: "text"}, "status") as (game: WordgamesGame, row: number, column: number, letter: string) => void;
export const wordgames_game_enter_word = declare("wordgames_game_enter_word", {game: "handle", row: "u32", column: "u32", direction: "u32", word: "text"}, "status") as (game: WordgamesGame, row: number, column: number, direction: number, word: string) => void;
export const wordgames_game_check = declare("wordgames_game_check", {game: "handle"}, "number") as (game: WordgamesGame) => number;
export const wordgames_game_is_wrong = declare("wordgames_game_is_wrong", {game: "handle", row: "u32", column: "u32"}, "bool") as (game: WordgamesGame, row: number, column: number) => boolean;
export const wordgames_game_reveal = declare("wordgames_game_reveal", {game: "handle", row: "u32", column: "u32"}, "status") as (game: WordgamesGame, row: number, column: number) => void;
export const wordgames_game_reveal_word = declare("wordgames_game_reveal_word", {game: "handle", index: "u32"}, "status") as (game: WordgamesGame, index: number) => void;
export const wordgames_game_claim = declare("wordgames_game_claim", {game: "handle", cells: "out", count: "u32", index: "out"}, "bool") as (game: WordgamesGame, cells: Uint32Array, count: number, index: Uint32Array | null) => boolean;
export const wordgames_game_is_found = declare("wordgames_game_is_found", {game: "handle", index: "u32"}, "bool") as (game: WordgamesGame, index: number) => boolean;
export const wordgames_game_is_complete = declare("wordgames_game_is_complete", {game: "handle"}, "bool") as (game: WordgamesGame) => boolean;
export const wordgames_game_message = declare("wordgames_game_message", {game: "handle"}, "text") as (game: WordgamesGame) => string;
export const wordgames_game_view = declare("wordgames_game_view", {game: "handle", clues: "bool"}, WordgamesBuffer) as (game: WordgamesGame, clues: boolean) => WordgamesBuffer;
export const wordgames_game_to_json = declare("wordgames_game_to_json", {game: "handle"}, WordgamesBuffer) as (game: WordgamesGame) => WordgamesBuffer;
export const wordgames_game_from_json = declare("wordgames_game_from_json", {json: "text"}, WordgamesGame) as (json: string) => WordgamesGame;
