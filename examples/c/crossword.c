/* Makes a crossword, saves it, and plays it.
 *
 * Usage: crossword LIST OUTPUT
 *   LIST    a file of words with their clues
 *   OUTPUT  where to save it; the name's ending, such as .pdf or .ipuz, decides the format
 * Input: a clue and its answer, as in "1a otter" or "2d polar bear"; or "reveal 1a", or "check".
 */
#include <stdio.h>
#include <string.h>

#include <wordgames.h>

#include "arguments.h"

enum { SEED = 1, LINE_SIZE = 256 };

static char way_of(const WordgamesPuzzle *puzzle, int32_t word) {
    return wordgames_puzzle_direction(puzzle, word) == WS_DIRECTION_S ? 'd' : 'a';
}

/* The index of the word with this clue, or -1. */
static int32_t word_of(const WordgamesPuzzle *puzzle, int number, char way) {
    for (int32_t word = 0; word < wordgames_puzzle_word_count(puzzle); word++) {
        if (wordgames_puzzle_number(puzzle, word) == number && way_of(puzzle, word) == way) return word;
    }
    return -1;
}

static void show_clues(const WordgamesPuzzle *puzzle) {
    for (int32_t word = 0; word < wordgames_puzzle_word_count(puzzle); word++) {
        printf("%d%c %s (%d)\n", wordgames_puzzle_number(puzzle, word), way_of(puzzle, word),
               wordgames_puzzle_clue(puzzle, word), wordgames_puzzle_word_cell_count(puzzle, word));
    }
}

static void show_grid(const WordgamesGame *game, const WordgamesPuzzle *puzzle) {
    for (int32_t row = 0; row < wordgames_puzzle_height(puzzle); row++) {
        for (int32_t column = 0; column < wordgames_puzzle_width(puzzle); column++) {
            const char *letter = wordgames_game_letter(game, row, column);
            const char *mark = wordgames_game_is_wrong(game, row, column) ? "?" : " ";
            printf("%s%s", !letter ? " " : *letter ? letter : "_", mark);
        }
        printf("\n");
    }
    printf("> ");
    fflush(stdout);
}

static WordgamesStatus enter(WordgamesGame *game, const WordgamesPuzzle *puzzle, int32_t word,
                             const char *answer) {
    uint32_t row, column;
    WordgamesStatus status = wordgames_puzzle_word_cell(puzzle, word, 0, &row, &column);
    if (status != WORDGAMES_STATUS_OK) return status;
    return wordgames_game_enter_word(game, row, column, wordgames_puzzle_direction(puzzle, word), answer);
}

static void move(WordgamesGame *game, const WordgamesPuzzle *puzzle, const char *line) {
    char way, answer[LINE_SIZE];
    int number;
    bool is_answer = sscanf(line, "%4d%c %255[^\n]", &number, &way, answer) == 3;
    if (!is_answer && sscanf(line, "reveal %4d%c", &number, &way) != 2) {
        if (strncmp(line, "check", 5) == 0) printf("Wrong letters: %d\n", wordgames_game_check(game));
        else printf("Type \"1a word\", \"reveal 1a\" or \"check\".\n");
        return;
    }
    int32_t word = word_of(puzzle, number, way);
    if (word < 0) {
        printf("There is no clue %d%c.\n", number, way);
        return;
    }
    WordgamesStatus status =
        is_answer ? enter(game, puzzle, word, answer) : wordgames_game_reveal_word(game, word);
    if (status != WORDGAMES_STATUS_OK) printf("%s\n", wordgames_last_error());
}

static void play(WordgamesGame *game, const WordgamesPuzzle *puzzle) {
    char line[LINE_SIZE];
    show_clues(puzzle);
    while (!wordgames_game_is_complete(game)) {
        show_grid(game, puzzle);
        if (!fgets(line, sizeof line, stdin)) return;
        move(game, puzzle, line);
    }
    printf("Solved!\n");
}

int main(int argc, char **argv) {
    arguments_to_utf8(argc, argv);
    if (argc != 3) {
        fprintf(stderr, "usage: %s LIST OUTPUT\n", argv[0]);
        return 2;
    }
    WsSpec *spec = ws_spec_read(argv[1]);
    bool is_ready = spec && ws_spec_set_option(spec, "kind", "crossword") == WORDGAMES_STATUS_OK;
    WordgamesPuzzle *puzzle = is_ready ? wordgames_make(spec, SEED, NULL) : NULL;
    bool is_saved =
        puzzle && wordgames_puzzle_save(puzzle, argv[2], WS_FORMAT_AUTO, NULL) == WORDGAMES_STATUS_OK;
    WordgamesGame *game = is_saved ? wordgames_game_new(puzzle) : NULL;
    int status = game ? 0 : 1;
    if (game) {
        if (*wordgames_puzzle_notices(puzzle)) fprintf(stderr, "%s\n", wordgames_puzzle_notices(puzzle));
        play(game, puzzle);
    } else {
        fprintf(stderr, "error: %s\n", wordgames_last_error());
    }
    wordgames_game_free(game);
    wordgames_puzzle_free(puzzle);
    ws_spec_free(spec);
    return status;
}
