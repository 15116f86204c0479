#include <stdlib.h>

#include "api/options.h"
#include "api/step.h"
#include "formats/escape.h"
#include "wording/barker.h"
#include "wording/step_json.h"

struct nonet_logic {
    Diagram diagram;
    Step step;
    nonet_step handle;
    Text summary, reason;
};

static bool deduces(const nonet_logic *logic)
{
    return logic->reason.length == 0;
}

/* Says nothing if the sets can be worked with. */
static void find_misfit(Speech *reason, const Position *pos, const Diagram *diagram)
{
    int most = technique_info(TECHNIQUE_BASE_COVER_SETS)->proof.most;
    if (diagram->truths.count == 0 || diagram->truths.count > most)
        say_logic_size(reason, most);
    else if (position_has_conflict(pos))
        say_logic_conflict(reason);
    for (int i = 0; i < diagram->truths.count && !reason->count; i++) {
        Constraint truth = diagram->truths.each[i];
        if (constraint_filled(pos, truth))
            say_logic_filled(reason, truth);
        else if (constraint_list_has(&diagram->links, truth))
            say_logic_both(reason, truth);
    }
}

static void explain_nothing(Speech *reason, const Position *pos, const Diagram *diagram)
{
    Candidates uncovered = diagram_overlaps(pos, diagram).uncovered;
    if (!candidates_empty(&uncovered))
        say_logic_uncovered(reason, candidate_phrases(reason, uncovered));
    else if (diagram_rank(diagram) > 0)
        say_logic_rank(reason, diagram_rank(diagram), diagram_rank(diagram) + 1);
    else
        say_logic_nothing(reason);
}

static nonet_status work_out(nonet_logic *logic, const nonet_options *options)
{
    const Position *pos = &logic->handle.before.position;
    Step *step = &logic->step;
    write_diagram(&logic->summary, pos, &logic->diagram);
    Speech reason = NEW_SPEECH;
    find_misfit(&reason, pos, &logic->diagram);

    Workspace work = workspace_new(options->parameters, &options->monitor);
    work_set_budget(&work, DEFAULT_BUDGET);
    if (!reason.count && !diagram_deduce(pos, &logic->diagram, &work, step))
        say_logic_unfillable(&reason);
    if (!reason.count)
        diagram_record(pos, &logic->diagram, &work, step);
    if (!reason.count && candidates_empty(&step->place) && candidates_empty(&step->eliminate))
        explain_nothing(&reason, pos, &logic->diagram);
    workspace_free(&work);
    write_speech(&logic->reason, &reason, options->style.language);
    speech_free(&reason);

    if (logic->summary.failed || logic->reason.failed || step->witness.failed)
        return NONET_ERROR_MEMORY;
    return work.cut_short ? NONET_ERROR_LIMIT : work.status;
}

nonet_status nonet_logic_new(const nonet_puzzle *puzzle, const char *truths, const char *links,
                             const nonet_options *options, nonet_logic **logic,
                             const char **unreadable)
{
    *logic = NULL;
    if (unreadable)
        *unreadable = NULL;
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    Diagram diagram = {0};
    const char *word = read_sets(truths, &diagram.truths);
    if (!word)
        word = read_sets(links, &diagram.links);
    if (unreadable)
        *unreadable = word;
    if (word)
        return NONET_ERROR_INPUT;

    nonet_logic *made = calloc(1, sizeof *made);
    if (!made)
        return NONET_ERROR_MEMORY;
    nonet_options chosen = options_or_defaults(options);
    made->diagram = diagram;
    step_reset(&made->step, TECHNIQUE_BASE_COVER_SETS);
    made->handle = (nonet_step){.before = *puzzle, .step = &made->step, .style = chosen.style};
    nonet_status status = work_out(made, &chosen);
    if (status == NONET_OK)
        *logic = made;
    else
        nonet_logic_free(made);
    return status;
}

void nonet_logic_free(nonet_logic *logic)
{
    if (!logic)
        return;
    step_free(&logic->step);
    text_free(&logic->summary);
    text_free(&logic->reason);
    free(logic);
}

int nonet_logic_rank(const nonet_logic *logic)
{
    return diagram_rank(&logic->diagram);
}

const nonet_step *nonet_logic_step(const nonet_logic *logic)
{
    return deduces(logic) ? &logic->handle : NULL;
}

const char *nonet_logic_summary(const nonet_logic *logic)
{
    return text_chars(&logic->summary);
}

const char *nonet_logic_reason(const nonet_logic *logic)
{
    return text_chars(&logic->reason);
}

char *nonet_logic_json(const nonet_logic *logic)
{
    const Puzzle *puzzle = &logic->handle.before;
    Overlaps overlaps = diagram_overlaps(&puzzle->position, &logic->diagram);
    ConstraintList occupied = witness_constraints(&logic->step.witness, ROLE_RESTRICTED);
    Text json = {0};
    write_json_opening(&json, "steps", puzzle);
    text_add(&json, ",\"rank\":%d", nonet_logic_rank(logic));
    write_json_candidates(&json, "base_triplets", &overlaps.base_triplets);
    write_json_candidates(&json, "link_triplets", &overlaps.link_triplets);
    write_json_constraints(&json, "rank_0_links", &occupied);
    text_put(&json, ",\"reason\":");
    escape_json(&json, nonet_logic_reason(logic));
    text_put(&json, ",\"steps\":[");
    if (deduces(logic))
        write_step_json(&json, &puzzle->position, &logic->step, logic->handle.style);
    text_put(&json, "]}");
    return text_release(&json);
}
