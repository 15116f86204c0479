#include "wording/techniques/derivation.h"

#include "wording/clues.h"
#include "wording/techniques/moves.h"

/* Past this many parts, a branch is only outlined. It then lists only the first inner nets. */
enum {
    MOST_PARTS_TO_TELL = 18,
    MOST_INNER_NETS_TO_LIST = 6
};

static bool is_denial(Role role)
{
    return role == ROLE_FALSE || role == ROLE_ASSUME_FALSE;
}

static const Part *first_assumption(const Witness *witness)
{
    FOR_EACH_PART (part, witness, ANY_ROLE)
        if (role_is_assumption(part->role))
            return part;
    return NULL;
}

/* The part after the last one of an outermost branch. */
static const Part *branch_end(const Witness *witness, const Part *assumption)
{
    const Part *end = assumption + 1;
    while (end < witness->parts + witness->part_count &&
           !(role_is_assumption(end->role) && end->index == 0))
        end++;
    return end;
}

static bool is_locked_set(Role role)
{
    return role == ROLE_BASE || role == ROLE_COVER;
}

static bool is_by_clue(const Witness *witness, const Part *part)
{
    return GENERAL_BUILD && part_item(witness, part, ITEM_CELL, 0) != NO_ITEM;
}

static Phrases say_part(Speech *out, const Step *step, const Part *part)
{
    const Witness *witness = &step->witness;
    if (is_by_clue(witness, part))
        return say_clue_inference(out, out->notepad->pos, step, part);
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
    if (part->role == ROLE_CONTRADICTION)
        return say_truth_emptied(out, truth);
    if (is_locked_set(part->role))
        return say_sets(out, list_of_part(out, ITEM_CONSTRAINT, witness, part));
    Cell cell = candidate_cell(candidate);
    if (part->role == ROLE_TRUE && !constraint_is_cell(truth))
        return say_last_place(out, cell, candidate_digit(candidate), constraint_house(truth));
    return say_claim(out, cell_bit(cell), candidate_digit(candidate), !is_denial(part->role));
}

static Phrases locked_sets(const Speech *out, const Witness *witness, const Part *part)
{
    ConstraintList sets = part_constraints(witness, part);
    return set_phrases(out, &sets);
}

static void tell_part(Speech *out, const Step *step, const Part *part)
{
    const Witness *witness = &step->witness;
    tell_silent_losses(out, step, part);
    if (part->role == ROLE_COVER)
        say_net_locked(out, locked_sets(out, witness, part - 1), locked_sets(out, witness, part));
    else if (part->role != ROLE_BASE && !is_told_already(out->notepad->pos, witness, part))
        (role_is_assumption(part->role) ? say_suppose_also
         : part->role == ROLE_FALSE     ? say_cannot_be
         : part->role != ROLE_CONTRADICTION
             ? say_follows
             : say_then)(out, with_clue_before(out, step, part, say_part(CLAUSE(out), step, part)));
}

static void outline_branch(Speech *out, const Step *step, const Part *assumption, const Part *end)
{
    const Witness *witness = &step->witness;
    int singles = 0, locks = 0, clues = 0, nets = 0, deepest = 0;
    Phrases targets = phrases_for(out);
    for (const Part *part = assumption; part < end; part++) {
        Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
        deepest = part->index > deepest ? part->index : deepest;
        singles += part->role == ROLE_TRUE && part->index == 0;
        locks += part->role == ROLE_BASE && part->index == 0;
        clues += part->role == ROLE_REASON && part->index == 0;
        if (part->role == ROLE_FALSE && part->index == 0 && nets++ < MOST_INNER_NETS_TO_LIST)
            say_candidate(&targets, candidate_digit(candidate), candidate_cell(candidate));
    }
    say_net_outline(out, singles, locks);
    if (GENERAL_BUILD && clues)
        say_clues_help(out, clues);
    if (nets)
        say_inner_nets(out, deepest, targets, nets - targets.count);
    if (end[-1].role == ROLE_COVER)
        tell_part(out, step, end - 1);
    else
        say_net_end(out, say_part(CLAUSE(out), step, end - 1));
}

static Speech moves_of(const Speech *out, const Step *step, const Part *assumption, int most_parts)
{
    const Witness *witness = &step->witness;
    const Part *end = branch_end(witness, assumption);
    Speech moves = phrases_for(out);
    if (end - assumption > most_parts)
        outline_branch(&moves, step, assumption, end);
    else
        for (const Part *part = assumption + 1; part < end; part++)
            tell_part(&moves, step, part);
    return moves;
}

