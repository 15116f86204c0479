#include "formats/fpuzzles.h"
#include "formats/setup_nodes.h"

#define OTHER_KEYS                                                                                 \
    "size grid title note author ruleset solution metadata negative unread highlightconflicts "    \
    "disabledlogic truecandidatesoptions"
#define KEYS_OF_LOOKS "width height size angle outlinec fontc basec"
#define KEYS_OF_PLAY "successmessage fogofwar foglight"

/* A name such as R3C7, as a row and a column from 0. */
static bool place_named(Slice name, int *row, int *column)
{
    name = slice_trim(name);
    if (!slice_skip(&name, "r"))
        return false;
    size_t split = slice_span_until(name, "cC");
    *row = slice_number(slice_head(name, split)) - 1;
    *column = slice_number(slice_from(name, split + 1)) - 1;
    return *row >= -1 && *column >= -1;
}

static bool read_place(Setup *setup, Rule rule, const Node *name, int *row, int *column)
{
    if (place_named(node_text(name), row, column))
        return true;
    if (!name)
        setup_refuse(setup, "the %s needs a \"cell\"", rule_info(rule)->title);
    setup_refuse(setup, "the %s has '%.20s' for a cell, and not a name such as R1C2",
                 rule_info(rule)->title, node_text(name).chars);
    return false;
}

static void add_cell(Setup *setup, NewClue *made, const Node *name)
{
    int row, column;
    if (read_place(setup, made->clue.rule, name, &row, &column))
        setup_extend(setup, made, row, column);
}

static const Node *list_of(Setup *setup, Rule rule, const Node *entry, const char *key)
{
    const Node *list = node_member(entry, key);
    if (!list || list->text.chars || (list->count && !node_is_list(list)))
        setup_refuse(setup, "the %s needs a list as its \"%s\"", rule_info(rule)->title, key);
    return list;
}

static void add_cells(Setup *setup, NewClue *made, const Node *entry, const char *key)
{
    const Node *names = list_of(setup, made->clue.rule, entry, key);
    FOR_EACH_MEMBER (name, names)
        add_cell(setup, made, name);
}

static bool ends_in_its_head(const NewClue *made)
{
    for (int i = 0; i < made->clue.head_count && made->clue.cell_count <= MAX_CLUE_CELLS; i++)
        if (made->cells[i] == made->cells[made->clue.cell_count - 1])
            return true;
    return false;
}

/* An arrow's paths start in its bulb, which `start` holds already, unless they were typed by hand.
 * A path that goes nowhere is a slip of the mouse. */
static void read_paths(Setup *setup, const NewClue *start, const Node *entry)
{
    const Node *paths = list_of(setup, start->clue.rule, entry, "lines");
    FOR_EACH_MEMBER (path, paths) {
        NewClue made = *start;
        if (path->text.chars)
            setup_refuse(setup, "the %s needs a list of cells for each of its lines",
                         rule_info(made.clue.rule)->title);
        FOR_EACH_MEMBER (name, path) {
            add_cell(setup, &made, name);
            if (made.clue.cell_count == made.clue.head_count + 1 && name == node_first(path))
                made.clue.cell_count -= ends_in_its_head(&made);
        }
        if (made.clue.cell_count > (made.clue.head_count ? made.clue.head_count : 1))
            setup_add(setup, &made);
    }
}

static void read_quadruple(Setup *setup, NewClue *made, const Node *entry)
{
    const Node *values = node_member(entry, "values");
    add_cells(setup, made, entry, "cells");
    FOR_EACH_MEMBER (value, values)
        setup_list_digit(setup, made, node_text(value));
    if (made->clue.digits[0])
        setup_add(setup, made);
    else if (!values)
        setup_refuse(setup, "the quadruple needs a list of digits as its \"values\"");
}

