#include "generate/order.h"

#include <csv.h>
#include <errno.h>
#include <stdio.h>

#include "frame/batch.h"
#include "frame/puzzle.h"
#include "grade/serate.h"
#include "learn/ladder.h"

enum {
    MAX_PATTERN_BYTES = 4096
};

static const Value level_value = {.placeholder = "LEVEL", .word_at = nonet_level_name};
static const Value pattern_value = {.placeholder = "CELLS", .is_file = true};

/* Each of these three tables has the library's settings of the same names. */
const Option kind_options[] = {
    {"size", VALUE("N"), "The grid's side, from 4 to 25 (default 9)", 0},
    {"rules", VALUE("LIST"),
     "Rules beyond the classic ones, such as killer, jigsaw, x or thermo,anti-knight", 0},
    {0},
};

const Option target_options[] = {
    {"level", &level_value, "The level of 'nonet grade', or a range such as easy-hard", 0},
    {"score", VALUE("RANGE"), "The score of 'nonet grade', such as 400-600, 400- or -600", 0},
    {"se", VALUE("RANGE"), "Sudoku Explainer's rating, such as 7.1-8.0", 0},
    {"ep", VALUE("RANGE"), "Its EP: the hardest step up to the first placement", 0},
    {"ed", VALUE("RANGE"), "Its ED: the hardest step up to the first elimination", 0},
    {"pearl", NULL, "Its ER and EP are equal, and above 2.3", 0},
    {"diamond", NULL, "Its ER, EP and ED are equal, and above 2.3", 0},
    {"bxb", VALUE("RANGE"), "Berthier's BxB, such as 2-", 0},
    {"clues", VALUE("RANGE"), "The number of givens, such as 30 or 22-26", 0},
    {"pattern", &pattern_value,
     "Which cells to give: 81 characters with . or 0 for a blank, or a file that holds them", 0},
    {"technique", &technique_list_value, "Easier techniques get stuck, and one of these gets past",
     't'},
    {"only", &technique_list_value,
     "These techniques are enough; the singles are added unless some are named", 0},
    {0},
};

const Option request_options[] = {
    {"minimal", NULL, "No given can be spared", 0},
    {"symmetry", &symmetry_value, "The symmetry of the givens' places (default none)", 0},
    {"work-limit", VALUE("N"), "Stop when one puzzle takes more tries than this (default 500000)",
     0},
    {0},
};

/* In the order of OrderFormat. */
static const Value format_value = {.placeholder = "FORMAT",
                                   .words = WORDS("line", "csv", "jsonl", "fpuzzles-json")};

const Option column_options[] = {
    {"practice", NULL,
     "Print the position at which the technique is needed, as a HoDoKu library line", 0},
    {"solutions", NULL, "Add each solution", 0},
    {"grades", NULL, "Add each level and score, and any other rating that was asked for", 0},
    {"format", &format_value, "How to write them (default line, with tabs between columns)", 0},
    {0},
};

Text order_pattern(const Call *call)
{
    Text pattern = {0};
    const char *given = option_text(call, "pattern", "");
    FILE *file = *given ? fopen(given, "r") : NULL;
    if (!file) {
        text_put(&pattern, given);
    } else {
        pattern.length =
            fread(text_extend(&pattern, MAX_PATTERN_BYTES), 1, MAX_PATTERN_BYTES, file);
        if (ferror(file))
            fail("%s: %s", given, strerror(errno));
        fclose(file);
    }
    text_string(&pattern);
    return pattern;
}

void order_apply(const Call *call, const Option *table, const char *pattern, Setter *set,
                 void *handle)
{
    for (const Option *option = table; option->name; option++) {
        if (!option_given(call, option->name))
            continue;
        const char *typed = option_text(call, option->name, "");
        Text list = {0};
        const char *value = typed;
        if (!option->value) {
            value = "yes";
        } else if (option->value == &pattern_value) {
            value = pattern;
        } else if (option->value == &technique_list_value) {
            list = option_techniques(call, option->name);
            value = list.chars;
        }
        const char *fault = set(handle, option->name, value);
        if (fault)
            usage_error(call, "--%s '%s': %s", option->name, typed, fault);
        text_free(&list);
    }
}

static const char *set_generator(void *generator, const char *name, const char *value)
{
    return nonet_generator_set(generator, name, value) == NONET_OK
               ? NULL
               : nonet_generator_message(generator);
}

nonet_generator *order_generator(const Order *order)
{
    nonet_generator *generator = must(nonet_generator_new(order->seed, order->options));
    order_apply(order->call, kind_options, NULL, set_generator, generator);
    order_apply(order->call, target_options, order->pattern.chars, set_generator, generator);
    order_apply(order->call, request_options, NULL, set_generator, generator);
    return generator;
}

void end_generator_thread(void *generator)
{
    nonet_generator_free(generator);
}

Order order_read(const Call *call)
{
    bool json = option_given(call, "json");
    Order order = {.call = call,
                   .format = option_choice(call, "format", json ? FORMAT_JSON : FORMAT_LINE),
                   .practice = option_given(call, "practice"),
                   .solutions = option_given(call, "solutions"),
                   .grades = option_given(call, "grades")};
    if (json && order.format != FORMAT_JSON)
        usage_error(call, "--json is --format jsonl, so it goes with no other format");
    if (order.practice && !option_given(call, "technique"))
        usage_error(call, "--practice needs a --technique to practise");
    order.takes_any_kind = option_given(call, "size") || option_given(call, "rules") ||
                           order.format == FORMAT_FPUZZLES;
    order.pattern = order_pattern(call);

    /* A bad request is refused before a seed is reported. */
    nonet_generator_free(order_generator(&order));
    order.seed = option_seed(call);
    order.options = batch_library_options();
    return order;
}

