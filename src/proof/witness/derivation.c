/* A derivation, replayed in order with no search. A part's index is its depth of nesting, from 0.
 *
 *     assume-true, assume-false   a candidate; starts a branch
 *     true                        a candidate, and the constraint in which it is the last
 *     base, then cover            as many constraints each: a locked set, which clears its covers
 *     contradiction               a constraint with no candidate left; ends the branch
 *     false                       the candidate that the branch just before, one deeper, refuted
 *     reason                      a cited clue's cells, and candidates that it rules out
 *
 * A contradiction may hold a clue's cells instead, which cannot be filled. Either may hold the open
 * cells of a sum, with the number of its account (step/general/account.h). Those come first of all.
 *
 * Either there is one branch, which ends in a contradiction, or a `case` part comes first. That
 * holds a constraint, with a branch for each candidate, or a candidate, with a branch for each
 * state; every branch then reaches the step's deductions, or a contradiction. */
#include "proof/witness/derivation.h"

#include "proof/clues.h"

/* Far above any real net; it keeps a made-up one within the stack. */
enum {
    DEEPEST_NESTING = LARGE_BUILD ? 24 : CELL_COUNT
};

typedef struct {
    Candidates live, placed; /* what is placed stays live */
    bool broken;
} State;

typedef struct {
    const Position *pos;
    const Step *step;
    const Witness *witness;
    int next;
    Replay *seen;
} Reader;

static const Part *take(Reader *reader, Role role, int depth)
{
    return witness_take(reader->witness, &reader->next, role, depth);
}

static bool has_more(const Reader *reader)
{
    return reader->next < reader->witness->part_count;
}

static int item_of(const Reader *reader, const Part *part, ItemKind kind)
{
    return part_item(reader->witness, part, kind, 0);
}

static bool is_open(const State *state, Candidate candidate)
{
    return candidate != NO_ITEM && candidates_has(&state->live, candidate) &&
           !candidates_has(&state->placed, candidate);
}

static void place(const Reader *reader, State *state, Candidate candidate)
{
    remove_proved_rivals(reader->pos, reader->step, candidate, &state->live);
    candidates_add(&state->placed, candidate);
}

static Fault replay_single(Reader *reader, const Part *part, State *state)
{
    Candidate candidate = item_of(reader, part, ITEM_CANDIDATE);
    Constraint truth = item_of(reader, part, ITEM_CONSTRAINT);
    if (part->item_count != 2 || truth == NO_ITEM || !is_open(state, candidate))
        return "forces something that is not an open candidate";
    Candidates left = constraint_candidates(reader->pos, truth, &state->live);
    if (!candidates_has(&left, candidate) || candidates_count(&left) != 1)
        return "forces a candidate that is not the last of its truth";
    constraint_list_add(&reader->seen->truths, truth);
    place(reader, state, candidate);
    return NULL;
}

static Fault replay_clue(Reader *reader, const Part *part, State *state)
{
    Candidates victims = part_candidates(reader->witness, part);
    FOR_EACH_CANDIDATE (victim, &victims)
        if (!is_open(state, victim))
            return "removes something that is not an open candidate";
    Fault fault = check_clue_inference(reader->pos, reader->step, part, &state->live);
    constraint_list_add_cells(&reader->seen->truths,
                              part_cells(reader->witness, part) & reader->pos->open);
    candidates_remove_all(&state->live, &victims);
    state->broken = part->role == ROLE_CONTRADICTION;
    return fault;
}

static Fault replay_contradiction(Reader *reader, const Part *part, State *state)
{
    Constraint truth = item_of(reader, part, ITEM_CONSTRAINT);
    if (part->item_count != 1 || truth == NO_ITEM)
        return "has a contradiction without its truth";
    if (constraint_count_in(reader->pos, truth, &state->live))
        return "calls a truth empty that still has a candidate";
    constraint_list_add(&reader->seen->truths, truth);
    state->broken = true;
    return NULL;
}

static Fault replay_lock(Reader *reader, const Part *bases, State *state)
{
    const Part *covers = take(reader, ROLE_COVER, bases->index);
    int size = part_count(reader->witness, bases, ITEM_CONSTRAINT);
    if (size == 0 || size != bases->item_count ||
        size != part_count(reader->witness, covers, ITEM_CONSTRAINT) || size != covers->item_count)
        return "has a locked set without as many covers as bases";
    Candidates locked = {0};
    Candidates covered = {0};
    FOR_EACH_ITEM (base, reader->witness, bases, ITEM_CONSTRAINT) {
        Candidates members = constraint_candidates(reader->pos, base, &state->live);
        if (candidates_meet(&members, &locked))
            return "has a locked set whose bases overlap";
        candidates_add_all(&locked, &members);
        constraint_list_add(&reader->seen->truths, base);
    }
    FOR_EACH_ITEM (cover, reader->witness, covers, ITEM_CONSTRAINT) {
        Candidates members = constraint_candidates(reader->pos, cover, &state->live);
        candidates_add_all(&covered, &members);
    }
    if (!candidates_within(&locked, &covered))
        return "has a locked set with a candidate outside its covers";
    candidates_remove_all(&covered, &locked);
    candidates_remove_all(&state->live, &covered);
    reader->seen->locks = true;
    return NULL;
}

