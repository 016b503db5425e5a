// wordgames: word puzzles, and Word Guess (hangman). MIT OR Apache-2.0.
// Made by cbindgen from src/ffi; run `make header` to refresh it.
//
// Prefixes: wg_ is Word Guess. ws_ is word search, and the specs, layouts and batches that every kind
// of puzzle uses. wordgames_ is the rest, with crosswords, fill-ins and snakes. Text is UTF-8.
// Rows, columns and indices count from 0. A size is width, then height. These rules hold for every
// function:
//
// Failure. A failed call returns NULL, -1, false or a status other than WORDGAMES_STATUS_OK, and
// changes nothing. wordgames_last_status() and wordgames_last_error() then say why, for each thread
// apart. A call that succeeds sets the status to OK, which tells a false answer from a failure.
// Freeing, and reading the error, leave it alone. NULL, bad UTF-8 and numbers out of range are
// errors, except where a comment allows NULL. No panic reaches the caller.
//
// Ownership. A function that returns a pointer without const gives the caller a new handle, to free
// with that type's _free function. Freeing NULL does nothing. Handles never borrow from each other
// or from the caller's strings, so they can be freed in any order.
//
// Lifetime. A returned const char * belongs to its handle. It is valid until that same string next
// changes or the handle is freed. What depends on options or is binary comes as a WordgamesBuffer.
//
// Threads. Any number of threads may use a handle at once through const pointers. A call that takes
// it without const must be the only one using it.
//
// Notices. Nothing is dropped silently: a _notices function returns what was merged, skipped or
// guessed at, one notice to a line, or "" if there is none.

#ifndef WORDGAMES_H
#define WORDGAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A file holds a list for each title in its title column, on each sheet or under each plain heading,
// or else is one list.
#define WORDGAMES_LISTS_AUTO 0

// Each row is a list, and its first cell is the title.
#define WORDGAMES_LISTS_ROWS 1

// Each column is a list, and its top cell is the title.
#define WORDGAMES_LISTS_COLUMNS 2

// Each sheet of a workbook is a list, and its name is the title.
#define WORDGAMES_LISTS_SHEETS 3

// There is a list under each heading.
#define WORDGAMES_LISTS_HEADINGS 4

// The guess is not in the word: a strike.
#define WG_GUESS_MISS 0

// The guess is in the word, or is the word.
#define WG_GUESS_HIT 1

// The guess was made before: a strike, unless repeats are free.
#define WG_GUESS_REPEAT 2

// The key has not been guessed.
#define WG_KEY_UNUSED 0

// The key was guessed, and is in the word.
#define WG_KEY_HIT 1

// The key was guessed, and is not in the word.
#define WG_KEY_MISS 2

// Up. A direction is one bit, and a set of directions is their bits together.
#define WS_DIRECTION_N 1

// Up and right.
#define WS_DIRECTION_NE 2

// Right.
#define WS_DIRECTION_E 4

// Down and right.
#define WS_DIRECTION_SE 8

// Down.
#define WS_DIRECTION_S 16

// Down and left.
#define WS_DIRECTION_SW 32

// Left.
#define WS_DIRECTION_W 64

// Up and left.
#define WS_DIRECTION_NW 128

// With this bit, left and right swap for words in a script that is read from the right.
#define WS_DIRECTIONS_FOLLOW_SCRIPT 16384

// Forwards and down.
#define WS_DIRECTIONS_EASY ((WS_DIRECTION_E | WS_DIRECTION_S) | WS_DIRECTIONS_FOLLOW_SCRIPT)

// Forwards, down, and diagonally down and forwards: the default.
#define WS_DIRECTIONS_CLASSIC (WS_DIRECTIONS_EASY | WS_DIRECTION_SE)

// All eight.
#define WS_DIRECTIONS_ALL 255

// A comfortable size for the words, the shape and the message: the default.
#define WS_SIZE_AUTO 0

// The smallest square that the search finds within its effort.
#define WS_SIZE_SMALLEST 1

// In a _save function: the format that the path's extension names.
#define WS_FORMAT_AUTO 0

// The grid alone, with a space between letters.
#define WS_FORMAT_TEXT 1

// The whole puzzle, which the _from_json functions open again.
#define WS_FORMAT_JSON 2

// The grid and then the words, for spreadsheets.
#define WS_FORMAT_CSV 3

// The worksheet as a picture.
#define WS_FORMAT_SVG 4

// One self-contained web page on which to play.
#define WS_FORMAT_HTML 5

// The worksheet and its key, ready to print.
#define WS_FORMAT_PDF 6

// The worksheet as a picture in pixels.
#define WS_FORMAT_PNG 7

// A book's cover, as a PDF of one page.
#define WS_FORMAT_COVER 8

// A crossword, for other programs that play or print them.
#define WS_FORMAT_IPUZ 9

// 8.5 by 11 inches: the default.
#define WS_PAPER_LETTER 0

// 210 by 297 millimetres.
#define WS_PAPER_A4 1

// 8 by 10 inches.
#define WS_PAPER_8X10 2

// 6 by 9 inches.
#define WS_PAPER_6X9 3

// The answers follow the puzzles: the default for PDF.
#define WS_KEY_PAGE 0

// The answers are left out: the default for other formats.
#define WS_KEY_NONE 1

// The answers alone, for a file of their own.
#define WS_KEY_ONLY 2

// Stands for the index of a bonus word, which has none.
#define WS_NO_INDEX 4294967295

// The cell is outside the shape.
#define WS_CELL_OUTSIDE 0

// No found word uses the cell.
#define WS_CELL_OPEN 1

// A found word uses the cell, and an unfound word still needs it.
#define WS_CELL_SHARED 2

// A found word uses the cell, and no other needs it.
#define WS_CELL_FOUND 3

// No word is there.
#define WS_CLAIM_NO_WORD 0

// A listed word, found just now.
#define WS_CLAIM_FOUND 1

// A word that was found before.
#define WS_CLAIM_ALREADY_FOUND 2

// A secret word, found just now.
#define WS_CLAIM_SECRET_FOUND 3

// A bonus word, found just now.
#define WS_CLAIM_BONUS_FOUND 4

// Along a row, either way.
#define WS_ORIENTATION_HORIZONTAL 0

// Along a column, either way.
#define WS_ORIENTATION_VERTICAL 1

// Along either diagonal, either way.
#define WS_ORIENTATION_DIAGONAL 2

// The kind of a failure. The numbers never change and are never reused.
typedef enum WordgamesStatus {
  // The call succeeded.
  WORDGAMES_STATUS_OK = 0,
  // An argument is NULL, not UTF-8, out of range or otherwise unusable.
  WORDGAMES_STATUS_INVALID_ARGUMENT = 1,
  // A word list, grid, shape, font or saved file cannot be understood.
  WORDGAMES_STATUS_INVALID_DATA = 2,
  // A file could not be read or written.
  WORDGAMES_STATUS_IO = 3,
  // The request is past a documented limit.
  WORDGAMES_STATUS_LIMIT = 4,
  // No puzzle or page can meet the request.
  WORDGAMES_STATUS_IMPOSSIBLE = 5,
  // The search ran out of effort. A puzzle may still exist.
  WORDGAMES_STATUS_GAVE_UP = 6,
  // The caller cancelled the work.
  WORDGAMES_STATUS_CANCELLED = 7,
  // The work passed its time-out.
  WORDGAMES_STATUS_TIMED_OUT = 8,
  // The game does not allow that now: it is over, or has already begun.
  WORDGAMES_STATUS_INVALID_STATE = 9,
  // This build leaves the feature out, or a file is of a newer version.
  WORDGAMES_STATUS_UNSUPPORTED = 10,
  // A fault in the library itself.
  WORDGAMES_STATUS_INTERNAL = 11,
} WordgamesStatus;

// Draws words as java.util.Random(seed).nextInt(count) does, from a list in file order.
typedef struct WgDictionary WgDictionary;

// One game of Word Guess.
typedef struct WgGame WgGame;

// Bytes that the library made, such as a PDF or JSON.
typedef struct WordgamesBuffer WordgamesBuffer;

// The titled word lists that a book is made from.
typedef struct WordgamesCollection WordgamesCollection;

// A crossword, a fill-in or a snake being played. Words go by their indices in its puzzle. A move
// that its kind does not have fails, with the code "wrong-kind".
typedef struct WordgamesGame WordgamesGame;

// Words in order, each with an optional clue, for either game.
typedef struct WordgamesList WordgamesList;

// A finished puzzle of any kind, with its answers. It never changes, and its strings are valid until
// it is freed.
typedef struct WordgamesPuzzle WordgamesPuzzle;

// Options that settle what a word list's file leaves ambiguous.
typedef struct WordgamesReader WordgamesReader;

// Watches and stops one long call, and keeps how it ended. It never changes which puzzle is made.
typedef struct WordgamesTask WordgamesTask;

// Puzzles that are printed together: a class set or a book.
typedef struct WsBatch WsBatch;

// A word search being played. Words go by their indices in its puzzle.
typedef struct WsGame WsGame;

