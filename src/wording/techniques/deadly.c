/* Deadly patterns. A sentence first shows the twin, and then draws on the guardians. */
#include "proof/witness/deadly.h"
#include "wording/techniques/guardians.h"

static void tell_links(Speech *out, const Position *pos, const Step *step,
                       const DeadlyWitness *deadly)
{
    Digit digit = constraint_digit(deadly->links[0]);
    Houses houses = 0;
    for (int i = 0; i < deadly->link_count; i++)
        houses |= house_bit(constraint_house(deadly->links[i]));
    Candidate target = candidates_first(&step->eliminate);
    if (deadly->rule == BY_LOCKED_DIGIT)
        say_deadly_locked_digit(out, houses, digit, deadly->guarded);
    else if (deadly->rule == BY_X_WING)
        say_deadly_x_wing(out, houses, digit, deadly->guarded);
    else
        say_deadly_hidden(out, houses, digit, houses_cells(pos, houses) & deadly->cells,
                          candidate_cell(target), candidate_digit(target),
                          deadly->cells & peers_of(pos, candidate_cell(target)));
    say_so(out, conclusion_of(out, step));
}

static void tell_consequence(Speech *out, const Position *pos, const Step *step,
                             const DeadlyWitness *deadly)
{
    if (deadly->rule == BY_RIVALS && cells_count(deadly->guarded) == 1) {
        say_one_solution(out, conclusion_of(out, step));
        return;
    }
    say_one_solution(out, say_one_holds(CLAUSE(out), &deadly->guardians));
    if (deadly->rule == BY_SUBSET)
        tell_guardian_subset(out, pos, step);
    else if (deadly->link_count)
        tell_links(out, pos, step, deadly);
    else
        tell_guardian_chains(out, pos, step);
}

static void tell_swappable(Speech *out, const Position *pos, const Step *step, Digits digits)
{
    if (!cells_within(step->cells, pos->open))
        say_not_given(out, step->cells & ~pos->open);
    if (!cells_empty(bound_cells(pos)))
        say_free_of_clues(out, step->cells);
#if !GENERAL_BUILD
    if (step->technique == TECHNIQUE_EXTENDED_RECTANGLE)
        say_deadly_lines(out, step->cells, digits, deadly_line_pair(step->cells));
    else if (step->technique == TECHNIQUE_UNIQUE_LOOP)
        say_deadly_loop(out, step->cells, digits);
#endif
    if (cells_count(step->cells) == 4)
        say_deadly_rectangle(out, step->cells, digits);
}

static void tell_deadly(Speech *out, const Position *pos, const Step *step)
{
    DeadlyWitness deadly;
    deadly_read(pos, step, &deadly);
    if (step->technique == TECHNIQUE_BUG) {
        say_bug(out, all_of(candidate_phrases(out, deadly.guardians)));
        say_bug_twin(out);
#if !GENERAL_BUILD
    } else if (step->technique == TECHNIQUE_BUG_LITE) {
        Phrases parts = phrases_for(out);
        FOR_EACH_PART (part, &step->witness, ROLE_PATTERN)
            say_held_only(&parts, part_cells(&step->witness, part),
                          part_digits(&step->witness, part));
        say_bug_lite(out, all_of(parts));
        say_bug_lite_twin(out);
    } else if (step->technique == TECHNIQUE_REVERSE_BUG) {
        say_reverse_bug(out, step->cells & pos->open, deadly.all_digits, step->cells,
                        cells_count(step->cells) / 2);
    } else if (step->technique == TECHNIQUE_REVERSE_BUG_LITE) {
        Houses lines = deadly_line_pair(step->cells);
        say_reverse_bug_lite(out, lines, houses_meeting(pos, step->cells) & ALL_LINES & ~lines,
                             deadly.all_digits);
#endif
    } else {
        tell_swappable(out, pos, step, deadly.all_digits);
    }
    tell_consequence(out, pos, step, &deadly);
}

/* "(37)r14c56 + 5r4c56, (59)r4c1" */
static void write_deadly(Text *out, const Position *pos, const Step *step, Notation notation)
{
    const Witness *witness = &step->witness;
    DeadlyWitness deadly;
    deadly_read(pos, step, &deadly);
    const Part *first = witness_part(witness, ROLE_PATTERN);
    if (step->technique != TECHNIQUE_BUG) {
        FOR_EACH_PART (part, witness, ROLE_PATTERN)
            notate(out, "{}{digits}){}", part == first ? "(" : " (", part_digits(witness, part),
                   cells_name(part_cells(witness, part)).chars);
        text_put(out, " + ");
    }
    write_candidates(out, &deadly.guardians);
    for (int i = 0; i < deadly.link_count; i++)
        notate(out, "{}{constraint}", i ? " and " : ", strong ", deadly.links[i]);
    WitnessSet subset = witness_set(witness, ROLE_SET);
    if (deadly.rule == BY_SUBSET)
        notate(out, ", with ({digits}){}", subset.digits, cells_name(subset.cells).chars);
    write_guardian_chains(out, pos, step, notation);
}

const Wording deadly_wording = {tell_deadly, write_deadly};
