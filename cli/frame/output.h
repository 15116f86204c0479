/* Where output goes: standard output, or a file that is replaced whole or not at all. A failed
 * write ends the program with status 2. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "frame/text.h"

typedef struct {
    int descriptor;
    const char *name; /* for messages */
    bool terminal;
    char *scratch_path, *final_path; /* while a file is being replaced */
} Output;

/* The path with an ending after it, for the caller to free. */
char *path_with(const char *path, const char *ending);

static inline bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot + 1, extension) == 0;
}

/* Makes a file in TMPDIR whose name has this ending, and appends its path to the text. */
int open_temporary_file(Text *path, const char *ending);

/* As "-" and /dev/stdout are. The shell may have opened it to append, so it is never replaced. */
bool output_is_standard(const char *path);

/* NULL or "-" is standard output. Only one file at a time may be open. */
Output output_open(const char *path);
void output_write(const Output *output, const void *bytes, size_t length);

/* Puts the file in place. */
void output_close(Output *output);

/* Leaves any earlier file as it was. */
void output_abandon(Output *output);

/* Opens, writes and closes. */
void output_save(const char *path, const void *bytes, size_t length);

/* Whether it is a terminal, and the user has not turned colour off. */
bool output_has_colour(const Output *output);
