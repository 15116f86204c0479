/* Colourings. A lone cluster's colours are A and B, and those of several A1, B1, A2 and so on. */
#include <stdio.h>

#include "wording/wording.h"

static Candidates color_at(const Witness *witness, int number)
{
    FOR_EACH_PART (part, witness, ROLE_COLOR)
        if (part->index == number)
            return part_candidates(witness, part);
    return (Candidates){0};
}

static Candidates with_bonuses(const Witness *witness, int number)
{
    Candidates color = color_at(witness, number);
    FOR_EACH_PART (part, witness, ROLE_BONUS)
        if (part->index == number)
            candidates_add(&color, part_item(witness, part, ITEM_CANDIDATE, 0));
    return color;
}

static Name color_name(const Witness *witness, int number)
{
    Name name;
    if (witness_count(witness, ROLE_COLOR) > 2)
        snprintf(name.chars, sizeof name.chars, "%c%d", 'A' + number % 2, number / 2 + 1);
    else
        snprintf(name.chars, sizeof name.chars, "%c", 'A' + number);
    return name;
}

/* The digit of a colouring that has just one, or else NO_DIGIT. */
static Digit only_digit(const Witness *witness)
{
    Digits digits = 0;
    FOR_EACH_PART (part, witness, ROLE_COLOR)
        FOR_EACH_ITEM (member, witness, part, ITEM_CANDIDATE)
            digits |= digit_bit(candidate_digit(member));
    return bits_count(digits) == 1 ? bits_first(digits) : NO_DIGIT;
}

static ShortName member_name(const Witness *witness, Candidate member)
{
    return only_digit(witness) == NO_DIGIT ? candidate_name(member)
                                           : cell_name(candidate_cell(member));
}

static void say_members(Text *out, const Witness *witness, const Candidates *members)
{
    int said = 0;
    FOR_EACH_CANDIDATE (member, members)
        SAY(out, list_joint(said++, candidates_count(members)), member_name(witness, member).chars);
}

static Name place_words(Constraint constraint)
{
    return constraint_is_cell(constraint) ? constraint_words(constraint)
                                          : house_words(constraint_house(constraint));
}

static void say_colors(Text *out, const Witness *witness)
{
    Digit digit = only_digit(witness);
    if (digit == NO_DIGIT)
        text_put(out, "Give opposite colours to a cell's only two digits, and to a digit's only "
                      "two places in a house. ");
    else
        SAY(out, "Give opposite colours to the ", digit_name(digit).chars,
            "s of a house that has only two. ");
    FOR_EACH_PART (part, witness, ROLE_EQUIVALENT) {
        Candidates alike = part_candidates(witness, part);
        Constraint first = part_item(witness, part, ITEM_CONSTRAINT, 0);
        text_put(out, "Give one colour to ");
        say_members(out, witness, &alike);
        SAY(out, ", since each is true just when the ", digit_name(constraint_digit(first)).chars,
            " is not where ", place_words(first).chars, " crosses ",
            place_words(part_item(witness, part, ITEM_CONSTRAINT, 1)).chars, ". ");
    }
    FOR_EACH_PART (part, witness, ROLE_COLOR) {
        Candidates members = part_candidates(witness, part);
        SAY(out, color_name(witness, part->index).chars, " is ");
        say_members(out, witness, &members);
        text_put(out, part->index % 2 ? ". " : "; ");
    }
    SAY(out, witness_count(witness, ROLE_COLOR) > 2 ? "In each pair, one" : "One",
        " colour is all true and the other all false. ");
}

static void say_bonuses(Text *out, const Witness *witness, int number)
{
    bool any = false;
    FOR_EACH_PART (part, witness, ROLE_BONUS) {
        if (part->index != number)
            continue;
        if (!any)
            SAY(out, "If ", color_name(witness, number).chars, " is true, it leaves only ");
        SAY(out, any ? ", then " : "",
            member_name(witness, part_item(witness, part, ITEM_CANDIDATE, 0)).chars, " in ",
            place_words(part_item(witness, part, ITEM_CONSTRAINT, 0)).chars);
        any = true;
    }
    if (any)
        SAY(out, ", which can count as ", color_name(witness, number).chars, " too. ");
}

