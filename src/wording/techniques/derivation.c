#include "wording/techniques/derivation.h"

#include "wording/language/render.h"

/* Past this many parts, a sentence gives the outline. It then lists only the first inner nets. */
enum {
    MOST_PARTS_TO_TELL = 18,
    MOST_INNER_NETS_TO_LIST = 6
};

static bool is_assumption(Role role)
{
    return role == ROLE_ASSUME_TRUE || role == ROLE_ASSUME_FALSE;
}

static bool is_denial(Role role)
{
    return role == ROLE_FALSE || role == ROLE_ASSUME_FALSE;
}

static const Part *first_assumption(const Witness *witness)
{
    FOR_EACH_PART (part, witness, ANY_ROLE)
        if (is_assumption(part->role))
            return part;
    return NULL;
}

/* The part after the last one of an outermost branch. */
static const Part *branch_end(const Witness *witness, const Part *assumption)
{
    const Part *end = assumption + 1;
    while (end < witness->parts + witness->part_count &&
           !(is_assumption(end->role) && end->index == 0))
        end++;
    return end;
}

static bool is_locked_set(Role role)
{
    return role == ROLE_BASE || role == ROLE_COVER;
}

static Phrases say_part(Speech *out, const Witness *witness, const Part *part)
{
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
    if (part->role == ROLE_CONTRADICTION)
        return say_truth_emptied(out, truth);
    if (is_locked_set(part->role))
        return say_net_sets(out, list_of_part(out, ITEM_CONSTRAINT, witness, part));
    Cell cell = candidate_cell(candidate);
    if (part->role == ROLE_TRUE && !constraint_is_cell(truth))
        return say_last_place(out, cell, candidate_digit(candidate), constraint_house(truth));
    return say_claim(out, cell_bit(cell), candidate_digit(candidate), !is_denial(part->role));
}

/* What joins a part to the one before it. */
static int joining_words(const Part *part, const Part *end)
{
    bool follows_assumption = is_assumption(part[-1].role);
    if (is_assumption(part->role))
        return follows_assumption ? 0 : 1;
    if (part->role == ROLE_COVER)
        return part->item_count == 1 ? 2 : 3;
    if (part->role == ROLE_FALSE)
        return 4;
    if (follows_assumption)
        return 5;
    if (part[-1].role == ROLE_FALSE)
        return 6;
    return part->role == ROLE_CONTRADICTION || part + 1 == end ? 7 : 8;
}

static void tell_branch(Speech *out, const Witness *witness, const Part *assumption,
                        const Part *end)
{
    Phrases parts = say_part(CLAUSE(out), witness, assumption);
    for (const Part *part = assumption + 1; part < end; part++) {
        say_net_joint(&parts, joining_words(part, end));
        say_part(&parts, witness, part);
    }
    say_net_branch(out, parts);
}

static void outline_branch(Speech *out, const Witness *witness, const Part *assumption,
                           const Part *end)
{
    int singles = 0, locks = 0, nets = 0, deepest = 0;
    Phrases targets = phrases_for(out);
    for (const Part *part = assumption; part < end; part++) {
        Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
        deepest = part->index > deepest ? part->index : deepest;
        singles += part->role == ROLE_TRUE && part->index == 0;
        locks += part->role == ROLE_BASE && part->index == 0;
        if (part->role == ROLE_FALSE && part->index == 0 && nets++ < MOST_INNER_NETS_TO_LIST)
            say_candidate(&targets, candidate_digit(candidate), candidate_cell(candidate));
    }
    say_net_outline(out, say_part(CLAUSE(out), witness, assumption), singles, locks);
    if (nets)
        say_inner_nets(out, deepest, targets, nets - targets.count);
    say_net_end(out,
                say_part(CLAUSE(out), witness, end[-1].role == ROLE_COVER ? end - 2 : end - 1));
}

static void tell_cases(Speech *out, const Witness *witness)
{
    const Part *cases = witness_part(witness, ROLE_CASE);
    Constraint stem = part_item(witness, cases, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, cases, ITEM_CANDIDATE, 0);
    if (candidate != NO_ITEM)
        say_net_either(out, candidate_cell(candidate), candidate_digit(candidate));
    else if (stem != NO_ITEM && constraint_is_cell(stem))
        say_net_cell(out, constraint_cell(stem));
    else if (stem != NO_ITEM)
        say_net_house(out, constraint_digit(stem), constraint_house(stem));
}

static void tell_branches(Speech *out, const Witness *witness, int most_parts)
{
    const Part *last = witness->parts + witness->part_count;
    tell_cases(out, witness);
    for (const Part *assumption = first_assumption(witness), *end; assumption < last;
         assumption = end) {
        end = branch_end(witness, assumption);
        (end - assumption <= most_parts ? tell_branch : outline_branch)(out, witness, assumption,
                                                                        end);
    }
}

void tell_net(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    bool has_cases = witness_part(witness, ROLE_CASE);
    tell_branches(out, witness, has_cases ? MOST_PARTS_TO_TELL / 2 : MOST_PARTS_TO_TELL);
    if (has_cases)
        say_net_cases(out, witness_part(witness, ROLE_CONTRADICTION) != NULL,
                      conclusion_of(out, step));
    else
        say_cannot_be(out, conclusion_of(out, step));
}

static void write_part(Text *out, const Witness *witness, const Part *part)
{
    Constraint truth = part_item(witness, part, ITEM_CONSTRAINT, 0);
    Candidate candidate = part_item(witness, part, ITEM_CANDIDATE, 0);
    if (part->role == ROLE_CONTRADICTION) {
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
    bool follows_assumption = is_assumption(part[-1].role);
    if (is_assumption(part->role))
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
        Speech words = NEW_SPEECH;
        tell_branches(&words, witness, witness->part_count);
        write_speech(out, &words, ENGLISH);
        if (!out->failed)
            out->chars[--out->length] = 0;
        speech_free(&words);
        return;
    }
    const Part *first = first_assumption(witness);
    for (const Part *part = first; part < witness->parts + witness->part_count; part++) {
        text_put(out, part == first ? "" : joining_signs(part));
        write_part(out, witness, part);
    }
}
