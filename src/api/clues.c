/* The regions and clues of a puzzle of any size, and which of them its filled cells break. */
#include <string.h>

#include "api/variant.h"
#include "rules/rule.h"

_Static_assert(NONET_MAX_CLUE_CELLS == MAX_CLUE_CELLS && NONET_MAX_CELLS == MAX_GRID_CELLS,
               "the public limits are the real ones");

int nonet_puzzle_region(const nonet_puzzle *puzzle, int cell)
{
    int size = nonet_puzzle_size(puzzle);
    if (cell < 0 || cell >= size * size)
        return 0;
    return 1 + (puzzle->variant ? puzzle->variant->rules->region[cell] : cell_box(cell));
}

const char *nonet_puzzle_unread(const nonet_puzzle *puzzle)
{
    return puzzle->variant ? puzzle->variant->rules->unread : NULL;
}

static nonet_clue describe(const Clue *clue)
{
    const RuleInfo *info = rule_info(clue->rule);
    nonet_clue described = {.rule = info->key, .title = info->title, .value = clue->value};
    for (; described.cell_count < clue->cell_count; described.cell_count++)
        described.cells[described.cell_count] = clue->cells[described.cell_count];
    return described;
}

bool nonet_puzzle_clue(const nonet_puzzle *puzzle, size_t index, nonet_clue *clue)
{
    if (!puzzle->variant || index >= (size_t)puzzle->variant->rules->clue_count)
        return false;
    *clue = describe(&puzzle->variant->rules->clues[index]);
    return true;
}

typedef struct {
    const Rules *rules;
    uint8_t digits[MAX_GRID_CELLS];
    nonet_clue *broken;
    size_t count, room;
} Inspection;

static void record(Inspection *inspection, const nonet_clue *clue)
{
    if (inspection->count < inspection->room)
        inspection->broken[inspection->count] = *clue;
    inspection->count++;
}

static void inspect_house(Inspection *inspection, const char *kind, int index,
                          const uint16_t *cells, int cell_count)
{
    if (known_digits_differ(inspection->digits, cells, cell_count))
        return;
    for (int digit = 1; digit <= inspection->rules->size; digit++) {
        nonet_clue repeat = {.rule = kind, .title = kind, .value = index + 1, .digit = digit};
        for (int i = 0; i < cell_count; i++)
            if (inspection->digits[cells[i]] == digit)
                repeat.cells[repeat.cell_count++] = cells[i];
        if (repeat.cell_count > 1)
            record(inspection, &repeat);
    }
}

static void inspect_houses(Inspection *inspection)
{
    int size = inspection->rules->size;
    uint16_t cells[MAX_SIZE];
    for (int line = 0; line < 2 * size; line++) {
        for (int along = 0; along < size; along++)
            cells[along] =
                (uint16_t)(line < size ? line * size + along : along * size + line - size);
        inspect_house(inspection, line < size ? "row" : "column", line % size, cells, size);
    }
    const char *kind = rules_have_usual_boxes(inspection->rules) ? "box" : "region";
    for (int region = 0; region < size; region++)
        inspect_house(inspection, kind, region, cells,
                      rules_region_cells(inspection->rules, region, cells));
}

/* Blanks ever smaller runs of cells while the rule stays broken. What is left is a few digits that
 * break it together, found by its plain test alone. */
static void keep_culprits(const Rules *rules, const Clue *clue, uint8_t *digits)
{
    uint8_t saved[MAX_GRID_CELLS];
    for (int run = 512; run > 0; run /= 2) {
        for (int first = 0; first < rules->cell_count; first += run) {
            size_t length =
                (size_t)(rules->cell_count - first < run ? rules->cell_count - first : run);
            memcpy(saved, digits + first, length);
            memset(digits + first, 0, length);
            if (memcmp(saved, digits + first, length) != 0 && clue_allows(rules, clue, digits))
                memcpy(digits + first, saved, length);
        }
    }
}

/* A rule of the whole grid can be broken in many places. Each turn blanks one of the culprits. */
static void inspect_everywhere(Inspection *inspection, const Clue *clue)
{
    const Rules *rules = inspection->rules;
    uint8_t rest[MAX_GRID_CELLS], culprits[MAX_GRID_CELLS];
    memcpy(rest, inspection->digits, sizeof rest);
    while (!clue_allows(rules, clue, rest)) {
        keep_culprits(rules, clue, memcpy(culprits, rest, sizeof rest));
        nonet_clue broken = describe(clue);
        for (int cell = 0; cell < rules->cell_count && broken.cell_count < MAX_CLUE_CELLS; cell++)
            if (culprits[cell])
                broken.cells[broken.cell_count++] = cell;
        record(inspection, &broken);
        if (!broken.cell_count)
            return;
        rest[broken.cells[0]] = 0;
    }
}

nonet_status nonet_check_rules(const nonet_puzzle *puzzle, nonet_clue *broken, size_t room,
                               size_t *count)
{
    Rules classic = {.size = DIGIT_COUNT, .cell_count = CELL_COUNT};
    rules_set_boxes(&classic, usual_box_height(DIGIT_COUNT));
    const Rules *rules = puzzle->variant ? puzzle->variant->rules : &classic;
    Inspection inspection = {.rules = rules, .broken = broken, .room = room};
    for (int cell = 0; cell < rules->cell_count; cell++)
        inspection.digits[cell] = (uint8_t)nonet_puzzle_digit(puzzle, cell);

    inspect_houses(&inspection);
    for (int i = 0; i < rules->clue_count; i++) {
        const Clue *clue = &rules->clues[i];
        if (!clue->cell_count) {
            inspect_everywhere(&inspection, clue);
        } else if (!clue_allows(rules, clue, inspection.digits)) {
            nonet_clue described = describe(clue);
            record(&inspection, &described);
        }
    }
    *count = inspection.count;
    return rules->unread ? NONET_ERROR_UNSUPPORTED : NONET_OK;
}