/* --grades prints the other scales only where the request names them. */
static bool asks_se(const Order *order)
{
    for (const char *const *name = WORDS("se", "ep", "ed", "pearl", "diamond"); *name; name++)
        if (option_given(order->call, *name))
            return order->grades;
    return false;
}

static bool asks_bxb(const Order *order)
{
    return order->grades && option_given(order->call, "bxb");
}

void order_put_header(Text *out, const Order *order)
{
    if (order->format == FORMAT_CSV)
        text_add(out, "puzzle%s%s%s%s%s\n", order->practice ? ",position" : "",
                 order->solutions ? ",solution" : "", order->grades ? ",level,score" : "",
                 asks_se(order) ? ",er,ep,ed" : "", asks_bxb(order) ? ",bxb" : "");
}

void put_column(Text *out, OrderFormat format, const char *name, const char *text)
{
    if (format == FORMAT_JSON)
        json_add_string(json_resume(out), name, text);
    else
        text_add(out, "%c%s", format == FORMAT_CSV ? ',' : '\t', text);
}

static nonet_status put_position(Text *out, const Order *order, nonet_generator *generator,
                                 nonet_puzzle *puzzle)
{
    nonet_status status = nonet_generator_advance(generator, puzzle);
    char *position = puzzle_in_format(puzzle, "hodoku");
    if (order->format == FORMAT_LINE)
        text_put(out, position);
    else
        put_column(out, order->format, "position", position);
    nonet_free(position);
    return status;
}

static nonet_status put_se(Text *out, const Order *order, const nonet_puzzle *puzzle)
{
    nonet_se_rater *rater = must(nonet_se_rater_new());
    nonet_se_rating rating;
    nonet_status status = nonet_se_rate(rater, puzzle, order->options, &rating);
    nonet_se_rater_free(rater);
    if (status != NONET_OK)
        return status;
    if (order->format == FORMAT_JSON)
        serate_add_json(json_resume(out), rating.er, rating.ep, rating.ed);
    const int tenths[] = {rating.er, rating.ep, rating.ed};
    for (int i = 0; i < 3 && order->format != FORMAT_JSON; i++)
        put_column(out, order->format, NULL, serate_decimal(tenths[i], (char[LABEL_SIZE]){0}));
    return NONET_OK;
}

static nonet_status put_bxb(Text *out, const Order *order, const nonet_puzzle *puzzle)
{
    nonet_verdict verdict;
    int rating;
    nonet_status status = nonet_rate_bxb(puzzle, order->options, &verdict, &rating);
    if (status == NONET_OK && order->format == FORMAT_JSON)
        json_add_number(json_add_object(json_resume(out), "bxb"), "p", (uint64_t)rating);
    else if (status == NONET_OK)
        put_column(out, order->format, NULL, DECIMAL(rating));
    return status;
}

nonet_status put_grade_columns(Text *out, OrderFormat format, const nonet_puzzle *puzzle,
                               const nonet_options *options)
{
    nonet_grade *grade;
    nonet_status status = nonet_grade_puzzle(puzzle, NONET_GRADE_VERSION, options, &grade);
    if (status != NONET_OK)
        return status;
    put_column(out, format, "level", nonet_grade_level(grade));
    if (format == FORMAT_JSON)
        json_add_number(json_resume(out), "score", nonet_grade_score(grade));
    else
        put_column(out, format, "score", DECIMAL(nonet_grade_score(grade)));
    nonet_grade_free(grade);
    return NONET_OK;
}

/* A variant's object is a member in JSON, and a quoted field in CSV. */
static void put_definition(Text *out, const Order *order, const char *definition)
{
    if (order->format == FORMAT_JSON) {
        (*definition == '{' ? json_add_literal : json_add_string)(json_begin(out), "puzzle",
                                                                  definition);
    } else if (order->format == FORMAT_CSV && *definition == '{') {
        size_t length = csv_write(NULL, 0, definition, strlen(definition));
        csv_write(text_extend(out, length), length, definition, strlen(definition));
    } else if (order->format != FORMAT_LINE || !order->practice) {
        text_put(out, definition); /* on a line, the position holds the givens and stands in */
    }
}

nonet_status order_put_puzzle(Text *out, const Order *order, nonet_generator *generator,
                              const char *definition, nonet_puzzle *puzzle, const char *solution)
{
    put_definition(out, order, definition);
    nonet_status status = order->practice ? put_position(out, order, generator, puzzle) : NONET_OK;
    if (order->solutions)
        put_column(out, order->format, "solution", solution);
    if (order->grades && status == NONET_OK)
        status = put_grade_columns(out, order->format, puzzle, order->options);
    if (asks_se(order) && status == NONET_OK)
        status = put_se(out, order, puzzle);
    if (asks_bxb(order) && status == NONET_OK)
        status = put_bxb(out, order, puzzle);
    return status;
}
