/* The 512-bit kernel through SIMDe, for machines that lack those instructions. */
#define VECTOR_EMULATE_AVX512
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "search/line.h"
#include "search/mill.h"
#include "tests/support/oracle.h"

enum {
    PUZZLES = 400,
    LIMIT = 3
};

typedef struct {
    ProperPuzzle puzzles[PUZZLES];
    int next, finished;
} Samples;

/* Every third puzzle has lost a given, and every third has gained one that may be wrong. */
static Node node_of(const Samples *samples, size_t index)
{
    char line[CELL_COUNT];
    const int8_t *givens = samples->puzzles[index].givens.digits;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        line[cell] = givens[cell] == NO_DIGIT ? '.' : digit_char(givens[cell]);
    if (index % 3)
        line[index % CELL_COUNT] = index % 3 == 1 ? '0' : '5';
    Node node;
    assert_true(line_read(line, CELL_COUNT, &node));
    return node;
}

static bool start(void *context, Job *job)
{
    Samples *samples = context;
    if (samples->next == PUZZLES)
        return false;
    job->tag = (size_t)samples->next++;
    job->node = node_of(samples, job->tag);
    job->limit = LIMIT;
    job->wants_solution = true;
    return true;
}

static void finish(void *context, const Job *job)
{
    Samples *samples = context;
    samples->finished++;
    assert_int_equal(job->found, oracle_count(node_of(samples, job->tag).cells, LIMIT, NULL));
    char line[CELL_COUNT + 1];
    line_write_solution(&job->node, line);
    for (Cell cell = 0; cell < CELL_COUNT && job->tag % 3 == 0; cell++)
        assert_int_equal(line[cell], digit_char(samples->puzzles[job->tag].solution.digits[cell]));
}

static void thirty_two_lanes_agree_with_the_oracle(void **state)
{
    static Samples samples;
    generate_minimal_many(1, 0, PUZZLES, SYMMETRY_NONE, samples.puzzles);
    Slots slots = {.closed = 0};
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        slots.jobs[slot].slot = slot;
    Client client = {.start = start, .finish = finish, .context = &samples};
    assert_int_equal(mill_run(&client, &slots), NONET_OK);
    assert_int_equal(VECTOR_WIDTH, 32);
    assert_int_equal(samples.finished, PUZZLES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(thirty_two_lanes_agree_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
