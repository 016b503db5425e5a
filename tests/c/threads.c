/* Eight threads share one spec and one puzzle, and each keeps its own last error. */
#include <pthread.h>

#include "check.h"

enum { THREADS = 8, ROUNDS = 40 };

static WsSpec *spec;
static WsPuzzle *puzzle;

static WsSpec *new_spec(void) {
    WsSpec *made = ws_spec_new();
    WordgamesList *words = wordgames_list_theme("space");
    OK(ws_spec_add_list(made, words));
    wordgames_list_free(words);
    return made;
}

static void *work(void *number) {
    uint32_t bad_index = 1000 + *(uint32_t *)number;
    char expected[16];
    snprintf(expected, sizeof expected, "index %u", (unsigned)bad_index);
    for (int round = 0; round < ROUNDS; round++) {
        WsPuzzle *own = ws_generate(spec, 7);
        SAME(ws_puzzle_to_string(own), ws_puzzle_to_string(puzzle));
        SAME(ws_puzzle_key(own), ws_puzzle_key(puzzle));
        CHECK(!ws_puzzle_word(puzzle, bad_index));
        ws_puzzle_free(own);
        CHECK(strstr(wordgames_last_error(), expected));
    }
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    uint32_t numbers[THREADS];
    /* The shared spec is not used before the threads start, so they also race to prepare it. */
    WsSpec *twin = new_spec();
    puzzle = ws_generate(twin, 7);
    ws_spec_free(twin);
    spec = new_spec();
    for (uint32_t at = 0; at < THREADS; at++) {
        numbers[at] = at;
        CHECK(pthread_create(&threads[at], NULL, work, &numbers[at]) == 0);
    }
    for (int at = 0; at < THREADS; at++) CHECK(pthread_join(threads[at], NULL) == 0);
    ws_puzzle_free(puzzle);
    ws_spec_free(spec);
    return 0;
}
