#include "require.h"

#include <expat.h>
#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/variant.h"
#include "frame/command.h"
#include "support/bits.h"

void require_failed(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("broken promise: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void require_same(const char *what, const char *one, const char *other)
{
    if (strcmp(one, other) != 0)
        require_failed("%s\n%s\n-- is not --\n%s", what, one, other);
}

/* jansson takes only valid UTF-8. */
void require_line(const char *text)
{
    json_t *string = json_string(text);
    bool sound = string != NULL;
    json_decref(string);
    for (const char *c = text; *c; c++)
        sound &= (unsigned char)*c >= ' ' || *c == '\t';
    if (!sound)
        require_failed("not one line of UTF-8: %s", text);
}

void require_json(char *text)
{
    require_line(must(text));
    json_error_t error;
    json_t *parsed = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (!parsed)
        require_failed("%s: %s", error.text, text);
    json_decref(parsed);
    nonet_free(text);
}

void require_xml(char *text)
{
    XML_Parser parser = must(XML_ParserCreate(NULL));
    if (!XML_Parse(parser, text, (int)strlen(must(text)), true))
        require_failed("%s: %s", XML_ErrorString(XML_GetErrorCode(parser)), text);
    XML_ParserFree(parser);
    nonet_free(text);
}

void require_explained(nonet_status status, char *message)
{
    REQUIRE(status == NONET_OK ? !message : message && *message);
    if (message)
        require_line(message);
    nonet_free(message);
}

static void require_drawable(const nonet_step *step, uint32_t choice)
{
    static const char *const styles[] = {"grid", "logic", "diagram"};
    static const char *const views[] = {"rc", "dc", "dr", "bp", "dp", "db"};
    nonet_picture *picture = must(nonet_picture_new());
    REQUIRE(nonet_picture_set(picture, "style", styles[choice % COUNT_OF(styles)]) == NONET_OK);
    choice /= COUNT_OF(styles);
    bool has_views = nonet_puzzle_is_classic(nonet_step_position(step));
    const char *view = views[has_views ? choice % COUNT_OF(views) : 0];
    REQUIRE(nonet_picture_set(picture, "view", view) == NONET_OK);
    REQUIRE(nonet_picture_draw_step(picture, step) == NONET_OK);
    nonet_picture_free(picture);
}

void require_presentable(const nonet_step *step, uint32_t choice)
{
    for (nonet_text kind = NONET_TEXT_TITLE; kind < NONET_TEXT_JSON; kind++) {
        char *text = must(nonet_step_text(step, kind));
        REQUIRE(*text);
        nonet_free(text);
    }
    require_json(nonet_step_text(step, NONET_TEXT_JSON));
    nonet_free(must(nonet_step_grid(step, choice & 1)));
    require_drawable(step, choice / 2);
}

static nonet_puzzle *restated_variant(Variant variant)
{
    for (int cell = 0; cell < variant.rules->cell_count; cell++) {
        variant.givens[cell] = variant.digits[cell];
        variant.allowed[cell] &= ~variant.struck[cell];
    }
    return must(puzzle_of_variant(&variant));
}

/* The solver takes a puzzle as it was set, so the position is restated as one of pencil marks. */
static nonet_puzzle *restated(const nonet_puzzle *position)
{
    if (position->variant)
        return restated_variant(*position->variant);
    uint16_t marks[81];
    for (int cell = 0; cell < 81; cell++) {
        int digit = nonet_puzzle_digit(position, cell);
        marks[cell] =
            (uint16_t)(digit ? 1U << (digit - 1) : nonet_puzzle_candidates(position, cell));
    }
    nonet_puzzle *puzzle;
    REQUIRE(nonet_puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS, &puzzle) == NONET_OK);
    return puzzle;
}

static bool keeps_solution(void *context, const char *solution)
{
    const nonet_step *step = context;
    const char *symbols = NONET_SYMBOLS;
    for (int cell = 0; solution[cell]; cell++) {
        int digit = (int)(strchr(symbols, solution[cell]) - symbols);
        int placed = nonet_step_places(step, cell);
        if ((placed && placed != digit) || nonet_step_eliminates(step, cell) >> (digit - 1) & 1)
            require_failed("a proved step denies cell %d of the solution %s", cell, solution);
    }
    return true;
}

void require_sound(const nonet_step *step)
{
    const nonet_limits limits = {.solutions = 8, .guesses = 300};
    nonet_puzzle *puzzle = restated(nonet_step_position(step));
    nonet_tally tally;
    REQUIRE(nonet_search_each(puzzle, &limits, NULL, keeps_solution, (void *)step, &tally) ==
            NONET_OK);
    nonet_puzzle_free(puzzle);
}
