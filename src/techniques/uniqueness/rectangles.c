/* Rectangles. Four cells in two rows, two columns and two boxes, none a given, cannot end with only
 * two digits: swapping those digits would leave every house as it was. */
#include "techniques/shared/sets.h"
#include "techniques/uniqueness/deadly.h"

enum {
    CORNER_COUNT = 4
};

/* The corners go round, so corner i is opposite corner i ^ 2. Corner 0 has no guardian. */
typedef struct {
    Cell corners[CORNER_COUNT];
    Digits pair;
    Deadly deadly;
} Rectangle;

/* Each house must have a whole side or nothing: over four boxes, a swap would change the digits of
 * each, and within one, two corners would clash. Nor may a clue bear on a corner. */
static bool could_swap(const Position *pos, Cell corner, Cell opposite)
{
    if (cell_sees(pos, corner, opposite))
        return false;
    if (!GENERAL_BUILD)
        return (cell_row(corner) / 3 == cell_row(opposite) / 3) !=
               (cell_column(corner) / 3 == cell_column(opposite) / 3);
    Cells cells = rectangle_corners(corner, opposite);
    FOR_EACH_HOUSE (house, houses_meeting(pos, cells)) {
        Cells side = cells & house_cells(pos, house);
        if (cells_count(side) != 2 || !(houses_holding(pos, side) & ALL_LINES))
            return false;
    }
    return !cells_meet(cells, bound_cells(pos));
}

static Cell corner_at(const Rectangle *rectangle, int index)
{
    return rectangle->corners[index % CORNER_COUNT];
}

static bool is_guarded(const Rectangle *rectangle, int index)
{
    return cells_has(candidates_cells(&rectangle->deadly.guardians), corner_at(rectangle, index));
}

/* Where the digit fits only on the side from this corner to the next; or NO_CONSTRAINT. */
static Constraint link_along(const Position *pos, const Rectangle *rectangle, int index,
                             Digit digit)
{
    Cells side = cell_bit(corner_at(rectangle, index)) | cell_bit(corner_at(rectangle, index + 1));
    FOR_EACH_HOUSE (house, houses_holding(pos, side))
        if (cells_within(places_in(pos, house, digit), side))
            return house_constraint(house, digit);
    return NO_CONSTRAINT;
}

static void offer_links(DeadlyEngine *engine, const Rectangle *rectangle, DeadlyType type,
                        GuardianConclusion conclusion, Digits digits, Cells cells)
{
    for (int i = 0; i < conclusion.link_count; i++)
        if (conclusion.links[i] == NO_CONSTRAINT)
            return;
    conclusion.rule = GUARDIAN_LOCKED;
    conclusion.eliminate = candidates_of(digits, cells);
    deadly_offer(engine, &rectangle->deadly, type, &conclusion);
}

/* Type 6. The guardians lie in two opposite corners, and a digit is confined to two opposite sides.
 * If either of those corners took it, so would the other, and no guardian would be left. */
static void conclude_x_wing(DeadlyEngine *engine, const Rectangle *rectangle)
{
    if (!is_guarded(rectangle, 1) || is_guarded(rectangle, 2) || !is_guarded(rectangle, 3))
        return;
    Cells guarded = candidates_cells(&rectangle->deadly.guardians);
    FOR_EACH_DIGIT (digit, rectangle->pair) {
        for (int side = 0; side < 2; side++) {
            GuardianConclusion links = {
                .links = {link_along(engine->pos, rectangle, side, digit),
                          link_along(engine->pos, rectangle, side + 2, digit)},
                .link_count = 2};
            offer_links(engine, rectangle, TYPE_X_WING, links, digit_bit(digit), guarded);
        }
    }
}

/* Both forms take the pair's other digit from a corner whose opposite has no guardian. Were it true
 * there, each neighbour would be the confined digit or have no guardian to take. */
static void conclude_hidden_at(DeadlyEngine *engine, const Rectangle *rectangle, int target,
                               Digit digit)
{
    const Position *pos = engine->pos;
    Digits other = rectangle->pair & ~digit_bit(digit);
    Cells cell = cell_bit(corner_at(rectangle, target));
    GuardianConclusion both = {.links = {link_along(pos, rectangle, target, digit),
                                         link_along(pos, rectangle, target + 3, digit)},
                               .link_count = 2};
    offer_links(engine, rectangle, TYPE_HIDDEN_CORNER, both, other, cell);

    /* One link will do if the guardians lie on one side. The unguarded neighbour takes the digit,
     * so the opposite corner does not, and the link then puts it in the guarded neighbour. */
    bool next_guarded = is_guarded(rectangle, target + 1);
    if (!is_guarded(rectangle, target) || next_guarded == is_guarded(rectangle, target + 3))
        return;
    GuardianConclusion far = {
        .links = {link_along(pos, rectangle, target + (next_guarded ? 1 : 2), digit)},
        .link_count = 1};
    offer_links(engine, rectangle, TYPE_HIDDEN_SIDE, far, other, cell);
}

