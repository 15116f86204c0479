#include "draw/scene.h"

#include <string.h>

#include "path/blockers.h"
#if !GENERAL_BUILD
#include "techniques/set_logic/diagram.h"
#endif

/* Past these a picture is a tangle, and shows the marks alone. */
enum {
    MOST_BANDS = 16,
    MOST_NET_ARROWS = 24
};

typedef struct {
    Scene *scene;
    const Position *pos;
    const Witness *witness;
    int sets;
    Cells last_sets[CELL_COUNT]; /* the latest set that each cell was tinted for */

    SceneNode last; /* the chain so far ends here, unless it has no cells */
    Role link;

    SceneNode facts[MAX_ARROWS]; /* what the branch of a derivation has made true */
    int fact_count;
    bool is_derivation, draws_nets;
} Reader;

void scene_clear(Scene *scene)
{
    memset(scene, 0, sizeof *scene);
    memset(scene->tints, NO_TINT, sizeof scene->tints);
    memset(scene->second_tints, NO_TINT, sizeof scene->second_tints);
}

static void mark(Scene *scene, const Candidates *candidates, Mark kind, int color)
{
    FOR_EACH_CANDIDATE (candidate, candidates) {
        if (scene->marks[candidate] == MARK_NONE)
            scene->arrows_before[candidate] = (uint8_t)scene->arrow_count;
        if (kind > scene->marks[candidate]) {
            scene->marks[candidate] = (uint8_t)kind;
            scene->colors[candidate] = (uint8_t)color;
        }
    }
}

static void tint(Reader *reader, Cells cells)
{
    bool any = false;
    FOR_EACH_CELL (cell, cells) {
        if (reader->scene->tints[cell] == NO_TINT) {
            reader->scene->tints[cell] = (int8_t)reader->sets;
            any = true;
        }
    }
    reader->sets += any;
}

/* Unlike other parts, a set that overlaps an earlier set shows in the cells of both. */
static void tint_set(Reader *reader, Cells cells)
{
    Scene *scene = reader->scene;
    if (cells_empty(cells) || cells_equal(reader->last_sets[cells_first(cells)], cells))
        return;
    bool shown = false;
    FOR_EACH_CELL (cell, cells) {
        int8_t *free_tint = scene->tints[cell] == NO_TINT          ? &scene->tints[cell]
                            : cells_empty(reader->last_sets[cell]) ? NULL
                                                                   : &scene->second_tints[cell];
        if (free_tint)
            *free_tint = (int8_t)reader->sets;
        shown |= free_tint != NULL;
        reader->last_sets[cell] = cells;
    }
    reader->sets += shown;
}

SceneNode scene_node(const Candidates *candidates)
{
    Candidate first = candidates_first(candidates);
    if (first == NO_CANDIDATE)
        return (SceneNode){NO_CELLS, 0};
    return (SceneNode){candidates->with[candidate_digit(first)], candidate_digit(first)};
}

static void add_arrow(Scene *scene, SceneNode from, SceneNode to, bool strong)
{
    for (int i = 0; i < scene->arrow_count; i++) {
        const Arrow *known = &scene->arrows[i];
        if (known->from.digit == from.digit && known->to.digit == to.digit &&
            cells_equal(known->from.cells, from.cells) && cells_equal(known->to.cells, to.cells))
            return;
    }
    if (scene->arrow_count < MAX_ARROWS && !cells_empty(from.cells) && !cells_empty(to.cells))
        scene->arrows[scene->arrow_count++] = (Arrow){from, to, strong};
}

/* A node is on after a strong link and off after a weak one. The first is whichever starts it. */
static void read_node(Reader *reader, const Part *part, const Candidates *candidates)
{
    SceneNode node = scene_node(candidates);
    bool on = reader->link == ROLE_STRONG;
    if (reader->link == ANY_ROLE) {
        const Part *next = witness_next_part(reader->witness, ANY_ROLE, part);
        on = !next || next->role != ROLE_STRONG;
    } else {
        add_arrow(reader->scene, reader->last, node, on);
    }
    bool is_a_case = part > reader->witness->parts && part[-1].role == ROLE_BRANCH;
    mark(reader->scene, candidates, !on ? MARK_OFF : is_a_case ? MARK_ASSUMED : MARK_ON, 0);
    reader->last = node;
    reader->link = ANY_ROLE;
}