static void read_outside(Setup *setup, Clue clue, const Node *entry)
{
    Slice direction = node_text(node_member(entry, "direction"));
    if (slice_is_any(direction, "ul ur dl dr")) {
        clue.row_step = slice_starts(direction, "d") ? 1 : -1;
        clue.column_step = char_lower(direction.chars[1]) == 'r' ? 1 : -1;
    } else if (rule_info(clue.rule)->form == FORM_DIAGONAL) {
        setup_refuse(setup, "the %s needs UL, UR, DL or DR as its direction",
                     rule_info(clue.rule)->title);
    }
    int row, column;
    if (read_place(setup, clue.rule, node_member(entry, "cell"), &row, &column))
        setup_add_outside(setup, clue, row, column);
}

static int value_of(Setup *setup, Rule rule, Slice text)
{
    if (rule == RULE_XV && slice_is_any(text, "x v"))
        return slice_is(text, "x") ? 10 : 5;
    if (rule == RULE_XV && text.length && slice_number(text) < 0)
        setup_refuse(setup, "the XV clue shows '%.20s', which is neither X nor V", text.chars);
    int value = setup_value_of(setup, rule, text);
    return value == 0 && (rule == RULE_KILLER_CAGE || rule == RULE_LITTLE_KILLER) ? NO_VALUE
                                                                                  : value;
}

/* A clue may lack its value, but not have it under another name. One that is nothing without a
 * value would be dropped, so any other text of its own is suspect too. */
static void refuse_stray_values(Setup *setup, Rule rule, const Node *entry)
{
    const RuleInfo *info = rule_info(rule);
    FOR_EACH_MEMBER (member, entry) {
        bool is_number = slice_number(node_text(member)) >= 0;
        bool is_suspect = is_number || (info->needs_value && node_text(member).length &&
                                        !slice_is_any(node_name(member), "cell direction"));
        if (is_suspect && !slice_is_any(node_name(member), KEYS_OF_LOOKS))
            setup_refuse(setup, "the %s has its %s as \"%.20s\", and not as \"value\"", info->title,
                         is_number ? "number" : "sign", node_name(member).chars);
    }
    if (rule == RULE_XV)
        setup_cannot_read(setup, "an XV clue shows neither X nor V");
}

static void read_entry(Setup *setup, Rule rule, const Node *entry)
{
    const RuleInfo *info = rule_info(rule);
    Slice shown = node_text(node_member(entry, "value"));
    if (rule == RULE_KILLER_CAGE &&
        (slice_is_any(shown, FOG_VALUES) || setup_take_labelled(setup, shown)))
        return;
    if (!shown.length)
        refuse_stray_values(setup, rule, entry);
    NewClue made = new_clue(rule, value_of(setup, rule, shown));
    if (info->needs_value && made.clue.value == NO_VALUE)
        return;
    switch (info->form) {
    case FORM_CELL:
        add_cell(setup, &made, node_member(entry, "cell"));
        break;
    case FORM_LISTED_CELL: {
        const Node *names = list_of(setup, rule, entry, "cells");
        FOR_EACH_MEMBER (name, names) {
            made.clue.cell_count = 0;
            add_cell(setup, &made, name);
            setup_add(setup, &made);
        }
        return;
    }
    case FORM_CORNER:
        read_quadruple(setup, &made, entry);
        return;
    case FORM_TWINS:
        add_cells(setup, &made, entry, "cells");
        made.clue.head_count = made.clue.cell_count;
        add_cells(setup, &made, entry, "clonecells");
        break;
    case FORM_ARROW:
        add_cells(setup, &made, entry, "cells");
        made.clue.head_count = made.clue.cell_count;
        read_paths(setup, &made, entry);
        return;
    case FORM_LINE:
        read_paths(setup, &made, entry);
        return;
    case FORM_OUTSIDE:
    case FORM_DIAGONAL:
        read_outside(setup, made.clue, entry);
        return;
    default:
        add_cells(setup, &made, entry, "cells");
    }
    setup_add(setup, &made);
}

