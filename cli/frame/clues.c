#include "frame/clues.h"

#include <stdio.h>

#include "learn/language.h"

enum {
    NAME_SIZE = 32
};

static bool is_first_of_its_rule(const nonet_puzzle *puzzle, size_t index, const char *rule)
{
    nonet_clue earlier;
    while (index > 0 && nonet_puzzle_clue(puzzle, --index, &earlier))
        if (strcmp(earlier.rule, rule) == 0)
            return false;
    return true;
}

/* The usual boxes are as square as can be and no taller than wide. A prime size has none. */
static bool has_other_regions(const nonet_puzzle *puzzle)
{
    int size = nonet_puzzle_size(puzzle), height = 1;
    for (int rows = 2; rows * rows <= size; rows++)
        height = size % rows ? height : rows;
    for (int cell = 0; cell < size * size; cell++) {
        int usual = cell / size / height * height + cell % size / (size / height);
        int region = nonet_puzzle_region(puzzle, cell) - 1;
        if (region != usual && (height > 1 || region >= 0))
            return true;
    }
    return false;
}

void clues_put_kind(Text *out, const nonet_puzzle *puzzle)
{
    int size = nonet_puzzle_size(puzzle);
    text_add(out, "%dx%d", size, size);
    nonet_clue clue;
    Text rules = {0};
    text_put(&rules, has_other_regions(puzzle) ? translated("other regions") : "");
    for (size_t index = 0; nonet_puzzle_clue(puzzle, index, &clue); index++)
        if (is_first_of_its_rule(puzzle, index, clue.rule))
            text_add(&rules, "%s%s", rules.length ? ", " : "", clue.rule);
    if (rules.length)
        PUT_FILLED(out, translated(" with {}"), text_chars(&rules));
    text_free(&rules);
}

static const char *cell_name(int cell, int size, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "r%dc%d", cell / size + 1, cell % size + 1);
    return name;
}

void clue_put_cells(Text *out, const nonet_clue *clue, int size)
{
    for (int i = 0; i < clue->cell_count; i++)
        text_add(out, " %s", cell_name(clue->cells[i], size, (char[NAME_SIZE]){0}));
}

void clue_add_cells(Json object, const nonet_clue *clue, int size)
{
    Json cells = json_add_list(object, "cells");
    for (int i = 0; i < clue->cell_count; i++)
        json_add_string(cells, NULL, cell_name(clue->cells[i], size, (char[NAME_SIZE]){0}));
}

void clue_add(Json list, const nonet_clue *clue, int size)
{
    Json object = json_add_object(list, NULL);
    json_add_string(object, "rule", clue->rule);
    if (clue->value >= 0)
        json_add_number(object, "value", (uint64_t)clue->value);
    clue_add_cells(object, clue, size);
}
