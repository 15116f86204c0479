/* Steps of variants. */
#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

/* Small puzzles from Nonet's generator. */
#define KILLER                                                                                     \
    ".Shape~6x6.Cage~4~R1C1~R1C2.Cage~10~R1C3~R1C4.Cage~11~R1C5~R2C4~R2C5.Cage~6~R1C6~R2C6.Ca"     \
    "ge~11~R2C1~R2C2~R2C3.Cage~5~R3C1~R4C1.Cage~8~R3C2~R4C2.Cage~5~R3C3~R3C4.Cage~12~R3C5~R3C"     \
    "6~R4C6.Cage~11~R4C3~R4C4.Cage~16~R4C5~R5C5~R5C6~R6C5~R6C6.Cage~10~R5C1~R5C2~R5C3.Cage~10"     \
    "~R5C4~R6C3~R6C4.Cage~7~R6C1~R6C2"

#define SANDWICH                                                                                   \
    ".Shape~6x6.~R1C6_5.Sandwich~9~R6.Sandwich~0~R2.Sandwich~0~C1.Sandwich~0~R1.Sandwich~5~C4"     \
    ".Sandwich~5~C6.Arrow~R3C6~R4C6~R5C6~R6C6.Arrow~R6C2~R5C2~R4C1~R3C1.Thermo~R2C5~R3C5~R4C5"     \
    "~R5C5.Thermo~R6C3~R6C4~R5C4~R4C3.Thermo~R3C4~R3C3~R3C2~R2C1"

/* Between them they build every ledger, the ties and their memory, and each kind of witness. */
static const char *const examples[][2] = {{"sum-limits", KILLER},
                                          {"combinations", KILLER},
                                          {"rule-of-45", KILLER},
                                          {"conflicting-combinations", KILLER},
                                          {"hidden-cage-conflict", KILLER},
                                          {"killer-pair", KILLER},
                                          {"clue-whip", KILLER},
                                          {"crust-placement", SANDWICH},
                                          {"overlapping-sums", SANDWICH},
                                          {"clue-fillings", SANDWICH},
                                          {"pair-support", SANDWICH},
                                          {"clue-chain", SANDWICH}};

bool set_variant_example(Stage *stage)
{
    if (stage->variant == COUNT_OF(examples))
        return false;
    stage->technique = examples[stage->variant][0];
    stage_name(stage, stage->technique);
    stage_puzzle(stage, examples[stage->variant][1]);
    assert_int_equal(nonet_options_only(stage->options, stage->technique), NONET_OK);
    return true;
}

bool set_variant_step(Stage *stage)
{
    if (!set_variant_example(stage))
        return false;
    stage_step(stage);
    return true;
}

bool set_variant_path(Stage *stage)
{
    if (stage->variant > 0)
        return false;
    stage_name(stage, "killer");
    stage_puzzle(stage, KILLER);
    return true;
}
