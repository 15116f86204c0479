#include "wording/step_json.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/escape.h"
#include "formats/fpuzzles.h"
#include "path/blockers.h"
#include "path/ease.h"
#include "wording/clues.h"
#include "wording/language/speech_json.h"
#include "wording/report_message.h"

const char *item_key(ItemKind kind)
{
    static const char *const keys[ITEM_KIND_COUNT] = {"candidates", "cells",       "houses",
                                                      "digits",     "constraints", "numbers"};
    return keys[kind];
}

int item_named(ItemKind kind, const char *name)
{
    static int (*const readers[])(const char *) = {candidate_named, cell_named, house_named,
                                                   digit_named, constraint_named};
    if (kind != ITEM_NUMBER)
        return readers[kind](name);
    char *end;
    long long number = strtoll(name, &end, 10);
    return end == name || *end || number < 0 || number > INT_MAX ? NO_ITEM : (int)number;
}

static void write_item(Text *out, ItemKind kind, int value, bool first)
{
    if (kind == ITEM_NUMBER || kind == ITEM_DIGIT)
        text_add(out, "%s%d", first ? "" : ",", value + (kind == ITEM_DIGIT));
    else
        SAY(out, first ? "\"" : ",\"", item_name(kind, value).chars, "\"");
}

void write_json_candidates(Text *out, const char *key, const Candidates *candidates)
{
    SAY(out, ",\"", key, "\":[");
    int written = 0;
    FOR_EACH_CELL (cell, candidates_cells(candidates))
        FOR_EACH_DIGIT (digit, candidates_digits(candidates, cell_bit(cell)))
            write_item(out, ITEM_CANDIDATE, candidate_at(cell, digit), !written++);
    text_put(out, "]");
}

void write_json_constraints(Text *out, const char *key, const ConstraintList *list)
{
    SAY(out, ",\"", key, "\":[");
    for (int i = 0; i < list->count; i++)
        write_item(out, ITEM_CONSTRAINT, list->each[i], i == 0);
    text_put(out, "]");
}

static void write_witness(Text *out, const Witness *witness)
{
    text_put(out, ",\"witness\":[");
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        SAY(out, part == witness->parts ? "" : ",", "{\"role\":\"", role_name(part->role), "\"");
        if (part->index)
            text_add(out, ",\"index\":%d", part->index);
        for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
            int written = 0;
            FOR_EACH_ITEM (value, witness, part, kind) {
                if (!written)
                    SAY(out, ",\"", item_key(kind), "\":[");
                write_item(out, kind, value, !written++);
            }
            if (written)
                text_put(out, "]");
        }
        text_put(out, "}");
    }
    text_put(out, "]");
}

#if GENERAL_BUILD
static void write_clues(Text *out, const Position *pos, const Step *step)
{
    int written = 0;
    text_put(out, ",\"clues\":[");
    FOR_EACH_CLUE (clue, &step->clues) {
        text_put(out, written++ ? ",\"" : "\"");
        write_clue_name(out, pos, clue);
        text_put(out, "\"");
    }
    text_put(out, "]");
}

/* As it was set, since the other keys of a position have the player's moves. */
static void write_rules(Text *out, const Puzzle *puzzle)
{
    Variant unplayed = *puzzle->variant;
    memcpy(unplayed.digits, unplayed.givens, sizeof unplayed.digits);
    unplayed.has_marks = false;
    text_put(out, ",\"puzzle\":");
    fpuzzles_write(out, &unplayed, "");
}
#else
#define write_clues(out, pos, step) ((void)0)
#define write_rules(out, puzzle) ((void)0)
#endif

/* Moves the words out of `words`, to stand as a string under this key. */
static void write_words(Text *out, const char *key, Text *words)
{
    SAY(out, ",\"", key, "\":");
    escape_json(out, text_chars(words));
    out->failed |= words->failed;
    text_clear(words);
}

/* Ends the speech. */
static void write_messages(Text *out, const char *key, Speech *speech)
{
    SAY(out, ",\"", key, "\":");
    write_speech_json(out, speech);
    speech_free(speech);
}

static void write_step_messages(Text *out, const Position *pos, const Step *step)
{
    if (step->variant)
        SAY(out, ",\"variant\":\"", variant_info(step->variant)->id, "\"");
    Speech text = SPEECH_AT(pos), where = SPEECH_AT(pos);
    tell_step(&text, pos, step);
    write_messages(out, "messages", &text);
    tell_where(&where, pos, step);
    write_messages(out, "where_messages", &where);
}

