#include "techniques/finder.h"

#include <assert.h>

static Finder *const finders[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, ...) [TECHNIQUE_##constant] = (finder),
#include "step/catalogue.def"
};

/* Fewer truths is simpler, and after that a smaller pattern and witness. */
static int complexity(const Step *step)
{
    enum {
        TRUTH_WEIGHT = 1 << 20
    };
    int size = cells_count(step->cells) + step->witness.item_count;
    return step->truths.count * TRUTH_WEIGHT + (size < TRUTH_WEIGHT ? size : TRUTH_WEIGHT - 1);
}

/* A solvable position never has one candidate both placed and eliminated, so one table serves. */
static bool record_if_simplest(StepSink *sink, const Step *step)
{
    Candidates deductions = candidates_either(&step->place, &step->eliminate);
    int own = complexity(step);
    bool improves = false;
    FOR_EACH_CANDIDATE (candidate, &deductions) {
        bool known = candidates_has(&sink->eliminated, candidate) ||
                     candidates_has(&sink->placed, candidate);
        if (!known || own < sink->simplest[candidate]) {
            sink->simplest[candidate] = own;
            improves = true;
        }
    }
    return improves;
}

bool work_keep_step(Workspace *work, StepList *list, Step *step)
{
    bool kept = !step->witness.failed && step_list_take(list, step);
    if (!kept)
        work_out_of_memory(work);
    return kept;
}

Candidates sink_changes(StepSink *sink)
{
    if (GENERAL_BUILD)
        return sink->pos->candidates;
    sink->asked_for_changes = true;
    Candidates changes = sink->pos->candidates;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        changes.with[digit] ^= sink->work->barren[sink->technique].with[digit];
    return changes;
}

Step *step_begin(StepSink *sink)
{
    assert(!sink->holding);
    step_reset(&sink->draft, sink->technique);
    return &sink->draft;
}

Step *step_begin_at_cost(StepSink *sink, int cost)
{
    if (sink_has_as_cheap(sink, cost))
        return NULL;
    sink->holding = !sink->takes_all;
    sink->held_cost = cost;
    step_reset(&sink->draft, sink->technique);
    return &sink->draft;
}

Search step_submit(StepSink *sink, Step *step)
{
    assert(step == &sink->draft);
    if (sink->holding)
        return SEARCH_CONTINUE;
    if (sink->wanted == WANT_FIRST && sink->has_reported)
        return SEARCH_STOP;
    if (!step_keep_open(step, sink->pos))
        return SEARCH_CONTINUE;
    if (sink->steps && sink->wanted == WANT_ALL && !record_if_simplest(sink, step))
        return SEARCH_CONTINUE;

    sink->has_reported = true;
    candidates_add_all(&sink->placed, &step->place);
    candidates_add_all(&sink->eliminated, &step->eliminate);
    if (!sink->steps)
        return SEARCH_CONTINUE;
    if (!step_cites_any(step))
        step_cite_rivalries(step, sink->pos);
    if (work_keep_step(sink->work, sink->steps, step) && sink->wanted == WANT_ALL)
        return SEARCH_CONTINUE;
    sink->work->halted = true;
    return SEARCH_STOP;
}

/* Orders the new steps by simplicity, and drops each that adds nothing to those before it. */
static void keep_simplest(StepList *steps, int first)
{
    for (int i = first + 1; i < steps->count; i++) {
        Step moving = steps->each[i];
        int at = i;
        for (; at > first && complexity(&steps->each[at - 1]) > complexity(&moving); at--)
            steps->each[at] = steps->each[at - 1];
        steps->each[at] = moving;
    }
    Candidates known = {0};
    int kept = first;
    for (int i = first; i < steps->count; i++) {
        Step *step = &steps->each[i];
        if (candidates_within(&step->place, &known) &&
            candidates_within(&step->eliminate, &known)) {
            step_free(step);
            continue;
        }
        candidates_add_all(&known, &step->place);
        candidates_add_all(&known, &step->eliminate);
        steps->each[kept++] = *step;
    }
    steps->count = kept;
}

static void run_finder(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
                       StepList *steps, StepSink *sink)
{
    /* Field by field, since clearing the whole draft would cost more than most finders do. */
    sink->technique = technique;
    sink->wanted = wanted;
    sink->takes_all = wanted == WANT_ALL;
    sink->holding = sink->has_reported = sink->asked_for_changes = false;
    sink->placed = sink->eliminated = (Candidates){0};
    sink->pos = pos;
    sink->work = work;
    sink->steps = steps;
    sink->draft.witness = (Witness){0};
    if (work->status != NONET_OK)
        return;

    ArenaMark scratch = work->scratch.top;
    work->cut_short = false;
    work_set_budget(work, DEFAULT_BUDGET);
    finders[technique](pos, work, sink);
    if (sink->holding) {
        sink->holding = false;
        step_submit(sink, &sink->draft);
    }
    if (!GENERAL_BUILD && sink->asked_for_changes && !sink->has_reported && !work->halted)
        work->barren[technique] = pos->candidates;
    arena_rewind(&work->scratch, scratch);
    step_free(&sink->draft);
}

int technique_find(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
                   StepList *steps)
{
    int first = steps->count;
    StepSink sink;
    run_finder(technique, pos, work, wanted, steps, &sink);
    if (wanted == WANT_ALL)
        keep_simplest(steps, first);
    return steps->count - first;
}

bool technique_deduce(Technique technique, const Position *pos, Workspace *work, Candidates *place,
                      Candidates *eliminate)
{
    StepSink sink;
    run_finder(technique, pos, work, WANT_ALL, NULL, &sink);
    if (sink.has_reported) {
        *place = sink.placed;
        *eliminate = sink.eliminated;
    }
    return sink.has_reported;
}
