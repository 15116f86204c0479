/* What a picture of a step shows, apart from where. It is read off the roles in the witness, so a
 * new technique needs no drawing code. */
#pragma once

#include "step/step.h"

/* A later mark replaces an earlier one. */
typedef enum {
    MARK_NONE,
    MARK_MEMBER, /* of a truth */
    MARK_OFF,    /* false, in the course of a chain */
    MARK_ON,
    MARK_BONUS, /* implied by a colour */
    MARK_COLOR,
    MARK_GUARDIAN, /* or a fin */
    MARK_ASSUMED
} Mark;

/* One digit in one or more cells. */
typedef struct {
    Cells cells;
    Digit digit;
} SceneNode;

typedef struct {
    SceneNode from, to;
    bool strong;
} Arrow;

typedef enum {
    BAND_LINK,
    BAND_TRUTH,
    BAND_EMPTIED,
    BAND_KIND_COUNT
} BandKind;

enum {
    MAX_ARROWS = 96,
    NO_TINT = -1
};

typedef struct {
    Candidates place, eliminate;
    Candidates blockers; /* placed digits */
    Cells blocked;       /* each blocker is joined to those of these that it sees */
    bool crossed_out;    /* the blocked cells lose the blockers' one digit */

    uint8_t marks[CANDIDATE_COUNT];
    uint8_t colors[CANDIDATE_COUNT];
    uint8_t arrows_before[CANDIDATE_COUNT]; /* how many must be shown before its mark is */

    int8_t tints[CELL_COUNT];        /* the cells of one set share a number */
    int8_t second_tints[CELL_COUNT]; /* of a cell that is in two sets */
    ConstraintList bands[BAND_KIND_COUNT];
    Arrow arrows[MAX_ARROWS];
    int arrow_count;
    int case_count; /* of the whole step, or 0 */
#if GENERAL_BUILD
    bool cited[MAX_CLUES];
#endif
} Scene;

void scene_clear(Scene *scene);

/* The first of their digits, in the cells that have it. */
SceneNode scene_node(const Candidates *candidates);

/* With one of its cases alone, counting from 1; or with all, for 0. */
void scene_of_step(Scene *scene, const Position *pos, const Step *step, int shown_case);

/* Shows which of these open cells the placed copies of a digit rule out. */
void scene_cross_hatch(Scene *scene, const Position *pos, Digit digit, Cells cells);

/* The step as truths and links, whatever its technique. */
void scene_of_logic(Scene *scene, const Position *pos, const Step *step);

/* The candidates that play any part. */
Candidates scene_candidates(const Scene *scene, const Position *pos);
