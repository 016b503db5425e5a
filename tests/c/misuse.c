/* Calls every export with NULL, bad UTF-8 and numbers out of range, one argument at a time.
 * A Python test fails if an export is missing here. */
#include <math.h>

#include "check.h"

#define BAD_TEXT "ca\xff"
#define BYTES ((const uint8_t *)"ab")

/* Each macro checks one kind of failing result, and that the error says why. */
#define FAILS(condition) CHECK((reset(), (condition)) && was_misuse())
#define REFUSED(call) FAILS((call) != WORDGAMES_STATUS_OK)
#define NOTHING(call) FAILS((call) == NULL)
#define MINUS(call) FAILS((call) == -1)
#define DENIED(call) FAILS(!(call))

static WordgamesBuffer *buffer;
static WordgamesTask *task;
static WordgamesReader *reader;
static WordgamesList *list;
static WordgamesCollection *collection;
static WgGame *guess;
static WgDictionary *dictionary;
static WsSpec *spec;
static WsPuzzle *puzzle;
static WsLayout *layout;
static WsBatch *batch;
static WsSolution *solution;
static WsGame *game;
static WordgamesPuzzle *crossword, *snake;
static WordgamesGame *crossword_game, *snake_game;
static uint64_t seed;
static uint32_t number;
static WsPlacement placement;
static WsHint hint;

static void reset(void) {
    CHECK(wordgames_version()[0] != '\0' && wordgames_last_status() == WORDGAMES_STATUS_OK);
    SAME(wordgames_last_error(), "");
    SAME(wordgames_last_error_json(), "[]");
}

static bool was_misuse(void) {
    WordgamesStatus status = wordgames_last_status();
    return (status == WORDGAMES_STATUS_INVALID_ARGUMENT || status == WORDGAMES_STATUS_LIMIT) &&
           wordgames_last_error()[0] != '\0';
}

static bool go_on(double share, void *context) { return share >= 0 && !context; }

static WordgamesPuzzle *make_one(const char *kind) {
    WsSpec *own = ws_spec_new();
    WordgamesList *words = wordgames_list_new();
    OK(wordgames_list_add(words, "otter", "It floats on its back"));
    OK(ws_spec_add_list(own, words));
    OK(ws_spec_set_option(own, "kind", kind));
    WordgamesPuzzle *made = wordgames_make(own, 1, NULL);
    CHECK(made);
    wordgames_list_free(words);
    ws_spec_free(own);
    return made;
}

static void make_handles(void) {
    CHECK(wordgames_theme_count() > 0 && ws_shape_count() > 0);
    CHECK((task = wordgames_task_new()) && (reader = wordgames_reader_new()));
    CHECK((list = wordgames_list_new()) && (collection = wordgames_collection_new()));
    wordgames_list_free(wordgames_list_builtin());
    OK(wordgames_list_add(list, "cat", NULL));
    OK(wordgames_collection_add_list(collection, "Pets", list));
    CHECK((guess = wg_new("cat")) && (dictionary = wg_dictionary_new(1)));
    CHECK((spec = ws_spec_new()) && (layout = ws_layout_new()));
    OK(ws_spec_add_list(spec, list));
    OK(ws_spec_set_message(spec, "well done"));
    OK(ws_spec_set_pad_message(spec, true));
    CHECK((puzzle = ws_generate(spec, 1)) && (game = ws_game_new(puzzle)));
    CHECK((batch = ws_generate_copies(spec, 1, 1, NULL)) && (solution = ws_solve(spec, "CAT")));
    CHECK((buffer = ws_puzzle_to_json(puzzle)));
    CHECK((crossword_game = wordgames_game_new(crossword = make_one("crossword"))));
    CHECK((snake_game = wordgames_game_new(snake = make_one("snake"))));
}

/* With every handle NULL, this frees nothing. Either way it leaves the last error alone. */
static void free_handles(void) {
    MINUS(wg_get_strikes(NULL));
    wordgames_buffer_free(buffer);
    wordgames_task_free(task);
    wordgames_reader_free(reader);
    wordgames_list_free(list);
    wordgames_collection_free(collection);
    wg_free(guess);
    wg_dictionary_free(dictionary);
    ws_spec_free(spec);
    ws_puzzle_free(puzzle);
    ws_layout_free(layout);
    ws_batch_free(batch);
    ws_solution_free(solution);
    ws_game_free(game);
    wordgames_puzzle_free(crossword);
    wordgames_puzzle_free(snake);
    wordgames_game_free(crossword_game);
    wordgames_game_free(snake_game);
    SAME(wordgames_last_error(), "game is NULL");
    SAME(wordgames_last_error_json(),
         "[{\"code\":\"null-argument\",\"text\":\"game is NULL\",\"summary\":\"game is NULL\","
         "\"values\":{\"name\":\"game\"},\"remedies\":[]}]");
}

static void misuse_common(void) {
    NOTHING(wordgames_buffer_data(NULL));
    MINUS(wordgames_buffer_size(NULL));
    REFUSED(wordgames_buffer_save(NULL, "unused.txt"));
    REFUSED(wordgames_buffer_save(buffer, NULL));
    REFUSED(wordgames_buffer_save(buffer, BAD_TEXT));
    REFUSED(wordgames_random_seed(NULL));
    REFUSED(wordgames_task_set_progress(NULL, go_on, NULL));
    REFUSED(wordgames_task_set_progress(task, NULL, NULL));
    REFUSED(wordgames_task_set_timeout(NULL, 1.0));
    REFUSED(wordgames_task_set_timeout(task, -1.0));
    REFUSED(wordgames_task_set_threads(NULL, 1));
    REFUSED(wordgames_task_set_threads(task, UINT32_MAX));
    REFUSED(wordgames_task_cancel(NULL));
    REFUSED(wordgames_task_status(NULL));
    NOTHING(wordgames_task_error(NULL));
    NOTHING(wordgames_task_error_json(NULL));
    CHECK(wordgames_last_os_error() == 0);
    SAME(wordgames_last_write_notices(), "");
    SAME(wordgames_last_write_notices_json(), "[]");
    REFUSED(wordgames_buffer_save(buffer, "half a surrogate \xed\xb3"));
    DENIED(wordgames_task_suggested_size(NULL, &number, &number));
    DENIED(wordgames_task_suggested_size(task, NULL, &number));
    DENIED(wordgames_task_suggested_size(task, &number, NULL));
}