static void say_contradiction(Text *out, const Witness *witness, Constraint broken)
{
    Candidates color = with_bonuses(witness, 0);
    Candidates inside = constraint_candidates(broken, &color);
    if (candidates_count(&inside) > 1) {
        text_put(out, "But A has ");
        say_members(out, witness, &inside);
        SAY(out, " together in ", place_words(broken).chars);
    } else {
        SAY(out, "But A would leave no ",
            constraint_is_cell(broken) ? "candidate" : digit_name(constraint_digit(broken)).chars,
            " in ", place_words(broken).chars);
    }
    text_put(out, ", so A is false and B is true: ");
}

static void say_coloring(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    const Part *contradiction = witness_part(witness, ROLE_CONTRADICTION);
    say_colors(out, witness);
    say_bonuses(out, witness, 0);
    say_bonuses(out, witness, 1);
    if (contradiction)
        say_contradiction(out, witness, part_item(witness, contradiction, ITEM_CONSTRAINT, 0));
    else
        SAY(out,
            candidates_empty(&step->place)
                ? "A candidate that sees both colours is false"
                : "A candidate that has both colours is true, and one that sees both is false",
            ", so ");
    say_conclusion(out, step);
}

static Candidate bridge_end(const Witness *witness, const Part *weak, int side)
{
    return part_item(witness, weak + side, ITEM_CANDIDATE, 0);
}

static void say_linked_coloring(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    int last = witness_count(witness, ROLE_COLOR) - 1;
    say_colors(out, witness);
    text_put(out, "Suppose that B1 is true. ");
    int from = 1;
    FOR_EACH_PART (weak, witness, ROLE_WEAK) {
        SAY(out, from == last ? "But then " : "Then ",
            member_name(witness, bridge_end(witness, weak, -1)).chars, " rules out ",
            member_name(witness, bridge_end(witness, weak, 1)).chars);
        if (from < last)
            SAY(out, ", so ", color_name(witness, from + 1).chars, " is false and ",
                color_name(witness, from + 2).chars, " is true. ");
        from += 2;
    }
    if (from > last)
        text_put(out, ", which is part of B1. So B1 is false: ");
    else
        SAY(out, "So A1 or ", color_name(witness, last).chars,
            " is true, and a candidate that sees both is false: ");
    say_conclusion(out, step);
}

/* Yet Another Sudoku's tree of strong links from `member`, through candidates not yet written. */
static void write_net(Text *out, const Position *pos, const Step *step, Candidates unwritten[2],
                      Candidate member, int parity)
{
    SAY(out, candidate_name(member).chars, parity ? "o" : "e");
    CandidateConstraints around = constraints_of(member);
    Candidate children[COUNT_OF(around.each)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(around.each); i++) {
        Candidates others = constraint_candidates(around.each[i], &unwritten[!parity]);
        if (constraint_size(pos, around.each[i]) == 2 &&
            constraint_list_has(&step->truths, around.each[i]) && !candidates_empty(&others)) {
            children[count] = candidates_first(&others);
            candidates_remove(&unwritten[!parity], children[count++]);
        }
    }
    for (int i = 0; i < count; i++) {
        text_put(out, i ? "," : count > 1 ? "={" : "=");
        write_net(out, pos, step, unwritten, children[i], !parity);
    }
    text_put(out, count > 1 ? "}" : "");
}

static void write_cluster_net(Text *out, const Position *pos, const Step *step, int number)
{
    Candidates unwritten[2] = {color_at(&step->witness, 2 * number),
                               color_at(&step->witness, 2 * number + 1)};
    Candidate root = candidates_first(&unwritten[0]);
    candidates_remove(&unwritten[0], root);
    write_net(out, pos, step, unwritten, root, 0);
}

static void write_colors(Text *out, const Witness *witness)
{
    FOR_EACH_PART (part, witness, ROLE_COLOR) {
        Candidates members = part_candidates(witness, part);
        SAY(out,
            part->index == 0  ? ""
            : part->index % 2 ? " / "
                              : ", ",
            color_name(witness, part->index).chars, "(");
        write_candidates(out, &members);
        FOR_EACH_PART (bonus, witness, ROLE_BONUS)
            if (bonus->index == part->index)
                SAY(out, " +", candidate_name(part_item(witness, bonus, ITEM_CANDIDATE, 0)).chars);
        text_put(out, ")");
    }
}