/* All but the closing brace. */
static void write_step_members(Text *out, const Position *pos, const Step *step, TextStyle style)
{
    const TechniqueInfo *info = technique_info(step->technique);
    Text words = {0};
    SAY(out, "{\"technique\":\"", info->id, "\"");
    write_title(&words, step, style.language);
    write_words(out, "title", &words);

    write_json_candidates(out, "place", &step->place);
    write_json_candidates(out, "eliminate", &step->eliminate);
    write_json_constraints(out, "truths", &step->truths);
    ConstraintList links = step_links(step, pos);
    write_json_constraints(out, "links", &links);
    write_clues(out, pos, step);
    const char *quote = info->assumes == ASSUME_NOTHING ? "" : "\"";
    SAY(out, ",\"assumes\":[", quote, assumption_name(info->assumes), quote, "]");
    if (!cells_empty(step->cells)) {
        text_put(out, ",\"cells\":[");
        FOR_EACH_CELL (cell, step->cells)
            write_item(out, ITEM_CELL, cell, cell == cells_first(step->cells));
        text_put(out, "]");
    }
    text_add(out, ",\"size\":%d", step_size(step));
    if (is_single(step->technique)) {
        Blockers blockers = blockers_of(pos, step);
        write_json_candidates(out, "blockers", &blockers.digits);
    }
    write_witness(out, &step->witness);

    write_sentence(&words, pos, step, style.language);
    write_words(out, "text", &words);
    write_notation(&words, pos, step, style.notation);
    write_words(out, "notation", &words);
    text_free(&words);
    if (style.messages)
        write_step_messages(out, pos, step);
}

void write_step_json(Text *out, const Position *pos, const Step *step, TextStyle style)
{
    write_step_members(out, pos, step, style);
    text_put(out, "}");
}

static void write_prospect(Text *out, Prospect prospect)
{
    text_add(out, ",\"progress\":%d", prospect.progress);
    if (prospect.finish != NONET_FINISH_NONE)
        SAY(out, ",\"finishes\":\"", prospect.finish == NONET_FINISH_SINGLES ? "singles" : "basics",
            "\"");
}

static void write_techniques(Text *out, const char *key, const TechniqueSet *techniques)
{
    int written = 0;
    SAY(out, ",\"", key, "\":[");
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (techniques->has[technique])
            SAY(out, written++ ? ",\"" : "\"", technique_info(technique)->id, "\"");
    text_put(out, "]");
}

static void write_filled(Text *out, const char *key, const Position *pos, Cells cells)
{
    char line[CELL_COUNT + 1] = {0};
    int length = 0;
    FOR_EACH_CELL (cell, all_cells(pos))
        line[length++] = cells_has(cells, cell) ? digit_char(pos->value[cell]) : '.';
    SAY(out, ",\"", key, "\":\"", line, "\"");
}

void write_json_opening(Text *out, const char *kind, const Puzzle *puzzle)
{
    static const char *const bases[] = {"givens", "solved-cells", "pencil-marks"};
    const Position *pos = &puzzle->position;
    text_add(out, "{\"version\":%d,\"kind\":\"%s\"", GENERAL_BUILD ? 2 : 1, kind);
    SAY(out, ",\"position\":{\"basis\":\"", bases[puzzle->basis], "\"");
    write_rules(out, puzzle);
    write_filled(out, "givens", pos, pos->givens);
    write_filled(out, "entries", pos, ~(pos->givens | pos->open));
    text_put(out, ",\"candidates\":[");
    FOR_EACH_CELL (cell, all_cells(pos)) {
        char symbols[DIGIT_COUNT + 1] = {0};
        int count = 0;
        FOR_EACH_DIGIT (digit, pos->digits[cell])
            symbols[count++] = digit_char(digit);
        SAY(out, cell ? ",\"" : "\"", symbols, "\"");
    }
    text_put(out, "]}");
}

static void write_status(Text *out, const Report *report, TextStyle style)
{
    static const char *const states[] = {"solved", "found", "stuck", "gave-up", "mistake"};
    const Assessment *assessment = &report->assessment;
    SAY(out, ",\"status\":\"",
        report->state == NONET_STEPS_IMPROPER ? verdict_name(assessment->verdict)
                                              : states[report->state],
        "\"");
    Text words = {0};
    write_report_message(&words, report, style.language);
    write_words(out, "message", &words);
    text_free(&words);
    if (style.messages) {
        Speech speech = SPEECH_AT(&report->puzzle.position);
        tell_report(&speech, report);
        write_messages(out, "messages", &speech);
    }
    if (assessment->mistake != MISTAKE_NONE)
        SAY(out, ",\"mistake\":{\"kind\":\"",
            assessment->mistake == MISTAKE_WRONG_DIGIT ? "wrong-digit" : "removed-candidate",
            "\",\"candidate\":\"", candidate_name(assessment->mistaken).chars, "\"}");
    if (report->question == ASK_SHORT_PATH)
        text_add(out, ",\"reading\":%d,\"shortest\":%s", report->reading,
                 report->shortest ? "true" : "false");
    if (report->question == ASK_ALL_STEPS) {
        SAY(out, ",\"verdict\":\"", verdict_name(assessment->verdict), "\"");
        write_techniques(out, "cut_short", &report->cut_short);
        write_techniques(out, "left_out", &report->left_out);
    }
}

void write_report_json(Text *out, const Report *report, TextStyle style)
{
    static const char *const kinds[] = {"path", "path", "hint", "hint", "steps"};
    write_json_opening(out, kinds[report->question], &report->puzzle);
    write_status(out, report, style);

    text_put(out, ",\"steps\":[");
    Position pos = report->puzzle.position;
    for (int i = 0; i < report->steps.count; i++) {
        text_put(out, i ? "," : "");
        write_step_members(out, &pos, &report->steps.each[i], style);
        if (report->prospects)
            write_prospect(out, report->prospects[i]);
        text_put(out, "}");
        if (report_is_path(report))
            step_apply(&report->steps.each[i], &pos);
    }
    text_put(out, "]}");
}
