/* Exocet. The pattern is the three cross lines. Each base digit in turn has a cover: the lines that
 * hold its places on them. The tally is the ExocetRule. The mirror rule starts with the cells of
 * the mirror of each target that it clears. */
#include "proof/layout.h"
#include "step/exocet_rules.h"

static const PartLayout layout[] = {{ROLE_MIRROR, PART_REPEATED, .cells = MANY},
                                    {ROLE_BASE, PART_ONCE, .cells = 2},
                                    {ROLE_TARGET, PART_ONCE, .cells = 2},
                                    {ROLE_PATTERN, PART_ONCE, .houses = 3},
                                    {ROLE_COVER, PART_REPEATED, .houses = 2, .digits = 1},
                                    {ROLE_TALLY, PART_ONCE, .numbers = 1},
                                    {0}};

typedef struct {
    Cells base, targets;
    Cells rest; /* the cross lines, less the targets and the cells that see the base */
    Houses cross;
    Digits digits;
} Exocet;

static bool has_its_shape(const Position *pos, const Exocet *exocet)
{
    Houses holding = houses_holding(exocet->base);
    if (cells_count(exocet->base) != 2 || bits_count(holding) != 2 ||
        cells_count(exocet->targets) != 2 ||
        !cells_within(exocet->base | exocet->targets, pos->open) || bits_count(exocet->cross) != 3)
        return false;
    Cells crossing = houses_cells(exocet->cross);
    Cells on_the_line = crossing & houses_cells(holding & ALL_LINES);
    return !(exocet->cross & ~(holding & ALL_ROWS ? ALL_COLUMNS : ALL_ROWS)) &&
           bits_count(houses_meeting(on_the_line) & ALL_BOXES) == 3 &&
           !cells_meet(crossing, exocet->base) &&
           cells_within(exocet->targets, crossing & ~cells_seeing_all(exocet->base));
}

static bool is_covered(const Position *pos, const Witness *witness, const Exocet *exocet)
{
    const Part *cover = NULL;
    FOR_EACH_DIGIT (digit, exocet->digits) {
        cover = witness_next_part(witness, ROLE_COVER, cover);
        Houses houses = part_houses(witness, cover);
        Cells places = exocet->rest & cells_allowing(pos, digit);
        if (part_digits(witness, cover) != digit_bit(digit) ||
            (houses & ~(houses_meeting(places) & ALL_LINES)) ||
            !cells_within(places, houses_cells(houses)))
            return false;
    }
    return witness_count(witness, ROLE_COVER) == bits_count(exocet->digits);
}

/* The base cells and their digits on the cross lines, and perhaps those digits in further houses.
 */
static bool truths_fit(const Position *pos, const Step *step, const Exocet *exocet, Houses further)
{
    ConstraintList truths = {0};
    constraint_list_add_cells(&truths, exocet->base);
    FOR_EACH_HOUSE (house, exocet->cross | further) {
        FOR_EACH_DIGIT (digit, exocet->digits & digits_in(pos, house_cells(house))) {
            Constraint truth = house_constraint(house, digit);
            if (bits_has(exocet->cross, house) || constraint_list_has(&step->truths, truth))
                constraint_list_add(&truths, truth);
        }
    }
    return proof_truths_are(step, &truths);
}

/* The digits of each target that the rest cannot give to both other cross lines. */
static Candidates unsupplied(const Position *pos, const Exocet *exocet)
{
    Candidates lacking = {0};
    FOR_EACH_CELL (target, exocet->targets) {
        Cells others = exocet->rest & ~houses_cells(exocet->cross & houses_of(target));
        FOR_EACH_DIGIT (digit, exocet->digits) {
            bool supplied = false;
            FOR_EACH_CELL_PAIR (a, b, others & cells_allowing(pos, digit))
                supplied |= !cell_sees(a, b);
            if (!supplied)
                candidates_add(&lacking, candidate_at(target, digit));
        }
    }
    return lacking;
}

/* Where a target's digit can go in the other target's box. */
static Cells mirror_of(const Exocet *exocet, Cell target)
{
    Cell other = cells_first(exocet->targets & ~cell_bit(target));
    return house_cells(box_of(other)) & ~cells_seeing_all(exocet->base) & ~peers_of(target) &
           ~houses_cells(exocet->cross);
}

/* The digits of each target that its listed mirror lacks; none if a part is no mirror. */
static Candidates unmirrored(const Position *pos, const Witness *witness, const Exocet *exocet)
{
    Candidates lacking = {0};
    FOR_EACH_PART (part, witness, ROLE_MIRROR) {
        Cells mirror = part_cells(witness, part);
        Cells targets = NO_CELLS;
        FOR_EACH_CELL (target, exocet->targets)
            targets |= cells_equal(mirror, mirror_of(exocet, target)) ? cell_bit(target) : NO_CELLS;
        if (cells_empty(targets))
            return (Candidates){0};
        FOR_EACH_DIGIT (digit, exocet->digits)
            lacking.with[digit] |=
                cells_meet(mirror, cells_allowing(pos, digit)) ? NO_CELLS : targets;
    }
    return lacking;
}

static Digits locked_in_base(const Position *pos, const Exocet *exocet)
{
    Digits locked = 0;
    FOR_EACH_HOUSE (house, houses_holding(exocet->base))
        locked |= exocet->digits & ~digits_in(pos, house_cells(house) & ~exocet->base);
    return locked;
}

static bool follows_its_rule(const Position *pos, const Step *step, const Exocet *exocet)
{
    const Witness *witness = &step->witness;
    int rule = witness_item(witness, ROLE_TALLY, ITEM_NUMBER);
    Houses further = rule == EXOCET_MIRROR        ? houses_meeting(exocet->targets) & ALL_BOXES
                     : rule == EXOCET_KNOWN_DIGIT ? houses_holding(exocet->base)
                                                  : 0;
    if (!truths_fit(pos, step, exocet, further) ||
        (rule != EXOCET_MIRROR && witness_part(witness, ROLE_MIRROR)))
        return false;
    Candidates lacking;
    switch (rule) {
    case EXOCET_TARGETS:
        return proof_eliminates_within(step, ALL_DIGITS & ~exocet->digits, exocet->targets);
    case EXOCET_BASE:
        return proof_eliminates_within(step, ALL_DIGITS & ~digits_in(pos, exocet->targets),
                                       exocet->base);
    case EXOCET_UNSUPPLIED:
        lacking = unsupplied(pos, exocet);
        return proof_eliminates_among(step, &lacking);
    case EXOCET_MIRROR:
        lacking = unmirrored(pos, witness, exocet);
        return proof_eliminates_among(step, &lacking);
    case EXOCET_KNOWN_DIGIT:
        return proof_eliminates_within(step, locked_in_base(pos, exocet), ALL_CELLS);
    default:
        return false;
    }
}

Fault check_exocet(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    const Witness *witness = &step->witness;
    Exocet exocet = {.base = witness_cells(witness, ROLE_BASE),
                     .targets = witness_cells(witness, ROLE_TARGET),
                     .cross = witness_set(witness, ROLE_PATTERN).houses};
    exocet.digits = digits_in(pos, exocet.base);
    exocet.rest = houses_cells(exocet.cross) & ~exocet.targets & ~cells_seeing_all(exocet.base);
    if (!has_its_shape(pos, &exocet))
        return "lacks a base, three cross lines and two targets on them";
    if (!is_covered(pos, witness, &exocet))
        return "has a base digit that two lines do not cover";
    return follows_its_rule(pos, step, &exocet) ? NULL : "does not follow the rule that it names";
}
