/* Both games through the C ABI: the specification's examples, lifetimes, and the constants. */
#include <errno.h>

#include "check.h"

static WgGame *played(const char *word, const char *guesses) {
    WgGame *game = wg_new(word);
    for (; *guesses; guesses++) {
        CHECK(wg_update_guesses(game, (uint32_t)*guesses) && wg_update_user_word(game, (uint32_t)*guesses));
    }
    return game;
}

static void the_specifications_examples_hold(void) {
    WgGame *games[] = {played("fox", "dbc"),   played("fetch", "f"),    played("dog", "dog"),
                       played("xylophone", ""), played("fetch", "bdet"), played("dog", "abcefh")};
    SAME(wg_get_guesses(games[0]), "Strikes: 3\tGuesses: b c d");
    CHECK(wg_get_strikes(games[0]) == 3 && !wg_is_out(games[0]) && wg_is_out(games[5]));
    SAME(wg_update_user_word(games[1], 'e'), "f e _ _ _");
    SAME(wg_get_user_word(games[1]), "f e _ _ _");
    SAME(wg_get_the_word(games[1]), "fetch");
    CHECK(wg_is_word_complete(games[2]) && !wg_is_word_complete(games[1]));
    SAME(wg_make_user_word(games[2]), "_ _ _");
    CHECK(wg_is_in_word(games[3], 'x') && !wg_is_in_word(games[3], 'z'));
    OK(wordgames_last_status());
    SAME(wg_update_guesses(games[4], 'f'), "Strikes: 2\tGuesses: b d e f t");
    SAME(wg_update_guesses(games[4], 'e'), "Strikes: 3\tGuesses: b d e f t");
    for (size_t at = 0; at < sizeof games / sizeof *games; at++) wg_free(games[at]);
}

static void a_string_lasts_until_it_changes(void) {
    WgDictionary *words = wg_dictionary_new(123456789);
    WgGame *game = wg_new(wg_dictionary_get_word(words));
    wg_dictionary_free(words);
    const char *word = wg_get_the_word(game), *guesses = wg_update_guesses(game, 'o');
    const char *shown = wg_update_user_word(game, 'o');
    SAME(guesses, "Strikes: 0\tGuesses: o");
    CHECK(wg_guess(game, "z") == WG_GUESS_MISS && wg_guess(game, "o") == WG_GUESS_REPEAT);
    SAME(shown, "_ o o _ _ _ _ _ _ _");
    CHECK(wg_guess(game, "\xc3\x89") == WG_GUESS_HIT);
    SAME(word, "bookkeeper");
    CHECK(wg_set_max_strikes(game, 9) == WORDGAMES_STATUS_INVALID_STATE);
    wg_free(game);
}

static void each_direction_constant_runs_its_way(void) {
    const struct { uint32_t direction; int down, right; } ways[] = {
        {WS_DIRECTION_N, -1, 0}, {WS_DIRECTION_NE, -1, 1}, {WS_DIRECTION_E, 0, 1},  {WS_DIRECTION_SE, 1, 1},
        {WS_DIRECTION_S, 1, 0},  {WS_DIRECTION_SW, 1, -1}, {WS_DIRECTION_W, 0, -1}, {WS_DIRECTION_NW, -1, -1}};
    WsSpec *spec = ws_spec_new();
    WsPlacement at;
    OK(ws_spec_add_word(spec, "ox"));
    for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
        OK(ws_spec_set_directions(spec, ways[way].direction));
        WsPuzzle *puzzle = ws_generate(spec, 1);
        OK(ws_puzzle_placement(puzzle, 0, &at));
        CHECK((int)(at.end_row - at.row) == ways[way].down && (int)(at.end_column - at.column) == ways[way].right);
        CHECK(at.direction == ways[way].direction && at.length == 2);
        SAME(ws_puzzle_letter(puzzle, at.end_row, at.end_column), "X");
        ws_puzzle_free(puzzle);
    }
    CHECK(ws_directions_parse("classic") == WS_DIRECTIONS_CLASSIC && ws_directions_parse("easy") == WS_DIRECTIONS_EASY);
    CHECK(ws_directions_parse("all") == WS_DIRECTIONS_ALL);
    ws_spec_free(spec);
}

static bool stop(double share, void *calls) {
    ++*(int *)calls;
    return share < 0;
}

