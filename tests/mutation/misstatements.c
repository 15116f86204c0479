/* What a role means whatever the technique. The checker knows much more, so a witness that passes
 * here may still be refused. */
#include "tests/mutation/judge.h"

static unsigned fields_of(const Witness *witness, const Part *part)
{
    unsigned fields = 1U << FIELD_ROLE | (part->index ? 1U << FIELD_INDEX : 0);
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (part_count(witness, part, kind))
            fields |= 1U << (FIELD_PART_CANDIDATES + kind);
    return fields;
}

void vocabulary_learn(Vocabulary *vocabulary, const Witness *witness)
{
    FOR_EACH_PART (part, witness, ANY_ROLE)
        vocabulary->fields[part->role] |= fields_of(witness, part);
}

static bool repeats_an_item(const Witness *witness, const Part *part)
{
    for (int i = 0; i < part->item_count; i++) {
        const Item *items = &witness->items[part->first_item];
        for (int j = 0; j < i; j++)
            if ((items[i].kind != ITEM_NUMBER || part->role == ROLE_STRAND) &&
                items[i].kind == items[j].kind && items[i].value == items[j].value)
                return true;
    }
    return false;
}

static bool lies_in(const Witness *witness, const Part *part, Constraint constraint)
{
    FOR_EACH_ITEM (candidate, witness, part, ITEM_CANDIDATE)
        if (!constraint_has(constraint, candidate))
            return false;
    return true;
}

/* A link holds the nodes beside it, and a strong one is a truth. */
static bool is_false_link(const Step *step, const Part *part, Constraint link)
{
    const Witness *witness = &step->witness;
    const Part *after = witness_next_part(witness, ANY_ROLE, part);
    if (part > witness->parts && part[-1].role == ROLE_NODE && !lies_in(witness, part - 1, link))
        return true;
    if (after && after->role == ROLE_NODE && !lies_in(witness, after, link))
        return true;
    return part->role == ROLE_STRONG && !constraint_list_has(&step->truths, link);
}

static bool part_misstates(const Position *pos, const Step *step, const Part *part)
{
    const Witness *witness = &step->witness;
    Candidates candidates = part_candidates(witness, part);
    Cells cells = part_cells(witness, part);
    Digits digits = part_digits(witness, part);
    Constraint constraint = part_item(witness, part, ITEM_CONSTRAINT, 0);
    if (repeats_an_item(witness, part) || !candidates_within(&candidates, &pos->candidates) ||
        (part_houses(witness, part) & ~houses_holding(cells)))
        return true;
    if (part->role == ROLE_SET && digits)
        return digits_in(pos, cells) & ~digits;
    if (constraint == NO_ITEM)
        return false;
    if (part->role == ROLE_TRUE || part->role == ROLE_BONUS)
        return !lies_in(witness, part, constraint) ||
               !constraint_list_has(&step->truths, constraint);
    return (part->role == ROLE_STRONG || part->role == ROLE_WEAK) &&
           is_false_link(step, part, constraint);
}

/* An index follows from the rest of a witness, and so does a count of layouts or of copies. */
static bool changes_one_figure(const Witness *real, const Witness *witness)
{
    if (real->part_count != witness->part_count || real->item_count != witness->item_count)
        return false;
    int changes = 0;
    for (int i = 0; i < real->part_count; i++) {
        if (real->parts[i].role != witness->parts[i].role ||
            real->parts[i].item_count != witness->parts[i].item_count)
            return false;
        changes += real->parts[i].index != witness->parts[i].index;
    }
    bool counts = !witness_part(real, ROLE_SYMMETRY) && !witness_part(real, ROLE_TARGET) &&
                  !witness_part(real, ROLE_STRAND);
    for (int i = 0; i < real->item_count; i++) {
        Item was = real->items[i], is = witness->items[i];
        if (was.kind != is.kind || (was.value != is.value && (!counts || is.kind != ITEM_NUMBER)))
            return false;
        changes += was.value != is.value;
    }
    return changes == 1;
}

/* A symmetry's lists have each of 0 to 8 once, apart from the last, which is a lone number. */
static bool is_no_permutation(const Witness *witness, const Part *part)
{
    unsigned images = 0;
    FOR_EACH_ITEM (image, witness, part, ITEM_NUMBER)
        images |= image < DIGIT_COUNT ? 1U << image : 0;
    return part->item_count != 1 && (part->item_count != DIGIT_COUNT || images != ALL_DIGITS);
}

/* Only a uniqueness step has cells: those of its pattern, or else those that it changes. */
static bool cells_misstate(const Built *mutant)
{
    const Step *step = &mutant->step;
    if (!bits_has(mutant->handle.claims, ASSUME_UNIQUE))
        return !cells_empty(step->cells);
    Cells pattern = NO_CELLS;
    FOR_EACH_PART (part, &step->witness, ROLE_PATTERN)
        pattern |=
            part_cells(&step->witness, part) | houses_cells(part_houses(&step->witness, part));
    if (witness_part(&step->witness, ROLE_SYMMETRY))
        pattern = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    return technique_info(step->technique)->assumes == ASSUME_UNIQUE &&
           !cells_equal(step->cells, pattern);
}

bool witness_misstates(const Original *original, const Built *mutant)
{
    const Step *real = &original->built.step, *step = &mutant->step;
    const Witness *witness = &step->witness;
    if (cells_misstate(mutant))
        return true;
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        bool is_foreign = step->technique == real->technique &&
                          (fields_of(witness, part) & ~original->vocabulary.fields[part->role]);
        if (is_foreign || part_misstates(&mutant->handle.before.position, step, part) ||
            (part->role == ROLE_SYMMETRY && is_no_permutation(witness, part)))
            return true;
    }
    return changes_one_figure(&real->witness, witness);
}