static void conclude_hidden(DeadlyEngine *engine, const Rectangle *rectangle)
{
    for (int target = 0; target < CORNER_COUNT; target++)
        FOR_EACH_DIGIT (digit, is_guarded(rectangle, target + 2) ? 0 : rectangle->pair)
            conclude_hidden_at(engine, rectangle, target, digit);
}

static void search_from(DeadlyEngine *engine, Cell corner)
{
    const Position *pos = engine->pos;
    Digits pair = pos->digits[corner];
    Cells usable = deadly_cells_for_pair(pos, pair);
    Cells bare = pos->bivalue & cells_with_all(pos, pair);
    FOR_EACH_CELL (in_row, usable & peers_of(pos, corner) & house_cells(pos, row_of(corner))) {
        FOR_EACH_CELL (in_column,
                       usable & peers_of(pos, corner) & house_cells(pos, column_of(corner))) {
            Cell opposite = cell_at(cell_row(in_column), cell_column(in_row));
            if (!cells_has(usable, opposite) || !could_swap(pos, corner, opposite))
                continue;
            Cells cells = rectangle_corners(corner, opposite);
            if (cells_first(cells & bare) != corner)
                continue;
            Rectangle rectangle = {
                {corner, in_row, opposite, in_column}, pair, deadly_of(pos, cells, pair)};
            if (engine->sink->technique == TECHNIQUE_HIDDEN_RECTANGLE) {
                conclude_hidden(engine, &rectangle);
            } else {
                deadly_conclude(engine, &rectangle.deadly);
                conclude_x_wing(engine, &rectangle);
            }
        }
    }
}

/* Unique and hidden rectangles. Every type has a corner that holds just the pair, so the search
 * starts from those. */
Search find_rectangle(const Position *pos, Workspace *work, StepSink *sink)
{
    DeadlyEngine engine = {pos, sink, four_types(VARIANT_UNIQUE_RECTANGLE_TYPE_1)};
    engine.variants.of[TYPE_SCATTERED_DIGIT] = VARIANT_UNIQUE_RECTANGLE_TYPE_5;
    engine.variants.of[TYPE_X_WING] = VARIANT_UNIQUE_RECTANGLE_TYPE_6;
    engine.variants.of[TYPE_HIDDEN_SIDE] = VARIANT_HIDDEN_RECTANGLE_TYPE_2;
    FOR_EACH_CELL (corner, pos->bivalue)
        search_from(&engine, corner);
    return SEARCH_CONTINUE;
}

static Digits options_unless_given(const Position *pos, Cell cell)
{
    return cells_has(pos->givens, cell) ? 0 : options_at(pos, cell);
}

/* A solved corner fixes the order: its digit recurs opposite, and one other fills its neighbours.
 */
static void search_avoidable_from(DeadlyEngine *engine, Cell corner)
{
    const Position *pos = engine->pos;
    Digit digit = (Digit)pos->value[corner];
    FOR_EACH_CELL (opposite, cells_allowing(pos, digit) & ~pos->givens) {
        if (!could_swap(pos, corner, opposite))
            continue;
        Digits others =
            options_unless_given(pos, cell_at(cell_row(corner), cell_column(opposite))) &
            options_unless_given(pos, cell_at(cell_row(opposite), cell_column(corner)));
        Cells cells = rectangle_corners(corner, opposite);
        FOR_EACH_DIGIT (other, cells_first(cells & ~pos->open) == corner ? others : 0) {
            Deadly deadly = deadly_of(pos, cells, digit_bit(digit) | digit_bit(other));
            deadly_conclude(engine, &deadly);
        }
    }
}

Search find_avoidable_rectangle(const Position *pos, Workspace *work, StepSink *sink)
{
    DeadlyEngine engine = {
        .pos = pos, .sink = sink, .variants = four_types(VARIANT_AVOIDABLE_RECTANGLE_TYPE_1)};
    FOR_EACH_CELL (corner, all_cells(pos) & ~pos->open & ~pos->givens)
        search_avoidable_from(&engine, corner);
    return SEARCH_CONTINUE;
}