static void a_task_suggests_a_size_and_cancels(void) {
    WsSpec *spec = ws_spec_new();
    WordgamesTask *task = wordgames_task_new();
    uint32_t width, height;
    int calls = 0;
    OK(ws_spec_add_word(spec, "elephant"));
    OK(ws_spec_set_size(spec, 5, 5));
    CHECK(!ws_generate_with(spec, 1, task) && wordgames_last_status() == WORDGAMES_STATUS_IMPOSSIBLE);
    CHECK(wordgames_task_suggested_size(task, &width, &height) && width == 8 && height == 8);
    OK(wordgames_task_set_progress(task, stop, &calls));
    CHECK(!ws_generate_with(spec, 1, task) && wordgames_last_status() == WORDGAMES_STATUS_CANCELLED && calls == 1);
    wordgames_task_free(task);
    ws_spec_free(spec);
}

static void check_pdf(WordgamesBuffer *pdf, const char *page_count) {
    const char *data = wordgames_buffer_data(pdf);
    int64_t size = wordgames_buffer_size(pdf), at = 0;
    CHECK(data && memcmp(data, "%PDF-", 5) == 0);
    while (at < size && strncmp(data + at, page_count, strlen(page_count)) != 0) at++;
    CHECK(at < size);
    wordgames_buffer_free(pdf);
}

static void check_holds(WordgamesBuffer *json, const char *part) {
    CHECK(json && strstr((const char *)wordgames_buffer_data(json), part));
    wordgames_buffer_free(json);
}

static void themes_are_found(void) {
    WordgamesList *farm = wordgames_list_theme_in("farm", "es");
    OK(wordgames_list_set_picture(farm, "vaca", (const uint8_t *)"🐮", strlen("🐮")));
    check_holds(wordgames_list_to_json(farm), "\"pictures\":[\"🐮\",\"🐖\"");
    wordgames_list_free(farm);
    check_holds(wordgames_find_themes("lava"), "\"name\":\"volcanoes\"");
    check_holds(wordgames_find_themes(NULL), "\"name\":\"tiere\"");
}

static void a_pack_and_named_copies_are_made(void) {
    WordgamesList *words = wordgames_list_theme("volcanoes"), *names = wordgames_list_new();
    WsSpec *spec = ws_spec_new();
    OK(ws_spec_add_list(spec, words));
    OK(ws_spec_set_option(spec, "pick", "9"));
    OK(wordgames_list_add(names, "Owls", NULL));
    OK(ws_spec_set_option(spec, "kind", "scramble,match"));
    WsBatch *pack = ws_generate_pack(spec, 1, NULL);
    WordgamesPuzzle *scramble = wordgames_puzzle_from_batch(pack, 0);
    CHECK(ws_batch_puzzle_count(pack) == 2 && strlen(wordgames_puzzle_shown(scramble, 0)) > 2);
    OK(ws_spec_set_option(spec, "kind", "bingo"));
    WsBatch *cards = ws_generate_named_copies(spec, names, 1, NULL);
    check_holds(ws_batch_render(cards, WS_FORMAT_TEXT, NULL), "Owls\n");
    ws_batch_free(cards);
    wordgames_puzzle_free(scramble);
    ws_batch_free(pack);
    ws_spec_free(spec);
    wordgames_list_free(names);
    wordgames_list_free(words);
}

static void a_reading_is_shown_and_can_be_overruled(void) {
    const char text[] = "French,English\nWeek 1\nchien,dog\nWeek 2\nlapin,rabbit\n";
    const uint8_t *bytes = (const uint8_t *)text;
    WordgamesReader *reader = wordgames_reader_new();
    WordgamesCollection *lists = wordgames_collection_new();
    OK(wordgames_reader_set_option(reader, "header", "yes"));
    OK(wordgames_reader_set_option(reader, "clue-column", "2"));
    WordgamesList *list = wordgames_list_from_bytes(bytes, strlen(text), reader);
    check_holds(wordgames_list_reading(list), "[\"chien\",\"dog\"]");
    OK(wordgames_collection_add_bytes(lists, "Book", bytes, strlen(text), WORDGAMES_LISTS_HEADINGS, reader));
    check_holds(wordgames_collection_reading(lists), "\"title\":\"Week 2\"");
    wordgames_list_free(list);
    wordgames_collection_free(lists);
    wordgames_reader_free(reader);
}