// How puzzles are laid out. Each format uses the options that apply to it.
typedef struct WsLayout WsLayout;

// A finished word search. It never changes, and its strings are valid until it is freed.
typedef struct WsPuzzle WsPuzzle;

// What a grid holds. It never changes, and its strings are valid until it is freed.
typedef struct WsSolution WsSolution;

// The words and options of a puzzle of any kind. The order of its setters never matters.
typedef struct WsSpec WsSpec;

// Is told the share of the work done, from 0 to 1, and returns true to go on or false to cancel.
// It may be called from worker threads, but never twice at once. It must not unwind or longjmp.
typedef bool (*WordgamesProgress)(double share, void *context);

// Where a word stands.
typedef struct WsPlacement {
  // The row of its first letter.
  uint32_t row;
  // The column of its first letter, counted from the left.
  uint32_t column;
  // The row of its last letter.
  uint32_t end_row;
  // The column of its last letter.
  uint32_t end_column;
  // A WS_DIRECTION_ constant.
  uint32_t direction;
  // How many cells it takes.
  uint32_t length;
} WsPlacement;

// Help towards one word. Each hint for the same word tells more.
typedef struct WsHint {
  // The word's index in the puzzle.
  uint32_t word;
  // The row of its first letter.
  uint32_t row;
  // The column of its first letter.
  uint32_t column;
  // A WS_DIRECTION_ constant from the second hint on, and 0 before.
  uint32_t direction;
  // The row of its last letter from the third hint on, and -1 before.
  int32_t end_row;
  // The column of its last letter from the third hint on, and -1 before.
  int32_t end_column;
} WsHint;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "2.0.0". The string is static. Never fails.
const char *wordgames_version(void);

// Why this thread's last call failed, or "" if it succeeded. Never NULL. The library owns the
// string, which is valid until this thread's next call that sets the status.
const char *wordgames_last_error(void);

// As wordgames_last_error, as data: a JSON list of messages, each with its "code", "text", "values"
// and "remedies". It is "[]" if the call succeeded. Read the code, and never the text.
const char *wordgames_last_error_json(void);

// The status of this thread's last call. Never fails.
enum WordgamesStatus wordgames_last_status(void);

// The system's number for why this thread's last call could not read or write a file (errno, on
// Unix), or 0. Never fails.
int32_t wordgames_last_os_error(void);

// The notices of the last _render, _render_notices or _save function that succeeded on this thread:
// what its pages had to give up. Never NULL. The library owns the string, which is valid until this
// thread's next such call.
const char *wordgames_last_write_notices(void);

// As wordgames_last_write_notices, in the form of wordgames_last_error_json.
const char *wordgames_last_write_notices_json(void);

// The buffer's bytes, followed by a NUL so that text can be used as a C string. They are valid
// until the buffer is freed. NULL on failure.
const char *wordgames_buffer_data(const struct WordgamesBuffer *buffer);

// The number of bytes, without the NUL that follows them. -1 on failure.
int64_t wordgames_buffer_size(const struct WordgamesBuffer *buffer);

// Writes the bytes to a file, whole or not at all: after a failure an earlier file is as it was.
enum WordgamesStatus wordgames_buffer_save(const struct WordgamesBuffer *buffer, const char *path);

// Frees a buffer and its bytes.
void wordgames_buffer_free(struct WordgamesBuffer *buffer);

// Sets `*seed` to a fresh random seed below 2^32. Fails if the system has no randomness to give.
enum WordgamesStatus wordgames_random_seed(uint64_t *seed);

// A new task with no callback and no time-out. Free it with wordgames_task_free.
struct WordgamesTask *wordgames_task_new(void);

// Sets the progress callback. `context` may be NULL; it is passed on untouched, stays the caller's,
// and must be valid whenever the task is used.
enum WordgamesStatus wordgames_task_set_progress(struct WordgamesTask *task,
                                                 WordgamesProgress progress,
                                                 void *context);

// Makes a call fail with WORDGAMES_STATUS_TIMED_OUT once it has run for `seconds`, which must be
// more than 0.
enum WordgamesStatus wordgames_task_set_timeout(struct WordgamesTask *task, double seconds);

// Sets how many threads make a book or class set: at most 256, or 0 for one for each core.
enum WordgamesStatus wordgames_task_set_threads(struct WordgamesTask *task, uint32_t threads);

// Makes the call that is using the task fail with WORDGAMES_STATUS_CANCELLED, and any later one
// too. It may be called from any thread.
enum WordgamesStatus wordgames_task_cancel(const struct WordgamesTask *task);

// The status of the last call that was given the task, on whichever thread that was.
// WORDGAMES_STATUS_INVALID_ARGUMENT if `task` is NULL.
enum WordgamesStatus wordgames_task_status(const struct WordgamesTask *task);

// Why the last call that was given the task failed, or "". The task owns the string, which is valid
// until it is next given to a call. NULL on failure.
const char *wordgames_task_error(const struct WordgamesTask *task);

// As wordgames_task_error, in the form of wordgames_last_error_json.
const char *wordgames_task_error_json(const struct WordgamesTask *task);

// After a failed call: sets a size at which the same spec and seed do make a puzzle, and returns
// true. False if there is no suggestion, or on failure.
bool wordgames_task_suggested_size(const struct WordgamesTask *task,
                                   uint32_t *width,
                                   uint32_t *height);

// Frees a task that no call is using.
void wordgames_task_free(struct WordgamesTask *task);

// New options, all left to be guessed. Free them with wordgames_reader_free.
struct WordgamesReader *wordgames_reader_new(void);

// Sets any option for reading by name, such as "separator", as ws_spec_set_option does for a puzzle.
enum WordgamesStatus wordgames_reader_set_option(struct WordgamesReader *reader,
                                                 const char *name,
                                                 const char *value);

// Names the text encoding, such as "windows-1252". Reading fails if there is no such encoding.
enum WordgamesStatus wordgames_reader_set_encoding(struct WordgamesReader *reader,
                                                   const char *encoding);

// Names the column of words: its header, letter or number from 1; "all" for every cell; "line" for
// whole lines; or "spaces" for each word between spaces. Reading fails if there is no such column.
enum WordgamesStatus wordgames_reader_set_column(struct WordgamesReader *reader,
                                                 const char *column);

// Names a workbook's sheet, or gives its number from 1. Reading fails if there is no such sheet.
enum WordgamesStatus wordgames_reader_set_sheet(struct WordgamesReader *reader, const char *sheet);

// Gives the lists that are read a language, which also guides the guess of a legacy encoding.
// Fails if `tag` is no language tag, such as "es".
enum WordgamesStatus wordgames_reader_set_language(struct WordgamesReader *reader, const char *tag);

// Frees the options.
void wordgames_reader_free(struct WordgamesReader *reader);

// A new, empty list. Free it with wordgames_list_free.
struct WordgamesList *wordgames_list_new(void);

// Reads a new list from text, CSV, TSV, JSON, ipuz, xlsx, ods, xls, docx or odt. `reader` may be
// NULL. NULL if the file cannot be read, has no words or is ambiguous.
struct WordgamesList *wordgames_list_read(const char *path, const struct WordgamesReader *reader);

// As wordgames_list_read, from the `size` bytes of such a file. `reader` may be NULL.
struct WordgamesList *wordgames_list_from_bytes(const uint8_t *bytes,
                                                size_t size,
                                                const struct WordgamesReader *reader);

// A new list of a built-in theme's words and clues, with its title and language. NULL if there is no
// such theme.
struct WordgamesList *wordgames_list_theme(const char *name);

// As wordgames_list_theme, in the language with this tag. The picture themes have words in each
// language of the sheets, and "animals" in "es" is "picture-animals". `tag` may be NULL.
struct WordgamesList *wordgames_list_theme_in(const char *name, const char *tag);

// A new list of the built-in Word Guess words. Free it with wordgames_list_free.
struct WordgamesList *wordgames_list_builtin(void);

// Adds a word or phrase. `clue` may be NULL. Fails if the word is empty or past a limit.
enum WordgamesStatus wordgames_list_add(struct WordgamesList *list,
                                        const char *word,
                                        const char *clue);

// Gives `word` a picture. The `size` bytes are emoji in UTF-8, or a PNG or a JPEG. The list's JSON has
// its "pictures". Fails if the list lacks the word, or the picture cannot be read.
enum WordgamesStatus wordgames_list_set_picture(struct WordgamesList *list,
                                                const char *word,
                                                const uint8_t *bytes,
                                                size_t size);

// Gives the list a language, which puzzles and games from it then have. Fails if `tag` is no
// language tag, such as "es".
enum WordgamesStatus wordgames_list_set_language(struct WordgamesList *list, const char *tag);

// A new list of `count` different words of `list`, drawn by `seed`, in their order. NULL if it has
// too few.
struct WordgamesList *wordgames_list_pick(const struct WordgamesList *list,
                                          uint32_t count,
                                          uint64_t seed);

