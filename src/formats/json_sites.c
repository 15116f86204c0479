#include "formats/json_sites.h"

#include "formats/fpuzzles.h"
#include "formats/rule_words.h"
#include "formats/sudoku_maker.h"
#include "formats/sudokupad.h"

static void warn_of_written_rules(Reading *reading, Slice rules)
{
    if (!rule_words_are_classic(rules))
        reading->warning = RULES_IN_WORDS;
}

void json_sites_warn_of_rules(Reading *reading, const Node *object)
{
    FOR_EACH_MEMBER (member, object)
        if (slice_is_any(node_name(member), "rules ruleset"))
            for (const Node *part = member; part < member + member->size; part++)
                warn_of_written_rules(reading, node_text(part));
}

/* Metadata is titles and the like, but a few rules are kept there too. */
static bool refuse_metadata(Reading *reading, const Node *root)
{
    const Node *metadata = node_member(root, "metadata");
    FOR_EACH_MEMBER (flag, metadata)
        if (slice_is_any(node_name(flag), "antiknight antiking nonconsecutive") &&
            node_is_set(flag))
            return reading_refuse_rule(reading, flag->name.chars);
    json_sites_warn_of_rules(reading, root);
    json_sites_warn_of_rules(reading, metadata);
    return false;
}

/* Without the key there are boxes; with it, a number for each cell says its region. */
static bool has_coach_boxes(const Node *regions)
{
    if (!regions)
        return true;
    if (regions->count != CELL_COUNT)
        return false;
    int32_t labels[DIGIT_COUNT] = {0};
    Cell cell = 0;
    FOR_EACH_MEMBER (region, regions) {
        int32_t label = slice_number(node_text(region));
        if (cell == house_cell(box_of(cell), 0))
            labels[cell_box(cell)] = label;
        if (label < 0 || label != labels[cell_box(cell++)])
            return false;
    }
    return true;
}

static bool refuse_coach_rules(Reading *reading, const Node *root)
{
    const Node *constraints = node_member(root, "givenconstraints");
    int32_t side = slice_number(node_text(node_member(root, "gridsize")));
    if (side >= 0 && side != DIGIT_COUNT)
        return reading_refuse_size(reading, side);
    if (node_is_list(constraints))
        return reading_refuse_rule(reading, node_text(node_member(constraints + 1, "type")).chars);
    return !has_coach_boxes(node_member(root, "regions")) &&
           reading_refuse_rule(reading, "jigsaw regions");
}

static void read_coach(Reading *reading, const Node *root)
{
    if (refuse_coach_rules(reading, root) || refuse_metadata(reading, root))
        return;
    Slice givens = node_text(node_member(root, "givendigits"));
    Slice entries = node_text(node_member(root, "userdigits"));
    Slice masks = node_text(node_member(root, "usercellcandidates"));
    bool sound = givens.length == CELL_COUNT && slice_is_all(givens, CELL_SYMBOLS) &&
                 (!entries.length || entries.length == CELL_COUNT) &&
                 slice_is_all(entries, CELL_SYMBOLS) && slice_is_all(masks, NUMERALS "-");
    if (!sound) {
        reading_refuse(reading, "sudoku.coach's digits are not 81 cells");
        return;
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int32_t mask = slice_number(slice_cut(&masks, '-')); /* bit k is digit k */
        draft_give(&reading->draft, cell, givens.chars[cell]);
        draft_enter(&reading->draft, cell, slice_at(entries, (size_t)cell));
        draft_note(&reading->draft, cell, mask > 0 ? mask >> 1 & ALL_DIGITS : 0);
    }
}

/* Rows of cells that are objects, and not the plain values of other boards. */
static bool has_object_cells(const Node *rows)
{
    return node_is_list(rows) && node_is_list(rows + 1) && !rows[2].text.chars &&
           !node_is_list(rows + 2);
}

static bool has_cell_with(const Node *rows, const char *keys)
{
    FOR_EACH_MEMBER (row, rows)
        FOR_EACH_MEMBER (cell, row)
            if (node_member(cell, keys))
                return true;
    return false;
}

/* Typed by hand, it may lack its size or its grid, or have plain numbers for cells. */
static bool is_fpuzzles(const Node *root)
{
    const Node *size = node_member(root, "size"), *rows = node_member(root, "grid");
    if (!rows)
        return slice_number(node_text(size)) > 0 && fpuzzles_rule_key(root) &&
               !node_member(root, PUZZLE_KEYS " " BOARD_KEYS " cells");
    if (has_object_cells(rows) && (size || has_cell_with(rows, "region givenpencilmarks")))
        return true;
    return node_is_list(rows) && node_is_list(rows + 1) && fpuzzles_rule_key(root);
}

bool json_sites_read(Reading *reading, const Node *root)
{
    draft_clear(&reading->draft);
    if (node_member(root, "givendigits") ||
        (node_member(root, "gridsize") && node_member(root, "givenconstraints")))
        read_coach(reading, root);
    else if (is_fpuzzles(root))
        fpuzzles_read(reading, root);
    else if (has_object_cells(node_member(root, "ce cells")))
        sudokupad_read(reading, root);
    else
        return sudoku_maker_read(reading, root);
    return true;
}
