/* Crosswords, fill-ins and snakes through the C ABI: making, reading, saving, joining and playing. */
#include "check.h"

enum { WORD_COUNT = 5, LONGEST = 6 };

static const char *const WORDS[WORD_COUNT] = {"OTTER", "HERON", "NEWT", "TROUT", "BEAVER"};
static const char *const CLUES[WORD_COUNT] = {"It floats on its back", "It stands on one leg",
                                              "A small amphibian", "A speckled fish", "It builds dams"};

static WsSpec *new_spec(const char *kind) {
    WsSpec *spec = ws_spec_new();
    WordgamesList *list = wordgames_list_new();
    for (int word = 0; word < WORD_COUNT; word++) OK(wordgames_list_add(list, WORDS[word], CLUES[word]));
    OK(ws_spec_add_list(spec, list));
    OK(ws_spec_set_option(spec, "kind", kind));
    OK(ws_spec_set_title(spec, "River"));
    wordgames_list_free(list);
    return spec;
}

/* With one more option, unless `name` is NULL. */
static WordgamesPuzzle *make(const char *kind, const char *name, const char *value) {
    WsSpec *spec = new_spec(kind);
    if (name) OK(ws_spec_set_option(spec, name, value));
    WordgamesPuzzle *puzzle = wordgames_make(spec, 7, NULL);
    CHECK(puzzle);
    ws_spec_free(spec);
    return puzzle;
}

static bool failed_with(const char *code) { return strstr(wordgames_last_error_json(), code); }

/* It frees the buffer. */
static bool holds(WordgamesBuffer *buffer, const char *part) {
    CHECK(buffer);
    bool is_there = strstr(wordgames_buffer_data(buffer), part);
    wordgames_buffer_free(buffer);
    return is_there;
}

static WordgamesGame *resumed(WordgamesGame *game) {
    WordgamesBuffer *json = wordgames_game_to_json(game);
    wordgames_game_free(game);
    game = wordgames_game_from_json(wordgames_buffer_data(json));
    CHECK(game);
    wordgames_buffer_free(json);
    return game;
}

static void check_words(const WordgamesPuzzle *puzzle, const char *kind) {
    uint64_t seed;
    uint32_t row, column;
    SAME(wordgames_puzzle_kind(puzzle), kind);
    SAME(wordgames_puzzle_title(puzzle), "River");
    OK(wordgames_puzzle_seed(puzzle, &seed));
    CHECK(seed == 7 && wordgames_puzzle_word_count(puzzle) == WORD_COUNT);
    for (int word = 0; word < WORD_COUNT; word++) {
        SAME(wordgames_puzzle_word(puzzle, word), WORDS[word]);
        SAME(wordgames_puzzle_clue(puzzle, word), CLUES[word]);
        SAME(wordgames_puzzle_other_clues(puzzle, word), "");
        SAME(wordgames_puzzle_picture(puzzle, word), "");
        CHECK(strstr(wordgames_puzzle_key(puzzle), WORDS[word]));
        CHECK((wordgames_puzzle_number(puzzle, word) > 0) == is_same(kind, "crossword"));
        CHECK((wordgames_puzzle_direction(puzzle, word) == 0) == is_same(kind, "snake"));
        CHECK(wordgames_puzzle_word_cell_count(puzzle, word) == (int32_t)strlen(WORDS[word]));
        for (uint32_t nth = 0; WORDS[word][nth]; nth++) {
            OK(wordgames_puzzle_word_cell(puzzle, word, nth, &row, &column));
            CHECK(*wordgames_puzzle_letter(puzzle, row, column) == WORDS[word][nth]);
        }
    }
}