// The number of words, repeats included. -1 on failure.
int32_t wordgames_list_word_count(const struct WordgamesList *list);

// The word at `index`, as typed. The list owns the string. NULL if `index` is out of range.
const char *wordgames_list_word(const struct WordgamesList *list, uint32_t index);

// The clue of the word at `index`, or "". The list owns the string. NULL if `index` is out of range.
const char *wordgames_list_clue(const struct WordgamesList *list,
                                uint32_t index);

// The list's title, or "". The list owns the string. NULL on failure.
const char *wordgames_list_title(const struct WordgamesList *list);

// The tag of the list's language, or "". The list owns the string. NULL on failure.
const char *wordgames_list_language(const struct WordgamesList *list);

// The notices from reading it. The list owns the string. NULL on failure.
const char *wordgames_list_notices(const struct WordgamesList *list);

// As wordgames_list_notices, in the form of wordgames_last_error_json.
const char *wordgames_list_notices_json(const struct WordgamesList *list);

// The words and clues, with the title, language and size, as JSON in a new buffer. NULL on failure.
struct WordgamesBuffer *wordgames_list_to_json(const struct WordgamesList *list);

// How the list was read, in a new buffer: the JSON of wordgames_list_to_json, with each word's place
// in the file, what was left out and why, and each choice of the reader with the option that changes
// it. NULL on failure.
struct WordgamesBuffer *wordgames_list_reading(const struct WordgamesList *list);

// A new list from what wordgames_list_to_json gave. NULL if that is damaged or newer.
struct WordgamesList *wordgames_list_from_json(const char *json);

// Frees a list and its strings.
void wordgames_list_free(struct WordgamesList *list);

// The number of built-in themes. Never fails.
int32_t wordgames_theme_count(void);

// The name of the theme at `index`. The string is static. NULL if `index` is out of range.
const char *wordgames_theme_name(uint32_t index);

// The themes that match `text`, as `wordgames themes` finds them; NULL or "" matches all. A new
// buffer holds a JSON array, with the name, title, language, group and size of each. NULL on failure.
struct WordgamesBuffer *wordgames_find_themes(const char *text);

// A new, empty collection. Free it with wordgames_collection_free.
struct WordgamesCollection *wordgames_collection_new(void);

// Adds a copy of `list` under `title`. Fails if the title is empty, or past 2,000 lists.
enum WordgamesStatus wordgames_collection_add_list(struct WordgamesCollection *collection,
                                                   const char *title,
                                                   const struct WordgamesList *list);

// Adds the lists in a file, or in each file of a folder. `lists` is a WORDGAMES_LISTS_ constant, and
// `reader` may be NULL. Fails if `path` cannot be read; a faulty file in a folder is reported by
// ws_generate_book, together with any others.
enum WordgamesStatus wordgames_collection_add_path(struct WordgamesCollection *collection,
                                                   const char *path,
                                                   uint32_t lists,
                                                   const struct WordgamesReader *reader);

// As wordgames_collection_add_path, from the `size` bytes of a file. If they are one list with no
// title, it is called `title`. `reader` may be NULL.
enum WordgamesStatus wordgames_collection_add_bytes(struct WordgamesCollection *collection,
                                                    const char *title,
                                                    const uint8_t *bytes,
                                                    size_t size,
                                                    uint32_t lists,
                                                    const struct WordgamesReader *reader);

// Makes each puzzle from `count` words of its list, drawn by the seed. Fails for 0.
enum WordgamesStatus wordgames_collection_set_pick(struct WordgamesCollection *collection,
                                                   uint32_t count);

// Sets an option for the list with this title, over the spec's: "kind", "chapter", "size", "shape" (a
// built-in one), "difficulty", "directions", "message", "secret", "note" or "passage". Fails if there is
// no such list or option; ws_generate_book checks the value.
enum WordgamesStatus wordgames_collection_set_option(struct WordgamesCollection *collection,
                                                     const char *title,
                                                     const char *name,
                                                     const char *value);

// How its files were read, as JSON in a new buffer: the wordgames_list_reading of each list, under
// "lists". NULL if any list could not be read.
struct WordgamesBuffer *wordgames_collection_reading(const struct WordgamesCollection *collection);

// Frees a collection.
void wordgames_collection_free(struct WordgamesCollection *collection);

// A new game for a word or phrase. Free it with wg_free. NULL if the word has no letter.
struct WgGame *wg_new(const char *word);

// Frees a game and its strings.
void wg_free(struct WgGame *game);

// The strikes so far. -1 on failure.
int32_t wg_get_strikes(const struct WgGame *game);

// The strikes and the guesses in alphabetical order: "Strikes: 3\tGuesses: b c d". The game owns the
// string, which is valid until it next changes. NULL on failure.
const char *wg_get_guesses(const struct WgGame *game);

// The hidden word, as typed. The game owns the string, which never changes. NULL on failure.
const char *wg_get_the_word(const struct WgGame *game);

// What the player sees: "f e _ _ _". The game owns the string, which is valid until it next changes.
// NULL on failure.
const char *wg_get_user_word(const struct WgGame *game);

// Whether the strikes have run out: six or more, by default. False on failure.
bool wg_is_out(const struct WgGame *game);

// Whether every letter shows. False on failure.
bool wg_is_word_complete(const struct WgGame *game);

// Whether the letter with the code point `guess`, such as 'e', is in the word. False on failure, as
// when it is no letter.
bool wg_is_in_word(const struct WgGame *game, uint32_t guess);

// Hides every letter again, and returns the string of wg_get_user_word. NULL on failure.
const char *wg_make_user_word(struct WgGame *game);

// Lists a guess and counts its strike, if it is a miss or a repeat; the user word stays as it is.
// Returns the string of wg_get_guesses. NULL if `guess` is not the code point of a letter.
const char *wg_update_guesses(struct WgGame *game, uint32_t guess);

// Shows a letter wherever it is in the word; guesses and strikes stay as they are. Returns the string
// of wg_get_user_word. NULL if `guess` is not the code point of a letter.
const char *wg_update_user_word(struct WgGame *game,
                                uint32_t guess);

// As wg_is_in_word, for a letter of any number of code points.
bool wg_is_in_word_utf8(const struct WgGame *game, const char *letter);

// As wg_update_guesses, for a letter of any number of code points.
const char *wg_update_guesses_utf8(struct WgGame *game, const char *letter);

// As wg_update_user_word, for a letter of any number of code points.
const char *wg_update_user_word_utf8(struct WgGame *game, const char *letter);

// Plays a whole turn with one letter, or with a word after wg_set_whole_words. Returns a WG_GUESS_
// constant. -1 if the guess is no letter or the game is over.
int32_t wg_guess(struct WgGame *game, const char *letter);

// Shows the first hidden letter wherever it occurs, at no strike, and returns it. The game owns the
// string, which is valid until the next hint. NULL if the game is over.
const char *wg_hint(struct WgGame *game);

// Ends the game as lost, so that the word may be shown. Guesses and hints then fail. A game that is
// over stays as it is.
enum WordgamesStatus wg_give_up(struct WgGame *game);

// Whether the player gave up. False on failure.
bool wg_has_given_up(const struct WgGame *game);

// Sets the language, such as "es", which says which letters match and how they sort. Like all the
// wg_set_ functions, it fails with WORDGAMES_STATUS_INVALID_STATE from the first guess on.
enum WordgamesStatus wg_set_language(struct WgGame *game, const char *tag);

// Sets any rule by name, such as "max-strikes", as ws_spec_set_option does for a puzzle.
enum WordgamesStatus wg_set_option(struct WgGame *game, const char *name, const char *value);

// Sets how many strikes lose the game, from 1 to 1,000. The default is 6.
enum WordgamesStatus wg_set_max_strikes(struct WgGame *game, uint32_t strikes);

// Sets whether a repeated guess costs nothing. By default it is a strike.
enum WordgamesStatus wg_set_free_repeats(struct WgGame *game, bool on);

// Sets whether wg_guess takes the whole word too. A wrong word is a strike. Off by default.
enum WordgamesStatus wg_set_whole_words(struct WgGame *game, bool on);

// Gives the game a copy of a clue for the player.
enum WordgamesStatus wg_set_clue(struct WgGame *game, const char *clue);

// The clue, or "". The game owns the string, which is valid until it next changes. NULL on failure.
const char *wg_get_clue(const struct WgGame *game);

// How many strikes lose the game. -1 on failure.
int32_t wg_get_max_strikes(const struct WgGame *game);

// The whole game as JSON, in a new buffer. It holds the hidden word in plain text. NULL on failure.
struct WordgamesBuffer *wg_to_json(const struct WgGame *game);

// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
struct WgGame *wg_from_json(const char *json);

// How many keys the language's keyboard has. No two are the same letter, the word can be won with
// them, and every word that is spelled in the language's letters has the same, as has every word of one
// dictionary. 0 for a word by itself with a letter that the language lacks, since keys would give that
// away: let the player type. -1 on failure.
int32_t wg_key_count(const struct WgGame *game);

