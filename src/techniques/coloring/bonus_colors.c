/* Weak Colors and X-Colors. If a colour sees all of a house's places for its digit but one, that
 * one is true whenever the colour is, and takes it as a bonus. For Weak Colors a single cell must
 * see them; X-Colors pools all the cells of the colour. A bonus cell can be true when its colour is
 * not, so no opposite colour spreads from it, and it is not removed with a false colour. */
#include <assert.h>

#include "techniques/coloring/clusters.h"

/* Nine cells are the most that a colour can have without a clash, which ends its growth. */
enum {
    MOST_BONUSES = 9
};

typedef struct {
    Cell cell;
    House house;
    Cells causes; /* the cells of the colour that rule out the house's other places */
} Bonus;

typedef struct {
    Cells core, cells, seen;
    Bonus bonuses[MOST_BONUSES];
    int bonus_count;

    /* A house in which the colour appears twice, or else one that it empties. */
    House broken;
} Shade;

typedef struct {
    const Position *pos;
    StepSink *sink;
    bool pooled;
    const Cluster *cluster;
    Digit digit;
} BonusSearch;

/* The earliest cells of the colour that see all of these between them. */
static Cells cells_ruling_out(const Shade *shade, Cells cells)
{
    Cells causes = shade->core;
    cells &= ~cells_seeing_any(shade->core);
    for (int i = 0; i < shade->bonus_count; i++) {
        Cell bonus = shade->bonuses[i].cell;
        if (cells_meet(cells, peers_of(bonus)))
            causes |= cell_bit(bonus);
        cells &= ~peers_of(bonus);
    }
    return causes;
}

static House broken_house(const BonusSearch *search, const Shade *shade)
{
    Cell clashing = cells_first(shade->cells & shade->seen);
    if (clashing != NO_CELL)
        return bits_first(houses_of(clashing) & houses_meeting(shade->cells & peers_of(clashing)));
    Cells places = cells_with(search->pos, search->digit);
    Houses emptied = houses_meeting(places) & ~houses_meeting(places & ~shade->seen);
    return emptied ? bits_first(emptied) : NO_HOUSE;
}

/* A house whose last place, once `seen` is ruled out, is new to the colour. */
static Bonus bonus_after(const BonusSearch *search, const Shade *shade, Cells seen)
{
    Cells places = cells_with(search->pos, search->digit);
    FOR_EACH_HOUSE (house, houses_meeting(places & seen)) {
        Cells left = places & house_cells(house) & ~seen;
        if (cells_count(left) == 1 && !cells_meet(left, shade->cells))
            return (Bonus){cells_first(left), house, NO_CELLS};
    }
    return (Bonus){NO_CELL, NO_HOUSE, NO_CELLS};
}

static Bonus next_bonus(const BonusSearch *search, const Shade *shade)
{
    if (search->pooled) {
        Bonus bonus = bonus_after(search, shade, shade->seen);
        if (bonus.cell != NO_CELL)
            bonus.causes = cells_ruling_out(
                shade, places_in(search->pos, bonus.house, search->digit) & shade->seen);
        return bonus;
    }
    FOR_EACH_CELL (cause, shade->cells) {
        Bonus bonus = bonus_after(search, shade, peers_of(cause));
        if (bonus.cell != NO_CELL)
            return (Bonus){bonus.cell, bonus.house, cell_bit(cause)};
    }
    return (Bonus){NO_CELL, NO_HOUSE, NO_CELLS};
}

static Shade grow_shade(const BonusSearch *search, int color)
{
    Cells core = search->cluster->colors[color].with[search->digit];
    Shade shade = {
        .core = core, .cells = core, .seen = search->cluster->seen[color].with[search->digit]};
    while ((shade.broken = broken_house(search, &shade)) == NO_HOUSE) {
        Bonus bonus = next_bonus(search, &shade);
        if (bonus.cell == NO_CELL)
            break;
        assert(shade.bonus_count < MOST_BONUSES);
        shade.bonuses[shade.bonus_count++] = bonus;
        shade.cells |= cell_bit(bonus.cell);
        shade.seen |= peers_of(bonus.cell) & cells_with(search->pos, search->digit);
    }
    return shade;
}

/* Lists the bonus cells that are among `needed`, and those that they rest on. */
static void add_bonuses(Step *step, Digit digit, const Shade *shade, int index, Cells needed)
{
    for (int i = shade->bonus_count - 1; i >= 0; i--)
        if (cells_has(needed, shade->bonuses[i].cell))
            needed |= shade->bonuses[i].causes;
    for (int i = 0; i < shade->bonus_count; i++) {
        Bonus bonus = shade->bonuses[i];
        if (!cells_has(needed, bonus.cell))
            continue;
        witness_begin(&step->witness, ROLE_BONUS, index);
        witness_add(&step->witness, ITEM_CANDIDATE, candidate_at(bonus.cell, digit));
        step_write_truth(step, house_constraint(bonus.house, digit));
    }
}

static void submit_false_color(const BonusSearch *search, const Shade shades[2], int color)
{
    Digit digit = search->digit;
    const Shade *wrong = &shades[color];
    const Shade *right = &shades[!color];
    Cells places = places_in(search->pos, wrong->broken, digit);
    bool clash = cells_meet(wrong->cells, places);

    Step *step = step_begin(search->sink);
    step->place.with[digit] = right->cells;
    cluster_add_to_step(step, search->cluster, 0, color);
    add_bonuses(step, digit, wrong, 0, clash ? places : cells_ruling_out(wrong, places));
    add_bonuses(step, digit, right, 1, right->cells);
    step_write_constraint(step, ROLE_CONTRADICTION, house_constraint(wrong->broken, digit));
    if (!clash)
        step_add_truth(step, house_constraint(wrong->broken, digit));
    step_submit(search->sink, step);
}

void try_bonus_colors(const Position *pos, StepSink *sink, const Cluster *cluster)
{
    Digit digit = candidate_digit(cluster->members[0].candidate);
    const BonusSearch *search =
        &(BonusSearch){pos, sink, .pooled = sink->technique == TECHNIQUE_X_COLORS, cluster, digit};
    Shade shades[2] = {grow_shade(search, 0), grow_shade(search, 1)};
    if (shades[0].broken != NO_HOUSE || shades[1].broken != NO_HOUSE) {
        submit_false_color(search, shades, shades[0].broken == NO_HOUSE);
        return;
    }

    Cells placed = shades[0].cells & shades[1].cells;
    Cells trapped = shades[0].seen & shades[1].seen & ~cells_seeing_any(placed);
    if (cells_empty(placed | trapped))
        return;
    Step *step = step_begin(search->sink);
    step->place.with[search->digit] = placed;
    step_eliminate(step, search->digit, trapped);
    cluster_add_to_step(step, search->cluster, 0, 0);
    for (int color = 0; color < 2; color++)
        add_bonuses(step, search->digit, &shades[color], color,
                    placed | cells_ruling_out(&shades[color], trapped));
    step_submit(search->sink, step);
}
