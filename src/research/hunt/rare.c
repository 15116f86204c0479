/* Generates by a hunt what the walk does not reach. */
#include "grid/transform.h"
#include "research/hunt/hunt.h"
#include "search/search.h"

enum {
    /* The walk is as quick at 19 clues, and its puzzles owe less to one another. */
    MOST_RARE_CLUES = 18,
    MOST_USUAL_CLUES = 26,
    SHUFFLES = 4
};

bool request_is_rare(const Request *request)
{
    Goal way = goal_towards(request);
    if (request->symmetry != SYMMETRY_NONE || way == GOAL_TARGET)
        return false;
    if (way == GOAL_FEWER_CLUES)
        return request->clues.most <= MOST_RARE_CLUES;

    /* A hunt's puzzles are minimal, so it is no way to many clues unless that is asked. */
    return request->minimal || request->clues.least <= MOST_USUAL_CLUES;
}

/* A minlex form looks lopsided. Turning it may change an SE rating, so it is judged again. */
static Givens shuffled(Generator *generator, const Givens *givens, Random *random)
{
    Givens draft;
    for (int i = 0; i < SHUFFLES && cells_empty(generator->request->pattern); i++) {
        Transform transform = transform_random(random);
        transform_givens(&transform, givens->digits, draft.digits);
        if (judge_draft(&generator->judge, &draft).demand == DEMANDS_MET)
            return draft;
    }
    return *givens;
}

nonet_status generator_hunt(Generator *generator, uint64_t index, Draft *found)
{
    Hunt *hunt = calloc(1, sizeof *hunt);
    if (!hunt)
        return NONET_ERROR_MEMORY;
    Random random = random_stream(generator->seed, index);
    hunt->target = *generator->request;
    hunt->seed = random_next(&random);
    hunt->monitor = *generator->monitor;
    hunt->nearest = FARTHEST_MISS;

    nonet_status status = NONET_OK;
    while (status == NONET_OK && !hunt->pack.find_count)
        status = hunt->tries < hunt->target.work_limit ? hunt_round(hunt) : NONET_ERROR_LIMIT;
    generator->nearest = hunt->nearest;
    if (status == NONET_OK) {
        Givens givens = givens_of_line(hunt->pack.finds[0].cells);
        found->givens = shuffled(generator, &givens, &random);
        search_solve_givens(found->givens.digits, found->solution.digits);
        status = judge_status(&generator->judge);
    }
    hunt_free(hunt);
    free(hunt);
    return status;
}