// The letter of the key at `index`, in lower case and in the language's order. The game owns the
// string, which is valid until its language changes. NULL if `index` is out of range.
const char *wg_key_letter(const struct WgGame *game, uint32_t index);

// The state of the key at `index`, as a WG_KEY_ constant. -1 if `index` is out of range.
int32_t wg_key_state(const struct WgGame *game, uint32_t index);

// How many characters the word has, spaces and punctuation included. -1 on failure.
int32_t wg_slot_count(const struct WgGame *game);

// The character at `index`, or "" while it is hidden. The game owns the string, which is valid until
// it next changes. NULL if `index` is out of range.
const char *wg_slot(const struct WgGame *game,
                    uint32_t index);

// Whether the word is read from the right. False on failure.
bool wg_is_right_to_left(const struct WgGame *game);

// How many hints were used. -1 on failure.
int32_t wg_hint_count(const struct WgGame *game);

// Sets `*rating` to how hard the word is, from 1 to 5, by the strikes that a simple player takes.
enum WordgamesStatus wg_rating(const struct WgGame *game, double *rating);

// All that the player may see, as JSON in a new buffer. It has no hidden letter until the game is
// over. NULL on failure.
struct WordgamesBuffer *wg_view(const struct WgGame *game);

// A new dictionary of the built-in words. Free it with wg_dictionary_free.
struct WgDictionary *wg_dictionary_new(int64_t seed);

// A new dictionary of the words in a file. NULL if it cannot be read or has no usable word.
struct WgDictionary *wg_dictionary_read(const char *path, int64_t seed);

// A new dictionary with a copy of a list's words. NULL if it has no usable word.
struct WgDictionary *wg_dictionary_from_list(const struct WordgamesList *list, int64_t seed);

// Uses only the words of `least` to `most` letters; UINT32_MAX is no upper limit. Fails if no
// word is of such a length.
enum WordgamesStatus wg_dictionary_set_length(struct WgDictionary *dictionary,
                                              uint32_t least,
                                              uint32_t most);

// Uses only the "easy", "medium" or "hard" third of the words of an allowed length, by wg_rating.
// Fails for another name, or if there are too few words for that third to have one.
enum WordgamesStatus wg_dictionary_set_difficulty(struct WgDictionary *dictionary,
                                                  const char *difficulty);

// Sets any option by name, as ws_spec_set_option does: "language"; "tiles"; "min-length",
// "max-length", "difficulty" and "no-repeats", as their setters do; "blocklist", which leaves out what
// that level blocks; "no-proper-names", which leaves out names and abbreviations; or "pick", which draws from
// the words that all other options leave. Fails if too few would be left, or if the words are the
// built-in ones and the language is not English.
enum WordgamesStatus wg_dictionary_set_option(struct WgDictionary *dictionary,
                                              const char *name,
                                              const char *value);

// Sets whether every word is drawn once before any is drawn again, and none twice in a row. Off by default.
enum WordgamesStatus wg_dictionary_set_no_repeats(struct WgDictionary *dictionary,
                                                  bool on);

// How many words can be drawn. -1 on failure.
int32_t wg_dictionary_word_count(const struct WgDictionary *dictionary);

// Draws the next word. The dictionary owns the string, which is valid until this is next called.
// NULL on failure. For a daily word use wg_dictionary_word_for, since seeds that are close together,
// such as dates, draw few different first words.
const char *wg_dictionary_get_word(struct WgDictionary *dictionary);

// Draws the next word, and returns a new game for it with its clue and the list's language. Free it
// with wg_free. NULL on failure.
struct WgGame *wg_dictionary_new_game(struct WgDictionary *dictionary);

// The word for day or level `number`, in an order that `seed` shuffles, in a new buffer. Each word
// comes once before any comes again. It has no effect on draws, nor they on it. The order is of the
// whole list, so one more word changes the word of every day. NULL on failure.
struct WordgamesBuffer *wg_dictionary_word_for(const struct WgDictionary *dictionary,
                                               int64_t number,
                                               uint64_t seed);

// As wg_dictionary_new_game, for the word of wg_dictionary_word_for.
struct WgGame *wg_dictionary_game_for(const struct WgDictionary *dictionary,
                                      int64_t number,
                                      uint64_t seed);

// One offline web page with a round for each word, in the order of wg_dictionary_word_for, in a new
// buffer. `language` may be NULL, for the list's own. NULL unless `max_strikes` is from 1 to 1,000.
struct WordgamesBuffer *wg_dictionary_to_html(const struct WgDictionary *dictionary,
                                              const char *language,
                                              uint32_t max_strikes,
                                              uint64_t seed);

// The notices from reading its list, and one if it holds blocked words. The dictionary owns the string,
// which is valid until it next changes. NULL on failure.
const char *wg_dictionary_notices(const struct WgDictionary *dictionary);

// As wg_dictionary_notices, in the form of wordgames_last_error_json.
const char *wg_dictionary_notices_json(const struct WgDictionary *dictionary);

// Frees a dictionary and its strings.
void wg_dictionary_free(struct WgDictionary *dictionary);

// The best letter to guess next, in a new buffer. It goes only by what the player sees, and has an
// answer even if the word is not in the dictionary. NULL if the game is over.
struct WordgamesBuffer *wg_suggest(const struct WgGame *game,
                                   const struct WgDictionary *dictionary);

// The dictionary's words that the hidden word could still be, each followed by "\n", in a new
// buffer. NULL on failure.
struct WordgamesBuffer *wg_candidates(const struct WgGame *game,
                                      const struct WgDictionary *dictionary);

// The bits for "classic", "easy", "all", or names with commas between, such as "e,s,se". -1 if a
// name is unknown.
int32_t ws_directions_parse(const char *names);

// The number of built-in shapes. Never fails.
int32_t ws_shape_count(void);

// The name of the shape at `index`. The string is static. NULL if `index` is out of range.
const char *ws_shape_name(uint32_t index);

// A new spec with no words and the default options. Free it with ws_spec_free.
struct WsSpec *ws_spec_new(void);

// A new spec from a file: an optional line "width height", then the words, in any form that
// wordgames_list_read takes. NULL if the file cannot be read or has no words.
struct WsSpec *ws_spec_read(const char *path);

// Adds a copy of a word or phrase. Fails if it has no letter or is past a limit. A word of one letter
// is refused by ws_generate, since the language decides how many letters a word has.
enum WordgamesStatus ws_spec_add_word(struct WsSpec *spec,
                                      const char *word);

// As ws_spec_add_word, for a word that is placed and in the key but left off the player's list. If
// it is listed too, it becomes secret.
enum WordgamesStatus ws_spec_add_secret_word(struct WsSpec *spec, const char *word);

// Adds a copy of a list's words and clues. Its size, title and language hold unless they are set.
// Fails past 200,000 words.
enum WordgamesStatus ws_spec_add_list(struct WsSpec *spec, const struct WordgamesList *list);

// Sets any option of a puzzle by name. `name` is the command's flag without its dashes, with "-" or "_"
// inside it. `value` is as on the command line, and a switch takes "true" or "false". Fails if the
// option cannot take the value, or for an unknown name, whose error gives the nearest one.
enum WordgamesStatus ws_spec_set_option(struct WsSpec *spec,
                                        const char *name,
                                        const char *value);

// As ws_spec_set_option for an option that names a file, such as "exclude", with the `size` bytes of
// that file.
enum WordgamesStatus ws_spec_set_option_bytes(struct WsSpec *spec,
                                              const char *name,
                                              const uint8_t *bytes,
                                              size_t size);

// Sets the grid's size. Fails unless each side is from 1 to 2,000.
enum WordgamesStatus ws_spec_set_size(struct WsSpec *spec, uint32_t width, uint32_t height);

// Leaves the size to the library, in place of any that was set or read. `rule` is a WS_SIZE_ constant.
enum WordgamesStatus ws_spec_set_size_rule(struct WsSpec *spec,
                                           uint32_t rule);

// Sets the directions that words may take: WS_DIRECTION_ bits, or a WS_DIRECTIONS_ preset. Fails
// with no direction or an unknown bit.
enum WordgamesStatus ws_spec_set_directions(struct WsSpec *spec, uint32_t directions);

// Sets how long the search may try, from 1 to 100,000. The default, 1, is about two seconds on a
// page-sized grid. It is counted in steps, never by the clock.
enum WordgamesStatus ws_spec_set_effort(struct WsSpec *spec, uint32_t effort);

// Sets whether a word may occur more than once, for huge grids with short words. Off by default.
enum WordgamesStatus ws_spec_set_allow_repeats(struct WsSpec *spec, bool on);

// Sets the language, which decides case, accents, filler, the blocklist and a page's wording. Fails
// if `tag` is no language tag, such as "es".
enum WordgamesStatus ws_spec_set_language(struct WsSpec *spec, const char *tag);

// Sets whether the grid drops accents. Letters that the language counts as its own are spared. Off
// by default.
enum WordgamesStatus ws_spec_set_fold_accents(struct WsSpec *spec, bool on);

