#include "lessons/figure.h"

#include <stdio.h>

#include "formats/hodoku.h"
#include "wording/names.h"

static int add_clauses(Clause *clauses, int count, Slice line)
{
    while (line.length && count < MAX_CLAUSES) {
        Slice clause = slice_cut(&line, ';');
        Slice verb = slice_token(&clause, " ");
        if (verb.length)
            clauses[count++] = (Clause){verb, slice_trim(clause)};
    }
    return count;
}

int frame_clauses(const Frame *frame, Clause clauses[MAX_CLAUSES])
{
    int count = add_clauses(clauses, 0, frame->standing);
    for (Slice lines = frame->lines; lines.length;) {
        Slice line = slice_cut(&lines, '\n');
        if (slice_skip(&line, ">") || slice_skip(&line, "+"))
            count = add_clauses(clauses, count, line);
    }
    return count;
}

Cells figure_cells(Slice name)
{
    Cells cells = NO_CELLS;
    return yas_read_cells(name, &cells, UNWANTED_TEXT) ? cells : NO_CELLS;
}

Candidates figure_candidates(Slice name)
{
    Candidates candidates = {0};
    return yas_read_candidates(name, &candidates, UNWANTED_TEXT) ? candidates : (Candidates){0};
}

static ShortName short_name(Slice name)
{
    ShortName copy;
    snprintf(copy.chars, sizeof copy.chars, "%.*s", (int)name.length, name.chars);
    return copy;
}

Constraint figure_constraint(Slice name)
{
    return constraint_named(short_name(name).chars);
}

Technique frame_step(const Frame *frame, Deductions *outcome)
{
    Slice step = frame->step;
    Technique technique = technique_take(&step);
    *outcome = (Deductions){0};
    yas_read_outcome(step, outcome, UNWANTED_TEXT);
    return technique;
}

static void read_example(Figure *figure, const Frame *frame)
{
    Slice board = frame->board;
    slice_skip(&board, ":0000:x:");
    field_read_grid(slice_cut(&board, ':'), "board", &figure->position, UNWANTED_TEXT);
    for (Slice removed = slice_cut(&board, ':'); removed.length;)
        position_eliminate(&figure->position, hodoku_triple(slice_token(&removed, " ")));

    figure->technique = frame_step(frame, &figure->outcome);
}

static void mark(Scene *scene, Candidates candidates, Mark kind, int color)
{
    FOR_EACH_CANDIDATE (candidate, &candidates) {
        scene->marks[candidate] = (uint8_t)kind;
        scene->colors[candidate] = (uint8_t)color;
    }
}

static void add_set(Figure *figure, Cells cells)
{
    Scene *scene = &figure->scene;
    FOR_EACH_CELL (cell, cells)
        (scene->tints[cell] == NO_TINT ? scene->tints : scene->second_tints)[cell] =
            (int8_t)figure->set_count;
    figure->set_count++;
}

/* A house's band takes a digit that plays no part, so that it is shaded whole like the others. */
static void add_houses(Figure *figure, Slice names)
{
    while (names.length)
        constraint_list_add(
            &figure->scene.bands[BAND_TRUTH],
            house_constraint(house_named(short_name(slice_token(&names, " ")).chars),
                             figure->digit == NO_DIGIT ? 0 : figure->digit));
}

static void add_bands(Figure *figure, BandKind kind, Slice names)
{
    while (names.length) {
        Constraint band = figure_constraint(slice_token(&names, " "));
        constraint_list_add(&figure->scene.bands[kind], band);
        Candidates members = constraint_candidates(band, &figure->position.candidates);
        FOR_EACH_CANDIDATE (member, &members)
            if (kind == BAND_TRUTH && figure->scene.marks[member] == MARK_NONE)
                figure->scene.marks[member] = MARK_MEMBER;
    }
}

static void add_scan(Figure *figure, Constraint truth)
{
    const Position *pos = &figure->position;
    Digit digit = constraint_digit(truth);
    constraint_list_add(&figure->scene.bands[BAND_TRUTH], truth);
    scene_cross_hatch(&figure->scene, pos, digit,
                      pos->open & constraint_cells(truth) & ~cells_with(pos, digit));
}

/* Reads "a = b - c". Where they are followed, a strong link runs from false to true. */
static void add_links(Scene *scene, Slice links, bool followed)
{
    Candidates from = figure_candidates(slice_token(&links, " "));
    while (links.length) {
        bool strong = slice_is(slice_token(&links, " "), "=");
        Candidates to = figure_candidates(slice_token(&links, " "));
        scene->arrows[scene->arrow_count++] = (Arrow){scene_node(&from), scene_node(&to), strong};
        mark(scene, from, !followed ? MARK_MEMBER : strong ? MARK_OFF : MARK_ON, 0);
        mark(scene, to, !followed ? MARK_MEMBER : strong ? MARK_ON : MARK_OFF, 0);
        from = to;
    }
}

static void add_marks(Scene *scene, Clause clause)
{
    static const struct {
        const char *verbs;
        Mark mark;
        int color;
    } kinds[] = {
        {"mark some", MARK_MEMBER, 0}, {"if", MARK_ASSUMED, 0},          {"on", MARK_ON, 0},
        {"unless off", MARK_OFF, 0},   {"extra keep", MARK_GUARDIAN, 0}, {"circle", MARK_COLOR, 0},
        {"square", MARK_COLOR, 1}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (slice_is_any(clause.verb, kinds[i].verbs))
            mark(scene, figure_candidates(clause.object), kinds[i].mark, kinds[i].color);
}

static void add_clause(Figure *figure, Clause clause)
{
    Scene *scene = &figure->scene;
    if (slice_is(clause.verb, "bare")) {
        figure->bare = true;
    } else if (slice_is(clause.verb, "digit")) {
        figure->digit = slice_number(clause.object) - 1;
    } else if (slice_is(clause.verb, "house")) {
        add_houses(figure, clause.object);
    } else if (slice_is_any(clause.verb, "truth link")) {
        add_bands(figure, slice_is(clause.verb, "link") ? BAND_LINK : BAND_TRUTH, clause.object);
    } else if (slice_is(clause.verb, "empty")) {
        add_bands(figure, BAND_EMPTIED, clause.object);
    } else if (slice_is(clause.verb, "scan")) {
        add_scan(figure, figure_constraint(clause.object));
    } else if (slice_is_any(clause.verb, "set deadly")) {
        add_set(figure, figure_cells(clause.object));
    } else if (slice_is_any(clause.verb, "join chain")) {
        add_links(scene, clause.object, slice_is(clause.verb, "chain"));
    } else if (slice_is(clause.verb, "out")) {
        scene->eliminate = figure_candidates(clause.object);
    } else if (slice_is(clause.verb, "result")) {
        scene->place = figure->outcome.place;
        scene->eliminate = figure->outcome.eliminate;
    } else {
        add_marks(scene, clause);
    }
}

void figure_of(Figure *figure, const Frame *frame)
{
    /* Houses have the first colour, so sets start from the second. */
    *figure = (Figure){.digit = NO_DIGIT, .set_count = 1};
    scene_clear(&figure->scene);
    read_example(figure, frame);
    Clause clauses[MAX_CLAUSES];
    int count = frame_clauses(frame, clauses);
    for (int i = 0; i < count; i++)
        add_clause(figure, clauses[i]);
}

Position figure_position(const Figure *figure)
{
    Position shown = figure->position;
    FOR_EACH_CANDIDATE (candidate, &figure->position.candidates)
        if (figure->bare && figure->scene.marks[candidate] == MARK_NONE)
            position_eliminate(&shown, candidate);
    return shown;
}
