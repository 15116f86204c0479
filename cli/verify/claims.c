#include "verify/claims.h"

#include <stdio.h>

#include "frame/batch.h"
#include "frame/puzzle.h"
#include "learn/ladder.h"
#include "learn/positions.h"

/* What costs no reading. */
static const char basics[] = "beginner,easy,medium,subsets";

typedef nonet_status Finder(const nonet_puzzle *, const nonet_options *, nonet_steps **);

typedef struct {
    const json_t *document, *steps;
    const nonet_puzzle *start, *end;
} Claims;

static nonet_options *options_with_only(const char *techniques)
{
    nonet_options *options = batch_library_options();
    must_succeed(nonet_options_only(options, techniques));
    return options;
}

/* It frees the options. */
static nonet_steps *ask(Finder *find, const nonet_puzzle *position, nonet_options *options)
{
    nonet_steps *steps;
    must_succeed(find(position, options, &steps));
    nonet_options_free(options);
    return steps;
}

static nonet_steps_state result_of(nonet_steps *steps)
{
    nonet_steps_state state = nonet_steps_result(steps);
    nonet_steps_free(steps);
    return state;
}

/* The puzzle that the position's digits and candidates define, however it came about. */
static nonet_puzzle *as_pencil_marks(const nonet_puzzle *position)
{
    uint16_t marks[81];
    for (int cell = 0; cell < 81; cell++) {
        int digit = nonet_puzzle_digit(position, cell);
        marks[cell] =
            (uint16_t)(digit ? 1U << (digit - 1) : nonet_puzzle_candidates(position, cell));
    }
    nonet_puzzle *puzzle;
    must_succeed(nonet_puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS, &puzzle));
    return puzzle;
}

static int open_cells(const nonet_puzzle *position)
{
    int open = 0, size = nonet_puzzle_size(position);
    for (int cell = 0; cell < size * size; cell++)
        open += !nonet_puzzle_digit(position, cell);
    return open;
}

bool position_is_solved(const nonet_puzzle *position)
{
    size_t broken;
    return !open_cells(position) && nonet_check_rules(position, NULL, 0, &broken) == NONET_OK &&
           broken == 0;
}

/* ---- One step ---- */

static const char *technique_of(const json_t *step)
{
    return json_string_value(json_object_get(step, "technique"));
}

/* As nonet_step_size, for a step that is no longer in hand. */
static json_int_t size_of(const json_t *step)
{
    size_t truths = json_array_size(json_object_get(step, "truths"));
    size_t cells = json_array_size(json_object_get(step, "cells"));
    return (json_int_t)(truths > cells ? truths : cells);
}

/* A path needs one solution and a list of steps does not. Singles never undo one another, so all
 * that are listed can be played together. */
static void play_singles(nonet_puzzle *position)
{
    for (size_t count = 1; count;) {
        nonet_steps *singles = ask(nonet_explain, position, options_with_only("singles"));
        if (nonet_steps_result(singles) == NONET_STEPS_IMPROPER) {
            nonet_steps_free(singles);
            singles = ask(nonet_find_steps, position, options_with_only("singles"));
        }
        count = nonet_steps_count(singles);
        for (size_t i = 0; i < count; i++)
            nonet_step_apply(nonet_steps_get(singles, i), position);
        nonet_steps_free(singles);
    }
}

static bool basics_finish(const nonet_puzzle *position)
{
    nonet_puzzle *marks = nonet_puzzle_is_classic(position) ? as_pencil_marks(position) : NULL;
    nonet_steps *path = ask(nonet_explain, marks ? marks : position, options_with_only(basics));
    nonet_puzzle_free(marks);
    return result_of(path) == NONET_STEPS_SOLVED;
}

static bool misstates_position(const json_t *object, const nonet_step *step)
{
    const json_t *said = json_object_get(object, "position");
    json_t *real = said ? position_as_json(nonet_step_position(step)) : NULL;
    bool differs = said && !json_equal(said, real);
    json_decref(real);
    return differs;
}