// Sets whether the grid is lower case. Off by default.
enum WordgamesStatus ws_spec_set_lowercase(struct WsSpec *spec, bool on);

// Fills with these letters alone; one given twice comes twice as often. Fails if there is none.
enum WordgamesStatus ws_spec_set_filler(struct WsSpec *spec, const char *letters);

// Keeps a word from being readable in the grid. Fails if it has no letter.
enum WordgamesStatus ws_spec_add_blocked_word(struct WsSpec *spec, const char *word);

// Switches the built-in blocklist, which is on by default. Added blocked words hold either way.
enum WordgamesStatus ws_spec_set_blocklist(struct WsSpec *spec, bool on);

// Gives the grid the built-in shape with this name, or else the shape in the text file or PNG at this
// path. Fails if there is neither.
enum WordgamesStatus ws_spec_set_shape(struct WsSpec *spec,
                                       const char *name_or_path);

// Gives the grid the shape in the `size` bytes of a text drawing or a PNG. Fails if it is empty or
// damaged.
enum WordgamesStatus ws_spec_set_shape_bytes(struct WsSpec *spec,
                                             const uint8_t *bytes,
                                             size_t size);

// Makes the leftover cells spell a message exactly, in reading order. Fails if it has no letter.
enum WordgamesStatus ws_spec_set_message(struct WsSpec *spec, const char *message);

// Sets whether filler may follow the message. Off by default.
enum WordgamesStatus ws_spec_set_pad_message(struct WsSpec *spec, bool on);

// Sets the title of the puzzle, or of the book. Fails if it holds a control character.
enum WordgamesStatus ws_spec_set_title(struct WsSpec *spec, const char *title);

// Whether `words` hold one that the spec blocks, for games in which players type words. Only whole
// words count, so "class" passes. False on failure.
bool ws_spec_is_blocked(const struct WsSpec *spec, const char *words);

// Keeps an automatic size small enough for the grid and its list to share a page of `layout`, which is
// copied. A book suits the default layout unless it is given one.
enum WordgamesStatus ws_spec_set_layout(struct WsSpec *spec,
                                        const struct WsLayout *layout);

// Frees a spec. Puzzles made from it live on.
void ws_spec_free(struct WsSpec *spec);

// Makes the puzzle for a spec and a seed, which is the same on every platform. Free it with
// ws_puzzle_free. NULL if the request is impossible or the search gave up; the error then names a
// size that works.
struct WsPuzzle *ws_generate(const struct WsSpec *spec, uint64_t seed);

// As ws_generate, under a task that can watch and stop the work. `task` may be NULL.
struct WsPuzzle *ws_generate_with(const struct WsSpec *spec,
                                  uint64_t seed,
                                  const struct WordgamesTask *task);

// The grid alone: one space between letters and "\n" after each row. The puzzle owns the string. NULL
// on failure.
const char *ws_puzzle_to_string(const struct WsPuzzle *puzzle);

// A line for each word, such as "amazing is at 4 12 (horizontal)". The puzzle owns the string. NULL on
// failure.
const char *ws_puzzle_key(const struct WsPuzzle *puzzle);

// The number of columns. -1 on failure.
int32_t ws_puzzle_width(const struct WsPuzzle *puzzle);

// The number of rows. -1 on failure.
int32_t ws_puzzle_height(const struct WsPuzzle *puzzle);

// Sets `*seed` to the seed that the puzzle was made with.
enum WordgamesStatus ws_puzzle_seed(const struct WsPuzzle *puzzle, uint64_t *seed);

// Sets `*rating` to how hard the puzzle is, from 1 to 5 in tenths, by the work of a simulated
// searcher. That model has not been validated on people.
enum WordgamesStatus ws_puzzle_rating(const struct WsPuzzle *puzzle, double *rating);

// The difficulty that was asked for, such as "hard", or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_difficulty(const struct WsPuzzle *puzzle);

// The WS_DIRECTION_ bits of the directions that its words were allowed to take. -1 on failure.
int32_t ws_puzzle_directions(const struct WsPuzzle *puzzle);

// Whether its words are of a script that is read from the right. False on failure.
bool ws_puzzle_is_right_to_left(const struct WsPuzzle *puzzle);

// The note that is printed under it, or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_note(const struct WsPuzzle *puzzle);

// The passage that stands in for its list, or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_passage(const struct WsPuzzle *puzzle);

// The chapter that it is in, or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_chapter(const struct WsPuzzle *puzzle);

// The title, or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_title(const struct WsPuzzle *puzzle);

// The letter in a cell, or "" for a cell outside the shape. The puzzle owns the string. NULL if the
// cell is beyond the width or height.
const char *ws_puzzle_letter(const struct WsPuzzle *puzzle, uint32_t row, uint32_t column);

// The number of words, secret ones included. They keep their input order. -1 on failure.
int32_t ws_puzzle_word_count(const struct WsPuzzle *puzzle);

// The word at `index`, as typed. The puzzle owns the string. NULL if `index` is out of range.
const char *ws_puzzle_word(const struct WsPuzzle *puzzle, uint32_t index);

// The clue of the word at `index`, or "". The puzzle owns the string. NULL if `index` is out of range.
const char *ws_puzzle_clue(const struct WsPuzzle *puzzle,
                           uint32_t index);

// Any more clues that have the word at `index` for their answer, one to a line, or "". The puzzle owns
// the string. NULL if `index` is out of range.
const char *ws_puzzle_other_clues(const struct WsPuzzle *puzzle,
                                  uint32_t index);

// The picture of the word at `index`: emoji, a PNG or a JPEG as a `data:` URL, or "". The puzzle owns
// the string. NULL if `index` is out of range.
const char *ws_puzzle_picture(const struct WsPuzzle *puzzle,
                              uint32_t index);

// Whether the word at `index` is left off the player's list. False if `index` is out of range.
bool ws_puzzle_is_secret(const struct WsPuzzle *puzzle, uint32_t index);

// Sets `*placement` to where the word at `index` stands. Fails if `index` is out of range.
enum WordgamesStatus ws_puzzle_placement(const struct WsPuzzle *puzzle,
                                         uint32_t index,
                                         struct WsPlacement *placement);

// The hidden message as typed, or "". The puzzle owns the string. NULL on failure.
const char *ws_puzzle_message(const struct WsPuzzle *puzzle);

// The number of cells that spell the hidden message. -1 on failure.
int32_t ws_puzzle_message_cell_count(const struct WsPuzzle *puzzle);

// Sets `*row` and `*column` to the message's cell at `index`. Fails if `index` is out of range.
enum WordgamesStatus ws_puzzle_message_cell(const struct WsPuzzle *puzzle,
                                            uint32_t index,
                                            uint32_t *row,
                                            uint32_t *column);

// The notices from making it. The puzzle owns the string. NULL on failure.
const char *ws_puzzle_notices(const struct WsPuzzle *puzzle);

// As ws_puzzle_notices, in the form of wordgames_last_error_json.
const char *ws_puzzle_notices_json(const struct WsPuzzle *puzzle);

// The whole puzzle as JSON, its durable form, in a new buffer. NULL on failure.
struct WordgamesBuffer *ws_puzzle_to_json(const struct WsPuzzle *puzzle);

// A new puzzle from saved JSON. NULL if that is damaged or newer, or its key does not match its grid.
struct WsPuzzle *ws_puzzle_from_json(const char *json);

// The puzzle in a WS_FORMAT_ other than AUTO, in a new buffer. The page has the options that it was
// made or saved with, under those of `layout`; `layout` may be NULL. NULL if it cannot fit a page
// legibly, no font has a letter, this build lacks the format, or JSON is to have no key.
// wordgames_last_write_notices then has its notices.
struct WordgamesBuffer *ws_puzzle_render(const struct WsPuzzle *puzzle,
                                         uint32_t format,
                                         const struct WsLayout *layout);

// The notices that go with ws_puzzle_render, one to a line, in a new buffer: what its pages have to
// give up. `layout` may be NULL. NULL on failure.
struct WordgamesBuffer *ws_puzzle_render_notices(const struct WsPuzzle *puzzle,
                                                 uint32_t format,
                                                 const struct WsLayout *layout);

// As ws_puzzle_render, into a file that is written whole or not at all. With WS_FORMAT_AUTO, the
// path's extension decides. `layout` may be NULL. wordgames_last_write_notices then has its notices.
enum WordgamesStatus ws_puzzle_save(const struct WsPuzzle *puzzle,
                                    const char *path,
                                    uint32_t format,
                                    const struct WsLayout *layout);

// Frees a puzzle and its strings.
void ws_puzzle_free(struct WsPuzzle *puzzle);

// A new layout with the default options. Free it with ws_layout_free.
struct WsLayout *ws_layout_new(void);

// Sets any option of a page by name. `name` is the command's flag without its dashes, with "-" or "_"
// inside it. `value` is as on the command line, and a switch takes "true" or "false". Fails if the
// option cannot take the value, or for an unknown name, whose error gives the nearest one.
enum WordgamesStatus ws_layout_set_option(struct WsLayout *layout,
                                          const char *name,
                                          const char *value);

