/* The library takes paths in UTF-8. On Windows, `argv` is in an older encoding that may lack a name's
 * letters, so this asks for the arguments again. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h>

/* The new texts last as long as the program. */
static void arguments_to_utf8(int argc, char **argv) {
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (int at = 0; wide && count == argc && at < argc; at++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[at], -1, NULL, 0, NULL, NULL);
        char *text = malloc((size_t)size);
        if (text && WideCharToMultiByte(CP_UTF8, 0, wide[at], -1, text, size, NULL, NULL)) argv[at] = text;
    }
    LocalFree(wide);
}
#else
static void arguments_to_utf8(int argc, char **argv) { (void)argc, (void)argv; }
#endif

#endif
