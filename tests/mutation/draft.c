#include "tests/mutation/draft.h"

#include <string.h>

const char *field_name(Field field)
{
    static const char *const names[FIELD_COUNT] = {
        "technique",   "place",       "eliminate",   "truths",           "links",
        "cells",       "assumes",     "part role",   "part index",       "part candidates",
        "part cells",  "part houses", "part digits", "part constraints", "part numbers",
        "whole parts", "position",    "combined"};
    return names[field];
}

ItemKind field_kind(Field field)
{
    if (field_is_in_a_part(field))
        return (ItemKind)(field - FIELD_PART_CANDIDATES);
    if (field == FIELD_PLACE || field == FIELD_ELIMINATE)
        return ITEM_CANDIDATE;
    if (field == FIELD_TRUTHS || field == FIELD_LINKS)
        return ITEM_CONSTRAINT;
    return field == FIELD_CELLS ? ITEM_CELL : ITEM_NUMBER;
}

static void append(Draft *draft, Field field, int value)
{
    if (draft->count < MOST_ENTRIES)
        draft->entries[draft->count++] = (DraftEntry){field, value};
}

bool draft_of_step(Draft *draft, const Position *pos, const Step *step)
{
    draft->board = (Board){pos->candidates, pos->givens, .basis = NONET_BASIS_GIVENS};
    memcpy(draft->board.value, pos->value, sizeof pos->value);
    draft->technique = step->technique;
    draft->count = 0;
    FOR_EACH_CANDIDATE (candidate, &step->place)
        append(draft, FIELD_PLACE, candidate);
    FOR_EACH_CANDIDATE (candidate, &step->eliminate)
        append(draft, FIELD_ELIMINATE, candidate);
    for (int i = 0; i < step->truths.count; i++)
        append(draft, FIELD_TRUTHS, step->truths.each[i]);
    ConstraintList links = step_links(step, pos);
    for (int i = 0; i < links.count; i++)
        append(draft, FIELD_LINKS, links.each[i]);
    FOR_EACH_CELL (cell, step->cells)
        append(draft, FIELD_CELLS, cell);
    if (technique_info(step->technique)->assumes != ASSUME_NOTHING)
        append(draft, FIELD_ASSUMES, technique_info(step->technique)->assumes);
    FOR_EACH_PART (part, &step->witness, ANY_ROLE) {
        append(draft, FIELD_ROLE, part->role);
        append(draft, FIELD_INDEX, part->index);
        for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
            FOR_EACH_ITEM (value, &step->witness, part, kind)
                append(draft, FIELD_PART_CANDIDATES + kind, value);
    }
    return draft->count < MOST_ENTRIES;
}

void draft_copy(Draft *to, const Draft *from)
{
    memcpy(to, from, offsetof(Draft, entries) + (size_t)from->count * sizeof(DraftEntry));
}

void draft_insert(Draft *draft, int at, DraftEntry entry)
{
    memmove(&draft->entries[at + 1], &draft->entries[at],
            (size_t)(draft->count++ - at) * sizeof entry);
    draft->entries[at] = entry;
}

void draft_remove(Draft *draft, int at, int count)
{
    draft->count -= count;
    memmove(&draft->entries[at], &draft->entries[at + count],
            (size_t)(draft->count - at) * sizeof(DraftEntry));
}

int draft_count(const Draft *draft, Field field)
{
    int count = 0;
    for (int at = 0; at < draft->count; at++)
        count += draft->entries[at].field == field;
    return count;
}

int draft_find(const Draft *draft, Field field, int nth)
{
    int at = 0;
    while (at < draft->count && (draft->entries[at].field != field || nth-- > 0))
        at++;
    return at;
}

int draft_next_part(const Draft *draft, int at)
{
    while (++at < draft->count)
        if (draft->entries[at].field == FIELD_ROLE)
            return at;
    return draft->count;
}