static void each_kind_is_made_saved_opened_and_joined(void) {
    const char *kinds[] = {"search", "crossword", "fill-in", "snake"};
    WsBatch *book = NULL;
    for (uint32_t nth = 0; nth < 4; nth++) {
        WordgamesPuzzle *made = make(kinds[nth], NULL, NULL);
        WordgamesBuffer *json = wordgames_puzzle_to_json(made);
        WordgamesPuzzle *opened = wordgames_puzzle_from_json(wordgames_buffer_data(json));
        check_words(made, kinds[nth]);
        check_words(opened, kinds[nth]);
        CHECK(holds(wordgames_puzzle_render(opened, WS_FORMAT_JSON, NULL), wordgames_buffer_data(json)));
        WsBatch *one = wordgames_puzzle_to_batch(opened), *before = book;
        wordgames_buffer_free(json);
        wordgames_puzzle_free(made);
        wordgames_puzzle_free(opened);
        CHECK((book = before ? ws_batch_join(before, one) : one));
        if (before) ws_batch_free(one);
        ws_batch_free(before);
    }
    CHECK(ws_batch_puzzle_count(book) == 4 && holds(ws_batch_render(book, WS_FORMAT_PDF, NULL), "%PDF"));
    CHECK(!ws_batch_puzzle(book, 1) && failed_with("wrong-kind"));
    WordgamesPuzzle *search = wordgames_puzzle_from_batch(book, 0);
    WordgamesPuzzle *snake = wordgames_puzzle_from_batch(book, 3);
    ws_batch_free(book);
    check_words(snake, "snake");
    CHECK(!wordgames_game_new(search) && failed_with("wrong-kind"));
    CHECK(!wordgames_puzzle_render(snake, WS_FORMAT_IPUZ, NULL) && failed_with("wrong-kind"));
    wordgames_puzzle_free(search);
    wordgames_puzzle_free(snake);
}

static void a_crossword_is_written_checked_and_revealed(void) {
    WordgamesPuzzle *puzzle = make("crossword", "message", "Tea");
    WordgamesGame *game = wordgames_game_new(puzzle);
    uint32_t row, column;
    CHECK(holds(wordgames_puzzle_render(puzzle, WS_FORMAT_IPUZ, NULL), "ipuz.org"));
    CHECK(wordgames_puzzle_message_cell_count(puzzle) == 3);
    OK(wordgames_puzzle_message_cell(puzzle, 2, &row, &column));
    SAME(wordgames_puzzle_letter(puzzle, row, column), "A");
    SAME(wordgames_game_letter(game, row, column), "");

    OK(wordgames_game_enter(game, row, column, "z"));
    const char *letter = wordgames_game_letter(game, row, column);
    CHECK(!wordgames_game_is_wrong(game, row, column) && wordgames_game_check(game) == 1);
    SAME(letter, "Z");
    game = resumed(game);
    CHECK(wordgames_game_is_wrong(game, row, column));
    OK(wordgames_game_reveal(game, row, column));
    SAME(wordgames_game_letter(game, row, column), "A");
    CHECK(wordgames_game_enter(game, row, column, "") && failed_with("letter-fixed"));
    CHECK(!wordgames_game_claim(game, &row, 0, NULL) && failed_with("wrong-kind"));
    CHECK(holds(wordgames_game_view(game, false), CLUES[0]));
    CHECK(!holds(wordgames_game_view(game, false), WORDS[0]));

    OK(wordgames_game_reveal_word(game, 0));
    for (int word = 1; word < WORD_COUNT; word++) {
        uint32_t direction = (uint32_t)wordgames_puzzle_direction(puzzle, word);
        CHECK(!wordgames_game_is_complete(game));
        SAME(wordgames_game_message(game), "");
        OK(wordgames_puzzle_word_cell(puzzle, word, 0, &row, &column));
        CHECK(wordgames_game_enter_word(game, row, column, direction, "ox") && failed_with("wrong-length"));
        OK(wordgames_game_enter_word(game, row, column, direction, WORDS[word]));
    }
    CHECK(wordgames_game_is_complete(game) && wordgames_game_check(game) == 0);
    SAME(wordgames_game_message(game), wordgames_puzzle_message(puzzle));
    SAME(wordgames_game_message(game), "Tea");
    wordgames_puzzle_free(puzzle);
    wordgames_game_free(game);
}

