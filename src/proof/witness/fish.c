/* A fish's witness is a BASE and a COVER part, each holding constraints of one digit. FINS holds
 * the base candidates that lie in one base and no cover, and ENDO_FINS those that lie in two bases.
 * Either is left out when it would be empty. */
#include "proof/layout.h"

static const PartLayout layout[] = {{ROLE_BASE, PART_ONCE, .constraints = MANY},
                                    {ROLE_COVER, PART_ONCE, .constraints = MANY},
                                    {ROLE_FINS, PART_OPTIONAL, .candidates = MANY},
                                    {ROLE_ENDO_FINS, PART_OPTIONAL, .candidates = MANY},
                                    {0}};

typedef struct {
    Digit digit;
    Houses bases, covers;
    Cells body, fins;
} FishForm;

static bool lists_exactly(const Step *step, Role role, Digit digit, Cells cells)
{
    Candidates expected = candidates_of(digit_bit(digit), cells);
    return proof_lists(step, role, &expected) &&
           witness_count(&step->witness, role) == !cells_empty(cells);
}

static Fault read_sides(const Position *pos, const Step *step, FishForm *fish)
{
    Digit digit = constraint_digit(step->truths.each[0]);
    *fish = (FishForm){.digit = digit,
                       .bases = proof_digit_houses(step, ROLE_BASE, digit),
                       .covers = proof_digit_houses(step, ROLE_COVER, digit)};
    if (bits_count(fish->bases) != step->truths.count ||
        bits_count(fish->covers) != step->truths.count || (fish->bases & fish->covers))
        return "lacks as many bases, and other houses as covers, as it has truths";
    Cells places = cells_with(pos, digit) & houses_cells(pos, fish->bases);
    FOR_EACH_HOUSE (base, fish->bases)
        if (!constraint_list_has(&step->truths, house_constraint(base, digit)))
            return "has a base that is not one of its truths";
    if ((fish->bases | fish->covers) & ~houses_meeting(pos, places))
        return "has a base or a cover that holds none of its candidates";
    return NULL;
}

static Fault read_fish(const Position *pos, const Step *step, FishForm *fish)
{
    Fault fault = layout_check(step, layout);
    if (!fault)
        fault = read_sides(pos, step, fish);
    if (fault)
        return fault;
    Cells outer_fins = NO_CELLS;
    Cells endo_fins = NO_CELLS;
    Cells surplus = NO_CELLS;
    FOR_EACH_CELL (cell, cells_with(pos, fish->digit)) {
        int bases = bits_count(houses_of(pos, cell) & fish->bases);
        int covers = bits_count(houses_of(pos, cell) & fish->covers);
        if (bases > 1)
            endo_fins |= cell_bit(cell);
        else if (bases > covers)
            outer_fins |= cell_bit(cell);
        else if (bases)
            fish->body |= cell_bit(cell);
        if (covers > bases)
            surplus |= cell_bit(cell);
    }
    fish->fins = outer_fins | endo_fins;
    if (!lists_exactly(step, ROLE_FINS, fish->digit, outer_fins) ||
        !lists_exactly(step, ROLE_ENDO_FINS, fish->digit, endo_fins))
        return "misstates its fins";
    if (!proof_eliminates_within(step, digit_bit(fish->digit),
                                 surplus & cells_seeing_all(pos, fish->fins)))
        return "reaches a candidate that is outside its covers or does not see every fin";
    return NULL;
}

/* Whether one side has no column and the other no row. */
static bool keeps_lines_apart(const FishForm *fish)
{
    return !((fish->bases & ALL_COLUMNS) | (fish->covers & ALL_ROWS)) ||
           !((fish->bases & ALL_ROWS) | (fish->covers & ALL_COLUMNS));
}

static bool has_box(const FishForm *fish)
{
    return (fish->bases | fish->covers) & ~ALL_LINES;
}

typedef enum {
    FINS_NONE,
    FINS_ON_WHOLE_FISH,
    FINS_ON_SASHIMI
} Finning;

static Fault check_line_fish(const Position *pos, const Step *step, Finning finning)
{
    FishForm fish;
    Fault fault = read_fish(pos, step, &fish);
    if (fault)
        return fault;
    if (has_box(&fish) || !keeps_lines_apart(&fish))
        return "does not cover parallel lines with crossing ones";
    if (cells_empty(fish.fins) != (finning == FINS_NONE))
        return finning == FINS_NONE ? "has fins" : "has no fin";
    if (finning == FINS_NONE)
        return NULL;
    int thinnest = DIGIT_COUNT;
    FOR_EACH_HOUSE (base, fish.bases) {
        int places = cells_count(fish.body & house_cells(pos, base));
        thinnest = places < thinnest ? places : thinnest;
    }
    if (finning == FINS_ON_SASHIMI)
        return thinnest == 1 ? NULL
                             : "is not left with one place in its thinnest base without its fins";
    return thinnest > 1 ? NULL : "is not a whole fish without its fins";
}

Fault check_basic_fish(const Position *pos, const Step *step)
{
    return check_line_fish(pos, step, FINS_NONE);
}

Fault check_finned_fish(const Position *pos, const Step *step)
{
    return check_line_fish(pos, step, FINS_ON_WHOLE_FISH);
}

Fault check_sashimi_fish(const Position *pos, const Step *step)
{
    return check_line_fish(pos, step, FINS_ON_SASHIMI);
}

Fault check_complex_fish(const Position *pos, const Step *step)
{
    FishForm fish;
    Fault fault = read_fish(pos, step, &fish);
    if (fault)
        return fault;
    if (step->technique == TECHNIQUE_MUTANT_FISH)
        return keeps_lines_apart(&fish) ? "does not mix rows with columns" : NULL;
    return has_box(&fish) && keeps_lines_apart(&fish) ? NULL
                                                      : "has no box, or mixes rows with columns";
}
