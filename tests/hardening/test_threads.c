/* Every scenario from several threads at once, on shared handles and with a parallel-for that has
 * threads of its own; and alone on the smallest stack that the library is promised. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

enum {
    CALLERS = 4,
    CALLERS_IF_COSTLY = 2,
    WORKERS = 3,
    MOST_VARIANTS = 2000,
    PROMISED_STACK = 1 << 20,
    AMPLE_STACK = 8 << 20
};

static atomic_size_t parallel_calls;

/* The guard is as large as the stack, so that no frame can leap it. */
static void run_threads(int count, size_t stack, void *(*work)(void *), void *data)
{
    pthread_attr_t attributes;
    pthread_t threads[CALLERS + WORKERS];
    if (pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, stack) ||
        pthread_attr_setguardsize(&attributes, stack))
        abort();
    for (int i = 0; i < count; i++)
        if (pthread_create(&threads[i], &attributes, work, data))
            abort();
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&attributes);
}

typedef struct {
    size_t count;
    nonet_task_fn task;
    void *data;
    atomic_size_t next;
} Loop;

/* Relaxed, so that the counter orders nothing that the library should have ordered itself. */
static void *take_tasks(void *data)
{
    Loop *loop = data;
    for (size_t index;
         (index = atomic_fetch_add_explicit(&loop->next, 1, memory_order_relaxed)) < loop->count;)
        loop->task(loop->data, index);
    return NULL;
}

static void parallel_for(void *context, size_t count, nonet_task_fn task, void *data)
{
    atomic_fetch_add_explicit(&parallel_calls, 1, memory_order_relaxed);
    run_threads(WORKERS, AMPLE_STACK, take_tasks, &(Loop){count, task, data});
}

static bool go_on(void *context, uint64_t work_done)
{
    return true;
}

/* All the variants of a scenario. */
typedef struct {
    const Scenario *scenario;
    size_t count;
    Stage stages[MOST_VARIANTS];
    Digest expected[MOST_VARIANTS];
    atomic_size_t broken;
} Show;

static void check(Show *show, const Stage *stage, Run *run)
{
    scenario_play(show->scenario, stage, run);
    if (*run->complaint) {
        print_error("%s: %s\n", stage->name, run->complaint);
        show->broken++;
    }
}

static void rehearse(Show *show)
{
    for (show->count = 0;; show->count++) {
        assert_true(show->count < MOST_VARIANTS);
        Stage *stage = &show->stages[show->count];
        if (!stage_set(stage, show->scenario, show->count, go_on, NULL))
            return;
        Run run = {0};
        check(show, stage, &run);
        show->expected[show->count] = run.digest;
    }
}

static void *perform(void *data)
{
    Show *show = data;
    for (size_t i = 0; i < show->count; i++)
        check(show, &show->stages[i], &(Run){.expected = &show->expected[i]});
    return NULL;
}

static void play_all(int callers, size_t stack, nonet_parallel_fn parallel)
{
    static Show show;
    show.broken = 0;
    for (size_t index = 0; (show.scenario = scenario_at(index)); index++) {
        rehearse(&show);
        for (size_t i = 0; i < show.count; i++)
            nonet_options_set_parallel(show.stages[i].options, parallel, NULL);
        bool fewer = show.scenario->costly && callers > CALLERS_IF_COSTLY;
        run_threads(fewer ? CALLERS_IF_COSTLY : callers, stack, perform, &show);
        for (size_t i = 0; i < show.count; i++)
            stage_clear(&show.stages[i]);
    }
    assert_int_equal(show.broken, 0);
}

static void threads_get_the_results_of_one(void **state)
{
    play_all(CALLERS, AMPLE_STACK, parallel_for);
    assert_true(parallel_calls > 0);
}

static void the_promised_stack_is_enough(void **state)
{
    if (SANITIZED)
        skip(); /* sanitizers enlarge every frame */
    play_all(1, PROMISED_STACK, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_the_results_of_one),
        cmocka_unit_test(the_promised_stack_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
