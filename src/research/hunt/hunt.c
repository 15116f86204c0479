/* A round takes the best members of the pack, and each is the centre of one foray. The forays run
 * side by side and only read the pack, so their order does not matter. What they bring back then
 * joins it in turn. */
#include "research/hunt/foray.h"

enum {
    /* Where the generator's walk begins to falter. */
    FEW_CLUES = 20,
    MANY_CLUES = 29,
    HIGH_SE = 93,

    /* Hardness is dear to measure, and a high floor cuts that short. */
    HARD_MEMBERS = 256,
    PATIENCE = 100, /* in rounds */

    /* Wide moves make a round of fewer forays, so that what they find is followed up sooner. */
    ROUND_TRIES = 1000,
    FEWEST_FORAYS = 8,

    MOST_STAGES = 3
};

static const Stage *stages_of(Goal way, bool in_pattern)
{
    static const Stage by_goal[][MOST_STAGES] = {
        [GOAL_TARGET] = {{1, 1, 1, 10}, {1, 2, 100, 0}},
        [GOAL_FEWER_CLUES] = {{1, 1, 1, 0}, {2, 1, 10, 3 * CLUE_MERIT / 2}, {2, 2, 700, 0}},
        [GOAL_MORE_CLUES] = {{1, 2, 150, 0}, {1, 1, 5, 2 * CLUE_MERIT}, {2, 2, 700, 0}},
        [GOAL_SE] = {{1, 1, 1, 0}}};
    static const Stage patterned[MOST_STAGES] = {{2, 2, 3, 10}, {3, 3, 60, 0}};
    return in_pattern ? patterned : by_goal[way == GOAL_BXB ? GOAL_SE : way];
}

Goal goal_towards(const Request *target)
{
    if (target->bxb.least)
        return GOAL_BXB;
    if (target->se.least >= HIGH_SE || target->ep.least >= HIGH_SE || target->ed.least >= HIGH_SE)
        return GOAL_SE;
    if (!cells_empty(target->pattern))
        return GOAL_TARGET;
    if (target->clues.most <= FEW_CLUES)
        return GOAL_FEWER_CLUES;
    return target->clues.least >= MANY_CLUES ? GOAL_MORE_CLUES : GOAL_TARGET;
}

/* How far a judged puzzle has come, or a negative number if that is not known. */
static int32_t score_of(const Round *round, const Catch *catch)
{
    int clues = given_count(&catch->member.givens);
    switch (round->way) {
    case GOAL_FEWER_CLUES:
        return CELL_COUNT - clues;
    case GOAL_MORE_CLUES:
        return clues;
    case GOAL_SE:
        return catch->ratings.er;
    case GOAL_BXB:
        return catch->ratings.bxb;
    case GOAL_TARGET:
        break;
    }
    return nearness(catch->miss);
}

/* A puzzle that meets the target outranks all that miss it. */
static void take_note(Hunt *hunt, const Round *round, const Catch *catch)
{
    Pack *pack = &hunt->pack;
    if (miss_is_nearer(catch->miss, hunt->nearest))
        hunt->nearest = catch->miss;
    bool meets = catch->miss.demand == DEMANDS_MET;
    int32_t score = score_of(round, catch) + meets * MISS_MERIT;
    bool is_best = score >= 0 && (!pack->best.clues || score > pack->best_score);
    if (!is_best && !(meets && hunt->goal == GOAL_TARGET))
        return;
    Ratings ratings = catch->ratings;
    nonet_find find = {
        given_count(&catch->member.givens), ratings.er, ratings.ep, ratings.ed, ratings.bxb, ""};
    line_of_givens(catch->member.givens.digits, find.cells);
    if (is_best)
        pack_set_best(pack, &find, score);
    if (meets)
        pack_add_find(pack, &find);
}

static bool has_stage(const Round *round, int moves)
{
    return moves < MOST_STAGES && round->stages[moves].tries;
}

/* A pool of hard puzzles can fill with variations of one core that leads no higher. One that grew
 * from random puzzles is then given up, the later the older the hunt is. BxB is too coarse
 * to tell. */
