"""The header's types and functions. Written by write_abi.py; run `make header` to refresh it."""

import ctypes

from . import _native as native
from ._messages import Message

# fmt: off

class WordgamesBuffer(native.Pointer):
    free = native.declare("wordgames_buffer_free", None, [ctypes.c_void_p])

class WordgamesTask(native.Pointer):
    free = native.declare("wordgames_task_free", None, [ctypes.c_void_p])

class WordgamesReader(native.Pointer):
    free = native.declare("wordgames_reader_free", None, [ctypes.c_void_p])

class WordgamesList(native.Pointer):
    free = native.declare("wordgames_list_free", None, [ctypes.c_void_p])

class WordgamesCollection(native.Pointer):
    free = native.declare("wordgames_collection_free", None, [ctypes.c_void_p])

class WgGame(native.LockedPointer):
    free = native.declare("wg_free", None, [ctypes.c_void_p])

class WgDictionary(native.LockedPointer):
    free = native.declare("wg_dictionary_free", None, [ctypes.c_void_p])

class WsSpec(native.Pointer):
    free = native.declare("ws_spec_free", None, [ctypes.c_void_p])

class WsPuzzle(native.Pointer):
    free = native.declare("ws_puzzle_free", None, [ctypes.c_void_p])

class WsLayout(native.Pointer):
    free = native.declare("ws_layout_free", None, [ctypes.c_void_p])

class WsBatch(native.Pointer):
    free = native.declare("ws_batch_free", None, [ctypes.c_void_p])

class WsSolution(native.Pointer):
    free = native.declare("ws_solution_free", None, [ctypes.c_void_p])

class WsGame(native.LockedPointer):
    free = native.declare("ws_game_free", None, [ctypes.c_void_p])

class WordgamesPuzzle(native.Pointer):
    free = native.declare("wordgames_puzzle_free", None, [ctypes.c_void_p])

class WordgamesGame(native.LockedPointer):
    free = native.declare("wordgames_game_free", None, [ctypes.c_void_p])

class WsPlacement(ctypes.Structure):
    row: int
    column: int
    end_row: int
    end_column: int
    direction: int
    length: int
    _fields_ = (("row", ctypes.c_uint32), ("column", ctypes.c_uint32), ("end_row", ctypes.c_uint32), ("end_column", ctypes.c_uint32), ("direction", ctypes.c_uint32), ("length", ctypes.c_uint32))

class WsHint(ctypes.Structure):
    word: int
    row: int
    column: int
    direction: int
    end_row: int
    end_column: int
    _fields_ = (("word", ctypes.c_uint32), ("row", ctypes.c_uint32), ("column", ctypes.c_uint32), ("direction", ctypes.c_uint32), ("end_row", ctypes.c_int32), ("end_column", ctypes.c_int32))

_wordgames_version = native.declare("wordgames_version", ctypes.c_char_p, [])
def wordgames_version() -> str:
    return native.call_for_text(_wordgames_version)

_wordgames_buffer_data = native.declare("wordgames_buffer_data", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_buffer_data(buffer: WordgamesBuffer) -> int:
    return native.call_for_address(_wordgames_buffer_data, buffer)

_wordgames_buffer_size = native.declare("wordgames_buffer_size", ctypes.c_int64, [ctypes.c_void_p])
def wordgames_buffer_size(buffer: WordgamesBuffer) -> int:
    return native.call_for_number(_wordgames_buffer_size, buffer)

_wordgames_buffer_save = native.declare("wordgames_buffer_save", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_buffer_save(buffer: WordgamesBuffer, path: native.StrPath) -> None:
    native.call_for_status(_wordgames_buffer_save, buffer, native.os_text(path, "path"))

_wordgames_random_seed = native.declare("wordgames_random_seed", ctypes.c_int, [ctypes.POINTER(ctypes.c_uint64)])
def wordgames_random_seed(seed: ctypes.c_uint64) -> None:
    native.call_for_status(_wordgames_random_seed, seed)

_wordgames_task_new = native.declare("wordgames_task_new", ctypes.c_void_p, [])
def wordgames_task_new() -> WordgamesTask:
    return WordgamesTask(native.call_for_address(_wordgames_task_new))

_wordgames_task_set_progress = native.declare("wordgames_task_set_progress", ctypes.c_int, [ctypes.c_void_p, native.Progress, ctypes.c_void_p])
def wordgames_task_set_progress(task: WordgamesTask, progress: object, context: int | None) -> None:
    native.call_for_status(_wordgames_task_set_progress, task, progress, context)

_wordgames_task_set_timeout = native.declare("wordgames_task_set_timeout", ctypes.c_int, [ctypes.c_void_p, ctypes.c_double])
def wordgames_task_set_timeout(task: WordgamesTask, seconds: float) -> None:
    native.call_for_status(_wordgames_task_set_timeout, task, native.real(seconds, "seconds"))

_wordgames_task_set_threads = native.declare("wordgames_task_set_threads", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_task_set_threads(task: WordgamesTask, threads: int) -> None:
    native.call_for_status(_wordgames_task_set_threads, task, native.whole(threads, "threads", native.UINT32))

_wordgames_task_cancel = native.declare("wordgames_task_cancel", ctypes.c_int, [ctypes.c_void_p])
def wordgames_task_cancel(task: WordgamesTask) -> None:
    native.call_for_status(_wordgames_task_cancel, task)

_wordgames_task_suggested_size = native.declare("wordgames_task_suggested_size", ctypes.c_bool, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def wordgames_task_suggested_size(task: WordgamesTask, width: ctypes.c_uint32, height: ctypes.c_uint32) -> bool:
    return native.call_for_truth(_wordgames_task_suggested_size, task, width, height)

_wordgames_reader_new = native.declare("wordgames_reader_new", ctypes.c_void_p, [])
def wordgames_reader_new() -> WordgamesReader:
    return WordgamesReader(native.call_for_address(_wordgames_reader_new))

_wordgames_reader_set_option = native.declare("wordgames_reader_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def wordgames_reader_set_option(reader: WordgamesReader, name: str, value: native.StrPath) -> None:
    native.call_for_status(_wordgames_reader_set_option, reader, native.utf8(name, "name"), native.os_text(value, "value"))

_wordgames_reader_set_encoding = native.declare("wordgames_reader_set_encoding", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_reader_set_encoding(reader: WordgamesReader, encoding: str) -> None:
    native.call_for_status(_wordgames_reader_set_encoding, reader, native.utf8(encoding, "encoding"))

_wordgames_reader_set_column = native.declare("wordgames_reader_set_column", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_reader_set_column(reader: WordgamesReader, column: str) -> None:
    native.call_for_status(_wordgames_reader_set_column, reader, native.utf8(column, "column"))

_wordgames_reader_set_sheet = native.declare("wordgames_reader_set_sheet", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_reader_set_sheet(reader: WordgamesReader, sheet: str) -> None:
    native.call_for_status(_wordgames_reader_set_sheet, reader, native.utf8(sheet, "sheet"))

_wordgames_reader_set_language = native.declare("wordgames_reader_set_language", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_reader_set_language(reader: WordgamesReader, tag: str) -> None:
    native.call_for_status(_wordgames_reader_set_language, reader, native.utf8(tag, "tag"))

_wordgames_list_new = native.declare("wordgames_list_new", ctypes.c_void_p, [])
def wordgames_list_new() -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_new))

_wordgames_list_read = native.declare("wordgames_list_read", ctypes.c_void_p, [ctypes.c_char_p, ctypes.c_void_p])
def wordgames_list_read(path: native.StrPath, reader: WordgamesReader | None) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_read, native.os_text(path, "path"), reader))

_wordgames_list_from_bytes = native.declare("wordgames_list_from_bytes", ctypes.c_void_p, [ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p])
def wordgames_list_from_bytes(bytes: bytes, size: int, reader: WordgamesReader | None) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_from_bytes, bytes, size, reader))

_wordgames_list_theme = native.declare("wordgames_list_theme", ctypes.c_void_p, [ctypes.c_char_p])
def wordgames_list_theme(name: str) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_theme, native.utf8(name, "name")))

_wordgames_list_theme_in = native.declare("wordgames_list_theme_in", ctypes.c_void_p, [ctypes.c_char_p, ctypes.c_char_p])
def wordgames_list_theme_in(name: str, tag: str | None) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_theme_in, native.utf8(name, "name"), native.utf8(tag, "tag")))

_wordgames_list_builtin = native.declare("wordgames_list_builtin", ctypes.c_void_p, [])
def wordgames_list_builtin() -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_builtin))

_wordgames_list_add = native.declare("wordgames_list_add", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def wordgames_list_add(list: WordgamesList, word: str, clue: str | None) -> None:
    native.call_for_status(_wordgames_list_add, list, native.utf8(word, "word"), native.utf8(clue, "clue"))

_wordgames_list_set_picture = native.declare("wordgames_list_set_picture", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t])
def wordgames_list_set_picture(list: WordgamesList, word: str, bytes: bytes, size: int) -> None:
    native.call_for_status(_wordgames_list_set_picture, list, native.utf8(word, "word"), bytes, size)

