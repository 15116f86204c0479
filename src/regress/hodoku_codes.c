#include "regress/hodoku_codes.h"

#include <string.h>

#include "support/bits.h"

enum {
    CODE_LENGTH = 4
};

static const HodokuCode codes[] = {
    {"0000", "full-house", NULL},
    {"0001", "last-digit", NULL},
    {"0002", "hidden-single,last-digit,full-house", NULL},
    {"0003", "naked-single,full-house", NULL},
    {"0100", "pointing", NULL},
    {"0101", "claiming", NULL},
    {"0110", "locked-pair", NULL},
    {"0111", "locked-triple", NULL},
    {"0200", "naked-pair,locked-pair", NULL},
    {"0201", "naked-triple,locked-triple", NULL},
    {"0202", "naked-quad", NULL},
    {"0210", "hidden-pair", NULL},
    {"0211", "hidden-triple", NULL},
    {"0212", "hidden-quad", NULL},
    {"0300", "x-wing", NULL},
    {"0301", "swordfish", NULL},
    {"0302", "jellyfish", NULL},
    {"0303", "squirmbag", NULL},
    {"0310", "finned-x-wing,sashimi-x-wing", NULL},
    {"0311", "finned-swordfish,sashimi-swordfish", NULL},
    {"0312", "finned-jellyfish,sashimi-jellyfish", NULL},
    {"0320", "sashimi-x-wing,finned-x-wing", NULL},
    {"0321", "sashimi-swordfish,finned-swordfish", NULL},
    {"0322", "sashimi-jellyfish,finned-jellyfish", NULL},
    {"0330", "franken-fish", "Franken X-Wing"},
    {"0331", "franken-fish", "Franken Swordfish"},
    {"0332", "franken-fish", "Franken Jellyfish"},
    {"0333", "franken-fish", "Franken Squirmbag"},
    {"0334", "franken-fish", "Franken Whale"},
    {"0335", "franken-fish", "Franken Leviathan"},
    {"0340", "franken-fish", "Finned Franken X-Wing"},
    {"0341", "franken-fish", "Finned Franken Swordfish"},
    {"0342", "franken-fish", "Finned Franken Jellyfish"},
    {"0343", "franken-fish", "Finned Franken Squirmbag"},
    {"0344", "franken-fish", "Finned Franken Whale"},
    {"0345", "franken-fish", "Finned Franken Leviathan"},
    {"0350", "mutant-fish,franken-fish", "Mutant X-Wing"},
    {"0351", "mutant-fish,franken-fish", "Mutant Swordfish"},
    {"0352", "mutant-fish,franken-fish", "Mutant Jellyfish"},
    {"0353", "mutant-fish,franken-fish", "Mutant Squirmbag"},
    {"0354", "mutant-fish,franken-fish", "Mutant Whale"},
    {"0355", "mutant-fish,franken-fish", "Mutant Leviathan"},
    {"0360", "mutant-fish,franken-fish", "Finned Mutant X-Wing"},
    {"0361", "mutant-fish,franken-fish", "Finned Mutant Swordfish"},
    {"0362", "mutant-fish,franken-fish", "Finned Mutant Jellyfish"},
    {"0363", "mutant-fish,franken-fish", "Finned Mutant Squirmbag"},
    {"0364", "mutant-fish,franken-fish", "Finned Mutant Whale"},
    {"0365", "mutant-fish,franken-fish", "Finned Mutant Leviathan"},
    {"0371", "kraken-fish", NULL},
    {"0372", "kraken-fish", NULL},
    {"0400", "skyscraper", NULL},
    {"0401", "two-string-kite", NULL},
    {"0402", "empty-rectangle,turbot-fish", NULL},
    {"0403", "turbot-fish,skyscraper,two-string-kite", NULL},
    {"0404", "two-string-kite", NULL},
    {"0405", "empty-rectangle,turbot-fish", NULL},
    {"0500", "color-trap", NULL},
    {"0501", "color-wrap", NULL},
    {"0502", "multi-colors", NULL},
    {"0503", "multi-colors", NULL},
    {"0504", "weak-colors", NULL},
    {"0505", "x-colors", NULL},
    {"0507", "medusa", NULL},
    {"0600", "unique-rectangle", "Unique Rectangle Type 1"},
    {"0601", "unique-rectangle", "Unique Rectangle Type 2"},
    {"0602", "unique-rectangle", "Unique Rectangle Type 3"},
    {"0603", "unique-rectangle", "Unique Rectangle Type 4"},
    {"0604", "unique-rectangle", "Unique Rectangle Type 5"},
    {"0605", "unique-rectangle", "Unique Rectangle Type 6"},
    {"0606", "hidden-rectangle", NULL},
    {"0607", "avoidable-rectangle", "Avoidable Rectangle Type 1"},
    {"0608", "avoidable-rectangle", "Avoidable Rectangle Type 2"},
    {"0610", "bug", "BUG+1"},
    {"0620", "bug-lite", NULL},
    {"0701", "x-chain,x-cycle", NULL},
    {"0702", "xy-chain", NULL},
    {"0703", "remote-pair", NULL},
    {"0704", "x-cycle", NULL},
    {"0705", "broken-wing", NULL},
    {"0706", "continuous-loop,x-cycle", NULL},
    {"0707", "discontinuous-loop,aic", NULL},
    {"0708", "aic,discontinuous-loop", NULL},
    {"0709", "grouped-aic", NULL},
    {"0709-2", "als-aic,grouped-aic", NULL},
    {"0710", "grouped-aic", NULL},
    {"0710-3", "als-aic,grouped-aic", NULL},
    {"0710-4", "als-aic,grouped-aic", NULL},
    {"0711", "grouped-aic", NULL},
    {"0711-3", "als-aic,grouped-aic", NULL},
    {"0711-4", "als-aic,grouped-aic", NULL},
    {"0800", "xy-wing", NULL},
    {"0801", "xyz-wing", NULL},
    {"0802", "wxyz-wing", NULL},
    {"0803", "w-wing", NULL},
    {"0901", "als-xz", NULL},
    {"0902", "als-xy-wing", NULL},
    {"0903", "als-xy-chain,als-xy-wing,als-xz", NULL},
    {"0904", "death-blossom", NULL},
    {"1000", "aligned-pair-exclusion", NULL},
    {"1001", "aligned-triple-exclusion", NULL},
    {"1002", "subset-exclusion", NULL},
    {"1101", "sue-de-coq", NULL},
    {"1102", "subset-counting", NULL},
    {"1103", "braid-analysis", NULL},
    {"1104", "constraint-subsets", NULL},
    {"1105", "equivalence-marks", NULL},
    {"1201", "template,pattern-overlay", NULL},
    {"1202", "template,pattern-overlay", NULL},
    {"1301", "forcing-chain", NULL},
    {"1302", "forcing-chain", NULL},
    {"1303", "forcing-net", NULL},
    {"1304", "forcing-net", NULL},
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

const HodokuCode *hodoku_code(const char *code)
{
    if (!has_code_form(code))
        return NULL;
    const HodokuCode *found = NULL;
    for (const HodokuCode *row = codes; row < codes + COUNT_OF(codes); row++) {
        if (strcmp(row->code, code) == 0)
            return row;
        if (!row->code[CODE_LENGTH] && strncmp(row->code, code, CODE_LENGTH) == 0)
            found = row;
    }
    return found;
}
