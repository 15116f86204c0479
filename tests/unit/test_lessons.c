/* Every frame of every lesson is held to its position: its marks must follow, one from another, and
 * its caption must agree with its marks. test_sketches.c has the frames on a variant's board. */
#include <stdio.h>

#include "grid/puzzle.h"
#include "lessons/figure.h"
#include "lessons/lesson.h"
#include "path/ladder.h"
#include "search/search.h"
#include "tests/support/unit.h"

/* What a frame has supposed or shown so far. */
typedef struct {
    Figure figure;
    Candidates solution, on, off, colors[2];
    Candidates groups[MAX_CLAUSES]; /* of each, one member is true */
    int group_count;
} Argument;

static Candidates ruled_out(const Argument *argument)
{
    Candidates out = argument->off;
    FOR_EACH_CANDIDATE (truth, &argument->on) {
        Candidates rivals = rivals_of(truth);
        candidates_add_all(&out, &rivals);
    }
    for (int i = 0; i < argument->group_count; i++) {
        Candidates rivals = rivals_of_all(&argument->groups[i]);
        candidates_add_all(&out, &rivals);
    }
    return out;
}

static Candidates still_open(const Argument *argument)
{
    Candidates open = argument->figure.position.candidates;
    Candidates out = ruled_out(argument);
    candidates_remove_all(&open, &out);
    return open;
}

/* Whether they are all that some cell, or some digit in a house, has left. */
static bool are_last(const Candidates *some, const Candidates *open)
{
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        Candidates members = constraint_candidates(constraint, open);
        if (candidates_equal(&members, some))
            return true;
    }
    return false;
}

static bool exist(const Argument *argument, const Candidates *some)
{
    return !candidates_empty(some) &&
           candidates_within(some, &argument->figure.position.candidates);
}

static bool each_is_forced(Argument *argument, const Candidates *claimed)
{
    Candidates open = still_open(argument);
    FOR_EACH_CANDIDATE (candidate, claimed) {
        Candidates one = {0};
        candidates_add(&one, candidate);
        if (!are_last(&one, &open))
            return false;
    }
    candidates_add_all(&argument->on, claimed);
    return true;
}

static bool links_hold(Argument *argument, Slice links, bool followed)
{
    Candidates from = figure_candidates(slice_token(&links, " "));
    bool holds = exist(argument, &from), was_strong = false;
    for (int count = 0; holds && links.length; count++) {
        bool strong = slice_is(slice_token(&links, " "), "=");
        Candidates to = figure_candidates(slice_token(&links, " "));
        Candidates both = from, rivals = rivals_of_all(&from);
        candidates_add_all(&both, &to);
        holds = exist(argument, &to) && (!count || strong != was_strong) &&
                (strong ? are_last(&both, &argument->figure.position.candidates)
                        : candidates_within(&to, &rivals));
        if (followed)
            argument->groups[argument->group_count++] = strong ? to : from;
        from = to;
        was_strong = strong;
    }
    return holds;
}

static bool locks(Argument *argument, Cells cells)
{
    Candidates open = still_open(argument);
    Digits digits = candidates_digits(&open, cells);
    FOR_EACH_DIGIT (digit, digits)
        argument->groups[argument->group_count++].with[digit] = open.with[digit] & cells;
    return houses_holding(cells) && bits_count(digits) == cells_count(cells);
}

static bool is_deadly(const Position *pos, Cells cells)
{
    return cells_count(cells) == 4 && bits_count(houses_meeting(cells)) == 6 &&
           !cells_meet(cells, pos->givens);
}

static bool bands_hold(const Argument *argument, Slice names, bool emptied)
{
    Candidates open = emptied ? still_open(argument) : argument->figure.position.candidates;
    while (names.length) {
        Constraint band = figure_constraint(slice_token(&names, " "));
        if (band == NO_CONSTRAINT || constraint_filled(&argument->figure.position, band))
            return false;
        Candidates members = constraint_candidates(band, &open);
        if (candidates_empty(&members) != emptied)
            return false;
    }
    return true;
}

