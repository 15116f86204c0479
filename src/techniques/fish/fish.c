#include "techniques/fish/fish.h"

#include <assert.h>

typedef struct {
    Cells once, twice; /* the digit's places in at least so many of the houses */
} Overlap;

static Overlap overlap_of(const Position *pos, Houses houses, Digit digit)
{
    Overlap overlap = {NO_CELLS, NO_CELLS};
    FOR_EACH_HOUSE (house, houses) {
        overlap.twice |= overlap.once & house_cells(pos, house);
        overlap.once |= places_in(pos, house, digit);
    }
    return overlap;
}

/* Whether the bases are all of one kind and the covers of the other, either way round. */
static bool sides_are(Fish fish, Houses one, Houses other)
{
    return !((fish.bases & ~one) | (fish.covers & ~other)) ||
           !((fish.bases & ~other) | (fish.covers & ~one));
}

Technique basic_fish(int size)
{
    static const Technique basic[] = {TECHNIQUE_X_WING, TECHNIQUE_SWORDFISH, TECHNIQUE_JELLYFISH,
                                      TECHNIQUE_SQUIRMBAG};
    return size >= 2 && size - 2 < COUNT_OF(basic) ? basic[size - 2] : NO_TECHNIQUE;
}

/* A finned fish is sashimi when some base would have just one place left without the fins. */
static Technique kind_of(const Position *pos, Fish fish, Cells body, bool finned)
{
    static const Technique with_fins[][2] = {
        {TECHNIQUE_FINNED_X_WING, TECHNIQUE_SASHIMI_X_WING},
        {TECHNIQUE_FINNED_SWORDFISH, TECHNIQUE_SASHIMI_SWORDFISH},
        {TECHNIQUE_FINNED_JELLYFISH, TECHNIQUE_SASHIMI_JELLYFISH}};

    if (!sides_are(fish, ALL_ROWS | ALL_BOXES, ALL_COLUMNS | ALL_BOXES))
        return TECHNIQUE_MUTANT_FISH;
    if (!sides_are(fish, ALL_ROWS, ALL_COLUMNS))
        return TECHNIQUE_FRANKEN_FISH;
    int size = bits_count(fish.bases);
    if (!finned)
        return basic_fish(size);
    if (size < 2 || size - 2 >= COUNT_OF(with_fins) || (fish.bases & ~houses_meeting(pos, body)))
        return NO_TECHNIQUE;
    bool sashimi = false;
    FOR_EACH_HOUSE (base, fish.bases)
        sashimi |= cells_count(body & house_cells(pos, base)) == 1;
    return with_fins[size - 2][sashimi];
}

static NamedForm variant_of(Technique kind, int size, bool finned)
{
    NamedForm franken = finned ? VARIANT_FINNED_FRANKEN_CYCLOPS : VARIANT_FRANKEN_CYCLOPS;
    NamedForm mutant = finned ? VARIANT_FINNED_MUTANT_CYCLOPS : VARIANT_MUTANT_CYCLOPS;
    if (kind == TECHNIQUE_FRANKEN_FISH)
        return variant_after(franken, size - 1);
    return kind == TECHNIQUE_MUTANT_FISH ? variant_after(mutant, size - 1) : NO_VARIANT;
}

/* The houses through which the targets see the fins: just one, where one will do. */
static Houses fin_houses(const Position *pos, Cells fins, Cells targets)
{
    Houses houses = 0;
    Houses holding = houses_holding(pos, fins | targets);
    FOR_EACH_CELL (fin, fins) {
        FOR_EACH_CELL (target, targets) {
            Houses shared = holding ? holding : houses_of(pos, fin) & houses_of(pos, target);
            houses |= shared & -shared;
        }
    }
    return houses;
}

void fish_submit(const Position *pos, StepSink *sink, Fish fish)
{
    assert(bits_count(fish.bases) == bits_count(fish.covers));
    Overlap base = overlap_of(pos, fish.bases, fish.digit);
    Overlap cover = overlap_of(pos, fish.covers, fish.digit);
    Cells fins = (base.once & ~cover.once) | base.twice;
    Cells targets = ((cover.once & ~base.once) | cover.twice) & cells_seeing_all(pos, fins);
    bool finned = !cells_empty(fins);
    if (cells_empty(targets) || kind_of(pos, fish, base.once & ~fins, finned) != sink->technique)
        return;

    Step *step = step_begin(sink);
    step->variant = variant_of(sink->technique, bits_count(fish.bases), finned);
    step_eliminate(step, fish.digit, targets);
    step_add_house_truths(step, fish.bases, digit_bit(fish.digit));
    step_add_house_links(step, fish.covers | fin_houses(pos, fins, targets), digit_bit(fish.digit));
    step_write_houses(step, ROLE_BASE, fish.digit, fish.bases);
    step_write_houses(step, ROLE_COVER, fish.digit, fish.covers);
    if (!cells_within(fins, base.twice))
        step_write_places(step, ROLE_FINS, fish.digit, fins & ~base.twice);
    if (!cells_empty(base.twice))
        step_write_places(step, ROLE_ENDO_FINS, fish.digit, base.twice);
    step_submit(sink, step);
}