static void write_contradiction(Text *out, const Witness *witness, const char *separator,
                                const char *color)
{
    FOR_EACH_PART (part, witness, ROLE_CONTRADICTION)
        SAY(out, separator, color, " fails in ",
            constraint_name(part_item(witness, part, ITEM_CONSTRAINT, 0)).chars);
}

/* Each of these candidates between a rival of either colour, or beside one of the only colour. */
static void write_sightings(Text *out, const Candidates *candidates, const Candidates *before,
                            const Candidates *after)
{
    FOR_EACH_CANDIDATE (candidate, candidates) {
        const Candidates *sides[] = {before, after};
        for (int side = 0; side < 2; side++) {
            SAY(out, side ? candidate_name(candidate).chars : ",");
            Candidates rivals = rivals_of(candidate);
            if (!sides[side])
                continue;
            candidates_keep(&rivals, sides[side]);
            SAY(out, side ? "-" : "", candidate_name(candidates_first(&rivals)).chars,
                side ? "" : "-");
        }
    }
}

static void write_coloring(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    if (notation != NOTATION_YAS || witness_part(witness, ROLE_BONUS)) {
        write_colors(out, witness);
        write_contradiction(out, witness, ", ", "A");
        return;
    }
    write_cluster_net(out, pos, step, 0);
    Candidates even = color_at(witness, 0);
    Candidates odd = color_at(witness, 1);
    const Part *contradiction = witness_part(witness, ROLE_CONTRADICTION);
    if (!contradiction) {
        write_sightings(out, &step->eliminate, &even, &odd);
        return;
    }
    Constraint broken = part_item(witness, contradiction, ITEM_CONSTRAINT, 0);
    Candidates victims = constraint_candidates(broken, &even);
    if (candidates_count(&victims) > 1)
        candidates_remove(&victims, candidates_first(&victims));
    else
        victims = constraint_candidates(broken, &pos->candidates);
    write_sightings(out, &victims, NULL, &even);
}

static void write_linked_coloring(Text *out, const Position *pos, const Step *step,
                                  Notation notation)
{
    const Witness *witness = &step->witness;
    bool yas = notation == NOTATION_YAS;
    int count = witness_count(witness, ROLE_COLOR) / 2;
    if (!yas)
        write_colors(out, witness);
    const Part *weak = witness_part(witness, ROLE_WEAK);
    for (int number = 0; number < count; number++) {
        if (yas) {
            text_put(out, "[");
            write_cluster_net(out, pos, step, number);
            text_put(out, "]");
        }
        if (!weak)
            break;
        SAY(out, yas ? "<" : "; ", candidate_name(bridge_end(witness, weak, -1)).chars, "-",
            candidate_name(bridge_end(witness, weak, 1)).chars, yas ? ">" : "");
        weak = witness_next_part(witness, ROLE_WEAK, weak);
    }
    if (yas && witness_count(witness, ROLE_WEAK) < count) {
        Candidates first = color_at(witness, 0);
        Candidates last = color_at(witness, 2 * count - 1);
        write_sightings(out, &step->eliminate, &first, &last);
    }
}

/* The technique's own notation, in which a candidate carries its colour as a mark. */
static void write_marks(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const char *separator = "";
    FOR_EACH_PART (part, witness, ROLE_COLOR) {
        FOR_EACH_ITEM (member, witness, part, ITEM_CANDIDATE) {
            SAY(out, separator, digit_name(candidate_digit(member)).chars, part->index ? "\"" : "'",
                cell_name(candidate_cell(member)).chars);
            separator = " ";
        }
    }
    FOR_EACH_PART (part, witness, ROLE_EQUIVALENT)
        SAY(out, "; ", candidate_name(part_item(witness, part, ITEM_CANDIDATE, 0)).chars, " <=> ",
            candidate_name(part_item(witness, part, ITEM_CANDIDATE, 1)).chars);
    write_contradiction(out, witness, "; ", "'");
}

const Wording coloring_wording = {say_coloring, write_coloring};
const Wording linked_coloring_wording = {say_linked_coloring, write_linked_coloring};
const Wording equivalence_wording = {say_coloring, write_marks};
