/* Uses of the library, through nonet.h alone, that together reach all that it allocates. The tests
 * play each one undisturbed, and then demand the same results under faults and among threads. */
#pragma once

#include <jansson.h>

#include "tests/hardening/scenarios/run.h"

/* What a scenario starts from. It is made beforehand and only read, so threads share it. */
typedef struct {
    size_t variant;
    char name[80];
    const char *technique;
    nonet_options *options;
    nonet_puzzle *puzzle;
    nonet_steps *steps;
    nonet_grade *grade;
    nonet_picture *picture;
    nonet_miner *miner;
    nonet_case *test;
    char *text;
    json_t *document;
} Stage;

/* Sets up the variant, whose options exist already, and names it. False past the last variant. */
typedef bool Setter(Stage *stage);
typedef void Player(Run *run, const Stage *stage);

typedef struct {
    const char *name;
    Setter *set;
    Player *play;
    bool costly; /* so a quick test plays it fewer times */
} Scenario;

/* NULL past the last. */
const Scenario *scenario_at(size_t index);

/* False past the last variant, and then there is nothing to clear. The callbacks may be NULL. */
bool stage_set(Stage *stage, const Scenario *scenario, size_t variant, nonet_progress_fn progress,
               nonet_parallel_fn parallel);
void stage_clear(Stage *stage);

/* Plays it, and complains also if it stops short of the expected results without an excuse. */
void scenario_play(const Scenario *scenario, const Stage *stage, Run *run);

/* For setters. Both fail the test if the library does. */
void stage_name(Stage *stage, const char *name);
void stage_puzzle(Stage *stage, const char *text);

/* Puzzles from Nonet's generator. */
#define EASY_PUZZLE                                                                                \
    ".1......44....128..3...5....278....1.8.3.2.9...3....5....27.1.5....1.64...4......"
#define MEDIUM_PUZZLE                                                                              \
    "..93.82..............2.1.48...8.7..3.2...9..63...6.1.54.........68......1..58...."
#define EXPERT_PUZZLE                                                                              \
    "3....75.6....3.1...6.....8..1......7..6451..9.3..........3.4..14.58.2........6..."
#define MASTER_PUZZLE                                                                              \
    ".......92....523.6.3...61...8...3..4..2......3...81...94....5......4.7.8.16.3...."
#define EXTREME_PUZZLE                                                                             \
    "..7..5..4.2.9...8..3..2..56........5.....9...1..38.....1.5.....39......7..8...469"
#define OPEN_PUZZLE                                                                                \
    ".1......44....128..3...5....278....1.8.3.2.9...3....5....27......................"

/* Pencil marks whose first step, to Sudoku Explainer, takes chains within chains. */
extern const char nested_sukaku[];

/* formats.c */
Setter set_format, set_written, set_input, set_document, set_once;
Player write_puzzle, read_lines, parse_text, read_document, use_small_calls;

/* steps.c */
Setter set_example, set_short_example, set_example_step, set_notation, set_path, set_stalled_path,
    set_logic;
Player find_first, find_all, word_step, notate_step, build_step, explain, explain_short, find_digit,
    work_out_logic;

/* For a setter: the first step at its puzzle, with its JSON. */
void stage_step(Stage *stage);

/* variant_steps.c */
Setter set_variant_example, set_variant_step, set_variant_path;

/* cases.c */
Setter set_case, set_case_line, set_miner;
Player run_case, parse_case, mine, read_grammar;

/* puzzles.c */
Setter set_level, set_se, set_berthier, set_request;
Player count, list_and_batch, minimize, grade, rate_se, rate_berthier, generate;

/* research.c */
Setter set_list, set_hunt;
Player list_inside, hunt_and_replay;

/* photos.c */
Setter set_photo;
Player read_photo;

/* pictures.c */
Setter set_picture;
Player draw;

/* lessons.c */
Player read_lesson;
