/* Truths and links of one's own: a line of truths, a line of links, and then a position. */
#include <stdlib.h>

#include "frame/command.h"
#include "require.h"
#include "target.h"
#include "wording/barker.h"

static void require_round_trip(const char *text)
{
    ConstraintList sets = {0}, again = {0};
    const char *unreadable = read_sets(text, &sets);
    REQUIRE(!unreadable || (unreadable >= text && unreadable < text + strlen(text)));
    Text written = {0};
    write_barker_sets(&written, &sets);
    REQUIRE(!read_sets(text_chars(&written), &again) && again.count == sets.count);
    for (int i = 0; i < sets.count; i++)
        REQUIRE(constraint_list_has(&again, sets.each[i]));
    text_free(&written);
}

static void require_sensible(const nonet_logic *logic, uint32_t choice)
{
    const nonet_step *step = nonet_logic_step(logic);
    REQUIRE(!step == (*nonet_logic_reason(logic) != '\0'));
    require_line(nonet_logic_summary(logic));
    require_json(nonet_logic_json(logic));
    if (!step)
        return;
    const char *fault = nonet_step_verify(step);
    if (fault)
        require_failed("the step %s", fault);
    require_sound(step);
    require_presentable(step, choice);
}

static void work_out(const nonet_puzzle *puzzle, const char *truths, const char *links,
                     uint32_t choice)
{
    nonet_options *options = impatient_options();
    nonet_logic *logic;
    const char *unreadable;
    nonet_status status = nonet_logic_new(puzzle, truths, links, options, &logic, &unreadable);
    REQUIRE((status == NONET_OK) == (logic != NULL));
    REQUIRE((status == NONET_ERROR_INPUT) == (unreadable != NULL));
    if (logic)
        require_sensible(logic, choice);
    nonet_logic_free(logic);
    nonet_options_free(options);
}

void fuzz_sets(Slice input)
{
    uint32_t choice = hash_of(input);
    char *truths = exact_string(slice_cut(&input, '\n'));
    char *links = exact_string(slice_cut(&input, '\n'));
    require_round_trip(truths);
    nonet_puzzle *puzzle;
    if (nonet_puzzle_parse(input.chars, input.length, &puzzle, NULL) == NONET_OK)
        work_out(puzzle, truths, links, choice);
    nonet_puzzle_free(puzzle);
    free(truths);
    free(links);
}