static Puzzle puzzle_of(const Board *board)
{
    int8_t givens[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        givens[cell] = cells_has(board->givens, cell) ? board->value[cell] : NO_DIGIT;
    Puzzle puzzle = puzzle_from_givens(givens);
    puzzle.basis = board->basis;
    FOR_EACH_CELL (cell, ALL_CELLS & ~board->givens)
        if (board->value[cell] != NO_DIGIT)
            position_place(&puzzle.position, candidate_at(cell, board->value[cell]));
    Candidates absent = puzzle.position.candidates;
    candidates_remove_all(&absent, &board->candidates);
    position_eliminate_all(&puzzle.position, &absent);
    return puzzle;
}

static void build_entry(const DraftEntry *entry, Built *built)
{
    Step *step = &built->step;
    if (entry->field == FIELD_PLACE)
        candidates_add(&step->place, entry->value);
    else if (entry->field == FIELD_ELIMINATE)
        candidates_add(&step->eliminate, entry->value);
    else if (entry->field == FIELD_TRUTHS)
        step_add_truth(step, entry->value);
    else if (entry->field == FIELD_LINKS)
        step_add_link(step, entry->value);
    else if (entry->field == FIELD_CELLS)
        step->cells |= cell_bit(entry->value);
    else if (entry->field == FIELD_ASSUMES)
        built->handle.claims |= 1U << entry->value;
    else if (entry->field == FIELD_ROLE)
        witness_begin(&step->witness, entry->value, entry[1].value);
    else if (entry->field != FIELD_INDEX)
        witness_add(&step->witness, field_kind(entry->field), entry->value);
}

void draft_build(const Draft *draft, Built *built)
{
    built->handle =
        (nonet_step){.before = puzzle_of(&draft->board), .step = &built->step, .built = true};
    step_reset(&built->step, draft->technique);
    for (int at = 0; at < draft->count; at++)
        build_entry(&draft->entries[at], built);
}

bool built_at_same_position(const Built *a, const Built *b)
{
    const Position *one = &a->handle.before.position, *other = &b->handle.before.position;
    return a->handle.before.basis == b->handle.before.basis &&
           cells_equal(one->givens, other->givens) &&
           candidates_equal(&one->placed, &other->placed) &&
           candidates_equal(&one->candidates, &other->candidates);
}

static bool same_array(const void *a, int a_count, const void *b, int b_count, size_t size)
{
    return a_count == b_count && (!a_count || memcmp(a, b, (size_t)a_count * size) == 0);
}

static bool same_list(const ConstraintList *a, const ConstraintList *b)
{
    return same_array(a->each, a->count, b->each, b->count, sizeof *a->each);
}

static bool same_witness(const Witness *a, const Witness *b)
{
    return same_array(a->parts, a->part_count, b->parts, b->part_count, sizeof(Part)) &&
           same_array(a->items, a->item_count, b->items, b->item_count, sizeof(Item));
}

bool built_alike(const Built *a, const Built *b)
{
    const Step *one = &a->step, *other = &b->step;
    return one->technique == other->technique && a->handle.claims == b->handle.claims &&
           candidates_equal(&one->place, &other->place) &&
           candidates_equal(&one->eliminate, &other->eliminate) &&
           same_list(&one->truths, &other->truths) && same_list(&one->links, &other->links) &&
           cells_equal(one->cells, other->cells) && same_witness(&one->witness, &other->witness) &&
           built_at_same_position(a, b);
}

static void write_entries(Text *out, const DraftEntry *entry, const DraftEntry *end)
{
    static ShortName (*const namers[])(int) = {candidate_name, cell_name, house_name, digit_name,
                                               constraint_name};
    for (; entry < end; entry++) {
        if (entry->field < FIELD_ROLE)
            text_add(out, " %s:", field_name(entry->field));
        else
            text_put(out, entry->field == FIELD_INDEX ? "#" : " ");
        if (entry->field == FIELD_ROLE)
            text_put(out, role_name(entry->value));
        else if (field_kind(entry->field) == ITEM_NUMBER)
            text_add(out, "%d", entry->value);
        else
            text_put(out, namers[field_kind(entry->field)](entry->value).chars);
    }
}

static bool same_entry(DraftEntry a, DraftEntry b)
{
    return a.field == b.field && a.value == b.value;
}

void draft_write_change(Text *out, const Draft *before, const Draft *after)
{
    int most = before->count < after->count ? before->count : after->count;
    const DraftEntry *old = before->entries, *new = after->entries;
    int head = 0, tail = 0;
    while (head < most && same_entry(old[head], new[head]))
        head++;
    while (head + tail < most &&
           same_entry(old[before->count - 1 - tail], new[after->count - 1 - tail]))
        tail++;
    text_put(out, technique_info(after->technique)->id);
    for (int at = head - 1; at >= 0 && head + tail < before->count + after->count - most; at--) {
        if (old[at].field == FIELD_ROLE) {
            text_add(out, ", in or after %s", role_name(old[at].value));
            break;
        }
    }
    text_put(out, ": [");
    write_entries(out, old + head, old + before->count - tail);
    text_put(out, " ] to [");
    write_entries(out, new + head, new + after->count - tail);
    text_put(out, " ]");
}
