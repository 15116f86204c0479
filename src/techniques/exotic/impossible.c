#include "techniques/exotic/impossible.h"

#include "techniques/exotic/cascade.h"
#include "techniques/shared/guardians.h"

enum {
    WORK_FOR_FORCING_CHAINS = 1600,
    WORK_FOR_WHIPS = 72800 /* they take a cascade from every candidate */
};

/* A step with the pattern and its guardians, but no deduction yet. */
static Step *begin_step(const Impossible *pattern)
{
    Step *step = step_begin(pattern->sink);
    witness_begin(&step->witness, ROLE_PATTERN, 0);
    for (int i = 0; i < pattern->size; i++) {
        witness_add(&step->witness, ITEM_CELL, pattern->cells[i]);
        step_add_truth(step, cell_constraint(pattern->cells[i]));
    }
    witness_add_each(&step->witness, ITEM_DIGIT, pattern->digits);
    step_write_candidates(step, ROLE_GUARDIANS, &pattern->guardians);
    return step;
}

static void submit_conclusion(void *context, const GuardianConclusion *conclusion)
{
    const Impossible *pattern = context;
    if (conclusion->rule == GUARDIAN_LOCKED)
        return;
    Step *step = begin_step(pattern);
    guardians_add_conclusion(step, conclusion);
    step_submit(pattern->sink, step);
}

/* A guardian that fails by itself agrees with anything. */
static Candidates agreed_targets(const Impossible *pattern, Cascade *branch)
{
    Candidates targets = pattern->pos->candidates;
    FOR_EACH_CANDIDATE (guardian, &pattern->guardians) {
        cascade_from(branch, pattern->pos, guardian, NULL, pattern->most_rounds);
        if (branch->emptied == NO_CONSTRAINT)
            candidates_remove_all(&targets, &branch->live);
        branch++;
    }
    return targets;
}

/* A target that fails just as soon without the guardians is some other technique's. */
static Candidates whip_targets(const Impossible *pattern, Cascade *whip)
{
    Candidates targets = {0};
    FOR_EACH_CANDIDATE (target, &pattern->pos->candidates) {
        cascade_from(whip, pattern->pos, target, &pattern->guardians, pattern->most_rounds);
        if (whip->emptied == NO_CONSTRAINT)
            continue;
        if (whip->emptied != GUARDIAN_TRUTH)
            cascade_from(whip, pattern->pos, target, NULL, whip->rounds);
        if (whip->emptied == NO_CONSTRAINT || whip->emptied == GUARDIAN_TRUTH)
            candidates_add(&targets, target);
    }
    return targets;
}

static int branch_count(const Impossible *pattern)
{
    return pattern->method == BY_WHIPS ? 1 : candidates_count(&pattern->guardians);
}

static Step *draft_step(const Impossible *pattern, Cascade *branches, Candidate target)
{
    if (pattern->method == BY_WHIPS)
        cascade_from(branches, pattern->pos, target, &pattern->guardians, pattern->most_rounds);
    Step *step = begin_step(pattern);
    candidates_add(&step->eliminate, target);
    for (int i = 0; i < branch_count(pattern); i++)
        cascade_write(&branches[i], target, step);
    return step;
}

/* The smallest first, for a sink that wants only one. */
static void submit_targets(const Impossible *pattern, Cascade *branches, Candidates targets)
{
    StepSink *sink = pattern->sink;
    int most_truths = sink_most_truths(sink);
    uint16_t sizes[CANDIDATE_COUNT];
    FOR_EACH_CANDIDATE (target, &targets) {
        sizes[target] = (uint16_t)draft_step(pattern, branches, target)->truths.count;
        sink->work->cut_short |= sizes[target] > most_truths;
    }
    for (int size = 0; size <= most_truths && !candidates_empty(&targets); size++)
        FOR_EACH_CANDIDATE (target, &targets)
            if (sizes[target] == size)
                step_submit(sink, draft_step(pattern, branches, target));
}

/* A position can have thousands of patterns, so each gives its memory back. */
static void conclude_by_chains(const Impossible *pattern)
{
    Workspace *work = pattern->sink->work;
    bool is_whip = pattern->method == BY_WHIPS;
    ArenaMark mark = work->scratch.top;
    Cascade *branches = work_alloc(work, (size_t)branch_count(pattern) * sizeof *branches);
    if (branches && work_spend(work, is_whip ? WORK_FOR_WHIPS : WORK_FOR_FORCING_CHAINS))
        submit_targets(pattern, branches,
                       is_whip ? whip_targets(pattern, branches)
                               : agreed_targets(pattern, branches));
    arena_rewind(&work->scratch, mark);
}

void impossible_conclude(Impossible *pattern)
{
    Cells cells = NO_CELLS;
    for (int i = 0; i < pattern->size; i++)
        cells |= cell_bit(pattern->cells[i]);
    pattern->guardians = candidates_in(pattern->pos, ALL_DIGITS & ~pattern->digits, cells);
    int count = candidates_count(&pattern->guardians);
    if (count == 1 && pattern->method == BY_RULES) {
        Step *step = begin_step(pattern);
        step->place = pattern->guardians;
        step_submit(pattern->sink, step);
    } else if (pattern->method == BY_RULES) {
        guardians_conclude(pattern->pos, &pattern->guardians, submit_conclusion, pattern);
    } else if (count > 1) {
        conclude_by_chains(pattern);
    }
}
