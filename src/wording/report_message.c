#include "wording/report_message.h"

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

static void tell_mistake(Speech *out, const Report *report)
{
    Cell cell = candidate_cell(report->assessment.mistaken);
    Digit digit = candidate_digit(report->assessment.mistaken);
    if (report->assessment.mistake == MISTAKE_REMOVED_CANDIDATE)
        say_wrongly_removed(out, digit, cell);
    else
        say_wrong_digit(out, digit, cell,
                        report->puzzle.position.placed.with[digit] & peers_of(cell));
}

static void tell_why_improper(Speech *out, const Report *report)
{
    Position start = puzzle_start(&report->puzzle);
    Conflict conflicts[MAX_CONFLICTS];
    if (position_conflicts(&start, conflicts))
        say_givens_conflict(out, conflicts[0].house, conflicts[0].digit, conflicts[0].cells);
    else if (report->assessment.verdict != NONET_MULTIPLE)
        say_no_solution(out);
    else
        (report->assessment.solvable ? say_cannot_finish : say_no_solution_fits)(out);
}

static void tell_left_out(Speech *out, const Report *report)
{
    Techniques unsound = list_for(out, ITEM_TECHNIQUE), unnamed = unsound;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (report->left_out.has[technique])
            list_add(technique_info(technique)->assumes == ASSUME_UNIQUE ? &unsound : &unnamed,
                     technique);
    if (report->assessment.verdict == NONET_MULTIPLE)
        say_several_solutions(out);
    if (unsound.count)
        say_left_out_unsound(out, unsound);
    if (unnamed.count)
        say_left_out_unnamed(out, unnamed);
}

static void tell_search(Speech *out, const Report *report)
{
    int count = report->steps.count;
    if (report->state == NONET_STEPS_FOUND)
        (report->question == ASK_NEXT_DIGIT ? say_next_digit : say_found)(out, count);
    else if (report->state != NONET_STEPS_SOLVED)
        (report->state == NONET_STEPS_GAVE_UP ? say_gave_up : say_stuck)(out);
    else if (count)
        say_solved(out, count);
    else
        say_already_solved(out);

    if (report->question == ASK_ALL_STEPS && report->state != NONET_STEPS_SOLVED)
        tell_left_out(out, report);
    if (report->question == ASK_SHORT_PATH && report->state == NONET_STEPS_SOLVED &&
        report->reading) {
        say_reading(out, report->reading);
        if (report->shortest)
            say_shortest(out);
    }
}

void tell_report(Speech *out, const Report *report)
{
    if (report->state == NONET_STEPS_MISTAKE)
        tell_mistake(out, report);
    else if (report->state == NONET_STEPS_IMPROPER)
        tell_why_improper(out, report);
    else
        tell_search(out, report);
}

void write_report_message(Text *out, const Report *report, Language language)
{
    Speech speech = NEW_SPEECH;
    tell_report(&speech, report);
    write_speech(out, &speech, language);
    speech_free(&speech);
}
