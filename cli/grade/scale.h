/* What `nonet grade` needs of a scale. A file scale_NAME.c defines the scale NAME_scale and the
 * table NAME_scale_options, and the build lists them. */
#pragma once

#include "frame/batch.h"

/* What a scale found out about one puzzle. */
typedef struct {
    nonet_verdict verdict; /* starts as NONET_UNIQUE */

    /* Its bar in --summary, where bars stand in order of rank, from 0 up. */
    int rank;
    char label[20];
} Rating;

typedef struct {
    const char *name;
    const char *title; /* heads the first column of --summary */

    /* Optional. Reads the scale's own options, and returns the settings that `rate` gets, from
     * malloc; they are freed for it. It may change the batch's chunk_size, which starts as 16, and
     * own_notes. */
    void *(*start)(const Call *call, Batch *batch);

    /* Fills in the rating, and appends the answer to job->out: a line of text, or with job->json a
     * whole object. For another verdict than NONET_UNIQUE it may append nothing, and then the
     * verdict is printed. Any status but NONET_OK becomes the puzzle's error.
     * It runs on several threads at once. The options lend it the idle cores, and progress. */
    nonet_status (*rate)(Job *job, const void *settings, const nonet_options *options,
                         Rating *rating);
} Scale;

/* SCALES(X) expands to X(NAME) for each. */
#include "scale_list.h"

/* A scale with no options of its own defines the table as {{0}}. One scale's options are refused
 * with another scale. */
#define DECLARE_SCALE(name)                                                                        \
    extern const Scale name##_scale;                                                               \
    extern const Option name##_scale_options[];
SCALES(DECLARE_SCALE)
