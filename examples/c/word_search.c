/* Makes a word search, writes its grid to output_<name> beside the input, and prints the key.
 *
 * Usage: word_search INPUT [SEED]
 *   INPUT  a first line with the width and the height, such as "20 20", then one word a line
 *   SEED   makes the same puzzle again; the default is a random one
 */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wordgames.h>

#include "arguments.h"

#ifdef _WIN32
#define SEPARATORS "/\\:"
#else
#define SEPARATORS "/"
#endif

/* "dir/output_input.txt" for "dir/input.txt". The caller frees it. */
static char *output_path(const char *input) {
    const char *name = input + strlen(input);
    while (name > input && !strchr(SEPARATORS, name[-1])) name--;
    size_t size = strlen(input) + sizeof "output_";
    char *path = malloc(size);
    if (path) snprintf(path, size, "%.*soutput_%s", (int)(name - input), input, name);
    return path;
}

int main(int argc, char **argv) {
    arguments_to_utf8(argc, argv);
    char *end = NULL;
    uint64_t seed = argc > 2 ? strtoull(argv[2], &end, 10) : 0;
    if (argc < 2 || argc > 3 || (end && (*end || !isdigit((unsigned char)*argv[2]) || errno == ERANGE))) {
        fprintf(stderr, "usage: %s INPUT [SEED], where SEED is a whole number\n", argv[0]);
        return 2;
    }
    bool has_seed = argc > 2 || wordgames_random_seed(&seed) == WORDGAMES_STATUS_OK;
    char *path = output_path(argv[1]);
    WsSpec *spec = has_seed ? ws_spec_read(argv[1]) : NULL;
    WsPuzzle *puzzle = spec ? ws_generate(spec, seed) : NULL;
    bool is_saved = puzzle && ws_puzzle_save(puzzle, path, WS_FORMAT_TEXT, NULL) == WORDGAMES_STATUS_OK;
    if (is_saved) {
        if (*ws_puzzle_notices(puzzle)) fprintf(stderr, "%s\n", ws_puzzle_notices(puzzle));
        fputs(ws_puzzle_key(puzzle), stdout);
    } else {
        fprintf(stderr, "error: %s\n", wordgames_last_error());
    }
    ws_puzzle_free(puzzle);
    ws_spec_free(spec);
    free(path);
    return is_saved ? 0 : 1;
}
