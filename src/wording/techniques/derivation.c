#include "wording/techniques/derivation.h"

/* Past this many parts, a sentence gives the outline. It then lists only the first inner nets. */
enum {
    MOST_PARTS_TO_TELL = 18,
    MOST_INNER_NETS_TO_LIST = 6
};

typedef struct {
    const Part *part;
    Role role;
    Candidate candidate;
    Constraint constraint;
    ShortName cell, digit;
} Line;

static Line line_at(const Witness *witness, const Part *part)
{
    Line line = {.part = part,
                 .role = part->role,
                 .candidate = part_item(witness, part, ITEM_CANDIDATE, 0),
                 .constraint = part_item(witness, part, ITEM_CONSTRAINT, 0)};
    if (line.candidate != NO_ITEM) {
        line.cell = cell_name(candidate_cell(line.candidate));
        line.digit = digit_name(candidate_digit(line.candidate));
    }
    return line;
}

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

static void say_claim(Text *out, const Line *line)
{
    SAY(out, line->cell.chars, is_denial(line->role) ? " is not " : " is ", line->digit.chars);
}

static void say_line(Text *out, const Witness *witness, const Line *line)
{
    if (line->role == ROLE_CONTRADICTION) {
        say_truth_emptied(out, line->constraint);
    } else if (line->role == ROLE_BASE || line->role == ROLE_COVER) {
        ConstraintList locked = part_constraints(witness, line->part);
        say_constraints(out, &locked);
    } else {
        say_claim(out, line);
        if (line->role == ROLE_TRUE && !constraint_is_cell(line->constraint))
            SAY(out, " (its last place in ", house_words(constraint_house(line->constraint)).chars,
                ")");
    }
}

/* What joins a part to the one before it. */
static const char *joining_words(const Part *part, const Part *end)
{
    bool follows_assumption = is_assumption(part[-1].role);
    if (is_assumption(part->role))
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

static void tell_branch(Text *out, const Witness *witness, const Part *assumption, const Part *end)
{
    for (const Part *part = assumption; part < end; part++) {
        text_put(out, part == assumption ? "If " : joining_words(part, end));
        Line line = line_at(witness, part);
        say_line(out, witness, &line);
    }
    if (assumption + 1 == end)
        text_put(out, ", that settles it directly");
}

static void outline_inner_nets(Text *out, const Witness *witness, const Part *assumption,
                               const Part *end)
{
    int count = 0;
    int deepest = 0;
    for (const Part *part = assumption; part < end; part++) {
        count += part->role == ROLE_FALSE && part->index == 0;
        deepest = part->index > deepest ? part->index : deepest;
    }
    if (count == 0)
        return;
    text_put(out, count == 1 ? " Where those run out, an inner net"
                             : " Where those run out, inner nets");
    if (deepest > 1)
        SAY(out, ", nested ", number_word(deepest), " deep,");
    text_put(out, count == 1 ? " rules out " : " rule out ");
    int listed = 0;
    for (const Part *part = assumption; part < end && listed < MOST_INNER_NETS_TO_LIST; part++) {
        if (part->role != ROLE_FALSE || part->index != 0)
            continue;
        Line line = line_at(witness, part);
        SAY(out, list_joint(listed++, count), line.digit.chars, " in ", line.cell.chars);
    }
    if (listed < count)
        text_add(out, " and %d more", count - listed);
    text_put(out, count == 1 ? ", which would lead to a contradiction of its own."
                             : ", each of which would lead to a contradiction of its own.");
}

static void outline_branch(Text *out, const Witness *witness, const Part *assumption,
                           const Part *end)
{
    int singles = 0;
    int locks = 0;
    for (const Part *part = assumption; part < end; part++) {
        singles += part->role == ROLE_TRUE && part->index == 0;
        locks += part->role == ROLE_BASE && part->index == 0;
    }
    Line first = line_at(witness, assumption);
    text_put(out, "Suppose that ");
    say_claim(out, &first);
    if (singles)
        text_add(out, ", and fill in the %d %s", singles,
                 singles == 1 ? "single that follows" : "singles that follow");
    else
        text_put(out, ", and look for singles");
    if (locks)
        text_add(out, " with the help of %d locked %s", locks, locks == 1 ? "set" : "sets");
    text_put(out, ".");
    outline_inner_nets(out, witness, assumption, end);
    Line last = line_at(witness, end[-1].role == ROLE_COVER ? end - 2 : end - 1);
    text_put(out, " In the end ");
    say_line(out, witness, &last);
}

static void say_cases(Text *out, const Witness *witness)
{
    const Part *cases = witness_part(witness, ROLE_CASE);
    if (!cases)
        return;
    Line line = line_at(witness, cases);
    if (line.constraint == NO_ITEM)
        SAY(out, "Either ", line.cell.chars, " is ", line.digit.chars, " or it is not. ");
    else if (constraint_is_cell(line.constraint))
        SAY(out, "Try each candidate of ", constraint_words(line.constraint).chars, ". ");
    else
        SAY(out, "Try each place for ", constraint_words(line.constraint).chars, ". ");
}

static void say_branches(Text *out, const Witness *witness, int most_parts)
{
    const Part *last = witness->parts + witness->part_count;
    const Part *first = first_assumption(witness);
    say_cases(out, witness);
    for (const Part *assumption = first, *end; assumption < last; assumption = end) {
        end = branch_end(witness, assumption);
        text_put(out, assumption == first ? "" : ". ");
        if (end - assumption <= most_parts)
            tell_branch(out, witness, assumption, end);
        else
            outline_branch(out, witness, assumption, end);
    }
}

void derivation_say(Text *out, const Witness *witness)
{
    bool has_cases = witness_part(witness, ROLE_CASE);
    say_branches(out, witness, has_cases ? MOST_PARTS_TO_TELL / 2 : MOST_PARTS_TO_TELL);
    text_put(out, ".");
}

void derivation_say_result(Text *out, const Step *step)
{
    const Witness *witness = &step->witness;
    if (!witness_part(witness, ROLE_CASE))
        text_put(out, " That cannot be, so ");
    else
        text_put(out, witness_part(witness, ROLE_CONTRADICTION)
                          ? " So in every case that is possible, "
                          : " So in every case, ");
    say_conclusion(out, step);
}

static void write_line(Text *out, const Witness *witness, const Line *line)
{
    if (line->role == ROLE_CONTRADICTION) {
        bool in_cell = constraint_is_cell(line->constraint);
        SAY(out, in_cell ? "" : "no ", constraint_name(line->constraint).chars,
            in_cell ? " empty" : "");
    } else if (line->role == ROLE_BASE || line->role == ROLE_COVER) {
        const char *separator = "{";
        FOR_EACH_ITEM (constraint, witness, line->part, ITEM_CONSTRAINT) {
            SAY(out, separator, constraint_name(constraint).chars);
            separator = " ";
        }
        text_put(out, "}");
    } else {
        SAY(out, line->cell.chars, is_denial(line->role) ? "<>" : "=", line->digit.chars);
        if (line->role == ROLE_TRUE && !constraint_is_cell(line->constraint))
            SAY(out, "(", house_name(constraint_house(line->constraint)).chars, ")");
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

void derivation_notate(Text *out, const Witness *witness, Notation notation)
{
    if (notation == NOTATION_IF_THEN) {
        say_branches(out, witness, witness->part_count);
        return;
    }
    const Part *first = first_assumption(witness);
    for (const Part *part = first; part < witness->parts + witness->part_count; part++) {
        text_put(out, part == first ? "" : joining_signs(part));
        Line line = line_at(witness, part);
        write_line(out, witness, &line);
    }
}
