/* Colourings. A lone cluster's colours are A and B, and those of several A1, B1, A2 and so on. */
#include "wording/techniques/technique.h"

/* The colours are the first parts. */
static Candidates color_at(const Witness *witness, int number)
{
    return part_candidates(witness, &witness->parts[number]);
}

static Candidates with_bonuses(const Witness *witness, int number)
{
    Candidates color = color_at(witness, number);
    FOR_EACH_PART (part, witness, ROLE_BONUS)
        if (part->index == number)
            candidates_add(&color, part_item(witness, part, ITEM_CANDIDATE, 0));
    return color;
}

/* Where the first colour fails, or NO_CONSTRAINT. */
static Constraint broken_constraint(const Witness *witness)
{
    return witness_item(witness, ROLE_CONTRADICTION, ITEM_CONSTRAINT);
}

/* 0 for a lone cluster, and otherwise from 1. */
static int cluster_of(const Witness *witness, int color)
{
    return witness_count(witness, ROLE_COLOR) > 2 ? color / 2 + 1 : 0;
}

static Phrases color_name(const Speech *out, const Witness *witness, int color)
{
    return say_color(CLAUSE(out), color % 2, cluster_of(witness, color));
}

static Phrases members_of(const Speech *out, const Witness *witness, const Part *part)
{
    return candidate_phrases(out, part_candidates(witness, part));
}

static void tell_colors(Speech *out, const Witness *witness)
{
    Digits digits = 0;
    FOR_EACH_PART (part, witness, ROLE_COLOR)
        FOR_EACH_ITEM (member, witness, part, ITEM_CANDIDATE)
            digits |= digit_bit(candidate_digit(member));
    if (bits_count(digits) > 1)
        say_color_all(out);
    else
        say_color_digit(out, bits_first(digits));
    FOR_EACH_PART (part, witness, ROLE_EQUIVALENT) {
        Constraint first = part_item(witness, part, ITEM_CONSTRAINT, 0);
        say_color_alike(out, members_of(out, witness, part), constraint_digit(first),
                        constraint_house(first),
                        constraint_house(part_item(witness, part, ITEM_CONSTRAINT, 1)));
    }
    FOR_EACH_PART (part, witness, ROLE_COLOR)
        say_color_members(out, color_name(out, witness, part->index),
                          all_of(members_of(out, witness, part)));
    say_color_rule(out, witness_count(witness, ROLE_COLOR) / 2);
}

static void tell_bonuses(Speech *out, const Witness *witness, int color)
{
    Phrases bonuses = phrases_for(out);
    FOR_EACH_PART (part, witness, ROLE_BONUS)
        if (part->index == color)
            say_color_bonus(&bonuses, members_of(out, witness, part),
                            part_item(witness, part, ITEM_CONSTRAINT, 0));
    if (bonuses.count)
        say_color_bonuses(out, color_name(out, witness, color), all_of(bonuses));
}

static void tell_coloring(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    tell_colors(out, witness);
    tell_bonuses(out, witness, 0);
    tell_bonuses(out, witness, 1);
    Phrases result = conclusion_of(out, step);
    Constraint broken = broken_constraint(witness);
    if (broken == NO_CONSTRAINT) {
        (candidates_empty(&step->place) ? say_color_trap : say_color_both)(out, result);
        return;
    }
    Candidates color = with_bonuses(witness, 0);
    Candidates inside = constraint_candidates(pos, broken, &color);
    if (candidates_count(&inside) > 1)
        say_color_twice(out, candidate_phrases(out, inside), broken, result);
    else if (constraint_is_cell(broken))
        say_color_empties_cell(out, constraint_cell(broken), result);
    else
        say_color_empties_house(out, constraint_digit(broken), constraint_house(broken), result);
}

static void tell_linked_coloring(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    int from = 1, last = witness_count(witness, ROLE_COLOR) - 1;
    tell_colors(out, witness);
    say_color_suppose(out);
    FOR_EACH_PART (weak, witness, ROLE_WEAK) {
        Phrases member = members_of(out, witness, weak - 1);
        Phrases rival = members_of(out, witness, weak + 1);
        if (from == last)
            say_color_returns(out, member, rival, conclusion_of(out, step));
        else
            say_color_bridge(out, member, rival, color_name(out, witness, from + 1),
                             color_name(out, witness, from + 2));
        from += 2;
    }
    if (from == last)
        say_color_ends(out, color_name(out, witness, last), conclusion_of(out, step));
}

