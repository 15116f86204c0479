/* A candidate is one digit in one cell. Two are rivals when they cannot both be true. */
#pragma once

#include <assert.h>

#include "grid/cells.h"

enum {
    CANDIDATE_COUNT = CELL_COUNT * DIGIT_COUNT,
    NO_CANDIDATE = -1
};

typedef int Candidate;

typedef struct {
    Cells with[DIGIT_COUNT];
} Candidates;

static inline Candidate candidate_at(Cell cell, Digit digit)
{
    return cell * DIGIT_COUNT + digit;
}

static inline Cell candidate_cell(Candidate candidate)
{
    return (Cell)((unsigned)candidate / DIGIT_COUNT);
}

static inline Digit candidate_digit(Candidate candidate)
{
    return (Digit)((unsigned)candidate % DIGIT_COUNT);
}

#if GENERAL_BUILD
/* Whether a clue between their cells forbids the two together. */
bool bonds_part(const Position *pos, Candidate a, Candidate b);

/* Adds the candidates that such clues forbid beside this one. */
void add_bond_rivals(const Position *pos, Candidate candidate, Candidates *set);
#else
#define bonds_part(pos, a, b) false
#define add_bond_rivals(pos, candidate, set) ((void)0)
#endif

static inline bool candidates_are_rivals(const Position *pos, Candidate a, Candidate b)
{
    if (bonds_part(pos, a, b))
        return true;
    if (candidate_digit(a) == candidate_digit(b))
        return cell_sees(pos, candidate_cell(a), candidate_cell(b));
    return candidate_cell(a) == candidate_cell(b);
}

static inline bool candidates_has(const Candidates *set, Candidate candidate)
{
    return cells_has(set->with[candidate_digit(candidate)], candidate_cell(candidate));
}

static inline void candidates_add(Candidates *set, Candidate candidate)
{
    set->with[candidate_digit(candidate)] |= cell_bit(candidate_cell(candidate));
}

static inline void candidates_remove(Candidates *set, Candidate candidate)
{
    set->with[candidate_digit(candidate)] &= ~cell_bit(candidate_cell(candidate));
}

static inline void candidates_add_all(Candidates *set, const Candidates *more)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        set->with[digit] |= more->with[digit];
}

static inline void candidates_remove_all(Candidates *set, const Candidates *unwanted)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        set->with[digit] &= ~unwanted->with[digit];
}

static inline void candidates_keep(Candidates *set, const Candidates *wanted)
{
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        set->with[digit] &= wanted->with[digit];
}

static inline Candidates candidates_both(const Candidates *a, const Candidates *b)
{
    Candidates both = *a;
    candidates_keep(&both, b);
    return both;
}

static inline Candidates candidates_either(const Candidates *a, const Candidates *b)
{
    Candidates either = *a;
    candidates_add_all(&either, b);
    return either;
}

static inline Candidates candidates_except(const Candidates *set, const Candidates *unwanted)
{
    Candidates rest = *set;
    candidates_remove_all(&rest, unwanted);
    return rest;
}

/* Each of these digits in each of these cells. */
static inline Candidates candidates_of(Digits digits, Cells cells)
{
    Candidates set = {0};
    FOR_EACH_DIGIT (digit, digits)
        set.with[digit] = cells;
    return set;
}

/* The cells in which the set has from `fewest` to `most` digits, where `most` is at most 3. */
static inline Cells candidates_cells_sized(const Candidates *set, int fewest, int most)
{
    assert(most <= 3);
    Cells at_least[5] = {ALL_CELLS};
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
#pragma GCC unroll 4
        for (int count = most + 1; count > 0; count--)
            at_least[count] |= at_least[count - 1] & set->with[digit];
    return at_least[fewest] & ~at_least[most + 1];
}

static inline Cells candidates_cells(const Candidates *set)
{
    Cells cells = NO_CELLS;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        cells |= set->with[digit];
    return cells;
}

