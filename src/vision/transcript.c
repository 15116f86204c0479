#include "vision/transcript.h"

#include "vision/marks.h"
#include "vision/settle.h"
#include "vision/styles.h"

enum {
    FEWEST_LEGIBLE = 8,
    MOST_RECOLOURED = 8
};

/* A cell is doubtful below SURE, and one that breaks the rules below CERTAIN. */
static const float SURE = 0.9F, CERTAIN = 0.995F;

/* Handwriting is never trusted further than this. */
static const float HAND_CONFIDENCE = 0.8F;

bool survey_shows_puzzle(const Survey *survey)
{
    int legible = 0;
    Digits seen = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int best = sight_best(&survey->sights[cell]);
        if (best != SIGHT_BLANK && survey->sights[cell].is[best] >= SURE) {
            legible++;
            seen |= digit_bit(best - 1);
        }
    }
    /* A pattern of tiles can look like one digit over and over. */
    return legible >= FEWEST_LEGIBLE && bits_count(seen) >= 4;
}

static Cells written_by_hand(const Survey *survey, Cells filled, float probability)
{
    Cells cells = NO_CELLS;
    FOR_EACH_CELL (cell, filled)
        if (survey->sights[cell].handwritten > probability)
            cells |= cell_bit(cell);
    return cells;
}

static bool shows_pen(const Survey *survey, Cells filled)
{
    return cells_count(written_by_hand(survey, filled, SURE)) >= 3;
}

/* Returns the filled cells. */
static Cells read_digits(const Survey *survey, Transcript *transcript)
{
    Cells filled = NO_CELLS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int best = sight_best(&survey->sights[cell]);
        transcript->digits[cell] = (int8_t)(best - 1);
        transcript->confidence[cell] = survey->sights[cell].is[best];
        if (best != SIGHT_BLANK)
            filled |= cell_bit(cell);
    }
    /* Once a pen has plainly been at work, neat digits are suspect too. */
    transcript->handwritten =
        written_by_hand(survey, filled, shows_pen(survey, filled) ? 0.25F : 0.7F);
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (cells_has(transcript->handwritten, cell))
            transcript->confidence[cell] *= HAND_CONFIDENCE;
        if (transcript->confidence[cell] < SURE)
            transcript->doubtful |= cell_bit(cell);
    }
    return filled;
}

/* For a filled cell. */
static bool clashes(const Transcript *transcript, Cell cell, Cells rivals)
{
    return bits_has(transcript_seen_from(transcript, cell, rivals), transcript->digits[cell]);
}

/* Tries the givens with each choice of the spare cells, taking a cell before leaving it. */
static bool settle_with_some(Transcript *transcript, Cells givens, Cells spare)
{
    FOR_EACH_CELL (cell, spare) {
        spare &= ~cell_bit(cell);
        if (!clashes(transcript, cell, givens) &&
            settle_with_some(transcript, givens | cell_bit(cell), spare))
            return true;
    }
    return settle_givens_as_read(transcript, givens);
}

/* Apps paint both sides of a clash red, so a given there has lost its style. Which side it is on
 * is then a guess. */
static bool settle_recoloured(Transcript *transcript, Cells style, Cells filled)
{
    Cells recoloured = NO_CELLS;
    FOR_EACH_CELL (cell, filled & ~style)
        if (clashes(transcript, cell, filled & ~style))
            recoloured |= cell_bit(cell);
    if (cells_count(recoloured) > MOST_RECOLOURED ||
        !settle_with_some(transcript, style, recoloured))
        return false;
    transcript->doubtful |= recoloured;
    return true;
}

/* The givens are the first style of digits with one solution: as read if possible, or else with
 * doubtful cells settled. */
static void choose_givens(const Survey *survey, Cells filled, Transcript *transcript)
{
    Cells printed = filled & ~transcript->handwritten, styles[MOST_STYLES + 3];
    int printed_styles = styles_of_givens(survey->looks, transcript->digits, printed, styles);
    int count = printed_styles;
    /* Without a pen at work, a digit or two that look handwritten are likelier to be smudged. */
    if (shows_pen(survey, filled))
        styles[count++] = printed;
    if (!cells_empty(transcript->handwritten))
        styles[count++] = filled & ~written_by_hand(survey, filled, CERTAIN);
    styles[count++] = filled;
    for (int i = 0; i < count; i++)
        if (settle_givens_as_read(transcript, styles[i]))
            return;
    for (int i = 0; i < printed_styles; i++)
        if (settle_recoloured(transcript, styles[i], printed))
            return;
    for (int i = 0; i < count; i++)
        if (settle_givens(transcript, survey->sights, styles[i]))
            return;
    settle_givens_as_read(transcript, cells_count(printed) >= FEWEST_GIVENS ? printed : filled);
}

/* A mistake is rarer than a digit that was read almost surely and yet wrongly. A plain clash is
 * worth a look however it was read. */
static void doubt_rule_breakers(Transcript *transcript)
{
    bool proper = transcript->verdict == NONET_UNIQUE;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digit digit = transcript->digits[cell];
        bool suspect = !proper || (digit != NO_DIGIT && digit != transcript->solution[cell]);
        Cells rivals = cells_has(transcript->givens, cell) ? transcript->givens : ALL_CELLS;
        if ((suspect && transcript->confidence[cell] < CERTAIN) ||
            (suspect && digit != NO_DIGIT && clashes(transcript, cell, rivals)))
            transcript->doubtful |= cell_bit(cell);
    }
}

Transcript transcript_of(const Survey *survey)
{
    Transcript transcript = {0};
    choose_givens(survey, read_digits(survey, &transcript), &transcript);
    if (transcript.verdict == NONET_UNIQUE)
        settle_entries(&transcript, survey->sights);
    doubt_rule_breakers(&transcript);
    marks_read(&transcript, survey->sights);
    return transcript;
}

Puzzle transcript_puzzle(const Transcript *transcript)
{
    Position pos = position_empty();
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digit digit = transcript->digits[cell];
        if (cells_has(transcript->givens, cell))
            position_give(&pos, candidate_at(cell, digit));
        else if (digit != NO_DIGIT)
            position_place(&pos, candidate_at(cell, digit));
        else if (transcript->marks[cell])
            FOR_EACH_DIGIT (absent, ALL_DIGITS & ~transcript->marks[cell])
                position_eliminate(&pos, candidate_at(cell, absent));
    }
    return puzzle_from_position(&pos);
}
