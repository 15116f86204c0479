#include <stdlib.h>

#include "api/options.h"
#include "path/mine.h"
#include "regress/case.h"
#include "regress/hodoku_case.h"
#include "regress/yas_grammar.h"

struct nonet_case {
    CaseLine line;
};

struct nonet_miner {
    Quarry quarry;
};

/* Gives the text to a caller who wants it, and returns the status unless memory ran out. */
static nonet_status hand_over(Text *text, char **message, nonet_status status)
{
    if (!message) {
        text_free(text);
        return status;
    }
    *message = text_release(text);
    return *message ? status : NONET_ERROR_MEMORY;
}

static nonet_status end_reading(bool read, Text *problem, char **message)
{
    if (message)
        *message = NULL;
    return read ? NONET_OK : hand_over(problem, message, NONET_ERROR_INPUT);
}

nonet_status nonet_case_parse(const char *line, size_t length, nonet_case **test, char **message)
{
    *test = NULL;
    nonet_case read;
    Text problem = {0};
    LineKind kind = case_read((Slice){length ? line : "", length}, &read.line, &problem);
    nonet_status status = end_reading(kind != LINE_MALFORMED, &problem, message);
    if (kind != LINE_CASE)
        return status;
    *test = malloc(sizeof read);
    if (!*test)
        return NONET_ERROR_MEMORY;
    **test = read;
    return NONET_OK;
}

void nonet_case_free(nonet_case *test)
{
    free(test);
}

const char *nonet_case_label(const nonet_case *test)
{
    return test->line.label;
}

nonet_status nonet_case_uses(const nonet_case *test, const char *techniques, bool *uses)
{
    TechniqueSet set = {0};
    *uses = false;
    if (techniques_select(&set, techniques))
        return NONET_ERROR_ARGUMENT;
    for (Technique technique = 0; test && technique < TECHNIQUE_COUNT; technique++)
        *uses |= set.has[technique] && test->line.test.techniques.has[technique];
    return NONET_OK;
}

static nonet_case_result result_of(RulingKind kind)
{
    if (kind >= RULING_UNSOLVABLE)
        return NONET_CASE_INVALID;
    if (kind == RULING_UNPROVED || kind == RULING_FALSE)
        return NONET_CASE_UNSOUND;
    return kind == RULING_PASSED ? NONET_CASE_PASSED : NONET_CASE_FAILED;
}

nonet_status nonet_case_run(const nonet_case *test, const nonet_options *options,
                            nonet_case_result *result, char **message)
{
    Text why = {0};
    *result = NONET_CASE_SKIPPED;
    if (message)
        *message = NULL;
    if (test->line.skipped) {
        text_put(&why, "a random move");
        return hand_over(&why, message, NONET_OK);
    }
    Workspace work = workspace_new(DEFAULT_PARAMETERS, options_monitor(options));
    Ruling ruling = regress_judge(&test->line.test, &work);
    nonet_status status = work.status;
    workspace_free(&work);
    if (status != NONET_OK)
        return status;
    *result = result_of(ruling.kind);
    case_write_ruling(&why, &ruling);
    return hand_over(&why, message, NONET_OK);
}

/* NO_TECHNIQUE unless the name selects exactly one. */
static Technique only_technique(const char *name)
{
    TechniqueSet set = {0};
    if (techniques_select(&set, name))
        return NO_TECHNIQUE;
    Ladder selected = ladder_of(&set, true);
    return selected.count == 1 ? selected.rungs[0] : NO_TECHNIQUE;
}

nonet_status nonet_miner_new(const char *technique, const char *beyond, nonet_miner **miner)
{
    *miner = NULL;
    Quarry quarry = {.technique = only_technique(technique)};
    if (quarry.technique == NO_TECHNIQUE ||
        (beyond && techniques_select(&quarry.relatives, beyond)))
        return NONET_ERROR_ARGUMENT;

    /* So that a technique can be mined beyond its own family. */
    quarry.relatives.has[quarry.technique] = false;
    *miner = malloc(sizeof **miner);
    if (!*miner)
        return NONET_ERROR_MEMORY;
    (*miner)->quarry = quarry;
    return NONET_OK;
}

void nonet_miner_free(nonet_miner *miner)
{
    free(miner);
}

static nonet_status write_case(const Case *test, char **line)
{
    Text text = {0};
    hodoku_case_write(&text, test);
    return hand_over(&text, line, NONET_OK);
}

nonet_status nonet_mine(const nonet_miner *miner, const nonet_puzzle *puzzle,
                        const nonet_options *options, char **present, char **absent,
                        int *levels_easier)
{
    *present = *absent = NULL;
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    Haul haul = {0};
    Workspace work = workspace_new(DEFAULT_PARAMETERS, options_monitor(options));
    mine_puzzle(&miner->quarry, puzzle, &work, &haul);
    nonet_status status = work.status;
    workspace_free(&work);

    *levels_easier = haul.levels_easier;
    if (status == NONET_OK && haul.has_present)
        status = write_case(&haul.present, present);
    if (status == NONET_OK && haul.has_absent)
        status = write_case(&haul.absent, absent);
    if (status != NONET_OK) {
        free(*present);
        *present = NULL;
    }
    return status;
}

static void list_by_cell(const Candidates *candidates, uint16_t digits[CELL_COUNT])
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        digits[cell] = candidates_digits(candidates, cell_bit(cell));
}

nonet_status nonet_yas_cells(const char *text, bool cells[81], char **message)
{
    Text problem = {0};
    Cells set;
    bool read = yas_read_cells(slice_of(text), &set, &problem);
    for (Cell cell = 0; read && cell < CELL_COUNT; cell++)
        cells[cell] = cells_has(set, cell);
    return end_reading(read, &problem, message);
}

nonet_status nonet_yas_candidates(const char *text, uint16_t digits[81], char **message)
{
    Text problem = {0};
    Candidates candidates;
    bool read = yas_read_candidates(slice_of(text), &candidates, &problem);
    if (read)
        list_by_cell(&candidates, digits);
    return end_reading(read, &problem, message);
}

nonet_status nonet_yas_outcome(const char *text, uint16_t place[81], uint16_t eliminate[81],
                               char **message)
{
    Text problem = {0};
    Deductions outcome;
    bool read = yas_read_outcome(slice_of(text), &outcome, &problem);
    if (read) {
        list_by_cell(&outcome.place, place);
        list_by_cell(&outcome.eliminate, eliminate);
    }
    return end_reading(read, &problem, message);
}
