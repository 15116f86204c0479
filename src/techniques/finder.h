/* What every finder includes. A finder reads a constant position that has at least one solution,
 * and hands steps to a sink, the simplest first. It does not print, apply a step or know its
 * rating. */
#pragma once

#include "techniques/shared/parts.h"
#include "techniques/workspace.h"

typedef enum {
    SEARCH_CONTINUE,
    SEARCH_STOP
} Search;

typedef enum {
    WANT_FIRST,
    WANT_ALL /* every deduction, each with the simplest step that makes it */
} Wanted;

typedef struct {
    Technique technique;
    Wanted wanted;

    /* Whether step_begin_at_cost takes every step, or keeps the cheapest. It starts as wanted. */
    bool takes_all;
    bool holding; /* the draft is the cheapest so far, and has this cost */
    int held_cost;

    /* What has been reported so far. A search by increasing size can skip these targets. */
    Candidates placed, eliminated;

    /* What the finder was called with, so that its helpers need only the sink. */
    const Position *pos;
    Workspace *work;

    /* The rest is the sink's own. */
    StepList *steps; /* NULL where only the deductions are wanted */
    bool has_reported, asked_for_changes;
    Step draft;
    int simplest[CANDIDATE_COUNT]; /* for each deduction reported: the least complexity so far */
} StepSink;

typedef Search Finder(const Position *pos, Workspace *work, StepSink *sink);

#define EVERY_ROW
#define TECHNIQUE(constant, finder, ...) Finder finder;
#include "step/catalogue.def"

/* The most truths that the technique's row allows a step. Not for a row that allows any number. */
static inline int sink_most_truths(const StepSink *sink)
{
    return technique_info(sink->technique)->proof.most;
}

/* The candidates that have come or gone since the technique last found nothing. A step changes few,
 * so a finder whose pattern lies within one digit or house may pass over those that have none. Its
 * steps must depend on the candidates alone. In a general build it is all of them, since the rules
 * may have changed. */
Candidates sink_changes(StepSink *sink);

static inline Digits sink_changed_digits(StepSink *sink)
{
    Candidates changes = sink_changes(sink);
    return candidates_digits(&changes, ALL_CELLS);
}

static inline Houses sink_changed_houses(StepSink *sink)
{
    Candidates changes = sink_changes(sink);
    return houses_meeting(sink->pos, candidates_cells(&changes));
}

/* For a finder whose pattern is some cells' digits, with victims anywhere: a new step has one of
 * these cells. A candidate that has come may be an old pattern's victim, so then it is all. */
static inline Cells sink_changed_cells(StepSink *sink)
{
    Candidates changes = sink_changes(sink);
    Candidates come = candidates_both(&changes, &sink->pos->candidates);
    return candidates_empty(&come) ? candidates_cells(&changes) : all_cells(sink->pos);
}

/* An empty step to fill. One that is never submitted is simply dropped. */
Step *step_begin(StepSink *sink);

/* For a search that does not meet its simplest step first. Unless the sink takes all, this is NULL
 * for a step that is no cheaper than an earlier one; step_submit then only holds the step back, and
 * the cheapest is reported when the finder returns. So such a step must deduce something. */
Step *step_begin_at_cost(StepSink *sink, int cost);

/* Whether that would be NULL, so that a finder can spare itself the search. */
static inline bool sink_has_as_cheap(const StepSink *sink, int cost)
{
    return sink->holding && cost >= sink->held_cost;
}

/* Whether the finder has reported a step, or one is held back. */
static inline bool sink_has_step(const StepSink *sink)
{
    return sink->holding || sink->has_reported;
}

/* Deductions that are not open candidates are dropped, and so is a step left with none. A sink that
 * has all it wants halts the workspace and ignores further steps, so to stop only saves time. A
 * flat loop returns on SEARCH_STOP. A deeper search need not pass that up: see work_spend. */
Search step_submit(StepSink *sink, Step *step);

/* As step_list_take, with a failure recorded in the workspace. */
bool work_keep_step(Workspace *work, StepList *list, Step *step);

/* Runs one technique and appends what it finds to `steps`, simplest first. Returns how many that
 * is; work->status and work->cut_short tell whether it got to the end. */
int technique_find(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
                   StepList *steps);

/* The deductions of WANT_ALL, which cost far less without their steps. False if there is none. */
bool technique_deduce(Technique technique, const Position *pos, Workspace *work, Candidates *place,
                      Candidates *eliminate);
