#include "formats/iss.h"

#include "formats/iss_items.h"

#define BARE_TYPES                                                                                 \
    "antiknight antiking anticonsecutive antitaxicab disjointsets windoku noboxes strictkropki "   \
    "strictxv globalentropy globalmod dutchflatmates doppelganger chaosconstruction or and end "   \
    "container"

enum {
    LONGEST_STRING = 1 << 20
};

static Slice type_of(Slice item)
{
    return slice_cut(&item, '~');
}

bool iss_starts(Slice text)
{
    if (slice_at(text, 0) != '.' ||
        !(char_is_letter(slice_at(text, 1)) || slice_at(text, 1) == '~'))
        return false;
    size_t end = 1;
    while (char_is_letter(slice_at(text, end)))
        end++;
    Slice type = slice_from(slice_head(text, end), 1);
    if (slice_at(text, end) == '~')
        return type.length || slice_starts(slice_from(text, end), "~r");
    bool is_capitalised = char_lower(text.chars[1]) != text.chars[1] &&
                          char_lower(slice_at(text, 2)) == slice_at(text, 2);
    return is_capitalised && slice_is_any(type, BARE_TYPES);
}

/* What the items of the whole grid say, which the others depend on. */
typedef struct {
    Setup *setup;
    bool has_boxes, has_regions;
    bool is_anti_consecutive;
} Grid;

static Slice find_item(Slice text, const char *type)
{
    for (Slice item; (item = slice_token(&text, ".")).length;)
        if (slice_is(type_of(item), type))
            return item;
    return slice_of("");
}

/* ".Shape~6x6", which may go on to another range of digits. */
static Setup *start_grid(Reading *reading, Slice shape)
{
    slice_cut(&shape, '~');
    if (!shape.length)
        return setup_start(reading, DIGIT_COUNT);
    Slice rest = shape, columns = slice_cut(&rest, '~');
    int32_t size = slice_number(slice_cut(&columns, 'x'));
    slice_skip(&rest, "1-");
    if (size > 0 && slice_number(columns) == size && (!rest.length || slice_number(rest) == size))
        return setup_start(reading, size);
    reading_refuse(reading,
                   "the shape is %.*s, but a grid must be square, with digits from 1 to "
                   "its size",
                   (int)slice_head(shape, MAX_SIZE).length, shape.chars);
    return NULL;
}

/* "R1C1_5", or several digits for the candidates. */
static void read_givens(Setup *setup, Slice arguments)
{
    for (Slice given; (given = slice_token(&arguments, "~")).length;) {
        int cell = iss_cell(setup, slice_of("given"), slice_cut(&given, '_'));
        DigitSet digits = 0;
        for (Slice text; cell >= 0 && (text = slice_token(&given, "_")).length;) {
            int digit = setup_digit_of(setup, cell, text);
            digits |= digit ? digit_set_of(digit) : 0;
        }
        if (cell >= 0)
            setup->variant.allowed[cell] &= digits;
    }
}

static void add_as_extra_regions(Setup *setup, const int *labels)
{
    for (int label = 0; label <= UINT8_MAX; label++) {
        NewClue region = new_clue(RULE_EXTRA_REGION, NO_VALUE);
        for (int cell = 0; cell < setup->rules->cell_count; cell++)
            if (labels[cell] == label)
                new_clue_add(&region, cell);
        if (region.clue.cell_count)
            setup_add(setup, &region);
    }
}

/* Its regions stand beside any boxes. One label may be left over, for the cells that have none. */
static void read_jigsaw(Grid *grid, Slice layout)
{
    Setup *setup = grid->setup;
    int size = setup->rules->size, labels[MAX_GRID_CELLS];
    if (slice_has(layout, '~'))
        slice_cut(&layout, '~');
    if (layout.length != (size_t)setup->rules->cell_count) {
        setup_refuse(setup, "the Jigsaw has %zu cells, not %d", layout.length, size * size);
        return;
    }
    char spare = '\0';
    for (int cell = 0; cell < size * size; cell++) {
        char label = layout.chars[cell];
        size_t count = slice_count_char(layout, label);
        if (count != (size_t)size && (count % (size_t)size || (spare && spare != label))) {
            setup_refuse(setup, "the region at r%dc%d has %zu cells, not %d", cell / size + 1,
                         cell % size + 1, count, size);
            return;
        }
        spare = count == (size_t)size ? spare : label;
        labels[cell] = label == spare ? -1 : (unsigned char)label;
    }
    (grid->has_boxes || grid->has_regions ? add_as_extra_regions : setup_regions)(setup, labels);
    grid->has_regions = true;
}

