/* Rows with quoted fields, through libcsv. A quoted field may span lines. */
#pragma once

#include <csv.h>

#include "input/feed.h"

typedef struct {
    Feed *feed;
    struct csv_parser parser;
    char separator; /* 0 between rows */
    Text fields;    /* each terminated */
    size_t field_count, bytes;
    uint64_t first_line;
    bool complete;
} CsvFeed;

/* Whether the line is part of a row with quoted fields, and has been taken as such. */
bool csv_feed_line(CsvFeed *csv, const char *line, size_t length);
void csv_feed_end(CsvFeed *csv);
