/* Changing bytes at random almost never leaves step JSON readable, so most of verify's inputs are
 * changed as trees. Most changes are small, as only a near miss gets deep into a checker. */
#include <jansson.h>
#include <stdlib.h>

#include "support/random.h"
#include "target.h"
#include "wording/names.h"
#include "wording/step_json.h"

/* Only libFuzzer has the first, and only it calls the second. */
__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

typedef struct {
    Random random;
    json_t *position, *step, *witness;
} Mutation;

static int below(Mutation *mutation, size_t bound)
{
    return random_below(&mutation->random, (int)bound);
}

static json_t *some_member(Mutation *mutation, const json_t *list)
{
    return json_array_get(list, (size_t)below(mutation, json_array_size(list)));
}

static json_t *candidates_at(const Mutation *mutation, Cell cell)
{
    return json_array_get(json_object_get(mutation->position, "candidates"), (size_t)cell);
}

static Candidate some_open_candidate(Mutation *mutation)
{
    for (int tries = 0; tries < CELL_COUNT; tries++) {
        Cell cell = below(mutation, CELL_COUNT);
        Slice digits = slice_of(json_string_value(candidates_at(mutation, cell)));
        char digit = slice_at(digits, (size_t)below(mutation, digits.length));
        if (char_is_digit(digit))
            return candidate_at(cell, digit - '1');
    }
    return 0;
}

static json_t *some_number(Mutation *mutation)
{
    static const int edges[] = {9, 27, 32, 64, 81, 128, 324, 729, 65536, INT32_MAX};
    int edge = edges[below(mutation, COUNT_OF(edges))];
    return json_integer(below(mutation, 4) ? below(mutation, 10) : edge - below(mutation, 2));
}

/* One that the step uses already, if it can be found, and otherwise any. */
static Candidate some_candidate(Mutation *mutation)
{
    json_t *list = json_object_get(some_member(mutation, mutation->witness), "candidates");
    const char *name = json_string_value(some_member(mutation, list));
    Candidate used = name && below(mutation, 2) ? item_named(ITEM_CANDIDATE, name) : NO_ITEM;
    return used != NO_ITEM ? used : some_open_candidate(mutation);
}

static json_t *some_item(Mutation *mutation, ItemKind kind)
{
    Candidate candidate = some_candidate(mutation);
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    House house = (House[]){row_of(cell), column_of(cell), box_of(cell)}[below(mutation, 3)];
    Constraint set = below(mutation, 3) ? house_constraint(house, digit) : cell_constraint(cell);
    switch (kind) {
    case ITEM_CANDIDATE:
        return json_string(candidate_name(candidate).chars);
    case ITEM_CELL:
        return json_string(cell_name(cell).chars);
    case ITEM_HOUSE:
        return json_string(house_name(house).chars);
    case ITEM_DIGIT:
        return json_integer(digit + 1);
    case ITEM_CONSTRAINT:
        return json_string(constraint_name(set).chars);
    default:
        return some_number(mutation);
    }
}

/* Takes `fresh` over. */
static void change_list(Mutation *mutation, json_t *list, json_t *fresh)
{
    size_t size = json_array_size(list), at = (size_t)below(mutation, size);
    json_t *old = json_deep_copy(json_array_get(list, at));
    int change = size ? below(mutation, 6) : 0;
    if (change == 5)
        json_array_clear(list);
    if (change >= 2)
        json_array_remove(list, at);
    if (change == 2)
        json_array_insert(list, at, fresh);
    else if (change <= 3)
        json_array_insert(list, (size_t)below(mutation, json_array_size(list) + 1),
                          change == 0 ? fresh : old);
    json_decref(old);
    json_decref(fresh);
}

static void change_items(Mutation *mutation, json_t *object, const char *key, ItemKind kind)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    change_list(mutation, json_object_get(object, key), some_item(mutation, kind));
}

static void change_claim(Mutation *mutation)
{
    static const struct {
        const char *key;
        ItemKind kind;
    } lists[] = {{"place", ITEM_CANDIDATE},
                 {"eliminate", ITEM_CANDIDATE},
                 {"truths", ITEM_CONSTRAINT},
                 {"links", ITEM_CONSTRAINT},
                 {"cells", ITEM_CELL}};
    int which = below(mutation, COUNT_OF(lists));
    change_items(mutation, mutation->step, lists[which].key, lists[which].kind);
}

