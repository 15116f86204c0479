/* One inference serves every chain here: when what is left of a truth has common rivals, those are
 * false. It covers singles, groups, and the guardians, which are a truth though never a link. */
#include "techniques/exotic/or_chains.h"

#include "techniques/shared/guardians.h"

enum {
    GUARDIAN_TRUTH = CONSTRAINT_COUNT,
    ASSUMPTION = -1,
    MOST_GUARDIANS = 8
};

void impossible_find_guardians(const Position *pos, Impossible *pattern)
{
    pattern->guardians = (Candidates){0};
    for (int i = 0; i < pattern->size; i++)
        FOR_EACH_DIGIT (digit, pos->digits[pattern->cells[i]] & ~pattern->digits)
            candidates_add(&pattern->guardians, candidate_at(pattern->cells[i], digit));
}

static Step *begin_step(const Impossible *pattern, StepSink *sink)
{
    Step *step = step_begin(sink);
    witness_begin(&step->witness, ROLE_PATTERN, 0);
    for (int i = 0; i < pattern->size; i++) {
        witness_add(&step->witness, ITEM_CELL, pattern->cells[i]);
        step_add_truth(step, cell_constraint(pattern->cells[i]));
    }
    witness_add_digits(&step->witness, pattern->digits);
    step_write_candidates(step, ROLE_GUARDIANS, &pattern->guardians);
    return step;
}

typedef struct {
    const Impossible *pattern;
    StepSink *sink;
} Concluding;

static Search submit_conclusion(void *context, const GuardianConclusion *conclusion)
{
    const Concluding *concluding = context;
    if (conclusion->rule == GUARDIAN_LOCKED)
        return SEARCH_CONTINUE;
    Step *step = begin_step(concluding->pattern, concluding->sink);
    guardians_add_conclusion(step, conclusion);
    return step_submit(concluding->sink, step);
}

Search impossible_conclude(const Position *pos, const Impossible *pattern, StepSink *sink)
{
    if (candidates_count(&pattern->guardians) != 1)
        return guardians_conclude(pos, &pattern->guardians, submit_conclusion,
                                  &(Concluding){pattern, sink});
    Step *step = begin_step(pattern, sink);
    step->place = pattern->guardians;
    return step_submit(sink, step);
}

/* What one assumption leads to. An event is a truth that struck something out. */
typedef struct {
    const Position *pos;
    const Candidates *guardians; /* NULL unless they count as a truth */
    Candidate assumed;
    Candidates live;
    int rounds;
    int emptied; /* a truth, or NO_CONSTRAINT */

    struct {
        int16_t truth, round;
    } events[CANDIDATE_COUNT];
    int event_count;
    int16_t struck_by[CANDIDATE_COUNT];
} Spread;

static Candidates members_of(const Spread *spread, int truth, const Candidates *among)
{
    if (truth != GUARDIAN_TRUTH)
        return constraint_candidates(truth, among);
    Candidates members = *spread->guardians;
    candidates_keep(&members, among);
    return members;
}

static void draw_from(Spread *spread, int truth, const Candidates *before)
{
    Candidates left = members_of(spread, truth, before);
    if (candidates_empty(&left)) {
        if (spread->emptied == NO_CONSTRAINT)
            spread->emptied = truth;
        return;
    }
    Candidates struck = rivals_of_all(&left);
    candidates_keep(&struck, &spread->live);
    if (candidates_empty(&struck))
        return;
    FOR_EACH_CANDIDATE (candidate, &struck)
        spread->struck_by[candidate] = (int16_t)spread->event_count;
    spread->events[spread->event_count].truth = (int16_t)truth;
    spread->events[spread->event_count++].round = (int16_t)spread->rounds;
    candidates_remove_all(&spread->live, &struck);
}

/* Only the truths that lost a member in the last round can give anything new. Singles go first, so
 * that they, rather than groups, get the credit. */
