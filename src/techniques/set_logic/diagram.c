#include "techniques/set_logic/diagram.h"

#include "techniques/shared/sets.h"

typedef struct {
    const ConstraintList *truths;
    bool exclusive[CONSTRAINT_COUNT]; /* the truths and the links */
    Workspace *work;
} Filler;

static Filler filler_for(const Diagram *diagram, Workspace *work)
{
    Filler filler = {.truths = &diagram->truths, .work = work};
    for (int i = 0; i < diagram->truths.count; i++)
        filler.exclusive[diagram->truths.each[i]] = true;
    for (int i = 0; i < diagram->links.count; i++)
        filler.exclusive[diagram->links.each[i]] = true;
    return filler;
}

typedef struct {
    Candidates live, chosen;
} Filling;

static Filling choosing(const Filler *filler, Filling filling, Candidate candidate)
{
    CandidateConstraints around = constraints_of(candidate);
    for (int i = 0; i < around.count; i++)
        if (filler->exclusive[around.each[i]])
            constraint_remove_from(around.each[i], &filling.live);
    candidates_add(&filling.chosen, candidate);
    return filling;
}

/* Out of budget, it answers that there may be a way. */
static bool can_complete(const Filler *filler, const Filling *filling)
{
    if (!work_spend(filler->work, (uint64_t)filler->truths->count))
        return true;
    Constraint tightest = NO_CONSTRAINT;
    int fewest = DIGIT_COUNT + 1;
    for (int i = 0; i < filler->truths->count && fewest > 1; i++) {
        Constraint truth = filler->truths->each[i];
        int options = constraint_count_in(truth, &filling->live);
        if (options < fewest && (options || !constraint_count_in(truth, &filling->chosen))) {
            fewest = options;
            tightest = truth;
        }
    }
    if (tightest == NO_CONSTRAINT)
        return true;
    Candidates options = constraint_candidates(tightest, &filling->live);
    FOR_EACH_CANDIDATE (option, &options) {
        Filling next = choosing(filler, *filling, option);
        if (can_complete(filler, &next))
            return true;
    }
    return false;
}

static bool can_be_true(const Filler *filler, const Position *pos, Candidate candidate)
{
    Filling filling = choosing(filler, (Filling){pos->candidates, pos->placed}, candidate);
    return can_complete(filler, &filling);
}

static bool can_all_be_false(const Filler *filler, const Position *pos, const Candidates *denied)
{
    return can_complete(filler,
                        &(Filling){candidates_except(&pos->candidates, denied), pos->placed});
}

static bool can_be_false(const Filler *filler, const Position *pos, Candidate candidate)
{
    Candidates denied = {0};
    candidates_add(&denied, candidate);
    return can_all_be_false(filler, pos, &denied);
}

typedef struct {
    Candidates once, twice; /* in at least so many of the constraints */
} Coverage;

static Coverage coverage_of(const Position *pos, const ConstraintList *list)
{
    Coverage coverage = {0};
    for (int i = 0; i < list->count; i++) {
        Candidates again = constraint_candidates(list->each[i], &coverage.once);
        Candidates members = open_members(pos, list->each[i]);
        candidates_add_all(&coverage.twice, &again);
        candidates_add_all(&coverage.once, &members);
    }
    return coverage;
}

Overlaps diagram_overlaps(const Position *pos, const Diagram *diagram)
{
    Coverage truths = coverage_of(pos, &diagram->truths);
    Coverage links = coverage_of(pos, &diagram->links);
    Overlaps overlaps = {truths.twice, links.twice, truths.once};
    candidates_keep(&overlaps.link_triplets, &truths.once);
    candidates_remove_all(&overlaps.uncovered, &truths.twice);
    candidates_remove_all(&overlaps.uncovered, &links.once);
    return overlaps;
}

bool diagram_deduce(const Position *pos, const Diagram *diagram, Workspace *work, Step *step)
{
    Filler filler = filler_for(diagram, work);
    if (!can_all_be_false(&filler, pos, &(Candidates){0}))
        return false;
    Candidates base = coverage_of(pos, &diagram->truths).once;
    Candidates involved = coverage_of(pos, &diagram->links).once;
    candidates_add_all(&involved, &base);
    FOR_EACH_CANDIDATE (candidate, &involved) {
        if (!can_be_true(&filler, pos, candidate))
            candidates_add(&step->eliminate, candidate);
        else if (candidates_has(&base, candidate) && !can_be_false(&filler, pos, candidate))
            step_place(step, candidate);
    }
    remove_rivals_of(pos, &step->eliminate, &step->place);
    return true;
}

