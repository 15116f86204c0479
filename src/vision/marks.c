#include "vision/marks.h"

enum {
    FEW_CELLS = 3 /* marks in fewer may well be specks */
};

static const float SURE_MARK = 0.8F, TRACE_OF_MARK = 0.02F;

static Digits marks_above(const Sight *sight, float probability)
{
    Digits marks = 0;
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        if (sight->marks[digit] > probability)
            marks |= digit_bit(digit);
    return marks;
}

/* A doubtful mark matters only if the filled cells allow it. Where there is one, even a trace of
 * the true digit is kept, since to drop it would accuse the player of a mistake. */
static void read_cell(Transcript *transcript, const Sight *sight, Cell cell)
{
    Digits marks = marks_above(sight, 0.5F);
    Digits unsure = marks_above(sight, 1 - SURE_MARK) & ~marks_above(sight, SURE_MARK) &
                    ~transcript_seen_from(transcript, cell, ALL_CELLS);
    if (marks && unsure && transcript->verdict == NONET_UNIQUE)
        marks |= marks_above(sight, TRACE_OF_MARK) & digit_bit(transcript->solution[cell]);
    transcript->marks[cell] = marks;
    FOR_EACH_DIGIT (digit, unsure) {
        float there = sight->marks[digit], as_read = bits_has(marks, digit) ? there : 1 - there;
        transcript->confidence[cell] = lesser(transcript->confidence[cell], as_read);
        transcript->doubtful |= cell_bit(cell);
    }
}

void marks_read(Transcript *transcript, const Sight sights[CELL_COUNT])
{
    Cells open = NO_CELLS, marked = NO_CELLS, loose = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (transcript->digits[cell] != NO_DIGIT)
            continue;
        open |= cell_bit(cell);
        if (sights[cell].loose_marks > 0.5F)
            loose |= cell_bit(cell);
        else if (marks_above(&sights[cell], SURE_MARK))
            marked |= cell_bit(cell);
    }
    /* Where some marks are loose, others only happen to lie in a ninth. */
    if (4 * cells_count(loose) > cells_count(marked) ||
        cells_count(transcript->handwritten) >= FEW_CELLS) {
        if (cells_count(loose | marked) >= FEW_CELLS)
            transcript->marks_state = MARKS_UNREADABLE;
        return;
    }
    if (cells_empty(marked))
        return;
    transcript->doubtful |= cells_count(marked) < FEW_CELLS ? marked | loose : loose;
    bool some_omit_truth = false;
    FOR_EACH_CELL (cell, open) {
        read_cell(transcript, &sights[cell], cell);
        some_omit_truth |= transcript->verdict == NONET_UNIQUE && transcript->marks[cell] &&
                           !bits_has(transcript->marks[cell], transcript->solution[cell]);
    }
    if (some_omit_truth && cells_count(open & ~marked) >= FEW_CELLS)
        transcript->marks_state = MARKS_PARTIAL;
}