static void change_part(Mutation *mutation)
{
    json_t *part = some_member(mutation, mutation->witness);
    ItemKind kind = (ItemKind)below(mutation, ITEM_KIND_COUNT);
    for (int tries = below(mutation, 4) * 8; tries && !json_object_get(part, item_key(kind));
         tries--)
        kind = (ItemKind)below(mutation, ITEM_KIND_COUNT);
    change_items(mutation, part, item_key(kind), kind);
}

static json_t *some_role(Mutation *mutation)
{
    json_t *used = json_object_get(some_member(mutation, mutation->witness), "role");
    return used && below(mutation, 2) ? json_copy(used)
                                      : json_string(role_name((Role)below(mutation, ROLE_COUNT)));
}

static void relabel_part(Mutation *mutation)
{
    json_t *part = some_member(mutation, mutation->witness);
    if (below(mutation, 2))
        json_object_set_new(part, "role", some_role(mutation));
    else
        json_object_set_new(part, "index", some_number(mutation));
}

static void change_witness(Mutation *mutation)
{
    change_list(mutation, mutation->witness, json_pack("{s:o}", "role", some_role(mutation)));
}

/* A checker's or a writer's fixed array overflows only at length. */
static void repeat_parts(Mutation *mutation)
{
    json_t *list = mutation->witness;
    size_t start = (size_t)below(mutation, json_array_size(list));
    size_t length = 1 + (size_t)below(mutation, 4), count = length << below(mutation, 7);
    for (size_t i = 0; i < count; i++)
        json_array_insert_new(list, start + length + i,
                              json_deep_copy(json_array_get(list, start + i)));
}

static void change_technique(Mutation *mutation)
{
    const TechniqueInfo *info = technique_info((Technique)below(mutation, TECHNIQUE_COUNT));
    json_object_set_new(mutation->step, "technique", json_string(info->id));
}

static void toggle_candidate(Mutation *mutation)
{
    Candidate candidate = some_candidate(mutation);
    json_t *marks = candidates_at(mutation, candidate_cell(candidate));
    Digit toggled = below(mutation, DIGIT_COUNT);
    Text digits = {0};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        if (slice_has(slice_of(json_string_value(marks)), digit_char(digit)) != (digit == toggled))
            text_append(&digits, &(char){digit_char(digit)}, 1);
    json_string_set(marks, text_chars(&digits));
    text_free(&digits);
}

/* With more solutions, a false step is likelier to deny one. */
static void open_cells(Mutation *mutation)
{
    json_t *line = json_object_get(mutation->position, below(mutation, 2) ? "givens" : "entries");
    if (json_string_length(line) != CELL_COUNT)
        return;
    char *cells = exact_string(slice_of(json_string_value(line)));
    for (int count = 1 << below(mutation, 5); count > 0; count--) {
        Cell cell = below(mutation, CELL_COUNT);
        if (cells[cell] != '.')
            json_string_set(candidates_at(mutation, cell), "123456789");
        cells[cell] = '.';
    }
    json_string_set(line, cells);
    free(cells);
}

/* Returns the new size, or 0 if the bytes are no step document, or it has outgrown its room. */
static size_t mutate_tree(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static void (*const changes[])(Mutation *) = {
        change_claim,     change_claim, change_claim,     change_part,      change_part,
        change_part,      change_part,  relabel_part,     change_witness,   change_witness,
        toggle_candidate, repeat_parts, change_technique, toggle_candidate, open_cells};
    json_t *document = json_loadb((const char *)data, size, 0, NULL);
    Mutation mutation = {.random = {seed}, .position = json_object_get(document, "position")};
    mutation.step = some_member(&mutation, json_object_get(document, "steps"));
    mutation.witness = json_object_get(mutation.step, "witness");
    size = 0;
    if (json_is_array(mutation.witness)) {
        changes[below(&mutation, COUNT_OF(changes))](&mutation);
        char *text = json_dumps(document, JSON_COMPACT);
        size = strlen(text) <= room ? strlen(text) : 0;
        memcpy(data, text, size);
        free(text);
    }
    json_decref(document);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    bool as_tree = target_chosen() == fuzz_verify && seed % 16 != 0;
    size_t changed = as_tree ? mutate_tree(data, size, room, seed) : 0;
    return changed ? changed : LLVMFuzzerMutate(data, size, room);
}
