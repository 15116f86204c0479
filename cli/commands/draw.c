/* nonet draw: a picture of a position or of a step. */
#include <stdlib.h>

#include "frame/output.h"
#include "frame/puzzle.h"
#include "learn/ladder.h"
#include "print/paper.h"

enum {
    LEAST_SIDE = 50,
    MOST_SIDE = 8000,
    MOST_STEPS = 9999
};

/* Each is the library's setting of the same name. */
static const Option picture_options[] = {
    {"style", ONE_OF("STYLE", "grid", "logic", "diagram"),
     "Draw a step on the grid, as truths and links, or as a bare pattern with letters for digits",
     0},
    {"view", ONE_OF("VIEW", "rc", "dc", "dr", "bp", "dp", "db"),
     "Which of row, column, digit, box and position run down and across (default rc)", 0},
    {"digit", VALUE("D"), "Show one digit alone", 0},
    {"arrows", VALUE("N"), "Show only the first N arrows of a chain", 0},
    {"case", VALUE("N"), "Show only case N of a forcing chain", 0},
    {"marks", ONE_OF("WHEN", "auto", "yes", "no"), "Show candidates (default auto)", 0},
    {"labels", ONE_OF("WHEN", "yes", "no"), "Number the rows and columns (default yes)", 0},
    {"theme", ONE_OF("THEME", "light", "dark", "print"),
     "The colours; print is black and white (default light)", 0},
    {"numerals", ONE_OF("KIND", "numbers", "letters"),
     "How the digits above 9 are written (default numbers)", 0},
    {0}};

static nonet_picture *picture_for(const Call *call)
{
    nonet_picture *picture = must(nonet_picture_new());
    for (const Option *option = picture_options; option->name; option++) {
        const char *name = option->name;
        const char *value = (option->value->words ? option_word : option_text)(call, name, NULL);
        if (value && nonet_picture_set(picture, name, value) != NONET_OK)
            usage_error(call, "--%s cannot be '%s'", name, value);
    }
    return picture;
}

/* Refuses the settings that only some puzzles can take. */
static void check_fit(const Call *call, const nonet_puzzle *puzzle)
{
    const char *digit = option_text(call, "digit", "0");
    if (strtol(digit, NULL, 10) > nonet_puzzle_size(puzzle))
        usage_error(call, "--digit cannot be '%s'", digit);
    if (!nonet_puzzle_is_classic(puzzle) && strcmp(option_word(call, "view", "rc"), "rc") != 0)
        fail("--view covers only classic 9x9 Sudoku");
    if (nonet_puzzle_unread(puzzle))
        report("the picture does not show %s", nonet_puzzle_unread(puzzle));
}

static nonet_status find_steps(const Call *call, const nonet_puzzle *puzzle,
                               const nonet_options *options, nonet_steps **steps)
{
    if (option_given(call, "technique"))
        return nonet_find_steps(puzzle, options, steps);
    if (option_given(call, "short"))
        return nonet_explain_short(puzzle, options, steps);
    return nonet_explain(puzzle, options, steps);
}

/* Also makes the step's notation the title. */
static Outcome draw_step(const Call *call, const nonet_puzzle *puzzle, nonet_picture *picture,
                         Text *title)
{
    size_t number = option_number(call, "step", 1, 1, MOST_STEPS);
    nonet_options *options = ladder_options(call);
    nonet_steps *steps;
    nonet_status status = find_steps(call, puzzle, options, &steps);
    const nonet_step *step = status == NONET_OK ? nonet_steps_get(steps, number - 1) : NULL;
    if (step)
        status = nonet_picture_draw_step(picture, step);
    if (step && status == NONET_ERROR_ARGUMENT && nonet_picture_cases(picture))
        fail("step %zu has only %d cases", number, nonet_picture_cases(picture));
    if (step && status == NONET_ERROR_ARGUMENT)
        fail("step %zu is not drawn by cases", number);
    must_succeed(status);
    title->length = 0;
    if (step)
        text_take(title, nonet_step_text(step, NONET_TEXT_NOTATION));
    else
        report("there is no step %zu to draw. %s", number, nonet_steps_message(steps));
    nonet_steps_free(steps);
    nonet_options_free(options);
    return step ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    const char *path = option_text(call, "output", "-");
    if (strcmp(path, "-") != 0 && !has_extension(path, "svg") && !has_extension(path, "png") &&
        !has_extension(path, "pdf"))
        usage_error(call, "the name of the picture must end in .svg, .png or .pdf");
    int size = (int)option_number(call, "size", has_extension(path, "pdf") ? PDF_SIDE : PNG_SIDE,
                                  LEAST_SIDE, MOST_SIDE);
    nonet_picture *picture = picture_for(call);
    Text title = {0};
    nonet_puzzle *puzzle = puzzle_from_input(call, "'nonet book' prints many", &title);
    check_fit(call, puzzle);

    bool wants_step = option_given(call, "step") || option_given(call, "technique") ||
                      option_given(call, "style") || option_given(call, "short") ||
                      option_given(call, "case");
    Outcome outcome = OUTCOME_POSITIVE;
    if (wants_step)
        outcome = draw_step(call, puzzle, picture, &title);
    else
        must_succeed(nonet_picture_draw(picture, puzzle));
    if (outcome == OUTCOME_POSITIVE)
        picture_save(path, picture, text_string(&title), size);
    text_free(&title);
    nonet_puzzle_free(puzzle);
    nonet_picture_free(picture);
    return outcome;
}

static const Option options[] = {
    {"output", &file_value,
     "The picture, whose extension sets its type: .svg, .png or .pdf. Without it, SVG is printed",
     'o'},
    {"step", VALUE("N"), "Draw step N, as explain numbers them", 0},
    {"short", NULL, "Count the steps of explain --short", 0},
    {"technique", &technique_list_value,
     "Draw a step of these techniques at this position, as steps numbers them", 't'},
    {"size", VALUE("N"), "The side of a PNG in pixels (default 1000), or of a PDF in points (432)",
     0},
    {0}};

const Command draw_command = {
    .name = "draw",
    .summary = "Draw a position or a step as SVG, PNG or PDF",
    .operands = "[INPUT]",
    .description = "The cells of each set are shaded. Truths are solid bands and links are dashed "
                   "ones. A chain's strong links are solid arrows and its weak links dashed; a "
                   "filled mark is true and a hollow one false. Fins and guardians are diamonds. "
                   "What the step eliminates is struck out, and what it places has a double ring. "
                   "The digits that force a single are ringed, with lines to what they rule out.",
    .examples = "nonet draw -o puzzle.png puzzle.sdk\n"
                "nonet draw --step 12 -o step.svg puzzle.sdk\n"
                "# In this view an X-Wing looks like a naked pair\n"
                "nonet draw --technique x-wing --view dr -o x-wing.pdf position.txt\n",
    .options = {options, picture_options, technique_options, notation_options, input_options,
                thread_options},
    .run = run,
};