_wordgames_list_set_language = native.declare("wordgames_list_set_language", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wordgames_list_set_language(list: WordgamesList, tag: str) -> None:
    native.call_for_status(_wordgames_list_set_language, list, native.utf8(tag, "tag"))

_wordgames_list_pick = native.declare("wordgames_list_pick", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint64])
def wordgames_list_pick(list: WordgamesList, count: int, seed: int) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_pick, list, native.whole(count, "count", native.UINT32), native.whole(seed, "seed", native.UINT64)))

_wordgames_list_word_count = native.declare("wordgames_list_word_count", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_list_word_count(list: WordgamesList) -> int:
    return native.call_for_number(_wordgames_list_word_count, list)

_wordgames_list_word = native.declare("wordgames_list_word", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_list_word(list: WordgamesList, index: int) -> str:
    return native.call_for_text(_wordgames_list_word, list, native.whole(index, "index", native.UINT32))

_wordgames_list_clue = native.declare("wordgames_list_clue", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_list_clue(list: WordgamesList, index: int) -> str:
    return native.call_for_text(_wordgames_list_clue, list, native.whole(index, "index", native.UINT32))

_wordgames_list_title = native.declare("wordgames_list_title", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_list_title(list: WordgamesList) -> str:
    return native.call_for_text(_wordgames_list_title, list)

_wordgames_list_language = native.declare("wordgames_list_language", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_list_language(list: WordgamesList) -> str:
    return native.call_for_text(_wordgames_list_language, list)

_wordgames_list_notices = native.declare("wordgames_list_notices", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_list_notices(list: WordgamesList) -> str:
    return native.call_for_text(_wordgames_list_notices, list)

_wordgames_list_notices_json = native.declare("wordgames_list_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_list_notices_json(list: WordgamesList) -> str:
    return native.call_for_text(_wordgames_list_notices_json, list)

_wordgames_list_to_json = native.declare("wordgames_list_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_list_to_json(list: WordgamesList) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_wordgames_list_to_json, list))

_wordgames_list_reading = native.declare("wordgames_list_reading", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_list_reading(list: WordgamesList) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_wordgames_list_reading, list))

_wordgames_list_from_json = native.declare("wordgames_list_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def wordgames_list_from_json(json: str) -> WordgamesList:
    return WordgamesList(native.call_for_address(_wordgames_list_from_json, native.utf8(json, "json")))

_wordgames_theme_count = native.declare("wordgames_theme_count", ctypes.c_int32, [])
def wordgames_theme_count() -> int:
    return native.call_for_number(_wordgames_theme_count)

_wordgames_theme_name = native.declare("wordgames_theme_name", ctypes.c_char_p, [ctypes.c_uint32])
def wordgames_theme_name(index: int) -> str:
    return native.call_for_text(_wordgames_theme_name, native.whole(index, "index", native.UINT32))

_wordgames_find_themes = native.declare("wordgames_find_themes", ctypes.c_void_p, [ctypes.c_char_p])
def wordgames_find_themes(text: str) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_wordgames_find_themes, native.utf8(text, "text")))

_wordgames_collection_new = native.declare("wordgames_collection_new", ctypes.c_void_p, [])
def wordgames_collection_new() -> WordgamesCollection:
    return WordgamesCollection(native.call_for_address(_wordgames_collection_new))

_wordgames_collection_add_list = native.declare("wordgames_collection_add_list", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p])
def wordgames_collection_add_list(collection: WordgamesCollection, title: str, list: WordgamesList) -> None:
    native.call_for_status(_wordgames_collection_add_list, collection, native.utf8(title, "title"), list)

_wordgames_collection_add_path = native.declare("wordgames_collection_add_path", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_void_p])
def wordgames_collection_add_path(collection: WordgamesCollection, path: native.StrPath, lists: int, reader: WordgamesReader | None) -> None:
    native.call_for_status(_wordgames_collection_add_path, collection, native.os_text(path, "path"), native.whole(lists, "lists", native.UINT32), reader)

_wordgames_collection_add_bytes = native.declare("wordgames_collection_add_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_uint32, ctypes.c_void_p])
def wordgames_collection_add_bytes(collection: WordgamesCollection, title: str, bytes: bytes, size: int, lists: int, reader: WordgamesReader | None) -> None:
    native.call_for_status(_wordgames_collection_add_bytes, collection, native.utf8(title, "title"), bytes, size, native.whole(lists, "lists", native.UINT32), reader)

_wordgames_collection_set_pick = native.declare("wordgames_collection_set_pick", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_collection_set_pick(collection: WordgamesCollection, count: int) -> None:
    native.call_for_status(_wordgames_collection_set_pick, collection, native.whole(count, "count", native.UINT32))

_wordgames_collection_set_option = native.declare("wordgames_collection_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_char_p])
def wordgames_collection_set_option(collection: WordgamesCollection, title: str, name: str, value: native.StrPath) -> None:
    native.call_for_status(_wordgames_collection_set_option, collection, native.utf8(title, "title"), native.utf8(name, "name"), native.os_text(value, "value"))

_wordgames_collection_reading = native.declare("wordgames_collection_reading", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_collection_reading(collection: WordgamesCollection) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_wordgames_collection_reading, collection))

_wg_new = native.declare("wg_new", ctypes.c_void_p, [ctypes.c_char_p])
def wg_new(word: str) -> WgGame:
    return WgGame(native.call_for_address(_wg_new, native.utf8(word, "word")))

_wg_get_strikes = native.declare("wg_get_strikes", ctypes.c_int32, [ctypes.c_void_p])
def wg_get_strikes(game: WgGame) -> int:
    with game.lock:
        return native.call_for_number(_wg_get_strikes, game)

_wg_get_guesses = native.declare("wg_get_guesses", ctypes.c_char_p, [ctypes.c_void_p])
def wg_get_guesses(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_get_guesses, game)

_wg_get_the_word = native.declare("wg_get_the_word", ctypes.c_char_p, [ctypes.c_void_p])
def wg_get_the_word(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_get_the_word, game)

_wg_get_user_word = native.declare("wg_get_user_word", ctypes.c_char_p, [ctypes.c_void_p])
def wg_get_user_word(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_get_user_word, game)

_wg_is_out = native.declare("wg_is_out", ctypes.c_bool, [ctypes.c_void_p])
def wg_is_out(game: WgGame) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_is_out, game)

_wg_is_word_complete = native.declare("wg_is_word_complete", ctypes.c_bool, [ctypes.c_void_p])
def wg_is_word_complete(game: WgGame) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_is_word_complete, game)

_wg_is_in_word = native.declare("wg_is_in_word", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32])
def wg_is_in_word(game: WgGame, guess: int) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_is_in_word, game, native.whole(guess, "guess", native.UINT32))

_wg_make_user_word = native.declare("wg_make_user_word", ctypes.c_char_p, [ctypes.c_void_p])
def wg_make_user_word(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_make_user_word, game)

_wg_update_guesses = native.declare("wg_update_guesses", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wg_update_guesses(game: WgGame, guess: int) -> str:
    with game.lock:
        return native.call_for_text(_wg_update_guesses, game, native.whole(guess, "guess", native.UINT32))

_wg_update_user_word = native.declare("wg_update_user_word", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wg_update_user_word(game: WgGame, guess: int) -> str:
    with game.lock:
        return native.call_for_text(_wg_update_user_word, game, native.whole(guess, "guess", native.UINT32))

_wg_is_in_word_utf8 = native.declare("wg_is_in_word_utf8", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_char_p])
def wg_is_in_word_utf8(game: WgGame, letter: str) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_is_in_word_utf8, game, native.utf8(letter, "letter"))

_wg_update_guesses_utf8 = native.declare("wg_update_guesses_utf8", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_char_p])
def wg_update_guesses_utf8(game: WgGame, letter: str) -> str:
    with game.lock:
        return native.call_for_text(_wg_update_guesses_utf8, game, native.utf8(letter, "letter"))

_wg_update_user_word_utf8 = native.declare("wg_update_user_word_utf8", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_char_p])
def wg_update_user_word_utf8(game: WgGame, letter: str) -> str:
    with game.lock:
        return native.call_for_text(_wg_update_user_word_utf8, game, native.utf8(letter, "letter"))

_wg_guess = native.declare("wg_guess", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_char_p])
def wg_guess(game: WgGame, letter: str) -> int:
    with game.lock:
        return native.call_for_number(_wg_guess, game, native.utf8(letter, "letter"))

_wg_hint = native.declare("wg_hint", ctypes.c_char_p, [ctypes.c_void_p])
def wg_hint(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_hint, game)

_wg_give_up = native.declare("wg_give_up", ctypes.c_int, [ctypes.c_void_p])
def wg_give_up(game: WgGame) -> None:
    with game.lock:
        native.call_for_status(_wg_give_up, game)

_wg_has_given_up = native.declare("wg_has_given_up", ctypes.c_bool, [ctypes.c_void_p])
def wg_has_given_up(game: WgGame) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_has_given_up, game)

