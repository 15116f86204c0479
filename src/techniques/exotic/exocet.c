/* Exocet. Two base cells share a segment. Three cross lines run across it, one through the
 * segment's third cell and one through each other box. A digit that is true in the base must appear
 * on all three, away from the base. If two houses cover its places on them, apart from two target
 * cells, then one of its copies is in a target. When that holds for every candidate of the base,
 * the two targets hold the base's two digits, one each. */
#include "grid/strands.h"
#include "step/exocet_rules.h"
#include "techniques/finder.h"

enum {
    CROSS_LINES = 3,
    MOST_BASE_DIGITS = 4
};

typedef struct {
    Cells base, seeing_base, chute;
    Cells rest; /* the cross lines, less the targets and the cells that see the base */
    const Position *pos;
    StepSink *sink;
    House line; /* the base's */
    House cross[CROSS_LINES];
    Cell targets[2];
    Digits digits;
    Houses supply[DIGIT_COUNT][CROSS_LINES]; /* the lines on which each cross line has a digit */
    bool junior;
} Exocet;

/* For each digit and line, the lines across it on which it may have that digit. */
typedef struct {
    Houses lines[DIGIT_COUNT][FIRST_BOX];
} Meetings;

static Cells target_cells(const Exocet *exocet)
{
    return cell_bit(exocet->targets[0]) | cell_bit(exocet->targets[1]);
}

/* The lines parallel to the base on which a cross line has one of these cells. */
static Houses lines_at(const Exocet *exocet, int cross, Cells cells)
{
    return houses_meeting(cells & house_cells(exocet->cross[cross])) & ALL_LINES &
           ~house_bit(exocet->cross[cross]);
}

static bool can_supply_two(Houses a, Houses b)
{
    return a && b && bits_count(a | b) >= 2;
}

/* Three cells in which the cross lines all get a digit, or none. Only a line is a clash. */
static Cells a_supply(const Exocet *exocet, const Houses lines[CROSS_LINES])
{
    FOR_EACH_HOUSE (first, lines[0])
        FOR_EACH_HOUSE (second, lines[1] & ~house_bit(first))
            FOR_EACH_HOUSE (third, lines[2] & ~house_bit(first) & ~house_bit(second))
                return (house_cells(first) & house_cells(exocet->cross[0])) |
                       (house_cells(second) & house_cells(exocet->cross[1])) |
                       (house_cells(third) & house_cells(exocet->cross[2]));
    return NO_CELLS;
}

/* Returns one cover of the digit by at most two lines, and gathers all their lines in `any`. */
static Houses cover_of(const Exocet *exocet, Digit digit, Houses *any)
{
    Cells places = cells_allowing(exocet->pos, digit) & exocet->rest;
    Houses smallest = cells_empty(places) ? 0 : ALL_HOUSES;
    FOR_EACH_HOUSE (first, houses_meeting(places) & ALL_LINES) {
        Cells left = places & ~house_cells(first);
        FOR_EACH_HOUSE (second,
                        cells_empty(left) ? house_bit(first) : houses_holding(left) & ALL_LINES) {
            Houses cover = house_bit(first) | house_bit(second);
            *any |= cover;
            smallest = bits_count(cover) < bits_count(smallest) ? cover : smallest;
        }
    }
    return smallest;
}

static void submit_rule(const Exocet *exocet, Step *step, ExocetRule rule)
{
    if (!step_keep_open(step, exocet->pos))
        return;
    Witness *witness = &step->witness;
    step->variant = exocet->junior ? VARIANT_JUNIOR_EXOCET : VARIANT_SENIOR_EXOCET;
    step_add_cell_truths(step, exocet->base);
    step_write_cells(step, ROLE_BASE, exocet->base);
    step_write_cells(step, ROLE_TARGET, target_cells(exocet));
    witness_begin(witness, ROLE_PATTERN, 0);
    for (int i = 0; i < CROSS_LINES; i++) {
        House cross = exocet->cross[i];
        witness_add(witness, ITEM_HOUSE, cross);
        step_add_house_truths(step, house_bit(cross),
                              exocet->digits & digits_in(exocet->pos, house_cells(cross)));
    }
    FOR_EACH_DIGIT (digit, exocet->digits) {
        Houses any = 0;
        step_write_set(step, ROLE_COVER, NO_CELLS, digit_bit(digit), cover_of(exocet, digit, &any));
    }
    step_write_item(step, ROLE_TALLY, ITEM_NUMBER, rule);
    step_submit(exocet->sink, step);
}

