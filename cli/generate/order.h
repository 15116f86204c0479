/* What `nonet generate` is asked for, and how it prints one puzzle. */
#pragma once

#include "frame/command.h"
#include "frame/text.h"

typedef enum {
    FORMAT_LINE,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_FPUZZLES
} OrderFormat;

typedef struct {
    const Call *call;
    uint64_t seed;
    nonet_options *options;
    Text pattern;
    OrderFormat format;
    bool practice, solutions, grades;
    bool takes_any_kind; /* or else it is known to be for classic lines */
} Order;

extern const Option kind_options[];
extern const Option target_options[];  /* what the puzzles must be like, for a hunt too */
extern const Option request_options[]; /* what only the generator can be asked */
extern const Option column_options[];  /* what is printed of them */

/* The cells of --pattern, which may name a file of them. */
Text order_pattern(const Call *call);

/* Makes one setting of a handle of the library's. It returns NULL, or what is wrong. */
typedef const char *Setter(void *handle, const char *name, const char *value);

/* Makes the settings of a table that were given, or ends the program. */
void order_apply(const Call *call, const Option *table, const char *pattern, Setter *set,
                 void *handle);

/* Ends the program on bad usage. The caller frees its pattern, and a batch its options. */
Order order_read(const Call *call);

/* A new generator for the order. */
nonet_generator *order_generator(const Order *order);

/* For a batch whose threads each have a generator. */
void end_generator_thread(void *generator);

/* Appends the line of column names that CSV has. */
void order_put_header(Text *out, const Order *order);

/* Each adds to a puzzle's line, or in JSON to the object with which the text ends. */
void put_column(Text *out, OrderFormat format, const char *name, const char *text);
nonet_status put_grade_columns(Text *out, OrderFormat format, const nonet_puzzle *puzzle,
                               const nonet_options *options);

/* Appends one generated puzzle, without a line end. Its handle is needed only for --practice and
 * --grades. */
nonet_status order_put_puzzle(Text *out, const Order *order, nonet_generator *generator,
                              const char *definition, nonet_puzzle *puzzle, const char *solution);
