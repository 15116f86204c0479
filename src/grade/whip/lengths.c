/* The W and B ratings. Every candidate that a chain within the present length removes goes at once,
 * so no order of search can matter, and the length rises only when there is none. */
#include "grade/whip/ratings.h"

#include "grade/waves.h"
#include "techniques/oriented/search.h"
#include "techniques/shared/goal.h"

enum {
    RATING_BUDGET = 500 * 1000 * 1000
};

/* Braids remove what one level of trial and error does, and whips no more than that. */
static bool trials_solve(const Position *pos, Workspace *work)
{
    Prober prober = {.work = work};
    Trial trial = trial_of(pos);
    while (trial.open_cells)
        if (!probe_remove_broken(&prober, &trial))
            return false;
    return true;
}

/* No removal spoils a braid, so those that are quick to find can go first. */
static bool remove_evident_braids(Position *pos, Workspace *work, const uint16_t *targets,
                                  int count, int length)
{
    Prober prober = {.work = work};
    Derivation *derivation = derivation_new(&prober);
    Trial start = trial_of(pos);
    Candidates removed = {0};
    for (int i = 0; i < count && derivation; i++) {
        int size = goal_size_to_remove(derivation, &start, targets[i]);
        if (size > 0 && size <= length)
            candidates_add(&removed, targets[i]);
    }
    position_eliminate_all(pos, &removed);
    return !candidates_empty(&removed);
}

/* Removes what chains of up to *length links do, after raising that until they do something. */
static OrientedResult remove_targets(Position *pos, Workspace *work, OrientedRules rules,
                                     int *length)
{
    uint16_t targets[CANDIDATE_COUNT];
    int count = oriented_targets(pos, work, rules, targets);
    if (rules.braided && remove_evident_braids(pos, work, targets, count, *length))
        return ORIENTED_FOUND;
    OrientedSearch *search = oriented_search_new(pos, work, rules);
    if (!search)
        return ORIENTED_STOPPED;
    for (; count > 0 && *length <= LONGEST_ORIENTED; ++*length) {
        Candidates removed = {0};
        int kept = 0;
        for (int i = 0; i < count; i++) {
            OrientedChain chain;
            OrientedResult result =
                oriented_find(search, (OrientedQuery){targets[i], *length, *length}, &chain);
            if (result == ORIENTED_STOPPED)
                return result;
            if (result == ORIENTED_FOUND)
                candidates_add(&removed, targets[i]);
            if (result == ORIENTED_TOO_LONG)
                targets[kept++] = targets[i];
        }
        if (!candidates_empty(&removed)) {
            position_eliminate_all(pos, &removed);
            return ORIENTED_FOUND;
        }
        count = kept;
    }
    return ORIENTED_NONE;
}

static int rate_by_length(const Position *start, Workspace *work, OrientedRules rules)
{
    work->cut_short = false;
    work_set_budget(work, RATING_BUDGET);
    Position pos = *start;
    waves_place_all(&pos);
    if (position_solved(&pos))
        return 0;

    int length = 1;
    OrientedResult result = trials_solve(&pos, work) ? ORIENTED_FOUND : ORIENTED_NONE;
    ArenaMark scratch = work->scratch.top;
    while (result == ORIENTED_FOUND && !position_solved(&pos)) {
        result = remove_targets(&pos, work, rules, &length);
        arena_rewind(&work->scratch, scratch);
        waves_place_all(&pos);
    }
    if (result == ORIENTED_STOPPED || work->cut_short)
        return NONET_RATING_GAVE_UP;
    return result == ORIENTED_FOUND ? length : NONET_RATING_NONE;
}

int rating_whip(const Position *start, Workspace *work)
{
    return rate_by_length(start, work, (OrientedRules){WHIP_RULES});
}

int rating_braid(const Position *start, Workspace *work)
{
    return rate_by_length(start, work, (OrientedRules){WHIP_RULES, .braided = true});
}
