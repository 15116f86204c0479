/* The vector code. It is written once, in the headers of this folder, and compiled once for each
 * instruction set. Every build gives the same results. */
#pragma once

#include "search/many.h"

typedef enum {
    OUTLOOK_DEAD,
    OUTLOOK_OPEN,
    OUTLOOK_SOLVED
} Outlook;

/* The part whose answers are the same for any number of lanes. The rest has sixteen. */
typedef struct {
    /* Runs jobs until every slot is closed or stuck: see search_run_many. */
    nonet_status (*mill)(const Client *client, Slots *slots);

    /* Reads 81 cells or 729 candidates. False if the line is neither. */
    bool (*read_line)(const char *line, size_t length, Node *node);

    /* Writes 81 digits and a terminator. */
    void (*write_solution)(const Node *solved, char line[CELL_COUNT + 1]);
} BatchKernel;

typedef struct {
    /* Runs jobs until every slot is closed. Returns NONET_OK, or else NONET_CANCELLED or
     * NONET_ERROR_LIMIT and leaves the running jobs unfinished. It uses no heap, and about 260 KiB
     * of stack. */
    nonet_status (*run)(const Client *client);

    /* Applies singles and locked candidates until nothing changes. */
    Outlook (*settle)(Node *node);

    const BatchKernel *batches;
} Kernel;

extern const Kernel search_kernel_128;

/* For x86-64 only. */
extern const Kernel search_kernel_avx2, search_kernel_avx512;
extern const BatchKernel search_batches_avx512;

/* The fastest that this processor runs, unless NONET_ISA is "128" or "avx2". */
const Kernel *search_kernel(void);
