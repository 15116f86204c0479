/* Regression cases, and Yet Another Sudoku's grammar. */
#include <stdlib.h>

#include "require.h"
#include "target.h"

static void read_grammar(const char *text)
{
    bool cells[81];
    uint16_t place[81], eliminate[81];
    char *message;
    nonet_status status = nonet_yas_cells(text, cells, &message);
    require_explained(status, message);
    status = nonet_yas_candidates(text, place, &message);
    require_explained(status, message);
    status = nonet_yas_outcome(text, place, eliminate, &message);
    require_explained(status, message);
}

/* Whatever the position, no finder may give a false step. A case that takes long is cut short. */
static void run_case(const nonet_case *test)
{
    nonet_options *options = impatient_options();
    nonet_case_result result;
    char *message;
    nonet_status status = nonet_case_run(test, options, &result, &message);
    REQUIRE(status == NONET_OK || status == NONET_CANCELLED);
    if (status == NONET_OK) {
        require_line(message);
        REQUIRE((result == NONET_CASE_PASSED) == !*message);
        if (result == NONET_CASE_UNSOUND)
            require_failed("%s", message);
    }
    nonet_free(message);
    nonet_options_free(options);
}

void fuzz_cases(Slice input)
{
    char *text = exact_string(input);
    read_grammar(text);
    free(text);

    nonet_case *test;
    char *message;
    nonet_status status = nonet_case_parse(input.chars, input.length, &test, &message);
    require_explained(status, message);
    if (!test)
        return;
    for (const char *c = nonet_case_label(test); *c; c++)
        REQUIRE(*c >= ' ' && *c <= '~');
    run_case(test);
    nonet_case_free(test);
}
