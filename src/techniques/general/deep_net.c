#include "techniques/general/deep_net.h"

#include "techniques/general/ties.h"

enum {
    BASE_WEIGHT = 16,
    TIE_WEIGHT = 32, /* shared among its cells */
    TRUTH_WEIGHT = 4,
    ASSUMPTION_WEIGHT = 10,
    NETS_TO_HALVE = 1024,
    FEWEST_INNER_NETS = 4,
    MOST_DEPTH = LARGE_BUILD ? 18 : CELL_COUNT, /* the large build has no stack for more */
    WORK_AN_INNER_NET = 400
};

struct Blame {
    Prober *prober;
    int64_t nets_left;
    unsigned refuted;
    uint32_t weights[CONSTRAINT_COUNT];
};

/* Until contradictions say better, the cells under the tightest clues come first. */
static void start_weights(Blame *blame, const Ties *ties)
{
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
        blame->weights[truth] = BASE_WEIGHT;
    for (int i = 0; ties && i < ties->count; i++)
        FOR_EACH_CELL (cell, ties->each[i].cells)
            blame->weights[cell_constraint(cell)] += TIE_WEIGHT / cells_count(ties->each[i].cells);
}

void blame_truth(Blame *blame, Constraint truth)
{
    blame->weights[truth] += TRUTH_WEIGHT;
}

void blame_assumption(Blame *blame, Candidate refuted)
{
    blame->weights[cell_constraint(candidate_cell(refuted))] += ASSUMPTION_WEIGHT;
    if (++blame->refuted % NETS_TO_HALVE == 0)
        for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
            blame->weights[truth] -= blame->weights[truth] / 2;
}

/* A candidate of the truth that has the most blame for each of its candidates. */
static Candidate most_blamed(const Blame *blame, const Trial *trial,
                             const Digits spared[CELL_COUNT])
{
    Candidate best = NO_CANDIDATE;
    uint64_t best_weight = 0, best_size = 1;
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++) {
        unsigned options = trial_demands(trial, truth) ? trial_options(trial, truth) : 0;
        if (blame->weights[truth] * best_size <= best_weight * bits_count(options))
            continue;
        FOR_EACH_BIT (index, options) {
            if (spared && trial_noted(spared, trial_member(trial, truth, index)))
                continue;
            best = trial_member(trial, truth, index);
            best_weight = blame->weights[truth];
            best_size = (uint64_t)bits_count(options);
            break;
        }
    }
    return best;
}

Candidate blame_choose(Blame *blame, const Trial *trial, int depth)
{
    if (!trial->open_cells)
        trial_note_true(trial, blame->prober->unbreakable);
    if (depth == MOST_DEPTH || --blame->nets_left < 0 ||
        !work_spend(blame->prober->work, WORK_AN_INNER_NET))
        return NO_CANDIDATE;
    return most_blamed(blame, trial, NULL);
}

/* It starts afresh with more room each time that a net outgrows what it had. So it finds a small
 * one if it can, and each attempt knows better where to look. */
void deep_net_find(Nets *nets, const Trial *settled, const Candidates *plain)
{
    Blame blame = {.prober = &nets->prober};
    start_weights(&blame, settled->ties);
    Digits spared[CELL_COUNT] = {0};
    FOR_EACH_CANDIDATE (candidate, plain)
        spared[candidate_cell(candidate)] |= digit_bit(candidate_digit(candidate));
    for (int64_t room = FEWEST_INNER_NETS; work_spend(nets->prober.work, WORK_AN_INNER_NET);) {
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            spared[cell] |= nets->prober.unbreakable[cell];
        Candidate target = most_blamed(&blame, settled, spared);
        if (target == NO_CANDIDATE)
            return;
        blame.nets_left = room;
        derivation_begin(nets->derivation, &nets->whole);
        if (derivation_add_deep_net(nets->derivation, target, &blame)) {
            Step *step = step_begin(nets->sink);
            goal_write(nets->derivation, goal_to_remove(target), step);
            step_submit(nets->sink, step);
            return;
        }
        if (blame.nets_left < 0) {
            room += room / 2;
        } else {
            spared[candidate_cell(target)] |= digit_bit(candidate_digit(target));
            nets->prober.work->cut_short |= !trial_noted(nets->prober.unbreakable, target);
        }
    }
}
