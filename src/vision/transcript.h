/* The position that a survey shows. The rules may choose among the readings of a doubtful cell,
 * which stays doubtful. They never change one that was surely read: it may be a player's mistake.
 */
#pragma once

#include "grid/puzzle.h"
#include "vision/survey.h"

typedef enum {
    MARKS_READ,    /* or there are none */
    MARKS_PARTIAL, /* they were read, but look like notes and not like all the candidates */
    MARKS_UNREADABLE
} MarksState;

typedef struct {
    int8_t digits[CELL_COUNT]; /* NO_DIGIT for a blank */
    Digits marks[CELL_COUNT];  /* none where none are written */
    float confidence[CELL_COUNT];
    Cells givens, handwritten, doubtful;
    nonet_verdict verdict;       /* of the givens */
    int8_t solution[CELL_COUNT]; /* if that is NONET_UNIQUE */
    MarksState marks_state;
} Transcript;

/* The digits that a cell sees in these others. */
static inline Digits transcript_seen_from(const Transcript *transcript, Cell cell, Cells others)
{
    Digits seen = 0;
    FOR_EACH_CELL (peer, peers_of(cell) & others)
        if (transcript->digits[peer] != NO_DIGIT)
            seen |= digit_bit(transcript->digits[peer]);
    return seen;
}

/* Whether there are enough legible digits for the grid to be a puzzle. */
bool survey_shows_puzzle(const Survey *survey);

Transcript transcript_of(const Survey *survey);
Puzzle transcript_puzzle(const Transcript *transcript);
