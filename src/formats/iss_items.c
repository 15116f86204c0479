#include "formats/iss_items.h"

#include <stdlib.h>

#include "formats/link_parts.h"

#define KEY_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum {
    COORDINATE_BASE = 36,
    KEY_BITS = 6
};

int iss_cell(Setup *setup, Slice type, Slice name)
{
    int size = setup->rules->size;
    int row = link_numeral_value(slice_at(name, 1), COORDINATE_BASE) - 1;
    int column = link_numeral_value(slice_at(name, 3), COORDINATE_BASE) - 1;
    bool is_name = name.length == strlen("R1C1") && char_lower(name.chars[0]) == 'r' &&
                   char_lower(name.chars[2]) == 'c';
    if (is_name && row >= 0 && row < size && column >= 0 && column < size)
        return row * size + column;
    setup_refuse(setup, "the %.*s has '%.*s', which is no cell of the grid",
                 (int)slice_head(type, MAX_SIZE).length, type.chars,
                 (int)slice_head(name, DIGIT_COUNT).length, name.chars);
    return -1;
}

/* One item, as far as it has been read. */
typedef struct {
    Setup *setup;
    Slice type, arguments;
    Rule rule;
    int value;
} Item;

static int take_number(Item *item)
{
    Slice text = slice_cut(&item->arguments, '~');
    if (slice_number(text) < 0)
        setup_refuse(item->setup, "the %.*s has '%.*s' in place of a number",
                     (int)item->type.length, item->type.chars,
                     (int)slice_head(text, DIGIT_COUNT).length, text.chars);
    return slice_number(text);
}

static NewClue take_cells(Item *item)
{
    NewClue made = new_clue(item->rule, item->value);
    while (item->arguments.length && char_is_letter(item->arguments.chars[0])) {
        int cell = iss_cell(item->setup, item->type, slice_cut(&item->arguments, '~'));
        new_clue_add(&made, cell < 0 ? 0 : cell);
    }
    if (made.clue.cell_count > MAX_CLUE_CELLS)
        setup_add(item->setup, &made); /* which states the limit */
    made.clue.cell_count *= !setup_is_refused(item->setup);
    return made;
}

static bool add_clue(Item *item, NewClue *made)
{
    bool is_idle = rule_info(item->rule)->form == FORM_LINE && made->clue.cell_count == 1;
    if (!is_idle)
        setup_add(item->setup, made);
    return true;
}

static bool read_cells(Item *item)
{
    NewClue made = take_cells(item);
    return add_clue(item, &made);
}

static bool read_cage(Item *item)
{
    int sum = slice_starts(item->arguments, "~") ? 0 : take_number(item);
    slice_skip(&item->arguments, "~");
    item->value = sum ? sum : NO_VALUE;
    return read_cells(item);
}

/* Its digits may repeat, so it is a cage only where they cannot. */
static bool read_sum(Item *item)
{
    item->value = slice_number(slice_cut(&item->arguments, '~'));
    NewClue made = take_cells(item);
    int size = item->setup->rules->size;
    for (int i = 0; i < made.clue.cell_count; i++)
        for (int j = 0; j < i; j++)
            if (made.cells[i] == made.cells[j] || (made.cells[i] / size != made.cells[j] / size &&
                                                   made.cells[i] % size != made.cells[j] % size))
                return false;
    return item->value > 0 && add_clue(item, &made);
}

static bool read_whisper(Item *item)
{
    if (char_is_numeral(slice_at(item->arguments, 0)))
        item->value = take_number(item);
    if (item->value == (item->setup->rules->size + 1) / 2)
        item->value = NO_VALUE;
    return read_cells(item);
}

static bool read_modular(Item *item)
{
    int modulus = take_number(item);
    item->rule = modulus == 2 ? RULE_PARITY_LINE : RULE_MODULAR_LINE;
    return (modulus == 2 || modulus == 3) && read_cells(item);
}

static bool read_lockout(Item *item)
{
    return take_number(item) == item->setup->rules->size / 2 && read_cells(item);
}

