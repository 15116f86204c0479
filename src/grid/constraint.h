/* The sets of candidates of which a solution holds exactly one: a cell, or a digit in a house.
 * A proof uses one as a truth (at least one holds) or as a link (at most one does). */
#pragma once

#include "grid/candidates.h"

enum {
    CONSTRAINT_COUNT = CELL_COUNT + HOUSE_COUNT * DIGIT_COUNT,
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
    return CELL_COUNT + house * DIGIT_COUNT + digit;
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
    return (constraint - CELL_COUNT) / DIGIT_COUNT;
}

static inline Digit constraint_digit(Constraint constraint)
{
    return (constraint - CELL_COUNT) % DIGIT_COUNT;
}

static inline Cells constraint_cells(const Position *pos, Constraint constraint)
{
    return constraint_is_cell(constraint) ? cell_bit(constraint_cell(constraint))
                                          : house_cells(pos, constraint_house(constraint));
}

static inline Digits constraint_digits(Constraint constraint)
{
    return constraint_is_cell(constraint) ? ALL_DIGITS : digit_bit(constraint_digit(constraint));
}

static inline bool grid_has_constraint(const Position *pos, Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return cells_has(all_cells(pos), constraint_cell(constraint));
    return grid_has_house(pos, constraint_house(constraint)) &&
           constraint_digit(constraint) < grid_size(pos);
}

/* Its candidates by index. */
static inline Candidate constraint_member(const Position *pos, Constraint constraint, int index)
{
    if (constraint_is_cell(constraint))
        return candidate_at(constraint_cell(constraint), index);
    return candidate_at(house_cell(pos, constraint_house(constraint), index),
                        constraint_digit(constraint));
}

static inline bool constraint_has(const Position *pos, Constraint constraint, Candidate candidate)
{
    return bits_has(constraint_digits(constraint), candidate_digit(candidate)) &&
           cells_has(constraint_cells(pos, constraint), candidate_cell(candidate));
}

/* The members of `set` that lie in the constraint. */
static inline Candidates constraint_candidates(const Position *pos, Constraint constraint,
                                               const Candidates *set)
{
    Candidates members = {0};
    FOR_EACH_DIGIT (digit, constraint_digits(constraint))
        members.with[digit] = set->with[digit] & constraint_cells(pos, constraint);
    return members;
}

static inline int constraint_count_in(const Position *pos, Constraint constraint,
                                      const Candidates *set)
{
    if (constraint_is_cell(constraint))
        return bits_count(candidates_digits(set, constraint_cells(pos, constraint)));
    return cells_count(set->with[constraint_digit(constraint)] & constraint_cells(pos, constraint));
}

static inline void constraint_remove_from(const Position *pos, Constraint constraint,
                                          Candidates *set)
{
    FOR_EACH_DIGIT (digit, constraint_digits(constraint))
        set->with[digit] &= ~constraint_cells(pos, constraint);
}

/* Those that a candidate lies in: its cell, its box, its row, its column, and any others. */
typedef struct {
    Constraint each[1 + MOST_HOUSES_A_CELL];
    int count;
} CandidateConstraints;

static inline CandidateConstraints constraints_of(const Position *pos, Candidate candidate)
{
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    CandidateConstraints around = {{cell_constraint(cell)}, 1};
    if (!GENERAL_BUILD || box_of(pos, cell) != NO_HOUSE)
        around.each[around.count++] = house_constraint(box_of(pos, cell), digit);
    around.each[around.count++] = house_constraint(row_of(cell), digit);
    around.each[around.count++] = house_constraint(column_of(cell), digit);
    FOR_EACH_HOUSE (house, GENERAL_BUILD ? houses_of(pos, cell) & ~(ALL_LINES | ALL_BOXES) : 0)
        around.each[around.count++] = house_constraint(house, digit);
    return around;
}

/* A constraint that holds both (a line before a box), or NO_CONSTRAINT. */
static inline Constraint constraint_joining(const Position *pos, Candidate a, Candidate b)
{
    if (candidate_cell(a) == candidate_cell(b))
        return cell_constraint(candidate_cell(a));
    Houses shared = houses_of(pos, candidate_cell(a)) & houses_of(pos, candidate_cell(b));
    if (!shared || candidate_digit(a) != candidate_digit(b))
        return NO_CONSTRAINT;
    return house_constraint(bits_first(shared), candidate_digit(a));
}

#if !GENERAL_BUILD
#define constraint_cells(...) CLASSIC_AND_ONE(constraint_cells, __VA_ARGS__)
#define constraints_of(...) CLASSIC_AND_ONE(constraints_of, __VA_ARGS__)
#define constraint_member(...) CLASSIC_AND_TWO(constraint_member, __VA_ARGS__)
#define constraint_has(...) CLASSIC_AND_TWO(constraint_has, __VA_ARGS__)
#define constraint_candidates(...) CLASSIC_AND_TWO(constraint_candidates, __VA_ARGS__)
#define constraint_count_in(...) CLASSIC_AND_TWO(constraint_count_in, __VA_ARGS__)
#define constraint_remove_from(...) CLASSIC_AND_TWO(constraint_remove_from, __VA_ARGS__)
#endif