static void a_fill_in_shows_its_given_letters_alone(void) {
    WordgamesPuzzle *puzzle = make("fill-in", "given", "1");
    WordgamesGame *game = wordgames_game_new(puzzle);
    int32_t shown = 0;
    for (int32_t row = 0; row < wordgames_puzzle_height(puzzle); row++) {
        for (int32_t column = 0; column < wordgames_puzzle_width(puzzle); column++) {
            const char *letter = wordgames_game_letter(game, row, column);
            CHECK(!letter == !*wordgames_puzzle_letter(puzzle, row, column));
            shown += letter && *letter;
        }
    }
    CHECK(shown >= 4 && shown == wordgames_puzzle_given_cell_count(puzzle));
    for (int32_t index = 0; index < shown; index++) {
        uint32_t row, column;
        OK(wordgames_puzzle_given_cell(puzzle, index, &row, &column));
        SAME(wordgames_game_letter(game, row, column), wordgames_puzzle_letter(puzzle, row, column));
    }
    wordgames_game_free(game);
    wordgames_puzzle_free(puzzle);
}

static void a_snake_is_claimed_path_by_path(void) {
    WordgamesPuzzle *puzzle = make("snake", NULL, NULL);
    WordgamesGame *game = wordgames_game_new(puzzle);
    wordgames_puzzle_free(puzzle);
    puzzle = wordgames_game_puzzle(game);
    CHECK(wordgames_game_enter(game, 0, 0, "a") && failed_with("wrong-kind"));
    CHECK(wordgames_game_check(game) == -1 && failed_with("wrong-kind"));
    CHECK(holds(wordgames_game_view(game, false), WORDS[0]));
    CHECK(!holds(wordgames_game_view(game, true), WORDS[0]));
    for (uint32_t word = 0; word < WORD_COUNT; word++) {
        uint32_t cells[2 * LONGEST], index = UINT32_MAX;
        size_t length = strlen(WORDS[word]);
        for (uint32_t nth = 0; nth < length; nth++) {
            OK(wordgames_puzzle_word_cell(puzzle, word, nth, &cells[2 * nth], &cells[2 * nth + 1]));
        }
        CHECK(!wordgames_game_claim(game, cells, length - 1, &index) && index == UINT32_MAX);
        OK(wordgames_last_status());
        CHECK(!wordgames_game_is_found(game, word) && !wordgames_game_is_complete(game));
        CHECK(wordgames_game_claim(game, cells, length, &index) && index == word);
        game = resumed(game);
        CHECK(wordgames_game_is_found(game, word) && !wordgames_game_claim(game, cells, length, NULL));
    }
    CHECK(wordgames_game_is_complete(game));
    wordgames_game_free(game);
    wordgames_puzzle_free(puzzle);
}

static void a_task_suggests_a_size_and_cancels(const char *kind) {
    WsSpec *spec = new_spec(kind);
    WordgamesTask *task = wordgames_task_new();
    uint32_t width, height;
    OK(ws_spec_set_size(spec, 3, 3));
    CHECK(!wordgames_make(spec, 7, task) && wordgames_task_suggested_size(task, &width, &height));
    OK(ws_spec_set_size(spec, width, height));
    WordgamesPuzzle *puzzle = wordgames_make(spec, 7, task);
    check_words(puzzle, kind);
    OK(wordgames_task_cancel(task));
    CHECK(!wordgames_make(spec, 7, task) && wordgames_task_status(task) == WORDGAMES_STATUS_CANCELLED);
    wordgames_puzzle_free(puzzle);
    wordgames_task_free(task);
    ws_spec_free(spec);
}

int main(void) {
    each_kind_is_made_saved_opened_and_joined();
    a_crossword_is_written_checked_and_revealed();
    a_fill_in_shows_its_given_letters_alone();
    a_snake_is_claimed_path_by_path();
    a_task_suggests_a_size_and_cancels("crossword");
    a_task_suggests_a_size_and_cancels("fill-in");
    a_task_suggests_a_size_and_cancels("snake");
    return 0;
}
