/* A symmetry that keeps the givens keeps their one solution, so a candidate and its images are all
 * true or all false. gurth.h gives the layout. */
#include "proof/witness/gurth.h"

#include "proof/layout.h"

static const PartLayout layout[] = {
    {ROLE_SYMMETRY, PART_REPEATED, INDEX_COUNTS, .numbers = HOUSE_SIZE}, {0}};

bool gurth_read(const Witness *witness, Transform *transform)
{
    uint8_t transposed = 0;
    uint8_t *lists[] = {transform->rows, transform->columns, transform->digits, &transposed};
    int index = 0;
    FOR_EACH_PART (part, witness, ROLE_SYMMETRY) {
        if (index == COUNT_OF(lists))
            return false;
        int length = lists[index] == &transposed ? 1 : HOUSE_SIZE;
        if (part_count(witness, part, ITEM_NUMBER) != length)
            return false;
        for (int i = 0; i < length; i++) {
            int number = part_item(witness, part, ITEM_NUMBER, i);
            if (number >= HOUSE_SIZE)
                return false;
            lists[index][i] = (uint8_t)number;
        }
        index++;
    }
    transform->transposed = transposed;
    return index == COUNT_OF(lists) && transposed <= 1 && transform_is_symmetry(transform);
}

static Candidates orbit_of(const Transform *transform, Candidate candidate)
{
    Candidates orbit = {0};
    for (; !candidates_has(&orbit, candidate);
         candidate = transform_candidate(transform, candidate))
        candidates_add(&orbit, candidate);
    return orbit;
}

static bool is_false(const Position *pos, const Transform *transform, Candidate candidate)
{
    Candidates orbit = orbit_of(transform, candidate), rivals = rivals_of(candidate);
    Candidates possible = candidates_either(&pos->candidates, &pos->placed);
    return candidates_meet(&orbit, &rivals) || !candidates_within(&orbit, &possible);
}

static bool is_true(const Position *pos, const Transform *transform, Candidate candidate)
{
    Candidates orbit = orbit_of(transform, candidate);
    if (candidates_meet(&orbit, &pos->placed))
        return true;
    Cell cell = candidate_cell(candidate);
    Digits others = pos->digits[cell] & ~digit_bit(candidate_digit(candidate));
    FOR_EACH_DIGIT (other, others)
        if (!is_false(pos, transform, candidate_at(cell, other)))
            return false;
    return others != 0;
}

Fault check_gurth_symmetry(const Position *pos, const Step *step)
{
    Fault fault = layout_check(step, layout);
    if (fault)
        return fault;
    Transform transform;
    if (!gurth_read(&step->witness, &transform) || step->truths.count)
        return "does not rest on one symmetry of the grid";
    FOR_EACH_CELL (cell, pos->givens) {
        Candidate image = transform_candidate(&transform, candidate_at(cell, pos->value[cell]));
        if (!cells_has(pos->givens, candidate_cell(image)) || !candidates_has(&pos->placed, image))
            return "has a symmetry that does not map the givens onto themselves";
    }
    if (!cells_equal(candidates_cells(&step->place) | candidates_cells(&step->eliminate),
                     step->cells))
        return "does not list exactly the cells that it changes";
    FOR_EACH_CANDIDATE (candidate, &step->eliminate)
        if (!is_false(pos, &transform, candidate))
            return "eliminates a candidate that its symmetry allows";
    FOR_EACH_CANDIDATE (candidate, &step->place)
        if (!is_true(pos, &transform, candidate))
            return "places a candidate that its symmetry does not force";
    return NULL;
}
