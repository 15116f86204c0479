#include "path/short.h"

#include "path/cheapest.h"
#include "path/lower_bound.h"

enum {
    SEARCH_BUDGET = 60 * 1000 * 1000,
    ENDING_BUDGET = 20 * 1000 * 1000, /* after extreme steps, which are most of the reading */
    PROOF_BUDGET = 2 * 1000 * 1000
};

/* The ordinary path takes a small step of a higher level before a large one, so its level may be
 * above the lowest that solves the puzzle. It never is from the master level on. */
static Level ordinary_level(const Quest *quest, const Ladder *ladder, const StepList *route)
{
    if (!route->count || path_level(route) >= LEVEL_MASTER)
        return path_level(route);
    Position pos = quest->start;
    StepList path = {0};
    ease_climb(ladder, &pos, quest->work, &path);
    Level level = position_solved(&pos) ? path_level(&path) : path_level(route);
    step_list_free(&path);
    return level;
}

/* Basics are played easiest first, so a quad is shown only where the puzzle is hard anyway. */
static Ladder rungs_allowed(const Ladder *ladder, const Choice *choice, Level level)
{
    Ladder allowed = {.count = 0};
    for (int i = 0; i < ladder->count; i++) {
        Technique technique = ladder->rungs[i];
        if (technique_info(technique)->level <= level || is_basic(technique) ||
            choice->added.has[technique])
            allowed.rungs[allowed.count++] = technique;
    }
    return allowed;
}

/* Extreme techniques are too slow to list at every position, unless the user wants them. */
static TechniqueSet keys_to_search(const Choice *choice)
{
    TechniqueSet keys;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const TechniqueInfo *info = technique_info(technique);
        keys.has[technique] = info->assumes != ASSUME_GUESS &&
                              (info->level < LEVEL_EXTREME || choice->asked_for.has[technique]);
    }
    return keys;
}

/* The search cannot get past a key of a technique that it does not list, so it starts after the
 * last of those. */
static void cheapen_ending(const Quest *quest, StepList *route)
{
    int kept = route->count;
    while (kept > 0 && ladder_place_of(&quest->keys, route->each[kept - 1].technique) >= 0)
        kept--;
    Quest rest = *quest;
    StepList ending = {0};
    for (int i = 0; i < route->count; i++) {
        if (i < kept) {
            quest_settle(quest, &rest.start);
            step_apply(&route->each[i], &rest.start);
        } else {
            work_keep_step(quest->work, &ending, &route->each[i]);
        }
    }
    step_list_truncate(route, kept);
    route_cheapen(&rest, kept ? ENDING_BUDGET : SEARCH_BUDGET, &ending);
    for (int i = 0; i < ending.count; i++)
        work_keep_step(quest->work, route, &ending.each[i]);
    step_list_free(&ending);
}

/* Cheapens a route and tells it. Returns whether it is proved shortest. */
static bool shorten(const Quest *quest, const Ladder *allowed, StepList *route, StepList *path)
{
    route_prune(quest, route);
    cheapen_ending(quest, route);
    route_prune(quest, route);
    route_tell(quest, route, path);

    bool lists_all = quest->singles.count + quest->free.count + quest->keys.count == allowed->count;
    int reading = path_reading(path);
    return !reading || (lists_all && no_route_costs_less(quest, reading, PROOF_BUDGET));
}

ShortPath short_path(const Ladder *ladder, const Choice *choice, const Position *start,
                     Workspace *work, StepList *path)
{
    TechniqueSet keys = keys_to_search(choice);
    Quest quest = quest_new(start, ladder, &keys, work);
    StepList route = {0};
    ShortPath found = SHORT_PATH_NONE;
    if (route_climb(&quest, ladder, &route)) {
        Level level = ordinary_level(&quest, ladder, &route);

        /* A step can spoil a uniqueness pattern, so the ordinary path may even be the lower. */
        if (level >= path_level(&route)) {
            Ladder allowed = rungs_allowed(ladder, choice, level);
            quest = quest_new(start, &allowed, &keys, work);
            found = shorten(&quest, &allowed, &route, path) ? SHORT_PATH_PROVED : SHORT_PATH_FOUND;
        }
    }
    step_list_free(&route);
    return found;
}
