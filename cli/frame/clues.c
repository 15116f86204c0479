#include "frame/clues.h"

#include <stdio.h>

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

void clues_put_kind(Text *out, const nonet_puzzle *puzzle)
{
    int size = nonet_puzzle_size(puzzle);
    text_add(out, "%dx%d", size, size);
    nonet_clue clue;
    size_t count = 0;
    for (; nonet_puzzle_clue(puzzle, count, &clue); count++)
        if (is_first_of_its_rule(puzzle, count, clue.rule))
            text_add(out, "%s%s", count ? ", " : " with ", clue.rule);
    if (size == 9 && !count)
        text_put(out, " with other regions");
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