static bool claim_holds(Argument *argument, Slice verb, const Candidates *some)
{
    Candidates open = still_open(argument);
    if (slice_is(verb, "if")) {
        candidates_add_all(&argument->on, some);
        return candidates_within(some, &open);
    }
    if (slice_is(verb, "some")) {
        argument->groups[argument->group_count++] = *some;
        return are_last(some, &open);
    }
    if (slice_is(verb, "unless"))
        candidates_add_all(&argument->off, some);
    if (slice_is_any(verb, "circle square"))
        candidates_add_all(&argument->colors[slice_is(verb, "square")], some);
    return slice_is(verb, "on")     ? each_is_forced(argument, some)
           : slice_is(verb, "off")  ? !candidates_meet(some, &open)
           : slice_is(verb, "out")  ? candidates_within(some, &argument->figure.outcome.eliminate)
           : slice_is(verb, "keep") ? candidates_within(some, &argument->solution)
                                    : slice_is_any(verb, "unless circle square mark extra");
}

static bool clause_holds(Argument *argument, Clause clause)
{
    const Position *pos = &argument->figure.position;
    Slice verb = clause.verb, object = clause.object;
    if (slice_is_any(verb, "bare digit house result"))
        return !slice_is(verb, "result") || argument->figure.technique != NO_TECHNIQUE;
    if (slice_is_any(verb, "truth link empty"))
        return bands_hold(argument, object, slice_is(verb, "empty"));
    if (slice_is_any(verb, "join chain"))
        return links_hold(argument, object, slice_is(verb, "chain"));
    if (slice_is(verb, "scan"))
        return constraint_size(pos, figure_constraint(object)) == 1;
    if (slice_is(verb, "set"))
        return !cells_empty(figure_cells(object));
    if (slice_is(verb, "deadly"))
        return is_deadly(pos, figure_cells(object));
    if (slice_is(verb, "locked"))
        return locks(argument, figure_cells(object));
    Candidates some = figure_candidates(object);
    return exist(argument, &some) && claim_holds(argument, verb, &some);
}

/* Whether conjugate pairs lead from the first circle to all the rest, changing colour each time. */
static bool is_cluster(const Argument *argument)
{
    Candidates reached[2] = {0};
    if (!candidates_empty(&argument->colors[0]))
        candidates_add(&reached[0], candidates_first(&argument->colors[0]));
    for (int round = 0; round < 16; round++) {
        FOR_EACH_CANDIDATE (from, &reached[round % 2]) {
            FOR_EACH_CANDIDATE (to, &argument->colors[1 - round % 2]) {
                Candidates pair = {0};
                candidates_add(&pair, from);
                candidates_add(&pair, to);
                if (are_last(&pair, &argument->figure.position.candidates))
                    candidates_add(&reached[1 - round % 2], to);
            }
        }
    }
    return candidates_equal(&reached[0], &argument->colors[0]) &&
           candidates_equal(&reached[1], &argument->colors[1]);
}

static bool is_shown(const Figure *figure, Cell cell)
{
    const Scene *scene = &figure->scene;
    bool shown = scene->tints[cell] != NO_TINT || !cells_has(figure->position.open, cell) ||
                 candidates_digits(&scene->place, cell_bit(cell)) ||
                 candidates_digits(&scene->eliminate, cell_bit(cell));
    for (Digit digit = 0; digit < DIGIT_COUNT; digit++)
        shown |= scene->marks[candidate_at(cell, digit)] != MARK_NONE;
    return shown;
}

/* Checks "the 4 in r1c5", "r1c5 {4,7}", "r1c5 is 4" and "r1c5 is not 4", where `at` is the cell. */
static bool mention_holds(const Figure *figure, const char *caption, const char *at)
{
    const Position *pos = &figure->position;
    const Scene *scene = &figure->scene;
    Cell cell = cell_at(at[1] - '1', at[3] - '1');
    Slice before = {caption, (size_t)(at - caption)}, after = slice_of(at + 4);
    Slice lead = slice_from(before, before.length > 5 ? before.length - 5 : 0);
    if (char_is_digit(slice_at(lead, 0)) && slice_is(slice_from(lead, 1), " in ") &&
        pos->value[cell] != *lead.chars - '1' && !bits_has(pos->digits[cell], *lead.chars - '1'))
        return false;
    if (slice_skip(&after, " {")) {
        Digits listed = 0;
        for (Slice list = slice_cut(&after, '}'); list.length;)
            listed |= digit_bit(slice_number(slice_cut(&list, ',')) - 1);
        return listed == pos->digits[cell] && is_shown(figure, cell);
    }
    bool denied = slice_skip(&after, " is not ");
    bool one_of_two = slice_is(slice_from(lead, 1), " or ");
    if ((!denied && !slice_skip(&after, " is ")) || !char_is_digit(slice_at(after, 0)) ||
        one_of_two)
        return is_shown(figure, cell);
    Candidate candidate = candidate_at(cell, *after.chars - '1');
    Mark mark = scene->marks[candidate];
    return denied ? mark == MARK_OFF || candidates_has(&scene->eliminate, candidate)
                  : mark == MARK_ON || mark == MARK_ASSUMED ||
                        candidates_has(&scene->place, candidate);
}