// As ws_layout_set_option for an option that names a file, such as "cover-art", with the `size` bytes of
// that file.
enum WordgamesStatus ws_layout_set_option_bytes(struct WsLayout *layout,
                                                const char *name,
                                                const uint8_t *bytes,
                                                size_t size);

// Sets the paper, or a book's trim size. Fails unless `paper` is a WS_PAPER_ constant.
enum WordgamesStatus ws_layout_set_paper(struct WsLayout *layout, uint32_t paper);

// Sets where the answers go. Fails unless `key` is a WS_KEY_ constant.
enum WordgamesStatus ws_layout_set_key(struct WsLayout *layout, uint32_t key);

// Sets whether the key leaves filler out. By default it is grey.
enum WordgamesStatus ws_layout_set_hide_filler(struct WsLayout *layout, bool on);

// Sets whether a worksheet has a line for a name and a date. Off by default.
enum WordgamesStatus ws_layout_set_name_line(struct WsLayout *layout, bool on);

// Sets whether clues stand in for the words, each of which must then have one. Off by default.
enum WordgamesStatus ws_layout_set_clues(struct WsLayout *layout, bool on);

// Sets whether all text on puzzle pages is 16 pt or more. Off by default.
enum WordgamesStatus ws_layout_set_large_print(struct WsLayout *layout, bool on);

// Sets text in the TrueType or OpenType font at `path`, wherever it has the letters. The file is read
// at once. Fails if it is no font that can be embedded.
enum WordgamesStatus ws_layout_set_font(struct WsLayout *layout,
                                        const char *path);

// As ws_layout_set_font, with a copy of the font's `size` bytes.
enum WordgamesStatus ws_layout_set_font_bytes(struct WsLayout *layout,
                                              const uint8_t *bytes,
                                              size_t size);

// As the "cover-image" option, with the `size` bytes of a PNG or JPEG.
enum WordgamesStatus ws_layout_set_cover_image_bytes(struct WsLayout *layout,
                                                     const uint8_t *bytes,
                                                     size_t size);

// Replaces a fixed phrase, such as "instruction", with a copy of `wording`; "" leaves it out. Fails if
// no phrase has that name, and the error lists those that do.
enum WordgamesStatus ws_layout_set_wording(struct WsLayout *layout,
                                           const char *name,
                                           const char *wording);

// Frees a layout.
void ws_layout_free(struct WsLayout *layout);

// Makes a class set of `count` different puzzles, from 1 to 2,000, of the spec's words and kind.
// `task` may be NULL. Free it with ws_batch_free. NULL on any failure of wordgames_make.
struct WsBatch *ws_generate_copies(const struct WsSpec *spec,
                                   uint32_t count,
                                   uint64_t seed,
                                   const struct WordgamesTask *task);

// As ws_generate_copies, with a copy for each entry of `names`, which is printed on it. Read a class
// list with the column "line" and no header, to keep each line whole. `task` may be NULL.
struct WsBatch *ws_generate_named_copies(const struct WsSpec *spec,
                                         const struct WordgamesList *names,
                                         uint64_t seed,
                                         const struct WordgamesTask *task);

// Makes a pack: the same words as a worksheet of each kind in the spec's option "kind", or else of each
// that suits them. `task` may be NULL. Free it with ws_batch_free. NULL if such a kind cannot be made.
struct WsBatch *ws_generate_pack(const struct WsSpec *spec,
                                 uint64_t seed,
                                 const struct WordgamesTask *task);

// Makes a book with a puzzle for each list, under the spec's options and title. A puzzle depends on
// the seed and its own list alone, but for an automatic size. `task` may be NULL. Free it with
// ws_batch_free. NULL if any list fails, and the error then names all that did.
struct WsBatch *ws_generate_book(const struct WsSpec *spec,
                                 const struct WordgamesCollection *collection,
                                 uint64_t seed,
                                 const struct WordgamesTask *task);

// A new book of a copy of `puzzle`, to join others to. Free it with ws_batch_free. NULL on failure.
struct WsBatch *ws_batch_from_puzzle(const struct WsPuzzle *puzzle);

// A new book with the puzzles of both, and the first front matter that either has. Free it with
// ws_batch_free. NULL past 2,000 puzzles.
struct WsBatch *ws_batch_join(const struct WsBatch *first, const struct WsBatch *second);

// Sets a book's "title", or an option of its front matter such as "author", as ws_spec_set_option
// does. Fails for a class set.
enum WordgamesStatus ws_batch_set_option(struct WsBatch *batch,
                                         const char *name,
                                         const char *value);

// As ws_batch_set_option for an option that names a file, such as "outro", with the `size` bytes of
// that file.
enum WordgamesStatus ws_batch_set_option_bytes(struct WsBatch *batch,
                                               const char *name,
                                               const uint8_t *bytes,
                                               size_t size);

// As the "intro" option, with the `size` bytes of the text. Fails for a class set.
enum WordgamesStatus ws_batch_add_intro_bytes(struct WsBatch *batch,
                                              const uint8_t *bytes,
                                              size_t size);

// As ws_puzzle_render_notices. For a book they also say if a printer would refuse its length. `layout`
// may be NULL. NULL on failure.
struct WordgamesBuffer *ws_batch_render_notices(const struct WsBatch *batch,
                                                uint32_t format,
                                                const struct WsLayout *layout);

// The number of puzzles. -1 on failure.
int32_t ws_batch_puzzle_count(const struct WsBatch *batch);

// A new copy of the puzzle at `index`. Free it with ws_puzzle_free. NULL if `index` is out of range,
// or the puzzle is no word search: wordgames_puzzle_from_batch gives one of any kind.
struct WsPuzzle *ws_batch_puzzle(const struct WsBatch *batch,
                                 uint32_t index);

// The notices from making all its puzzles. The batch owns the string. NULL on failure.
const char *ws_batch_notices(const struct WsBatch *batch);

// As ws_batch_notices, in the form of wordgames_last_error_json.
const char *ws_batch_notices_json(const struct WsBatch *batch);

// All the puzzles, and a book's title, as JSON in a new buffer. NULL if that would be too large to
// open again.
struct WordgamesBuffer *ws_batch_to_json(const struct WsBatch *batch);

// A new batch from saved JSON. Free it with ws_batch_free. NULL if that is damaged or newer.
struct WsBatch *ws_batch_from_json(const char *json);

// As ws_puzzle_render, for all the puzzles as one document. `layout` may be NULL.
struct WordgamesBuffer *ws_batch_render(const struct WsBatch *batch,
                                        uint32_t format,
                                        const struct WsLayout *layout);

// As ws_puzzle_save, for all the puzzles in one file. `layout` may be NULL.
enum WordgamesStatus ws_batch_save(const struct WsBatch *batch,
                                   const char *path,
                                   uint32_t format,
                                   const struct WsLayout *layout);

// As ws_batch_render, under a task that can watch and stop the work. `layout` may be NULL, and
// `task` may be NULL.
struct WordgamesBuffer *ws_batch_render_with(const struct WsBatch *batch,
                                             uint32_t format,
                                             const struct WsLayout *layout,
                                             const struct WordgamesTask *task);

// As ws_batch_save, under a task that can watch and stop the work, which then writes nothing.
// `layout` may be NULL, and `task` may be NULL.
enum WordgamesStatus ws_batch_save_with(const struct WsBatch *batch,
                                        const char *path,
                                        uint32_t format,
                                        const struct WsLayout *layout,
                                        const struct WordgamesTask *task);

// Frees a batch. Puzzles copied from it live on.
void ws_batch_free(struct WsBatch *batch);

// Looks for a spec's words in a grid, in all eight directions. The grid is text with or without
// spaces, CSV, or a puzzle's JSON. The spec's language, folding and blocklist apply. A spec with no
// words looks for those that stand beside the grid. Free the result
// with ws_solution_free. NULL if the grid is ragged or holds what is no letter; a missing word is no
// failure.
struct WsSolution *ws_solve(const struct WsSpec *spec,
                            const char *grid);

// As ws_solve, with the grid in a file.
struct WsSolution *ws_solve_file(const struct WsSpec *spec, const char *path);

// The number of listed words, found or not. They have the indices from 0. -1 on failure.
int32_t ws_solution_word_count(const struct WsSolution *solution);

// The number of blocked words that can be read. They have the indices after the listed words. -1 on
// failure.
int32_t ws_solution_blocked_count(const struct WsSolution *solution);

// The listed or blocked word at `index`. The solution owns the string. NULL if `index` is out of range.
const char *ws_solution_word(const struct WsSolution *solution,
                             uint32_t index);

// How often the word at `index` occurs: 0 if it is missing. -1 if `index` is out of range.
int32_t ws_solution_occurrence_count(const struct WsSolution *solution, uint32_t index);

// Sets `*placement` to the `nth` occurrence of the word at `index`. Fails if either is out of range.
enum WordgamesStatus ws_solution_occurrence(const struct WsSolution *solution,
                                            uint32_t index,
                                            uint32_t nth,
                                            struct WsPlacement *placement);

