/* A program of someone else's that does the library's main jobs, and prints the results. However it
 * is built and wherever it runs, it must print the same. */
#include <nonet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PUZZLE_COUNT = 40
};

/* The library has an internal function of this name, which must not get in the way. */
void step_begin(void);
void step_begin(void)
{
    abort();
}

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void print(char *text)
{
    require(text);
    puts(text);
    nonet_free(text);
}

static void solve(char lines[PUZZLE_COUNT][82])
{
    const char *starts[PUZZLE_COUNT];
    size_t lengths[PUZZLE_COUNT];
    nonet_answer answers[PUZZLE_COUNT];
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        starts[i] = lines[i];
        lengths[i] = strlen(lines[i]);
    }
    require(nonet_solve_lines(starts, lengths, PUZZLE_COUNT, NULL, NULL, answers) == NONET_OK);
    for (int i = 0; i < PUZZLE_COUNT; i++)
        printf("%s %s\n", nonet_verdict_name(answers[i].verdict), answers[i].solution);

    memset(lines[0], '.', 9);
    nonet_limits limits = {.solutions = 100000};
    require(nonet_solve_line(lines[0], 81, &limits, NULL, answers) == NONET_OK);
    printf("%lu solutions\n", (unsigned long)answers->count);
}

static void study(const char *line, nonet_picture *picture, nonet_se_rater *rater)
{
    nonet_puzzle *puzzle;
    require(nonet_puzzle_parse(line, strlen(line), &puzzle, NULL) == NONET_OK);

    nonet_grade *grade;
    nonet_se_rating rating;
    require(nonet_grade_puzzle(puzzle, 1, NULL, &grade) == NONET_OK);
    require(nonet_se_rate(rater, puzzle, NULL, &rating) == NONET_OK);
    printf("%s %s %u %d\n", line, nonet_grade_level(grade), (unsigned)nonet_grade_score(grade),
           rating.er);

    nonet_steps *steps;
    require(nonet_explain(puzzle, NULL, &steps) == NONET_OK);
    for (size_t i = 0; i < nonet_steps_count(steps); i++)
        require(nonet_step_verify(nonet_steps_get(steps, i)) == NULL);
    print(nonet_steps_json(steps));
    require(nonet_picture_draw_step(picture, nonet_steps_get(steps, 0)) == NONET_OK);
    print(nonet_picture_svg(picture, NULL));

    nonet_steps_free(steps);
    nonet_grade_free(grade);
    nonet_puzzle_free(puzzle);
}

int main(void)
{
    nonet_generator *generator = nonet_generator_new(UINT64_MAX, NULL);
    nonet_picture *picture = nonet_picture_new();
    nonet_se_rater *rater = nonet_se_rater_new();
    require(generator && picture && rater);

    char lines[PUZZLE_COUNT][82];
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        require(nonet_generate(generator, i, lines[i], NULL) == NONET_OK);
        study(lines[i], picture, rater);
    }
    solve(lines);

    nonet_puzzle *puzzle;
    char *message;
    require(nonet_puzzle_parse(lines[1], 80, &puzzle, &message) == NONET_ERROR_INPUT);
    print(message);

    nonet_se_rater_free(rater);
    nonet_picture_free(picture);
    nonet_generator_free(generator);
}
