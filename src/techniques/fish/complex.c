/* The search for Franken and mutant fish. It starts from the target, since a fish can remove only a
 * candidate that is in no template. Suppose the target true: it takes one cover and rules out all
 * the fins. What is left of the bases, the body, must then fit in one cover too few.
 *
 * A target inside the bases needs no search of its own, because the fish without that base removes
 * it too. Such cannibal eliminations are added when a fish is submitted. fish.h says why a fish
 * holds; the templates only choose where to look. */
#include "techniques/fish/fish.h"
#include "techniques/shared/sets.h"
#include "techniques/shared/templates.h"

/* The houses that may serve on each side. */
typedef struct {
    Houses bases, covers;
} Sides;

typedef struct {
    const Position *pos;
    StepSink *sink;
    Sides sides;
    int size;
    Digit digit;
    Cell target;
    Cells body[HOUSE_COUNT];      /* each house's places that the target does not see */
    Houses overlaps[HOUSE_COUNT]; /* the houses that share some of those */
} FishSearch;

/* A cover is wasted if the others hold all that it does. It is also wasted if it meets just one
 * base, for the fish would work without the two of them. */
static bool wastes_a_cover(const FishSearch *search, Houses bases, Houses covers, Cells body)
{
    FOR_EACH_HOUSE (cover, covers)
        if (bits_count(search->overlaps[cover] & bases) < 2 ||
            cells_within(body, houses_cells(covers & ~house_bit(cover))))
            return true;
    return false;
}

static void add_target_cover(const FishSearch *search, Houses bases, Houses covers)
{
    Cells places = cells_with(search->pos, search->digit) & houses_cells(bases);
    FOR_EACH_HOUSE (last, houses_of(search->target) & search->sides.covers) {
        Fish fish = {search->digit, bases, covers | house_bit(last)};
        if (cells_meet(places, house_cells(last)))
            fish_submit(search->pos, search->sink, fish);
    }
}

/* Some cover must hold the first uncovered place, so only its houses are tried, each once. */
static void add_cover(const FishSearch *search, Fish fish, Cells body, Cells uncovered,
                      Houses available)
{
    int spare = search->size - 1 - bits_count(fish.covers);
    if (houses_needed(search->pos, uncovered, spare + 1) > spare)
        return;
    if (cells_empty(uncovered)) {
        if (spare == 0 && !wastes_a_cover(search, fish.bases, fish.covers, body))
            add_target_cover(search, fish.bases, fish.covers);
        return;
    }
    FOR_EACH_HOUSE (cover, houses_of(cells_first(uncovered)) & available) {
        available &= ~house_bit(cover);
        Fish grown = {fish.digit, fish.bases, fish.covers | house_bit(cover)};
        add_cover(search, grown, body, uncovered & ~house_cells(cover), available);
    }
}

typedef struct {
    Houses bases;
    Houses met_once, met_twice; /* the houses that meet the bodies of so many bases */
    Cells body;
} BaseSet;

static void add_base(const FishSearch *search, const BaseSet *chosen, Houses available)
{
    if (!work_spend(search->sink->work, 1))
        return;
    int missing = search->size - bits_count(chosen->bases);
    if (!missing) {
        Fish fish = {search->digit, chosen->bases, 0};
        add_cover(search, fish, chosen->body, chosen->body,
                  chosen->met_twice & search->sides.covers);
        return;
    }
    while (bits_count(available) >= missing) {
        House base = bits_pop(&available);
        Houses met = search->overlaps[base];
        BaseSet grown = {chosen->bases | house_bit(base), chosen->met_once | met,
                         chosen->met_twice | (chosen->met_once & met),
                         chosen->body | search->body[base]};
        add_base(search, &grown, available & ~met);
    }
}

static void search_target(FishSearch *search)
{
    Cells places = cells_with(search->pos, search->digit);
    Cells unseen = places & ~peers_of(search->target);
    Houses with_body = houses_meeting(unseen);
    for (House house = 0; house < HOUSE_COUNT; house++) {
        search->body[house] = unseen & house_cells(house);
        search->overlaps[house] = houses_meeting(search->body[house]);
    }
    /* A base that the target wipes out is a whole fish by itself. */
    Houses available = search->size == 1 ? houses_meeting(places) & ~with_body : with_body;
    add_base(search, &(BaseSet){0}, available & search->sides.bases & ~houses_of(search->target));
}

Search find_complex_fish(const Position *pos, Workspace *work, StepSink *sink)
{
    static const Sides franken[] = {{ALL_ROWS | ALL_BOXES, ALL_COLUMNS | ALL_BOXES},
                                    {ALL_COLUMNS | ALL_BOXES, ALL_ROWS | ALL_BOXES}};
    bool mutant = sink->technique == TECHNIQUE_MUTANT_FISH;
    const Templates *templates = templates_at(pos, work);
    if (!templates)
        return SEARCH_STOP;
    FishSearch search = {.pos = pos, .sink = sink};
    for (search.size = 1; search.size <= LARGEST_FISH; search.size++) {
        for (search.digit = 0; search.digit < DIGIT_COUNT; search.digit++) {
            /* Only smaller fish strike off a target, so the order of the search decides nothing. */
            FOR_EACH_CELL (target, templates->of[search.digit].in_none &
                                       ~sink->eliminated.with[search.digit]) {
                search.target = target;
                for (int i = 0; i < (mutant ? 1 : COUNT_OF(franken)) && !work->halted; i++) {
                    search.sides = mutant ? (Sides){ALL_HOUSES, ALL_HOUSES} : franken[i];
                    search_target(&search);
                }
            }
        }
    }
    return SEARCH_CONTINUE;
}
