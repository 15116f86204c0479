/* How the program ends early, by a signal or a fatal error, leaving no half-written file. */
#pragma once

#include <nonet.h>

#include "frame/console.h"

/* The exit statuses. A run ends with the worst of its answers. */
typedef enum {
    OUTCOME_POSITIVE,
    OUTCOME_NEGATIVE, /* a conflict, no solution or several, a failed proof */
    OUTCOME_ERROR     /* bad usage, unreadable input, a failed write */
} Outcome;

void ending_prepare(void);

/* Names a file to remove if the program ends early; NULL withdraws it. */
void ending_set_scratch_file(const char *path);

/* From now on Ctrl-C and SIGTERM only ask the program to stop, and give it a second to do so. */
void ending_defer_interrupts(void);
bool ending_interrupted(void);

/* Dies of the deferred signal, if there was one. */
void ending_honour_interrupt(void);

/* Each of these exits with status 2. */
_Noreturn void ending_quit(void);
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);

/* The command ends when memory runs out, so this never returns NULL: must(malloc(size)). */
__attribute__((returns_nonnull)) void *must(void *allocated);

/* The same for a library call that has no reason to fail but that, or Ctrl-C. */
void must_succeed(nonet_status status);

/* Exits with status 2, and says why unless the reader of a pipe has merely had enough. */
_Noreturn void ending_failed_write(const char *name, int error);
