#include "formats/setup_nodes.h"

Setup *setup_of_rows(Reading *reading, const Node *rows, const Node *cells[MAX_GRID_CELLS])
{
    int size = (int)rows->count, cell = 0;
    if (rows[1].count != rows->count && rows[1].count == DIGIT_COUNT) {
        reading_refuse(reading, "the grid has %d rows, not 9", size);
        return NULL;
    }
    Setup *setup = setup_start(reading, size);
    if (!setup)
        return NULL;
    FOR_EACH_MEMBER (row, rows) {
        if (row->count != rows->count || !node_is_list(row)) {
            setup_refuse(setup, "row %d has %u cells, not %d", cell / size + 1,
                         (unsigned)row->count, size);
            return NULL;
        }
        FOR_EACH_MEMBER (each, row)
            cells[cell++] = each;
    }
    return setup;
}

static DigitSet mark_of(Setup *setup, int cell, Slice text)
{
    int digit = setup_digit_of(setup, cell, text);
    return digit ? digit_set_of(digit) : 0;
}

DigitSet setup_marks_of(Setup *setup, int cell, const Node *marks)
{
    int size = setup->rules->size;
    if (size <= DIGIT_COUNT)
        return node_digits(marks) & digits_up_to(size);
    DigitSet digits = 0;
    FOR_EACH_MEMBER (mark, marks)
        digits |= mark_of(setup, cell, node_text(mark));
    for (Slice run = node_text(marks); run.length; run = slice_from(run, 1))
        digits |= mark_of(setup, cell, slice_head(run, 1));
    return digits;
}

int setup_value_of(Setup *setup, Rule rule, Slice text)
{
    text = slice_trim(text);
    int32_t number = slice_number(text);
    if (number >= 0 || slice_is_all(text, "?"))
        return number >= 0 ? number : NO_VALUE;
    const char *title = rule_info(rule)->title;
    int shown = (int)slice_head(text, 2 * DIGIT_COUNT).length;
    if (slice_is_all(text, NUMERALS "-+.e") && slice_count(text, NUMERALS))
        setup_refuse(setup, "the %s has a value out of range, %.*s", title, shown, text.chars);
    else
        setup_cannot_read(setup, "the %s that shows '%.*s' has a rule that is only drawn", title,
                          shown, text.chars);
    return NO_VALUE;
}

static void store_solution(Setup *setup, int cell, Slice text)
{
    int digit = setup_digit_named(setup, slice_trim(text));
    setup->solution[cell] = (uint8_t)(digit > 0 && digit <= setup->rules->size ? digit : 0);
}

void setup_take_metadata(Setup *setup, Slice name, Slice text)
{
    static const Rule flags[] = {RULE_ANTI_KNIGHT, RULE_ANTI_KING, RULE_NON_CONSECUTIVE};
    bool is_set = text.length && !slice_is_any(text, "false f null 0");
    for (int i = 0; i < COUNT_OF(flags); i++)
        if (is_set && slice_is(name, rule_info(flags[i])->key))
            setup_add_flag(setup, flags[i]);
    if (slice_is(name, "author") && !setup->author.length && text.length)
        text_append(&setup->author, text.chars, text.length);
    if (slice_is_any(name, "rules ruleset"))
        setup_add_words(setup, text);
    if (slice_is(name, "solution") && text.length == (size_t)setup->rules->cell_count)
        for (int cell = 0; cell < setup->rules->cell_count; cell++)
            store_solution(setup, cell, (Slice){text.chars + cell, 1});
}

void setup_take_members(Setup *setup, const Node *object)
{
    FOR_EACH_MEMBER (member, object) {
        int cell = 0;
        if (slice_is(node_name(member), "solution") &&
            member->count == (uint32_t)setup->rules->cell_count)
            FOR_EACH_MEMBER (digit, member)
                store_solution(setup, cell++, node_text(digit));
        else if (!slice_is(node_name(member), "grid"))
            for (const Node *part = member; part < member + member->size; part++)
                setup_take_metadata(setup, node_name(member), node_text(part));
    }
}

bool setup_take_labelled(Setup *setup, Slice text)
{
    if (!slice_has(text, ':') || !char_is_letter(slice_at(text, 0)))
        return false;
    Slice name = slice_cut(&text, ':');
    setup_take_metadata(setup, name, slice_trim(text));
    return true;
}