/* The digits that the set has in any of these cells. */
static inline Digits candidates_digits(const Candidates *set, Cells cells)
{
    unsigned digits = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        digits |= (unsigned)cells_meet(set->with[digit], cells) << digit;
    return (Digits)digits;
}

static inline Digits digits_of(const Candidates *set)
{
    return candidates_digits(set, ALL_CELLS);
}

static inline bool candidates_empty(const Candidates *set)
{
    return cells_empty(candidates_cells(set));
}

static inline bool candidates_within(const Candidates *inner, const Candidates *outer)
{
    Cells outside = NO_CELLS;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        outside |= inner->with[digit] & ~outer->with[digit];
    return cells_empty(outside);
}

static inline bool candidates_meet(const Candidates *a, const Candidates *b)
{
    Cells shared = NO_CELLS;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        shared |= a->with[digit] & b->with[digit];
    return !cells_empty(shared);
}

static inline bool candidates_equal(const Candidates *a, const Candidates *b)
{
    return candidates_within(a, b) && candidates_within(b, a);
}

static inline int candidates_count(const Candidates *set)
{
    int count = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        count += cells_count(set->with[digit]);
    return count;
}

static inline Candidates rivals_of(const Position *pos, Candidate candidate)
{
    Candidates rivals;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        rivals.with[digit] = cell_bit(candidate_cell(candidate));
    rivals.with[candidate_digit(candidate)] = peers_of(pos, candidate_cell(candidate));
    add_bond_rivals(pos, candidate, &rivals);
    return rivals;
}

/* The candidates that are rivals of every member. For the empty set, all candidates. */
Candidates rivals_of_all(const Position *pos, const Candidates *set);

/* What placing all the members would remove. */
Candidates rivals_of_any(const Position *pos, const Candidates *set);

typedef struct {
    const Candidates *set;
    Digit digit;
    CellWalk cells;
    bool running;
} CandidateWalk;

static inline CandidateWalk walk_candidates(const Candidates *set)
{
    return (CandidateWalk){set, 0, walk_cells(set->with[0]), true};
}

static inline Candidate walk_next_candidate(CandidateWalk *walk)
{
    Cell cell;
    while ((cell = walk_next_cell(&walk->cells)) == NO_CELL) {
        if (++walk->digit >= DIGIT_COUNT)
            return NO_CANDIDATE;
        walk->cells = walk_cells(walk->set->with[walk->digit]);
    }
    return candidate_at(cell, walk->digit);
}

/* NO_CANDIDATE for the empty set. */
static inline Candidate candidates_first(const Candidates *set)
{
    CandidateWalk walk = walk_candidates(set);
    return walk_next_candidate(&walk);
}

/* NO_CANDIDATE if the set has no rival of it. */
static inline Candidate first_rival_in(const Position *pos, const Candidates *set,
                                       Candidate candidate)
{
    Candidates rivals = rivals_of(pos, candidate);
    candidates_keep(&rivals, set);
    return candidates_first(&rivals);
}

/* Digit by digit. It takes a pointer, and the set must not change under it. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_CANDIDATE(name, set)                                                              \
    for (CandidateWalk name##_walk = walk_candidates(set); name##_walk.running;                    \
         name##_walk.running = false)                                                              \
        for (Candidate name; (name = walk_next_candidate(&name##_walk)) != NO_CANDIDATE;)
/* NOLINTEND(bugprone-macro-parentheses) */

#if !GENERAL_BUILD
#define rivals_of(...) CLASSIC_AND_ONE(rivals_of, __VA_ARGS__)
#define rivals_of_all(...) CLASSIC_AND_ONE(rivals_of_all, __VA_ARGS__)
#define rivals_of_any(...) CLASSIC_AND_ONE(rivals_of_any, __VA_ARGS__)
#define candidates_are_rivals(...) CLASSIC_AND_TWO(candidates_are_rivals, __VA_ARGS__)
#endif
