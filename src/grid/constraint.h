/* The 324 sets of candidates of which a solution holds exactly one: a cell, or a digit in a house.
 * A proof uses one as a truth (at least one holds) or as a link (at most one does). */
#pragma once

#include "grid/candidates.h"

enum {
    CONSTRAINT_COUNT = 324,
    NO_CONSTRAINT = -1
};

typedef int Constraint;

/* Distinct constraints, in the order that they were added. */
typedef struct {
    int count;
    uint16_t each[CONSTRAINT_COUNT];
} ConstraintList;

static inline Constraint cell_constraint(Cell cell)
{
    return cell;
}

static inline Constraint house_constraint(House house, Digit digit)
{
    return CELL_COUNT + house * 9 + digit;
}

static inline bool constraint_is_cell(Constraint constraint)
{
    return constraint < CELL_COUNT;
}

/* For a cell's constraint only. */
static inline Cell constraint_cell(Constraint constraint)
{
    return constraint;
}

/* For a house's constraint only, as is constraint_digit. */
static inline House constraint_house(Constraint constraint)
{
    return (constraint - CELL_COUNT) / 9;
}

static inline Digit constraint_digit(Constraint constraint)
{
    return (constraint - CELL_COUNT) % 9;
}

static inline Cells constraint_cells(Constraint constraint)
{
    return constraint_is_cell(constraint) ? cell_bit(constraint_cell(constraint))
                                          : house_cells(constraint_house(constraint));
}

static inline Digits constraint_digits(Constraint constraint)
{
    return constraint_is_cell(constraint) ? ALL_DIGITS : digit_bit(constraint_digit(constraint));
}

/* Its nine candidates by index. */
static inline Candidate constraint_member(Constraint constraint, int index)
{
    if (constraint_is_cell(constraint))
        return candidate_at(constraint_cell(constraint), index);
    return candidate_at(house_cell(constraint_house(constraint), index),
                        constraint_digit(constraint));
}

static inline bool constraint_has(Constraint constraint, Candidate candidate)
{
    return bits_has(constraint_digits(constraint), candidate_digit(candidate)) &&
           cells_has(constraint_cells(constraint), candidate_cell(candidate));
}

/* The members of `set` that lie in the constraint. */
static inline Candidates constraint_candidates(Constraint constraint, const Candidates *set)
{
    Candidates members = {0};
    FOR_EACH_DIGIT (digit, constraint_digits(constraint))
        members.with[digit] = set->with[digit] & constraint_cells(constraint);
    return members;
}

static inline int constraint_count_in(Constraint constraint, const Candidates *set)
{
    if (constraint_is_cell(constraint))
        return bits_count(candidates_digits(set, constraint_cells(constraint)));
    return cells_count(set->with[constraint_digit(constraint)] & constraint_cells(constraint));
}

static inline void constraint_remove_from(Constraint constraint, Candidates *set)
{
    FOR_EACH_DIGIT (digit, constraint_digits(constraint))
        set->with[digit] &= ~constraint_cells(constraint);
}

/* The four that a candidate lies in: its cell, box, row and column. */
typedef struct {
    Constraint each[4];
} CandidateConstraints;

static inline CandidateConstraints constraints_of(Candidate candidate)
{
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    return (CandidateConstraints){{cell_constraint(cell), house_constraint(box_of(cell), digit),
                                   house_constraint(row_of(cell), digit),
                                   house_constraint(column_of(cell), digit)}};
}

/* A constraint that holds both (a line before a box), or NO_CONSTRAINT. */
static inline Constraint constraint_joining(Candidate a, Candidate b)
{
    if (candidate_cell(a) == candidate_cell(b))
        return cell_constraint(candidate_cell(a));
    Houses shared = houses_of(candidate_cell(a)) & houses_of(candidate_cell(b));
    if (!shared || candidate_digit(a) != candidate_digit(b))
        return NO_CONSTRAINT;
    return house_constraint(bits_first(shared), candidate_digit(a));
}