static void run_round(Spread *spread, const Candidates *lost)
{
    Candidates before = spread->live;
    if (spread->guardians && candidates_meet(lost, spread->guardians))
        draw_from(spread, GUARDIAN_TRUTH, &before);
    FOR_EACH_CELL (cell, candidates_cells(lost))
        if (bits_count(candidates_digits(&before, cell_bit(cell))) < 2)
            draw_from(spread, cell_constraint(cell), &before);
    for (int groups = 0; groups < 2; groups++) {
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            FOR_EACH_HOUSE (house, houses_meeting(lost->with[digit])) {
                Cells left = before.with[digit] & house_cells(house);
                int count = cells_count(left);
                if (groups ? count > 1 && count <= 3 && bits_count(houses_holding(left)) > 1
                           : count < 2)
                    draw_from(spread, house_constraint(house, digit), &before);
            }
        }
    }
}

static void spread_from(Spread *spread, Candidate assumed, const Candidates *guardians,
                        int most_rounds)
{
    Candidates lost = rivals_of(assumed);
    candidates_keep(&lost, &spread->pos->candidates);
    spread->guardians = guardians;
    spread->assumed = assumed;
    spread->live = spread->pos->candidates;
    spread->emptied = NO_CONSTRAINT;
    spread->event_count = spread->rounds = 0;
    candidates_remove_all(&spread->live, &lost);
    FOR_EACH_CANDIDATE (candidate, &lost)
        spread->struck_by[candidate] = ASSUMPTION;

    while (spread->rounds < most_rounds && spread->emptied == NO_CONSTRAINT &&
           !candidates_empty(&lost)) {
        Candidates before = spread->live;
        spread->rounds++;
        run_round(spread, &lost);
        lost = before;
        candidates_remove_all(&lost, &spread->live);
    }
}

static int round_struck(const Spread *spread, Candidate candidate)
{
    int event = spread->struck_by[candidate];
    return event == ASSUMPTION ? 0 : spread->events[event].round;
}

static bool is_struck_before(const Spread *spread, Candidate candidate, int round)
{
    return !candidates_has(&spread->live, candidate) && round_struck(spread, candidate) < round;
}

static void need_reason(const Spread *spread, Candidate struck, bool *needed);

static void need_reasons(const Spread *spread, int truth, int round, bool *needed)
{
    Candidates members = members_of(spread, truth, &spread->pos->candidates);
    FOR_EACH_CANDIDATE (member, &members)
        if (is_struck_before(spread, member, round))
            need_reason(spread, member, needed);
}

static void need_reason(const Spread *spread, Candidate struck, bool *needed)
{
    int event = spread->struck_by[struck];
    if (event == ASSUMPTION || needed[event])
        return;
    needed[event] = true;
    need_reasons(spread, spread->events[event].truth, spread->events[event].round, needed);
}

static void add_truth(Step *step, int truth)
{
    if (truth == GUARDIAN_TRUTH)
        return;
    step_add_truth(step, truth);
    witness_add(&step->witness, ITEM_CONSTRAINT, truth);
}

/* Writes the events that lead to the contradiction if there is one, or else to the target. */
static void write_branch(const Spread *spread, Candidate target, Step *step)
{
    bool needed[CANDIDATE_COUNT] = {0};
    if (spread->emptied != NO_CONSTRAINT)
        need_reasons(spread, spread->emptied, spread->rounds, needed);
    else
        need_reason(spread, target, needed);

    witness_begin(&step->witness, ROLE_ASSUME_TRUE, 0);
    witness_add(&step->witness, ITEM_CANDIDATE, spread->assumed);
    for (int event = 0; event < spread->event_count; event++) {
        if (!needed[event])
            continue;
        witness_begin(&step->witness, ROLE_TRUE, 0);
        Candidates members =
            members_of(spread, spread->events[event].truth, &spread->pos->candidates);
        FOR_EACH_CANDIDATE (member, &members)
            if (!is_struck_before(spread, member, spread->events[event].round))
                witness_add(&step->witness, ITEM_CANDIDATE, member);
        add_truth(step, spread->events[event].truth);
    }
    if (spread->emptied != NO_CONSTRAINT) {
        witness_begin(&step->witness, ROLE_CONTRADICTION, 0);
        add_truth(step, spread->emptied);
    }
}