static int compare_cells(const void *a, const void *b)
{
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

static bool read_arrow(Item *item)
{
    int bulb = slice_is(item->type, "arrow") ? 1 : take_number(item);
    NewClue made = take_cells(item);
    made.clue.head_count = bulb > 0 && bulb < made.clue.cell_count ? bulb : 0;
    qsort(made.cells, (size_t)made.clue.head_count, sizeof *made.cells, compare_cells);
    return add_clue(item, &made);
}

static bool share_side(int size, int a, int b)
{
    return abs(a / size - b / size) + abs(a % size - b % size) == 1;
}

/* It binds each two of its cells that share a side. For GreaterThan, the later is the less. */
static bool read_neighbours(Item *item)
{
    NewClue all = take_cells(item);
    int before = item->setup->rules->clue_count;
    for (int later = 1; later < all.clue.cell_count; later++)
        for (int i = 0; i < later; i++)
            if (share_side(item->setup->rules->size, all.cells[i], all.cells[later]))
                setup_add_pair(item->setup, item->rule, item->value, all.cells[later],
                               all.cells[i]);
    if (item->setup->rules->clue_count == before)
        setup_refuse(item->setup, "the %.*s needs two cells that share a side",
                     (int)item->type.length, item->type.chars);
    return true;
}

static bool read_same_values(Item *item)
{
    int set_count = take_number(item);
    NewClue all = take_cells(item);
    for (int i = 1; i < all.clue.cell_count && set_count == all.clue.cell_count; i++) {
        NewClue clone = new_clue(RULE_CLONE, NO_VALUE);
        clone.clue.head_count = 1;
        new_clue_add(&clone, all.cells[0]);
        new_clue_add(&clone, all.cells[i]);
        setup_add(item->setup, &clone);
    }
    return set_count == all.clue.cell_count;
}

static bool read_indexing(Item *item)
{
    Slice way = slice_cut(&item->arguments, '~');
    while (item->arguments.length && !setup_is_refused(item->setup)) {
        NewClue made = new_clue(slice_is(way, "r") ? RULE_ROW_INDEXER : item->rule, NO_VALUE);
        new_clue_add(&made, iss_cell(item->setup, item->type, slice_cut(&item->arguments, '~')));
        setup_add(item->setup, &made);
    }
    return true;
}

static bool read_quad(Item *item)
{
    int size = item->setup->rules->size;
    int corner = iss_cell(item->setup, item->type, slice_cut(&item->arguments, '~'));
    NewClue made = new_clue(item->rule, NO_VALUE);
    for (int i = 0; i < 4; i++)
        setup_extend(item->setup, &made, corner / size + i / 2, corner % size + i % 2);
    while (item->arguments.length)
        setup_list_digit(item->setup, &made, slice_cut(&item->arguments, '~'));
    return !made.clue.digits[0] || add_clue(item, &made);
}

/* A diagonal is named by the cell from which it runs clockwise round the grid's edge. */
static bool read_little_killer(Item *item)
{
    Clue clue = {.rule = item->rule, .value = take_number(item)};
    int size = item->setup->rules->size, last = size - 1;
    int cell = iss_cell(item->setup, item->type, slice_cut(&item->arguments, '~'));
    int row = cell / size, column = cell % size;
    bool is_left = column == 0 && row < last, is_top = row == 0 && !is_left;
    bool is_right = column == last && !is_top;
    clue.row_step = is_left || is_top ? 1 : -1;
    clue.column_step = is_top || is_right ? -1 : 1;
    setup_add_outside(item->setup, clue, row - clue.row_step, column - clue.column_step);
    return true;
}

/* `line` is such as R3 or C10. */
static void add_at_end(Item *item, Slice line, bool is_far)
{
    Clue clue = {.rule = item->rule, .value = take_number(item)};
    int across = slice_number(slice_from(line, 1)) - 1,
        end = is_far ? item->setup->rules->size : -1;
    if (slice_starts(line, "r"))
        setup_add_outside(item->setup, clue, across, end);
    else
        setup_add_outside(item->setup, clue, end, slice_starts(line, "c") ? across : -1);
}

static bool read_sandwich(Item *item)
{
    Slice sum = slice_cut(&item->arguments, '~'), line = item->arguments;
    item->arguments = sum;
    add_at_end(item, line, false);
    return true;
}

static bool read_both_ends(Item *item)
{
    Slice line = slice_cut(&item->arguments, '~');
    for (int end = 0; end < 2 && item->arguments.length; end++)
        if (!slice_skip(&item->arguments, "~"))
            add_at_end(item, line, end);
    return true;
}

/* A key has a bit for each two digits, which says whether they may stand in that order. */
static bool is_key_of(const Rules *rules, Slice key, const Clue *clue)
{
    for (int bit = 0; bit < rules->cell_count; bit++) {
        uint8_t digits[] = {(uint8_t)(bit / rules->size + 1), (uint8_t)(bit % rules->size + 1)};
        char letter = slice_at(key, (size_t)(bit / KEY_BITS));
        size_t bits = letter ? strcspn(KEY_LETTERS, (char[]){letter, '\0'}) : 0;
        if (clue_allows(rules, clue, digits) != (bits >> bit % KEY_BITS & 1))
            return false;
    }
    return true;
}

/* Finds the line of two cells that a key describes, and whether it runs backwards. */
static bool find_relation(Item *item, Slice key, bool *backwards)
{
    static const Rule lines[] = {RULE_EXTRA_REGION,     RULE_PALINDROME,    RULE_THERMOMETER,
                                 RULE_SLOW_THERMOMETER, RULE_ENTROPIC_LINE, RULE_MODULAR_LINE,
                                 RULE_RENBAN,           RULE_WHISPERS};
    static const uint16_t order[] = {0, 1, 0};
    const Rules *rules = item->setup->rules;
    for (int i = 0; i < COUNT_OF(lines); i++)
        for (int tried = 0; tried < (lines[i] == RULE_WHISPERS ? rules->size : 2); tried++) {
            item->rule = lines[i];
            item->value = lines[i] == RULE_WHISPERS ? tried : NO_VALUE;
            *backwards = tried == 1;
            Clue clue = {item->rule, item->value, .cells = order + *backwards, .cell_count = 2};
            if (is_key_of(rules, key, &clue))
                return true;
        }
    return false;
}

/* Pair binds each cell of a group to the next, and PairX to every other. A name, or an empty
 * argument, starts a group. */
static bool read_pairs(Item *item)
{
    bool backwards, binds_all = slice_is(item->type, "pairx");
    if (!find_relation(item, slice_cut(&item->arguments, '~'), &backwards))
        return false;
    while (item->arguments.length && !setup_is_refused(item->setup)) {
        NewClue group = take_cells(item);
        for (int later = 1; later < group.clue.cell_count; later++)
            for (int i = binds_all ? 0 : later - 1; i < later; i++)
                setup_add_pair(item->setup, item->rule, item->value,
                               group.cells[backwards ? later : i],
                               group.cells[backwards ? i : later]);
        slice_cut(&item->arguments, '~');
    }
    return true;
}

static const struct {
    const char *types;
    bool (*read)(Item *item);
    Rule rule;
    int value;
} readers[] = {
    {"thermo", read_cells, RULE_THERMOMETER, NO_VALUE},
    {"renban", read_cells, RULE_RENBAN, NO_VALUE},
    {"palindrome", read_cells, RULE_PALINDROME, NO_VALUE},
    {"between", read_cells, RULE_BETWEEN_LINE, NO_VALUE},
    {"regionsumline", read_cells, RULE_REGION_SUM_LINE, NO_VALUE},
    {"zipper", read_cells, RULE_ZIPPER_LINE, NO_VALUE},
    {"entropic", read_cells, RULE_ENTROPIC_LINE, NO_VALUE},
    {"doublearrow", read_cells, RULE_DOUBLE_ARROW, NO_VALUE},
    {"alldifferent", read_cells, RULE_EXTRA_REGION, NO_VALUE},
    {"cage", read_cage, RULE_KILLER_CAGE, NO_VALUE},
    {"sum", read_sum, RULE_KILLER_CAGE, NO_VALUE},
    {"whisper", read_whisper, RULE_WHISPERS, 5},
    {"modular", read_modular, RULE_MODULAR_LINE, NO_VALUE},
    {"lockout", read_lockout, RULE_LOCKOUT_LINE, NO_VALUE},
    {"arrow pillarrow", read_arrow, RULE_ARROW, NO_VALUE},
    {"whitedot", read_neighbours, RULE_DIFFERENCE, NO_VALUE},
    {"blackdot", read_neighbours, RULE_RATIO, NO_VALUE},
    {"x", read_neighbours, RULE_XV, 10},
    {"v", read_neighbours, RULE_XV, 5},
    {"greaterthan", read_neighbours, RULE_THERMOMETER, NO_VALUE},
    {"samevalues", read_same_values, RULE_CLONE, NO_VALUE},
    {"indexing", read_indexing, RULE_COLUMN_INDEXER, NO_VALUE},
    {"quad", read_quad, RULE_QUADRUPLE, NO_VALUE},
    {"littlekiller", read_little_killer, RULE_LITTLE_KILLER, NO_VALUE},
    {"sandwich", read_sandwich, RULE_SANDWICH, NO_VALUE},
    {"xsum", read_both_ends, RULE_X_SUM, NO_VALUE},
    {"skyscraper", read_both_ends, RULE_SKYSCRAPER, NO_VALUE},
    {"pair pairx", read_pairs, RULE_EXTRA_REGION, NO_VALUE},
};

bool iss_read_clue(Setup *setup, Slice type, Slice arguments)
{
    for (int i = 0; i < COUNT_OF(readers); i++) {
        if (!slice_is_any(type, readers[i].types))
            continue;
        Item item = {setup, type, arguments, readers[i].rule, readers[i].value};
        if (!readers[i].read(&item))
            return false;
        if (item.arguments.length)
            iss_cell(setup, type, item.arguments);
        return true;
    }
    return false;
}