/* Shows why a truth came down to what it did: the latest fact that struck one of its members, and
 * from that member on to the survivor. */
static void read_consequence(Reader *reader, Constraint truth, const Candidates *survivors)
{
    Candidates members = truth == NO_ITEM
                             ? (Candidates){0}
                             : constraint_candidates(reader->pos, truth, &reader->pos->candidates);
    for (int i = reader->fact_count - 1; i >= 0 && reader->draws_nets; i--) {
        Candidates fact = {0};
        fact.with[reader->facts[i].digit] = reader->facts[i].cells;
        Candidates struck = rivals_of_all(reader->pos, &fact);
        candidates_keep(&struck, &members);
        if (candidates_empty(&struck))
            continue;
        add_arrow(reader->scene, reader->facts[i], scene_node(&struck), false);
        mark(reader->scene, &struck, MARK_OFF, 0);
        add_arrow(reader->scene, scene_node(&struck), scene_node(survivors), true);
        return;
    }
}

static void read_derivation_part(Reader *reader, const Part *part, const Candidates *candidates)
{
    Constraint truth = part_item(reader->witness, part, ITEM_CONSTRAINT, 0);
    if (role_is_assumption(part->role))
        reader->fact_count = 0;
    if (part->role == ROLE_TRUE || part->role == ROLE_CONTRADICTION)
        read_consequence(reader, truth, candidates);
    if (part->role == ROLE_CONTRADICTION && truth != NO_ITEM)
        constraint_list_add(&reader->scene->bands[BAND_EMPTIED], truth);

    if (GENERAL_BUILD && part->role == ROLE_CONTRADICTION)
        tint(reader, part_cells(reader->witness, part)); /* of a clue that cannot be met */

    bool holds = part->role == ROLE_TRUE || part->role == ROLE_ASSUME_TRUE;
    mark(reader->scene, candidates,
         part->role == ROLE_ASSUME_TRUE ? MARK_ASSUMED
         : holds                        ? MARK_ON
                                        : MARK_OFF,
         0);
    if (holds && reader->fact_count < MAX_ARROWS)
        reader->facts[reader->fact_count++] = scene_node(candidates);
}

static void add_bands(const Reader *reader, const Part *part, BandKind kind)
{
    FOR_EACH_ITEM (constraint, reader->witness, part, ITEM_CONSTRAINT)
        constraint_list_add(&reader->scene->bands[kind], constraint);
}

static void read_part(Reader *reader, const Part *part)
{
    Candidates candidates = part_candidates(reader->witness, part);
    Cells cells = part_cells(reader->witness, part);
    if (GENERAL_BUILD && part->role == ROLE_REASON && reader->is_derivation) {
        if (part->index == 0)
            mark(reader->scene, &candidates, MARK_OFF, 0); /* a clue rules them out */
        return;
    }
    switch (part->role) {
    case ROLE_NODE:
        read_node(reader, part, &candidates);
        break;
    case ROLE_STRONG:
    case ROLE_WEAK:
        reader->link = part->role;
        tint_set(reader, cells);
        break;
    case ROLE_SET:
        reader->link = ANY_ROLE;
        tint_set(reader, cells);
        mark(reader->scene, &candidates, MARK_MEMBER, 0);
        break;
    case ROLE_ASSUME_TRUE:
    case ROLE_ASSUME_FALSE:
    case ROLE_TRUE:
    case ROLE_FALSE:
    case ROLE_CONTRADICTION:
        if (part->index == 0)
            read_derivation_part(reader, part, &candidates);
        break;
    case ROLE_COLOR:
    case ROLE_BONUS:
        mark(reader->scene, &candidates, part->role == ROLE_COLOR ? MARK_COLOR : MARK_BONUS,
             part->index);
        break;
    case ROLE_FINS:
    case ROLE_ENDO_FINS:
    case ROLE_GUARDIANS:
        mark(reader->scene, &candidates, MARK_GUARDIAN, 0);
        break;
    case ROLE_BASE:
    case ROLE_COVER:
        add_bands(reader, part, part->role == ROLE_BASE ? BAND_TRUTH : BAND_LINK);
        tint(reader, cells);
        break;
    case ROLE_CASE:
        break;
    default:
        reader->link = ANY_ROLE;
        tint(reader, cells);
        mark(reader->scene, &candidates, MARK_MEMBER, 0);
    }
}

