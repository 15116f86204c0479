/* Graded Equivalence Marks. The two candidates of a pair give two cases, one of which is true.
 * Singles mark what each case turns on and off. What both turn on is placed, and what both turn off
 * is removed. If one case contradicts itself, all of the other's marks hold. */
#include "techniques/last_resort/nets.h"
#include "techniques/last_resort/tables.h"
#include "techniques/shared/sets.h"

typedef struct {
    Constraint pair;
    Candidate seeds[2];
    TableEntry marks[2]; /* a broken case has none */
    Candidates place, eliminate;
} Marking;

static Marking mark_from(const Trial *start, Constraint pair)
{
    Marking marking = {.pair = pair};
    unsigned members = trial_options(start, pair);
    for (int side = 0; side < 2; side++) {
        marking.seeds[side] = trial_members[pair][bits_pop(&members)];
        Trial trial = *start;
        marking.marks[side].broken =
            !trial_follow_singles(&trial) || !trial_assume(&trial, marking.seeds[side]);
        if (!marking.marks[side].broken)
            marking.marks[side] = entry_between(start, &trial);
    }
    const TableEntry *first = &marking.marks[marking.marks[0].broken];
    const TableEntry *second = &marking.marks[!marking.marks[1].broken];
    marking.place = candidates_both(&first->on, &second->on);
    marking.eliminate = candidates_both(&first->off, &second->off);
    remove_rivals_of(trial_position(start), &marking.eliminate, &marking.place);
    return marking;
}

static bool derive(Derivation *derivation, const Trial *start, const Marking *marking)
{
    Claim claims[CANDIDATE_COUNT];
    int count = 0;
    for (int holds = 0; holds < 2; holds++)
        FOR_EACH_CANDIDATE (candidate, holds ? &marking->place : &marking->eliminate)
            claims[count++] = (Claim){candidate, holds};
    derivation_begin(derivation, start);
    derivation_add_cases(derivation, marking->pair, NO_CANDIDATE);
    for (int side = 0; side < 2; side++)
        if (!derivation_add_branch(derivation, (Claim){marking->seeds[side], true},
                                   (Aims){claims, marking->marks[side].broken ? 0 : count}, 0))
            return false;
    return true;
}

static void write_marks(Witness *witness, Role role, int side, Candidates marks)
{
    witness_begin(witness, role, side);
    witness_add_candidates(witness, &marks);
}

static void write_marking(Step *step, const Derivation *derivation, const Marking *marking)
{
    step->place = marking->place;
    step->eliminate = marking->eliminate;
    for (int side = 0; side < 2; side++) {
        const Candidates *on = &marking->marks[side].on;
        const Candidates *off_otherwise = &marking->marks[!side].off;
        Candidates par = candidates_both(on, off_otherwise);
        write_marks(&step->witness, ROLE_COLOR, side, par);
        write_marks(&step->witness, ROLE_BONUS, side, candidates_except(on, &par));
        write_marks(&step->witness, ROLE_SET, side, candidates_except(off_otherwise, &par));
    }
    derivation_write(derivation, step);
}

Search find_gem(const Position *pos, Workspace *work, StepSink *sink)
{
    Nets nets;
    if (!nets_start(&nets, pos, work, sink))
        return SEARCH_STOP;
    for (Constraint pair = 0; pair < CONSTRAINT_COUNT; pair++) {
        if (constraint_size(pos, pair) != 2)
            continue;
        Marking marking = mark_from(&nets.whole, pair);
        if (candidates_empty(&marking.place) && candidates_empty(&marking.eliminate))
            continue;
        if (!derive(nets.derivation, &nets.whole, &marking))
            break;
        Step *step = step_begin_at_cost(sink, derivation_length(nets.derivation));
        if (!step)
            continue;
        write_marking(step, nets.derivation, &marking);
        step_submit(sink, step);
    }
    return SEARCH_CONTINUE;
}