// The letters that no listed word uses, in reading order. The solution owns the string. NULL on failure.
const char *ws_solution_leftover(const struct WsSolution *solution);

// Sets `*rating` as ws_puzzle_rating does, for the words that were found, or to 0 if none was.
enum WordgamesStatus ws_solution_rating(const struct WsSolution *solution, double *rating);

// The notices about the spec's words. The solution owns the string. NULL on failure.
const char *ws_solution_notices(const struct WsSolution *solution);

// As ws_solution_notices, in the form of wordgames_last_error_json.
const char *ws_solution_notices_json(const struct WsSolution *solution);

// The report that the command prints. The solution owns the string. NULL on failure.
const char *ws_solution_to_string(const struct WsSolution *solution);

// The report as JSON, in a new buffer. NULL on failure.
struct WordgamesBuffer *ws_solution_to_json(const struct WsSolution *solution);

// Frees a solution and its strings.
void ws_solution_free(struct WsSolution *solution);

// A new game over its own copy of a puzzle. Free it with ws_game_free. NULL on failure.
struct WsGame *ws_game_new(const struct WsPuzzle *puzzle);

// A new copy of the game's puzzle. Free it with ws_puzzle_free. NULL on failure.
struct WsPuzzle *ws_game_puzzle(const struct WsGame *game);

// Makes any word of `dictionary` that the grid spells and the puzzle does not list a bonus, unless
// the puzzle blocks it. The game keeps what it needs of them, also when saved. Fails from the first move on.
enum WordgamesStatus ws_game_set_bonus(struct WsGame *game,
                                       const struct WgDictionary *dictionary);

// How many words were found, bonus words included. -1 on failure.
int32_t ws_game_find_count(const struct WsGame *game);

// The `nth` word that was found, as typed. It sets `*placement` to where the player found it, and
// `*index` to its index or WS_NO_INDEX; `placement` may be NULL, and `index` may be NULL. The game
// owns the string, which is valid until that find is taken back. NULL if `nth` is out of range.
const char *ws_game_find(const struct WsGame *game,
                         uint32_t nth,
                         struct WsPlacement *placement,
                         uint32_t *index);

// Whether the word at `index` has been found. False if `index` is out of range.
bool ws_game_is_found(const struct WsGame *game, uint32_t index);

// Whether the word at `index` is still to find. Secret words are an extra, unless all words are secret.
// False if `index` is out of range.
bool ws_game_is_left(const struct WsGame *game,
                     uint32_t index);

// Whether no word is left. False on failure.
bool ws_game_is_complete(const struct WsGame *game);

// A cell's state, as a WS_CELL_ constant. -1 if the cell is beyond the width or height.
int32_t ws_game_cell_state(const struct WsGame *game, uint32_t row, uint32_t column);

// Whether the player gave up. False on failure.
bool ws_game_has_given_up(const struct WsGame *game);

// How many hints have told something new. -1 on failure.
int32_t ws_game_hint_count(const struct WsGame *game);

// As ws_game_hint_count, with the hints that were taken back. -1 on failure.
int32_t ws_game_hints_seen(const struct WsGame *game);

// The hidden message once the game is complete or given up, and otherwise "". The game owns the
// string, which is valid until it next changes. NULL on failure.
const char *ws_game_message(const struct WsGame *game);

// The grid as text, with "*" for each found letter that no unfound word needs. The game owns the
// string, which is valid until it next changes. NULL on failure.
const char *ws_game_to_string(const struct WsGame *game);

// All that the player may see, and no answer, as JSON in a new buffer. With `clues`, an unfound word
// that has a clue, or that the passage stars, is an answer too. NULL on failure.
struct WordgamesBuffer *ws_game_view(const struct WsGame *game,
                                     bool clues);

// The whole game, puzzle included, as JSON in a new buffer. NULL on failure.
struct WordgamesBuffer *ws_game_to_json(const struct WsGame *game);

// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
struct WsGame *ws_game_from_json(const char *json);

// Frees a game and its strings.
void ws_game_free(struct WsGame *game);

// Claims the word between two end cells, in either order, and returns a WS_CLAIM_ constant. If there
// is a word, `*index` is set to its index, or to WS_NO_INDEX for a bonus word; `index` may be NULL. -1
// if a cell is outside the grid or its shape, or the player gave up.
int32_t ws_game_select(struct WsGame *game,
                       uint32_t row,
                       uint32_t column,
                       uint32_t end_row,
                       uint32_t end_column,
                       uint32_t *index);

// As ws_game_select, claiming that `word` begins at a cell and runs in a WS_ORIENTATION_. `index`
// may be NULL.
int32_t ws_game_claim(struct WsGame *game,
                      const char *word,
                      uint32_t row,
                      uint32_t column,
                      uint32_t orientation,
                      uint32_t *index);

// What ws_game_select would answer, without claiming anything. `index` may be NULL.
int32_t ws_game_peek(const struct WsGame *game,
                     uint32_t row,
                     uint32_t column,
                     uint32_t end_row,
                     uint32_t end_column,
                     uint32_t *index);

// The word that the last select, claim or peek was about, as typed, or "". The game owns the string,
// which is valid until the game is freed. NULL on failure.
const char *ws_game_claimed_word(const struct WsGame *game);

// Sets `*end_row` and `*end_column` to the end of the straight line from a cell that passes nearest
// to a point, which may lie between cells or outside the grid. Whole numbers are the centres of
// cells, so a pixel at x is at column x / cell_width - 0.5. The end always has a letter.
enum WordgamesStatus ws_game_snap(const struct WsGame *game,
                                  uint32_t row,
                                  uint32_t column,
                                  double point_row,
                                  double point_column,
                                  uint32_t *end_row,
                                  uint32_t *end_column);

// Sets `*hint` to the next hint for the first word that is left. Fails if the game is over.
enum WordgamesStatus ws_game_hint(struct WsGame *game, struct WsHint *hint);

// As ws_game_hint, for a chosen word. Fails if the puzzle has no such word, or it is found already.
enum WordgamesStatus ws_game_hint_for(struct WsGame *game, const char *word, struct WsHint *hint);

// As ws_game_hint_for, by the word's index, which a player who has only its clue can ask for.
enum WordgamesStatus ws_game_hint_at(struct WsGame *game, uint32_t index, struct WsHint *hint);

// Whether the word at `index` has had a hint. If so, `*hint` is set to what its hints have told, for
// a screen that is drawn anew. False if `index` is out of range.
bool ws_game_hint_shown(const struct WsGame *game,
                        uint32_t index,
                        struct WsHint *hint);

// Ends the game, so that the answers may be shown. Claims and hints then fail.
enum WordgamesStatus ws_game_give_up(struct WsGame *game);

// Takes back the last find, hint or giving up. False if there is none, or on failure.
bool ws_game_undo(struct WsGame *game);

// Starts again, with the same puzzle and bonus words. This cannot be undone.
enum WordgamesStatus ws_game_reset(struct WsGame *game);

// Makes the puzzle for a spec and a seed, which is the same on every platform. The spec's option
// "kind" is "search" (the default), "crossword", "fill-in", "snake", "scramble", "match" or "bingo".
// `task` may be NULL. Free it with wordgames_puzzle_free. NULL if an option does not suit the kind, a
// crossword or a match lacks a clue, or on any failure of ws_generate.
struct WordgamesPuzzle *wordgames_make(const struct WsSpec *spec,
                                       uint64_t seed,
                                       const struct WordgamesTask *task);

// The notices from making it. The puzzle owns the string. NULL on failure.
const char *wordgames_puzzle_notices(const struct WordgamesPuzzle *puzzle);

// As wordgames_puzzle_notices, in the form of wordgames_last_error_json.
const char *wordgames_puzzle_notices_json(const struct WordgamesPuzzle *puzzle);

// The whole puzzle as JSON, its durable form, in a new buffer. NULL on failure.
struct WordgamesBuffer *wordgames_puzzle_to_json(const struct WordgamesPuzzle *puzzle);

// A new puzzle from the saved JSON of any kind. Free it with wordgames_puzzle_free. NULL if that is
// damaged or newer, or its words do not match its grid.
struct WordgamesPuzzle *wordgames_puzzle_from_json(const char *json);

// A new handle to the batch's puzzle at `index`, whatever its kind. Free it with
// wordgames_puzzle_free. NULL if `index` is out of range.
struct WordgamesPuzzle *wordgames_puzzle_from_batch(const struct WsBatch *batch, uint32_t index);

// A new book of this one puzzle, to which ws_batch_join adds others. Free it with ws_batch_free. NULL
// on failure.
struct WsBatch *wordgames_puzzle_to_batch(const struct WordgamesPuzzle *puzzle);

// As ws_puzzle_render. `layout` may be NULL. NULL also for a format that its kind does not have.
struct WordgamesBuffer *wordgames_puzzle_render(const struct WordgamesPuzzle *puzzle,
                                                uint32_t format,
                                                const struct WsLayout *layout);