/* Where `progress` stands, the lack of `finishes` says that basics do not finish the puzzle. */
const char *step_false_claim(const json_t *object, const nonet_step *step)
{
    if (document_misstates(object, "size", nonet_step_size(step)))
        return "misstates its size";
    if (misstates_position(object, step))
        return "misstates the position before it";
    const json_t *finishes = json_object_get(object, "finishes");
    if (!finishes && !json_object_get(object, "progress"))
        return NULL;
    nonet_puzzle *after = must(nonet_puzzle_copy(nonet_step_position(step)));
    nonet_step_apply(step, after);
    play_singles(after);
    int progress = open_cells(nonet_step_position(step)) - open_cells(after);
    const char *finish = !open_cells(after) ? "singles" : basics_finish(after) ? "basics" : NULL;
    nonet_puzzle_free(after);
    if (document_misstates(object, "progress", progress))
        return "misstates how many digits follow from it";
    if (finish ? !document_says(object, "finishes", finish) : finishes != NULL)
        return "misstates what finishes the puzzle after it";
    return NULL;
}

/* ---- The status ---- */

/* What the library says of the position before any reasoning. Where pencil marks define the puzzle,
 * a document records them only as its candidates. */
static nonet_steps *assess(const Claims *claims)
{
    Finder *find = document_says(claims->document, "kind", "steps") ? nonet_find_steps : nonet_hint;
    nonet_steps *found = ask(find, claims->start, options_with_only("full-house"));
    nonet_basis basis = nonet_puzzle_basis(claims->start);
    if (basis == NONET_BASIS_GIVENS ||
        (basis == NONET_BASIS_SOLVED_CELLS && nonet_steps_verdict(found) != NONET_MULTIPLE))
        return found;
    nonet_steps_free(found);
    nonet_puzzle *marks = as_pencil_marks(claims->start);
    found = ask(find, marks, options_with_only("full-house"));
    nonet_puzzle_free(marks);
    return found;
}

/* Candidates that have lost their conflicting singles no longer tell a conflict from no solution.
 */
static bool says_verdict(const Claims *claims, const char *key, nonet_verdict verdict)
{
    bool blurred = nonet_puzzle_basis(claims->start) != NONET_BASIS_GIVENS &&
                   (verdict == NONET_NONE || verdict == NONET_CONFLICT);
    return blurred ? document_says(claims->document, key, "none") ||
                         document_says(claims->document, key, "conflict")
                   : document_says(claims->document, key, nonet_verdict_name(verdict));
}

static bool names_mistake(const Claims *claims, const nonet_steps *assessed)
{
    const json_t *mistake = json_object_get(claims->document, "mistake");
    int cell, digit;
    if (!nonet_steps_mistake(assessed, &cell, &digit))
        return false;
    char name[40];
    int size = nonet_puzzle_size(claims->start);
    snprintf(name, sizeof name, "%dr%dc%d", digit, cell / size + 1, cell % size + 1);
    bool filled = nonet_puzzle_digit(claims->start, cell);
    return document_says(mistake, "candidate", name) &&
           document_says(mistake, "kind", filled ? "wrong-digit" : "removed-candidate");
}

static const char *false_assessment(const Claims *claims, const nonet_steps *assessed)
{
    const json_t *document = claims->document;
    nonet_steps_state state = nonet_steps_result(assessed);
    if (json_object_get(document, "verdict") &&
        !says_verdict(claims, "verdict", nonet_steps_verdict(assessed)))
        return "the verdict is not that of the puzzle";
    if (json_object_get(document, "mistake") && !names_mistake(claims, assessed))
        return "the mistake that it names is not the position's first";
    if (!json_object_get(document, "status") || document_says(document, "status", "solved") ||
        document_says(document, "status", "found"))
        return NULL;
    if (state == NONET_STEPS_MISTAKE)
        return document_says(document, "status", "mistake")
                   ? NULL
                   : "the status hides a mistake in the position";
    if (state == NONET_STEPS_IMPROPER)
        return says_verdict(claims, "status", nonet_steps_verdict(assessed))
                   ? NULL
                   : "the status is not the puzzle's verdict";
    bool halted =
        document_says(document, "status", "stuck") || document_says(document, "status", "gave-up");
    return halted ? NULL : "the status is not that of the position, which is sound";
}

static const char *check_assessment(const Claims *claims)
{
    nonet_steps *assessed = assess(claims);
    const char *fault = false_assessment(claims, assessed);
    nonet_steps_free(assessed);
    return fault;
}

/* A document does not say which techniques were chosen, but those of its steps were. */
static nonet_options *options_of_steps(const Claims *claims)
{
    nonet_options *options = options_with_only(technique_of(json_array_get(claims->steps, 0)));
    for (size_t i = 1; i < json_array_size(claims->steps); i++)
        nonet_options_with(options, technique_of(json_array_get(claims->steps, i)));
    return options;
}

