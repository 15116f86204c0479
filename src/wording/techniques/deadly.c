/* Deadly patterns. A sentence first shows the twin, and then draws on the guardians. */
#include "proof/witness/deadly.h"
#include "wording/techniques/guardians.h"

static DeadlyWitness deadly_in(const Position *pos, const Step *step)
{
    DeadlyWitness deadly;
    deadly_read(pos, step, &deadly);
    return deadly;
}

static void say_is(Text *out, Candidate candidate, const char *verb)
{
    SAY(out, cell_name(candidate_cell(candidate)).chars, verb,
        digit_name(candidate_digit(candidate)).chars);
}

static void say_links(Text *out, const Step *step, const DeadlyWitness *deadly)
{
    Digit linked = constraint_digit(deadly->links[0]);
    ShortName digit = digit_name(linked);
    Houses houses = 0;
    for (int i = 0; i < deadly->link_count; i++)
        houses |= house_bit(constraint_house(deadly->links[i]));
    Cells cells =
        deadly->rule == BY_LOCKED_DIGIT ? deadly->guarded : houses_cells(houses) & deadly->cells;
    SAY(out, ". In ", houses_words(houses).chars, ", ", article_for(linked), " ", digit.chars,
        " fits only in ",
        deadly->rule == BY_X_WING ? "the rectangle" : cells_words(cells, "or").chars, ". ");
    if (deadly->rule == BY_LOCKED_DIGIT) {
        SAY(out, "One of the two is ", digit.chars,
            " and the other must be the one that breaks the pattern");
    } else if (deadly->rule == BY_X_WING) {
        SAY(out, "If either ", cells_words(deadly->guarded, "or").chars, " were ", digit.chars,
            ", both would be, and the pattern would be complete");
    } else {
        Candidate target = candidates_first(&step->eliminate);
        text_put(out, "If ");
        say_is(out, target, " were ");
        SAY(out, ", both ",
            cells_words(deadly->cells & peers_of(candidate_cell(target)), "and").chars,
            " would be ", digit.chars, " and the pattern would be complete");
    }
    text_put(out, ". So ");
    say_conclusion(out, step);
}

static void say_consequence(Text *out, const Position *pos, const Step *step,
                            const DeadlyWitness *deadly)
{
    text_put(out, " The puzzle has only one solution, so ");
    if (deadly->rule == BY_RIVALS && cells_count(deadly->guarded) == 1) {
        say_conclusion(out, step);
        return;
    }
    say_one_holds(out, &deadly->guardians);
    if (deadly->rule == BY_SUBSET)
        say_guardian_subset(out, step);
    else if (deadly->link_count)
        say_links(out, step, deadly);
    else
        say_guardian_chains(out, pos, step);
}

static void say_entries(Text *out, const Position *pos, Cells cells)
{
    Cells entries = cells & ~pos->open;
    if (!cells_empty(entries))
        SAY(out, cells_count(entries) > 1 ? "The digits in " : "The digit in ",
            cells_words(entries, "and").chars, cells_count(entries) > 1 ? " were" : " was",
            " solved, not given. ");
}

static void say_swappable(Text *out, const Position *pos, const Step *step)
{
    DeadlyWitness deadly = deadly_in(pos, step);
    say_entries(out, pos, deadly.cells);
    SAY(out, "If ", cells_words(deadly.cells, "and").chars, " held only ",
        digits_words(deadly.all_digits, "and").chars);
    if (step->technique == TECHNIQUE_EXTENDED_RECTANGLE)
        SAY(out, ", then ", houses_words(deadly_line_pair(deadly.cells)).chars,
            " could trade those digits, giving a second solution.");
    else
        SAY(out, ", the two digits could be swapped ",
            step->technique == TECHNIQUE_UNIQUE_LOOP ? "all round this loop" : "in this rectangle",
            ", giving a second solution.");
    say_consequence(out, pos, step, &deadly);
}