static void misuse_lists(void) {
    NOTHING(wordgames_list_to_json(NULL));
    NOTHING(wordgames_list_reading(NULL));
    NOTHING(wordgames_find_themes(BAD_TEXT));
    NOTHING(wordgames_list_from_json(NULL));
    NOTHING(wordgames_list_from_json(BAD_TEXT));
    REFUSED(wordgames_reader_set_option(NULL, "separator", "="));
    REFUSED(wordgames_reader_set_option(reader, NULL, "="));
    REFUSED(wordgames_reader_set_option(reader, "separator", NULL));
    REFUSED(wordgames_reader_set_option(reader, "separator", BAD_TEXT));
    REFUSED(wordgames_reader_set_option(reader, "size", "9"));
    REFUSED(wordgames_reader_set_encoding(NULL, "cat"));
    REFUSED(wordgames_reader_set_encoding(reader, NULL));
    REFUSED(wordgames_reader_set_encoding(reader, BAD_TEXT));
    REFUSED(wordgames_reader_set_column(NULL, "cat"));
    REFUSED(wordgames_reader_set_column(reader, NULL));
    REFUSED(wordgames_reader_set_column(reader, BAD_TEXT));
    REFUSED(wordgames_reader_set_sheet(NULL, "cat"));
    REFUSED(wordgames_reader_set_sheet(reader, NULL));
    REFUSED(wordgames_reader_set_sheet(reader, BAD_TEXT));
    REFUSED(wordgames_reader_set_language(NULL, "en"));
    REFUSED(wordgames_reader_set_language(reader, NULL));
    REFUSED(wordgames_reader_set_language(reader, BAD_TEXT));
    NOTHING(wordgames_list_read(NULL, reader));
    NOTHING(wordgames_list_read(BAD_TEXT, reader));
    NOTHING(wordgames_list_from_bytes(NULL, 2, reader));
    NOTHING(wordgames_list_from_bytes(BYTES, SIZE_MAX, reader));
    NOTHING(wordgames_list_theme(NULL));
    NOTHING(wordgames_list_theme(BAD_TEXT));
    REFUSED(ws_spec_set_option_bytes(NULL, "exclude", (const uint8_t *)"cat", 3));
    REFUSED(ws_layout_set_option_bytes(NULL, "border", (const uint8_t *)"x", 1));
    REFUSED(ws_batch_set_option_bytes(NULL, "outro", (const uint8_t *)"x", 1));
    NOTHING(wordgames_list_theme_in(NULL, "es"));
    NOTHING(wordgames_list_theme_in("animals", BAD_TEXT));
    REFUSED(wordgames_list_set_picture(NULL, "cat", (const uint8_t *)"x", 1));
    REFUSED(wordgames_list_set_picture(list, NULL, (const uint8_t *)"x", 1));
    REFUSED(wordgames_list_set_picture(list, "cat", NULL, 1));
    REFUSED(wordgames_list_add(NULL, "cat", "cat"));
    REFUSED(wordgames_list_add(list, NULL, "cat"));
    REFUSED(wordgames_list_add(list, BAD_TEXT, "cat"));
    REFUSED(wordgames_list_add(list, "cat", BAD_TEXT));
    REFUSED(wordgames_list_set_language(NULL, "es"));
    REFUSED(wordgames_list_set_language(list, NULL));
    REFUSED(wordgames_list_set_language(list, BAD_TEXT));
    NOTHING(wordgames_list_pick(NULL, 1, 1));
    NOTHING(wordgames_list_pick(list, UINT32_MAX, 1));
    MINUS(wordgames_list_word_count(NULL));
    NOTHING(wordgames_list_word(NULL, 0));
    NOTHING(wordgames_list_word(list, UINT32_MAX));
    NOTHING(wordgames_list_clue(NULL, 0));
    NOTHING(wordgames_list_clue(list, UINT32_MAX));
    NOTHING(wordgames_list_title(NULL));
    NOTHING(wordgames_list_language(NULL));
    NOTHING(wordgames_list_notices(NULL));
    NOTHING(wordgames_list_notices_json(NULL));
    NOTHING(wordgames_theme_name(UINT32_MAX));
}

static void misuse_collections(void) {
    REFUSED(wordgames_collection_add_list(NULL, "cat", list));
    REFUSED(wordgames_collection_add_list(collection, NULL, list));
    REFUSED(wordgames_collection_add_list(collection, BAD_TEXT, list));
    REFUSED(wordgames_collection_add_list(collection, "cat", NULL));
    REFUSED(wordgames_collection_add_path(NULL, "unused.txt", 1, reader));
    REFUSED(wordgames_collection_add_path(collection, NULL, 1, reader));
    REFUSED(wordgames_collection_add_path(collection, BAD_TEXT, 1, reader));
    REFUSED(wordgames_collection_add_path(collection, "unused.txt", UINT32_MAX, reader));
    REFUSED(wordgames_collection_add_bytes(NULL, "cat", BYTES, 2, 1, reader));
    REFUSED(wordgames_collection_add_bytes(collection, NULL, BYTES, 2, 1, reader));
    REFUSED(wordgames_collection_add_bytes(collection, BAD_TEXT, BYTES, 2, 1, reader));
    REFUSED(wordgames_collection_add_bytes(collection, "cat", NULL, 2, 1, reader));
    REFUSED(wordgames_collection_add_bytes(collection, "cat", BYTES, SIZE_MAX, 1, reader));
    REFUSED(wordgames_collection_add_bytes(collection, "cat", BYTES, 2, UINT32_MAX, reader));
    REFUSED(wordgames_collection_set_option(NULL, "Pets", "size", "9"));
    REFUSED(wordgames_collection_set_option(collection, NULL, "size", "9"));
    REFUSED(wordgames_collection_set_option(collection, BAD_TEXT, "size", "9"));
    REFUSED(wordgames_collection_set_option(collection, "Pets", NULL, "9"));
    REFUSED(wordgames_collection_set_option(collection, "Pets", BAD_TEXT, "9"));
    REFUSED(wordgames_collection_set_option(collection, "Pets", "size", NULL));
    REFUSED(wordgames_collection_set_option(collection, "Pets", "size", BAD_TEXT));
    REFUSED(wordgames_collection_set_option(collection, "No such list", "size", "9"));
    NOTHING(wordgames_collection_reading(NULL));
    REFUSED(wordgames_collection_set_pick(NULL, 1));
    REFUSED(wordgames_collection_set_pick(collection, UINT32_MAX));
}

