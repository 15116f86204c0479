/* Every scenario, with each allocation failing in turn, and cancelled at each report of progress.
 *
 * Unless NONET_ALL_FAULTS is set, the costly scenarios, and under a sanitizer all of them, get one
 * fault for each distinct chain of calls.
 * NONET_SCENARIO keeps to those whose names start with it. */
#include <stdlib.h>
#include <string.h>

#include "tests/hardening/faults.h"
#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

typedef struct {
    const Scenario *scenario;
    Stage stage;
    Digest expected;
    size_t failures, cancellations, broken; /* so far, over all scenarios */
} Trial;

/* It takes the library down its parallel path, in an order of its own, on this one thread. */
static void run_backwards(void *context, size_t count, nonet_task_fn task, void *data)
{
    while (count > 0)
        task(data, --count);
}

/* Returns whether all went well. */
static bool play_with(Trial *trial, Fault fault)
{
    long blocks = fault_live_blocks();
    Run run = {.expected = fault.at ? &trial->expected : NULL, .lift_fault = fault_lift};
    fault_plant(fault);
    scenario_play(trial->scenario, &trial->stage, &run);
    fault_lift();
    if (fault_live_blocks() != blocks)
        complain(&run, "%ld blocks leaked", fault_live_blocks() - blocks);
    if (fault.at && fault.kind == NONET_CANCELLED && !run.reported)
        complain(&run, "it went on regardless");
    if (!fault.at)
        trial->expected = run.digest;
    else
        ++*(fault.kind == NONET_CANCELLED ? &trial->cancellations : &trial->failures);
    if (*run.complaint) {
        print_error("%s: with '%s' at %zu%s: %s\n", trial->stage.name,
                    nonet_status_message(fault.kind), fault.at, fault.lasts ? " and after" : "",
                    run.complaint);
        trial->broken++;
    }
    return !*run.complaint;
}

static void disturb(Trial *trial, nonet_status kind)
{
    if (!play_with(trial, (Fault){kind}))
        return;
    size_t chances = fault_chances();
    bool thorough = getenv("NONET_ALL_FAULTS") || (!SANITIZED && !trial->scenario->costly);
    for (size_t at = 1; at <= chances; at++) {
        if (!thorough && !fault_chance_is_novel(at))
            continue;
        if (!play_with(trial, (Fault){kind, at}) ||
            (thorough && !play_with(trial, (Fault){kind, at, true})))
            return;
    }
}

static void any_allocation_may_fail_and_any_report_may_cancel(void **state)
{
    const char *wanted = getenv("NONET_SCENARIO");
    Trial trial = {0};
    for (size_t i = 0; (trial.scenario = scenario_at(i)); i++) {
        if (wanted && strncmp(trial.scenario->name, wanted, strlen(wanted)) != 0)
            continue;
        for (size_t variant = 0;
             stage_set(&trial.stage, trial.scenario, variant, fault_progress, run_backwards);
             variant++) {
            disturb(&trial, NONET_ERROR_MEMORY);
            disturb(&trial, NONET_CANCELLED);
            stage_clear(&trial.stage);
        }
    }
    print_message("%zu failed allocations and %zu cancellations\n", trial.failures,
                  trial.cancellations);
    assert_int_equal(trial.broken, 0);
    assert_true(wanted || (trial.failures > 0 && trial.cancellations > 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail_and_any_report_may_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