/* Two rules may share a key, if one of them is in the list "negative". */
static Rule rule_keyed(Slice key, bool negative)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (slice_is(key, rule_info(rule)->key) &&
            (rule_info(rule)->form == FORM_NEGATIVE) == negative)
            return rule;
    return NO_RULE;
}

const char *fpuzzles_rule_key(const Node *object)
{
    FOR_EACH_MEMBER (member, object) {
        Rule rule = rule_keyed(node_name(member), false);
        if (rule == NO_RULE)
            continue;
        if (rule_info(rule)->form == FORM_FLAG ? node_is_set(member)
                                               : node_is_list(member) && member[1].count)
            return rule_info(rule)->key;
    }
    return NULL;
}

static void read_rule(Setup *setup, Rule rule, const Node *entries)
{
    if (rule_info(rule)->form == FORM_FLAG) {
        setup_add_flag(setup, rule);
        return;
    }
    if (!node_is_list(entries))
        setup_refuse(setup, "\"%s\" must be a list", rule_info(rule)->key);
    FOR_EACH_MEMBER (entry, entries) {
        if (entry->text.chars || node_is_list(entry))
            setup_refuse(setup, "each of \"%s\" must be an object", rule_info(rule)->key);
        read_entry(setup, rule, entry);
    }
}

static void read_negatives(Setup *setup, const Node *kinds)
{
    if (node_is_set(kinds) && !node_is_list(kinds))
        setup_refuse(setup, "\"negative\" must be a list");
    FOR_EACH_MEMBER (kind, kinds) {
        Rule rule = rule_keyed(node_text(kind), true);
        if (rule != NO_RULE)
            setup_add_flag(setup, rule);
        else if (!slice_is_any(node_text(kind), FOG_VALUES))
            setup_cannot_read(setup, "Nonet has no rule for its negative \"%.40s\"",
                              node_text(kind).chars);
    }
}

/* Whether one clue has all of these cells, so that a drawing on them may be that clue's. */
static bool lies_on_a_clue(const Rules *rules, const Node *names)
{
    bool is_drawn[MAX_GRID_CELLS] = {false};
    int count = 0;
    FOR_EACH_MEMBER (name, names) {
        int row, column;
        if (!place_named(node_text(name), &row, &column) || row < 0 || row >= rules->size ||
            column < 0 || column >= rules->size)
            return false;
        count += !is_drawn[row * rules->size + column];
        is_drawn[row * rules->size + column] = true;
    }
    for (const Clue *clue = rules->clues; clue < rules->clues + rules->clue_count; clue++) {
        uint16_t cells[MAX_CLUE_CELLS];
        int shared = 0;
        if (clue->cell_count < count || rule_info(clue->rule)->form != FORM_LINE)
            continue;
        for (int i = clue_cell_set(clue, cells) - 1; i >= 0; i--)
            shared += is_drawn[cells[i]];
        if (shared == count)
            return true;
    }
    return count == 0;
}

/* Newer rules are stored a second time as a marked drawing, for the programs that lack them. Any
 * other drawing is kept. */
static void read_drawing(Setup *setup, DrawnKind kind, const Node *drawing)
{
    Slice shown = node_text(node_member(drawing, "value"));
    if (kind == DRAWN_CAGE && setup_take_labelled(setup, shown))
        return;
    bool is_marked =
        node_member(drawing, "fromconstraint isnewconstraint isllconstraint fromrangsksolver") &&
        (setup->rules->clue_count || variant_has_given_marks(&setup->variant));
    bool is_of_clue =
        is_marked || slice_is_any(shown, FOG_VALUES) ||
        (!shown.length && lies_on_a_clue(setup->rules, node_member(drawing, "cells")));
    const Node *paths = node_member(drawing, "lines");
    FOR_EACH_MEMBER (path, paths)
        is_of_clue = is_of_clue && (path->count < 2 || lies_on_a_clue(setup->rules, path));
    if (!is_marked || !is_of_clue)
        node_write_member(&setup->drawings[kind], drawing);
    if (!is_of_clue)
        setup->drawn = drawn_key(kind);
}

