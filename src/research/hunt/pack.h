/* All that a hunt has learnt: the puzzles that wait to be searched around, the classes that it
 * knows, and its finds. Each change is also a line of the round's log, from which it can be made
 * again without any search. docs/hunting.md has the format. */
#pragma once

#include "generate/givens.h"
#include "research/hash_set.h"
#include "support/text.h"

enum {
    PACK_ROOM = 4096
};

typedef struct {
    Givens givens;
    uint8_t moves; /* how many of its neighbourhoods have been searched */
    int32_t merit;
    uint64_t hash; /* of its class */
} Member;

/* It starts zeroed. */
typedef struct {
    Member members[PACK_ROOM];
    uint16_t order[PACK_ROOM]; /* the members' places, by falling merit; then the free ones */
    int count, places_used;

    HashSet joined, found;
    nonet_find best; /* with no clues while there is none */
    int32_t best_score;
    uint64_t rounds;
    uint64_t last_fresh_round; /* with a new best or find, or in which the pack ran empty */

    /* Of the last round. */
    nonet_find *finds;
    int find_count, find_capacity;
    Text log;

    bool failed; /* memory ran out */
} Pack;

void pack_free(Pack *pack);

/* The best has rank 0. */
static inline const Member *pack_member(const Pack *pack, int rank)
{
    return &pack->members[pack->order[rank]];
}

/* What a puzzle's merit must exceed for it to be among the best so many. */
static inline int32_t pack_floor(const Pack *pack, int count)
{
    return pack->count >= count ? pack_member(pack, count - 1)->merit : -1;
}

/* The changes of a round come between these. The second tells of any lack of memory. */
void pack_begin_round(Pack *pack);
nonet_status pack_end_round(Pack *pack);

/* Takes out the best so many. */
void pack_take(Pack *pack, int count);

/* It goes behind those of equal merit, and a full pack loses its worst. A class joins only once
 * with no moves made, and may then come back with more. */
void pack_admit(Pack *pack, const Member *member);

/* Does nothing for a class that has been found before. */
void pack_add_find(Pack *pack, const nonet_find *find);
void pack_set_best(Pack *pack, const nonet_find *find, int32_t score);

/* Makes the changes of the next round's log, or none if it is NONET_ERROR_INPUT. */
nonet_status pack_replay(Pack *pack, const char *log);
