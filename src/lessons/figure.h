/* What a frame of a lesson shows. */
#pragma once

#include "draw/scene.h"
#include "lessons/lesson.h"
#include "regress/yas_grammar.h"

/* One of a frame's marks, such as "truth 7r4 7r7". */
typedef struct {
    Slice verb, object;
} Clause;

enum {
    MAX_CLAUSES = 32
};

/* In the order that they take effect. Returns how many there are. */
int frame_clauses(const Frame *frame, Clause clauses[MAX_CLAUSES]);

/* These read a clause's object. What cannot be read is empty, or NO_CONSTRAINT. */
Cells figure_cells(Slice name);
Candidates figure_candidates(Slice name);
Constraint figure_constraint(Slice name);

/* The technique of its step, or NO_TECHNIQUE, and what that concludes. */
Technique frame_step(const Frame *frame, Deductions *outcome);

/* Of a classic board; a variant's is a Sketch. */
typedef struct {
    Position position;
    Technique technique; /* NO_TECHNIQUE if it shows no step */
    Deductions outcome;

    Scene scene;
    Digit digit; /* the one to show, or NO_DIGIT */
    bool bare;   /* it has no pencil marks */
    int set_count;
} Figure;

void figure_of(Figure *figure, const Frame *frame);

/* Its position with just the candidates to draw. A bare one keeps those that are marked. */
Position figure_position(const Figure *figure);
