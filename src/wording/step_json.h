/* The step format, which docs/steps.md describes. */
#pragma once

#include "path/report.h"
#include "wording/wording.h"

/* The key under which a witness part lists items of this kind. */
const char *item_key(ItemKind kind);

/* NO_ITEM if the name is not one of this kind. */
int item_named(ItemKind kind, const char *name);

/* A document's first members: version, kind and position. */
void write_json_opening(Text *out, const char *kind, const Puzzle *puzzle);

/* Each writes a comma and one further member. Candidates go in reading order. */
void write_json_candidates(Text *out, const char *key, const Candidates *candidates);
void write_json_constraints(Text *out, const char *key, const ConstraintList *list);

void write_step_json(Text *out, const Position *pos, const Step *step, TextStyle style);
void write_report_json(Text *out, const Report *report, TextStyle style);
