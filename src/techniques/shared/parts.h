/* The parts of a witness that finders of several families write. Each call adds whole parts. */
#pragma once

#include "step/step.h"

void step_write_item(Step *step, Role role, ItemKind kind, int value);
void step_write_constraint(Step *step, Role role, Constraint constraint);
void step_write_cells(Step *step, Role role, Cells cells);
void step_write_candidates(Step *step, Role role, const Candidates *candidates);

/* This one begins no part. It lists a constraint in the last, and makes it one of the truths. */
void step_write_truth(Step *step, Constraint truth);

/* One digit in some cells, as candidates; and in some houses, as constraints. */
void step_write_places(Step *step, Role role, Digit digit, Cells cells);
void step_write_houses(Step *step, Role role, Digit digit, Houses houses);

/* Cells, the digits that they share out, and any houses that hold them. */
void step_write_set(Step *step, Role role, Cells cells, Digits digits, Houses houses);

/* The same, for cells that are also among the step's truths. */
void step_write_truth_set(Step *step, Role role, Cells cells, Digits digits, Houses houses);

/* A chain is nodes, with strong and weak links between them by turns. */
void step_write_node(Step *step, Digit digit, Cells cells);
void step_write_lone_node(Step *step, Candidate candidate);

/* A strong link is also one of the step's truths. */
void step_write_strong(Step *step, Constraint truth);

/* `both` holds the cells of the two nodes: one cell, or else some places of `digit`. A link that
 * no one constraint holds, as through a clue, is an empty part. */
void step_write_weak(const Position *pos, Step *step, Digit digit, Cells both);

/* The same, for nodes whose digits may differ. */
void step_write_weak_between(const Position *pos, Step *step, Digit from, Digit to, Cells both);

/* The weak link between two rivals, and then the second as a node. */
void step_write_weak_to(const Position *pos, Step *step, Candidate from, Candidate to);

/* Both ends of a strong link, with the link between them. */
void step_write_across_house(Step *step, Digit digit, Cells from, House house, Cells to);
void step_write_across_cell(Step *step, Cell cell, Digit from, Digit to);

#if GENERAL_BUILD
/* Cites a clue, with its cells as the pattern and the open ones as truths. */
void step_write_clue(Step *step, const Position *pos, int clue);
#endif