static bool is_stale(const Hunt *hunt, const Round *round)
{
    const Pack *pack = &hunt->pack;
    return round->way == GOAL_SE && !hunt->starts.count &&
           pack->rounds - pack->last_fresh_round > PATIENCE + pack->rounds / 4;
}

static nonet_status gather(Hunt *hunt, const Round *round, int foray_count)
{
    pack_begin_round(&hunt->pack);
    pack_take(&hunt->pack, round->centre_count);
    for (const Foray *foray = round->forays; foray < round->forays + foray_count; foray++) {
        hunt->tries += foray->tries;
        for (int i = 0; i < foray->count; i++) {
            const Catch *catch = &foray->catches[i];
            if (has_stage(round, catch->member.moves))
                pack_admit(&hunt->pack, &catch->member);
            if (catch->is_judged)
                take_note(hunt, round, catch);
        }
    }
    if (is_stale(hunt, round))
        pack_take(&hunt->pack, hunt->pack.count);
    return pack_end_round(&hunt->pack);
}

/* Then {-1+1} brings it no nearer, and its endless equals would keep {-1+2} waiting. */
static bool lacks_clues(const Round *round, const Member *centre)
{
    return round->way == GOAL_TARGET && !has_pattern(round) &&
           (uint32_t)given_count(&centre->givens) < round->target.clues.least;
}

static void plan(const Hunt *hunt, Round *round)
{
    *round = (Round){.hunt = hunt, .target = hunt->target, .monitor = hunt->monitor};
    round->monitor.parallel = NULL;
    round->way = hunt->goal == GOAL_TARGET ? goal_towards(&hunt->target) : hunt->goal;
    round->floor = pack_floor(&hunt->pack, seeks_hardness(round) ? HARD_MEMBERS : PACK_ROOM);
    round->stages = stages_of(round->way, has_pattern(round));

    /* The judge works out only what a request narrows. No rating is as high as this bound. */
    Range *rating = round->way == GOAL_SE ? &round->target.se : &round->target.bxb;
    if (seeks_hardness(round) && range_is_open(*rating))
        rating->most = INT32_MAX;

    for (int tries = 0; round->centre_count < (tries < ROUND_TRIES ? FORAYS : FEWEST_FORAYS) &&
                        round->centre_count < hunt->pack.count;) {
        Member *centre = &round->centres[round->centre_count];
        *centre = *pack_member(&hunt->pack, round->centre_count++);
        if (!has_stage(round, centre->moves)) /* a log of another hunt may say anything */
            centre->moves = 0;
        if (lacks_clues(round, centre))
            centre->moves = 1;
        tries += round->stages[centre->moves].tries;
    }
}

nonet_status hunt_round(Hunt *hunt)
{
    if (hunt->pack.failed)
        return NONET_ERROR_MEMORY;
    Round round;
    plan(hunt, &round);
    int count = round.centre_count;
    if (first_start(hunt) < (uint64_t)hunt->starts.count)
        count++;
    else if (!count)
        count = has_pattern(&round) ? PATTERN_STARTS : 1;
    monitor_for(&hunt->monitor, (size_t)count, run_foray, &round);

    nonet_status status = NONET_OK;
    for (int i = 0; i < count && status == NONET_OK; i++)
        status = round.forays[i].status;
    if (status == NONET_OK)
        status = gather(hunt, &round, count);
    for (int i = 0; i < count; i++)
        free(round.forays[i].catches);
    hunt->pack.failed |= status == NONET_ERROR_MEMORY;
    return status;
}

nonet_status hunt_add(Hunt *hunt, const Givens *givens)
{
    if (hash_set_add(&hunt->pack.found, class_hash(givens)))
        givens_list_add(&hunt->starts, givens);
    return list_status(hunt->starts.failed || hunt->pack.found.failed, hunt->starts.count,
                       NONET_OK);
}

void hunt_free(Hunt *hunt)
{
    free(hunt->starts.each);
    pack_free(&hunt->pack);
}
