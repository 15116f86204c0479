/* A table with a puzzle in each row, whose header says which column that is. */
#pragma once

#include "formats/reading.h"

enum {
    MAX_TABLE_COLUMNS = 256,
    NO_COLUMN = -1
};

typedef struct {
    Slice each[MAX_TABLE_COLUMNS];
    int count;
    char separator;
} TableRow;

typedef struct {
    char separator; /* 0 until there is a header */
    int column_count, puzzle_column, solution_column;
    bool confirmed; /* a puzzle was found under the header, so it was no mere title */
} PuzzleTable;

/* As nonet_reader_separator. */
char puzzle_table_quoted_separator(const PuzzleTable *table, Slice line);

/* Splits a line that has no quoted field. False if it has no separator either. */
bool puzzle_table_split(const PuzzleTable *table, Slice line, TableRow *row);

/* A row that names no puzzle or solution changes nothing. */
void puzzle_table_take_header(PuzzleTable *table, const TableRow *row);

/* False if there is no header, or the row is none of the table's. */
bool puzzle_table_read(PuzzleTable *table, Reading *reading, const TableRow *row,
                       const ReadingRules *rules);
