/* One run of a scenario, and the digest of what it saw. It makes no assertion of its own, so that
 * any thread may have one. */
#pragma once

#include <nonet.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    MOST_NOTES = 200
};

/* A hash of each result, in order. */
typedef struct {
    size_t count;
    uint64_t notes[MOST_NOTES];
} Digest;

typedef struct {
    const Digest *expected; /* NULL in the run that the others are held to */

    /* May be NULL. It lifts a planted fault, and returns the status that this excuses, or NONET_OK
     * if none has struck. */
    nonet_status (*lift_fault)(void);

    Digest digest;
    bool reported;       /* a call owned up to the fault */
    bool abandoned;      /* which ended the run early, as is allowed */
    char complaint[300]; /* the first thing that went wrong, or "" */
} Run;

__attribute__((format(printf, 2, 3))) void complain(Run *run, const char *format, ...);

/* Each adds one result to the digest, and complains if it is not the expected one. */
__attribute__((format(printf, 2, 3))) void note(Run *run, const char *format, ...);
void note_text(Run *run, const char *text);
void note_puzzle(Run *run, const nonet_puzzle *puzzle);

/* Each returns whether the call went as it should. If not, the scenario frees what it has and
 * returns; and unless a planted fault excuses the outcome, there is a complaint. */
bool gives(Run *run, nonet_status status, nonet_status expected);
bool succeeds(Run *run, nonet_status status);
bool made(Run *run, const void *handle);

/* The same for a string that the library has made. It is noted and freed. */
bool take_text(Run *run, char *text);

/* For a handle that is to be used again: whether a planted fault stopped the call, and is gone. */
bool must_retry(Run *run, nonet_status status);

/* FNV-1a, by which a long list becomes one note. Start from 0. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