/* They follow the usual boxes even where those are no houses. */
static void add_disjoint_sets(const Grid *grid)
{
    int size = grid->setup->rules->size, height = usual_box_height(size), labels[MAX_GRID_CELLS];
    for (int cell = 0; cell < size * size; cell++)
        labels[cell] = cell / size % height * size + cell % (size / height);
    if (grid->has_boxes)
        setup_add_flag(grid->setup, RULE_DISJOINT_GROUPS);
    else
        add_as_extra_regions(grid->setup, labels);
}

static bool read_grid_rule(Grid *grid, Slice type, Slice arguments)
{
    Setup *setup = grid->setup;
    if (slice_is(type, "strictkropki")) {
        setup_add_flag(setup, RULE_NON_CONSECUTIVE);
        setup_add_flag(setup, RULE_NEGATIVE_RATIO);
        return true;
    }
    if (slice_is(type, "strictxv"))
        setup_add_flag(setup, RULE_NEGATIVE_XV);
    else if (slice_is(type, "antiknight"))
        setup_add_flag(setup, RULE_ANTI_KNIGHT);
    else if (slice_is(type, "antiking"))
        setup_add_flag(setup, RULE_ANTI_KING);
    else if (slice_is(type, "anticonsecutive"))
        grid->is_anti_consecutive = true;
    else if (!type.length || slice_is(type, "given"))
        read_givens(setup, arguments);
    else if (slice_is(type, "jigsaw"))
        read_jigsaw(grid, arguments);
    else if (slice_is(type, "windoku"))
        setup_add_windows(setup);
    else if (slice_is(type, "disjointsets"))
        add_disjoint_sets(grid);
    else if (slice_is(type, "diagonal") && slice_is_any(arguments, "1 -1"))
        setup_add_flag(setup, arguments.length == 1 ? RULE_RISING_DIAGONAL : RULE_FALLING_DIAGONAL);
    else
        return slice_is_any(type, "shape noboxes searchpriority");
    return true;
}

/* What lies within Or or the like is no rule on its own. With Var, any item may name cells that are
 * not in the grid. */
static void read_items(Grid *grid, Slice text)
{
    Setup *setup = grid->setup;
    bool has_other_cells = find_item(text, "var").length;
    int depth = 0;
    for (Slice item; !setup_is_refused(setup) && (item = slice_token(&text, ".")).length;) {
        Slice type = slice_cut(&item, '~');
        depth -= depth && slice_is(type, "end");
        bool is_skipped = depth || (has_other_cells && !slice_is(type, "var"));
        if (!is_skipped && !read_grid_rule(grid, type, item) && !iss_read_clue(setup, type, item))
            setup_cannot_read(setup, "Nonet has no rule for its %.*s",
                              (int)slice_head(type, MAX_SIZE).length, type.chars);
        depth += slice_is_any(type, "or and container replicate");
    }
}

bool iss_read(Reading *reading, Slice text)
{
    Setup *setup = start_grid(reading, find_item(text, "shape"));
    if (!setup)
        return true;
    Rules *rules = setup->rules;
    Grid grid = {setup, .has_boxes = !find_item(text, "noboxes").length &&
                                     usual_box_height(rules->size) > 1};
    if (!grid.has_boxes)
        memset(rules->region, NO_REGION, (size_t)rules->cell_count);
    read_items(&grid, text);
    if (grid.is_anti_consecutive)
        setup_bar_all_consecutive(setup);
    setup_give_lone_marks(setup);
    return setup_accept(setup, LAYOUT_LINK);
}

void iss_close(IssLines *lines, Records *records)
{
    if (!lines->first_line)
        return;
    Reading reading = {.text.failed = lines->items.failed};
    if (lines->items.length > LONGEST_STRING)
        reading_refuse(&reading, "the string is longer than 1 MiB");
    else
        iss_read(&reading, slice_of_text(&lines->items));
    records_add(records, &reading, lines->first_line);
    reading_free(&reading);
    text_free(&lines->items);
    *lines = (IssLines){0};
}

/* A puzzle has one item of givens, so a second is the next puzzle. */
bool iss_take_line(IssLines *lines, Records *records, Slice line, uint64_t number)
{
    bool is_item = iss_starts(line) && slice_count(line, ". \t") == 1;
    bool is_givens = slice_starts(line, ".~");
    if (!is_item || (is_givens && lines->has_givens))
        iss_close(lines, records);
    if (!is_item)
        return false;
    lines->first_line = lines->first_line ? lines->first_line : number;
    lines->has_givens |= is_givens;
    if (lines->items.length <= LONGEST_STRING)
        text_append(&lines->items, line.chars, line.length);
    return true;
}
