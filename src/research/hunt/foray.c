#include "research/hunt/foray.h"

#include "generate/generator.h"
#include "research/hunt/hardness.h"
#include "research/near.h"
#include "search/search.h"

enum {
    RANDOM_STARTS = 256,

    /* Where only records count, so many of a round's centres are rated in full. */
    RATED = 4,

    /* What counts as one try. */
    WORK_PER_TRY = 200 * 1000,
    WALK_TRIES_PER_TRY = 32,
    APPRAISALS_PER_TRY = 32,
    HARDNESSES_PER_TRY = 4
};

static void judge_catch(Judge *judge, Catch *catch)
{
    catch->miss = judge_draft(judge, &catch->member.givens);
    catch->ratings = judge->ratings;
    catch->is_judged = true;
}

static void bring_back(Foray *foray, const Catch *catch)
{
    if (!array_append(&foray->catches, &foray->count, &foray->capacity, catch, sizeof *catch))
        foray->status = NONET_ERROR_MEMORY;
}

/* Among puzzles with as many clues, those from a crowded neighbourhood go first: the next record
 * lies where its own kind is dense. No merit is gained by passing the target's range. */
static int32_t clue_merit(const Round *round, const Givens *givens, int siblings)
{
    uint32_t clues = (uint32_t)given_count(givens);
    Range wanted = round->target.clues;
    uint32_t progress = round->way == GOAL_FEWER_CLUES ? CELL_COUNT - clues : clues;
    if (round->way == GOAL_FEWER_CLUES ? clues < wanted.least : clues > wanted.most)
        progress -= 2 * range_distance(wanted, clues);
    return (int32_t)(progress + CELL_COUNT) * CLUE_MERIT +
           (siblings < CLUE_MERIT ? siblings : CLUE_MERIT - 1);
}

static Givens minimised(const Givens *givens, uint64_t seed)
{
    if (givens_are_minimal(givens))
        return *givens;
    ProperPuzzle proper = {.givens = *givens};
    search_solve_givens(givens->digits, proper.solution.digits);
    generate_minimise_many(seed, givens_hash(givens), 1, SYMMETRY_NONE, &proper);
    return minlex_of(&proper.givens);
}

/* Each clue outside the target's range costs a share. */
static int32_t hard_merit(const Round *round, const Givens *givens)
{
    uint32_t off = range_distance(round->target.clues, (uint32_t)given_count(givens));
    return hardness_of(givens, round->floor) * 4 / (4 + (int32_t)off);
}

static void appraise(const Round *round, Foray *foray, Judge *judge, const Givens *givens,
                     int siblings)
{
    Catch catch = {.member = {.givens = *givens, .hash = class_hash(givens)}};
    if (hash_set_has(&round->hunt->pack.joined, catch.member.hash))
        return;
    if (seeks_hardness(round)) {
        /* Few are hard enough to be worth minimising, which only makes them harder. */
        catch.member.merit = hard_merit(round, givens);
        if (catch.member.merit > round->floor && !has_pattern(round) &&
            !givens_are_minimal(givens)) {
            Givens fewer = minimised(givens, round->hunt->seed);
            appraise(round, foray, judge, &fewer, siblings);
            return;
        }
    } else {
        judge_catch(judge, &catch);
        catch.member.merit =
            round->way == GOAL_TARGET ? nearness(catch.miss) : clue_merit(round, givens, siblings);
    }
    if (catch.member.merit > round->floor || (catch.is_judged && catch.miss.demand == DEMANDS_MET))
        bring_back(foray, &catch);
}

/* A neighbour with a spare given is the only way down to fewer clues. */
static bool wants_fewer_clues(const Round *round, const Member *centre)
{
    return round->way == GOAL_FEWER_CLUES ||
           (round->way == GOAL_TARGET && !has_pattern(round) &&
            (uint32_t)given_count(&centre->givens) > round->target.clues.most);
}

static nonet_status list_neighbours(const Round *round, const Member *centre, Foray *foray,
                                    GivensList *list)
{
    const Stage *stage = &round->stages[centre->moves];
    bool thins = wants_fewer_clues(round, centre);
    Move move = {stage->removed, stage->added, has_pattern(round),
                 !thins && !has_pattern(round) && !seeks_hardness(round)};
    foray->tries += (uint64_t)stage->tries;
    nonet_status status = near_puzzles(&centre->givens, move, &round->monitor, list);
    for (int i = 0; thins && i < list->count; i++)
        if (!hash_set_has(&round->hunt->pack.joined, givens_hash(&list->each[i])))
            list->each[i] = minimised(&list->each[i], round->hunt->seed);
    return status;
}