/* Only basics are tried, as how far the others search depends on the settings and the release. */
static bool can_go_on(const Claims *claims)
{
    nonet_options *options = options_of_steps(claims);
    const char *id;
    nonet_options *free_ones = options_with_only(basics);
    for (size_t i = 0; (id = technique_for(claims->start, i)); i++)
        if (!nonet_options_uses(free_ones, id))
            nonet_options_without(options, id);
    nonet_options_free(free_ones);
    return result_of(ask(nonet_hint, claims->end, options)) == NONET_STEPS_FOUND;
}

static const char *check_ending(const Claims *claims)
{
    const json_t *document = claims->document;
    bool has_steps = json_array_size(claims->steps) > 0;
    bool is_path =
        !document_says(document, "kind", "hint") && !document_says(document, "kind", "steps");
    if (document_says(document, "status", "found") && (!has_steps || is_path))
        return "the status 'found' needs a hint or a list, with a step";
    if (!document_says(document, "status", "stuck") &&
        !document_says(document, "status", "gave-up"))
        return NULL;
    if (position_is_solved(claims->end))
        return "the status says that it cannot go on, but the grid is solved";
    if (has_steps && (!is_path || can_go_on(claims)))
        return "the status says that it cannot go on, but one of its own techniques applies";
    return NULL;
}

/* ---- The other keys ---- */

/* A player who has written down every candidate has marks, though a document cannot show that. */
static nonet_puzzle *with_marks(const nonet_puzzle *position)
{
    nonet_puzzle *marked = must(nonet_puzzle_copy(position));
    int size = nonet_puzzle_size(position);
    for (int cell = 0; cell < size * size; cell++)
        nonet_puzzle_eliminate(marked, cell, 0);
    return marked;
}

static bool is_line_of(const char *line, const nonet_puzzle *position)
{
    bool is_classic = nonet_puzzle_is_classic(position);
    nonet_puzzle *read = is_classic ? NULL : with_marks(position);
    if (is_classic && nonet_puzzle_parse(line, strlen(line), &read, NULL) == NONET_ERROR_MEMORY)
        must_succeed(NONET_ERROR_MEMORY);
    char *expected = puzzle_position_line(position);
    char *rewritten = read ? puzzle_position_line(read) : NULL;
    bool same = strcmp(line, expected) == 0 ||
                (rewritten && strcmp(rewritten, is_classic ? expected : line) == 0);
    nonet_free(rewritten);
    nonet_free(expected);
    nonet_puzzle_free(read);
    return same;
}

static const char *check_hint(const Claims *claims)
{
    const char *first = technique_of(json_array_get(claims->steps, 0));
    if (json_object_get(claims->document, "technique") &&
        !(first && document_says(claims->document, "technique", first)))
        return "the technique is not that of its first step";
    const json_t *next = json_object_get(claims->document, "next");
    if (next && !(json_is_string(next) && is_line_of(json_string_value(next), claims->end)))
        return "the next position is not the one after its steps";
    return NULL;
}

/* As in `assess`, the candidates may be all that is left of what defines the puzzle. */
static const char *check_solution(const Claims *claims)
{
    if (!json_object_get(claims->document, "solution"))
        return NULL;
    char solution[NONET_MAX_CELLS + 1];
    nonet_tally tally;
    must_succeed(nonet_search(claims->start, NULL, NULL, &tally, solution, sizeof solution));
    if (tally.verdict == NONET_MULTIPLE &&
        nonet_puzzle_basis(claims->start) != NONET_BASIS_GIVENS) {
        nonet_puzzle *marks = as_pencil_marks(claims->start);
        must_succeed(nonet_search(marks, NULL, NULL, &tally, solution, sizeof solution));
        nonet_puzzle_free(marks);
    }
    bool right = *solution && document_says(claims->document, "solution", solution);
    return right ? NULL : "the solution is not the puzzle's one solution";
}

static bool has_step_of(const Claims *claims, const char *id)
{
    for (size_t i = 0; i < json_array_size(claims->steps); i++)
        if (strcmp(technique_of(json_array_get(claims->steps, i)), id) == 0)
            return true;
    return false;
}

static bool lists_techniques(const Claims *claims, const char *key, bool may_have_steps)
{
    const json_t *list = json_object_get(claims->document, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *id = json_string_value(json_array_get(list, i));
        if (!id || !nonet_technique_info(id, NONET_TECHNIQUE_FAMILY) ||
            (!may_have_steps && has_step_of(claims, id)))
            return false;
    }
    return !list || json_is_array(list);
}