static void misuse_guesses(void) {
    NOTHING(wg_new(NULL));
    NOTHING(wg_new(BAD_TEXT));
    MINUS(wg_get_strikes(NULL));
    NOTHING(wg_get_guesses(NULL));
    NOTHING(wg_get_the_word(NULL));
    NOTHING(wg_get_user_word(NULL));
    DENIED(wg_is_out(NULL));
    DENIED(wg_is_word_complete(NULL));
    DENIED(wg_is_in_word(NULL, 'a'));
    DENIED(wg_is_in_word(guess, UINT32_MAX));
    NOTHING(wg_make_user_word(NULL));
    NOTHING(wg_update_guesses(NULL, 'a'));
    NOTHING(wg_update_guesses(guess, UINT32_MAX));
    NOTHING(wg_update_user_word(NULL, 'a'));
    NOTHING(wg_update_user_word(guess, UINT32_MAX));
    DENIED(wg_is_in_word_utf8(NULL, "cat"));
    DENIED(wg_is_in_word_utf8(guess, NULL));
    DENIED(wg_is_in_word_utf8(guess, BAD_TEXT));
    NOTHING(wg_update_guesses_utf8(NULL, "cat"));
    NOTHING(wg_update_guesses_utf8(guess, NULL));
    NOTHING(wg_update_guesses_utf8(guess, BAD_TEXT));
    NOTHING(wg_update_user_word_utf8(NULL, "cat"));
    NOTHING(wg_update_user_word_utf8(guess, NULL));
    NOTHING(wg_update_user_word_utf8(guess, BAD_TEXT));
    MINUS(wg_guess(NULL, "cat"));
    MINUS(wg_guess(guess, NULL));
    MINUS(wg_guess(guess, BAD_TEXT));
    NOTHING(wg_hint(NULL));
    REFUSED(wg_set_option(NULL, "clue", "cat"));
    REFUSED(wg_set_option(guess, NULL, "cat"));
    REFUSED(wg_set_option(guess, "clue", NULL));
    REFUSED(wg_set_option(guess, "clue", BAD_TEXT));
    REFUSED(wg_set_option(guess, "max-strikes", "many"));
    REFUSED(wg_set_language(NULL, "en"));
    REFUSED(wg_set_language(guess, NULL));
    REFUSED(wg_set_language(guess, BAD_TEXT));
    REFUSED(wg_set_max_strikes(NULL, 1));
    REFUSED(wg_set_max_strikes(guess, UINT32_MAX));
    REFUSED(wg_set_free_repeats(NULL, true));
    REFUSED(wg_set_whole_words(NULL, true));
    REFUSED(wg_set_clue(NULL, "cat"));
    REFUSED(wg_set_clue(guess, NULL));
    REFUSED(wg_set_clue(guess, BAD_TEXT));
    NOTHING(wg_get_clue(NULL));
    MINUS(wg_get_max_strikes(NULL));
    NOTHING(wg_to_json(NULL));
    NOTHING(wg_from_json(NULL));
    NOTHING(wg_from_json(BAD_TEXT));
    NOTHING(wg_suggest(NULL, dictionary));
    NOTHING(wg_suggest(guess, NULL));
    NOTHING(wg_candidates(NULL, dictionary));
    NOTHING(wg_candidates(guess, NULL));
}

static void misuse_keyboards(void) {
    double rating;
    MINUS(wg_key_count(NULL));
    NOTHING(wg_key_letter(NULL, 0));
    NOTHING(wg_key_letter(guess, 26));
    MINUS(wg_key_state(NULL, 0));
    MINUS(wg_key_state(guess, UINT32_MAX));
    MINUS(wg_slot_count(NULL));
    NOTHING(wg_slot(NULL, 0));
    NOTHING(wg_slot(guess, 3));
    MINUS(wg_hint_count(NULL));
    REFUSED(wg_give_up(NULL));
    DENIED(wg_has_given_up(NULL));
    DENIED(wg_is_right_to_left(NULL));
    REFUSED(wg_rating(NULL, &rating));
    REFUSED(wg_rating(guess, NULL));
    NOTHING(wg_view(NULL));
}

static void misuse_dictionaries(void) {
    NOTHING(wg_dictionary_to_html(NULL, NULL, 6, 0));
    NOTHING(wg_dictionary_to_html(dictionary, BAD_TEXT, 6, 0));
    NOTHING(wg_dictionary_to_html(dictionary, NULL, 0, 0));
    NOTHING(wg_dictionary_to_html(dictionary, NULL, UINT32_MAX, 0));
    REFUSED(wg_dictionary_set_option(NULL, "pick", "1"));
    REFUSED(wg_dictionary_set_option(dictionary, NULL, "1"));
    REFUSED(wg_dictionary_set_option(dictionary, "pick", NULL));
    REFUSED(wg_dictionary_set_option(dictionary, "pick", BAD_TEXT));
    REFUSED(wg_dictionary_set_option(dictionary, "pick", "0"));
    REFUSED(wg_dictionary_set_option(dictionary, "colour", "red"));
    REFUSED(wg_dictionary_set_difficulty(NULL, "easy"));
    REFUSED(wg_dictionary_set_difficulty(dictionary, NULL));
    REFUSED(wg_dictionary_set_difficulty(dictionary, BAD_TEXT));
    REFUSED(wg_dictionary_set_difficulty(dictionary, "expert"));
    NOTHING(wg_dictionary_word_for(NULL, INT64_MIN, 0));
    NOTHING(wg_dictionary_game_for(NULL, INT64_MAX, 0));
    NOTHING(wg_dictionary_read(NULL, 1));
    NOTHING(wg_dictionary_read(BAD_TEXT, 1));
    NOTHING(wg_dictionary_from_list(NULL, 1));
    REFUSED(wg_dictionary_set_length(NULL, 1, 1));
    REFUSED(wg_dictionary_set_length(dictionary, UINT32_MAX, 1));
    REFUSED(wg_dictionary_set_no_repeats(NULL, true));
    MINUS(wg_dictionary_word_count(NULL));
    NOTHING(wg_dictionary_get_word(NULL));
    NOTHING(wg_dictionary_new_game(NULL));
    NOTHING(wg_dictionary_notices(NULL));
    NOTHING(wg_dictionary_notices_json(NULL));
}

