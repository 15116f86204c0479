#include "wording/report_message.h"

#include "wording/wording.h"

const char *verdict_name(nonet_verdict verdict)
{
    switch (verdict) {
    case NONET_UNIQUE:
        return "unique";
    case NONET_MULTIPLE:
        return "multiple";
    case NONET_NONE:
        return "none";
    case NONET_CONFLICT:
        return "conflict";
    case NONET_SOLVABLE:
        return "solvable";
    case NONET_GAVE_UP:
        return "gave-up";
    }
    return "unknown";
}

static void say_mistake(Text *out, const Report *report)
{
    Cell cell = candidate_cell(report->assessment.mistaken);
    Digit digit = candidate_digit(report->assessment.mistaken);
    if (report->assessment.mistake == MISTAKE_REMOVED_CANDIDATE) {
        SAY(out, "The candidate ", digit_name(digit).chars, " should not have been removed from ",
            cell_name(cell).chars, ".");
        return;
    }
    SAY(out, "The ", digit_name(digit).chars, " in ", cell_name(cell).chars, " is wrong");
    Cells clashing = report->puzzle.position.placed.with[digit] & peers_of(cell);
    if (!cells_empty(clashing))
        SAY(out, ": it clashes with ", cells_words(clashing, "and").chars);
    text_put(out, ".");
}

static void say_why_improper(Text *out, const Report *report)
{
    Position start = puzzle_start(&report->puzzle);
    Conflict conflicts[MAX_CONFLICTS];
    if (position_conflicts(&start, conflicts))
        SAY(out, "The givens conflict: ", house_words(conflicts[0].house).chars, " has ",
            article_for(conflicts[0].digit), " ", digit_name(conflicts[0].digit).chars, " in ",
            cells_words(conflicts[0].cells, "and").chars, ".");
    else if (report->assessment.verdict != NONET_MULTIPLE)
        text_put(out, "The puzzle has no solution.");
    else if (report->assessment.solvable)
        text_put(out, "The puzzle has more than one solution, so logic cannot finish it.");
    else
        text_put(out,
                 "The puzzle has more than one solution, and none of them fits this position.");
}

void write_report_message(Text *out, const Report *report)
{
    int count = report->steps.count;
    const char *plural = count == 1 ? "" : "s";
    if (report->state == NONET_STEPS_MISTAKE)
        say_mistake(out, report);
    else if (report->state == NONET_STEPS_IMPROPER)
        say_why_improper(out, report);
    else if (report->state == NONET_STEPS_FOUND)
        text_add(out, "Found %d step%s.", count, plural);
    else if (report->state == NONET_STEPS_SOLVED && count)
        text_add(out, "Solved in %d step%s.", count, plural);
    else if (report->state == NONET_STEPS_SOLVED)
        text_put(out, "The puzzle is already solved.");
    else if (report->state == NONET_STEPS_GAVE_UP)
        text_put(out,
                 "Gave up: the chosen techniques found nothing more within their work budgets.");
    else
        text_put(out, "None of the chosen techniques applies at this point.");
}
