/* Patterns of truths and links, and the locked sets of cells among them. */
#include "wording/barker.h"
#include "wording/wording.h"

static void say_truths_and_links(Text *out, const Position *pos, const Step *step)
{
    Diagram diagram = {step->truths, witness_constraints(&step->witness, ROLE_COVER)};
    bool lone = diagram.truths.count == 1;
    text_put(out, lone ? "This must be filled: " : "These must each be filled: ");
    say_constraints(out, &diagram.truths);
    if (diagram.links.count) {
        SAY(out, lone ? ". Its" : ". Their", " candidates lie in ",
            diagram.links.count == 1 ? "a link that can" : "links that can each",
            " take only one: ");
        say_constraints(out, &diagram.links);
    }
    Overlaps overlaps = diagram_overlaps(pos, &diagram);
    int rank = diagram_rank(&diagram);
    if (rank < 0 || !candidates_empty(&overlaps.base_triplets) ||
        !candidates_empty(&overlaps.uncovered))
        text_put(out, ". In every way of filling them that doubles no link, ");
    else if (rank == 0)
        text_put(out, ". There are just as many links as truths, so every link is used up, and ");
    else
        text_add(out, ". Only %s link%s to spare, which is too few for any other outcome, so ",
                 number_word(rank), rank == 1 ? " is" : "s are");
    say_conclusion(out, step);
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

static void say_locked_cells(Text *out, const Position *pos, const Step *step)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    text_add(out, "The %d cells %s", cells_count(cells), cells_words(cells, "and").chars);
    if (step->technique == TECHNIQUE_SK_LOOP)
        SAY(out, ", which form a loop round ",
            cells_words(witness_cells(&step->witness, ROLE_PIVOT), "and").chars, ",");
    text_add(out, " can draw on only %d digits: ", cells_count(cells));
    Digits digits[HOUSE_COUNT] = {0};
    Houses houses = links_by_house(step, digits);
    FOR_EACH_HOUSE (house, houses)
        SAY(out, house == bits_first(houses) ? "" : "; ", digits_words(digits[house], "and").chars,
            " of ", house_words(house).chars);
    text_put(out, ". They need every one, and no cell may use up two, so ");
    say_conclusion(out, step);
}

static void write_locked_cells(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells cells = witness_cells(&step->witness, ROLE_SET);
    text_add(out, "%d cells %s; %d links", cells_count(cells), cells_name(cells).chars,
             cells_count(cells));
    Digits digits[HOUSE_COUNT] = {0};
    FOR_EACH_HOUSE (house, links_by_house(step, digits))
        SAY(out, " ", digits_name(digits[house]).chars, house_name(house).chars);
}

const Wording truths_and_links_wording = {say_truths_and_links, write_truths_and_links};
const Wording locked_cells_wording = {say_locked_cells, write_locked_cells};