static void a_worksheet_a_class_set_and_a_book_are_made(void) {
    const char table[] = "title,word\nPets,cat\nPets,dog\nFarm,cow\n";
    WordgamesCollection *lists = wordgames_collection_new();
    WsSpec *spec = ws_spec_new();
    WsLayout *layout = ws_layout_new();
    OK(ws_layout_set_paper(layout, WS_PAPER_6X9));
    OK(wordgames_collection_add_bytes(lists, "Book", (const uint8_t *)table, strlen(table), WORDGAMES_LISTS_AUTO, NULL));
    OK(wordgames_collection_set_option(lists, "Farm", "note", "It moos"));
    OK(ws_spec_set_layout(spec, layout));
    WsBatch *book = ws_generate_book(spec, lists, 1, NULL);
    OK(ws_spec_add_word(spec, "cat"));
    WsBatch *set = ws_generate_copies(spec, 3, 1, NULL);
    WsPuzzle *puzzle = ws_batch_puzzle(set, 0);
    ws_spec_free(spec);
    wordgames_collection_free(lists);
    check_pdf(ws_puzzle_render(puzzle, WS_FORMAT_PDF, NULL), "/Count 2/Kids");
    check_pdf(ws_batch_render(set, WS_FORMAT_PDF, layout), "/Count 6/Kids");
    check_pdf(ws_batch_render(book, WS_FORMAT_PDF, layout), "/Count 6/Kids");
    WsBatch *single = ws_batch_from_puzzle(puzzle);
    WsBatch *joined = ws_batch_join(book, single);
    OK(ws_batch_set_option(joined, "contents", "true"));
    check_pdf(ws_batch_render(joined, WS_FORMAT_PDF, layout), "/Count 8/Kids");
    check_pdf(ws_batch_render(joined, WS_FORMAT_COVER, layout), "/Count 1/Kids");
    WordgamesBuffer *notices = ws_batch_render_notices(joined, WS_FORMAT_PDF, layout);
    CHECK(strstr(wordgames_buffer_data(notices), "8 pages"));
    wordgames_buffer_free(notices);
    ws_batch_free(joined);
    ws_batch_free(single);
    OK(ws_batch_save(book, "book.pdf", WS_FORMAT_AUTO, layout));
    ws_batch_free(book);
    ws_batch_free(set);
    ws_puzzle_free(puzzle);
    ws_layout_free(layout);
}

static void a_task_keeps_how_its_call_ended(void) {
    WordgamesTask *task = wordgames_task_new();
    WsSpec *spec = ws_spec_new();
    OK(ws_spec_add_word(spec, "elephant"));
    OK(ws_spec_set_size(spec, 5, 5));
    CHECK(!ws_generate_with(spec, 1, task));
    OK(ws_spec_set_size(spec, 8, 8));
    CHECK(wordgames_task_status(task) == WORDGAMES_STATUS_IMPOSSIBLE);
    CHECK(strstr(wordgames_task_error(task), "elephant"));
    CHECK(!ws_generate_book(spec, NULL, 1, task));
    SAME(wordgames_task_error(task), "collection is NULL");
    ws_puzzle_free(ws_generate_with(spec, 1, task));
    OK(wordgames_task_status(task));
    SAME(wordgames_task_error(task), "");
    CHECK(!ws_spec_read("absent.txt") && wordgames_last_os_error() == ENOENT);
    ws_spec_free(spec);
    wordgames_task_free(task);
}

static void a_keyboard_follows_the_language_and_the_guesses(void) {
    WgGame *game = wg_new("a\xc3\xb1o");
    CHECK(wg_key_count(game) == 26);
    OK(wg_set_language(game, "es"));
    const char *enye = wg_key_letter(game, 14);
    CHECK(wg_key_count(game) == 27 && wg_guess(game, enye) == WG_GUESS_HIT);
    CHECK(wg_guess(game, "b") == WG_GUESS_MISS && wg_slot_count(game) == 3);
    CHECK(wg_key_state(game, 0) == WG_KEY_UNUSED && wg_key_state(game, 1) == WG_KEY_MISS);
    CHECK(wg_key_state(game, 14) == WG_KEY_HIT);
    SAME(wg_slot(game, 0), "");
    SAME(wg_slot(game, 1), enye);
    wg_free(game);
}

