/* The few macros that the C tests share. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wordgames.h>

#define CHECK(condition)                                                                     \
    do {                                                                                     \
        if (!(condition)) {                                                                  \
            fprintf(stderr, "%s:%d: %s (last error: %s)\n", __FILE__, __LINE__, #condition,  \
                    wordgames_last_error());                                                 \
            exit(1);                                                                         \
        }                                                                                    \
    } while (0)

#define OK(call) CHECK((call) == WORDGAMES_STATUS_OK)
#define SAME(text, expected) CHECK(is_same(text, expected))

static inline bool is_same(const char *text, const char *expected) {
    return text && strcmp(text, expected) == 0;
}
