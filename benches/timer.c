/* Times one job of the library through its C ABI, and prints the median seconds of a call and the
 * process's peak memory in kB (0 where there is no /proc).
 *
 * Usage: timer JOB FILE SIDE CALLS, where FILE is a word list and JOB is one of
 *   generate  ws_generate in all directions, on a spec that has been used before
 *   first     the same from a new list: making the spec and adding each word count too
 *   solve     ws_solve on a puzzle made from the words
 *   read      wordgames_list_read
 *   book      a PDF book, from a FILE with a title column
 *   crossword a crossword from a new list. Each line of FILE is a list, with spaces between its words,
 *             and the calls take them in turn. The size is automatic
 *   quick     the same with "crossings" set to "some"
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <wordgames.h>

static const char *file;
static uint32_t side;
static WsSpec *spec;
static WsPuzzle *puzzle;
static const char **words;
static int32_t word_count;

static void *checked(void *handle) {
    if (handle) return handle;
    fprintf(stderr, "error: %s\n", wordgames_last_error());
    exit(1);
}

static WsSpec *sized(WsSpec *made) {
    ws_spec_set_size(checked(made), side, side);
    ws_spec_set_directions(made, WS_DIRECTIONS_ALL);
    return made;
}

static void generate(uint64_t seed) { ws_puzzle_free(checked(ws_generate(spec, seed))); }

static void first(uint64_t seed) {
    WsSpec *fresh = sized(ws_spec_new());
    for (int32_t word = 0; word < word_count; word++) ws_spec_add_word(fresh, words[word]);
    ws_puzzle_free(checked(ws_generate(fresh, seed)));
    ws_spec_free(fresh);
}

static void load_words(void) {
    WordgamesList *list = checked(wordgames_list_read(file, NULL));
    word_count = wordgames_list_word_count(list);
    words = checked(calloc((size_t)word_count, sizeof *words));
    for (int32_t word = 0; word < word_count; word++) words[word] = wordgames_list_word(list, (uint32_t)word);
}

enum { MOST_LINES = 1000, LONGEST_LINE = 1 << 16 };
static char *lines[MOST_LINES];
static size_t line_count;

static void load_lines(void) {
    static char line[LONGEST_LINE];
    FILE *input = checked(fopen(file, "r"));
    while (line_count < MOST_LINES && fgets(line, sizeof line, input)) lines[line_count++] = checked(strdup(line));
    fclose(input);
}

static void make_crossword(uint64_t seed, const char *crossings) {
    char *line = checked(strdup(lines[seed % line_count]));
    WordgamesList *list = checked(wordgames_list_new());
    for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
        wordgames_list_add(list, word, "What this word means");
    }
    WsSpec *fresh = checked(ws_spec_new());
    ws_spec_add_list(fresh, list);
    ws_spec_set_option(fresh, "kind", "crossword");
    ws_spec_set_option(fresh, "crossings", crossings);
    wordgames_puzzle_free(checked(wordgames_make(fresh, seed, NULL)));
    ws_spec_free(fresh);
    wordgames_list_free(list);
    free(line);
}

static void crossword(uint64_t seed) { make_crossword(seed, "many"); }

static void quick(uint64_t seed) { make_crossword(seed, "some"); }

static void solve(uint64_t seed) {
    (void)seed;
    ws_solution_free(checked(ws_solve(spec, ws_puzzle_to_string(puzzle))));
}

static void read_list(uint64_t seed) {
    (void)seed;
    wordgames_list_free(checked(wordgames_list_read(file, NULL)));
}

static void book(uint64_t seed) {
    WordgamesCollection *lists = wordgames_collection_new();
    wordgames_collection_add_path(lists, file, WORDGAMES_LISTS_AUTO, NULL);
    WsBatch *batch = checked(ws_generate_book(spec, lists, seed, NULL));
    wordgames_buffer_free(checked(ws_batch_render(batch, WS_FORMAT_PDF, NULL)));
    ws_batch_free(batch);
    wordgames_collection_free(lists);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int ascending(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

static long peak_kilobytes(void) {
    char line[128];
    long peak = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status)) sscanf(line, "VmHWM: %ld", &peak);
    if (status) fclose(status);
    return peak;
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    const char *name = argv[1];
    void (*job)(uint64_t) = !strcmp(name, "first")       ? first
                            : !strcmp(name, "solve")     ? solve
                            : !strcmp(name, "read")      ? read_list
                            : !strcmp(name, "book")      ? book
                            : !strcmp(name, "crossword") ? crossword
                            : !strcmp(name, "quick")     ? quick
                                                         : generate;
    size_t calls = strtoul(argv[4], NULL, 10);
    double *times = checked(calloc(calls, sizeof *times));
    file = argv[2];
    side = (uint32_t)strtoul(argv[3], NULL, 10);
    if (job == crossword || job == quick) load_lines();
    else spec = sized(job == book || job == read_list ? ws_spec_new() : ws_spec_read(file));
    if (job == generate || job == solve) puzzle = checked(ws_generate(spec, calls));
    if (job == first) load_words();
    for (size_t call = 0; call < calls; call++) {
        double start = now();
        job(call);
        times[call] = now() - start;
    }
    qsort(times, calls, sizeof *times, ascending);
    printf("%.9f %ld\n", times[calls / 2], peak_kilobytes());
    return 0;
}
