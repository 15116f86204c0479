#include "wording/wording.h"

#include <string.h>

#include "wording/clues.h"
#include "wording/techniques/technique.h"

#if !GENERAL_BUILD
#include "wording/barker.h"
#endif

static const Wording *const wordings[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, checker, wording, ...) [TECHNIQUE_##constant] = &(wording),
#include "step/catalogue.def"
};

void write_title(Text *out, const Step *step, Language language)
{
    const char *names =
        label_text(language, step->variant ? variant_info(step->variant)->title
                                           : technique_info(step->technique)->names);
    text_append(out, names, strcspn(names, ";"));
}

/* Any other step starts with what its clues' rules mean. */
static bool words_its_clues(const Step *step)
{
    return (technique_info(step->technique)->proof.logic == LOGIC_WITNESS &&
            wordings[step->technique] != &net_wording) ||
           step->technique == TECHNIQUE_PAIR_SUPPORT || step->technique == TECHNIQUE_COMMON_PEERS;
}

void tell_step(Speech *out, const Position *pos, const Step *step)
{
    if (!words_its_clues(step))
        tell_meanings(out, pos, step);
    wordings[step->technique]->tell(out, pos, step);
    tell_hidden_windows(out);
}

void write_sentence(Text *out, const Position *pos, const Step *step, Language language)
{
    Speech speech = SPEECH_AT(pos);
    tell_step(&speech, pos, step);
    write_speech(out, &speech, language);
    speech_free(&speech);
}

/* Barker's notation has no place for a clue, so a variant's step keeps its usual one. */
static void write_pattern(Text *out, const Position *pos, const Step *step, Notation notation)
{
#if !GENERAL_BUILD
    if (notation == NOTATION_BARKER && technique_info(step->technique)->assumes == ASSUME_NOTHING) {
        write_step_as_diagram(out, pos, step);
        return;
    }
#endif
    wordings[step->technique]->pattern(out, pos, step, notation);
}

void write_notation(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_title(out, step, ENGLISH);
    text_put(out, notation == NOTATION_YAS ? " | " : ": ");
    write_pattern(out, pos, step, notation);
    text_put(out, notation == NOTATION_YAS ? " | " : " => ");
    write_outcome(out, step, notation);
}

static void tell_where_many_cells(Speech *out, const Position *pos, Cells cells)
{
    Houses met = houses_meeting(pos, cells), rows = met & ALL_ROWS, columns = met & ALL_COLUMNS;
    if (cells_equal(cells, pos->open & houses_cells(pos, rows) & houses_cells(pos, columns)))
        say_where_crossing(out, rows, columns);
    else
        say_where_cells(out, cells);
}

void tell_where(Speech *out, const Position *pos, const Step *step)
{
    enum {
        MOST_TO_LIST = 8
    };
#if GENERAL_BUILD
    int clue = clue_set_next(&step->clues, 0);
    const Part *base = witness_next_part(&step->witness, ANY_ROLE, step->witness.parts);
    if (words_its_clues(step) && base && base->role == ROLE_BASE) {
        say_where_total(out, part_houses(&step->witness, base));
        return;
    }
    if (words_its_clues(step) && clue != NO_CLUE && !cells_empty(clue_cells(pos, clue)) &&
        clue_set_next(&step->clues, clue + 1) == NO_CLUE) {
        say_where_clue(out, say_named_clue(CLAUSE(out), pos, clue));
        return;
    }
#endif
    SetsByHouse truths = sets_by_house(&step->truths);
    Cells cells = step->cells | truths.cells;
    Houses houses = truths.houses;
    Digits digits = 0;
    FOR_EACH_HOUSE (house, houses)
        digits |= truths.digits[house];

    Cells changed = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    int size = cells_count(cells) + bits_count(houses);
    /* A long chain is found from its target, but an exotic pattern's victims tell nothing. */
    if (size > MOST_TO_LIST && !houses && technique_info(step->technique)->family == FAMILY_EXOTIC)
        tell_where_many_cells(out, pos, cells);
    else if (size == 0 || size > MOST_TO_LIST)
        say_where_start(out, cells_first(changed));
    else if (!houses)
        say_where_cells(out, cells);
    else if (cells_empty(cells))
        say_where_houses(out, digits, houses);
    else
        say_where_both(out, cells, digits, houses);
}

void write_where(Text *out, const Position *pos, const Step *step, Language language)
{
    Speech speech = SPEECH_AT(pos);
    tell_where(&speech, pos, step);
    write_speech(out, &speech, language);
    speech_free(&speech);
}
