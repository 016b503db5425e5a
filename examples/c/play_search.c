/* Plays a word search.
 *
 * Usage: play_search INPUT
 *   INPUT  a first line with the width and the height, such as "20 20", then one word a line
 * Input: the row and column of both ends of a word, counted from 0, as in "2 1 2 5"; or "hint".
 */
#include <stdio.h>
#include <string.h>

#include <wordgames.h>

enum { SEED = 1, LINE_SIZE = 256 };

static void show(const WsGame *game, const WsPuzzle *puzzle) {
    printf("\n%sTo find:", ws_game_to_string(game));
    for (int32_t word = 0; word < ws_puzzle_word_count(puzzle); word++) {
        if (ws_game_is_left(game, word)) printf(" %s", ws_puzzle_word(puzzle, word));
    }
    printf("\n> ");
    fflush(stdout);
}

static void play(WsGame *game, const WsPuzzle *puzzle, const char *line) {
    unsigned row, column, end_row, end_column;
    uint32_t word;
    WsHint hint;
    if (sscanf(line, "%4u %4u %4u %4u", &row, &column, &end_row, &end_column) == 4) {
        switch (ws_game_select(game, row, column, end_row, end_column, &word)) {
        case -1: printf("%s\n", wordgames_last_error()); break;
        case WS_CLAIM_NO_WORD: printf("No word there.\n"); break;
        case WS_CLAIM_ALREADY_FOUND: printf("You found that already.\n"); break;
        default: printf("Found %s!\n", ws_puzzle_word(puzzle, word));
        }
    } else if (strncmp(line, "hint", 4) == 0 && ws_game_hint(game, &hint) == WORDGAMES_STATUS_OK) {
        const char *text = ws_puzzle_word(puzzle, hint.word);
        printf("%s starts at %u %u.\n", text, (unsigned)hint.row, (unsigned)hint.column);
    } else {
        printf("Type four numbers, as in 2 1 2 5, or hint.\n");
    }
}

int main(int argc, char **argv) {
    char line[LINE_SIZE];
    if (argc != 2) {
        fprintf(stderr, "usage: %s INPUT\n", argv[0]);
        return 2;
    }
    WsSpec *spec = ws_spec_read(argv[1]);
    WsPuzzle *puzzle = spec ? ws_generate(spec, SEED) : NULL;
    ws_spec_free(spec);
    if (!puzzle) {
        fprintf(stderr, "error: %s\n", wordgames_last_error());
        return 1;
    }
    WsGame *game = ws_game_new(puzzle);
    while (!ws_game_is_complete(game)) {
        show(game, puzzle);
        if (!fgets(line, sizeof line, stdin)) break;
        play(game, puzzle, line);
    }
    puts(ws_game_is_complete(game) ? "You found them all!" : "");
    ws_game_free(game);
    ws_puzzle_free(puzzle);
    return 0;
}
