/* Patterns of truths and links, and the locked sets of cells among them. */
#include "wording/barker.h"
#include "wording/techniques/technique.h"

static void tell_truths_and_links(Speech *out, const Position *pos, const Step *step)
{
    Diagram diagram = {step->truths, witness_constraints(&step->witness, ROLE_COVER)};
    say_truths(out, diagram.truths.count, all_of(set_phrases(out, &diagram.truths)));
    if (diagram.links.count)
        say_links(out, diagram.truths.count, diagram.links.count,
                  all_of(set_phrases(out, &diagram.links)));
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

static void tell_locked_cells(Speech *out, const Position *pos, const Step *step)
{
    const Witness *witness = &step->witness;
    ConstraintList links = witness_constraints(witness, ROLE_COVER);
    say_locked_cells(out, witness_cells(witness, ROLE_SET), witness_cells(witness, ROLE_PIVOT),
                     all_of(set_phrases(out, &links)));
    say_all_needed(out, conclusion_of(out, step));
}

static void write_locked_cells(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    notate(out, "{number} cells {}; {number} links", cells_count(cells), cells_name(cells).chars,
           cells_count(cells));
    ConstraintList links = witness_constraints(&step->witness, ROLE_COVER);
    SetsByHouse sorted = sets_by_house(&links);
    FOR_EACH_HOUSE (house, sorted.houses)
        notate(out, " {digits}{house}", sorted.digits[house], house);
}

const Wording truths_and_links_wording = {tell_truths_and_links, write_truths_and_links};
const Wording locked_cells_wording = {tell_locked_cells, write_locked_cells};