_wg_set_language = native.declare("wg_set_language", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wg_set_language(game: WgGame, tag: str) -> None:
    with game.lock:
        native.call_for_status(_wg_set_language, game, native.utf8(tag, "tag"))

_wg_set_option = native.declare("wg_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def wg_set_option(game: WgGame, name: str, value: native.StrPath) -> None:
    with game.lock:
        native.call_for_status(_wg_set_option, game, native.utf8(name, "name"), native.os_text(value, "value"))

_wg_set_max_strikes = native.declare("wg_set_max_strikes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def wg_set_max_strikes(game: WgGame, strikes: int) -> None:
    with game.lock:
        native.call_for_status(_wg_set_max_strikes, game, native.whole(strikes, "strikes", native.UINT32))

_wg_set_free_repeats = native.declare("wg_set_free_repeats", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def wg_set_free_repeats(game: WgGame, on: bool) -> None:
    with game.lock:
        native.call_for_status(_wg_set_free_repeats, game, on)

_wg_set_whole_words = native.declare("wg_set_whole_words", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def wg_set_whole_words(game: WgGame, on: bool) -> None:
    with game.lock:
        native.call_for_status(_wg_set_whole_words, game, on)

_wg_set_clue = native.declare("wg_set_clue", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wg_set_clue(game: WgGame, clue: str) -> None:
    with game.lock:
        native.call_for_status(_wg_set_clue, game, native.utf8(clue, "clue"))

_wg_get_clue = native.declare("wg_get_clue", ctypes.c_char_p, [ctypes.c_void_p])
def wg_get_clue(game: WgGame) -> str:
    with game.lock:
        return native.call_for_text(_wg_get_clue, game)

_wg_get_max_strikes = native.declare("wg_get_max_strikes", ctypes.c_int32, [ctypes.c_void_p])
def wg_get_max_strikes(game: WgGame) -> int:
    with game.lock:
        return native.call_for_number(_wg_get_max_strikes, game)

_wg_to_json = native.declare("wg_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def wg_to_json(game: WgGame) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_wg_to_json, game))

_wg_from_json = native.declare("wg_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def wg_from_json(json: str) -> WgGame:
    return WgGame(native.call_for_address(_wg_from_json, native.utf8(json, "json")))

_wg_key_count = native.declare("wg_key_count", ctypes.c_int32, [ctypes.c_void_p])
def wg_key_count(game: WgGame) -> int:
    with game.lock:
        return native.call_for_number(_wg_key_count, game)

_wg_key_letter = native.declare("wg_key_letter", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wg_key_letter(game: WgGame, index: int) -> str:
    with game.lock:
        return native.call_for_text(_wg_key_letter, game, native.whole(index, "index", native.UINT32))

_wg_key_state = native.declare("wg_key_state", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32])
def wg_key_state(game: WgGame, index: int) -> int:
    with game.lock:
        return native.call_for_number(_wg_key_state, game, native.whole(index, "index", native.UINT32))

_wg_slot_count = native.declare("wg_slot_count", ctypes.c_int32, [ctypes.c_void_p])
def wg_slot_count(game: WgGame) -> int:
    with game.lock:
        return native.call_for_number(_wg_slot_count, game)

_wg_slot = native.declare("wg_slot", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wg_slot(game: WgGame, index: int) -> str:
    with game.lock:
        return native.call_for_text(_wg_slot, game, native.whole(index, "index", native.UINT32))

_wg_is_right_to_left = native.declare("wg_is_right_to_left", ctypes.c_bool, [ctypes.c_void_p])
def wg_is_right_to_left(game: WgGame) -> bool:
    with game.lock:
        return native.call_for_truth(_wg_is_right_to_left, game)

_wg_hint_count = native.declare("wg_hint_count", ctypes.c_int32, [ctypes.c_void_p])
def wg_hint_count(game: WgGame) -> int:
    with game.lock:
        return native.call_for_number(_wg_hint_count, game)

_wg_rating = native.declare("wg_rating", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_double)])
def wg_rating(game: WgGame, rating: ctypes.c_double) -> None:
    with game.lock:
        native.call_for_status(_wg_rating, game, rating)

_wg_view = native.declare("wg_view", ctypes.c_void_p, [ctypes.c_void_p])
def wg_view(game: WgGame) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_wg_view, game))

_wg_dictionary_new = native.declare("wg_dictionary_new", ctypes.c_void_p, [ctypes.c_int64])
def wg_dictionary_new(seed: int) -> WgDictionary:
    return WgDictionary(native.call_for_address(_wg_dictionary_new, native.whole(seed, "seed", native.INT64)))

_wg_dictionary_read = native.declare("wg_dictionary_read", ctypes.c_void_p, [ctypes.c_char_p, ctypes.c_int64])
def wg_dictionary_read(path: native.StrPath, seed: int) -> WgDictionary:
    return WgDictionary(native.call_for_address(_wg_dictionary_read, native.os_text(path, "path"), native.whole(seed, "seed", native.INT64)))

_wg_dictionary_from_list = native.declare("wg_dictionary_from_list", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_int64])
def wg_dictionary_from_list(list: WordgamesList, seed: int) -> WgDictionary:
    return WgDictionary(native.call_for_address(_wg_dictionary_from_list, list, native.whole(seed, "seed", native.INT64)))

_wg_dictionary_set_length = native.declare("wg_dictionary_set_length", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def wg_dictionary_set_length(dictionary: WgDictionary, least: int, most: int) -> None:
    with dictionary.lock:
        native.call_for_status(_wg_dictionary_set_length, dictionary, native.whole(least, "least", native.UINT32), native.whole(most, "most", native.UINT32))

_wg_dictionary_set_difficulty = native.declare("wg_dictionary_set_difficulty", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def wg_dictionary_set_difficulty(dictionary: WgDictionary, difficulty: str) -> None:
    with dictionary.lock:
        native.call_for_status(_wg_dictionary_set_difficulty, dictionary, native.utf8(difficulty, "difficulty"))

_wg_dictionary_set_option = native.declare("wg_dictionary_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def wg_dictionary_set_option(dictionary: WgDictionary, name: str, value: native.StrPath) -> None:
    with dictionary.lock:
        native.call_for_status(_wg_dictionary_set_option, dictionary, native.utf8(name, "name"), native.os_text(value, "value"))

_wg_dictionary_set_no_repeats = native.declare("wg_dictionary_set_no_repeats", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def wg_dictionary_set_no_repeats(dictionary: WgDictionary, on: bool) -> None:
    with dictionary.lock:
        native.call_for_status(_wg_dictionary_set_no_repeats, dictionary, on)

_wg_dictionary_word_count = native.declare("wg_dictionary_word_count", ctypes.c_int32, [ctypes.c_void_p])
def wg_dictionary_word_count(dictionary: WgDictionary) -> int:
    with dictionary.lock:
        return native.call_for_number(_wg_dictionary_word_count, dictionary)

_wg_dictionary_get_word = native.declare("wg_dictionary_get_word", ctypes.c_char_p, [ctypes.c_void_p])
def wg_dictionary_get_word(dictionary: WgDictionary) -> str:
    with dictionary.lock:
        return native.call_for_text(_wg_dictionary_get_word, dictionary)

_wg_dictionary_new_game = native.declare("wg_dictionary_new_game", ctypes.c_void_p, [ctypes.c_void_p])
def wg_dictionary_new_game(dictionary: WgDictionary) -> WgGame:
    with dictionary.lock:
        return WgGame(native.call_for_address(_wg_dictionary_new_game, dictionary))

_wg_dictionary_word_for = native.declare("wg_dictionary_word_for", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_int64, ctypes.c_uint64])
def wg_dictionary_word_for(dictionary: WgDictionary, number: int, seed: int) -> WordgamesBuffer:
    with dictionary.lock:
        return WordgamesBuffer(native.call_for_address(_wg_dictionary_word_for, dictionary, native.whole(number, "number", native.INT64), native.whole(seed, "seed", native.UINT64)))

_wg_dictionary_game_for = native.declare("wg_dictionary_game_for", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_int64, ctypes.c_uint64])
def wg_dictionary_game_for(dictionary: WgDictionary, number: int, seed: int) -> WgGame:
    with dictionary.lock:
        return WgGame(native.call_for_address(_wg_dictionary_game_for, dictionary, native.whole(number, "number", native.INT64), native.whole(seed, "seed", native.UINT64)))

_wg_dictionary_to_html = native.declare("wg_dictionary_to_html", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_uint64])
def wg_dictionary_to_html(dictionary: WgDictionary, language: str | None, max_strikes: int, seed: int) -> WordgamesBuffer:
    with dictionary.lock:
        return WordgamesBuffer(native.call_for_address(_wg_dictionary_to_html, dictionary, native.utf8(language, "language"), native.whole(max_strikes, "max_strikes", native.UINT32), native.whole(seed, "seed", native.UINT64)))

_wg_dictionary_notices = native.declare("wg_dictionary_notices", ctypes.c_char_p, [ctypes.c_void_p])
def wg_dictionary_notices(dictionary: WgDictionary) -> str:
    with dictionary.lock:
        return native.call_for_text(_wg_dictionary_notices, dictionary)

_wg_dictionary_notices_json = native.declare("wg_dictionary_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def wg_dictionary_notices_json(dictionary: WgDictionary) -> str:
    with dictionary.lock:
        return native.call_for_text(_wg_dictionary_notices_json, dictionary)

_wg_suggest = native.declare("wg_suggest", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_void_p])
def wg_suggest(game: WgGame, dictionary: WgDictionary) -> WordgamesBuffer:
    with game.lock, dictionary.lock:
        return WordgamesBuffer(native.call_for_address(_wg_suggest, game, dictionary))

_wg_candidates = native.declare("wg_candidates", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_void_p])
def wg_candidates(game: WgGame, dictionary: WgDictionary) -> WordgamesBuffer:
    with game.lock, dictionary.lock:
        return WordgamesBuffer(native.call_for_address(_wg_candidates, game, dictionary))

_ws_directions_parse = native.declare("ws_directions_parse", ctypes.c_int32, [ctypes.c_char_p])
def ws_directions_parse(names: str) -> int:
    return native.call_for_number(_ws_directions_parse, native.utf8(names, "names"))

_ws_shape_count = native.declare("ws_shape_count", ctypes.c_int32, [])
def ws_shape_count() -> int:
    return native.call_for_number(_ws_shape_count)

_ws_shape_name = native.declare("ws_shape_name", ctypes.c_char_p, [ctypes.c_uint32])
def ws_shape_name(index: int) -> str:
    return native.call_for_text(_ws_shape_name, native.whole(index, "index", native.UINT32))

_ws_spec_new = native.declare("ws_spec_new", ctypes.c_void_p, [])
def ws_spec_new() -> WsSpec:
    return WsSpec(native.call_for_address(_ws_spec_new))

_ws_spec_read = native.declare("ws_spec_read", ctypes.c_void_p, [ctypes.c_char_p])
def ws_spec_read(path: native.StrPath) -> WsSpec:
    return WsSpec(native.call_for_address(_ws_spec_read, native.os_text(path, "path")))

_ws_spec_add_word = native.declare("ws_spec_add_word", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_add_word(spec: WsSpec, word: str) -> None:
    native.call_for_status(_ws_spec_add_word, spec, native.utf8(word, "word"))

_ws_spec_add_secret_word = native.declare("ws_spec_add_secret_word", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_add_secret_word(spec: WsSpec, word: str) -> None:
    native.call_for_status(_ws_spec_add_secret_word, spec, native.utf8(word, "word"))

_ws_spec_add_list = native.declare("ws_spec_add_list", ctypes.c_int, [ctypes.c_void_p, ctypes.c_void_p])
def ws_spec_add_list(spec: WsSpec, list: WordgamesList) -> None:
    native.call_for_status(_ws_spec_add_list, spec, list)

_ws_spec_set_option = native.declare("ws_spec_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def ws_spec_set_option(spec: WsSpec, name: str, value: native.StrPath) -> None:
    native.call_for_status(_ws_spec_set_option, spec, native.utf8(name, "name"), native.os_text(value, "value"))

_ws_spec_set_option_bytes = native.declare("ws_spec_set_option_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_spec_set_option_bytes(spec: WsSpec, name: str, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_spec_set_option_bytes, spec, native.utf8(name, "name"), bytes, size)

_ws_spec_set_size = native.declare("ws_spec_set_size", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def ws_spec_set_size(spec: WsSpec, width: int, height: int) -> None:
    native.call_for_status(_ws_spec_set_size, spec, native.whole(width, "width", native.UINT32), native.whole(height, "height", native.UINT32))

_ws_spec_set_size_rule = native.declare("ws_spec_set_size_rule", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def ws_spec_set_size_rule(spec: WsSpec, rule: int) -> None:
    native.call_for_status(_ws_spec_set_size_rule, spec, native.whole(rule, "rule", native.UINT32))

_ws_spec_set_directions = native.declare("ws_spec_set_directions", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def ws_spec_set_directions(spec: WsSpec, directions: int) -> None:
    native.call_for_status(_ws_spec_set_directions, spec, native.whole(directions, "directions", native.UINT32))

_ws_spec_set_effort = native.declare("ws_spec_set_effort", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def ws_spec_set_effort(spec: WsSpec, effort: int) -> None:
    native.call_for_status(_ws_spec_set_effort, spec, native.whole(effort, "effort", native.UINT32))

_ws_spec_set_allow_repeats = native.declare("ws_spec_set_allow_repeats", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_spec_set_allow_repeats(spec: WsSpec, on: bool) -> None:
    native.call_for_status(_ws_spec_set_allow_repeats, spec, on)

_ws_spec_set_language = native.declare("ws_spec_set_language", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_set_language(spec: WsSpec, tag: str) -> None:
    native.call_for_status(_ws_spec_set_language, spec, native.utf8(tag, "tag"))

_ws_spec_set_fold_accents = native.declare("ws_spec_set_fold_accents", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_spec_set_fold_accents(spec: WsSpec, on: bool) -> None:
    native.call_for_status(_ws_spec_set_fold_accents, spec, on)

_ws_spec_set_lowercase = native.declare("ws_spec_set_lowercase", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_spec_set_lowercase(spec: WsSpec, on: bool) -> None:
    native.call_for_status(_ws_spec_set_lowercase, spec, on)

_ws_spec_set_filler = native.declare("ws_spec_set_filler", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_set_filler(spec: WsSpec, letters: str) -> None:
    native.call_for_status(_ws_spec_set_filler, spec, native.utf8(letters, "letters"))

_ws_spec_add_blocked_word = native.declare("ws_spec_add_blocked_word", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_add_blocked_word(spec: WsSpec, word: str) -> None:
    native.call_for_status(_ws_spec_add_blocked_word, spec, native.utf8(word, "word"))

_ws_spec_set_blocklist = native.declare("ws_spec_set_blocklist", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_spec_set_blocklist(spec: WsSpec, on: bool) -> None:
    native.call_for_status(_ws_spec_set_blocklist, spec, on)

_ws_spec_set_shape = native.declare("ws_spec_set_shape", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_set_shape(spec: WsSpec, name_or_path: native.StrPath) -> None:
    native.call_for_status(_ws_spec_set_shape, spec, native.os_text(name_or_path, "name_or_path"))

_ws_spec_set_shape_bytes = native.declare("ws_spec_set_shape_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_spec_set_shape_bytes(spec: WsSpec, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_spec_set_shape_bytes, spec, bytes, size)

_ws_spec_set_message = native.declare("ws_spec_set_message", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_set_message(spec: WsSpec, message: str) -> None:
    native.call_for_status(_ws_spec_set_message, spec, native.utf8(message, "message"))

_ws_spec_set_pad_message = native.declare("ws_spec_set_pad_message", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_spec_set_pad_message(spec: WsSpec, on: bool) -> None:
    native.call_for_status(_ws_spec_set_pad_message, spec, on)

_ws_spec_set_title = native.declare("ws_spec_set_title", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_set_title(spec: WsSpec, title: str) -> None:
    native.call_for_status(_ws_spec_set_title, spec, native.utf8(title, "title"))

_ws_spec_is_blocked = native.declare("ws_spec_is_blocked", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_char_p])
def ws_spec_is_blocked(spec: WsSpec, words: str) -> bool:
    return native.call_for_truth(_ws_spec_is_blocked, spec, native.utf8(words, "words"))

_ws_spec_set_layout = native.declare("ws_spec_set_layout", ctypes.c_int, [ctypes.c_void_p, ctypes.c_void_p])
def ws_spec_set_layout(spec: WsSpec, layout: WsLayout) -> None:
    native.call_for_status(_ws_spec_set_layout, spec, layout)

_ws_generate = native.declare("ws_generate", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint64])
def ws_generate(spec: WsSpec, seed: int) -> WsPuzzle:
    return WsPuzzle(native.call_for_address(_ws_generate, spec, native.whole(seed, "seed", native.UINT64)))

_ws_generate_with = native.declare("ws_generate_with", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p])
def ws_generate_with(spec: WsSpec, seed: int, task: WordgamesTask | None) -> WsPuzzle:
    return WsPuzzle(native.call_for_address(_ws_generate_with, spec, native.whole(seed, "seed", native.UINT64), task))

_ws_puzzle_to_string = native.declare("ws_puzzle_to_string", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_to_string(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_to_string, puzzle)

_ws_puzzle_key = native.declare("ws_puzzle_key", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_key(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_key, puzzle)

_ws_puzzle_width = native.declare("ws_puzzle_width", ctypes.c_int32, [ctypes.c_void_p])
def ws_puzzle_width(puzzle: WsPuzzle) -> int:
    return native.call_for_number(_ws_puzzle_width, puzzle)

_ws_puzzle_height = native.declare("ws_puzzle_height", ctypes.c_int32, [ctypes.c_void_p])
def ws_puzzle_height(puzzle: WsPuzzle) -> int:
    return native.call_for_number(_ws_puzzle_height, puzzle)

_ws_puzzle_seed = native.declare("ws_puzzle_seed", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint64)])
def ws_puzzle_seed(puzzle: WsPuzzle, seed: ctypes.c_uint64) -> None:
    native.call_for_status(_ws_puzzle_seed, puzzle, seed)

_ws_puzzle_rating = native.declare("ws_puzzle_rating", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_double)])
def ws_puzzle_rating(puzzle: WsPuzzle, rating: ctypes.c_double) -> None:
    native.call_for_status(_ws_puzzle_rating, puzzle, rating)

_ws_puzzle_difficulty = native.declare("ws_puzzle_difficulty", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_difficulty(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_difficulty, puzzle)

_ws_puzzle_directions = native.declare("ws_puzzle_directions", ctypes.c_int32, [ctypes.c_void_p])
def ws_puzzle_directions(puzzle: WsPuzzle) -> int:
    return native.call_for_number(_ws_puzzle_directions, puzzle)

_ws_puzzle_is_right_to_left = native.declare("ws_puzzle_is_right_to_left", ctypes.c_bool, [ctypes.c_void_p])
def ws_puzzle_is_right_to_left(puzzle: WsPuzzle) -> bool:
    return native.call_for_truth(_ws_puzzle_is_right_to_left, puzzle)

_ws_puzzle_note = native.declare("ws_puzzle_note", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_note(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_note, puzzle)

_ws_puzzle_passage = native.declare("ws_puzzle_passage", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_passage(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_passage, puzzle)

_ws_puzzle_chapter = native.declare("ws_puzzle_chapter", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_chapter(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_chapter, puzzle)

_ws_puzzle_title = native.declare("ws_puzzle_title", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_title(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_title, puzzle)

_ws_puzzle_letter = native.declare("ws_puzzle_letter", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def ws_puzzle_letter(puzzle: WsPuzzle, row: int, column: int) -> str:
    return native.call_for_text(_ws_puzzle_letter, puzzle, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_ws_puzzle_word_count = native.declare("ws_puzzle_word_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_puzzle_word_count(puzzle: WsPuzzle) -> int:
    return native.call_for_number(_ws_puzzle_word_count, puzzle)

_ws_puzzle_word = native.declare("ws_puzzle_word", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_puzzle_word(puzzle: WsPuzzle, index: int) -> str:
    return native.call_for_text(_ws_puzzle_word, puzzle, native.whole(index, "index", native.UINT32))

_ws_puzzle_clue = native.declare("ws_puzzle_clue", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_puzzle_clue(puzzle: WsPuzzle, index: int) -> str:
    return native.call_for_text(_ws_puzzle_clue, puzzle, native.whole(index, "index", native.UINT32))

_ws_puzzle_other_clues = native.declare("ws_puzzle_other_clues", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_puzzle_other_clues(puzzle: WsPuzzle, index: int) -> str:
    return native.call_for_text(_ws_puzzle_other_clues, puzzle, native.whole(index, "index", native.UINT32))

_ws_puzzle_picture = native.declare("ws_puzzle_picture", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_puzzle_picture(puzzle: WsPuzzle, index: int) -> str:
    return native.call_for_text(_ws_puzzle_picture, puzzle, native.whole(index, "index", native.UINT32))

_ws_puzzle_is_secret = native.declare("ws_puzzle_is_secret", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32])
def ws_puzzle_is_secret(puzzle: WsPuzzle, index: int) -> bool:
    return native.call_for_truth(_ws_puzzle_is_secret, puzzle, native.whole(index, "index", native.UINT32))

_ws_puzzle_placement = native.declare("ws_puzzle_placement", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(WsPlacement)])
def ws_puzzle_placement(puzzle: WsPuzzle, index: int, placement: WsPlacement) -> None:
    native.call_for_status(_ws_puzzle_placement, puzzle, native.whole(index, "index", native.UINT32), placement)

_ws_puzzle_message = native.declare("ws_puzzle_message", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_message(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_message, puzzle)

_ws_puzzle_message_cell_count = native.declare("ws_puzzle_message_cell_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_puzzle_message_cell_count(puzzle: WsPuzzle) -> int:
    return native.call_for_number(_ws_puzzle_message_cell_count, puzzle)

_ws_puzzle_message_cell = native.declare("ws_puzzle_message_cell", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def ws_puzzle_message_cell(puzzle: WsPuzzle, index: int, row: ctypes.c_uint32, column: ctypes.c_uint32) -> None:
    native.call_for_status(_ws_puzzle_message_cell, puzzle, native.whole(index, "index", native.UINT32), row, column)

_ws_puzzle_notices = native.declare("ws_puzzle_notices", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_notices(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_notices, puzzle)

_ws_puzzle_notices_json = native.declare("ws_puzzle_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def ws_puzzle_notices_json(puzzle: WsPuzzle) -> str:
    return native.call_for_text(_ws_puzzle_notices_json, puzzle)

_ws_puzzle_to_json = native.declare("ws_puzzle_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def ws_puzzle_to_json(puzzle: WsPuzzle) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_ws_puzzle_to_json, puzzle))

_ws_puzzle_from_json = native.declare("ws_puzzle_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def ws_puzzle_from_json(json: str) -> WsPuzzle:
    return WsPuzzle(native.call_for_address(_ws_puzzle_from_json, native.utf8(json, "json")))

_ws_puzzle_render = native.declare("ws_puzzle_render", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_puzzle_render(puzzle: WsPuzzle, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_ws_puzzle_render, puzzle, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_ws_puzzle_render_notices = native.declare("ws_puzzle_render_notices", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_puzzle_render_notices(puzzle: WsPuzzle, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_ws_puzzle_render_notices, puzzle, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_ws_puzzle_save = native.declare("ws_puzzle_save", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_puzzle_save(puzzle: WsPuzzle, path: native.StrPath, format: int, layout: WsLayout | None) -> list[Message]:
    return native.call_for_write(_ws_puzzle_save, puzzle, native.os_text(path, "path"), native.whole(format, "format", native.UINT32), layout)[1]

_ws_layout_new = native.declare("ws_layout_new", ctypes.c_void_p, [])
def ws_layout_new() -> WsLayout:
    return WsLayout(native.call_for_address(_ws_layout_new))

_ws_layout_set_option = native.declare("ws_layout_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def ws_layout_set_option(layout: WsLayout, name: str, value: native.StrPath) -> None:
    native.call_for_status(_ws_layout_set_option, layout, native.utf8(name, "name"), native.os_text(value, "value"))

_ws_layout_set_option_bytes = native.declare("ws_layout_set_option_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_layout_set_option_bytes(layout: WsLayout, name: str, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_layout_set_option_bytes, layout, native.utf8(name, "name"), bytes, size)

_ws_layout_set_paper = native.declare("ws_layout_set_paper", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def ws_layout_set_paper(layout: WsLayout, paper: int) -> None:
    native.call_for_status(_ws_layout_set_paper, layout, native.whole(paper, "paper", native.UINT32))

_ws_layout_set_key = native.declare("ws_layout_set_key", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def ws_layout_set_key(layout: WsLayout, key: int) -> None:
    native.call_for_status(_ws_layout_set_key, layout, native.whole(key, "key", native.UINT32))

_ws_layout_set_hide_filler = native.declare("ws_layout_set_hide_filler", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_layout_set_hide_filler(layout: WsLayout, on: bool) -> None:
    native.call_for_status(_ws_layout_set_hide_filler, layout, on)

_ws_layout_set_name_line = native.declare("ws_layout_set_name_line", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_layout_set_name_line(layout: WsLayout, on: bool) -> None:
    native.call_for_status(_ws_layout_set_name_line, layout, on)

_ws_layout_set_clues = native.declare("ws_layout_set_clues", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_layout_set_clues(layout: WsLayout, on: bool) -> None:
    native.call_for_status(_ws_layout_set_clues, layout, on)

_ws_layout_set_large_print = native.declare("ws_layout_set_large_print", ctypes.c_int, [ctypes.c_void_p, ctypes.c_bool])
def ws_layout_set_large_print(layout: WsLayout, on: bool) -> None:
    native.call_for_status(_ws_layout_set_large_print, layout, on)

_ws_layout_set_font = native.declare("ws_layout_set_font", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p])
def ws_layout_set_font(layout: WsLayout, path: native.StrPath) -> None:
    native.call_for_status(_ws_layout_set_font, layout, native.os_text(path, "path"))

_ws_layout_set_font_bytes = native.declare("ws_layout_set_font_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_layout_set_font_bytes(layout: WsLayout, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_layout_set_font_bytes, layout, bytes, size)

_ws_layout_set_cover_image_bytes = native.declare("ws_layout_set_cover_image_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_layout_set_cover_image_bytes(layout: WsLayout, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_layout_set_cover_image_bytes, layout, bytes, size)

_ws_layout_set_wording = native.declare("ws_layout_set_wording", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def ws_layout_set_wording(layout: WsLayout, name: str, wording: str) -> None:
    native.call_for_status(_ws_layout_set_wording, layout, native.utf8(name, "name"), native.utf8(wording, "wording"))

_ws_generate_copies = native.declare("ws_generate_copies", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint64, ctypes.c_void_p])
def ws_generate_copies(spec: WsSpec, count: int, seed: int, task: WordgamesTask | None) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_generate_copies, spec, native.whole(count, "count", native.UINT32), native.whole(seed, "seed", native.UINT64), task))

_ws_generate_named_copies = native.declare("ws_generate_named_copies", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p])
def ws_generate_named_copies(spec: WsSpec, names: WordgamesList, seed: int, task: WordgamesTask | None) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_generate_named_copies, spec, names, native.whole(seed, "seed", native.UINT64), task))

_ws_generate_pack = native.declare("ws_generate_pack", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p])
def ws_generate_pack(spec: WsSpec, seed: int, task: WordgamesTask | None) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_generate_pack, spec, native.whole(seed, "seed", native.UINT64), task))

_ws_generate_book = native.declare("ws_generate_book", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p])
def ws_generate_book(spec: WsSpec, collection: WordgamesCollection, seed: int, task: WordgamesTask | None) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_generate_book, spec, collection, native.whole(seed, "seed", native.UINT64), task))

_ws_batch_from_puzzle = native.declare("ws_batch_from_puzzle", ctypes.c_void_p, [ctypes.c_void_p])
def ws_batch_from_puzzle(puzzle: WsPuzzle) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_batch_from_puzzle, puzzle))

_ws_batch_join = native.declare("ws_batch_join", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_void_p])
def ws_batch_join(first: WsBatch, second: WsBatch) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_batch_join, first, second))

_ws_batch_set_option = native.declare("ws_batch_set_option", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p])
def ws_batch_set_option(batch: WsBatch, name: str, value: native.StrPath) -> None:
    native.call_for_status(_ws_batch_set_option, batch, native.utf8(name, "name"), native.os_text(value, "value"))

_ws_batch_set_option_bytes = native.declare("ws_batch_set_option_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_batch_set_option_bytes(batch: WsBatch, name: str, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_batch_set_option_bytes, batch, native.utf8(name, "name"), bytes, size)

_ws_batch_add_intro_bytes = native.declare("ws_batch_add_intro_bytes", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t])
def ws_batch_add_intro_bytes(batch: WsBatch, bytes: bytes, size: int) -> None:
    native.call_for_status(_ws_batch_add_intro_bytes, batch, bytes, size)

_ws_batch_render_notices = native.declare("ws_batch_render_notices", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_batch_render_notices(batch: WsBatch, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_ws_batch_render_notices, batch, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_ws_batch_puzzle_count = native.declare("ws_batch_puzzle_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_batch_puzzle_count(batch: WsBatch) -> int:
    return native.call_for_number(_ws_batch_puzzle_count, batch)

_ws_batch_puzzle = native.declare("ws_batch_puzzle", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_batch_puzzle(batch: WsBatch, index: int) -> WsPuzzle:
    return WsPuzzle(native.call_for_address(_ws_batch_puzzle, batch, native.whole(index, "index", native.UINT32)))

_ws_batch_notices = native.declare("ws_batch_notices", ctypes.c_char_p, [ctypes.c_void_p])
def ws_batch_notices(batch: WsBatch) -> str:
    return native.call_for_text(_ws_batch_notices, batch)

_ws_batch_notices_json = native.declare("ws_batch_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def ws_batch_notices_json(batch: WsBatch) -> str:
    return native.call_for_text(_ws_batch_notices_json, batch)

_ws_batch_to_json = native.declare("ws_batch_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def ws_batch_to_json(batch: WsBatch) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_ws_batch_to_json, batch))

_ws_batch_from_json = native.declare("ws_batch_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def ws_batch_from_json(json: str) -> WsBatch:
    return WsBatch(native.call_for_address(_ws_batch_from_json, native.utf8(json, "json")))

_ws_batch_render = native.declare("ws_batch_render", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_batch_render(batch: WsBatch, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_ws_batch_render, batch, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_ws_batch_save = native.declare("ws_batch_save", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_void_p])
def ws_batch_save(batch: WsBatch, path: native.StrPath, format: int, layout: WsLayout | None) -> list[Message]:
    return native.call_for_write(_ws_batch_save, batch, native.os_text(path, "path"), native.whole(format, "format", native.UINT32), layout)[1]

_ws_batch_render_with = native.declare("ws_batch_render_with", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_void_p])
def ws_batch_render_with(batch: WsBatch, format: int, layout: WsLayout | None, task: WordgamesTask | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_ws_batch_render_with, batch, native.whole(format, "format", native.UINT32), layout, task)
    return WordgamesBuffer(address), notices

_ws_batch_save_with = native.declare("ws_batch_save_with", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_void_p])
def ws_batch_save_with(batch: WsBatch, path: native.StrPath, format: int, layout: WsLayout | None, task: WordgamesTask | None) -> list[Message]:
    return native.call_for_write(_ws_batch_save_with, batch, native.os_text(path, "path"), native.whole(format, "format", native.UINT32), layout, task)[1]

_ws_solve = native.declare("ws_solve", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_char_p])
def ws_solve(spec: WsSpec, grid: str) -> WsSolution:
    return WsSolution(native.call_for_address(_ws_solve, spec, native.utf8(grid, "grid")))

_ws_solve_file = native.declare("ws_solve_file", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_char_p])
def ws_solve_file(spec: WsSpec, path: native.StrPath) -> WsSolution:
    return WsSolution(native.call_for_address(_ws_solve_file, spec, native.os_text(path, "path")))

_ws_solution_word_count = native.declare("ws_solution_word_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_solution_word_count(solution: WsSolution) -> int:
    return native.call_for_number(_ws_solution_word_count, solution)

_ws_solution_blocked_count = native.declare("ws_solution_blocked_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_solution_blocked_count(solution: WsSolution) -> int:
    return native.call_for_number(_ws_solution_blocked_count, solution)

_ws_solution_word = native.declare("ws_solution_word", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def ws_solution_word(solution: WsSolution, index: int) -> str:
    return native.call_for_text(_ws_solution_word, solution, native.whole(index, "index", native.UINT32))

_ws_solution_occurrence_count = native.declare("ws_solution_occurrence_count", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32])
def ws_solution_occurrence_count(solution: WsSolution, index: int) -> int:
    return native.call_for_number(_ws_solution_occurrence_count, solution, native.whole(index, "index", native.UINT32))

_ws_solution_occurrence = native.declare("ws_solution_occurrence", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.POINTER(WsPlacement)])
def ws_solution_occurrence(solution: WsSolution, index: int, nth: int, placement: WsPlacement) -> None:
    native.call_for_status(_ws_solution_occurrence, solution, native.whole(index, "index", native.UINT32), native.whole(nth, "nth", native.UINT32), placement)

_ws_solution_leftover = native.declare("ws_solution_leftover", ctypes.c_char_p, [ctypes.c_void_p])
def ws_solution_leftover(solution: WsSolution) -> str:
    return native.call_for_text(_ws_solution_leftover, solution)

_ws_solution_rating = native.declare("ws_solution_rating", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_double)])
def ws_solution_rating(solution: WsSolution, rating: ctypes.c_double) -> None:
    native.call_for_status(_ws_solution_rating, solution, rating)

_ws_solution_notices = native.declare("ws_solution_notices", ctypes.c_char_p, [ctypes.c_void_p])
def ws_solution_notices(solution: WsSolution) -> str:
    return native.call_for_text(_ws_solution_notices, solution)

_ws_solution_notices_json = native.declare("ws_solution_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def ws_solution_notices_json(solution: WsSolution) -> str:
    return native.call_for_text(_ws_solution_notices_json, solution)

_ws_solution_to_string = native.declare("ws_solution_to_string", ctypes.c_char_p, [ctypes.c_void_p])
def ws_solution_to_string(solution: WsSolution) -> str:
    return native.call_for_text(_ws_solution_to_string, solution)

_ws_solution_to_json = native.declare("ws_solution_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def ws_solution_to_json(solution: WsSolution) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_ws_solution_to_json, solution))

_ws_game_new = native.declare("ws_game_new", ctypes.c_void_p, [ctypes.c_void_p])
def ws_game_new(puzzle: WsPuzzle) -> WsGame:
    return WsGame(native.call_for_address(_ws_game_new, puzzle))

_ws_game_puzzle = native.declare("ws_game_puzzle", ctypes.c_void_p, [ctypes.c_void_p])
def ws_game_puzzle(game: WsGame) -> WsPuzzle:
    with game.lock:
        return WsPuzzle(native.call_for_address(_ws_game_puzzle, game))

_ws_game_set_bonus = native.declare("ws_game_set_bonus", ctypes.c_int, [ctypes.c_void_p, ctypes.c_void_p])
def ws_game_set_bonus(game: WsGame, dictionary: WgDictionary) -> None:
    with game.lock, dictionary.lock:
        native.call_for_status(_ws_game_set_bonus, game, dictionary)

_ws_game_find_count = native.declare("ws_game_find_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_game_find_count(game: WsGame) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_find_count, game)

_ws_game_find = native.declare("ws_game_find", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(WsPlacement), ctypes.POINTER(ctypes.c_uint32)])
def ws_game_find(game: WsGame, nth: int, placement: WsPlacement | None, index: ctypes.c_uint32 | None) -> str:
    with game.lock:
        return native.call_for_text(_ws_game_find, game, native.whole(nth, "nth", native.UINT32), placement, index)

_ws_game_is_found = native.declare("ws_game_is_found", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32])
def ws_game_is_found(game: WsGame, index: int) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_is_found, game, native.whole(index, "index", native.UINT32))

_ws_game_is_left = native.declare("ws_game_is_left", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32])
def ws_game_is_left(game: WsGame, index: int) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_is_left, game, native.whole(index, "index", native.UINT32))

_ws_game_is_complete = native.declare("ws_game_is_complete", ctypes.c_bool, [ctypes.c_void_p])
def ws_game_is_complete(game: WsGame) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_is_complete, game)

_ws_game_cell_state = native.declare("ws_game_cell_state", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def ws_game_cell_state(game: WsGame, row: int, column: int) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_cell_state, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_ws_game_has_given_up = native.declare("ws_game_has_given_up", ctypes.c_bool, [ctypes.c_void_p])
def ws_game_has_given_up(game: WsGame) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_has_given_up, game)

_ws_game_hint_count = native.declare("ws_game_hint_count", ctypes.c_int32, [ctypes.c_void_p])
def ws_game_hint_count(game: WsGame) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_hint_count, game)

_ws_game_hints_seen = native.declare("ws_game_hints_seen", ctypes.c_int32, [ctypes.c_void_p])
def ws_game_hints_seen(game: WsGame) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_hints_seen, game)

_ws_game_message = native.declare("ws_game_message", ctypes.c_char_p, [ctypes.c_void_p])
def ws_game_message(game: WsGame) -> str:
    with game.lock:
        return native.call_for_text(_ws_game_message, game)

_ws_game_to_string = native.declare("ws_game_to_string", ctypes.c_char_p, [ctypes.c_void_p])
def ws_game_to_string(game: WsGame) -> str:
    with game.lock:
        return native.call_for_text(_ws_game_to_string, game)

_ws_game_view = native.declare("ws_game_view", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_bool])
def ws_game_view(game: WsGame, clues: bool) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_ws_game_view, game, clues))

_ws_game_to_json = native.declare("ws_game_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def ws_game_to_json(game: WsGame) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_ws_game_to_json, game))

_ws_game_from_json = native.declare("ws_game_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def ws_game_from_json(json: str) -> WsGame:
    return WsGame(native.call_for_address(_ws_game_from_json, native.utf8(json, "json")))

_ws_game_select = native.declare("ws_game_select", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32)])
def ws_game_select(game: WsGame, row: int, column: int, end_row: int, end_column: int, index: ctypes.c_uint32 | None) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_select, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.whole(end_row, "end_row", native.UINT32), native.whole(end_column, "end_column", native.UINT32), index)

_ws_game_claim = native.declare("ws_game_claim", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32)])
def ws_game_claim(game: WsGame, word: str, row: int, column: int, orientation: int, index: ctypes.c_uint32 | None) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_claim, game, native.utf8(word, "word"), native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.whole(orientation, "orientation", native.UINT32), index)

_ws_game_peek = native.declare("ws_game_peek", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32)])
def ws_game_peek(game: WsGame, row: int, column: int, end_row: int, end_column: int, index: ctypes.c_uint32 | None) -> int:
    with game.lock:
        return native.call_for_number(_ws_game_peek, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.whole(end_row, "end_row", native.UINT32), native.whole(end_column, "end_column", native.UINT32), index)

_ws_game_claimed_word = native.declare("ws_game_claimed_word", ctypes.c_char_p, [ctypes.c_void_p])
def ws_game_claimed_word(game: WsGame) -> str:
    with game.lock:
        return native.call_for_text(_ws_game_claimed_word, game)

_ws_game_snap = native.declare("ws_game_snap", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_double, ctypes.c_double, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def ws_game_snap(game: WsGame, row: int, column: int, point_row: float, point_column: float, end_row: ctypes.c_uint32, end_column: ctypes.c_uint32) -> None:
    with game.lock:
        native.call_for_status(_ws_game_snap, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.real(point_row, "point_row"), native.real(point_column, "point_column"), end_row, end_column)

_ws_game_hint = native.declare("ws_game_hint", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(WsHint)])
def ws_game_hint(game: WsGame, hint: WsHint) -> None:
    with game.lock:
        native.call_for_status(_ws_game_hint, game, hint)

_ws_game_hint_for = native.declare("ws_game_hint_for", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.POINTER(WsHint)])
def ws_game_hint_for(game: WsGame, word: str, hint: WsHint) -> None:
    with game.lock:
        native.call_for_status(_ws_game_hint_for, game, native.utf8(word, "word"), hint)

_ws_game_hint_at = native.declare("ws_game_hint_at", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(WsHint)])
def ws_game_hint_at(game: WsGame, index: int, hint: WsHint) -> None:
    with game.lock:
        native.call_for_status(_ws_game_hint_at, game, native.whole(index, "index", native.UINT32), hint)

_ws_game_hint_shown = native.declare("ws_game_hint_shown", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(WsHint)])
def ws_game_hint_shown(game: WsGame, index: int, hint: WsHint) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_hint_shown, game, native.whole(index, "index", native.UINT32), hint)

_ws_game_give_up = native.declare("ws_game_give_up", ctypes.c_int, [ctypes.c_void_p])
def ws_game_give_up(game: WsGame) -> None:
    with game.lock:
        native.call_for_status(_ws_game_give_up, game)

_ws_game_undo = native.declare("ws_game_undo", ctypes.c_bool, [ctypes.c_void_p])
def ws_game_undo(game: WsGame) -> bool:
    with game.lock:
        return native.call_for_truth(_ws_game_undo, game)

_ws_game_reset = native.declare("ws_game_reset", ctypes.c_int, [ctypes.c_void_p])
def ws_game_reset(game: WsGame) -> None:
    with game.lock:
        native.call_for_status(_ws_game_reset, game)

_wordgames_make = native.declare("wordgames_make", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint64, ctypes.c_void_p])
def wordgames_make(spec: WsSpec, seed: int, task: WordgamesTask | None) -> WordgamesPuzzle:
    return WordgamesPuzzle(native.call_for_address(_wordgames_make, spec, native.whole(seed, "seed", native.UINT64), task))

_wordgames_puzzle_notices = native.declare("wordgames_puzzle_notices", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_notices(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_notices, puzzle)

_wordgames_puzzle_notices_json = native.declare("wordgames_puzzle_notices_json", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_notices_json(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_notices_json, puzzle)

_wordgames_puzzle_to_json = native.declare("wordgames_puzzle_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_puzzle_to_json(puzzle: WordgamesPuzzle) -> WordgamesBuffer:
    return WordgamesBuffer(native.call_for_address(_wordgames_puzzle_to_json, puzzle))

_wordgames_puzzle_from_json = native.declare("wordgames_puzzle_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def wordgames_puzzle_from_json(json: str) -> WordgamesPuzzle:
    return WordgamesPuzzle(native.call_for_address(_wordgames_puzzle_from_json, native.utf8(json, "json")))

_wordgames_puzzle_from_batch = native.declare("wordgames_puzzle_from_batch", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_from_batch(batch: WsBatch, index: int) -> WordgamesPuzzle:
    return WordgamesPuzzle(native.call_for_address(_wordgames_puzzle_from_batch, batch, native.whole(index, "index", native.UINT32)))

_wordgames_puzzle_to_batch = native.declare("wordgames_puzzle_to_batch", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_puzzle_to_batch(puzzle: WordgamesPuzzle) -> WsBatch:
    return WsBatch(native.call_for_address(_wordgames_puzzle_to_batch, puzzle))

_wordgames_puzzle_render = native.declare("wordgames_puzzle_render", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def wordgames_puzzle_render(puzzle: WordgamesPuzzle, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_wordgames_puzzle_render, puzzle, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_wordgames_puzzle_render_notices = native.declare("wordgames_puzzle_render_notices", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p])
def wordgames_puzzle_render_notices(puzzle: WordgamesPuzzle, format: int, layout: WsLayout | None) -> tuple[WordgamesBuffer, list[Message]]:
    address, notices = native.call_for_write(_wordgames_puzzle_render_notices, puzzle, native.whole(format, "format", native.UINT32), layout)
    return WordgamesBuffer(address), notices

_wordgames_puzzle_save = native.declare("wordgames_puzzle_save", ctypes.c_int, [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint32, ctypes.c_void_p])
def wordgames_puzzle_save(puzzle: WordgamesPuzzle, path: native.StrPath, format: int, layout: WsLayout | None) -> list[Message]:
    return native.call_for_write(_wordgames_puzzle_save, puzzle, native.os_text(path, "path"), native.whole(format, "format", native.UINT32), layout)[1]

_wordgames_puzzle_kind = native.declare("wordgames_puzzle_kind", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_kind(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_kind, puzzle)

_wordgames_puzzle_width = native.declare("wordgames_puzzle_width", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_puzzle_width(puzzle: WordgamesPuzzle) -> int:
    return native.call_for_number(_wordgames_puzzle_width, puzzle)

_wordgames_puzzle_height = native.declare("wordgames_puzzle_height", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_puzzle_height(puzzle: WordgamesPuzzle) -> int:
    return native.call_for_number(_wordgames_puzzle_height, puzzle)

_wordgames_puzzle_seed = native.declare("wordgames_puzzle_seed", ctypes.c_int, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint64)])
def wordgames_puzzle_seed(puzzle: WordgamesPuzzle, seed: ctypes.c_uint64) -> None:
    native.call_for_status(_wordgames_puzzle_seed, puzzle, seed)

_wordgames_puzzle_title = native.declare("wordgames_puzzle_title", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_title(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_title, puzzle)

_wordgames_puzzle_is_right_to_left = native.declare("wordgames_puzzle_is_right_to_left", ctypes.c_bool, [ctypes.c_void_p])
def wordgames_puzzle_is_right_to_left(puzzle: WordgamesPuzzle) -> bool:
    return native.call_for_truth(_wordgames_puzzle_is_right_to_left, puzzle)

_wordgames_puzzle_key = native.declare("wordgames_puzzle_key", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_key(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_key, puzzle)

_wordgames_puzzle_letter = native.declare("wordgames_puzzle_letter", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def wordgames_puzzle_letter(puzzle: WordgamesPuzzle, row: int, column: int) -> str:
    return native.call_for_text(_wordgames_puzzle_letter, puzzle, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_wordgames_puzzle_word_count = native.declare("wordgames_puzzle_word_count", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_puzzle_word_count(puzzle: WordgamesPuzzle) -> int:
    return native.call_for_number(_wordgames_puzzle_word_count, puzzle)

_wordgames_puzzle_word = native.declare("wordgames_puzzle_word", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_word(puzzle: WordgamesPuzzle, index: int) -> str:
    return native.call_for_text(_wordgames_puzzle_word, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_shown = native.declare("wordgames_puzzle_shown", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_shown(puzzle: WordgamesPuzzle, index: int) -> str:
    return native.call_for_text(_wordgames_puzzle_shown, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_clue = native.declare("wordgames_puzzle_clue", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_clue(puzzle: WordgamesPuzzle, index: int) -> str:
    return native.call_for_text(_wordgames_puzzle_clue, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_other_clues = native.declare("wordgames_puzzle_other_clues", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_other_clues(puzzle: WordgamesPuzzle, index: int) -> str:
    return native.call_for_text(_wordgames_puzzle_other_clues, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_picture = native.declare("wordgames_puzzle_picture", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_picture(puzzle: WordgamesPuzzle, index: int) -> str:
    return native.call_for_text(_wordgames_puzzle_picture, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_number = native.declare("wordgames_puzzle_number", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_number(puzzle: WordgamesPuzzle, index: int) -> int:
    return native.call_for_number(_wordgames_puzzle_number, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_direction = native.declare("wordgames_puzzle_direction", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_direction(puzzle: WordgamesPuzzle, index: int) -> int:
    return native.call_for_number(_wordgames_puzzle_direction, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_word_cell_count = native.declare("wordgames_puzzle_word_cell_count", ctypes.c_int32, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_puzzle_word_cell_count(puzzle: WordgamesPuzzle, index: int) -> int:
    return native.call_for_number(_wordgames_puzzle_word_cell_count, puzzle, native.whole(index, "index", native.UINT32))

_wordgames_puzzle_word_cell = native.declare("wordgames_puzzle_word_cell", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def wordgames_puzzle_word_cell(puzzle: WordgamesPuzzle, index: int, nth: int, row: ctypes.c_uint32, column: ctypes.c_uint32) -> None:
    native.call_for_status(_wordgames_puzzle_word_cell, puzzle, native.whole(index, "index", native.UINT32), native.whole(nth, "nth", native.UINT32), row, column)

_wordgames_puzzle_given_cell_count = native.declare("wordgames_puzzle_given_cell_count", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_puzzle_given_cell_count(puzzle: WordgamesPuzzle) -> int:
    return native.call_for_number(_wordgames_puzzle_given_cell_count, puzzle)

_wordgames_puzzle_given_cell = native.declare("wordgames_puzzle_given_cell", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def wordgames_puzzle_given_cell(puzzle: WordgamesPuzzle, index: int, row: ctypes.c_uint32, column: ctypes.c_uint32) -> None:
    native.call_for_status(_wordgames_puzzle_given_cell, puzzle, native.whole(index, "index", native.UINT32), row, column)

_wordgames_puzzle_message = native.declare("wordgames_puzzle_message", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_puzzle_message(puzzle: WordgamesPuzzle) -> str:
    return native.call_for_text(_wordgames_puzzle_message, puzzle)

_wordgames_puzzle_message_cell_count = native.declare("wordgames_puzzle_message_cell_count", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_puzzle_message_cell_count(puzzle: WordgamesPuzzle) -> int:
    return native.call_for_number(_wordgames_puzzle_message_cell_count, puzzle)

_wordgames_puzzle_message_cell = native.declare("wordgames_puzzle_message_cell", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.POINTER(ctypes.c_uint32), ctypes.POINTER(ctypes.c_uint32)])
def wordgames_puzzle_message_cell(puzzle: WordgamesPuzzle, index: int, row: ctypes.c_uint32, column: ctypes.c_uint32) -> None:
    native.call_for_status(_wordgames_puzzle_message_cell, puzzle, native.whole(index, "index", native.UINT32), row, column)

_wordgames_game_new = native.declare("wordgames_game_new", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_game_new(puzzle: WordgamesPuzzle) -> WordgamesGame:
    return WordgamesGame(native.call_for_address(_wordgames_game_new, puzzle))

_wordgames_game_puzzle = native.declare("wordgames_game_puzzle", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_game_puzzle(game: WordgamesGame) -> WordgamesPuzzle:
    with game.lock:
        return WordgamesPuzzle(native.call_for_address(_wordgames_game_puzzle, game))

_wordgames_game_letter = native.declare("wordgames_game_letter", ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def wordgames_game_letter(game: WordgamesGame, row: int, column: int) -> str:
    with game.lock:
        return native.call_for_text(_wordgames_game_letter, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_wordgames_game_enter = native.declare("wordgames_game_enter", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_char_p])
def wordgames_game_enter(game: WordgamesGame, row: int, column: int, letter: str) -> None:
    with game.lock:
        native.call_for_status(_wordgames_game_enter, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.utf8(letter, "letter"))

_wordgames_game_enter_word = native.declare("wordgames_game_enter_word", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_char_p])
def wordgames_game_enter_word(game: WordgamesGame, row: int, column: int, direction: int, word: str) -> None:
    with game.lock:
        native.call_for_status(_wordgames_game_enter_word, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32), native.whole(direction, "direction", native.UINT32), native.utf8(word, "word"))

_wordgames_game_check = native.declare("wordgames_game_check", ctypes.c_int32, [ctypes.c_void_p])
def wordgames_game_check(game: WordgamesGame) -> int:
    with game.lock:
        return native.call_for_number(_wordgames_game_check, game)

_wordgames_game_is_wrong = native.declare("wordgames_game_is_wrong", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def wordgames_game_is_wrong(game: WordgamesGame, row: int, column: int) -> bool:
    with game.lock:
        return native.call_for_truth(_wordgames_game_is_wrong, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_wordgames_game_reveal = native.declare("wordgames_game_reveal", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint32])
def wordgames_game_reveal(game: WordgamesGame, row: int, column: int) -> None:
    with game.lock:
        native.call_for_status(_wordgames_game_reveal, game, native.whole(row, "row", native.UINT32), native.whole(column, "column", native.UINT32))

_wordgames_game_reveal_word = native.declare("wordgames_game_reveal_word", ctypes.c_int, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_game_reveal_word(game: WordgamesGame, index: int) -> None:
    with game.lock:
        native.call_for_status(_wordgames_game_reveal_word, game, native.whole(index, "index", native.UINT32))

_wordgames_game_claim = native.declare("wordgames_game_claim", ctypes.c_bool, [ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint32), ctypes.c_size_t, ctypes.POINTER(ctypes.c_uint32)])
def wordgames_game_claim(game: WordgamesGame, cells: ctypes.Array[ctypes.c_uint32], count: int, index: ctypes.c_uint32 | None) -> bool:
    with game.lock:
        return native.call_for_truth(_wordgames_game_claim, game, cells, count, index)

_wordgames_game_is_found = native.declare("wordgames_game_is_found", ctypes.c_bool, [ctypes.c_void_p, ctypes.c_uint32])
def wordgames_game_is_found(game: WordgamesGame, index: int) -> bool:
    with game.lock:
        return native.call_for_truth(_wordgames_game_is_found, game, native.whole(index, "index", native.UINT32))

_wordgames_game_is_complete = native.declare("wordgames_game_is_complete", ctypes.c_bool, [ctypes.c_void_p])
def wordgames_game_is_complete(game: WordgamesGame) -> bool:
    with game.lock:
        return native.call_for_truth(_wordgames_game_is_complete, game)

_wordgames_game_message = native.declare("wordgames_game_message", ctypes.c_char_p, [ctypes.c_void_p])
def wordgames_game_message(game: WordgamesGame) -> str:
    with game.lock:
        return native.call_for_text(_wordgames_game_message, game)

_wordgames_game_view = native.declare("wordgames_game_view", ctypes.c_void_p, [ctypes.c_void_p, ctypes.c_bool])
def wordgames_game_view(game: WordgamesGame, clues: bool) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_wordgames_game_view, game, clues))

_wordgames_game_to_json = native.declare("wordgames_game_to_json", ctypes.c_void_p, [ctypes.c_void_p])
def wordgames_game_to_json(game: WordgamesGame) -> WordgamesBuffer:
    with game.lock:
        return WordgamesBuffer(native.call_for_address(_wordgames_game_to_json, game))

_wordgames_game_from_json = native.declare("wordgames_game_from_json", ctypes.c_void_p, [ctypes.c_char_p])
def wordgames_game_from_json(json: str) -> WordgamesGame:
    return WordgamesGame(native.call_for_address(_wordgames_game_from_json, native.utf8(json, "json")))
