#include "generate/spare.h"

#include "grid/candidates.h"
#include "search/query.h"

nonet_status variant_minimise(Variant *variant, Solver *solver, Random *random,
                              const Monitor *monitor)
{
    uint16_t untried[MAX_GRID_CELLS];
    int count = 0;
    for (int cell = 0; cell < variant->rules->cell_count; cell++)
        if (variant->givens[cell])
            untried[count++] = (uint16_t)cell;

    for (uint64_t tried = 0; count > 0; tried++) {
        int pick = random_below(random, count), cell = untried[pick];
        untried[pick] = untried[--count];

        /* Any solution that taking it away would add has another digit there. */
        DigitSet start[MAX_GRID_CELLS];
        variant_definition(variant, start);
        start[cell] = variant->allowed[cell] & ~start[cell];
        SolverResult other;
        nonet_status status =
            solver_count(solver, start, &(SolverJob){.solutions = 1, .monitor = monitor}, &other);
        if (status != NONET_OK)
            return status;
        if (!monitor_continue(monitor, tried))
            return NONET_CANCELLED;
        if (!other.count && variant->allowed[cell] & digit_set_of(variant->givens[cell]))
            variant->givens[cell] = 0;
    }
    return NONET_OK;
}

nonet_status rules_copy(const Rules *rules, int but_clue, RuleSet but_rules, bool with_regions,
                        Rules **copy)
{
    *copy = rules_new(rules->size);
    if (!*copy)
        return NONET_ERROR_MEMORY;
    for (int cell = 0; cell < rules->cell_count; cell++)
        (*copy)->region[cell] = (int8_t)(with_regions ? rules->region[cell] : NO_REGION);
    nonet_status status = NONET_OK;
    for (int i = 0; i < rules->clue_count && status == NONET_OK; i++)
        if (i != but_clue && !rule_set_has(but_rules, rules->clues[i].rule))
            status = rules_add(*copy, &rules->clues[i], UNWANTED_TEXT);
    if (status == NONET_OK)
        status = rules_finish(*copy, UNWANTED_TEXT);
    if (status != NONET_OK) {
        rules_release(*copy);
        *copy = NULL;
    }
    return status;
}

/* Under a negative rule the lack of a dot is a clue too, so the solution may be lost as well. */
nonet_status variant_can_spare(const Variant *variant, int clue, const uint8_t *solution,
                               const Monitor *monitor, bool *spare)
{
    *spare = false;
    Rules *rest;
    nonet_status status = rules_copy(variant->rules, clue, 0, true, &rest);
    if (status == NONET_OK && rules_allow(rest, solution)) {
        DigitSet start[MAX_GRID_CELLS];
        variant_definition(variant, start);
        SolverResult result;
        status = count_under_rules(rest, start, &(SolverJob){.solutions = 2, .monitor = monitor},
                                   &result);
        *spare = status == NONET_OK && result.count == 1;
    }
    rules_release(rest);
    return status;
}

bool generate_minimise_marks(Digits allowed[CELL_COUNT], Random *random, const Monitor *monitor)
{
    Candidate eliminated[CANDIDATE_COUNT];
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, ALL_DIGITS & ~allowed[cell])
            eliminated[count++] = candidate_at(cell, digit);

    for (int tried = 0; count > 0; tried++) {
        int pick = random_below(random, count);
        Candidate candidate = eliminated[pick];
        eliminated[pick] = eliminated[--count];

        /* Any solution that giving it back would add must use it. */
        Node trial;
        node_from_marks(&trial, allowed);
        trial.cells[candidate_cell(candidate)] = digit_bit(candidate_digit(candidate));
        Reply reply;
        search_query(&trial, &(Query){.limit = 1, .any = true, .monitor = monitor}, &reply);
        if (reply.status != NONET_OK || !monitor_continue(monitor, tried))
            return false;
        if (!reply.found)
            allowed[candidate_cell(candidate)] |= digit_bit(candidate_digit(candidate));
    }
    return true;
}