static void add_list(Witness *witness, Role role, const ConstraintList *list)
{
    witness_begin(witness, role, 0);
    for (int i = 0; i < list->count; i++)
        witness_add(witness, ITEM_CONSTRAINT, list->each[i]);
}

void diagram_record(const Position *pos, const Diagram *diagram, Workspace *work, Step *step)
{
    step->truths = diagram->truths;
    step->links = diagram->links;
    add_list(&step->witness, ROLE_BASE, &diagram->truths);
    add_list(&step->witness, ROLE_COVER, &diagram->links);

    Overlaps overlaps = diagram_overlaps(pos, diagram);
    witness_begin(&step->witness, ROLE_PIVOT, 0);
    witness_add_candidates(&step->witness, &overlaps.base_triplets);
    witness_begin(&step->witness, ROLE_PIVOT, 1);
    witness_add_candidates(&step->witness, &overlaps.link_triplets);

    Filler filler = filler_for(diagram, work);
    bool all_at_rank_0 = diagram_rank(diagram) == 0 && candidates_empty(&overlaps.base_triplets) &&
                         candidates_empty(&overlaps.uncovered);
    witness_begin(&step->witness, ROLE_RESTRICTED, 0);
    for (int i = 0; i < diagram->links.count; i++) {
        Candidates members = open_members(pos, diagram->links.each[i]);
        if (all_at_rank_0 || !can_all_be_false(&filler, pos, &members))
            witness_add(&step->witness, ITEM_CONSTRAINT, diagram->links.each[i]);
    }
}

static bool still_proves(const Filler *filler, const Position *pos, const Step *step)
{
    FOR_EACH_CANDIDATE (candidate, &step->eliminate)
        if (can_be_true(filler, pos, candidate))
            return false;
    FOR_EACH_CANDIDATE (candidate, &step->place)
        if (can_be_false(filler, pos, candidate))
            return false;
    return true;
}

/* Rank counts a link for every candidate of a truth, even one that the proof merely places. */
static void cover_the_rest(const Position *pos, Diagram *diagram)
{
    for (;;) {
        Candidates uncovered = diagram_overlaps(pos, diagram).uncovered;
        if (candidates_empty(&uncovered))
            return;
        CandidateConstraints around = constraints_of(candidates_first(&uncovered));
        bool in_cell_truth = constraint_list_has(&diagram->truths, around.each[0]);
        constraint_list_add(&diagram->links, around.each[in_cell_truth]);
    }
}

static bool is_rank_0_cover(const Position *pos, const Step *step)
{
    Diagram diagram = {step->truths, step->links};
    Overlaps overlaps = diagram_overlaps(pos, &diagram);
    Candidates linked = coverage_of(pos, &diagram.links).once;
    return diagram_rank(&diagram) == 0 && candidates_empty(&overlaps.uncovered) &&
           candidates_within(&step->eliminate, &linked);
}

Diagram diagram_of_step(const Position *pos, const Step *step)
{
    enum {
        BUDGET = 20 * 1000 * 1000
    };
    if (is_rank_0_cover(pos, step))
        return (Diagram){step->truths, step->links};

    /* The finder's own links come first, so they are the last to be dropped. */
    Step bare = *step;
    bare.links.count = 0;
    ConstraintList inferred = step_links(&bare, pos);
    Diagram diagram = {step->truths, step->links};
    for (int i = 0; i < inferred.count; i++)
        constraint_list_add(&diagram.links, inferred.each[i]);

    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    work_set_budget(&work, BUDGET);
    Filler filler = filler_for(&diagram, &work);
    for (int i = diagram.links.count - 1; i >= 0; i--) {
        Constraint link = diagram.links.each[i];
        filler.exclusive[link] = constraint_list_has(&step->truths, link);
        if (filler.exclusive[link] || still_proves(&filler, pos, step))
            diagram.links.each[i] = diagram.links.each[--diagram.links.count];
        else
            filler.exclusive[link] = true;
    }
    cover_the_rest(pos, &diagram);
    return diagram;
}