static void a_dictionary_gives_levels_and_bonus_words(void) {
    WgDictionary *words = wg_dictionary_new(1);
    OK(wg_dictionary_set_difficulty(words, "hard"));
    WordgamesBuffer *word = wg_dictionary_word_for(words, 7, 0);
    WgGame *level = wg_dictionary_game_for(words, 7, 0);
    SAME(wg_get_the_word(level), wordgames_buffer_data(word));
    double rating = 0;
    OK(wg_rating(level, &rating));
    CHECK(rating > 2);
    WordgamesBuffer *view = wg_view(level);
    CHECK(!strstr(wordgames_buffer_data(view), wordgames_buffer_data(word)));
    wordgames_buffer_free(view);

    WsSpec *spec = ws_spec_new();
    OK(ws_spec_add_word(spec, "otter"));
    WsPuzzle *puzzle = ws_generate(spec, 1);
    WsGame *game = ws_game_new(puzzle);
    OK(ws_game_set_bonus(game, words));
    wg_dictionary_free(words);
    WsPlacement at;
    uint32_t index = 9;
    OK(ws_puzzle_placement(puzzle, 0, &at));
    CHECK(ws_game_select(game, at.end_row, at.end_column, at.row, at.column, NULL) == WS_CLAIM_FOUND);
    SAME(ws_game_find(game, 0, NULL, &index), "otter");
    view = ws_game_view(game, false);
    CHECK(index == 0 && strstr(wordgames_buffer_data(view), "\"is_complete\":true"));
    OK(ws_game_reset(game));
    CHECK(ws_game_find_count(game) == 0);
    wordgames_buffer_free(view);
    wordgames_buffer_free(word);
    ws_game_free(game);
    ws_puzzle_free(puzzle);
    ws_spec_free(spec);
    wg_free(level);
}

/* The library's own types must not take a name that a game may want. */
typedef enum { GOOD, BAD } Ending;

static void a_resumed_game_has_all_that_a_screen_draws(void) {
    WsSpec *spec = ws_spec_new();
    CHECK(ws_spec_set_option(spec, "seed", "7") != WORDGAMES_STATUS_OK);
    CHECK(strstr(wordgames_last_error(), "ws_generate") != NULL);
    OK(ws_spec_add_word(spec, "\xd7\xa9\xd7\x9c\xd7\x95\xd7\x9d"));
    OK(ws_spec_set_directions(spec, WS_DIRECTIONS_EASY));
    WsPuzzle *puzzle = ws_generate(spec, 1);
    CHECK(ws_puzzle_is_right_to_left(puzzle));
    CHECK(ws_puzzle_directions(puzzle) == (WS_DIRECTION_W | WS_DIRECTION_S));
    WsGame *begun = ws_game_new(puzzle);
    WsHint given, shown;
    CHECK(!ws_game_hint_shown(begun, 0, &shown) && wordgames_last_status() == WORDGAMES_STATUS_OK);
    OK(ws_game_hint_at(begun, 0, &given));
    OK(ws_game_hint_at(begun, 0, &given));
    OK(ws_game_hint_at(begun, 0, &given));
    CHECK(ws_game_undo(begun));
    WordgamesBuffer *saved = ws_game_to_json(begun);
    WsGame *resumed = ws_game_from_json(wordgames_buffer_data(saved));

    const WsGame *game = resumed;
    CHECK(ws_game_hint_shown(game, 0, &shown) && ws_game_hints_seen(game) == 3);
    CHECK(shown.row == given.row && shown.direction == given.direction && shown.end_row == -1);
    CHECK(ws_game_peek(game, given.row, given.column, (uint32_t)given.end_row,
                       (uint32_t)given.end_column, NULL) == WS_CLAIM_FOUND);
    SAME(ws_game_claimed_word(game), ws_puzzle_word(puzzle, 0));

    WgGame *guess = wg_new(ws_puzzle_word(puzzle, 0));
    OK(wg_give_up(guess));
    Ending ending = wg_has_given_up(guess) ? BAD : GOOD;
    CHECK(ending == BAD && wg_is_right_to_left(guess) && wg_hint(guess) == NULL);
    wg_free(guess);
    ws_game_free(resumed);
    wordgames_buffer_free(saved);
    ws_game_free(begun);
    ws_puzzle_free(puzzle);
    ws_spec_free(spec);
}

int main(void) {
    the_specifications_examples_hold();
    a_string_lasts_until_it_changes();
    each_direction_constant_runs_its_way();
    a_task_suggests_a_size_and_cancels();
    themes_are_found();
    a_pack_and_named_copies_are_made();
    a_reading_is_shown_and_can_be_overruled();
    a_worksheet_a_class_set_and_a_book_are_made();
    a_task_keeps_how_its_call_ended();
    a_keyboard_follows_the_language_and_the_guesses();
    a_dictionary_gives_levels_and_bonus_words();
    a_resumed_game_has_all_that_a_screen_draws();
    return 0;
}
