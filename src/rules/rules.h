/* The rules of a puzzle of any size: its regions and its clues, but not its givens. They are put
 * together, then finished, and never change after that, so any number of holders may share them. */
#pragma once

#include <nonet.h>

#include "rules/shapes.h"
#include "support/arena.h"
#include "support/text.h"

enum {
    NO_REGION = -1,
    MAX_CLUES = 2000,
    MAX_CLUE_CELLS = 100,
    MAX_CLUE_VALUE = 9999
};

typedef uint64_t RuleSet;
_Static_assert(RULE_COUNT <= 64, "a RuleSet has a bit for each rule");

typedef struct {
    int size, cell_count;
    int8_t region[MAX_GRID_CELLS];
    Clue *clues;
    int clue_count, clue_capacity;
    RuleSet used, used_at[MAX_GRID_CELLS];
    const char *unread; /* about a rule that is only in words, a drawing or a script; or NULL */
    const struct Extras *extras; /* what else its source held, for the writers; or NULL */
    Shapes shapes;               /* empty until it is finished */
    Arena arena;
    int holders;
} Rules;

/* With the usual boxes. The size must be in range. NULL when memory runs out. */
Rules *rules_new(int size);

/* Each holder releases them once. Both accept NULL, and are safe from any thread. */
const Rules *rules_retain(const Rules *rules);
void rules_release(const Rules *rules);

/* The usual boxes are as square as can be and no taller than wide. For a prime they are rows. */
int usual_box_height(int size);
void rules_set_boxes(Rules *rules, int height);
bool rules_have_usual_boxes(const Rules *rules);
bool rules_are_classic(const Rules *rules);

/* Each copies the clue. On NONET_ERROR_INPUT or NONET_ERROR_LIMIT, `why` gets what is wrong with
 * it. A flag counts once however often it is added. */
nonet_status rules_add(Rules *rules, const Clue *clue, Text *why);

/* A clue at a place just outside the grid. Its steps say which way it looks. */
nonet_status rules_add_outside(Rules *rules, Clue clue, int row, int column, Text *why);

/* Checks the regions, and works out the shapes. */
nonet_status rules_finish(Rules *rules, Text *why);

static inline bool rule_set_has(RuleSet set, Rule rule)
{
    return set >> rule & 1;
}

/* The cell so many rows down and columns along, or -1 outside the grid. */
static inline int rules_step(const Rules *rules, int cell, int rows, int columns)
{
    int row = cell / rules->size + rows, column = cell % rules->size + columns;
    bool inside = row >= 0 && row < rules->size && column >= 0 && column < rules->size;
    return inside ? row * rules->size + column : -1;
}

/* A region's cells in reading order. Returns how many, which is 0 or the size once finished. */
int rules_region_cells(const Rules *rules, int region, uint16_t cells[MAX_SIZE]);

/* The rule's plain test. `digits` has one for each cell, with 0 where it is not known. False means
 * that the known ones break the clue; when all of its cells are known, true means they keep it. */
bool clue_allows(const Rules *rules, const Clue *clue, const uint8_t *digits);

/* The same for the houses and all the clues. */
bool rules_allow(const Rules *rules, const uint8_t *digits);