static void misuse_specs(void) {
    MINUS(ws_directions_parse(NULL));
    MINUS(ws_directions_parse(BAD_TEXT));
    NOTHING(ws_shape_name(UINT32_MAX));
    NOTHING(ws_spec_read(NULL));
    NOTHING(ws_spec_read(BAD_TEXT));
    REFUSED(ws_spec_add_word(NULL, "cat"));
    REFUSED(ws_spec_add_word(spec, NULL));
    REFUSED(ws_spec_add_word(spec, BAD_TEXT));
    REFUSED(ws_spec_add_secret_word(NULL, "cat"));
    REFUSED(ws_spec_add_secret_word(spec, NULL));
    REFUSED(ws_spec_add_secret_word(spec, BAD_TEXT));
    REFUSED(ws_spec_add_list(NULL, list));
    REFUSED(ws_spec_add_list(spec, NULL));
    DENIED(ws_spec_is_blocked(NULL, "cat"));
    DENIED(ws_spec_is_blocked(spec, NULL));
    DENIED(ws_spec_is_blocked(spec, BAD_TEXT));
    REFUSED(ws_spec_set_option(NULL, "size", "9"));
    REFUSED(ws_spec_set_option(spec, NULL, "9"));
    REFUSED(ws_spec_set_option(spec, BAD_TEXT, "9"));
    REFUSED(ws_spec_set_option(spec, "colour", "9"));
    REFUSED(ws_spec_set_option(spec, "size", NULL));
    REFUSED(ws_spec_set_option(spec, "size", BAD_TEXT));
    REFUSED(ws_spec_set_option(spec, "size", "vast"));
    REFUSED(ws_spec_set_size(NULL, 1, 1));
    REFUSED(ws_spec_set_size(spec, UINT32_MAX, 1));
    REFUSED(ws_spec_set_size(spec, 1, UINT32_MAX));
    REFUSED(ws_spec_set_size_rule(NULL, 1));
    REFUSED(ws_spec_set_size_rule(spec, UINT32_MAX));
    REFUSED(ws_spec_set_directions(NULL, 1));
    REFUSED(ws_spec_set_directions(spec, UINT32_MAX));
    REFUSED(ws_spec_set_effort(NULL, 1));
    REFUSED(ws_spec_set_effort(spec, UINT32_MAX));
    REFUSED(ws_spec_set_allow_repeats(NULL, true));
    REFUSED(ws_spec_set_language(NULL, "en"));
    REFUSED(ws_spec_set_language(spec, NULL));
    REFUSED(ws_spec_set_language(spec, BAD_TEXT));
    REFUSED(ws_spec_set_fold_accents(NULL, true));
    REFUSED(ws_spec_set_lowercase(NULL, true));
    REFUSED(ws_spec_set_filler(NULL, "cat"));
    REFUSED(ws_spec_set_filler(spec, NULL));
    REFUSED(ws_spec_set_filler(spec, BAD_TEXT));
    REFUSED(ws_spec_add_blocked_word(NULL, "cat"));
    REFUSED(ws_spec_add_blocked_word(spec, NULL));
    REFUSED(ws_spec_add_blocked_word(spec, BAD_TEXT));
    REFUSED(ws_spec_set_blocklist(NULL, true));
    REFUSED(ws_spec_set_shape(NULL, "cat"));
    REFUSED(ws_spec_set_shape(spec, NULL));
    REFUSED(ws_spec_set_shape(spec, BAD_TEXT));
    REFUSED(ws_spec_set_shape_bytes(NULL, BYTES, 2));
    REFUSED(ws_spec_set_shape_bytes(spec, NULL, 2));
    REFUSED(ws_spec_set_shape_bytes(spec, BYTES, SIZE_MAX));
    REFUSED(ws_spec_set_message(NULL, "cat"));
    REFUSED(ws_spec_set_message(spec, NULL));
    REFUSED(ws_spec_set_message(spec, BAD_TEXT));
    REFUSED(ws_spec_set_pad_message(NULL, true));
    REFUSED(ws_spec_set_layout(NULL, layout));
    REFUSED(ws_spec_set_layout(spec, NULL));
    REFUSED(ws_spec_set_title(NULL, "cat"));
    REFUSED(ws_spec_set_title(spec, NULL));
    REFUSED(ws_spec_set_title(spec, BAD_TEXT));
}

