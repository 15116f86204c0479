#include "generate/generator.h"

#include <string.h>

enum {
    ROUND_SIZE = 16,  /* drafts made at once in a search, one for each lane */
    FRESH_ROUNDS = 4, /* before each walk */

    /* A walk ends after so many rounds without a move, or without coming nearer. */
    STUCK_ROUNDS = 40,
    STALE_ROUNDS = 400,

    /* So many indices share a stream of drafts, which is dug a batch at a time and has an end. */
    GROUP_SIZE = 16,
    GROUP_BATCH = 32,
    GROUP_DRAFTS = 16 * GROUP_BATCH,

    /* So much of the finders' work counts as one more try. */
    WORK_PER_TRY = 10 * 1000
};

void generator_start(Generator *generator, const Request *request, uint64_t seed,
                     const Monitor *monitor)
{
    generator->request = request;
    generator->seed = request_seed(request, seed);
    generator->judge = judge_new(request, monitor);
    generator->monitor = monitor;
    generator->pool.count = 0;
}

/* ---- Common requests ---- */

static bool asks_only_for_shape(const Generator *generator)
{
    const Request *request = generator->request;
    return !request_asks_rating(request) && cells_empty(request->pattern) &&
           !generator->judge.needed.count &&
           (!request->minimal || request->symmetry == SYMMETRY_NONE);
}

static bool takes_any_draft(const Generator *generator)
{
    const Request *request = generator->request;
    return asks_only_for_shape(generator) && range_is_open(request->clues) &&
           range_is_open(request->levels) && !generator->judge.whole.count;
}

/* Puzzle i is draft i. As many are dug ahead as the caller has taken in order, so none is wasted on
 * a caller who takes a power of two. */
static Draft take_in_turn(Generator *generator, uint64_t index)
{
    Pool *pool = &generator->pool;
    if (index - pool->first >= pool->count) {
        bool in_order = pool->count && index == pool->first + pool->count;
        pool->streak = in_order ? pool->streak + pool->count : 0;
        size_t wanted = pool->streak < POOL_ROOM ? (size_t)pool->streak : POOL_ROOM;
        pool->count = in_order ? wanted : ROUND_SIZE;
        pool->first = index;
        drafts_fresh(generator->request, generator->seed, index, pool->count, pool->drafts);
    }
    return pool->drafts[index - pool->first];
}

/* A group of indices has one stream of drafts, and its members get the fitting ones in turn. False
 * if the stream ends first. */
static bool take_from_group(Generator *generator, uint64_t index, Draft *found)
{
    Pool *pool = &generator->pool;
    uint64_t group = index - index % GROUP_SIZE;
    if (!pool->count || pool->group != group || pool->next_index > index) {
        pool->first = pool->count = pool->next = 0;
        pool->group = pool->next_index = group;
    }
    Random stream = random_stream(~generator->seed, group);
    uint64_t seed = random_next(&stream);
    while (pool->first + pool->next < GROUP_DRAFTS && judge_status(&generator->judge) == NONET_OK) {
        if (pool->next == pool->count) {
            pool->first += pool->count;
            pool->count = GROUP_BATCH;
            pool->next = 0;
            drafts_fresh(generator->request, seed, pool->first, pool->count, pool->drafts);
        }
        *found = pool->drafts[pool->next++];
        if (judge_accepts(&generator->judge, &found->givens) && pool->next_index++ == index)
            return true;
    }
    return false;
}

/* ---- Local search ---- */

typedef struct {
    Draft draft;
    Miss miss;
    int stuck, stale; /* rounds since it last moved, and since it last came nearer */
} Walk;

static uint64_t tries_so_far(const Generator *generator)
{
    return generator->tries +
           (judge_work(&generator->judge) - generator->work_before) / WORK_PER_TRY;
}

static nonet_status may_go_on(const Generator *generator)
{
    if (judge_status(&generator->judge) != NONET_OK)
        return judge_status(&generator->judge);
    if (!monitor_continue(generator->monitor, tries_so_far(generator)))
        return NONET_CANCELLED;
    return tries_so_far(generator) < generator->request->work_limit ? NONET_OK : NONET_ERROR_LIMIT;
}

/* Moving to a draft that is merely as near lets the walk cross a plateau. */
static void consider(Generator *generator, Walk *walk, const Draft drafts[ROUND_SIZE])
{
    Draft parent = walk->draft;
    walk->stuck++;
    walk->stale++;
    for (int i = 0; i < ROUND_SIZE && walk->miss.demand != DEMANDS_MET; i++) {
        generator->tries++;
        if (memcmp(&drafts[i].givens, &parent.givens, sizeof parent.givens) == 0)
            continue;
        Miss miss = judge_draft(&generator->judge, &drafts[i].givens);
        if (miss_is_nearer(walk->miss, miss))
            continue;
        *walk = (Walk){drafts[i], miss, 0, miss_is_nearer(miss, walk->miss) ? 0 : walk->stale};
        if (miss_is_nearer(miss, generator->nearest))
            generator->nearest = miss;
    }
}

/* One walk, from the nearest of some fresh drafts. */
static nonet_status take_walk(Generator *generator, Random *random, Walk *walk)
{
    const Request *request = generator->request;
    *walk = (Walk){.miss = FARTHEST_MISS};
    for (int rounds = 0; walk->stuck < STUCK_ROUNDS && walk->stale < STALE_ROUNDS; rounds++) {
        nonet_status status = may_go_on(generator);
        if (status != NONET_OK)
            return status;
        Draft drafts[ROUND_SIZE];
        if (rounds < FRESH_ROUNDS)
            drafts_fresh(request, random_next(random), 0, ROUND_SIZE, drafts);
        else
            drafts_near(request, &walk->draft, random, ROUND_SIZE, drafts);
        consider(generator, walk, drafts);
        if (walk->miss.demand == DEMANDS_MET)
            break;
    }
    return judge_status(&generator->judge);
}

nonet_status generator_find(Generator *generator, uint64_t index, Draft *found)
{
    if (takes_any_draft(generator)) {
        *found = take_in_turn(generator, index);
        return NONET_OK;
    }
    bool common =
        asks_only_for_shape(generator) && generator->request->levels.least <= LEVEL_EXPERT;
    if (common && take_from_group(generator, index, found))
        return judge_status(&generator->judge);

    generator->tries = 0;
    generator->work_before = judge_work(&generator->judge);
    generator->nearest = FARTHEST_MISS;
    Random random = random_stream(generator->seed, index);
    Walk walk;
    nonet_status status;
    do
        status = take_walk(generator, &random, &walk);
    while (status == NONET_OK && walk.miss.demand != DEMANDS_MET);
    *found = walk.draft;
    return status;
}