static const char *check_searches(const Claims *claims)
{
    const json_t *cut_short = json_object_get(claims->document, "cut_short");
    const char *contrary = json_array_size(cut_short) ? "stuck" : "gave-up";
    if (!lists_techniques(claims, "cut_short", true) ||
        (cut_short && document_says(claims->document, "status", contrary)))
        return "the techniques cut short are unknown, or do not fit the status";
    if (!lists_techniques(claims, "left_out", false))
        return "a technique that is left out is unknown, or has a step";
    return NULL;
}

/* That a path is shortest cannot be proved again without the techniques that were chosen, but a
 * shorter one of its own techniques disproves it. No chain may be longer than it has itself. */
static bool has_shorter_path(const Claims *claims, json_int_t reading, json_int_t largest)
{
    nonet_options *options = options_of_steps(claims);
    nonet_options_set(options, "max-length", DECIMAL(largest));
    nonet_steps *path = ask(nonet_explain_short, claims->start, options);
    bool shorter = nonet_steps_reading(path) < reading;
    return result_of(path) == NONET_STEPS_SOLVED && shorter;
}

static const char *check_reading(const Claims *claims)
{
    const json_t *shortest = json_object_get(claims->document, "shortest");
    if (!shortest && !json_object_get(claims->document, "reading"))
        return NULL;
    nonet_options *free_ones = options_with_only(basics);
    json_int_t reading = 0, largest = 0;
    for (size_t i = 0; i < json_array_size(claims->steps); i++) {
        const json_t *step = json_array_get(claims->steps, i);
        json_int_t size = nonet_options_uses(free_ones, technique_of(step)) ? 0 : size_of(step);
        reading += size;
        largest = size > largest ? size : largest;
    }
    nonet_options_free(free_ones);
    if (document_misstates(claims->document, "reading", reading))
        return "the reading is not the sum of its steps' sizes";
    if (shortest && !json_is_boolean(shortest))
        return "'shortest' is neither true nor false";
    if (json_is_true(shortest) && (!position_is_solved(claims->end) ||
                                   (reading && has_shorter_path(claims, reading, largest))))
        return "it says that it is the shortest path, but is not";
    return NULL;
}

static void join_sets(Text *sets, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        text_add(sets, "%s ", json_string_value(json_array_get(list, i)));
}

/* The answer of `nonet logic` is worked out again from the sets of its step. */
static const char *check_logic(const Claims *claims)
{
    static const char *const keys[] = {"rank", "base_triplets", "link_triplets", "rank_0_links",
                                       NULL};
    const json_t *step = json_array_get(claims->steps, 0);
    bool claimed = false;
    for (const char *const *key = keys; *key; key++)
        claimed |= json_object_get(claims->document, *key) != NULL;
    if (!claimed || !step)
        return NULL;
    if (!nonet_puzzle_is_classic(claims->start))
        return "only a classic pattern has a rank";
    Text truths = {0}, links = {0};
    join_sets(&truths, json_object_get(step, "truths"));
    join_sets(&links, json_object_get(step, "links"));
    nonet_logic *logic;
    must_succeed(nonet_logic_new(claims->start, text_chars(&truths), text_chars(&links), NULL,
                                 &logic, NULL));
    json_t *expected = json_take(nonet_logic_json(logic));
    const char *fault = NULL;
    for (const char *const *key = keys; *key; key++) {
        const json_t *said = json_object_get(claims->document, *key);
        if (said && !json_equal(said, json_object_get(expected, *key)))
            fault = "the rank, triplets or links at rank 0 are not those of its sets";
    }
    json_decref(expected);
    nonet_logic_free(logic);
    text_free(&truths);
    text_free(&links);
    return fault;
}

const char *document_false_claim(const json_t *document, const nonet_puzzle *start,
                                 const nonet_puzzle *end)
{
    static const char *(*const checks[])(const Claims *) = {
        check_assessment, check_ending,  check_hint, check_solution,
        check_searches,   check_reading, check_logic};
    Claims claims = {document, json_object_get(document, "steps"), start, end};
    const char *fault = NULL;
    for (size_t i = 0; i < sizeof checks / sizeof *checks && !fault; i++)
        fault = checks[i](&claims);
    return fault;
}
