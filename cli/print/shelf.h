/* A book's puzzles. They wait in a temporary file, so memory holds only a few numbers for each. */
#pragma once

#include <stdio.h>

#include "print/plan.h"
#include "print/techniques.h"

enum {
    MOST_PUZZLES = 10000,
    NO_LEVEL = -1,
    HARD = 3 /* as nonet_level_name counts */
};

typedef struct {
    long offset; /* in the file */
    uint32_t length, score;
    int page, hint_page, answer_page; /* 0 for none */
    int16_t chapter;
    int8_t level, size;
    bool is_classic, has_hint, shows_note;
} Entry;

/* A rule that some of a chapter's puzzles have, and the first clue that showed it. */
typedef struct {
    char *text;
    Entry example;
    int clue;
    size_t uses;
} Statement;

typedef struct {
    size_t first, count; /* of the entries */
    Text statements;     /* of Statement; those for houses have no clue, -1 */
    double breadth;      /* the most cells that a picture is across, clues outside and all */
    int size;            /* the largest */
    int page;            /* on which it starts */
    bool has_notes;
} Chapter;

typedef struct {
    FILE *file;
    Entry *entries; /* in the order of the book */
    size_t count;
    Chapter *chapters;
    int chapter_count;
    bool needs[MOST_TECHNIQUES]; /* by index */
    Entry first_to_need[MOST_TECHNIQUES];
    bool has_variants, has_hints;
} Shelf;

Shelf shelf_new(int chapter_count);
void shelf_free(Shelf *shelf);

/* Stores a definition, a solution and a note, one after another and each terminated. */
Entry *shelf_add(Shelf *shelf, Entry entry, const char *texts);

/* By chapter and then, where the plan says so, from the easiest. */
void shelf_arrange(Shelf *shelf, const Plan *plan);

typedef struct {
    nonet_puzzle *puzzle;
    char *definition;
    const char *solution, *note;
} Taken;

Taken shelf_take(const Shelf *shelf, const Entry *entry);
void taken_free(Taken *taken);

/* Enters the solution in the puzzle. */
void taken_solve(Taken *taken);
