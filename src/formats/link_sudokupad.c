/* The links of SudokuPad, f-puzzles and Sudoku Maker. */
#include "formats/link_parts.h"
#include "formats/lz_string.h"
#include "formats/setup.h"

enum {
    MAX_PAYLOAD = 1 << 20
};

static bool unpack_json(Reading *reading, Text *json, Slice packed, const char *site)
{
    nonet_status status = lz_string_unpack(json, packed, MAX_PAYLOAD);
    reading->payload.failed |= status == NONET_ERROR_MEMORY;
    if (status == NONET_ERROR_LIMIT)
        return reading_refuse(reading, "the %s link unpacks to more than 1 MiB", site);
    if (status != NONET_OK || slice_at(slice_of_text(json), 0) != '{')
        return link_refuse_damage(reading, site);
    reading->kind = NONET_RECORD_JSON;
    return true;
}

bool link_read_fpuzzles(Reading *reading, Slice link)
{
    Slice packed = link_parameter(link, "load=");
    return packed.length
               ? unpack_json(reading, &reading->payload, packed, "f-puzzles")
               : link_read_packed_json(reading, link) || link_refuse_id(reading, "f-puzzles");
}

bool link_read_sudoku_maker(Reading *reading, Slice link)
{
    Slice packed = link_parameter(link, "puzzle=");
    return packed.length && unpack_json(reading, &reading->payload, packed, "Sudoku Maker");
}

static Slice expand_string(Text *json, Slice rest, char quote)
{
    text_put(json, "\"");
    size_t at = 1;
    for (; at < rest.length && rest.chars[at] != quote; at++) {
        if (rest.chars[at] == '\\' && slice_at(rest, at + 1) != '\'')
            text_append(json, &rest.chars[at++], 1);
        else if (rest.chars[at] == '\\')
            at++;
        else if (rest.chars[at] == '"')
            text_put(json, "\\");
        text_append(json, &(char){slice_at(rest, at)}, 1);
    }
    text_put(json, "\"");
    return slice_from(rest, at + 1);
}

/* SudokuPad's own JSON has single quotes, bare keys and colours, t and f for true and false, and
 * nothing at all for an empty object in a list. Every bare word becomes a string. */
static void expand_abbreviations(Text *json, Slice rest)
{
    while (rest.length) {
        char c = rest.chars[0];
        size_t word = slice_span_until(rest, "{}[],:'\" \t\r\n");
        if (c == '\'' || c == '"') {
            rest = expand_string(json, rest, c);
        } else if (word) {
            text_add(json, "\"%.*s\"", (int)word, rest.chars);
            rest = slice_from(rest, word);
        } else {
            char next = slice_at(rest, 1);
            bool omitted = (c == ',' && char_is_in(next, ",]")) || (c == '[' && next == ',');
            text_add(json, omitted ? "%c{}" : "%c", c);
            rest = slice_from(rest, 1);
        }
    }
}

static bool read_scl(Reading *reading, Slice packed)
{
    Text abbreviated = {0};
    unpack_json(reading, &abbreviated, packed, "SudokuPad");
    if (reading->kind == NONET_RECORD_JSON)
        expand_abbreviations(&reading->payload, slice_of_text(&abbreviated));
    reading->payload.failed |= abbreviated.failed;
    text_free(&abbreviated);
    return true;
}

/* After the cells come flags for rules, and a title and author that each end at a lone star. */
static bool read_scf(Reading *reading, Slice code)
{
    size_t count = link_unpack_cells(&reading->draft, &code);
    if (count != CELL_COUNT)
        return link_refuse_count(reading, count, "SudokuPad");
    Setup *setup = setup_from_draft(reading);
    code = slice_head(code, setup ? slice_span_until(code, "?&") : 0);
    for (size_t at = 0; at < code.length && code.chars[at] != ' '; at++) {
        char flag = code.chars[at];
        if (flag == 't' || flag == 'a') {
            while (++at < code.length && (code.chars[at] != '*' || slice_at(code, at + 1) == '*'))
                at += code.chars[at] == '*';
        } else if (flag == 'x') {
            setup_add_diagonals(setup);
        } else if (flag == 'w') {
            setup_add_windows(setup);
        } else if (char_is_letter(flag)) {
            setup_cannot_read(setup, "Nonet has no rule for its flag '%c'", flag);
        }
    }
    return setup_accept(setup, LAYOUT_LINK);
}

bool link_read_sudokupad_code(Reading *reading, Slice code)
{
    if (link_first_word(code).length < SHORTEST_LINK_CODE && !slice_has(code, ' '))
        return false;
    if (slice_skip(&code, "fpuzzles") || slice_skip(&code, "fpuz"))
        return unpack_json(reading, &reading->payload, code, "SudokuPad");
    if (slice_skip(&code, "scl") || slice_skip(&code, "ctc"))
        return read_scl(reading, code);
    return slice_skip(&code, "scf") && read_scf(reading, code);
}

/* lz-string packs an opening brace as "N4", and a brace and a quote as "N4I". */
bool link_read_packed_json(Reading *reading, Slice link)
{
    for (; link.length; link = slice_from(link, slice_span_until(link, "/?#=") + 1)) {
        Slice packed = link;
        bool is_named = slice_skip(&packed, "fpuzzles") || slice_skip(&packed, "fpuz") ||
                        slice_skip(&packed, "scl") || slice_skip(&packed, "ctc");
        if (packed.length < CELL_COUNT || memcmp(packed.chars, "N4I", is_named ? 2 : 3) != 0)
            continue;
        return is_named ? link_read_sudokupad_code(reading, link)
                        : unpack_json(reading, &reading->payload, packed, "f-puzzles");
    }
    return false;
}

bool link_read_sudokupad(Reading *reading, Slice link)
{
    Slice code = link_parameter(link, "puzzleid=");
    if (!code.length) {
        code = slice_from(link, slice_span_until(link, "/") + 1);
        if (!slice_skip(&code, "puzzle/"))
            slice_skip(&code, "sudoku/");
    }
    return link_read_sudokupad_code(reading, code) || link_read_packed_json(reading, link) ||
           link_refuse_id(reading, "SudokuPad");
}
