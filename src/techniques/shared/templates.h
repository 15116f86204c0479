/* A template, or layout, is one way to put a digit in the grid nine times: once in each house. */
#pragma once

#include "techniques/workspace.h"

/* The layouts that include the digit's filled cells and otherwise use only its candidates. */
typedef struct {
    Cells *each;   /* nine cells each, the filled ones included */
    int count;     /* at most 46,656 */
    Cells in_none; /* candidates that no layout uses, which are false */
} Layouts;

typedef struct {
    Layouts of[DIGIT_COUNT];
} Templates;

/* Shared between finders and built on first use. On NULL, return SEARCH_STOP. */
const Templates *templates_at(const Position *pos, Workspace *work);