static void mark_members(Scene *scene, const Position *pos, const Step *step)
{
    Candidates members = step_truth_candidates(step, pos);
    mark(scene, &members, MARK_MEMBER, 0);
}

static bool starts_a_case(const Part *part)
{
    return part->role == ROLE_BRANCH || (part->index == 0 && role_is_assumption(part->role));
}

void scene_cross_hatch(Scene *scene, const Position *pos, Digit digit, Cells cells)
{
    scene->blockers = blockers_of_digit(pos, digit, cells).digits;
    scene->blocked = cells;
    scene->crossed_out = true;
}

static void show_blockers(Scene *scene, const Position *pos, const Step *step)
{
    Constraint truth = step->truths.each[0];
    scene->blockers = blockers_of(pos, step).digits;
    scene->crossed_out = !constraint_is_cell(truth);
    scene->blocked = pos->open & constraint_cells(pos, truth);
    if (scene->crossed_out)
        scene->blocked &= ~candidates_cells(&step->place);
}

static void start_scene(Scene *scene, const Step *step)
{
    scene_clear(scene);
    scene->place = step->place;
    scene->eliminate = step->eliminate;
#if GENERAL_BUILD
    FOR_EACH_CLUE (clue, &step->clues)
        scene->cited[clue] = true;
#endif
}

void scene_of_step(Scene *scene, const Position *pos, const Step *step, int shown_case)
{
    start_scene(scene, step);
    const Witness *witness = &step->witness;
    Reader reader = {.scene = scene,
                     .pos = pos,
                     .witness = witness,
                     .link = ANY_ROLE,
                     .is_derivation = witness_part(witness, ROLE_ASSUME_TRUE) ||
                                      witness_part(witness, ROLE_ASSUME_FALSE),
                     .draws_nets = witness_count(witness, ROLE_TRUE) <= MOST_NET_ARROWS};
    tint(&reader, step->cells);
    int cases = 0;
    FOR_EACH_PART (part, witness, ANY_ROLE) {
        cases += starts_a_case(part);
        if (!shown_case || !cases || cases == shown_case)
            read_part(&reader, part);
    }
    scene->case_count = cases > 1 ? cases : 0;
    if (technique_info(step->technique)->family == FAMILY_SINGLES)
        show_blockers(scene, pos, step);

    /* A step with nothing to follow shows the truths that it counts on. */
    bool is_traced = scene->arrow_count || shown_case || witness_part(witness, ROLE_COLOR) ||
                     reader.is_derivation;
    if (!is_traced && step->truths.count <= 2 * MOST_BANDS) {
        mark_members(scene, pos, step);
        for (int i = 0; i < step->truths.count; i++) {
            Constraint truth = step->truths.each[i];
            if (!constraint_is_cell(truth) || scene->tints[constraint_cell(truth)] == NO_TINT)
                constraint_list_add(&scene->bands[BAND_TRUTH], truth);
        }
    }
    if (scene->bands[BAND_TRUTH].count + scene->bands[BAND_LINK].count > MOST_BANDS)
        scene->bands[BAND_TRUTH].count = scene->bands[BAND_LINK].count = 0;
}

void scene_of_logic(Scene *scene, const Position *pos, const Step *step)
{
    if (technique_info(step->technique)->assumes != ASSUME_NOTHING) {
        scene_of_step(scene, pos, step, 0);
        return;
    }
    start_scene(scene, step);
    mark_members(scene, pos, step);
#if GENERAL_BUILD
    scene->bands[BAND_TRUTH] = step->truths;
    scene->bands[BAND_LINK] = step_links(step, pos);
#else
    Diagram diagram = diagram_of_step(pos, step);
    scene->bands[BAND_TRUTH] = diagram.truths;
    scene->bands[BAND_LINK] = diagram.links;
    Overlaps overlaps = diagram_overlaps(pos, &diagram);
    mark(scene, &overlaps.base_triplets, MARK_GUARDIAN, 0);
    mark(scene, &overlaps.link_triplets, MARK_GUARDIAN, 0);
#endif
}

Candidates scene_candidates(const Scene *scene, const Position *pos)
{
    Candidates involved = scene->eliminate;
    candidates_add_all(&involved, &scene->place);
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        if (scene->marks[candidate] != MARK_NONE ||
            scene->tints[candidate_cell(candidate)] != NO_TINT)
            candidates_add(&involved, candidate);
    return involved;
}
