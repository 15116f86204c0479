/* The level and score of a puzzle of any size and rules. It is graded as it lies. */
#pragma once

#include "grade/grade.h"
#include "rules/variant.h"

/* A function of the general builds, and the names that it has in each. */
#define IN_GENERAL_BUILDS(name, ...)                                                               \
    name(__VA_ARGS__), small_##name(__VA_ARGS__), large_##name(__VA_ARGS__)
#define BUILD_FOR(rules, name) ((rules)->size <= 9 ? small_##name : large_##name)

/* The grade is void unless work->status is then NONET_OK. */
Grade grade_variant(const Variant *variant, Workspace *work);

/* For a variant that is known to have a solution. With `only_solution` it has no other, and without
 * that the scope may not ask for an extreme puzzle's score. `left`, unless NULL, gets each cell's
 * digits where grading stopped. */
Grade IN_GENERAL_BUILDS(grade_solvable, const Variant *variant, const uint8_t *only_solution,
                        GradeScope scope, Workspace *work, DigitSet *left);
