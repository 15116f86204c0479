#include "wording/report_message.h"

#include "wording/clues.h"

const char *verdict_name(nonet_verdict verdict)
{
    static const char *const names[] = {
        [NONET_UNIQUE] = "unique",     [NONET_MULTIPLE] = "multiple", [NONET_NONE] = "none",
        [NONET_CONFLICT] = "conflict", [NONET_SOLVABLE] = "solvable", [NONET_GAVE_UP] = "gave-up"};
    return (unsigned)verdict < COUNT_OF(names) ? names[verdict] : "unknown";
}

static void tell_mistake(Speech *out, const Report *report)
{
    const Position *pos = &report->puzzle.position;
    Cell cell = candidate_cell(report->assessment.mistaken);
    Digit digit = candidate_digit(report->assessment.mistaken);
    if (report->assessment.mistake == MISTAKE_REMOVED_CANDIDATE)
        say_wrongly_removed(out, digit, cell);
    else
        say_wrong_digit(out, digit, cell, pos->placed.with[digit] & peers_of(pos, cell));
}

#if GENERAL_BUILD
static bool tell_wrong_total(Speech *out, const Position *start)
{
    const Rules *rules = rules_of_grid(start);
    Cells caged = NO_CELLS;
    int sum = 0, total = rules->cell_count * (rules->size + 1) / 2;
    for (int i = 0; i < rules->clue_count; i++) {
        if (rules->clues[i].rule == RULE_KILLER_CAGE && rules->clues[i].value > 0 &&
            !cells_meet(caged, clue_cells(start, i))) {
            caged |= clue_cells(start, i);
            sum += rules->clues[i].value;
        }
    }
    bool is_wrong = cells_equal(caged, all_cells(start)) && sum != total;
    if (is_wrong)
        say_cages_miss_total(out, sum, total);
    return is_wrong;
}

static bool tell_broken_clue(Speech *out, const Position *start)
{
    const Rules *rules = rules_of_grid(start);
    uint8_t digits[MAX_GRID_CELLS];
    position_digits(start, digits);
    for (int clue = 0; clue < rules->clue_count; clue++) {
        if (!clue_allows(rules, &rules->clues[clue], digits)) {
            bool is_bare = !clue_allows(rules, &rules->clues[clue], (uint8_t[MAX_GRID_CELLS]){0});
            (is_bare ? say_clue_impossible
                     : say_givens_break)(out, say_named_clue(CLAUSE(out), start, clue));
            return true;
        }
    }
    return tell_wrong_total(out, start);
}
#else
#define tell_broken_clue(out, start) false
#endif

static void tell_why_improper(Speech *out, const Report *report)
{
    Position start = puzzle_start(&report->puzzle);
    Conflict conflicts[MAX_CONFLICTS];
    if (position_conflicts(&start, conflicts))
        say_givens_conflict(out, conflicts[0].house, conflicts[0].digit, conflicts[0].cells);
    else if (report->assessment.verdict == NONET_MULTIPLE)
        (report->assessment.solvable ? say_cannot_finish : say_no_solution_fits)(out);
    else if (!tell_broken_clue(out, &start))
        say_no_solution(out);
}

static void tell_left_out(Speech *out, const Report *report)
{
    Techniques unsound = list_for(out, ITEM_TECHNIQUE), unnamed = unsound, classic = unsound;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (report->left_out.has[technique])
            list_add(!technique_is_built(technique)                        ? &classic
                     : technique_info(technique)->assumes == ASSUME_UNIQUE ? &unsound
                                                                           : &unnamed,
                     technique);
    if (report->assessment.verdict == NONET_MULTIPLE && report->question == ASK_ALL_STEPS)
        say_several_solutions(out);
    if (unsound.count)
        say_left_out_unsound(out, unsound);
    if (classic.count)
        say_left_out_classic(out, classic);
    if (unnamed.count)
        say_left_out_unnamed(out, unnamed);
}

static void tell_search(Speech *out, const Report *report)
{
    int count = report->steps.count;
    if (report->state == NONET_STEPS_FOUND)
        (report->question == ASK_NEXT_DIGIT ? say_next_digit : say_found)(out, count);
    else if (GENERAL_BUILD && report->assessment.verdict == NONET_GAVE_UP)
        say_too_hard_to_count(out);
    else if (report->state != NONET_STEPS_SOLVED)
        (report->state == NONET_STEPS_GAVE_UP ? say_gave_up : say_stuck)(out);
    else if (count)
        say_solved(out, count);
    else
        say_already_solved(out);

    if (report->state != NONET_STEPS_SOLVED &&
        (report->question == ASK_ALL_STEPS || report->state != NONET_STEPS_FOUND))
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
    Speech speech = SPEECH_AT(&report->puzzle.position);
    tell_report(&speech, report);
    write_speech(out, &speech, language);
    speech_free(&speech);
}