static bool makes_step(const Figure *figure)
{
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    technique_find(figure->technique, &figure->position, &work, WANT_ALL, &steps);
    bool made = false;
    for (int i = 0; i < steps.count; i++)
        made |= candidates_equal(&steps.each[i].place, &figure->outcome.place) &&
                candidates_equal(&steps.each[i].eliminate, &figure->outcome.eliminate);
    step_list_free(&steps);
    workspace_free(&work);
    return made;
}

static bool solve(Argument *argument)
{
    Puzzle puzzle = puzzle_from_position(&argument->figure.position);
    int8_t solution[CELL_COUNT];
    if (search_solve(puzzle.allowed, solution) != NONET_UNIQUE)
        return false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        candidates_add(&argument->solution, candidate_at(cell, solution[cell]));
    return true;
}

/* What is wrong with a frame, as a piece of it; empty if nothing is. */
static Slice frame_fault(const Block *block, const char *caption)
{
    static Argument argument;
    argument = (Argument){0};
    figure_of(&argument.figure, &block->frame);
    if (!solve(&argument))
        return block->frame.board;
    if (block->opens_figure && block->frame.step.length &&
        (argument.figure.technique == NO_TECHNIQUE || !makes_step(&argument.figure)))
        return block->frame.step;

    Clause clauses[MAX_CLAUSES];
    int count = frame_clauses(&block->frame, clauses);
    assert_true(count < MAX_CLAUSES);
    for (int i = 0; i < count; i++)
        if (!clause_holds(&argument, clauses[i]))
            return clauses[i].object.length ? clauses[i].object : clauses[i].verb;
    if (!is_cluster(&argument))
        return block->frame.lines;
    for (const char *at = caption; *at; at++)
        if (at[0] == 'r' && char_is_digit(at[1]) && at[2] == 'c' && char_is_digit(at[3]) &&
            !mention_holds(&argument.figure, caption, at))
            return slice_head(slice_of(at), 16);
    return slice_of(*caption ? "" : "no caption");
}

static int count_faults(Slice body, const char *name)
{
    int faults = 0;
    for (Block block = {.rest = body}; block_next(&block);) {
        Text caption = {0};
        block_write_words(&caption, &block);
        bool is_figure = block.kind == BLOCK_FRAME && !block.frame.is_variant;
        Slice fault = is_figure ? frame_fault(&block, text_chars(&caption)) : slice_of("");
        if (fault.length && name)
            print_error("%s, frame %d: %.*s\n", name, block.frame_count, (int)fault.length,
                        fault.chars);
        faults += fault.length > 0;
        text_free(&caption);
    }
    return faults;
}

static void every_frame_holds(void **state)
{
    int faults = 0;
    Lesson lesson;
    for (size_t i = 0; lesson_at(i, &lesson); i++)
        faults += count_faults(lesson.body, lesson_id(&lesson));
    assert_int_equal(faults, 0);
}

static void a_false_frame_is_caught(void **state)
{
    static const char *const frames[] = {"> if 7r4c1; on 7r7c7\nSo r7c7 is 7.",
                                         "> if 7r4c1; on 7r7c1\nA wrong consequence.",
                                         "> if 7r4c1; off 7r2c7\nA leap.",
                                         "> if 7r4c1; on 7r7c7\nSo r7c7 is not 7.",
                                         "> set r4c1\nThe cell r4c1 {7}.",
                                         "> truth 7r4\nIt names r7c1.",
                                         "> join 7r4c1 = 7r6c1\nNo strong link.",
                                         "> join 7r4c1 - 7r7c7\nNo weak link.",
                                         "> circle 7r4c1; square 7r6c1\nNo cluster.",
                                         "> keep 7r6c1\nNot in the solution.",
                                         "> deadly r47c17\nFour boxes.",
                                         "> strike 7r6c1\nNo such mark.",
                                         "@step x-wing r6c1-=7\n> result\nA part of the step."};
    Lesson lesson;
    assert_true(lesson_teaching(TECHNIQUE_X_WING, &lesson));
    Block block = {.rest = lesson.body};
    while (!block.frame_count)
        block_next(&block);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        char body[512];
        snprintf(body, sizeof body, "@board %.*s\n%s\n", (int)block.frame.board.length,
                 block.frame.board.chars, frames[i]);
        assert_int_equal(count_faults(slice_of(body), NULL), i > 0);
    }
}

