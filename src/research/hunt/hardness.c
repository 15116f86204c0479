/* Trial and error in waves: each removes every candidate whose trial breaks. A puzzle is the harder
 * the more candidates outlast each wave. Where the waves get stuck, the same is asked again within
 * a few assumptions. */
#include "research/hunt/hardness.h"

#include "search/search.h"
#include "techniques/shared/probe.h"

enum {
    WAVES = 8,

    /* So many of the most promising assumptions get so many waves inside. */
    ASSUMPTIONS = 6,
    INNER_WAVES = 3
};

static int candidates_left(const Trial *trial)
{
    uint16_t list[CANDIDATE_COUNT];
    return trial_list_undecided(trial, list);
}

/* Trials by singles cannot see a triple, so without this a hunt climbs toward easy puzzles that
 * turn on one. False at a contradiction. */
static bool follow_subsets(Workspace *work, Trial *trial)
{
    return probe_settle(&(Prober){.work = work, .rules = INNER_SUBSETS}, trial, 0) != PROBE_BROKEN;
}

/* The candidates left before each wave, summed, or less once that cannot pass the floor. The trial
 * may have no solution. */
static int32_t endurance(Prober *prober, Trial trial, int waves, int32_t floor)
{
    int32_t sum = 0;
    for (; waves > 0; waves--) {
        int left = candidates_left(&trial);
        Candidates broken = {0};
        if (waves > 1 && sum + waves * left > floor)
            probe_all(prober, &trial, &broken);
        if (candidates_empty(&broken))
            return sum + waves * left;
        sum += left;
        FOR_EACH_CANDIDATE (candidate, &broken)
            if (trial_holds(&trial, candidate) ||
                (trial_allows(&trial, candidate) && !trial_deny(&trial, candidate)))
                return sum;
        if (!follow_subsets(prober->work, &trial))
            return sum;
    }
    return sum;
}

static int32_t nested_endurance(Prober *prober, const Trial *trial, int32_t floor)
{
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(prober, trial, ranked);
    int32_t sum = 0, most_each = INNER_WAVES * count;
    for (int i = 0; i < ASSUMPTIONS && i < count && sum + (ASSUMPTIONS - i) * most_each > floor;
         i++) {
        Trial inner = *trial;
        if (trial_assume(&inner, ranked[i]) && follow_subsets(prober->work, &inner))
            sum += endurance(prober, inner, INNER_WAVES, -1);
    }
    return sum;
}

/* Whether trials solve it. Most puzzles fall after a few, if each removal counts at once and the
 * solution spares those that could never break. */
static bool falls(Prober *prober, Trial *trial, const Givens *solution)
{
    uint16_t list[CANDIDATE_COUNT];
    int count = trial_list_undecided(trial, list);
    Digits stuck[CELL_COUNT] = {0};
    for (int at = 0, idle = 0; idle < count && trial->open_cells; idle++, at = (at + 1) % count) {
        Candidate candidate = list[at];
        if (solution->digits[candidate_cell(candidate)] != candidate_digit(candidate) &&
            trial_undecided(trial, candidate) &&
            probe_unless_stuck(prober, trial, candidate, 0, stuck) == PROBE_BROKEN) {
            trial_deny(trial, candidate);
            memset(stuck, 0, sizeof stuck);
            idle = 0;
        }
    }
    return !trial->open_cells;
}

static int32_t measure(Prober *prober, const Trial *trial, const Givens *solution, int32_t floor)
{
    Trial core = *trial;
    if (falls(prober, &core, solution))
        return endurance(prober, *trial, WAVES, floor);
    int32_t outer = WAVES * candidates_left(&core);
    return outer + nested_endurance(prober, &core, floor - outer);
}

int32_t hardness_of(const Givens *puzzle, int32_t floor)
{
    Puzzle start = puzzle_from_givens(puzzle->digits);
    Trial trial = trial_of(&start.position);
    trial_follow_singles(&trial);
    if (!trial.open_cells)
        return 0;
    Givens solution;
    search_solve_givens(puzzle->digits, solution.digits);
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    work_set_budget(&work, UINT32_MAX);
    follow_subsets(&work, &trial);
    int32_t hardness = measure(&(Prober){.work = &work}, &trial, &solution, floor);
    workspace_free(&work);
    return hardness;
}
