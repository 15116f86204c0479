/* One input of the command line: a file, standard input, or a puzzle in the argument itself. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#include "input/stream.h"

typedef struct {
    const char *word;
    const char *name; /* for messages */
    bool is_text, is_terminal;
    bool needs_copy; /* a pipe, of which the first reading keeps what it takes for the second */
    int error;       /* why it cannot be opened, as an errno */
    uint64_t size;   /* 0 if unknown */

    int kept;     /* a descriptor that stays open from one reading to the next, or -1 */
    off_t origin; /* where in it the input starts, or -1 if it cannot be read again */
} Operand;

Operand operand_of(const char *word, bool will_rewind);
void operand_free(Operand *operand);

/* Starts the stream at the input's beginning. False, with `error` set, if it cannot be opened. */
bool operand_open(Operand *operand, Stream *stream);
void operand_close(Operand *operand, const Stream *stream);