static Speech say_stem(Speech *out, const Witness *witness, const Part *cases)
{
    Constraint stem = part_item(witness, cases, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, cases, ITEM_CANDIDATE, 0);
    if (stem == NO_ITEM)
        return say_net_either(out, candidate_cell(candidate), candidate_digit(candidate));
    return constraint_is_cell(stem)
               ? say_net_cell(out, constraint_cell(stem))
               : say_net_house(out, constraint_digit(stem), constraint_house(stem));
}

void tell_net(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *part = first_assumption(witness), *stem = witness_part(witness, ROLE_CASE);
    tell_leading_accounts(out, pos, step);
    if (!stem) {
        tell_moves(out, say_part(CLAUSE(out), step, part),
                   moves_of(out, step, part, MOST_PARTS_TO_TELL));
        say_cannot_be(out, conclusion_of(out, step));
        return;
    }
    Phrases cases = phrases_for(out);
    for (; part < witness->parts + witness->part_count; part = branch_end(witness, part))
        add_case(&cases, say_part(CLAUSE(out), step, part),
                 moves_of(out, step, part, MOST_PARTS_TO_TELL / 2));
    say_stem(out, witness, stem);
    tell_cases(out, cases);
    bool some_fail = witness_part(witness, ROLE_CONTRADICTION);
    (some_fail ? say_in_every_possible_case : say_in_every_case)(out, conclusion_of(out, step));
}

/* What stands before a part in the if-then notation. */
static const char *joining_words(const Part *part, const Part *end)
{
    bool follows_assumption = role_is_assumption(part[-1].role);
    if (role_is_assumption(part->role))
        return follows_assumption ? ", try a further assumption. If also " : ". If also ";
    if (part->role == ROLE_COVER)
        return part->item_count == 1 ? " uses up " : " use up ";
    if (part->role == ROLE_FALSE)
        return "; so ";
    if (follows_assumption)
        return ", then ";
    if (part[-1].role == ROLE_FALSE)
        return ". Then ";
    return part->role == ROLE_CONTRADICTION || part + 1 == end ? ", and then " : ", ";
}

static void write_if_then(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    Speech words = SPEECH_AT(pos);
    const Part *first = first_assumption(witness), *stem = witness_part(witness, ROLE_CASE);
    if (stem)
        write_clause(out, "", say_stem(CLAUSE(&words), witness, stem));
    for (const Part *start = first, *end; start < witness->parts + witness->part_count;
         start = end) {
        end = branch_end(witness, start);
        text_put(out, start != first ? ". " : stem ? " " : "");
        for (const Part *part = start; part < end; part++)
            write_clause(out, part == start ? "If " : joining_words(part, end),
                         say_part(CLAUSE(&words), step, part));
        text_put(out, start + 1 == end ? ", that settles it directly" : "");
    }
    speech_free(&words);
}

static void write_part(Text *out, const Witness *witness, const Part *part)
{
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
    if (is_by_clue(witness, part)) {
        Candidates victims = part_candidates(witness, part);
        text_put(out, part->role == ROLE_CONTRADICTION ? "no filling" : "-");
        write_candidates(out, &victims);
        notate(out, "({})", cells_name(part_cells(witness, part)).chars);
    } else if (part->role == ROLE_CONTRADICTION) {
        notate(out, constraint_is_cell(truth) ? "{constraint} empty" : "no {constraint}", truth);
    } else if (is_locked_set(part->role)) {
        int written = 0;
        FOR_EACH_ITEM (constraint, witness, part, ITEM_CONSTRAINT)
            notate(out, written++ ? " {constraint}" : "{{constraint}", constraint);
        text_put(out, "}");
    } else {
        notate(out, is_denial(part->role) ? "{cell}<>{digit}" : "{cell}={digit}",
               candidate_cell(candidate), candidate_digit(candidate));
        if (part->role == ROLE_TRUE && !constraint_is_cell(truth))
            notate(out, "({house})", constraint_house(truth));
    }
}

static const char *joining_signs(const Part *part)
{
    bool follows_assumption = role_is_assumption(part[-1].role);
    if (role_is_assumption(part->role))
        return part->index == 0 ? " || " : follows_assumption ? " -> [" : ", [";
    if (part->role == ROLE_COVER)
        return "\\";
    if (part->role == ROLE_FALSE)
        return "] ";
    return follows_assumption || part->role == ROLE_CONTRADICTION ? " -> " : ", ";
}

void write_net(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    if (notation == NOTATION_IF_THEN) {
        write_if_then(out, pos, step);
        return;
    }
    const Part *first = first_assumption(witness);
    for (const Part *part = first; part < witness->parts + witness->part_count; part++) {
        text_put(out, part == first ? "" : joining_signs(part));
        write_part(out, witness, part);
    }
}
