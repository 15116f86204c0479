/* What a finder gets besides the position: parameters, a work budget, scratch memory, and whatever
 * finders share at one position. */
#pragma once

#include "grid/position.h"
#include "step/catalogue.h"
#include "support/arena.h"
#include "support/monitor.h"

typedef enum {
    INNER_SINGLES,
    INNER_INTERSECTIONS,
    INNER_SUBSETS
} InnerRules;

typedef struct {
    int effort;             /* multiplies every work budget */
    int max_length;         /* the most truths in a chain, or 0 for each technique's own bound */
    int trial_depth;        /* of trial and error */
    InnerRules trial_rules; /* what runs inside a trial */
    int overlay_level;      /* how many digits' layouts must fit together */
    bool tabling_nets;      /* tables are also closed under a constraint's last survivor */
    bool without_sets;      /* forcing chains keep out of almost locked sets */
    bool every_stem;        /* a list of forcing chains tries more than the cheapest stem */
} Parameters;

#define DEFAULT_PARAMETERS                                                                         \
    ((Parameters){.effort = 1, .trial_depth = 1, .overlay_level = 2, .tabling_nets = true})

typedef struct Workspace Workspace;

/* Makes something that finders share, in work_alloc_shared memory. NULL if that ran out. Where it
 * can make several kinds, each is shared by itself. */
typedef const void *SharedBuilder(const Position *pos, Workspace *work, int kind);

enum {
    MAX_SHARED = 24
};

struct Workspace {
    Parameters parameters;
    const Monitor *monitor;

    /* NONET_OK until memory runs out or the caller cancels. After that nothing more is found. */
    nonet_status status;

    /* The running finder stopped at its budget, so it may have missed deductions. */
    bool cut_short;

    /* The running search need not go on: it is out of budget or memory, or cancelled, or its sink
     * has all that it wants. Only a new budget clears this. */
    bool halted;

    uint64_t spent, deadline, next_report;
    uint64_t ceiling; /* unless 0, no budget reaches past this much work in all */
    Arena scratch, shared_memory;
    struct {
        SharedBuilder *builder;
        int kind;
        const void *value;
    } shared[MAX_SHARED];
    int shared_count;

    /* For sink_changes: the last position at which each technique found nothing. */
    Candidates barren[GENERAL_BUILD ? 1 : TECHNIQUE_COUNT];

    /* What ties have ruled out, which holds at any position and under any rules; or NULL. */
    struct Recollection *tie_memory;
};

/* The monitor may be NULL. */
Workspace workspace_new(Parameters parameters, const Monitor *monitor);
void workspace_free(Workspace *work);

/* Forgets what was shared. Call it whenever the position changes. */
void workspace_forget(Workspace *work);

/* The longest chain that the caller asked for, or else `usual`; and never more than `most`. */
static inline int work_max_length(const Workspace *work, int usual, int most)
{
    int wanted = work->parameters.max_length ? work->parameters.max_length : usual;
    return wanted < most ? wanted : most;
}

/* Records that memory ran out. The running search stops when it next spends. */
void work_out_of_memory(Workspace *work);

/* Uninitialised memory that lasts until the finder returns. On NULL, return SEARCH_STOP. */
void *work_alloc(Workspace *work, size_t bytes);

/* The same, but it lasts until the position changes. */
void *work_alloc_shared(Workspace *work, size_t bytes);

/* What the builder makes of this position, built on first use. On NULL, return SEARCH_STOP. */
const void *work_shared(Workspace *work, const Position *pos, SharedBuilder *builder, int kind);

/* A unit of work is one small node of a search. Each finder starts with DEFAULT_BUDGET. */
enum {
    DEFAULT_BUDGET = 50 * 1000 * 1000,
    VARIANT_BUDGET = 4 * DEFAULT_BUDGET /* for a whole path, all of which one net may take */
};
void work_set_budget(Workspace *work, uint64_t units);

/* What a budget comes to at the caller's effort. A node costs far more in the large build. */
static inline uint64_t work_allowance(const Workspace *work, uint64_t units)
{
    return units * (uint64_t)work->parameters.effort / (LARGE_BUILD ? 8 : 1);
}

bool work_review(Workspace *work);

/* False once the search is halted. A recursion that spends at each node then unwinds by itself. */
static inline bool work_spend(Workspace *work, uint64_t units)
{
    if (work->halted)
        return false;
    work->spent += units;
    return work->spent < work->next_report || work_review(work);
}