static void misuse_batches(void) {
    REFUSED(ws_batch_add_intro_bytes(NULL, BYTES, 2));
    REFUSED(ws_batch_add_intro_bytes(batch, NULL, 2));
    REFUSED(ws_batch_add_intro_bytes(batch, BYTES, SIZE_MAX));
    NOTHING(ws_generate(NULL, 1));
    NOTHING(ws_generate_with(NULL, 1, task));
    NOTHING(ws_generate_copies(NULL, 1, 1, task));
    NOTHING(ws_generate_copies(spec, UINT32_MAX, 1, task));
    NOTHING(ws_generate_named_copies(NULL, list, 1, task));
    NOTHING(ws_generate_named_copies(spec, NULL, 1, task));
    NOTHING(ws_generate_pack(NULL, 1, task));
    NOTHING(ws_generate_book(NULL, collection, 1, task));
    NOTHING(ws_generate_book(spec, NULL, 1, task));
    NOTHING(ws_batch_from_puzzle(NULL));
    NOTHING(ws_batch_join(NULL, batch));
    NOTHING(ws_batch_join(batch, NULL));
    NOTHING(ws_batch_render_notices(NULL, WS_FORMAT_PDF, NULL));
    NOTHING(ws_batch_render_notices(batch, UINT32_MAX, NULL));
    REFUSED(ws_batch_set_option(NULL, "author", "Me"));
    REFUSED(ws_batch_set_option(batch, NULL, "Me"));
    REFUSED(ws_batch_set_option(batch, BAD_TEXT, "Me"));
    REFUSED(ws_batch_set_option(batch, "author", NULL));
    REFUSED(ws_batch_set_option(batch, "author", BAD_TEXT));
    MINUS(ws_batch_puzzle_count(NULL));
    NOTHING(ws_batch_puzzle(NULL, 0));
    NOTHING(ws_batch_puzzle(batch, UINT32_MAX));
    NOTHING(ws_batch_notices(NULL));
    NOTHING(ws_batch_notices_json(NULL));
    NOTHING(ws_batch_to_json(NULL));
    NOTHING(ws_batch_from_json(NULL));
    NOTHING(ws_batch_from_json(BAD_TEXT));
    NOTHING(ws_batch_render_with(NULL, WS_FORMAT_TEXT, layout, task));
    NOTHING(ws_batch_render_with(batch, UINT32_MAX, layout, task));
    REFUSED(ws_batch_save_with(NULL, "unused.txt", WS_FORMAT_TEXT, layout, task));
    REFUSED(ws_batch_save_with(batch, NULL, WS_FORMAT_TEXT, layout, task));
    REFUSED(ws_batch_save_with(batch, BAD_TEXT, WS_FORMAT_TEXT, layout, task));
    REFUSED(ws_batch_save_with(batch, "unused.txt", UINT32_MAX, layout, task));
    NOTHING(ws_batch_render(NULL, WS_FORMAT_TEXT, layout));
    NOTHING(ws_batch_render(batch, UINT32_MAX, layout));
    REFUSED(ws_batch_save(NULL, "unused.txt", WS_FORMAT_TEXT, layout));
    REFUSED(ws_batch_save(batch, NULL, WS_FORMAT_TEXT, layout));
    REFUSED(ws_batch_save(batch, BAD_TEXT, WS_FORMAT_TEXT, layout));
    REFUSED(ws_batch_save(batch, "unused.txt", UINT32_MAX, layout));
}

static void misuse_puzzles(void) {
    NOTHING(ws_puzzle_other_clues(NULL, 0));
    NOTHING(ws_puzzle_other_clues(puzzle, UINT32_MAX));
    NOTHING(ws_puzzle_to_string(NULL));
    NOTHING(ws_puzzle_key(NULL));
    MINUS(ws_puzzle_width(NULL));
    MINUS(ws_puzzle_height(NULL));
    REFUSED(ws_puzzle_seed(NULL, &seed));
    REFUSED(ws_puzzle_seed(puzzle, NULL));
    double rating;
    REFUSED(ws_puzzle_rating(NULL, &rating));
    REFUSED(ws_puzzle_rating(puzzle, NULL));
    NOTHING(ws_puzzle_difficulty(NULL));
    NOTHING(ws_puzzle_note(NULL));
    MINUS(ws_puzzle_directions(NULL));
    DENIED(ws_puzzle_is_right_to_left(NULL));
    NOTHING(ws_puzzle_passage(NULL));
    NOTHING(ws_puzzle_chapter(NULL));
    NOTHING(ws_puzzle_render_notices(NULL, WS_FORMAT_PDF, NULL));
    NOTHING(ws_puzzle_render_notices(puzzle, UINT32_MAX, NULL));
    NOTHING(ws_puzzle_title(NULL));
    NOTHING(ws_puzzle_letter(NULL, 0, 0));
    NOTHING(ws_puzzle_letter(puzzle, UINT32_MAX, 0));
    NOTHING(ws_puzzle_letter(puzzle, 0, UINT32_MAX));
    MINUS(ws_puzzle_word_count(NULL));
    NOTHING(ws_puzzle_word(NULL, 0));
    NOTHING(ws_puzzle_word(puzzle, UINT32_MAX));
    NOTHING(ws_puzzle_picture(NULL, 0));
    NOTHING(ws_puzzle_picture(puzzle, UINT32_MAX));
    NOTHING(ws_puzzle_clue(NULL, 0));
    NOTHING(ws_puzzle_clue(puzzle, UINT32_MAX));
    DENIED(ws_puzzle_is_secret(NULL, 0));
    DENIED(ws_puzzle_is_secret(puzzle, UINT32_MAX));
    REFUSED(ws_puzzle_placement(NULL, 0, &placement));
    REFUSED(ws_puzzle_placement(puzzle, UINT32_MAX, &placement));
    REFUSED(ws_puzzle_placement(puzzle, 0, NULL));
    NOTHING(ws_puzzle_message(NULL));
    MINUS(ws_puzzle_message_cell_count(NULL));
    REFUSED(ws_puzzle_message_cell(NULL, 0, &number, &number));
    REFUSED(ws_puzzle_message_cell(puzzle, UINT32_MAX, &number, &number));
    REFUSED(ws_puzzle_message_cell(puzzle, 0, NULL, &number));
    REFUSED(ws_puzzle_message_cell(puzzle, 0, &number, NULL));
    NOTHING(ws_puzzle_notices(NULL));
    NOTHING(ws_puzzle_notices_json(NULL));
    NOTHING(ws_puzzle_to_json(NULL));
    NOTHING(ws_puzzle_from_json(NULL));
    NOTHING(ws_puzzle_from_json(BAD_TEXT));
    NOTHING(ws_puzzle_render(NULL, WS_FORMAT_TEXT, layout));
    NOTHING(ws_puzzle_render(puzzle, UINT32_MAX, layout));
    REFUSED(ws_puzzle_save(NULL, "unused.txt", WS_FORMAT_TEXT, layout));
    REFUSED(ws_puzzle_save(puzzle, NULL, WS_FORMAT_TEXT, layout));
    REFUSED(ws_puzzle_save(puzzle, BAD_TEXT, WS_FORMAT_TEXT, layout));
    REFUSED(ws_puzzle_save(puzzle, "unused.txt", UINT32_MAX, layout));
}

