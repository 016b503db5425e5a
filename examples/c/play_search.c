/* Plays a word search.
 *
 * Usage: play_search INPUT [BONUS]
 *   INPUT  a first line with the width and the height, such as "20 20", then one word a line
 *   BONUS  a dictionary, whose words count as a bonus wherever the grid spells them
 * Input: the row and column of both ends of a word, counted from 0, as in "2 1 2 5"; or "hint",
 * "hint WORD", "undo" or "give up".
 */
#include <stdio.h>
#include <string.h>

#include <wordgames.h>

#include "arguments.h"

enum { SEED = 1, LINE_SIZE = 256 };

static void show_error(void) { printf("%s\n", wordgames_last_error()); }

static void show(const WsGame *game, const WsPuzzle *puzzle) {
    printf("\n%sTo find:", ws_game_to_string(game));
    for (int32_t word = 0; word < ws_puzzle_word_count(puzzle); word++) {
        if (ws_game_is_left(game, word)) printf(" %s", ws_puzzle_word(puzzle, word));
    }
    printf("\n> ");
    fflush(stdout);
}

/* An end that names no word is snapped to the nearest straight line, as a finger's would be. */
static void claim(WsGame *game, uint32_t row, uint32_t column, uint32_t end_row, uint32_t end_column) {
    if (ws_game_peek(game, row, column, end_row, end_column, NULL) == WS_CLAIM_NO_WORD &&
        ws_game_snap(game, row, column, end_row, end_column, &end_row, &end_column) != WORDGAMES_STATUS_OK) {
        show_error();
        return;
    }
    switch (ws_game_select(game, row, column, end_row, end_column, NULL)) {
    case -1: show_error(); break;
    case WS_CLAIM_NO_WORD: printf("No word there.\n"); break;
    case WS_CLAIM_ALREADY_FOUND: printf("You found that already.\n"); break;
    case WS_CLAIM_BONUS_FOUND: printf("A bonus: %s!\n", ws_game_claimed_word(game)); break;
    default: printf("Found %s!\n", ws_game_claimed_word(game));
    }
}

static void give_hint(WsGame *game, const WsPuzzle *puzzle, const char *word) {
    WsHint hint;
    WordgamesStatus status = *word ? ws_game_hint_for(game, word, &hint) : ws_game_hint(game, &hint);
    if (status != WORDGAMES_STATUS_OK) {
        show_error();
        return;
    }
    const char *text = ws_puzzle_word(puzzle, hint.word);
    printf("%s starts at %u %u.\n", text, (unsigned)hint.row, (unsigned)hint.column);
}

static void play(WsGame *game, const WsPuzzle *puzzle, const char *line) {
    unsigned row, column, end_row, end_column;
    if (sscanf(line, "%4u %4u %4u %4u", &row, &column, &end_row, &end_column) == 4) {
        claim(game, row, column, end_row, end_column);
    } else if (strncmp(line, "hint", 4) == 0) {
        give_hint(game, puzzle, line + 4 + strspn(line + 4, " "));
    } else if (strcmp(line, "undo") == 0) {
        puts(ws_game_undo(game) ? "Taken back." : "There is nothing to take back.");
    } else if (strcmp(line, "give up") == 0) {
        if (ws_game_give_up(game) != WORDGAMES_STATUS_OK) show_error();
    } else {
        puts("Type four numbers, as in 2 1 2 5, or hint, undo or give up.");
    }
}

static void show_ending(const WsGame *game, const WsPuzzle *puzzle) {
    WsPlacement place;
    putchar('\n');
    for (int32_t nth = 0; nth < ws_game_find_count(game); nth++) {
        const char *word = ws_game_find(game, nth, &place, NULL);
        if (word) printf("You found %s at %u %u.\n", word, (unsigned)place.row, (unsigned)place.column);
    }
    if (ws_game_is_complete(game)) puts("You found them all!");
    if (ws_game_has_given_up(game)) fputs(ws_puzzle_key(puzzle), stdout);
}

/* NULL on failure. Freeing leaves the last error as it is. */
static WsGame *new_game(const WsPuzzle *puzzle, const char *bonus_path) {
    WsGame *game = ws_game_new(puzzle);
    if (!game || !bonus_path) return game;
    WgDictionary *bonus = wg_dictionary_read(bonus_path, 0);
    if (!bonus || ws_game_set_bonus(game, bonus) != WORDGAMES_STATUS_OK) {
        ws_game_free(game);
        game = NULL;
    }
    wg_dictionary_free(bonus);
    return game;
}

int main(int argc, char **argv) {
    arguments_to_utf8(argc, argv);
    char line[LINE_SIZE];
    if (argc != 2 && argc != 3) {
        fprintf(stderr, "usage: %s INPUT [BONUS]\n", argv[0]);
        return 2;
    }
    WsSpec *spec = ws_spec_read(argv[1]);
    WsPuzzle *puzzle = spec ? ws_generate(spec, SEED) : NULL;
    WsGame *game = puzzle ? new_game(puzzle, argv[2]) : NULL;
    ws_spec_free(spec);
    if (!game) {
        fprintf(stderr, "error: %s\n", wordgames_last_error());
        ws_puzzle_free(puzzle);
        return 1;
    }
    while (!ws_game_is_complete(game) && !ws_game_has_given_up(game)) {
        show(game, puzzle);
        if (!fgets(line, sizeof line, stdin)) break;
        line[strcspn(line, "\r\n")] = '\0';
        play(game, puzzle, line);
    }
    show_ending(game, puzzle);
    ws_game_free(game);
    ws_puzzle_free(puzzle);
    return 0;
}
