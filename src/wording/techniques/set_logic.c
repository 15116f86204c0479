/* Patterns of truths and links, and the locked sets of cells among them. */
#include "wording/barker.h"
#include "wording/techniques/technique.h"

static Constraints listed(const Speech *out, const ConstraintList *constraints)
{
    Constraints list = list_for(out, ITEM_CONSTRAINT);
    for (int i = 0; i < constraints->count; i++)
        list_add(&list, constraints->each[i]);
    return list;
}

static void tell_truths_and_links(Speech *out, const Position *pos, const Step *step)
{
    Diagram diagram = {step->truths, witness_constraints(&step->witness, ROLE_COVER)};
    say_truths(out, listed(out, &diagram.truths));
    if (diagram.links.count)
        say_links(out, diagram.truths.count, listed(out, &diagram.links));
    Overlaps overlaps = diagram_overlaps(pos, &diagram);
    int rank = diagram_rank(&diagram);
    if (rank < 0 || !candidates_empty(&overlaps.base_triplets) ||
        !candidates_empty(&overlaps.uncovered))
        say_every_filling(out, conclusion_of(out, step));
    else if (rank == 0)
        say_rank_zero(out, conclusion_of(out, step));
    else
        say_rank(out, rank, conclusion_of(out, step));
}

static void write_truths_and_links(Text *out, const Position *pos, const Step *step,
                                   Notation notation)
{
    Diagram diagram = {step->truths, witness_constraints(&step->witness, ROLE_COVER)};
    write_diagram(out, pos, &diagram);
    ConstraintList occupied = witness_constraints(&step->witness, ROLE_RESTRICTED);
    if (occupied.count && diagram_rank(&diagram) != 0) {
        text_put(out, ", rank 0 in ");
        write_barker_sets(out, &occupied);
    }
}

static Houses links_by_house(const Step *step, Digits digits[HOUSE_COUNT])
{
    ConstraintList links = witness_constraints(&step->witness, ROLE_COVER);
    Houses houses = 0;
    for (int i = 0; i < links.count; i++) {
        houses |= house_bit(constraint_house(links.each[i]));
        digits[constraint_house(links.each[i])] |= constraint_digits(links.each[i]);
    }
    return houses;
}

static void tell_locked_cells(Speech *out, const Position *pos, const Step *step)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    Digits digits[HOUSE_COUNT] = {0};
    Phrases links = phrases_for(out);
    FOR_EACH_HOUSE (house, links_by_house(step, digits))
        say_digits_of_house(&links, digits[house], house);
    say_locked_cells(out, cells_count(cells), cells, witness_cells(&step->witness, ROLE_PIVOT),
                     links, conclusion_of(out, step));
}

static void write_locked_cells(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    text_add(out, "%d cells %s; %d links", cells_count(cells), cells_name(cells).chars,
             cells_count(cells));
    Digits digits[HOUSE_COUNT] = {0};
    FOR_EACH_HOUSE (house, links_by_house(step, digits))
        notate(out, " {digits}{house}", digits[house], house);
}

const Wording truths_and_links_wording = {tell_truths_and_links, write_truths_and_links};
const Wording locked_cells_wording = {tell_locked_cells, write_locked_cells};