static void misuse_layouts(void) {
    REFUSED(ws_layout_set_cover_image_bytes(NULL, BYTES, 2));
    REFUSED(ws_layout_set_cover_image_bytes(layout, NULL, 2));
    REFUSED(ws_layout_set_cover_image_bytes(layout, BYTES, SIZE_MAX));
    REFUSED(ws_layout_set_option(NULL, "paper", "a4"));
    REFUSED(ws_layout_set_option(layout, NULL, "a4"));
    REFUSED(ws_layout_set_option(layout, BAD_TEXT, "a4"));
    REFUSED(ws_layout_set_option(layout, "colour", "a4"));
    REFUSED(ws_layout_set_option(layout, "paper", NULL));
    REFUSED(ws_layout_set_option(layout, "paper", BAD_TEXT));
    REFUSED(ws_layout_set_option(layout, "paper", "vast"));
    REFUSED(ws_layout_set_paper(NULL, 1));
    REFUSED(ws_layout_set_paper(layout, UINT32_MAX));
    REFUSED(ws_layout_set_key(NULL, 1));
    REFUSED(ws_layout_set_key(layout, UINT32_MAX));
    REFUSED(ws_layout_set_hide_filler(NULL, true));
    REFUSED(ws_layout_set_name_line(NULL, true));
    REFUSED(ws_layout_set_clues(NULL, true));
    REFUSED(ws_layout_set_large_print(NULL, true));
    REFUSED(ws_layout_set_font(NULL, "unused.txt"));
    REFUSED(ws_layout_set_font(layout, NULL));
    REFUSED(ws_layout_set_font(layout, BAD_TEXT));
    REFUSED(ws_layout_set_font_bytes(NULL, BYTES, 2));
    REFUSED(ws_layout_set_font_bytes(layout, NULL, 2));
    REFUSED(ws_layout_set_font_bytes(layout, BYTES, SIZE_MAX));
    REFUSED(ws_layout_set_wording(NULL, "title", "cat"));
    REFUSED(ws_layout_set_wording(layout, NULL, "cat"));
    REFUSED(ws_layout_set_wording(layout, BAD_TEXT, "cat"));
    REFUSED(ws_layout_set_wording(layout, "title", NULL));
    REFUSED(ws_layout_set_wording(layout, "title", BAD_TEXT));
}

static void misuse_solutions(void) {
    NOTHING(ws_solve(NULL, "cat"));
    NOTHING(ws_solve(spec, NULL));
    NOTHING(ws_solve(spec, BAD_TEXT));
    NOTHING(ws_solve_file(NULL, "unused.txt"));
    NOTHING(ws_solve_file(spec, NULL));
    NOTHING(ws_solve_file(spec, BAD_TEXT));
    MINUS(ws_solution_word_count(NULL));
    MINUS(ws_solution_blocked_count(NULL));
    NOTHING(ws_solution_word(NULL, 0));
    NOTHING(ws_solution_word(solution, UINT32_MAX));
    MINUS(ws_solution_occurrence_count(NULL, 0));
    MINUS(ws_solution_occurrence_count(solution, UINT32_MAX));
    REFUSED(ws_solution_occurrence(NULL, 0, 0, &placement));
    REFUSED(ws_solution_occurrence(solution, UINT32_MAX, 0, &placement));
    REFUSED(ws_solution_occurrence(solution, 0, UINT32_MAX, &placement));
    REFUSED(ws_solution_occurrence(solution, 0, 0, NULL));
    NOTHING(ws_solution_leftover(NULL));
    double rating;
    REFUSED(ws_solution_rating(NULL, &rating));
    REFUSED(ws_solution_rating(solution, NULL));
    NOTHING(ws_solution_notices(NULL));
    NOTHING(ws_solution_notices_json(NULL));
    NOTHING(ws_solution_to_string(NULL));
    NOTHING(ws_solution_to_json(NULL));
}

static void misuse_games(void) {
    NOTHING(ws_game_new(NULL));
    NOTHING(ws_game_puzzle(NULL));
    MINUS(ws_game_select(NULL, 0, 0, 0, 0, &number));
    MINUS(ws_game_select(game, UINT32_MAX, 0, 0, 0, &number));
    MINUS(ws_game_select(game, 0, UINT32_MAX, 0, 0, &number));
    MINUS(ws_game_select(game, 0, 0, UINT32_MAX, 0, &number));
    MINUS(ws_game_select(game, 0, 0, 0, UINT32_MAX, &number));
    MINUS(ws_game_claim(NULL, "cat", 0, 0, 1, &number));
    MINUS(ws_game_claim(game, NULL, 0, 0, 1, &number));
    MINUS(ws_game_claim(game, BAD_TEXT, 0, 0, 1, &number));
    MINUS(ws_game_claim(game, "cat", UINT32_MAX, 0, 1, &number));
    MINUS(ws_game_claim(game, "cat", 0, UINT32_MAX, 1, &number));
    MINUS(ws_game_claim(game, "cat", 0, 0, UINT32_MAX, &number));
    DENIED(ws_game_is_found(NULL, 0));
    DENIED(ws_game_is_found(game, UINT32_MAX));
    DENIED(ws_game_is_left(NULL, 0));
    DENIED(ws_game_is_left(game, UINT32_MAX));
    DENIED(ws_game_is_complete(NULL));
    MINUS(ws_game_cell_state(NULL, 0, 0));
    MINUS(ws_game_cell_state(game, UINT32_MAX, 0));
    MINUS(ws_game_cell_state(game, 0, UINT32_MAX));
    REFUSED(ws_game_hint(NULL, &hint));
    REFUSED(ws_game_hint(game, NULL));
    MINUS(ws_game_hint_count(NULL));
    MINUS(ws_game_hints_seen(NULL));
    REFUSED(ws_game_hint_at(NULL, 0, &hint));
    REFUSED(ws_game_hint_at(game, 1, &hint));
    REFUSED(ws_game_hint_at(game, 0, NULL));
    DENIED(ws_game_hint_shown(NULL, 0, &hint));
    DENIED(ws_game_hint_shown(game, 1, &hint));
    DENIED(ws_game_hint_shown(game, 0, NULL));
    NOTHING(ws_game_message(NULL));
    NOTHING(ws_game_to_string(NULL));
    NOTHING(ws_game_to_json(NULL));
    NOTHING(ws_game_from_json(NULL));
    NOTHING(ws_game_from_json(BAD_TEXT));
}

