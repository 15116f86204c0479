#include "regress/hodoku_codes.h"

#include <string.h>

#include "support/bits.h"

enum {
    CODE_LENGTH = 4,
    RUN_LENGTH = 6
};

static const HodokuCode codes[] = {
    {"0000", "full-house", NO_VARIANT},
    {"0001", "last-digit", NO_VARIANT},
    {"0002", "hidden-single,last-digit,full-house", NO_VARIANT},
    {"0003", "naked-single,full-house", NO_VARIANT},
    {"0100", "pointing", NO_VARIANT},
    {"0101", "claiming", NO_VARIANT},
    {"0110", "locked-pair", NO_VARIANT},
    {"0111", "locked-triple", NO_VARIANT},
    {"0200", "naked-pair,locked-pair", NO_VARIANT},
    {"0201", "naked-triple,locked-triple", NO_VARIANT},
    {"0202", "naked-quad", NO_VARIANT},
    {"0210", "hidden-pair", NO_VARIANT},
    {"0211", "hidden-triple", NO_VARIANT},
    {"0212", "hidden-quad", NO_VARIANT},
    {"0300", "x-wing", NO_VARIANT},
    {"0301", "swordfish", NO_VARIANT},
    {"0302", "jellyfish", NO_VARIANT},
    {"0303", "squirmbag", NO_VARIANT},
    {"0310", "finned-x-wing,sashimi-x-wing", NO_VARIANT},
    {"0311", "finned-swordfish,sashimi-swordfish", NO_VARIANT},
    {"0312", "finned-jellyfish,sashimi-jellyfish", NO_VARIANT},
    {"0320", "sashimi-x-wing,finned-x-wing", NO_VARIANT},
    {"0321", "sashimi-swordfish,finned-swordfish", NO_VARIANT},
    {"0322", "sashimi-jellyfish,finned-jellyfish", NO_VARIANT},
    {"0371", "kraken-fish", NO_VARIANT},
    {"0372", "kraken-fish", NO_VARIANT},
    {"0400", "skyscraper", NO_VARIANT},
    {"0401", "two-string-kite", NO_VARIANT},
    {"0402", "empty-rectangle,turbot-fish", NO_VARIANT},
    {"0403", "turbot-fish,skyscraper,two-string-kite", NO_VARIANT},
    {"0404", "two-string-kite", NO_VARIANT},
    {"0405", "empty-rectangle,turbot-fish", NO_VARIANT},
    {"0500", "color-trap", NO_VARIANT},
    {"0501", "color-wrap", NO_VARIANT},
    {"0502", "multi-colors", NO_VARIANT},
    {"0503", "multi-colors", NO_VARIANT},
    {"0504", "weak-colors", NO_VARIANT},
    {"0505", "x-colors", NO_VARIANT},
    {"0507", "medusa", NO_VARIANT},
    {"0606", "hidden-rectangle", NO_VARIANT},
    {"0607", "avoidable-rectangle", VARIANT_AVOIDABLE_RECTANGLE_TYPE_1},
    {"0608", "avoidable-rectangle", VARIANT_AVOIDABLE_RECTANGLE_TYPE_2},
    {"0610", "bug", VARIANT_BUG_PLUS_1},
    {"0620", "bug-lite", NO_VARIANT},
    {"0701", "x-chain,x-cycle", NO_VARIANT},
    {"0702", "xy-chain", NO_VARIANT},
    {"0703", "remote-pair", NO_VARIANT},
    {"0704", "x-cycle", NO_VARIANT},
    {"0705", "broken-wing", NO_VARIANT},
    {"0706", "continuous-loop,x-cycle", NO_VARIANT},
    {"0707", "discontinuous-loop,aic", NO_VARIANT},
    {"0708", "aic,discontinuous-loop", NO_VARIANT},
    {"0709", "grouped-aic", NO_VARIANT},
    {"0709-2", "als-aic,grouped-aic", NO_VARIANT},
    {"0710", "grouped-aic", NO_VARIANT},
    {"0710-3", "als-aic,grouped-aic", NO_VARIANT},
    {"0710-4", "als-aic,grouped-aic", NO_VARIANT},
    {"0711", "grouped-aic", NO_VARIANT},
    {"0711-3", "als-aic,grouped-aic", NO_VARIANT},
    {"0711-4", "als-aic,grouped-aic", NO_VARIANT},
    {"0800", "xy-wing", NO_VARIANT},
    {"0801", "xyz-wing", NO_VARIANT},
    {"0802", "wxyz-wing", NO_VARIANT},
    {"0803", "w-wing", NO_VARIANT},
    {"0901", "als-xz", NO_VARIANT},
    {"0902", "als-xy-wing", NO_VARIANT},
    {"0903", "als-xy-chain,als-xy-wing,als-xz", NO_VARIANT},
    {"0904", "death-blossom", NO_VARIANT},
    {"1000", "aligned-pair-exclusion", NO_VARIANT},
    {"1001", "aligned-triple-exclusion", NO_VARIANT},
    {"1002", "subset-exclusion", NO_VARIANT},
    {"1101", "sue-de-coq", NO_VARIANT},
    {"1102", "subset-counting", NO_VARIANT},
    {"1103", "braid-analysis", NO_VARIANT},
    {"1104", "constraint-subsets", NO_VARIANT},
    {"1105", "equivalence-marks", NO_VARIANT},
    {"1201", "template,pattern-overlay", NO_VARIANT},
    {"1202", "template,pattern-overlay", NO_VARIANT},
    {"1301", "forcing-chain", NO_VARIANT},
    {"1302", "forcing-chain", NO_VARIANT},
    {"1303", "forcing-net", NO_VARIANT},
    {"1304", "forcing-net", NO_VARIANT},
};

/* Each of these starts a run of codes whose last digit counts sizes or types. */
static const HodokuCode runs[] = {
    {"0330", "franken-fish", VARIANT_FRANKEN_X_WING},
    {"0340", "franken-fish", VARIANT_FINNED_FRANKEN_X_WING},
    {"0350", "mutant-fish,franken-fish", VARIANT_MUTANT_X_WING},
    {"0360", "mutant-fish,franken-fish", VARIANT_FINNED_MUTANT_X_WING},
    {"0600", "unique-rectangle", VARIANT_UNIQUE_RECTANGLE_TYPE_1},
};

/* A fish's code with a 1 after it is a Siamese fish: two of that kind on the same base. */
static bool has_code_form(const char *code)
{
    size_t digits = strspn(code, "0123456789");
    bool siamese =
        digits == CODE_LENGTH + 1 && strncmp(code, "03", 2) == 0 && code[CODE_LENGTH] == '1';
    const char *rest = code + digits;
    if (rest[0] == '-' && rest[1])
        rest += 1 + strspn(rest + 1, "0123456789");
    return (digits == CODE_LENGTH || siamese) && !*rest;
}

HodokuCode hodoku_code(const char *code)
{
    HodokuCode found = {0};
    if (!has_code_form(code))
        return found;
    int nth = code[CODE_LENGTH - 1] - '0';
    for (const HodokuCode *run = runs; run < runs + COUNT_OF(runs); run++)
        if (nth < RUN_LENGTH && strncmp(run->code, code, CODE_LENGTH - 1) == 0)
            return (HodokuCode){code, run->techniques, variant_after(run->variant, nth)};
    for (const HodokuCode *row = codes; row < codes + COUNT_OF(codes); row++) {
        if (strcmp(row->code, code) == 0)
            return *row;
        if (!row->code[CODE_LENGTH] && strncmp(row->code, code, CODE_LENGTH) == 0)
            found = *row;
    }
    return found;
}
