#include "wording/wording.h"

#include "wording/barker.h"
#include "wording/language/render.h"
#include "wording/techniques/technique.h"

static const Wording *const wordings[TECHNIQUE_COUNT] = {
#define TECHNIQUE(constant, finder, checker, wording, ...) &(wording),
#include "step/catalogue.def"
};

void write_title(Text *out, const Step *step)
{
    if (step->variant)
        text_put(out, variant_title(step->variant));
    else
        text_append(out, technique_info(step->technique)->names,
                    technique_title_length(step->technique));
}

void write_sentence(Text *out, const Position *pos, const Step *step)
{
    Speech speech = NEW_SPEECH;
    wordings[step->technique]->tell(&speech, pos, step);
    write_speech(out, &speech, ENGLISH);
    speech_free(&speech);
}

void write_notation(Text *out, const Position *pos, const Step *step, Notation notation)
{
    write_title(out, step);
    text_put(out, notation == NOTATION_YAS ? " | " : ": ");
    if (notation == NOTATION_BARKER && technique_info(step->technique)->assumes == ASSUME_NOTHING)
        write_step_as_diagram(out, pos, step);
    else
        wordings[step->technique]->pattern(out, pos, step, notation);
    text_put(out, notation == NOTATION_YAS ? " | " : " => ");
    write_outcome(out, step, notation);
}

void write_where(Text *out, const Position *pos, const Step *step)
{
    enum {
        MOST_TO_LIST = 8
    };
    SetsByHouse truths = sets_by_house(&step->truths);
    Cells cells = step->cells | truths.cells;
    Houses houses = truths.houses;
    Digits digits = 0;
    FOR_EACH_HOUSE (house, houses)
        digits |= truths.digits[house];

    Cells changed = candidates_cells(&step->place) | candidates_cells(&step->eliminate);
    int size = cells_count(cells) + bits_count(houses);
    Speech speech = NEW_SPEECH;
    if (size == 0 || size > MOST_TO_LIST)
        say_where_start(&speech, cells_first(changed));
    else if (!houses)
        say_where_cells(&speech, cells);
    else if (cells_empty(cells))
        say_where_houses(&speech, digits, houses);
    else
        say_where_both(&speech, cells, digits, houses);
    write_speech(out, &speech, ENGLISH);
    speech_free(&speech);
}