static Candidate bridge_end(const Witness *witness, const Part *weak, int side)
{
    return part_item(witness, weak + side, ITEM_CANDIDATE, 0);
}

/* Yet Another Sudoku's tree of strong links from `member`, through candidates not yet written. */
static void write_net(Text *out, const Position *pos, const Step *step, Candidates unwritten[2],
                      Candidate member, int parity)
{
    notate(out, "{candidate}{}", member, parity ? "o" : "e");
    CandidateConstraints around = constraints_of(pos, member);
    Candidate children[COUNT_OF(around.each)] = {0};
    int count = 0;
    for (int i = 0; i < around.count; i++) {
        Candidates others = constraint_candidates(pos, around.each[i], &unwritten[!parity]);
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
        text_put(out, part->index == 0 ? "A" : part->index % 2 ? " / B" : ", A");
        int cluster = cluster_of(witness, part->index);
        notate(out, cluster ? "{number}(" : "(", cluster);
        write_candidates(out, &members);
        FOR_EACH_PART (bonus, witness, ROLE_BONUS)
            if (bonus->index == part->index)
                notate(out, " +{candidate}", part_item(witness, bonus, ITEM_CANDIDATE, 0));
        text_put(out, ")");
    }
}

static void write_contradiction(Text *out, const Witness *witness, const char *color)
{
    if (broken_constraint(witness) != NO_CONSTRAINT)
        notate(out, "{} fails in {constraint}", color, broken_constraint(witness));
}

/* Each of these candidates between a rival of either colour, or beside one of the only colour. */
static void write_sightings(const Position *pos, Text *out, const Candidates *candidates,
                            const Candidates *before, const Candidates *after)
{
    FOR_EACH_CANDIDATE (candidate, candidates) {
        text_put(out, ",");
        if (before)
            notate(out, "{candidate}-", first_rival_in(pos, before, candidate));
        notate(out, "{candidate}-{candidate}", candidate, first_rival_in(pos, after, candidate));
    }
}

static void write_coloring(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    if (notation != NOTATION_YAS || witness_part(witness, ROLE_BONUS)) {
        write_colors(out, witness);
        write_contradiction(out, witness, ", A");
        return;
    }
    write_cluster_net(out, pos, step, 0);
    Candidates even = color_at(witness, 0);
    Candidates odd = color_at(witness, 1);
    Constraint broken = broken_constraint(witness);
    if (broken == NO_CONSTRAINT) {
        write_sightings(pos, out, &step->eliminate, &even, &odd);
        return;
    }
    Candidates victims = constraint_candidates(pos, broken, &even);
    if (candidates_count(&victims) > 1)
        candidates_remove(&victims, candidates_first(&victims));
    else
        victims = open_members(pos, broken);
    write_sightings(pos, out, &victims, NULL, &even);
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
        notate(out, "{}{candidate}-{candidate}{}", yas ? "<" : "; ", bridge_end(witness, weak, -1),
               bridge_end(witness, weak, 1), yas ? ">" : "");
        weak = witness_next_part(witness, ROLE_WEAK, weak);
    }
    if (yas && witness_count(witness, ROLE_WEAK) < count) {
        Candidates first = color_at(witness, 0);
        Candidates last = color_at(witness, 2 * count - 1);
        write_sightings(pos, out, &step->eliminate, &first, &last);
    }
}

/* The technique's own notation, in which a candidate carries its colour as a mark. */
static void write_marks(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    const char *separator = "";
    FOR_EACH_PART (part, witness, ROLE_COLOR) {
        FOR_EACH_ITEM (member, witness, part, ITEM_CANDIDATE) {
            notate(out, "{}{digit}{}{cell}", separator, candidate_digit(member),
                   part->index ? "\"" : "'", candidate_cell(member));
            separator = " ";
        }
    }
    FOR_EACH_PART (part, witness, ROLE_EQUIVALENT)
        notate(out, "; {candidate} <=> {candidate}", part_item(witness, part, ITEM_CANDIDATE, 0),
               part_item(witness, part, ITEM_CANDIDATE, 1));
    write_contradiction(out, witness, "; '");
}

const Wording coloring_wording = {tell_coloring, write_coloring};
const Wording linked_coloring_wording = {tell_linked_coloring, write_linked_coloring};
const Wording equivalence_wording = {tell_coloring, write_marks};
