#include "techniques/shared/probe.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_TRIAL = 4,
    WORK_PER_LOCK_SEARCH = 8
};

static ProbeResult apply_rules(Prober *prober, Trial *trial)
{
    Lock lock;
    while (prober->rules != INNER_SINGLES && work_spend(prober->work, WORK_PER_LOCK_SEARCH) &&
           trial_find_lock(trial, prober->rules, &lock)) {
        Candidates victims = trial_lock_victims(trial, &lock);
        FOR_EACH_CANDIDATE (victim, &victims)
            if (!trial_deny(trial, victim))
                return PROBE_BROKEN;
    }
    if (trial->open_cells)
        return PROBE_STUCK;
    trial_note_true(trial, prober->unbreakable);
    return PROBE_COMPLETE;
}

/* Goes round the candidates, removing each whose plain trial breaks, until a whole round removes
 * none. A removal may break a trial that was stuck, so it starts the round afresh. */
static ProbeResult remove_until_stuck(Prober *prober, Trial *trial)
{
    ProbeResult result = apply_rules(prober, trial);
    uint16_t list[CANDIDATE_COUNT];
    int count = trial_list_undecided(trial, list);
    Digits stuck[CELL_COUNT] = {0};
    for (int at = 0, idle = 0; idle < count && result == PROBE_STUCK && !prober->work->halted;
         idle++) {
        Candidate candidate = list[at];
        at = at + 1 < count ? at + 1 : 0;
        if (!trial_undecided(trial, candidate))
            continue;
        result = probe_unless_stuck(prober, trial, candidate, 0, stuck);
        if (result == PROBE_BROKEN) {
            result = trial_deny(trial, candidate) ? apply_rules(prober, trial) : PROBE_BROKEN;
            memset(stuck, 0, sizeof stuck);
            idle = 0;
        }
    }
    return result;
}

ProbeResult probe_settle(Prober *prober, Trial *trial, int nesting)
{
    if (nesting <= 1)
        return nesting ? remove_until_stuck(prober, trial) : apply_rules(prober, trial);
    bool unbounded = nesting == ANY_NESTING;
    for (;;) {
        ProbeResult result = probe_settle(prober, trial, unbounded ? 1 : nesting - 1);
        if (result != PROBE_STUCK)
            return result;
        Candidate failing;
        result = probe_promising(prober, trial, unbounded ? nesting : nesting - 1, &failing);
        if (result != PROBE_BROKEN)
            return result;
        if (!trial_deny(trial, failing))
            return PROBE_BROKEN;
    }
}

static ProbeResult probe_assume(Prober *prober, Trial *trial, Candidate candidate, int nesting)
{
    if (!work_spend(prober->work, WORK_PER_TRIAL))
        return PROBE_STUCK;
    return trial_assume(trial, candidate) ? probe_settle(prober, trial, nesting) : PROBE_BROKEN;
}

ProbeResult probe_try(Prober *prober, const Trial *trial, Candidate candidate, int nesting)
{
    Trial copy = *trial;
    return probe_assume(prober, &copy, candidate, nesting);
}

ProbeResult probe_unless_stuck(Prober *prober, const Trial *trial, Candidate candidate, int nesting,
                               Digits stuck[CELL_COUNT])
{
    if (trial_noted(stuck, candidate))
        return PROBE_STUCK;
    Trial inner = *trial;
    ProbeResult result = probe_assume(prober, &inner, candidate, nesting);
    if (result != PROBE_BROKEN)
        trial_note_true(&inner, stuck);
    return result;
}

void probe_all(Prober *prober, const Trial *trial, Candidates *broken)
{
    uint16_t list[CANDIDATE_COUNT];
    int count = trial_list_undecided(trial, list);
    Digits stuck[CELL_COUNT] = {0};
    for (int i = 0; i < count; i++)
        if (probe_unless_stuck(prober, trial, list[i], 0, stuck) == PROBE_BROKEN)
            candidates_add(broken, list[i]);
}

bool probe_remove_broken(Prober *prober, Trial *trial)
{
    Candidates broken = {0};
    probe_all(prober, trial, &broken);
    FOR_EACH_CANDIDATE (candidate, &broken)
        trial_deny(trial, candidate);
    return !candidates_empty(&broken);
}

int probe_gain(const Trial *trial, Candidate candidate)
{
    Trial after = *trial;
    if (!trial_deny(&after, candidate))
        return CANDIDATE_COUNT;
    int new_pairs = 0;
    for (int slot = 0; slot < trial_slots(trial, candidate); slot++)
        new_pairs += bits_count(after.options[trial_constraint(trial, candidate, slot)]) == 2;
    return after.struck - trial->struck + new_pairs;
}

Candidate probe_best_broken(Prober *prober, const Trial *trial)
{
    enum {
        SCALE = 1024,
        LENGTH_DAMPING = 8
    };
    Candidates broken = {0};
    probe_all(prober, trial, &broken);
    Candidate best = NO_CANDIDATE;
    int best_merit = 0;
    FOR_EACH_CANDIDATE (candidate, &broken) {
        Trial inner = *trial;
        probe_assume(prober, &inner, candidate, 0);
        int length = trial->open_cells - inner.open_cells;
        int merit = SCALE * probe_gain(trial, candidate) / (length + LENGTH_DAMPING);
        if (merit > best_merit) {
            best_merit = merit;
            best = candidate;
        }
    }
    return best;
}

static int by_falling_value(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (second > first) - (second < first);
}

int probe_rank(Prober *prober, const Trial *trial, uint16_t ranked[CANDIDATE_COUNT])
{
    enum {
        GAIN_DAMPING = 4
    };
    int count = trial_list_undecided(trial, ranked);
    work_spend(prober->work, (uint64_t)count * 2 * WORK_PER_TRIAL);
    int64_t keys[CANDIDATE_COUNT];
    for (int i = 0; i < count; i++) {
        Trial assumed = *trial;
        int64_t reach =
            trial_assume(&assumed, ranked[i]) ? assumed.struck - trial->struck : CANDIDATE_COUNT;
        /* The candidate rides in the low part of its key, which also breaks ties. */
        keys[i] =
            reach * (probe_gain(trial, ranked[i]) + GAIN_DAMPING) * CANDIDATE_COUNT + ranked[i];
    }
    qsort(keys, (size_t)count, sizeof *keys, by_falling_value);
    for (int i = 0; i < count; i++)
        ranked[i] = (uint16_t)(keys[i] % CANDIDATE_COUNT);
    return count;
}

ProbeResult probe_promising(Prober *prober, const Trial *trial, int nesting, Candidate *found)
{
    uint16_t ranked[CANDIDATE_COUNT];
    int count = probe_rank(prober, trial, ranked);
    Digits stuck[CELL_COUNT] = {0};
    for (int i = 0, tried = 0; i < count && tried < prober->width && !prober->work->halted; i++) {
        tried += !trial_noted(stuck, ranked[i]);
        ProbeResult result = probe_unless_stuck(prober, trial, ranked[i], nesting, stuck);
        if (result != PROBE_STUCK) {
            *found = ranked[i];
            return result;
        }
    }
    return PROBE_STUCK;
}