static void every_lesson_has_its_parts_and_shows_what_it_teaches(void **state)
{
    static const char *const headings[] = {"the idea", "why it holds", "how to spot it",
                                           "a worked example", "the usual mistake"};
    TechniqueSet taught = {0};
    Lesson lesson;
    for (size_t i = 0; lesson_at(i, &lesson); i++) {
        assert_true(lesson.title.length && lesson.chapter.length && lesson.teaches.length);
        TechniqueSet shown = {0};
        size_t count = 0;
        int frames_under[6] = {0};
        for (Block block = {.rest = lesson.body}; block_next(&block);) {
            if (block.kind == BLOCK_HEADING)
                assert_true(count < 5 && slice_is(slice_trim(block.words), headings[count++]));
            frames_under[count] += block.kind == BLOCK_FRAME;
            Slice step = block.frame.step;
            if (step.length)
                shown.has[technique_take(&step)] = true;
        }
        assert_true(count == 5 && frames_under[2] > 1 && frames_under[4] > 1);
        for (Slice ids = lesson.teaches; ids.length;) {
            Technique technique = technique_take(&ids);
            assert_true(technique != NO_TECHNIQUE && shown.has[technique]);
            assert_false(taught.has[technique]);
            taught.has[technique] = true;
            for (Slice needs = slice_of(technique_builds_on(technique)); needs.length;)
                assert_true(taught.has[technique_take(&needs)]);
        }
    }
}

static bool uses_word(Slice prose, Slice word)
{
    for (size_t i = 0; i + word.length <= prose.length; i++) {
        size_t same = 0;
        while (same < word.length &&
               char_lower(prose.chars[i + same]) == char_lower(word.chars[same]))
            same++;
        size_t end = i + same + (slice_at(prose, i + same) == 's');
        if (same == word.length && !(i && char_is_letter(prose.chars[i - 1])) &&
            !char_is_letter(slice_at(prose, end)))
            return true;
    }
    return false;
}

/* A term stands between stars where it is explained. No earlier paragraph or caption may use it. */
static void no_term_comes_before_its_meaning(void **state)
{
    Text earlier = {0}, words = {0};
    int faults = 0;
    Lesson lesson;
    for (size_t i = 0; lesson_at(i, &lesson); i++) {
        for (Block block = {.rest = lesson.body}; block_next(&block); text_clear(&words)) {
            block_write_words(&words, &block);
            Slice rest = slice_of_text(&words);
            for (slice_cut(&rest, '*'); rest.length; slice_cut(&rest, '*')) {
                Slice term = slice_cut(&rest, '*');
                term.length -= slice_at(term, term.length - 1) == 's';
                bool early = uses_word(slice_of_text(&earlier), term);
                if (early)
                    print_error("%.*s is used before it is explained\n", (int)term.length,
                                term.chars);
                faults += early;
            }
            text_add(&earlier, "%s ", text_chars(&words));
        }
    }
    text_free(&earlier);
    text_free(&words);
    assert_int_equal(faults, 0);
}

static void every_technique_builds_on_the_first_lesson(void **state)
{
    TechniqueSet grounded = {.has[TECHNIQUE_FULL_HOUSE] = true};
    for (int round = 0; round < TECHNIQUE_COUNT; round++) {
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            Slice needs = slice_of(technique_builds_on(technique));
            bool all = needs.length && !grounded.has[technique];
            while (all && needs.length) {
                Technique needed = technique_take(&needs);
                all = needed != NO_TECHNIQUE && grounded.has[needed];
            }
            grounded.has[technique] |= all;
        }
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        if (!grounded.has[technique])
            fail_msg("%s needs a sound row in src/lessons/foundations.c",
                     technique_info(technique)->id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_holds),
        cmocka_unit_test(a_false_frame_is_caught),
        cmocka_unit_test(every_lesson_has_its_parts_and_shows_what_it_teaches),
        cmocka_unit_test(no_term_comes_before_its_meaning),
        cmocka_unit_test(every_technique_builds_on_the_first_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
