/* How near a draft comes to a request. */
#pragma once

#include "generate/givens.h"
#include "generate/request.h"
#include "path/ladder.h"
#include "se/rate.h"

/* What a request can ask, in the order of checking, which puts the cheap checks first. */
typedef enum {
    DEMAND_ONE_SOLUTION,
    DEMAND_CLUES,
    DEMAND_MINIMAL,
    DEMAND_TECHNIQUE,
    DEMAND_SOLVABLE,
    DEMAND_LEVEL,
    DEMAND_SCORE,
    DEMAND_BXB,
    DEMAND_SE,
    DEMANDS_MET
} Demand;

/* The first demand that a draft fails, and by how much. */
typedef struct {
    Demand demand;
    uint32_t by;
} Miss;

#define NO_MISS ((Miss){DEMANDS_MET, 0})
#define FARTHEST_MISS ((Miss){DEMAND_ONE_SOLUTION, UINT32_MAX})

static inline bool miss_is_nearer(Miss a, Miss b)
{
    return a.demand != b.demand ? a.demand > b.demand : a.by < b.by;
}

/* Each is NONET_RATING_NONE unless it was worked out. SE's are in tenths. */
typedef struct {
    int er, ep, ed, bxb;
} Ratings;

#define NO_RATINGS                                                                                 \
    ((Ratings){NONET_RATING_NONE, NONET_RATING_NONE, NONET_RATING_NONE, NONET_RATING_NONE})

typedef struct {
    const Request *request;
    Workspace ladder_work, grade_work;
    SeRater se_rater;
    uint64_t se_work;
    Ratings ratings; /* of the last draft */

    /* The rungs below the needed techniques; those techniques; and all that may be used to finish,
     * which is none where the grade alone says what may follow. */
    Ladder easier, needed, whole;
} Judge;

/* The request must outlast it. */
Judge judge_new(const Request *request, const Monitor *monitor);
void judge_free(Judge *judge);

Miss judge_draft(Judge *judge, const Givens *draft);

/* Faster, where a miss is of no use. It may turn away a draft that would do. */
bool judge_accepts(Judge *judge, const Givens *draft);

/* The position at which the easier techniques run out. */
Position judge_stall(Judge *judge, const int8_t givens[CELL_COUNT]);

/* NONET_OK until memory runs out or the caller cancels. */
nonet_status judge_status(const Judge *judge);

/* All the work done so far, in the units of work_spend. */
uint64_t judge_work(const Judge *judge);