static void misuse_moves(void) {
    REFUSED(ws_game_set_bonus(NULL, dictionary));
    REFUSED(ws_game_set_bonus(game, NULL));
    MINUS(ws_game_peek(NULL, 0, 0, 0, 1, NULL));
    MINUS(ws_game_peek(game, 0, 0, UINT32_MAX, 1, NULL));
    NOTHING(ws_game_claimed_word(NULL));
    REFUSED(ws_game_snap(NULL, 0, 0, 0, 1, &number, &number));
    REFUSED(ws_game_snap(game, UINT32_MAX, 0, 0, 1, &number, &number));
    REFUSED(ws_game_snap(game, 0, 0, NAN, 1, &number, &number));
    REFUSED(ws_game_snap(game, 0, 0, 0, 1, NULL, &number));
    REFUSED(ws_game_snap(game, 0, 0, 0, 1, &number, NULL));
    MINUS(ws_game_find_count(NULL));
    NOTHING(ws_game_find(NULL, 0, NULL, NULL));
    NOTHING(ws_game_find(game, 0, &placement, &number));
    REFUSED(ws_game_hint_for(NULL, "cat", &hint));
    REFUSED(ws_game_hint_for(game, NULL, &hint));
    REFUSED(ws_game_hint_for(game, BAD_TEXT, &hint));
    REFUSED(ws_game_hint_for(game, "", &hint));
    REFUSED(ws_game_hint_for(game, "cat", NULL));
    REFUSED(ws_game_give_up(NULL));
    DENIED(ws_game_has_given_up(NULL));
    DENIED(ws_game_undo(NULL));
    REFUSED(ws_game_reset(NULL));
    NOTHING(ws_game_view(NULL, false));
}

static void misuse_any_puzzles(void) {
    NOTHING(wordgames_make(NULL, 1, task));
    NOTHING(wordgames_puzzle_notices(NULL));
    NOTHING(wordgames_puzzle_notices_json(NULL));
    NOTHING(wordgames_puzzle_to_json(NULL));
    NOTHING(wordgames_puzzle_from_json(NULL));
    NOTHING(wordgames_puzzle_from_json(BAD_TEXT));
    NOTHING(wordgames_puzzle_from_batch(NULL, 0));
    NOTHING(wordgames_puzzle_from_batch(batch, UINT32_MAX));
    NOTHING(wordgames_puzzle_to_batch(NULL));
    NOTHING(wordgames_puzzle_render(NULL, WS_FORMAT_TEXT, layout));
    NOTHING(wordgames_puzzle_render(crossword, UINT32_MAX, layout));
    NOTHING(wordgames_puzzle_render_notices(NULL, WS_FORMAT_PDF, NULL));
    NOTHING(wordgames_puzzle_render_notices(crossword, UINT32_MAX, NULL));
    REFUSED(wordgames_puzzle_save(NULL, "unused.txt", WS_FORMAT_TEXT, layout));
    REFUSED(wordgames_puzzle_save(crossword, NULL, WS_FORMAT_TEXT, layout));
    REFUSED(wordgames_puzzle_save(crossword, BAD_TEXT, WS_FORMAT_TEXT, layout));
    REFUSED(wordgames_puzzle_save(crossword, "unused.txt", UINT32_MAX, layout));
}

static void misuse_any_getters(void) {
    NOTHING(wordgames_puzzle_kind(NULL));
    MINUS(wordgames_puzzle_width(NULL));
    MINUS(wordgames_puzzle_height(NULL));
    REFUSED(wordgames_puzzle_seed(NULL, &seed));
    REFUSED(wordgames_puzzle_seed(crossword, NULL));
    NOTHING(wordgames_puzzle_title(NULL));
    DENIED(wordgames_puzzle_is_right_to_left(NULL));
    NOTHING(wordgames_puzzle_key(NULL));
    NOTHING(wordgames_puzzle_letter(NULL, 0, 0));
    NOTHING(wordgames_puzzle_letter(crossword, UINT32_MAX, 0));
    NOTHING(wordgames_puzzle_letter(crossword, 0, UINT32_MAX));
    MINUS(wordgames_puzzle_word_count(NULL));
    NOTHING(wordgames_puzzle_word(NULL, 0));
    NOTHING(wordgames_puzzle_word(crossword, UINT32_MAX));
    NOTHING(wordgames_puzzle_shown(NULL, 0));
    NOTHING(wordgames_puzzle_shown(crossword, UINT32_MAX));
    NOTHING(wordgames_puzzle_picture(NULL, 0));
    NOTHING(wordgames_puzzle_picture(crossword, UINT32_MAX));
    NOTHING(wordgames_puzzle_clue(NULL, 0));
    NOTHING(wordgames_puzzle_clue(crossword, UINT32_MAX));
    NOTHING(wordgames_puzzle_other_clues(NULL, 0));
    NOTHING(wordgames_puzzle_other_clues(crossword, UINT32_MAX));
    MINUS(wordgames_puzzle_number(NULL, 0));
    MINUS(wordgames_puzzle_number(crossword, UINT32_MAX));
    MINUS(wordgames_puzzle_direction(NULL, 0));
    MINUS(wordgames_puzzle_direction(crossword, UINT32_MAX));
    MINUS(wordgames_puzzle_word_cell_count(NULL, 0));
    MINUS(wordgames_puzzle_word_cell_count(crossword, UINT32_MAX));
    REFUSED(wordgames_puzzle_word_cell(NULL, 0, 0, &number, &number));
    REFUSED(wordgames_puzzle_word_cell(crossword, UINT32_MAX, 0, &number, &number));
    REFUSED(wordgames_puzzle_word_cell(crossword, 0, UINT32_MAX, &number, &number));
    REFUSED(wordgames_puzzle_word_cell(crossword, 0, 0, NULL, &number));
    REFUSED(wordgames_puzzle_word_cell(crossword, 0, 0, &number, NULL));
    MINUS(wordgames_puzzle_given_cell_count(NULL));
    REFUSED(wordgames_puzzle_given_cell(NULL, 0, &number, &number));
    REFUSED(wordgames_puzzle_given_cell(crossword, UINT32_MAX, &number, &number));
    NOTHING(wordgames_puzzle_message(NULL));
    MINUS(wordgames_puzzle_message_cell_count(NULL));
    REFUSED(wordgames_puzzle_message_cell(NULL, 0, &number, &number));
    REFUSED(wordgames_puzzle_message_cell(crossword, UINT32_MAX, &number, &number));
}