static bool is_drawing_key(Slice key)
{
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++)
        if (slice_is(key, drawn_key(kind)))
            return true;
    return false;
}

static void read_keys(Setup *setup, const Node *root)
{
    FOR_EACH_MEMBER (member, root) {
        Slice key = node_name(member);
        Rule rule = rule_keyed(key, false);
        if (!node_is_set(member) || slice_is_any(key, OTHER_KEYS) || is_drawing_key(key))
            continue;
        if (rule != NO_RULE) {
            read_rule(setup, rule, member);
            continue;
        }
        node_write_member(&setup->members, member);
        if (!slice_is_any(key, KEYS_OF_PLAY))
            setup_cannot_read(setup, "Nonet has no rule for its \"%.40s\"", key.chars);
    }
    read_negatives(setup, node_member(root, "negative"));
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++) {
        const Node *drawings = node_member(root, drawn_key(kind));
        FOR_EACH_MEMBER (drawing, node_is_list(drawings) ? drawings : NULL)
            read_drawing(setup, kind, drawing);
    }
}

/* Centre marks are candidates. Corner marks only say where in a box a digit may go. */
static void read_cell(Setup *setup, int cell, const Node *object)
{
    if (object->text.chars) {
        setup_give(setup, cell, setup_digit_of(setup, cell, node_text(object)));
        return;
    }
    int digit = setup_digit_of(setup, cell, node_text(node_member(object, "value")));
    (node_is_set(node_member(object, "given")) ? setup_give : setup_enter)(setup, cell, digit);
    if (!setup->variant.givens[cell])
        setup_allow(setup, cell,
                    setup_marks_of(setup, cell, node_member(object, "givenpencilmarks")));
    setup_note(setup, cell, setup_marks_of(setup, cell, node_member(object, "centerpencilmarks")));
    if (node_is_set(node_member(object, "nocandidates")) && !digit) {
        setup->variant.struck[cell] = digits_up_to(setup->rules->size);
        setup->variant.has_marks = true;
    }
}

static Setup *start_empty(Reading *reading, int size, const Node *cells[MAX_GRID_CELLS])
{
    static const Node empty = {.size = 1};
    for (int cell = 0; cell < MAX_GRID_CELLS; cell++)
        cells[cell] = &empty;
    return setup_start(reading, size);
}

void fpuzzles_read(Reading *reading, const Node *root)
{
    const Node *cells[MAX_GRID_CELLS], *rows = node_member(root, "grid");
    Slice stated = node_text(node_member(root, "size"));
    Setup *setup = rows ? setup_of_rows(reading, rows, cells)
                        : start_empty(reading, slice_number(stated), cells);
    if (!setup)
        return;
    int size = setup->rules->size, labels[MAX_GRID_CELLS];
    if (size != DIGIT_COUNT && stated.length && slice_number(stated) != size)
        setup_refuse(setup, "the size is given as '%.20s', but the grid has %d rows", stated.chars,
                     size);
    for (int cell = 0; cell < size * size; cell++) {
        const Node *region = node_member(cells[cell], "region");
        labels[cell] = region ? slice_number(node_text(region)) : setup->rules->region[cell];
        read_cell(setup, cell, cells[cell]);
    }
    setup_regions(setup, labels);
    Slice unread = node_text(node_member(root, "unread"));
    setup->is_vouched_for = slice_is(unread, "false");
    setup->words_leave_it_classic = true;
    if (unread.length && !setup->is_vouched_for)
        setup_cannot_read(setup, "%.300s", unread.chars);
    read_keys(setup, root);
    for (int cell = 0; cell < size * size && !rules_are_classic(setup->rules); cell++)
        if (node_is_set(node_member(cells[cell], "c")))
            setup->drawn = "colour";
    setup_take_members(setup, root);
    setup_take_members(setup, node_member(root, "metadata"));
}
