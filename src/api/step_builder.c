/* Steps that a caller puts together, and their verification. */
#include <stdlib.h>
#include <string.h>

#include "api/options.h"
#include "api/step.h"
#include "proof/proof.h"
#include "wording/clues.h"
#include "wording/step_json.h"

typedef struct {
    nonet_step handle;
    Step step;
    Candidates blockers;
} BuiltStep;

nonet_status engine_step_new(const nonet_puzzle *position, const char *technique,
                             const nonet_options *options, nonet_step **step)
{
    *step = NULL;
    Technique known = technique_row(technique);
    if (known == NO_TECHNIQUE)
        return NONET_ERROR_ARGUMENT;
    if (!technique_is_built(known))
        return NONET_ERROR_UNSUPPORTED;
    BuiltStep *built = calloc(1, sizeof *built);
    if (!built)
        return NONET_ERROR_MEMORY;
    step_reset(&built->step, known);
    built->handle = (nonet_step){.engine = ENGINE_OF_NEW_HANDLES,
                                 .step = &built->step,
                                 .style = options ? options->style : (TextStyle){0},
                                 .built = true,
                                 .blockers = &built->blockers};
    nonet_status status = puzzle_open(&built->handle.before, position);
    if (status == NONET_OK)
        *step = &built->handle;
    else
        engine_step_free(&built->handle);
    return status;
}

void engine_step_free(nonet_step *step)
{
    puzzle_close(&step->before);
    step_free(step->step);
    free(step);
}

static bool grid_has_item(const Position *pos, ItemKind kind, int item)
{
    switch (kind) {
    case ITEM_CANDIDATE:
        return cells_has(all_cells(pos), candidate_cell(item)) &&
               candidate_digit(item) < grid_size(pos);
    case ITEM_CELL:
        return cells_has(all_cells(pos), item);
    case ITEM_HOUSE:
        return grid_has_house(pos, item);
    case ITEM_DIGIT:
        return item < grid_size(pos);
    case ITEM_CONSTRAINT:
        return grid_has_constraint(pos, item);
    default:
        return true;
    }
}

static int item_for(const nonet_step *step, ItemKind kind, const char *name)
{
    int item = item_named(kind, name);
    return item != NO_ITEM && grid_has_item(&step->before.position, kind, item) ? item : NO_ITEM;
}

static nonet_status add_clue(nonet_step *step, const char *name)
{
#if GENERAL_BUILD
    bool lacks_memory = false;
    int clue = clue_named(&step->before.position, name, &lacks_memory);
    if (lacks_memory)
        return NONET_ERROR_MEMORY;
    if (clue != NO_CLUE) {
        step_cite(step->step, clue);
        return NONET_OK;
    }
#endif
    return NONET_ERROR_INPUT;
}

static nonet_status add_assumption(nonet_step *step, const char *name)
{
    for (Assumption assumption = ASSUME_UNIQUE; assumption <= ASSUME_GUESS; assumption++) {
        if (strcmp(name, assumption_name(assumption)) == 0) {
            step->claims |= 1U << assumption;
            return NONET_OK;
        }
    }
    return NONET_ERROR_INPUT;
}

nonet_status engine_step_add(nonet_step *step, const char *key, const char *entry)
{
    Step *inner = step->step;
    int item;
    if (strcmp(key, "assumes") == 0)
        return add_assumption(step, entry);
    if (strcmp(key, "clues") == 0)
        return add_clue(step, entry);
    if (strcmp(key, "place") == 0 || strcmp(key, "eliminate") == 0) {
        item = item_for(step, ITEM_CANDIDATE, entry);
        if (item != NO_ITEM)
            candidates_add(strcmp(key, "place") == 0 ? &inner->place : &inner->eliminate, item);
    } else if (strcmp(key, "truths") == 0 || strcmp(key, "links") == 0) {
        item = item_for(step, ITEM_CONSTRAINT, entry);
        if (item != NO_ITEM)
            constraint_list_add(strcmp(key, "truths") == 0 ? &inner->truths : &inner->links, item);
    } else if (strcmp(key, "blockers") == 0 && step->blockers) {
        item = item_for(step, ITEM_CANDIDATE, entry);
        if (item != NO_ITEM)
            candidates_add(step->blockers, item);
    } else if (strcmp(key, "cells") == 0) {
        item = item_for(step, ITEM_CELL, entry);
        if (item != NO_ITEM)
            inner->cells |= cell_bit(item);
    } else {
        return NONET_ERROR_ARGUMENT;
    }
    return item == NO_ITEM ? NONET_ERROR_INPUT : NONET_OK;
}