/* The crossword is one word, so it begins in the first cell. */
static void misuse_any_games(void) {
    const uint32_t cells[] = {0, 0, UINT32_MAX, 0};
    uint32_t way = (uint32_t)wordgames_puzzle_direction(crossword, 0);
    NOTHING(wordgames_game_new(NULL));
    NOTHING(wordgames_game_puzzle(NULL));
    NOTHING(wordgames_game_letter(NULL, 0, 0));
    NOTHING(wordgames_game_letter(crossword_game, UINT32_MAX, 0));
    NOTHING(wordgames_game_letter(snake_game, 0, UINT32_MAX));
    REFUSED(wordgames_game_enter(NULL, 0, 0, "o"));
    REFUSED(wordgames_game_enter(crossword_game, UINT32_MAX, 0, "o"));
    REFUSED(wordgames_game_enter(crossword_game, 0, UINT32_MAX, "o"));
    REFUSED(wordgames_game_enter(crossword_game, 0, 0, NULL));
    REFUSED(wordgames_game_enter(crossword_game, 0, 0, BAD_TEXT));
    REFUSED(wordgames_game_enter_word(NULL, 0, 0, way, "otter"));
    REFUSED(wordgames_game_enter_word(crossword_game, UINT32_MAX, 0, way, "otter"));
    REFUSED(wordgames_game_enter_word(crossword_game, 0, UINT32_MAX, way, "otter"));
    REFUSED(wordgames_game_enter_word(crossword_game, 0, 0, UINT32_MAX, "otter"));
    REFUSED(wordgames_game_enter_word(crossword_game, 0, 0, WS_DIRECTIONS_ALL, "otter"));
    REFUSED(wordgames_game_enter_word(crossword_game, 0, 0, way, NULL));
    REFUSED(wordgames_game_enter_word(crossword_game, 0, 0, way, BAD_TEXT));
    MINUS(wordgames_game_check(NULL));
    DENIED(wordgames_game_is_wrong(NULL, 0, 0));
    DENIED(wordgames_game_is_wrong(crossword_game, UINT32_MAX, 0));
    REFUSED(wordgames_game_reveal(NULL, 0, 0));
    REFUSED(wordgames_game_reveal(crossword_game, UINT32_MAX, 0));
    REFUSED(wordgames_game_reveal_word(NULL, 0));
    REFUSED(wordgames_game_reveal_word(crossword_game, UINT32_MAX));
    REFUSED(wordgames_game_reveal_word(snake_game, UINT32_MAX));
    DENIED(wordgames_game_claim(NULL, cells, 1, &number));
    DENIED(wordgames_game_claim(snake_game, NULL, 1, &number));
    DENIED(wordgames_game_claim(snake_game, cells, 2, &number));
    DENIED(wordgames_game_claim(snake_game, cells, SIZE_MAX, &number));
    DENIED(wordgames_game_is_found(NULL, 0));
    DENIED(wordgames_game_is_found(snake_game, UINT32_MAX));
    DENIED(wordgames_game_is_complete(NULL));
    NOTHING(wordgames_game_message(NULL));
    NOTHING(wordgames_game_view(NULL, false));
    NOTHING(wordgames_game_to_json(NULL));
    NOTHING(wordgames_game_from_json(NULL));
    NOTHING(wordgames_game_from_json(BAD_TEXT));
}

/* After all those failures, the handles must be as they were made. */
static void check_nothing_changed(void) {
    WsPuzzle *again = ws_generate(spec, 1);
    SAME(ws_puzzle_to_string(again), ws_puzzle_to_string(puzzle));
    SAME(ws_game_to_string(game), ws_puzzle_to_string(puzzle));
    SAME(wg_get_guesses(guess), "Strikes: 0\tGuesses: ");
    SAME(wg_get_user_word(guess), "_ _ _");
    CHECK(wordgames_list_word_count(list) == 1 && wg_dictionary_word_count(dictionary) == 182);
    CHECK(ws_game_hint_count(game) == 0 && wg_get_max_strikes(guess) == 6);
    SAME(wordgames_game_letter(crossword_game, 0, 0), "");
    CHECK(!wordgames_game_is_found(snake_game, 0));
    ws_puzzle_free(again);
}

int main(void) {
    free_handles();
    make_handles();
    misuse_common();
    misuse_lists();
    misuse_collections();
    misuse_guesses();
    misuse_keyboards();
    misuse_dictionaries();
    misuse_specs();
    misuse_batches();
    misuse_puzzles();
    misuse_layouts();
    misuse_solutions();
    misuse_games();
    misuse_moves();
    misuse_any_puzzles();
    misuse_any_getters();
    misuse_any_games();
    check_nothing_changed();
    free_handles();
    return 0;
}
