/* Uniqueness Clue Cover. */
#include "wording/wording.h"

static Houses chute_of(const Step *step)
{
    return part_houses(&step->witness, witness_part(&step->witness, ROLE_PATTERN));
}

static void say_clue_cover(Text *out, const Position *pos, const Step *step)
{
    Houses lines = chute_of(step);
    int clues = cells_count(step->cells & pos->givens);
    const char *cross = lines & ALL_ROWS ? "column" : "row";
    text_add(out, "There %s %s given%s in %s. ", clues == 1 ? "is" : "are", number_word(clues),
             clues == 1 ? "" : "s", houses_words(lines).chars);
    SAY(out,
        "Two ways to fill those lines are twins if both keep the givens and put the same three "
        "digits in each ",
        cross,
        ", as the rest of the grid cannot tell them apart. The puzzle has only one solution, so "
        "its filling has no twin. ");
    if (candidates_empty(&step->place)) {
        text_put(out, "Every filling in which ");
        say_one_holds(out, &step->eliminate);
        text_put(out, " has a twin, so ");
    } else {
        text_put(out, "With just two givens, that needs each one's digit on the third line, across "
                      "from the other, so ");
    }
    say_conclusion(out, step);
}

static void write_clue_cover(Text *out, const Position *pos, const Step *step, Notation notation)
{
    Cells clues = step->cells & pos->givens;
    SAY(out, houses_name(chute_of(step)).chars, cells_empty(clues) ? "" : ", clues ",
        cells_name(clues).chars);
}

const Wording clue_cover_wording = {say_clue_cover, write_clue_cover};