nonet_status engine_step_begin_part(nonet_step *step, const char *role, int index)
{
    for (Role known = 0; known < ROLE_COUNT && index >= 0; known++) {
        if (strcmp(role, role_name(known)) == 0) {
            witness_begin(&step->step->witness, known, index);
            return step->step->witness.failed ? NONET_ERROR_MEMORY : NONET_OK;
        }
    }
    return NONET_ERROR_ARGUMENT;
}

nonet_status engine_step_add_to_part(nonet_step *step, const char *key, const char *entry)
{
    Witness *witness = &step->step->witness;
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT && witness->part_count > 0; kind++) {
        if (strcmp(key, item_key(kind)) != 0)
            continue;
        int item = item_for(step, kind, entry);
        if (item == NO_ITEM)
            return NONET_ERROR_INPUT;
        witness_add(witness, kind, item);
        return witness->failed ? NONET_ERROR_MEMORY : NONET_OK;
    }
    return NONET_ERROR_ARGUMENT;
}

/* The other ways to fill a single's truth that some of these placed digits rule out. */
static Candidates ruled_out_by(const Candidates *digits, const Position *pos, const Step *step)
{
    Candidates ruled_out = {0};
    Constraint truth = step->truths.each[0];
    Digit placed = candidate_digit(candidates_first(&step->place));
    FOR_EACH_DIGIT (digit, constraint_is_cell(truth) ? ALL_DIGITS : digit_bit(placed))
        FOR_EACH_CELL (cell, digits->with[digit])
            ruled_out.with[digit] |= peers_of(pos, cell) & constraint_cells(pos, truth) & pos->open;
    return ruled_out;
}

/* They must be in the grid, bear on the single, and do all that the grid's digits can. */
static bool blockers_hold(const Candidates *blockers, const Position *pos, const Step *step)
{
    if (candidates_first(blockers) == NO_CANDIDATE)
        return true;
    if (technique_info(step->technique)->family != FAMILY_SINGLES)
        return false;
    Constraint truth = step->truths.each[0];
    Candidate single = candidates_first(&step->place);
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
        Cells bearing = constraint_is_cell(truth)          ? peers_of(pos, candidate_cell(single))
                        : digit == candidate_digit(single) ? ALL_CELLS
                                                           : NO_CELLS;
        if (!cells_within(blockers->with[digit], pos->placed.with[digit] & bearing))
            return false;
    }
    Candidates claimed = ruled_out_by(blockers, pos, step),
               all = ruled_out_by(&pos->placed, pos, step);
    return candidates_equal(&claimed, &all);
}

const char *engine_step_verify(const nonet_step *step)
{
    Assumption assumes = technique_info(step->step->technique)->assumes;
    if (step->built && step->claims != (assumes == ASSUME_NOTHING ? 0 : 1U << assumes))
        return "misstates what it assumes";
    if (position_has_conflict(&step->before.position))
        return "starts from a position with a conflict";
    Fault fault = proof_check(&step->before.position, step->step);
    if (!fault && assumes == ASSUME_UNIQUE && !puzzle_assess(&step->before).unique_givens)
        return "assumes one solution, but the givens do not have exactly one";
    if (!fault && step->blockers &&
        !blockers_hold(step->blockers, &step->before.position, step->step))
        return "names blockers that are not the digits which force it";
    return fault;
}
