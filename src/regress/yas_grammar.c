#include "regress/yas_grammar.h"

enum {

    MAX_NESTING = 16
};

typedef struct {
    Slice rest;
    Text *problem;
    int nesting;
} Parser;

/* The next character in lower case, or 0 at the end. */
static char peek(Parser *parser)
{
    parser->rest = slice_trim(parser->rest);
    return char_lower(slice_at(parser->rest, 0));
}

/* Steps past these characters if they all come next. */
static bool accept(Parser *parser, const char *symbols)
{
    Parser ahead = *parser;
    for (; *symbols; symbols++) {
        if (peek(&ahead) != *symbols)
            return false;
        ahead.rest = slice_from(ahead.rest, 1);
    }
    *parser = ahead;
    return true;
}

static bool at_end(Parser *parser)
{
    return !slice_trim(parser->rest).length;
}

static bool expected(Parser *parser, const char *what)
{
    text_add(parser->problem, "expected %s ", what);
    if (!at_end(parser))
        return field_complain(parser->problem, "at", slice_trim(parser->rest));
    text_put(parser->problem, "at the end");
    return false;
}

static bool at_number(Parser *parser)
{
    return char_is_digit(peek(parser));
}

static bool read_numbers(Parser *parser, unsigned *numbers)
{
    bool others = accept(parser, "!"), bracketed = accept(parser, "(");
    if (!at_number(parser))
        return expected(parser, "a number from 1 to 9");
    for (*numbers = 0; at_number(parser); accept(parser, (char[]){peek(parser), '\0'}))
        *numbers |= 1U << (peek(parser) - '1');
    if (others)
        *numbers ^= ALL_MEMBERS;
    return !bracketed || accept(parser, ")") || expected(parser, "')'");
}

static Cells cells_at_positions(unsigned positions)
{
    Cells cells = NO_CELLS;
    FOR_EACH_HOUSE (box, ALL_BOXES)
        cells |= house_members(box, positions);
    return cells;
}

static bool read_cell_list(Parser *parser, Cells *cells);

/* A letter with its numbers, which the letter's partner may narrow down. */
static bool read_area(Parser *parser, Cells *cells)
{
    static const struct {
        const char *letter, *partner;
        House first, partners_first;
    } kinds[] = {{"r", "c", FIRST_ROW, FIRST_COLUMN},
                 {"c", "r", FIRST_COLUMN, FIRST_ROW},
                 {"b", "p", FIRST_BOX, NO_HOUSE}};

    if (parser->nesting < MAX_NESTING && accept(parser, "(")) {
        parser->nesting++;
        bool read =
            read_cell_list(parser, cells) && (accept(parser, ")") || expected(parser, "')'"));
        parser->nesting--;
        return read;
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        unsigned houses = 0, within = ALL_MEMBERS;
        if (!accept(parser, kinds[i].letter))
            continue;
        if (!read_numbers(parser, &houses) ||
            (accept(parser, kinds[i].partner) && !read_numbers(parser, &within)))
            return false;
        House partners = kinds[i].partners_first;
        *cells =
            houses_cells(houses << kinds[i].first) &
            (partners == NO_HOUSE ? cells_at_positions(within) : houses_cells(within << partners));
        return true;
    }
    return expected(parser, "cells such as r6c5");
}

static bool read_joined_areas(Parser *parser, Cells *cells)
{
    if (!read_area(parser, cells))
        return false;
    for (;;) {
        bool unite = accept(parser, "u");
        Cells more = NO_CELLS;
        if (!unite && !accept(parser, "i"))
            return true;
        if (!read_area(parser, &more))
            return false;
        *cells = unite ? *cells | more : *cells & more;
    }
}

static bool read_cell_list(Parser *parser, Cells *cells)
{
    *cells = NO_CELLS;
    do {
        Cells more = NO_CELLS;
        if (!read_joined_areas(parser, &more))
            return false;
        *cells |= more;
    } while (accept(parser, ","));
    return true;
}

bool yas_read_cells(Slice text, Cells *cells, Text *problem)
{
    Parser parser = {text, problem, 0};
    return read_cell_list(&parser, cells) && (at_end(&parser) || expected(&parser, "','"));
}

/* The marks for a restricted or an unrestricted digit say nothing about which digits are meant. */
static bool read_dressed_digits(Parser *parser, unsigned *digits)
{
    *digits = 0;
    do {
        unsigned more = 0;
        if (!accept(parser, "/"))
            accept(parser, "\\");
        if (!read_numbers(parser, &more))
            return false;
        *digits |= more;
    } while (peek(parser) == '/' || peek(parser) == '\\');
    return true;
}

bool yas_read_candidates(Slice text, Candidates *candidates, Text *problem)
{
    Parser parser = {text, problem, 0};
    unsigned digits = 0;
    *candidates = (Candidates){0};
    do {
        char next = peek(&parser);
        bool carried = digits && (next == 'r' || next == 'c' || next == 'b' || next == '(');
        Cells cells = NO_CELLS;
        if ((!carried && !read_dressed_digits(&parser, &digits)) ||
            !read_joined_areas(&parser, &cells))
            return false;
        FOR_EACH_DIGIT (digit, digits)
            candidates->with[digit] |= cells;

        /* Nor does a node's parity in a net. */
        if (!accept(&parser, "e"))
            accept(&parser, "o");
    } while (accept(&parser, ",") || accept(&parser, ";"));
    return at_end(&parser) || expected(&parser, "','");
}

static bool read_outcome_item(Parser *parser, Deductions *outcome)
{
    Cells cells = NO_CELLS;
    if (!read_cell_list(parser, &cells))
        return false;
    bool place = accept(parser, ":="), restore = !place && accept(parser, "+=");
    if (!place && !restore && !accept(parser, "-=") && !accept(parser, "!="))
        return expected(parser, "':=' or '-='");
    Parser before = *parser;
    unsigned digits = 0;
    if (!read_numbers(parser, &digits))
        return false;
    if (place && bits_count(digits) != 1)
        return expected(&before, "one digit to place");
    FOR_EACH_DIGIT (digit, digits) {
        if (restore)
            outcome->eliminate.with[digit] &= ~cells;
        else
            (place ? &outcome->place : &outcome->eliminate)->with[digit] |= cells;
    }
    return true;
}

bool yas_read_outcome(Slice text, Deductions *outcome, Text *problem)
{
    Parser parser = {text, problem, 0};
    *outcome = (Deductions){0};
    while (!at_end(&parser)) {
        if (!read_outcome_item(&parser, outcome))
            return false;
        if (!accept(&parser, ";"))
            break;
    }
    accept(&parser, ".");
    return at_end(&parser) || expected(&parser, "';'");
}
