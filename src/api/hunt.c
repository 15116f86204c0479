#include "research/hunt/hunt.h"

#include "api/monitor.h"
#include "api/request_text.h"
#include "api/setting.h"
#include "generate/request.h"
#include "search/search.h"

struct nonet_hunt {
    Hunt search;
    bool has_target;
    const char *message;
};

nonet_hunt *nonet_hunt_new(uint64_t seed, const nonet_options *options)
{
    nonet_hunt *hunt = calloc(1, sizeof *hunt);
    if (!hunt)
        return NULL;
    hunt->message = "";
    hunt->search.seed = seed;
    hunt->search.target = request_anything();
    hunt->search.target.minimal = true;
    if (options)
        hunt->search.monitor = *options_monitor(options);
    return hunt;
}

void nonet_hunt_free(nonet_hunt *hunt)
{
    if (hunt)
        hunt_free(&hunt->search);
    free(hunt);
}

static nonet_status conclude(nonet_hunt *hunt, nonet_status status, const char *message)
{
    hunt->message = message ? message : nonet_status_message(status);
    return status;
}

nonet_status nonet_hunt_set(nonet_hunt *hunt, const char *name, const char *value)
{
    if (hunt->search.pack.rounds || hunt->search.starts.count)
        return conclude(hunt, NONET_ERROR_ARGUMENT, "settings come before puzzles and rounds");
    int choice;
    if (strcmp(name, "goal") == 0) {
        if (!setting_choice(value, "fewer-clues more-clues se bxb", &choice))
            return conclude(hunt, NONET_ERROR_ARGUMENT,
                            "it takes fewer-clues, more-clues, se or bxb");
        hunt->search.goal = (Goal)(GOAL_FEWER_CLUES + choice);
        return NONET_OK;
    }
    if (setting_choice(name, "minimal symmetry work-limit", &choice))
        return conclude(hunt, NONET_ERROR_ARGUMENT, "a hunt has no such setting");
    Request changed = hunt->search.target;
    const char *fault = request_read(&changed, name, value);
    if (fault)
        return conclude(hunt, NONET_ERROR_ARGUMENT, fault);
    hunt->search.target = changed;
    hunt->has_target = true;
    return NONET_OK;
}

nonet_status nonet_hunt_add(nonet_hunt *hunt, const nonet_puzzle *puzzle)
{
    Givens givens;
    Cells pattern = hunt->search.target.pattern;
    if (hunt->search.pack.rounds)
        return conclude(hunt, NONET_ERROR_ARGUMENT, "puzzles come before the first round");
    if (!givens_of_puzzle(puzzle, &givens))
        return conclude(hunt, NONET_ERROR_UNSUPPORTED, "a hunt takes classic puzzles of givens");
    if (!cells_empty(pattern) && !cells_equal(pattern, given_cells(&givens)))
        return conclude(hunt, NONET_ERROR_INPUT, "the givens are not in the pattern");
    if (search_solve_givens(givens.digits, NULL) != NONET_UNIQUE)
        return conclude(hunt, NONET_ERROR_INPUT, "the givens lack a unique solution");
    nonet_status status = hunt_add(&hunt->search, &givens);
    return conclude(hunt, status,
                    status == NONET_ERROR_LIMIT ? "a hunt starts from at most two million puzzles"
                                                : NULL);
}

static const char *obstacle_of(const nonet_hunt *hunt)
{
    Goal goal = hunt->search.goal;
    if (goal == GOAL_TARGET && !hunt->has_target)
        return "a hunt needs a goal or a target";
    if ((goal == GOAL_FEWER_CLUES || goal == GOAL_MORE_CLUES) &&
        !cells_empty(hunt->search.target.pattern))
        return "a pattern fixes the number of clues";
    return request_obstacle(&hunt->search.target);
}

nonet_status nonet_hunt_round(nonet_hunt *hunt)
{
    const char *obstacle = obstacle_of(hunt);
    if (obstacle)
        return conclude(hunt, NONET_ERROR_ARGUMENT, obstacle);
    return conclude(hunt, hunt_round(&hunt->search), NULL);
}

const nonet_find *nonet_hunt_find(const nonet_hunt *hunt, size_t index)
{
    const Pack *pack = &hunt->search.pack;
    return index < (size_t)pack->find_count ? &pack->finds[index] : NULL;
}

const nonet_find *nonet_hunt_best(const nonet_hunt *hunt)
{
    return hunt->search.pack.best.clues ? &hunt->search.pack.best : NULL;
}

const char *nonet_hunt_log(const nonet_hunt *hunt)
{
    return text_chars(&hunt->search.pack.log);
}

nonet_status nonet_hunt_replay(nonet_hunt *hunt, const char *log)
{
    nonet_status status = pack_replay(&hunt->search.pack, log);
    return conclude(hunt, status,
                    status == NONET_ERROR_INPUT
                        ? "the log is damaged, out of turn, or from a later release"
                        : NULL);
}

const char *nonet_hunt_message(const nonet_hunt *hunt)
{
    return hunt->message;
}