static void say_bug_lite(Text *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    DeadlyWitness deadly = deadly_in(pos, step);
    int left = witness_count(witness, ROLE_PATTERN);
    text_put(out, "Suppose that ");
    FOR_EACH_PART (part, witness, ROLE_PATTERN) {
        left--;
        SAY(out, cells_words(part_cells(witness, part), "and").chars, " held only ",
            digits_words(part_digits(witness, part), "or").chars,
            left > 1 ? ", "
            : left   ? ", and "
                     : ". ");
    }
    text_put(out, "Each of those digits comes up twice in every house that it touches, so all the "
                  "cells could switch to their other digit, giving a second solution.");
    say_consequence(out, pos, step, &deadly);
}

static void say_bug(Text *out, const Position *pos, const Step *step)
{
    DeadlyWitness deadly = deadly_in(pos, step);
    text_put(out, "Without ");
    int left = cells_count(deadly.guarded);
    FOR_EACH_CELL (cell, deadly.guarded) {
        left--;
        SAY(out, "the ",
            digits_words(candidates_digits(&deadly.guardians, cell_bit(cell)), "and").chars, " in ",
            cell_name(cell).chars, left == 1 ? " and " : ", ");
    }
    text_put(out, "every open cell would have two candidates, and every digit two places in each "
                  "house that lacks it. All the cells could then switch to their other digit, "
                  "giving a second solution.");
    say_consequence(out, pos, step, &deadly);
}

static void say_reverse_bug(Text *out, const Position *pos, const Step *step)
{
    DeadlyWitness deadly = deadly_in(pos, step);
    const char *count = number_word(cells_count(deadly.cells) / 2);
    SAY(out, "If ", cells_words(deadly.cells & pos->open, "and").chars, " held only ",
        digits_words(deadly.all_digits, "or").chars, ", those two digits would fill ",
        cells_words(deadly.cells, "and").chars, ", which lie in just ", count, " rows, ", count,
        " columns and ", count, " boxes. ");
    text_put(out, "That takes in all their givens, so they could be swapped everywhere else, "
                  "giving a second solution.");
    say_consequence(out, pos, step, &deadly);
}

static void say_reverse_bug_lite(Text *out, const Position *pos, const Step *step)
{
    DeadlyWitness deadly = deadly_in(pos, step);
    Houses lines = deadly_line_pair(deadly.cells);
    Houses across = houses_meeting(deadly.cells) & ALL_LINES & ~lines;
    SAY(out, "All the givens of ", houses_words(lines).chars, " lie in ",
        houses_words(across).chars, ". If both lines had just ",
        digits_words(deadly.all_digits, "and").chars,
        " there, they could trade the rest of their digits, giving a second solution.");
    say_consequence(out, pos, step, &deadly);
}

/* "(37)r14c56 + 5r4c56, (59)r4c1" */
static void write_deadly(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    DeadlyWitness deadly = deadly_in(pos, step);
    const Part *first = witness_part(witness, ROLE_PATTERN);
    if (step->technique != TECHNIQUE_BUG) {
        FOR_EACH_PART (part, witness, ROLE_PATTERN)
            SAY(out, part == first ? "(" : " (", digits_name(part_digits(witness, part)).chars, ")",
                cells_name(part_cells(witness, part)).chars);
        text_put(out, " + ");
    }
    write_candidates(out, &deadly.guardians);
    for (int i = 0; i < deadly.link_count; i++)
        SAY(out, i ? " and " : ", strong ", constraint_name(deadly.links[i]).chars);
    const Part *set = witness_part(witness, ROLE_SET);
    if (deadly.rule == BY_SUBSET)
        SAY(out, ", with (", digits_name(part_digits(witness, set)).chars, ")",
            cells_name(part_cells(witness, set)).chars);
    write_guardian_chains(out, pos, step, notation);
}

const Wording swappable_wording = {say_swappable, write_deadly};
const Wording bug_wording = {say_bug, write_deadly};
const Wording bug_lite_wording = {say_bug_lite, write_deadly};
const Wording reverse_bug_wording = {say_reverse_bug, write_deadly};
const Wording reverse_bug_lite_wording = {say_reverse_bug_lite, write_deadly};