static Fault replay_branch(Reader *reader, const Part *assumption, State *state);

static Fault replay_inner_net(Reader *reader, const Part *assumption, State *state)
{
    if (assumption->index > DEEPEST_NESTING)
        return "nests too deeply to be checked";
    State inner = *state;
    Fault fault = replay_branch(reader, assumption, &inner);
    if (fault)
        return fault;
    Candidate refuted = item_of(reader, assumption, ITEM_CANDIDATE);
    const Part *result = take(reader, ROLE_FALSE, assumption->index - 1);
    if (!inner.broken || item_of(reader, result, ITEM_CANDIDATE) != refuted ||
        result->item_count != 1)
        return "has an inner net that does not refute its assumption";
    candidates_remove(&state->live, refuted);
    if (assumption->index > reader->seen->nesting)
        reader->seen->nesting = assumption->index;
    return NULL;
}

/* Each inner assumption fills an open cell, which bounds the recursion. */
static Fault replay_branch(Reader *reader, const Part *assumption, State *state)
{
    Candidate assumed = item_of(reader, assumption, ITEM_CANDIDATE);
    if (assumption->item_count != 1 || !is_open(state, assumed))
        return "assumes something that is not an open candidate";
    if (assumption->role == ROLE_ASSUME_TRUE)
        place(reader, state, assumed);
    else
        candidates_remove(&state->live, assumed);

    int depth = assumption->index;
    Fault fault = NULL;
    while (!fault && !state->broken && has_more(reader)) {
        Role role = reader->witness->parts[reader->next].role;
        const Part *part = role == ROLE_ASSUME_FALSE
                               ? NULL
                               : take(reader, role, depth + (role == ROLE_ASSUME_TRUE));
        if (!part)
            break;
        if (role == ROLE_TRUE)
            fault = replay_single(reader, part, state);
        else if (GENERAL_BUILD && (role == ROLE_REASON || role == ROLE_CONTRADICTION) &&
                 item_of(reader, part, ITEM_CELL) != NO_ITEM)
            fault = replay_clue(reader, part, state);
        else if (role == ROLE_CONTRADICTION)
            fault = replay_contradiction(reader, part, state);
        else if (role == ROLE_BASE)
            fault = replay_lock(reader, part, state);
        else if (role == ROLE_ASSUME_TRUE)
            fault = replay_inner_net(reader, part, state);
        else
            fault = "has a part that belongs in no derivation";
    }
    return fault;
}

/* Replays the next outermost branch, and takes its assumption out of those that are left. */
static Fault replay_case(Reader *reader, const Step *step, Candidates left[2], bool must_break)
{
    const Part *assumption = take(reader, ROLE_ASSUME_TRUE, 0);
    bool holds = assumption;
    if (!holds)
        assumption = take(reader, ROLE_ASSUME_FALSE, 0);
    Candidate assumed = item_of(reader, assumption, ITEM_CANDIDATE);
    if (assumed == NO_ITEM || !candidates_has(&left[holds], assumed))
        return "lacks an assumption that it must try";
    candidates_remove(&left[holds], assumed);

    const Position *pos = reader->pos;
    State state = {candidates_either(&pos->candidates, &pos->placed), pos->placed, false};
    Fault fault = replay_branch(reader, assumption, &state);
    if (fault || state.broken)
        return fault;
    if (must_break)
        return "does not end in a contradiction";
    if (!candidates_within(&step->place, &state.placed) ||
        candidates_meet(&step->eliminate, &state.live))
        return "has a case that does not reach its deductions";
    return NULL;
}

Fault derivation_replay(const Position *pos, const Step *step, int first, Replay *seen)
{
    *seen = (Replay){.form = FORM_CONTRADICTION};
    Reader reader = {pos, step, &step->witness, first, seen};
    Fault unfounded = check_leading_accounts(pos, step, &reader.next);
    if (unfounded)
        return unfounded;
    Candidates left[2] = {step->place, step->eliminate}; /* to be assumed false, and true */
    const Part *cases = take(&reader, ROLE_CASE, 0);
    Constraint truth = item_of(&reader, cases, ITEM_CONSTRAINT);
    Candidate either = item_of(&reader, cases, ITEM_CANDIDATE);
    if (cases && (cases->item_count != 1 || (truth == NO_ITEM && either == NO_ITEM)))
        return "does not say what its cases are";
    if (cases)
        left[false] = left[true] = (Candidates){0};
    if (truth != NO_ITEM) {
        seen->form = FORM_VERITY;
        constraint_list_add(&seen->truths, truth);
        left[true] = open_members(pos, truth);
    } else if (either != NO_ITEM) {
        seen->form = FORM_DILEMMA;
        candidates_add(&left[false], either);
        candidates_add(&left[true], either);
    }

    do {
        Fault fault = replay_case(&reader, step, left, !cases);
        if (fault)
            return fault;
    } while (cases && has_more(&reader));
    if (has_more(&reader))
        return "goes on after its contradiction";
    if (!candidates_empty(&left[false]) || !candidates_empty(&left[true]))
        return "leaves an assumption untried";
    return proof_truths_are(step, &seen->truths) ? NULL
                                                 : "names other truths than its derivation uses";
}