typedef struct {
    const Impossible *pattern;
    ChainBounds bounds;
    Workspace *work;
    StepSink *sink;
    Spread *branches;
    int branch_count;
    bool is_whip;
} OrSearch;

static Step *draft_step(const OrSearch *search, Candidate target)
{
    if (search->is_whip)
        spread_from(search->branches, target, &search->pattern->guardians,
                    search->bounds.most_rounds);
    Step *step = begin_step(search->pattern, search->sink);
    candidates_add(&step->eliminate, target);
    for (int i = 0; i < search->branch_count; i++)
        write_branch(&search->branches[i], target, step);
    return step;
}

/* The smallest first, for a sink that wants only one. */
static Search submit_targets(const OrSearch *search, Candidates targets)
{
    uint16_t sizes[CANDIDATE_COUNT];
    FOR_EACH_CANDIDATE (target, &targets) {
        sizes[target] = (uint16_t)draft_step(search, target)->truths.count;
        search->work->cut_short |= sizes[target] > search->bounds.most_truths;
    }
    for (int size = 0; size <= search->bounds.most_truths && !candidates_empty(&targets); size++)
        FOR_EACH_CANDIDATE (target, &targets)
            if (sizes[target] == size &&
                step_submit(search->sink, draft_step(search, target)) == SEARCH_STOP)
                return SEARCH_STOP;
    return SEARCH_CONTINUE;
}

static Search run_search(OrSearch *search, const Position *pos,
                         Candidates (*find_targets)(OrSearch *, const Position *))
{
    enum {
        WORK_A_SPREAD = 200
    };
    Workspace *work = search->work;
    ArenaMark mark = work->scratch.top;
    search->branches = work_alloc(work, MOST_GUARDIANS * sizeof(Spread));
    if (!search->branches ||
        !work_spend(work, (uint64_t)WORK_A_SPREAD *
                              (search->is_whip ? CANDIDATE_COUNT / 2 : MOST_GUARDIANS)))
        return SEARCH_STOP;
    for (int i = 0; i < MOST_GUARDIANS; i++)
        search->branches[i].pos = pos;
    Search result = submit_targets(search, find_targets(search, pos));
    arena_rewind(&work->scratch, mark);
    return result;
}

/* A guardian that fails by itself agrees with anything. */
static Candidates agreed_targets(OrSearch *search, const Position *pos)
{
    Candidates targets = pos->candidates;
    FOR_EACH_CANDIDATE (guardian, &search->pattern->guardians) {
        Spread *branch = &search->branches[search->branch_count++];
        spread_from(branch, guardian, NULL, search->bounds.most_rounds);
        if (branch->emptied == NO_CONSTRAINT)
            candidates_remove_all(&targets, &branch->live);
    }
    return targets;
}

Search or_forcing_chains(const Position *pos, const Impossible *pattern, ChainBounds bounds,
                         Workspace *work, StepSink *sink)
{
    return run_search(&(OrSearch){pattern, bounds, work, sink, .is_whip = false}, pos,
                      agreed_targets);
}

/* A target that fails just as soon without the guardians is some other technique's. */
static Candidates whip_targets(OrSearch *search, const Position *pos)
{
    Spread *spread = &search->branches[search->branch_count++];
    Candidates targets = {0};
    FOR_EACH_CANDIDATE (target, &pos->candidates) {
        spread_from(spread, target, &search->pattern->guardians, search->bounds.most_rounds);
        if (spread->emptied == NO_CONSTRAINT)
            continue;
        if (spread->emptied != GUARDIAN_TRUTH)
            spread_from(spread, target, NULL, spread->rounds);
        if (spread->emptied == NO_CONSTRAINT || spread->emptied == GUARDIAN_TRUTH)
            candidates_add(&targets, target);
    }
    return targets;
}

Search or_whips(const Position *pos, const Impossible *pattern, ChainBounds bounds, Workspace *work,
                StepSink *sink)
{
    return run_search(&(OrSearch){pattern, bounds, work, sink, .is_whip = true}, pos, whip_targets);
}