// As ws_puzzle_render_notices. `layout` may be NULL.
struct WordgamesBuffer *wordgames_puzzle_render_notices(const struct WordgamesPuzzle *puzzle,
                                                        uint32_t format,
                                                        const struct WsLayout *layout);

// As ws_puzzle_save. `layout` may be NULL.
enum WordgamesStatus wordgames_puzzle_save(const struct WordgamesPuzzle *puzzle,
                                           const char *path,
                                           uint32_t format,
                                           const struct WsLayout *layout);

// Frees a puzzle and its strings.
void wordgames_puzzle_free(struct WordgamesPuzzle *puzzle);

// Its kind, as the option "kind" names it, such as "fill-in". The puzzle owns the string. NULL on
// failure.
const char *wordgames_puzzle_kind(const struct WordgamesPuzzle *puzzle);

// The number of columns. -1 on failure.
int32_t wordgames_puzzle_width(const struct WordgamesPuzzle *puzzle);

// The number of rows. -1 on failure.
int32_t wordgames_puzzle_height(const struct WordgamesPuzzle *puzzle);

// Sets `*seed` to the seed that the puzzle was made with.
enum WordgamesStatus wordgames_puzzle_seed(const struct WordgamesPuzzle *puzzle, uint64_t *seed);

// The title, or "". The puzzle owns the string. NULL on failure.
const char *wordgames_puzzle_title(const struct WordgamesPuzzle *puzzle);

// Whether its words are of a script that is read from the right. False on failure.
bool wordgames_puzzle_is_right_to_left(const struct WordgamesPuzzle *puzzle);

// Its answers as lines of text. The puzzle owns the string. NULL on failure.
const char *wordgames_puzzle_key(const struct WordgamesPuzzle *puzzle);

// The letter that belongs in a cell, or "" where there is no cell. The puzzle owns the string.
// NULL if the cell is beyond the width or height.
const char *wordgames_puzzle_letter(const struct WordgamesPuzzle *puzzle,
                                    uint32_t row,
                                    uint32_t column);

// The number of words. They keep their input order. -1 on failure.
int32_t wordgames_puzzle_word_count(const struct WordgamesPuzzle *puzzle);

// The word at `index`, as typed. The puzzle owns the string. NULL if `index` is out of range.
const char *wordgames_puzzle_word(const struct WordgamesPuzzle *puzzle, uint32_t index);

// The shuffled letters of a scramble's word at `index`; "" for any other kind. The puzzle owns the
// string. NULL if `index` is out of range.
const char *wordgames_puzzle_shown(const struct WordgamesPuzzle *puzzle, uint32_t index);

// The clue of the word at `index`, or "". The puzzle owns the string. NULL if `index` is out of
// range.
const char *wordgames_puzzle_clue(const struct WordgamesPuzzle *puzzle, uint32_t index);

// Any more clues that have the word at `index` for their answer, one to a line, or "". The puzzle
// owns the string. NULL if `index` is out of range.
const char *wordgames_puzzle_other_clues(const struct WordgamesPuzzle *puzzle, uint32_t index);

// As ws_puzzle_picture.
const char *wordgames_puzzle_picture(const struct WordgamesPuzzle *puzzle, uint32_t index);

// The number of the clue of the word at `index`, or 0 unless it is a crossword. -1 if `index` is
// out of range.
int32_t wordgames_puzzle_number(const struct WordgamesPuzzle *puzzle, uint32_t index);

// The WS_DIRECTION_ constant of the word at `index`, or 0 in a snake. -1 if `index` is out of
// range.
int32_t wordgames_puzzle_direction(const struct WordgamesPuzzle *puzzle, uint32_t index);

// The number of cells that the word at `index` takes. -1 if `index` is out of range.
int32_t wordgames_puzzle_word_cell_count(const struct WordgamesPuzzle *puzzle, uint32_t index);

// Sets `*row` and `*column` to the cell of the `nth` letter of the word at `index`. Fails if
// either is out of range.
enum WordgamesStatus wordgames_puzzle_word_cell(const struct WordgamesPuzzle *puzzle,
                                                uint32_t index,
                                                uint32_t nth,
                                                uint32_t *row,
                                                uint32_t *column);

// The number of cells of a crossword or a fill-in that are written in to start with. -1 on
// failure.
int32_t wordgames_puzzle_given_cell_count(const struct WordgamesPuzzle *puzzle);

// Sets `*row` and `*column` to the given cell at `index`. Fails if `index` is out of range.
enum WordgamesStatus wordgames_puzzle_given_cell(const struct WordgamesPuzzle *puzzle,
                                                 uint32_t index,
                                                 uint32_t *row,
                                                 uint32_t *column);

// The hidden message as typed, or "". The puzzle owns the string. NULL on failure.
const char *wordgames_puzzle_message(const struct WordgamesPuzzle *puzzle);

// The number of cells that spell the hidden message. -1 on failure.
int32_t wordgames_puzzle_message_cell_count(const struct WordgamesPuzzle *puzzle);

// Sets `*row` and `*column` to the message's cell at `index`. Fails if `index` is out of range.
enum WordgamesStatus wordgames_puzzle_message_cell(const struct WordgamesPuzzle *puzzle,
                                                   uint32_t index,
                                                   uint32_t *row,
                                                   uint32_t *column);

// A new game of a puzzle. Free it with wordgames_game_free. NULL for a word search, which ws_game_new
// plays.
struct WordgamesGame *wordgames_game_new(const struct WordgamesPuzzle *puzzle);

// A new handle to the game's puzzle. Free it with wordgames_puzzle_free. NULL on failure.
struct WordgamesPuzzle *wordgames_game_puzzle(const struct WordgamesGame *game);

// What the player sees in a cell, which is "" while it is empty. The game owns the string, which is
// valid until that cell next changes. NULL where there is no cell.
const char *wordgames_game_letter(const struct WordgamesGame *game, uint32_t row, uint32_t column);

// Writes one letter in a cell of a crossword or a fill-in; "" rubs it out. Fails if there is no such
// cell, `letter` is not one letter, or it would change one that was given or revealed.
enum WordgamesStatus wordgames_game_enter(struct WordgamesGame *game,
                                          uint32_t row,
                                          uint32_t column,
                                          const char *letter);

// Writes `word` in the place that begins at a cell and runs in a WS_DIRECTION_. Fails if there is no
// such place or the word is of another length, and as wordgames_game_enter.
enum WordgamesStatus wordgames_game_enter_word(struct WordgamesGame *game,
                                               uint32_t row,
                                               uint32_t column,
                                               uint32_t direction,
                                               const char *word);

// Marks the cells of a crossword or a fill-in whose letters are wrong, and returns how many they
// are. An empty cell is not wrong. -1 on failure.
int32_t wordgames_game_check(struct WordgamesGame *game);

// Whether a check marked a cell, which has not changed since. False where there is no cell.
bool wordgames_game_is_wrong(const struct WordgamesGame *game, uint32_t row, uint32_t column);

// Writes the right letter in a cell of a crossword or a fill-in, for good. Fails if there is no such
// cell.
enum WordgamesStatus wordgames_game_reveal(struct WordgamesGame *game,
                                           uint32_t row,
                                           uint32_t column);

// Reveals all of the word at `index`: its letters, or in a snake its path. Fails if `index` is out of
// range.
enum WordgamesStatus wordgames_game_reveal_word(struct WordgamesGame *game,
                                                uint32_t index);

// Whether a path in a snake spells a hidden word, from either end. If so, the word is found and
// `*index` is set to its index; `index` may be NULL. `cells` has a row and then a column for each of
// `count` cells. False if a cell is outside the grid or its shape.
bool wordgames_game_claim(struct WordgamesGame *game,
                          const uint32_t *cells,
                          size_t count,
                          uint32_t *index);

// Whether this is a snake whose word at `index` is found or revealed. False if `index` is out of range.
bool wordgames_game_is_found(const struct WordgamesGame *game,
                             uint32_t index);

// Whether every cell is right, or every word of a snake is found or revealed. False on failure.
bool wordgames_game_is_complete(const struct WordgamesGame *game);

// The hidden message once the game is complete, and otherwise "". The game owns the string, which is
// valid until the game is freed. NULL on failure.
const char *wordgames_game_message(const struct WordgamesGame *game);

// All that the player may see, and no answer, as JSON in a new buffer. With `clues`, a snake's hidden
// word that has a clue is an answer too. NULL on failure.
struct WordgamesBuffer *wordgames_game_view(const struct WordgamesGame *game,
                                            bool clues);

// The whole game, puzzle and answers included, as JSON in a new buffer. NULL on failure.
struct WordgamesBuffer *wordgames_game_to_json(const struct WordgamesGame *game);

// A new game that goes on from saved JSON. NULL if that is damaged, inconsistent or newer.
struct WordgamesGame *wordgames_game_from_json(const char *json);

// Frees a game and its strings.
void wordgames_game_free(struct WordgamesGame *game);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* WORDGAMES_H */
