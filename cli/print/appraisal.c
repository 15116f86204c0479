#include "print/appraisal.h"

#include "frame/puzzle.h"
#include "print/words.h"

const nonet_step *find_key_step(const nonet_puzzle *puzzle, const Plan *plan, nonet_steps **steps)
{
    nonet_options *options = batch_library_options();
    nonet_options_set(options, "language", plan_language(plan));
    *steps = NULL;
    nonet_status status = nonet_explain(puzzle, options, steps);
    nonet_options_free(options);
    if (status == NONET_ERROR_UNSUPPORTED)
        return NULL;
    must_succeed(status);
    const nonet_step *key = NULL, *step;
    int hardest = -1;
    for (size_t i = 0; (step = nonet_steps_get(*steps, i)); i++) {
        int index = technique_index(nonet_step_technique(step));
        key = index > hardest ? step : key;
        hardest = index > hardest ? index : hardest;
    }
    return key;
}

static nonet_status add_grade(Appraisal *appraisal, const nonet_puzzle *puzzle,
                              const nonet_options *options)
{
    nonet_grade *grade;
    nonet_status status = nonet_grade_puzzle(puzzle, NONET_GRADE_VERSION, options, &grade);
    if (status != NONET_OK)
        return status;
    if (nonet_grade_level(grade))
        appraisal->entry.level = (int8_t)level_rank(nonet_grade_level(grade));
    appraisal->entry.score = nonet_grade_score(grade);
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, NULL, NULL)); i++)
        appraisal->needs[technique_index(id)] = true;
    nonet_grade_free(grade);
    return NONET_OK;
}

static void add_hint(Appraisal *appraisal, const nonet_puzzle *puzzle, const Plan *plan)
{
    nonet_steps *steps;
    const nonet_step *key = find_key_step(puzzle, plan, &steps);
    appraisal->entry.has_hint = key != NULL;
    if (key)
        appraisal->needs[technique_index(nonet_step_technique(key))] = true;
    nonet_steps_free(steps);
}

static double breadth_of(const nonet_puzzle *puzzle)
{
    int left, top;
    nonet_picture *picture = must(nonet_picture_new());
    nonet_picture_set(picture, "labels", "no");
    nonet_picture_set(picture, "layer", "under");
    must_succeed(nonet_picture_draw(picture, puzzle));
    double breadth = (double)nonet_picture_size(picture) / nonet_picture_grid(picture, &left, &top);
    nonet_picture_free(picture);
    return breadth;
}

static void put_statements(Text *memo, const nonet_puzzle *puzzle, const Plan *plan)
{
    Text said = {0};
    text_put(memo, "-1 ");
    put_house_rule(memo, plan, puzzle);
    text_put_char(memo, '\0');
    for (size_t i = 0; nonet_puzzle_clue(puzzle, i, &(nonet_clue){0}); i++) {
        char *english = must(nonet_puzzle_statement(puzzle, i, NULL));
        if (!strstr(text_chars(&said), english)) {
            char *local = must(nonet_puzzle_statement(puzzle, i, plan_language(plan)));
            text_add(memo, "%zu %s%c", i, plan_reworded(plan, english, local), '\0');
            text_put(&said, english);
            nonet_free(local);
        }
        nonet_free(english);
    }
    text_put_char(memo, '\0');
    text_free(&said);
}

/* The puzzle as it was set, without any player's moves. */
static void put_definition(Text *out, const Job *job, const nonet_puzzle *start)
{
    if (job->cell_count && !job->variant)
        text_append(out, job->cells, job->cell_count);
    else
        text_take(out, puzzle_in_format(start,
                                        nonet_puzzle_is_classic(start) ? "line" : "fpuzzles-json"));
}

static bool needs_grade(const Plan *plan, int chapter)
{
    return plan->path || plan_says_yes(plan, chapter, KEY_LEVELS, true) ||
           plan_says_yes(plan, chapter, KEY_HINTS, false) ||
           plan_says_yes(plan, chapter, KEY_APPENDIX, false) || option_given(plan->call, "files");
}

Outcome appraise(Job *job, const nonet_puzzle *puzzle, const Plan *plan, int chapter)
{
    char solution[NONET_MAX_CELLS + 1];
    nonet_tally tally;
    nonet_status status =
        nonet_search(puzzle, NULL, job->options, &tally, solution, sizeof solution);
    if (status == NONET_OK && tally.verdict != NONET_UNIQUE)
        return job_fail(job,
                        "a book needs puzzles with one solution, and this one's verdict is '%s'",
                        nonet_verdict_name(tally.verdict));
    Appraisal appraisal = {.entry = {.chapter = (int16_t)chapter,
                                     .level = NO_LEVEL,
                                     .size = (int8_t)nonet_puzzle_size(puzzle),
                                     .is_classic = nonet_puzzle_is_classic(puzzle)}};
    if (status == NONET_OK && needs_grade(plan, chapter))
        status = add_grade(&appraisal, puzzle, job->options);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    nonet_puzzle *start = must(nonet_puzzle_copy(puzzle));
    nonet_puzzle_restart(start);
    if (appraisal.entry.level >= HARD && plan_says_yes(plan, chapter, KEY_HINTS, false))
        add_hint(&appraisal, start, plan);
    appraisal.breadth = breadth_of(start);
    Text texts = {0};
    put_definition(&texts, job, start);
    text_add(&texts, "%c%s%c%s%c", '\0', solution, '\0', job->note ? job->note : "", '\0');
    appraisal.entry.length = (uint32_t)texts.length;
    text_append(job->memo, &appraisal, sizeof appraisal);
    text_append(job->memo, texts.chars, texts.length);
    put_statements(job->memo, start, plan);
    text_free(&texts);
    nonet_puzzle_free(start);
    return OUTCOME_POSITIVE;
}
