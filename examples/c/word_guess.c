/* Plays Word Guess.
 *
 * Usage: word_guess [SEED [DICTIONARY]]
 *   SEED        decides the words; the default, 123456789, begins with "bookkeeper"
 *   DICTIONARY  a file with one word a line; the default is the built-in list
 * Input: one letter a line, or ? for a hint; then y or n for another round.
 */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wordgames.h>

#include "arguments.h"

enum { DEFAULT_SEED = 123456789, LINE_SIZE = 256 };

/* Reads a line that is not empty, without its end. False at the end of the input. */
static bool ask(const char *prompt, char line[LINE_SIZE]) {
    do {
        printf("%s ", prompt);
        fflush(stdout);
        if (!fgets(line, LINE_SIZE, stdin)) return false;
        if (!strchr(line, '\n')) {
            for (int rest = 0; rest != '\n' && rest != EOF;) rest = getchar();
        }
        line[strcspn(line, "\r\n")] = '\0';
    } while (line[0] == '\0');
    return true;
}

static void show(const WgGame *game) {
    putchar('\n');
    for (int32_t at = 0; at < wg_slot_count(game); at++) {
        const char *slot = wg_slot(game, at);
        printf(at > 0 ? " %s" : "%s", slot && *slot ? slot : "_");
    }
    printf("\n%s\nLetters left:", wg_get_guesses(game));
    for (int32_t key = 0; key < wg_key_count(game); key++) {
        if (wg_key_state(game, key) == WG_KEY_UNUSED) printf(" %s", wg_key_letter(game, key));
    }
    putchar('\n');
}

/* Plays one game. False if the input ended first. */
static bool play(WgGame *game) {
    char line[LINE_SIZE];
    while (!wg_is_out(game) && !wg_is_word_complete(game)) {
        show(game);
        if (!ask("Guess a letter:", line)) return false;
        bool failed = strcmp(line, "?") == 0 ? !wg_hint(game) : wg_guess(game, line) < 0;
        if (failed) printf("%s\n", wordgames_last_error());
    }
    printf("\nYou %s. The word was %s.\n", wg_is_out(game) ? "lose" : "win", wg_get_the_word(game));
    if (wg_hint_count(game) > 0) printf("Hints used: %d\n", (int)wg_hint_count(game));
    return true;
}

int main(int argc, char **argv) {
    arguments_to_utf8(argc, argv);
    char *end = NULL, line[LINE_SIZE];
    long long seed = argc > 1 ? strtoll(argv[1], &end, 10) : DEFAULT_SEED;
    if (argc > 3 || (end && (*end || end == argv[1] || errno == ERANGE))) {
        fprintf(stderr, "usage: %s [SEED [DICTIONARY]], where SEED is a whole number\n", argv[0]);
        return 2;
    }
    WgDictionary *words = argc > 2 ? wg_dictionary_read(argv[2], seed) : wg_dictionary_new(seed);
    if (!words) {
        fprintf(stderr, "error: %s\n", wordgames_last_error());
        return 1;
    }
    if (*wg_dictionary_notices(words)) fprintf(stderr, "%s\n", wg_dictionary_notices(words));
    for (bool again = true; again;) {
        WgGame *game = wg_dictionary_new_game(words);
        if (!game) {
            fprintf(stderr, "error: %s\n", wordgames_last_error());
            wg_dictionary_free(words);
            return 1;
        }
        again = play(game) && ask("Play again? (y/n)", line) && (*line == 'y' || *line == 'Y');
        wg_free(game);
    }
    putchar('\n');
    wg_dictionary_free(words);
    return 0;
}
