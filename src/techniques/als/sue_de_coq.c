/* Sue de Coq. Two or three cells where a line meets a box hold at least two digits more than they
 * can use. More cells of the line and of the box, with none of those digits in common, bring the
 * cells level with the digits. No digit fits twice where it is counted once, so all are used: each
 * in the line, in the box, or where they meet. */
#include "techniques/finder.h"
#include "techniques/shared/spare_sets.h"

enum {
    MOST_SIDES = GENERAL_BUILD ? 1 << 9 : 1 << 7,
    MOST_IN_A_SEGMENT = GENERAL_BUILD ? 5 : 3
};

typedef struct {
    Cells core, in_line, in_box;
    Digits digits, line_digits, box_digits;
    House line, box;
} Pattern;

typedef struct {
    const Position *pos;
    StepSink *sink;
    const SpareSets *sets;
} CoqSearch;

/* The sets of a house that can stand beside a core: each must take one of its digits or more, and
 * leave the other side two to choose from. With two cells in the core, only a set with one digit to
 * spare can add up. Returns how many there are. */
static int list_sides(const SpareSets *sets, SpareSet core, SpareSet sides[MOST_SIDES])
{
    int kept = 0;
    for (int i = 0, count = bits_count(core.members) == 2 ? sets->with_one : sets->count; i < count;
         i++) {
        SpareSet set = sides[kept] = sets->each[i];
        int needed = i < sets->with_one ? 2 : 3;
        bool takes_one = bits_count(set.digits & core.digits) >= needed;
        bool leaves_two = bits_count(core.digits & ~set.digits) >= 2;
        kept += !(set.members & core.members) & takes_one & leaves_two;
    }
    return kept;
}

/* How many of the core's digits a side must take. */
static int gain(SpareSet side, Digits core_digits)
{
    return bits_count(side.members) - bits_count(side.digits & ~core_digits);
}

static Candidates victims_of(const Position *pos, const Pattern *pattern)
{
    Candidates victims = {0};
    FOR_EACH_DIGIT (digit, pattern->line_digits | (pattern->digits & ~pattern->box_digits))
        victims.with[digit] |=
            places_in(pos, pattern->line, digit) & ~pattern->core & ~pattern->in_line;
    FOR_EACH_DIGIT (digit, pattern->box_digits | (pattern->digits & ~pattern->line_digits))
        victims.with[digit] |=
            places_in(pos, pattern->box, digit) & ~pattern->core & ~pattern->in_box;
    return victims;
}

static void report(const CoqSearch *search, const Pattern *pattern)
{
    Candidates victims = victims_of(search->pos, pattern);
    if (cells_meet(pattern->in_line, pattern->in_box) || candidates_empty(&victims))
        return;
    Step *step = step_begin_at_cost(
        search->sink, cells_count(pattern->core | pattern->in_line | pattern->in_box));
    if (!step)
        return;
    step_write_truth_set(step, ROLE_INTERSECTION, pattern->core, pattern->digits,
                         house_bit(pattern->line) | house_bit(pattern->box));
    step_write_truth_set(step, ROLE_SET, pattern->in_line, pattern->line_digits,
                         house_bit(pattern->line));
    step_write_truth_set(step, ROLE_SET, pattern->in_box, pattern->box_digits,
                         house_bit(pattern->box));
    step->eliminate = victims;
    if (cells_count(pattern->in_line | pattern->in_box) > 2)
        step->variant = VARIANT_EXTENDED_SUE_DE_COQ;
    step_submit(search->sink, step);
}

static void try_core(const CoqSearch *search, House line, House box, Members members)
{
    const Position *pos = search->pos;
    Cells core = house_members(pos, line, members);
    Digits digits = 0;
    FOR_EACH_CELL (cell, core)
        digits |= pos->digits[cell];
    int surplus = bits_count(digits) - bits_count(members);
    SpareSet line_sides[MOST_SIDES];
    SpareSet box_sides[MOST_SIDES];
    int line_count =
        surplus < 2 ? 0 : list_sides(&search->sets[line], (SpareSet){members, digits}, line_sides);
    if (!line_count)
        return;
    int box_count = list_sides(&search->sets[box],
                               (SpareSet){house_indices(pos, box, core), digits}, box_sides);
    for (const SpareSet *b = box_sides; b < box_sides + box_count; b++) {
        for (const SpareSet *a = line_sides; a < line_sides + line_count; a++) {
            if ((a->digits & b->digits & digits) || gain(*a, digits) + gain(*b, digits) != surplus)
                continue;
            Pattern pattern = {.core = core,
                               .in_line = house_members(pos, line, a->members),
                               .in_box = house_members(pos, box, b->members),
                               .digits = digits,
                               .line_digits = a->digits,
                               .box_digits = b->digits,
                               .line = line,
                               .box = box};
            report(search, &pattern);
        }
    }
}

static void try_segment(const CoqSearch *search, House line, House box)
{
    const Position *pos = search->pos;
    Cells cells = pos->open & house_cells(pos, line) & house_cells(pos, box);
    if (cells_count(cells) < 2 || cells_count(cells) > MOST_IN_A_SEGMENT)
        return;
    FOR_EACH_SUBSET (core, house_indices(pos, line, cells))
        if (bits_several(core))
            try_core(search, line, box, (Members)core);
}

Search find_sue_de_coq(const Position *pos, Workspace *work, StepSink *sink)
{
    CoqSearch search = {.pos = pos, .sink = sink, .sets = spare_sets(pos, work)};
    if (!search.sets)
        return SEARCH_STOP;
    Houses changed = sink_changed_houses(sink);
    for (House line = 0; line < FIRST_BOX; line++) {
        Houses boxes = houses_meeting(pos, pos->open & house_cells(pos, line)) & ALL_BOXES;
        FOR_EACH_HOUSE (box, changed & house_bit(line) ? boxes : boxes & changed)
            try_segment(&search, line, box);
    }
    return SEARCH_CONTINUE;
}
