/* Uniqueness Clue Cover. PATTERN holds the three lines of a band or stack, whose cells are the
 * step's, and CLUES holds the cells of all their givens. There is no shorter proof than the
 * fillings themselves, so the checker lists those that hold each elimination and finds a twin for
 * each. The exception is a chute with two givens, whose known result is two placements. */
#include <string.h>

#include "grid/strands.h"
#include "proof/layout.h"

enum {
    LINES = 3,
    LENGTH = 9,
    MOST_FILLINGS = 25000,
    MOST_NODES = 400 * 1000 * 1000
};

/* Fills a chute, which is laid out as a band, one digit at a time. */
typedef struct {
    uint16_t places[DIGIT_COUNT][LINES]; /* the cross lines at which a line may have the digit */
    uint16_t chosen[DIGIT_COUNT][LINES], taken[LINES];
    int order[DIGIT_COUNT];
} Filler;

typedef struct {
    Filler of_clues, of_candidates;
    int fillings, nodes;
    bool twinless;
} Cover;

typedef bool FillingVisitor(Cover *cover, const Filler *filler);

static uint16_t box_of_place(unsigned place)
{
    return (uint16_t)(07U << bits_first(place) / 3 * 3);
}

/* Stops, and returns false, when the visitor does or the work runs out. */
static bool fill(Cover *cover, Filler *filler, int depth, uint16_t boxes, FillingVisitor *visit)
{
    if (depth == DIGIT_COUNT * LINES)
        return visit(cover, filler);
    if (++cover->nodes > MOST_NODES)
        return false;
    Digit digit = filler->order[depth / LINES];
    int line = depth % LINES;
    FOR_EACH_BIT (cross, filler->places[digit][line] & ~filler->taken[line] & ~boxes) {
        uint16_t place = filler->chosen[digit][line] = (uint16_t)(1U << cross);
        filler->taken[line] |= place;
        bool going = fill(cover, filler, depth + 1,
                          line + 1 < LINES ? boxes | box_of_place(place) : 0, visit);
        filler->taken[line] &= ~place;
        if (!going)
            return false;
    }
    return true;
}

static int freedom(const Filler *filler, Digit digit)
{
    const uint16_t *places = filler->places[digit];
    return bits_count(places[0]) * bits_count(places[1]) * bits_count(places[2]);
}

/* The digits with the fewest places go first. */
static bool fill_all(Cover *cover, Filler *filler, FillingVisitor *visit)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        int at = digit;
        for (; at > 0 && freedom(filler, filler->order[at - 1]) > freedom(filler, digit); at--)
            filler->order[at] = filler->order[at - 1];
        filler->order[at] = digit;
    }
    return fill(cover, filler, 0, 0, visit);
}

static bool is_the_same_filling(Cover *cover, const Filler *twin)
{
    return memcmp(twin->chosen, cover->of_candidates.chosen, sizeof twin->chosen) == 0;
}

/* A twin has each digit in the same three cross lines, and need only respect the givens. */
static bool has_a_twin(Cover *cover, const Filler *filler)
{
    Filler twin = cover->of_clues;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        const uint16_t *chosen = filler->chosen[digit];
        for (int line = 0; line < LINES; line++)
            twin.places[digit][line] &= chosen[0] | chosen[1] | chosen[2];
    }
    cover->twinless = fill_all(cover, &twin, is_the_same_filling);
    return !cover->twinless && ++cover->fillings <= MOST_FILLINGS && cover->nodes <= MOST_NODES;
}

static Filler filler_of(const Digits options[CELL_COUNT], House first_line)
{
    Filler filler = {0};
    for (int line = 0; line < LINES; line++) {
        uint16_t only[DIGIT_COUNT] = {0};
        for (int cross = 0; cross < LENGTH; cross++) {
            Digits digits = options[house_cell(first_line + line, cross)];
            FOR_EACH_DIGIT (digit, digits)
                filler.places[digit][line] |= 1U << cross;
            if (bits_count(digits) == 1)
                only[bits_first(digits)] = (uint16_t)(1U << cross);
        }
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
            if (only[digit])
                filler.places[digit][line] = only[digit];
    }
    return filler;
}

static Fault check_elimination(const Position *pos, Cover *cover, House first_line,
                               Candidate target)
{
    Position assumed = *pos;
    position_place(&assumed, target);
    Digits options[CELL_COUNT];
    position_options(&assumed, options);
    cover->of_candidates = filler_of(options, first_line);
    cover->fillings = 0;
    if (fill_all(cover, &cover->of_candidates, has_a_twin))
        return cover->fillings ? NULL : "eliminates a candidate that is in no filling at all";
    return cover->twinless ? "eliminates a candidate of a filling that has no twin"
                           : "has too many fillings to check";
}

/* A placement must be on the line with no given, across from one given, with the other's digit. */
static Fault check_two_clues(const Position *pos, const Step *step, Houses lines)
{
    Cells clues = step->cells & pos->givens;
    Cell first = cells_first(clues);
    Cell second = cells_count(clues) == 2 ? cells_first(clues & ~cell_bit(first)) : NO_CELL;
    if (second == NO_CELL || cell_sees(first, second) || pos->value[first] == pos->value[second])
        return "places a digit without two givens that differ in digit, line and box";
    FOR_EACH_CANDIDATE (placed, &step->place) {
        Houses houses = houses_of(candidate_cell(placed));
        Cell across = candidate_digit(placed) == pos->value[first] ? second : first;
        if (!cells_has(step->cells, candidate_cell(placed)) ||
            (houses & houses_meeting(clues) & lines) || !(houses & houses_of(across) & ALL_LINES) ||
            candidate_digit(placed) != pos->value[across == first ? second : first])
            return "places a digit that its two givens do not force";
    }
    return candidates_empty(&step->eliminate) ? NULL : "both places and eliminates";
}

Fault check_clue_cover(const Position *pos, const Step *step)
{
    static const PartLayout layout[] = {
        {ROLE_PATTERN, PART_ONCE, .houses = LINES}, {ROLE_CLUES, PART_ONCE, .cells = MANY}, {0}};
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Houses lines = witness_set(witness, ROLE_PATTERN).houses;
    House first_line = lines ? bits_first(lines) : FIRST_BOX;
    if (house_is_box(first_line) || first_line % LINES ||
        lines != chute_lines(first_line / LINES) ||
        !cells_equal(step->cells, houses_cells(lines)) || step->truths.count)
        return "does not rest on one band or stack";
    if (!cells_equal(witness_cells(witness, ROLE_CLUES), step->cells & pos->givens))
        return "does not list exactly the givens of its lines";
    if (!candidates_empty(&step->place))
        return check_two_clues(pos, step, lines);
    if (!proof_eliminates_within(step, ALL_DIGITS, step->cells))
        return "reaches outside its lines";

    Digits allowed[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        allowed[cell] = cells_has(pos->givens, cell) ? digit_bit(pos->value[cell]) : ALL_DIGITS;
    Cover cover = {.of_clues = filler_of(allowed, first_line)};
    FOR_EACH_CANDIDATE (target, &step->eliminate)
        fault = fault ? fault : check_elimination(pos, &cover, first_line, target);
    return fault;
}
