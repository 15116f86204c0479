/* What `nonet grade` needs of a scale. */
#pragma once

#include "frame/batch.h"

enum {
    LABEL_SIZE = 20
};

/* What a scale found out about one puzzle. Journals hold these, so the layout must stay. */
typedef struct {
    nonet_verdict verdict; /* starts as NONET_UNIQUE */

    /* Its bar in --summary, where bars stand in order of rank, from 0 up. */
    int rank;
    char label[LABEL_SIZE];
} Rating;

typedef struct {
    const char *name;
    const char *title; /* heads the first column of --summary */

    const Option *options; /* its own, which are refused with another scale; or NULL */

    /* Optional. Reads those options. It may change the batch's chunk_size and own_notes, and give
     * each thread a state. */
    void (*start)(const Call *call, Batch *batch);

    /* Fills in the rating, and appends the answer to job->out: a line of text, or with job->json a
     * whole object. For another verdict than NONET_UNIQUE it may append nothing, and then the
     * verdict is printed. Any status but NONET_OK becomes the puzzle's error. */
    nonet_status (*rate)(Job *job, Rating *rating);
} Scale;

extern const Scale nonet_scale, se_scale, whip_scale, depth_scale, bxb_scale;
extern const Option nonet_scale_options[], se_scale_options[];