/* Few ways to fill a pattern have one solution, so the generator's walk seeks one. */
static nonet_status list_in_pattern(const Round *round, uint64_t index, Foray *foray,
                                    GivensList *list)
{
    Generator *generator = malloc(sizeof *generator);
    if (!generator)
        return NONET_ERROR_MEMORY;
    Request request = request_anything();
    request.pattern = round->target.pattern;
    request.work_limit /= WALK_TRIES_PER_TRY;
    generator_start(generator, &request, round->hunt->seed, &round->monitor);
    Draft draft;
    nonet_status status = generator_find(generator, index, &draft);
    if (status == NONET_OK)
        givens_list_add(list, &draft.givens);
    foray->tries += generator->tries / WALK_TRIES_PER_TRY;
    judge_free(&generator->judge);
    free(generator);
    return status == NONET_ERROR_LIMIT ? NONET_OK : status;
}

static nonet_status list_starts(const Round *round, int which, Foray *foray, GivensList *list)
{
    const Hunt *hunt = round->hunt;
    for (uint64_t i = first_start(hunt);
         i < (uint64_t)hunt->starts.count && list->count < STARTS_A_ROUND && !list->failed; i++) {
        Givens start = hunt->starts.each[i];
        start = has_pattern(round) ? start : minimised(&start, hunt->seed);
        givens_list_add(list, &start);
    }
    if (first_start(hunt) < (uint64_t)hunt->starts.count)
        return NONET_OK;
    if (has_pattern(round))
        return list_in_pattern(round, hunt->pack.rounds * PATTERN_STARTS + (uint64_t)which, foray,
                               list);
    ProperPuzzle drafts[RANDOM_STARTS];
    generate_minimal_many(hunt->seed, hunt->pack.rounds * RANDOM_STARTS, RANDOM_STARTS,
                          SYMMETRY_NONE, drafts);
    for (int i = 0; i < RANDOM_STARTS; i++) {
        Givens form = minlex_of(&drafts[i].givens);
        givens_list_add(list, &form);
    }
    return NONET_OK;
}

/* The neighbours of a puzzle that is too hard would lead the hunt away from its target. */
static bool overshoots(const Request *target, const Catch *catch)
{
    return catch->is_judged && (catch->ratings.er > (int64_t)target->se.most ||
                                catch->ratings.bxb > (int64_t)target->bxb.most);
}

static void search_around(const Round *round, int rank, Foray *foray, Judge *judge,
                          GivensList *list)
{
    Catch centre = {.member = round->centres[rank]};
    if (seeks_hardness(round) && !centre.member.moves &&
        (rank < RATED || round->hunt->goal == GOAL_TARGET))
        judge_catch(judge, &centre);
    if (overshoots(&round->target, &centre))
        return;
    foray->status = list_neighbours(round, &centre.member, foray, list);
    centre.member.merit -= round->stages[centre.member.moves++].loss;
    bring_back(foray, &centre);
}

void run_foray(void *data, size_t index)
{
    Round *round = data;
    Foray *foray = &round->forays[index];
    Judge judge = judge_new(&round->target, &round->monitor);
    GivensList list = {0};
    if (!monitor_continue(&round->monitor, round->hunt->tries))
        foray->status = NONET_CANCELLED;
    else if ((int)index < round->centre_count)
        search_around(round, (int)index, foray, &judge, &list);
    else
        foray->status = list_starts(round, (int)index - round->centre_count, foray, &list);
    foray->status = list_status(list.failed, list.count, foray->status);

    for (int i = 0; i < list.count && foray->status == NONET_OK && judge_status(&judge) == NONET_OK;
         i++) {
        appraise(round, foray, &judge, &list.each[i], list.count);
        if (!monitor_continue(&round->monitor, round->hunt->tries))
            foray->status = NONET_CANCELLED;
    }
    if (foray->status == NONET_OK)
        foray->status = judge_status(&judge);
    foray->tries +=
        1 + judge_work(&judge) / WORK_PER_TRY +
        (uint64_t)list.count / (seeks_hardness(round) ? HARDNESSES_PER_TRY : APPRAISALS_PER_TRY);
    free(list.each);
    judge_free(&judge);
}
