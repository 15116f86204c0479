/* Finding the puzzle with a given index for a request.
 *
 * Fresh drafts come first. A request that many of them meet is served from a pool, which a few
 * neighbouring indices share so that the lanes dig in full batches. Any other goes on to a local
 * search: it varies the nearest miss, and moves to each variation that is no farther. */
#pragma once

#include "generate/draft.h"
#include "generate/judge.h"

enum {
    POOL_ROOM = 1024
};

/* The drafts that were dug ahead, and how far they have been handed out. It is empty while `count`
 * is 0. */
typedef struct {
    Draft drafts[POOL_ROOM];
    uint64_t first; /* the number of drafts[0] in its stream */
    size_t count, next;
    uint64_t streak;     /* how many were taken in order before `first` */
    uint64_t group;      /* the first of the indices that share the stream */
    uint64_t next_index; /* the puzzle that the next fitting draft becomes */
} Pool;

typedef struct {
    const Request *request;
    const Monitor *monitor;
    uint64_t seed;
    Judge judge;
    Pool pool;

    /* Of the last search. */
    uint64_t tries, work_before;
    Miss nearest;
} Generator;

/* The request and the monitor must outlast it. It ends with judge_free. */
void generator_start(Generator *generator, const Request *request, uint64_t seed,
                     const Monitor *monitor);

/* NONET_ERROR_LIMIT when the work limit comes first. Indices are fastest in rising order. */
nonet_status generator_find(Generator *generator, uint64_t index, Draft *found);
