#include "techniques/exotic/or_chains.h"

#include "techniques/exotic/cascade.h"

enum {
    WORK_FOR_FORCING_CHAINS = 1600,
    WORK_FOR_WHIPS = 72800 /* they take a cascade from every candidate */
};

typedef struct {
    const Position *pos;
    const Impossible *pattern;
    int most_rounds;
    Workspace *work;
    StepSink *sink;
    bool is_whip;
    Cascade *branches; /* one for each guardian; a whip has just one */
    int branch_count;
} OrSearch;

/* A guardian that fails by itself agrees with anything. */
static Candidates agreed_targets(const OrSearch *search)
{
    Candidates targets = search->pos->candidates;
    Cascade *branch = search->branches;
    FOR_EACH_CANDIDATE (guardian, &search->pattern->guardians) {
        cascade_from(branch, search->pos, guardian, NULL, search->most_rounds);
        if (branch->emptied == NO_CONSTRAINT)
            candidates_remove_all(&targets, &branch->live);
        branch++;
    }
    return targets;
}

static void follow_whip(const OrSearch *search, Candidate target)
{
    cascade_from(search->branches, search->pos, target, &search->pattern->guardians,
                 search->most_rounds);
}

/* A target that fails just as soon without the guardians is some other technique's. */
static Candidates whip_targets(const OrSearch *search)
{
    Cascade *whip = search->branches;
    Candidates targets = {0};
    FOR_EACH_CANDIDATE (target, &search->pos->candidates) {
        follow_whip(search, target);
        if (whip->emptied == NO_CONSTRAINT)
            continue;
        if (whip->emptied != GUARDIAN_TRUTH)
            cascade_from(whip, search->pos, target, NULL, whip->rounds);
        if (whip->emptied == NO_CONSTRAINT || whip->emptied == GUARDIAN_TRUTH)
            candidates_add(&targets, target);
    }
    return targets;
}

static Step *draft_step(const OrSearch *search, Candidate target)
{
    if (search->is_whip)
        follow_whip(search, target);
    Step *step = impossible_begin_step(search->pattern, search->sink);
    candidates_add(&step->eliminate, target);
    for (int i = 0; i < search->branch_count; i++)
        cascade_write(&search->branches[i], target, step);
    return step;
}

/* The smallest first, for a sink that wants only one. */
static Search submit_targets(const OrSearch *search, Candidates targets)
{
    int most_truths = sink_most_truths(search->sink);
    uint16_t sizes[CANDIDATE_COUNT];
    FOR_EACH_CANDIDATE (target, &targets) {
        sizes[target] = (uint16_t)draft_step(search, target)->truths.count;
        search->work->cut_short |= sizes[target] > most_truths;
    }
    for (int size = 0; size <= most_truths && !candidates_empty(&targets); size++)
        FOR_EACH_CANDIDATE (target, &targets)
            if (sizes[target] == size &&
                step_submit(search->sink, draft_step(search, target)) == SEARCH_STOP)
                return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

/* A position can have thousands of patterns, so each gives its memory back. */
static Search run_search(OrSearch *search)
{
    Workspace *work = search->work;
    ArenaMark mark = work->scratch.top;
    search->branch_count = search->is_whip ? 1 : candidates_count(&search->pattern->guardians);
    search->branches = work_alloc(work, (size_t)search->branch_count * sizeof(Cascade));
    if (!search->branches ||
        !work_spend(work, search->is_whip ? WORK_FOR_WHIPS : WORK_FOR_FORCING_CHAINS))
        return SEARCH_STOP;
    Search result =
        submit_targets(search, search->is_whip ? whip_targets(search) : agreed_targets(search));
    arena_rewind(&work->scratch, mark);
    return result;
}

Search or_forcing_chains(const Position *pos, const Impossible *pattern, int most_rounds,
                         Workspace *work, StepSink *sink)
{
    return run_search(&(OrSearch){pos, pattern, most_rounds, work, sink, .is_whip = false});
}

Search or_whips(const Position *pos, const Impossible *pattern, int most_rounds, Workspace *work,
                StepSink *sink)
{
    return run_search(&(OrSearch){pos, pattern, most_rounds, work, sink, .is_whip = true});
}
