#include "techniques/shared/guardians.h"

#include <assert.h>

typedef struct {
    const Position *pos;
    const Candidates *guardians;
    Cells cells;
    GuardianVisitor *visit;
    void *context;
} Guard;

static void offer(const Guard *guard, GuardianConclusion *conclusion)
{
    candidates_keep(&conclusion->eliminate, &guard->pos->candidates);
    if (!candidates_empty(&conclusion->eliminate))
        guard->visit(guard->context, conclusion);
}

/* Two cells hold the guardians, and one of the two must take a digit that is no guardian. If the
 * other took such a digit too, no guardian would be left. */
static void conclude_locked(const Guard *guard, House house)
{
    Digits guarding = candidates_digits(guard->guardians, guard->cells);
    FOR_EACH_DIGIT (digit, digits_in(guard->pos, guard->cells) & ~guarding) {
        if (!cells_within(places_in(guard->pos, house, digit), guard->cells))
            continue;
        GuardianConclusion conclusion = {
            .rule = GUARDIAN_LOCKED, .links = {house_constraint(house, digit)}, .link_count = 1};
        FOR_EACH_DIGIT (other, ALL_DIGITS & ~digit_bit(digit))
            conclusion.eliminate.with[other] = guard->cells & ~guard->guardians->with[other];
        offer(guard, &conclusion);
    }
}

static void offer_subset(const Guard *guard, House house, Cells cells, Digits digits)
{
    GuardianConclusion conclusion = {
        .rule = GUARDIAN_SUBSET, .house = house, .cells = cells, .digits = digits};
    FOR_EACH_DIGIT (digit, digits)
        conclusion.eliminate.with[digit] = cells_seeing_all(
            guard->pos, guard->guardians->with[digit] | (cells & cells_with(guard->pos, digit)));
    offer(guard, &conclusion);
}

/* A true guardian and n other cells of its house, with n + 1 digits in all, use every one of them.
 * Cells that are a subset by themselves owe nothing to the guardians, and are left out. So is a
 * house of a large grid that is still mostly open. */
static void conclude_subsets(const Guard *guard, House house)
{
    enum {
        MOST_OTHERS = 7
    };
    Cells open = house_cells(guard->pos, house) & guard->pos->open & ~guard->cells;
    if (cells_count(open) > MOST_OTHERS)
        return;
    Cell others[MOST_OTHERS];
    int count = 0;
    FOR_EACH_CELL (cell, open)
        others[count++] = cell;

    Digits guarding = candidates_digits(guard->guardians, guard->cells);
    Digits digits[1 << MOST_OTHERS] = {0};
    bool locked[1 << MOST_OTHERS] = {0};
    for (unsigned subset = 1; subset < 1U << count; subset++) {
        digits[subset] =
            digits[subset & (subset - 1)] | guard->pos->digits[others[bits_first(subset)]];
        locked[subset] = bits_count(digits[subset]) <= bits_count(subset);
        FOR_EACH_BIT (member, subset)
            locked[subset] |= locked[subset ^ 1U << member];
        if (locked[subset] || bits_count(digits[subset] | guarding) != bits_count(subset) + 1)
            continue;
        Cells cells = NO_CELLS;
        FOR_EACH_BIT (member, subset)
            cells |= cell_bit(others[member]);
        offer_subset(guard, house, cells, digits[subset] | guarding);
    }
}

void guardians_conclude(const Position *pos, const Candidates *guardians, GuardianVisitor *visit,
                        void *context)
{
    Guard guard = {pos, guardians, candidates_cells(guardians), visit, context};
    int cell_count = cells_count(guard.cells);
    if (cell_count == 0)
        return;
    GuardianConclusion rivals = {.rule = GUARDIAN_RIVALS,
                                 .eliminate = rivals_of_all(pos, guardians)};
    offer(&guard, &rivals);

    Houses houses = cell_count > 1 ? houses_holding(pos, guard.cells) : 0;
    FOR_EACH_HOUSE (house, cell_count == 2 ? houses : 0)
        conclude_locked(&guard, house);
    FOR_EACH_HOUSE (house, houses)
        conclude_subsets(&guard, house);
}

void guardians_add_conclusion(Step *step, const GuardianConclusion *conclusion)
{
    candidates_add_all(&step->eliminate, &conclusion->eliminate);
    for (int i = 0; i < conclusion->link_count; i++)
        step_write_strong(step, conclusion->links[i]);
    if (conclusion->rule == GUARDIAN_SUBSET)
        step_write_truth_set(step, ROLE_SET, conclusion->cells, conclusion->digits,
                             house_bit(conclusion->house));
}

/* Marks what the newly true candidates rule out, and returns the part of it that is new. */
static Candidates rule_out(const Position *pos, const Candidates *now_true, int length,
                           GuardianReach *reach)
{
    Candidates now_false = {0};
    FOR_EACH_CANDIDATE (cause, now_true) {
        Candidates rivals = open_rivals(pos, cause);
        candidates_remove_all(&rivals, &reach->ruled_out);
        FOR_EACH_CANDIDATE (rival, &rivals) {
            reach->false_by[rival] = (int16_t)cause;
            reach->length[rival] = (uint8_t)length;
        }
        candidates_add_all(&reach->ruled_out, &rivals);
        candidates_add_all(&now_false, &rivals);
    }
    return now_false;
}

void guardian_reach(const Position *pos, Candidate guardian, int most_links, GuardianReach *reach)
{
    assert(position_has(pos, guardian) && most_links <= UINT8_MAX);
    reach->guardian = guardian;
    reach->ruled_out = (Candidates){0};
    Candidates now_true = {0};
    candidates_add(&now_true, guardian);
    Candidates ever_true = now_true;
    for (int length = 0;; length++) {
        Candidates now_false = rule_out(pos, &now_true, length, reach);
        if (length == most_links || candidates_empty(&now_false))
            return;
        now_true = (Candidates){0};
        FOR_EACH_CANDIDATE (cause, &now_false) {
            CandidateConstraints around = constraints_of(pos, cause);
            for (int i = 0; i < around.count; i++) {
                if (constraint_size(pos, around.each[i]) != 2)
                    continue;
                Candidates pair = open_members(pos, around.each[i]);
                candidates_remove(&pair, cause);
                Candidate other = candidates_first(&pair);
                if (candidates_has(&ever_true, other))
                    continue;
                candidates_add(&ever_true, other);
                candidates_add(&now_true, other);
                reach->true_by[other] = (int16_t)cause;
                reach->link[other] = (int16_t)around.each[i];
            }
        }
    }
}

void guardian_add_chain(const Position *pos, Step *step, const GuardianReach *reach,
                        Candidate target)
{
    Candidate cause = reach->false_by[target];
    if (cause == reach->guardian) {
        witness_begin(&step->witness, ROLE_BRANCH, 0);
    } else {
        guardian_add_chain(pos, step, reach, reach->true_by[cause]);
        step_write_strong(step, reach->link[cause]);
    }
    step_write_lone_node(step, cause);
    step_write_weak_to(pos, step, cause, target);
}
