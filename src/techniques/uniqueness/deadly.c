#include "techniques/uniqueness/deadly.h"

Deadly deadly_of(const Position *pos, Cells cells, Digits digits)
{
    return (Deadly){candidates_of(digits, cells), candidates_in(pos, ALL_DIGITS & ~digits, cells)};
}

Cells deadly_cells_for_pair(const Position *pos, Digits pair)
{
    Cells cells = cells_with_any(pos, pair);
    FOR_EACH_DIGIT (digit, pair)
        cells &= ~cells_seeing_any(pos, pos->placed.with[digit]);
    return cells;
}

void deadly_write(Step *step, const Deadly *deadly, NamedForm variant)
{
    step->variant = variant;
    step->cells = candidates_cells(&deadly->digits);
    for (Cells left = step->cells; !cells_empty(left);) {
        Digits digits = candidates_digits(&deadly->digits, cell_bit(cells_first(left)));
        Cells alike = left;
        FOR_EACH_DIGIT (digit, digits)
            alike &= deadly->digits.with[digit];
        step_write_set(step, ROLE_PATTERN, alike, digits, 0);
        left &= ~alike;
    }
    step_write_candidates(step, ROLE_GUARDIANS, &deadly->guardians);
}

/* Roughly how many things a player must notice. */
static int cost_of(const Deadly *deadly, const GuardianConclusion *conclusion)
{
    return cells_count(candidates_cells(&deadly->digits)) +
           cells_count(candidates_cells(&deadly->guardians)) + conclusion->link_count +
           2 * cells_count(conclusion->cells);
}

void deadly_offer(DeadlyEngine *engine, const Deadly *deadly, DeadlyType type,
                  const GuardianConclusion *conclusion)
{
    if (!candidates_meet(&conclusion->eliminate, &engine->pos->candidates))
        return;
    Step *step = step_begin_at_cost(engine->sink, cost_of(deadly, conclusion));
    if (!step)
        return;
    deadly_write(step, deadly, engine->variants.of[type]);
    guardians_add_conclusion(step, conclusion);
    step_submit(engine->sink, step);
}

static DeadlyType type_of(const Position *pos, const Deadly *deadly, GuardianRule rule)
{
    if (rule != GUARDIAN_RIVALS)
        return rule == GUARDIAN_SUBSET ? TYPE_SUBSET : TYPE_LOCKED;
    Cells cells = candidates_cells(&deadly->guardians);
    if (cells_count(cells) == 1)
        return TYPE_ONE_CELL;
    if (bits_count(candidates_digits(&deadly->guardians, cells)) > 1)
        return TYPE_MIXED;
    return houses_holding(pos, cells) ? TYPE_ONE_DIGIT : TYPE_SCATTERED_DIGIT;
}

typedef struct {
    DeadlyEngine *engine;
    const Deadly *deadly;
} Visit;

static void offer_conclusion(void *context, const GuardianConclusion *conclusion)
{
    const Visit *visit = context;
    DeadlyType type = type_of(visit->engine->pos, visit->deadly, conclusion->rule);
    GuardianConclusion kept = *conclusion;

    /* By custom, type 1 changes its own cell only, and leaves the rest to a single. */
    for (Digit digit = 0; type == TYPE_ONE_CELL && digit < DIGIT_COUNT; digit++)
        kept.eliminate.with[digit] &= candidates_cells(&visit->deadly->guardians);
    deadly_offer(visit->engine, visit->deadly, type, &kept);
}

void deadly_conclude(DeadlyEngine *engine, const Deadly *deadly)
{
    guardians_conclude(engine->pos, &deadly->guardians, offer_conclusion, &(Visit){engine, deadly});
}