static void clear_targets(const Exocet *exocet, Step *step)
{
    step_eliminate_digits(step, ALL_DIGITS & ~exocet->digits, target_cells(exocet));
}

static void clear_base(const Exocet *exocet, Step *step)
{
    step_eliminate_digits(step, exocet->digits & ~digits_in(exocet->pos, target_cells(exocet)),
                          exocet->base);
}

/* A target's digit is not in the other target, so the rest must supply both other cross lines. */
static void clear_unsupplied(const Exocet *exocet, Step *step)
{
    for (int i = 0; i < CROSS_LINES; i++) {
        Cells target = target_cells(exocet) & house_cells(exocet->cross[i]);
        FOR_EACH_DIGIT (digit, cells_count(target) == 1 ? exocet->digits : 0) {
            Cells places = cells_allowing(exocet->pos, digit) & exocet->rest;
            if (!can_supply_two(lines_at(exocet, (i + 1) % CROSS_LINES, places),
                                lines_at(exocet, (i + 2) % CROSS_LINES, places)))
                step_eliminate(step, digit, target);
        }
    }
}

/* In the other target's box, a target's digit is kept off the base's line, its own line and the
 * cross line. That leaves two cells, its mirror. */
static void clear_unmirrored(const Exocet *exocet, Step *step)
{
    for (int i = 0; i < 2 && exocet->junior; i++) {
        Cell target = exocet->targets[i];
        Cell other = exocet->targets[1 - i];
        Cells mirror = house_cells(box_of(other)) & ~house_cells(exocet->line) & ~peers_of(target) &
                       ~exocet->rest & ~cell_bit(other);
        FOR_EACH_DIGIT (digit, exocet->digits & exocet->pos->digits[target]) {
            if (cells_meet(mirror, cells_allowing(exocet->pos, digit)))
                continue;
            step_eliminate(step, digit, cell_bit(target));
            step_add_truth(step, house_constraint(box_of(other), digit));
            step_write_cells(step, ROLE_MIRROR, mirror);
        }
    }
}

/* A digit locked in the base is in a target, and twice in the rest: once in each covering line. */
static void clear_known_digits(const Exocet *exocet, Step *step)
{
    FOR_EACH_DIGIT (digit, exocet->digits) {
        FOR_EACH_HOUSE (house, houses_holding(exocet->base)) {
            if (!cells_within(places_in(exocet->pos, house, digit), exocet->base))
                continue;
            Houses covers = 0;
            cover_of(exocet, digit, &covers);
            Cells cleared =
                cells_seeing_all(target_cells(exocet)) | (houses_cells(covers) & ~exocet->rest);
            if (cells_meet(cleared, cells_with(exocet->pos, digit))) {
                step_eliminate(step, digit, cleared);
                step_add_truth(step, house_constraint(house, digit));
            }
            break;
        }
    }
}

static void apply_rules(const Exocet *exocet)
{
    static void (*const rules[])(const Exocet *,
                                 Step *) = {[EXOCET_TARGETS] = clear_targets,
                                            [EXOCET_BASE] = clear_base,
                                            [EXOCET_UNSUPPLIED] = clear_unsupplied,
                                            [EXOCET_MIRROR] = clear_unmirrored,
                                            [EXOCET_KNOWN_DIGIT] = clear_known_digits};
    for (ExocetRule rule = EXOCET_TARGETS; rule <= EXOCET_KNOWN_DIGIT; rule++) {
        Step *step = step_begin(exocet->sink);
        rules[rule](exocet, step);
        submit_rule(exocet, step, rule);
    }
}

/* A junior's targets lie in the base's chute, beside companions that have no base digit. */
static bool has_junior_shape(const Exocet *exocet)
{
    Cells companions = exocet->rest & exocet->chute;
    FOR_EACH_DIGIT (digit, exocet->digits)
        if (cells_meet(companions, cells_allowing(exocet->pos, digit)))
            return false;
    return cells_within(target_cells(exocet), exocet->chute) &&
           box_of(exocet->targets[0]) != box_of(exocet->targets[1]);
}

