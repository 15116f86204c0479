#include "tests/support/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Position position_of(const char *line)
{
    Position pos = position_empty();
    const char *at = line;
    if (*at == ':')
        at = strchr(strchr(at + 1, ':') + 1, ':') + 1;
    for (Cell cell = 0; cell < CELL_COUNT; cell++, at++) {
        bool entry = *at == '+';
        at += entry;
        if (!*at || !strchr(".0123456789", *at)) {
            fprintf(stderr, "not a position: %s\n", line);
            abort();
        }
        if (*at > '0')
            (entry ? position_place : position_give)(&pos, candidate_at(cell, *at - '1'));
    }
    if (line[0] == ':') {
        Candidates deleted = candidates_named(at + 1);
        position_eliminate_all(&pos, &deleted);
    }
    return pos;
}

Candidates candidates_named(const char *triples)
{
    Candidates candidates = {0};
    for (const char *at = triples; *at >= '1' && *at <= '9'; at += at[3] == ' ' ? 4 : 3)
        candidates_add(&candidates, candidate_at(cell_at(at[1] - '1', at[2] - '1'), at[0] - '1'));
    return candidates;
}

Line line_of(const Position *pos)
{
    Line line = {":0000:x:"};
    char *at = line.chars + strlen(line.chars);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (!cells_has(pos->open | pos->givens, cell))
            *at++ = '+';
        *at++ = pos->value[cell] == NO_DIGIT ? '.' : digit_char(pos->value[cell]);
    }
    *at++ = ':';
    Candidates deleted = position_without_marks(pos).candidates;
    candidates_remove_all(&deleted, &pos->candidates);
    FOR_EACH_CANDIDATE (candidate, &deleted) {
        Cell cell = candidate_cell(candidate);
        at += sprintf(at, "%s%d%d%d", at[-1] == ':' ? "" : " ", candidate_digit(candidate) + 1,
                      cell_row(cell) + 1, cell_column(cell) + 1);
    }
    sprintf(at, ":::");
    return line;
}
