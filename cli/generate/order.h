/* What `nonet generate` is asked for, and how it prints one puzzle. */
#pragma once

#include "frame/command.h"
#include "frame/text.h"

typedef enum {
    FORMAT_LINE,
    FORMAT_CSV,
    FORMAT_JSON
} OrderFormat;

typedef struct {
    const Call *call;
    uint64_t seed;
    nonet_options *options;
    Text pattern;
    OrderFormat format;
    bool practice, solutions, grades;
} Order;

extern const Option request_options[]; /* what the puzzles must be like */
extern const Option column_options[];  /* what is printed of them */

/* Ends the program on bad usage. */
Order order_read(const Call *call);
void order_free(Order *order);

/* A new generator for the order. */
nonet_generator *order_generator(const Order *order);

/* Appends the line of column names that CSV has. */
void order_put_header(Text *out, const Order *order);

/* Appends one generated puzzle, without a line end. */
nonet_status order_put_puzzle(Text *out, const Order *order, nonet_generator *generator,
                              const char *cells, const char *solution);