/* If the cross lines could all get a base digit without the targets, nothing would follow. */
static bool needs_the_targets(const Exocet *exocet)
{
    Houses first = houses_of(exocet->targets[0]), second = houses_of(exocet->targets[1]);
    Houses kept[CROSS_LINES];
#pragma GCC unroll 3
    for (int i = 0; i < CROSS_LINES; i++)
        kept[i] = ~(first * bits_has(first, exocet->cross[i]) |
                    second * bits_has(second, exocet->cross[i]));
    FOR_EACH_DIGIT (digit, exocet->digits) {
        const Houses *all = exocet->supply[digit];
        Houses lines[CROSS_LINES] = {all[0] & kept[0], all[1] & kept[1], all[2] & kept[2]};
        if (!cells_empty(a_supply(exocet, lines)))
            return false;
    }
    return true;
}

static void try_pair(Exocet *exocet, Cells crossing, Cell a, Cell b)
{
    exocet->targets[0] = a;
    exocet->targets[1] = b;
    exocet->rest = crossing & ~target_cells(exocet);
    bool fits = exocet->junior ? has_junior_shape(exocet)
                               : !cells_within(target_cells(exocet), exocet->chute);
    if (fits && needs_the_targets(exocet))
        apply_rules(exocet);
}

/* Whichever way a base digit could be supplied, a target must be among its cells. */
static void try_targets(Exocet *exocet, const Meetings *meetings)
{
    Cells crossing = (house_cells(exocet->cross[0]) | house_cells(exocet->cross[1]) |
                      house_cells(exocet->cross[2])) &
                     ~exocet->seeing_base;
    Cells eligible = cells_with_any(exocet->pos, exocet->digits) & crossing &
                     (exocet->junior ? exocet->chute : ALL_CELLS);
    Cells supplies[MOST_BASE_DIGITS];
    int count = 0;
    FOR_EACH_DIGIT (digit, exocet->digits) {
        for (int i = 0; i < CROSS_LINES; i++)
            exocet->supply[digit][i] =
                meetings->lines[digit][exocet->cross[i]] & ~house_bit(exocet->line);
        exocet->supply[digit][0] &= ~chute_lines(exocet->line / 3); /* it crosses the base's box */
        supplies[count] = a_supply(exocet, exocet->supply[digit]);
        count += !cells_empty(supplies[count]);
    }
    FOR_EACH_CELL (a, eligible) {
        Cells partners = walk_rest(&a_walk);
        for (int i = 0; i < count; i++)
            partners &= supplies[i] | -(uint64_t)cells_has(supplies[i], a);
        FOR_EACH_CELL (b, partners)
            try_pair(exocet, crossing, a, b);
    }
}

/* The base is a line's segment less the cell at index `third`. */
static void try_base(const Position *pos, const Meetings *meetings, StepSink *sink, House line,
                     int third, bool juniors)
{
    Cell spare = house_cell(line, third);
    Exocet exocet = {.pos = pos, .sink = sink, .line = line, .junior = juniors};
    exocet.base = house_cells(line) & house_cells(box_of(spare)) & ~cell_bit(spare);
    exocet.digits = digits_in(pos, exocet.base);
    if (!cells_within(exocet.base, pos->open) || bits_count(exocet.digits) < 3 ||
        bits_count(exocet.digits) > MOST_BASE_DIGITS)
        return;

    exocet.seeing_base = cells_seeing_all(exocet.base);
    exocet.chute = houses_cells(chute_lines(line / 3));
    House first_across = line < FIRST_COLUMN ? FIRST_COLUMN : FIRST_ROW;
    exocet.cross[0] = first_across + third;
    for (int choice = 0; choice < 9; choice++) {
        exocet.cross[1] = first_across + (third / 3 + 1) % 3 * 3 + choice / 3;
        exocet.cross[2] = first_across + (third / 3 + 2) % 3 * 3 + choice % 3;
        try_targets(&exocet, meetings);
    }
}

Search find_exocet(const Position *pos, Workspace *work, StepSink *sink)
{
    Meetings meetings = {0};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        FOR_EACH_CELL (cell, cells_allowing(pos, digit)) {
            meetings.lines[digit][row_of(cell)] |= house_bit(column_of(cell));
            meetings.lines[digit][column_of(cell)] |= house_bit(row_of(cell));
        }
    }
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH_HOUSE (line, ALL_LINES)
            for (int third = 0; third < 9 && !work->halted; third++)
                try_base(pos, &meetings, sink, line, third, pass == 0);
    return SEARCH_CONTINUE;
}
