/* Nonet: validate, solve, explain, grade and generate classic 9x9 Sudoku.
 *
 * Cells are numbered 0 to 80 in reading order, and digits 1 to 9 with 0 for none. A set of digits
 * is a mask whose lowest bit is digit 1. Strings are UTF-8.
 *
 * The library has no global state, threads or I/O. Any number of threads may read one handle, but
 * a call that takes a non-const handle needs it to itself. Each *_new returns NULL when memory runs
 * out, and each *_free accepts NULL. Enumerations only ever grow. */
#ifndef NONET_H
#define NONET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(NONET_BUILDING) && defined(_WIN32)
#define NONET_API __declspec(dllexport)
#elif defined(NONET_BUILDING)
#define NONET_API __attribute__((visibility("default")))
#else
#define NONET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results ---- */

#define NONET_VERSION "0.1.0"

/* The version of the library that is running. */
NONET_API const char *nonet_version(void);

/* Whether a call did its job. What it found out about a puzzle is a nonet_verdict. */
typedef enum {
    NONET_OK,
    NONET_ERROR_MEMORY,
    NONET_ERROR_ARGUMENT, /* an unknown name, or a number out of range */
    NONET_ERROR_INPUT,    /* text that cannot be read */
    NONET_ERROR_LIMIT,    /* a stated limit on size or work was reached */
    NONET_CANCELLED,
    NONET_ERROR_UNSUPPORTED /* the call does not cover this puzzle's size or rules */
} nonet_status;

NONET_API const char *nonet_status_message(nonet_status status);

typedef enum {
    NONET_UNIQUE,
    NONET_MULTIPLE,
    NONET_NONE,     /* no conflict among the filled cells, and yet no solution */
    NONET_CONFLICT, /* a digit fills two cells of a house */
    NONET_SOLVABLE, /* a solution was found and no second one was sought */
    NONET_GAVE_UP   /* the work limit came first; this says nothing about the puzzle */
} nonet_verdict;

/* "unique", "multiple", "none", "conflict", "solvable" or "gave-up". */
NONET_API const char *nonet_verdict_name(nonet_verdict verdict);

/* Frees a string that the library returned as char *. Those returned as const char * are its own.
 */
NONET_API void nonet_free(char *string);

/* ---- Options ---- */

/* Wherever options are taken, NULL means the defaults. */
typedef struct nonet_options nonet_options;

NONET_API nonet_options *nonet_options_new(void);
NONET_API void nonet_options_free(nonet_options *options);

/* Called now and then during a long call. Returning false cancels it. With a parallel-for, it may
 * be called from several threads at once. */
typedef bool (*nonet_progress_fn)(void *context, uint64_t work_done);
NONET_API void nonet_options_set_progress(nonet_options *options, nonet_progress_fn progress,
                                          void *context);

/* A parallel-for runs task(data, i) for each i below count, in any order on any threads, and
 * returns when all are done. Results never depend on it. */
typedef void (*nonet_task_fn)(void *data, size_t index);
typedef void (*nonet_parallel_fn)(void *context, size_t count, nonet_task_fn task, void *data);
NONET_API void nonet_options_set_parallel(nonet_options *options, nonet_parallel_fn parallel,
                                          void *context);

/* ---- Puzzles ---- */

/* A puzzle as it was set, with the entries and pencil marks that a player has made since. */
typedef struct nonet_puzzle nonet_puzzle;

/* What defines a puzzle. */
typedef enum {
    NONET_BASIS_GIVENS,
    NONET_BASIS_SOLVED_CELLS, /* a pencil-mark grid: its solved cells stand in for unknown givens */
    NONET_BASIS_PENCIL_MARKS  /* Sukaku: the candidates are the puzzle */
} nonet_basis;

/* Givens are 1 to 9, with 0 for a blank. */
NONET_API nonet_status nonet_puzzle_from_givens(const uint8_t givens[81], nonet_puzzle **puzzle);
NONET_API nonet_status nonet_puzzle_from_marks(const uint16_t marks[81], nonet_basis basis,
                                               nonet_puzzle **puzzle);
NONET_API nonet_puzzle *nonet_puzzle_copy(const nonet_puzzle *puzzle);
NONET_API void nonet_puzzle_free(nonet_puzzle *puzzle);

/* A classic puzzle is 9x9, with the usual boxes and no other rule. Any other comes from a reader.
 * Its cells are numbered in the same way, and its digits run from 1 to its size, 4 to 25. */
NONET_API bool nonet_puzzle_is_classic(const nonet_puzzle *puzzle);
NONET_API int nonet_puzzle_size(const nonet_puzzle *puzzle);

NONET_API nonet_basis nonet_puzzle_basis(const nonet_puzzle *puzzle);
NONET_API bool nonet_puzzle_has_marks(const nonet_puzzle *puzzle);

/* Each is 0 or false for a cell outside the grid. A filled cell has no candidates. */
NONET_API int nonet_puzzle_digit(const nonet_puzzle *puzzle, int cell);
NONET_API bool nonet_puzzle_is_given(const nonet_puzzle *puzzle, int cell);
NONET_API unsigned nonet_puzzle_candidates(const nonet_puzzle *puzzle, int cell);

/* A player's moves in an open cell, right or wrong. Entering a digit removes it from the peers. */
NONET_API nonet_status nonet_puzzle_enter(nonet_puzzle *puzzle, int cell, int digit);
NONET_API nonet_status nonet_puzzle_eliminate(nonet_puzzle *puzzle, int cell, unsigned digits);

/* These take moves back. Erasing an entry returns each candidate that it alone ruled out, so to
 * change one, erase it first. Restoring puts back those of the digits that the filled cells and the
 * puzzle's own marks allow in an open cell. */
NONET_API nonet_status nonet_puzzle_erase(nonet_puzzle *puzzle, int cell);
NONET_API nonet_status nonet_puzzle_restore(nonet_puzzle *puzzle, int cell, unsigned digits);

/* Takes back all of the player's moves. */
NONET_API void nonet_puzzle_restart(nonet_puzzle *puzzle);

typedef struct {
    int digit;
    char house[3]; /* "r4", "c7" or "b6" */
    int cell_count;
    int cells[9];
} nonet_conflict;

#define NONET_MAX_CONFLICTS 108

/* Judges the filled cells by row, column and box. Returns the number of conflicts, and stores as
 * many as there is room for. A grid with none may still have no solution. It refuses a
 * puzzle that is not classic with one conflict, whose digit is 0: use nonet_check_rules. */
NONET_API size_t nonet_check(const nonet_puzzle *puzzle, nonet_conflict *conflicts, size_t room);

/* ---- Formats ---- */

/* The library owns these, and may add members at the end. */
typedef struct {
    const char *name; /* such as "line", "hodoku" or "sudokuwiki" */
    const char *summary;
    const char *header, *footer; /* what a file has before and after its puzzles; often empty */
    bool writable;
    bool multiline;
} nonet_format;

/* NULL past the last, and for an unknown name. */
NONET_API const nonet_format *nonet_format_at(size_t index);
NONET_API const nonet_format *nonet_format_named(const char *name);

/* Reads the one puzzle of a text, in any format that needs no JSON or XML parser. On failure, and
 * unless `message` is NULL, *message names the cause; free it with nonet_free. */
NONET_API nonet_status nonet_puzzle_parse(const char *text, size_t length, nonet_puzzle **puzzle,
                                          char **message);

/* Writes a puzzle, with no line end after it. The note may be NULL. Free *text with nonet_free.
 * NONET_ERROR_UNSUPPORTED if the format holds only classic puzzles, and this is not one. */
NONET_API nonet_status nonet_puzzle_write(const nonet_puzzle *puzzle, const char *format,
                                          const char *note, char **text);

enum {
    NONET_LOSES_NOTE = 1,
    NONET_LOSES_ENTRIES = 2,
    NONET_LOSES_MARKS = 4,
    NONET_LOSES_GIVENS = 8, /* they cannot be told from other solved cells and last candidates */
    NONET_LOSES_BASIS = 16, /* the pencil marks that define the puzzle become a player's */
    NONET_LOSES_RULES = 32  /* the regions and clues of a puzzle that is not classic */
};

/* What of this puzzle and its note the format cannot hold. */
NONET_API unsigned nonet_puzzle_losses(const nonet_puzzle *puzzle, const char *format,
                                       const char *note);

/* Whether nonet_check would find no conflict among these 81 cells, at a small part of the cost of
 * making a handle. Any character but '1' to '9' is a blank. */
NONET_API bool nonet_line_is_valid(const char cells[81]);

/* The text as a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD. Free it with
 * nonet_free. */
NONET_API char *nonet_json_string(const char *text);

/* ---- Reading many puzzles ---- */

/* Reads one input of any length in constant memory, recognising formats by content. Feed it a line,
 * call nonet_reader_next until that returns NONET_RECORD_NONE, and so on; at the end, do the same
 * after nonet_reader_finish. Feeding fails only when memory runs out. */
typedef struct nonet_reader nonet_reader;

NONET_API nonet_reader *nonet_reader_new(void);
NONET_API void nonet_reader_free(nonet_reader *reader);

/* Admits only this format, and settles its ambiguities in its favour. */
NONET_API nonet_status nonet_reader_set_format(nonet_reader *reader, const char *format);

/* The extension decides only what the content leaves open. */
NONET_API void nonet_reader_set_file_name(nonet_reader *reader, const char *name);

/* Whether 60 to 80 digits are a puzzle that lost its leading zeros, or else an error. */
NONET_API void nonet_reader_set_pad_zeros(nonet_reader *reader, bool pad);

/* Says what the input does not, or returns NONET_ERROR_ARGUMENT. "" takes it back.
 *
 *   assume   rules that every puzzle has, separated by commas: x, diagonal-, diagonal+, windoku,
 *            antiknight, antiking, nonconsecutive, disjointgroups, tall-boxes, no-boxes; and
 *            complete, that its words, drawings and scripts add none
 *   symbols  the digits in order, such as "0123456789ABCDEF", for lines and grids of that size */
NONET_API nonet_status nonet_reader_set(nonet_reader *reader, const char *name, const char *value);

/* The line of what is fed next. Lines and rows are counted from 1 without this. */
NONET_API void nonet_reader_set_line(nonet_reader *reader, uint64_t line);

/* A line comes without its end. */
NONET_API nonet_status nonet_reader_feed(nonet_reader *reader, const char *line, size_t length);

/* A grid is held back until the next line shows that nothing belongs with it. Call this to release
 * it when live input has gone quiet. */
NONET_API nonet_status nonet_reader_pause(nonet_reader *reader);
NONET_API nonet_status nonet_reader_finish(nonet_reader *reader);

/* The fast way through a list. Of the whole lines at the start of `text`, it takes up to `most`
 * that are bare puzzles as nonet_reader_cells would give them, though a blank may be '0', and
 * returns how many. They yield no records: puzzle i is the *width characters at i * *stride. It may
 * decline any line, which is then to be fed. */
NONET_API size_t nonet_reader_skim(nonet_reader *reader, const char *text, size_t length,
                                   size_t most, size_t *width, size_t *stride);

/* If a line starts a row of CSV with quoted fields, this is their separator; otherwise 0. Split the
 * row with a CSV parser, and feed its fields in place of its lines. */
NONET_API char nonet_reader_separator(const nonet_reader *reader, const char *line, size_t length);
NONET_API nonet_status nonet_reader_feed_row(nonet_reader *reader, const char *const *fields,
                                             size_t count, char separator);

/* Feed a JSON or XML document as its parser sees it. An object, list or element is begun and ended,
 * and a number, string, attribute or "true" is a value; null is NULL. `name` is the key, tag or
 * attribute's name, and NULL in a list, at the root of JSON, and for each piece of an element's
 * text. */
NONET_API nonet_status nonet_reader_begin(nonet_reader *reader, const char *name);
NONET_API nonet_status nonet_reader_value(nonet_reader *reader, const char *name, const char *text);
NONET_API nonet_status nonet_reader_end(nonet_reader *reader);

/* Puts the parser's own error among the records, and drops any document that was begun. */
NONET_API nonet_status nonet_reader_fail(nonet_reader *reader, const char *message);

typedef enum {
    NONET_RECORD_NONE,
    NONET_RECORD_PUZZLE,
    NONET_RECORD_ERROR,    /* something that was meant as a puzzle cannot be read */
    NONET_RECORD_WARNING,  /* it takes the place of no puzzle */
    NONET_RECORD_JSON,     /* a link's payload: parse it, and feed the document next */
    NONET_RECORD_ZLIB_JSON /* the same, once it is inflated */
} nonet_record;

/* Moves on to the next record, which the calls below describe until the reader next changes. */
NONET_API nonet_record nonet_reader_next(nonet_reader *reader);

/* The line on which it starts, counting from 1. */
NONET_API uint64_t nonet_reader_line(const nonet_reader *reader);

/* A puzzle's note, which may be empty, or the message. Both are one line of valid UTF-8. */
NONET_API const char *nonet_reader_text(const nonet_reader *reader);
NONET_API const char *nonet_reader_payload(const nonet_reader *reader, size_t *length);

/* A new handle, for the caller to free. NULL if the record is no puzzle, or memory runs out. */
NONET_API nonet_puzzle *nonet_reader_puzzle(const nonet_reader *reader);

/* What defines the puzzle, at less cost than a handle: its 81 givens or, if those are unknown, its
 * 729 pencil marks, with '.' for none. It is plain if that is all there is to it. A puzzle that
 * is not classic has "", and is not plain. */
NONET_API const char *nonet_reader_cells(const nonet_reader *reader);
NONET_API bool nonet_reader_is_plain(const nonet_reader *reader);

/* ---- Reading a photo or a screenshot ---- */

#define NONET_MAX_PIXELS 64000000

enum {
    NONET_PHOTO_IMPROPER = 1, /* the givens as read do not have exactly one solution */
    NONET_PHOTO_HANDWRITING = 2,
    NONET_PHOTO_MARKS_UNREAD = 4,  /* they are not laid out three by three, and were left out */
    NONET_PHOTO_MARKS_PARTIAL = 8, /* they look like notes, and not like all the candidates */
    NONET_PHOTO_SEVERAL_GRIDS = 16
};

typedef struct {
    uint32_t warnings;
    int32_t corners[4][2];  /* the grid's x and y in the picture, clockwise from r1c1 */
    uint8_t confidence[81]; /* 0 to 100 */
    bool doubtful[81];      /* a person should check these */
} nonet_photo_reading;

/* Finds a grid any way up, and reads its givens, entries and pencil marks. The pixels are rows with
 * no gaps, from the top, of 1 to 4 bytes each: grey, grey and alpha, RGB or RGBA. The result
 * depends on them alone, but may improve between releases.
 *
 * NONET_ERROR_INPUT if no puzzle is found, and NONET_ERROR_LIMIT past NONET_MAX_PIXELS. *message
 * names the cause of a failure, or else the warnings and doubtful cells, and is "" if there are
 * none; free it with nonet_free. `reading` and `message` may be NULL. */
NONET_API nonet_status nonet_puzzle_from_pixels(const uint8_t *pixels, int width, int height,
                                                int channels, const nonet_options *options,
                                                nonet_puzzle **puzzle, nonet_photo_reading *reading,
                                                char **message);

/* ---- Solving by brute force ---- */

/* These calls answer for the puzzle as it was set, whatever a player has done since. No answer
 * depends on the processor, or on the other puzzles of a batch. They use about 260 KiB of stack.
 * Only a large count allocates, about 6 MiB, and without that it is merely slower. */

/* Where a search stops. NULL, or 0 in a field, is the default. */
typedef struct {
    /* By default 2, which proves a solution unique. 1 takes the first, and more counts them. */
    uint64_t solutions;

    /* For each puzzle; by default there is no limit. Past it the verdict is NONET_GAVE_UP. The
     * hardest puzzles of givens take some hundreds. A batch of easy ones is slower with a limit. */
    uint64_t guesses;
} nonet_limits;

typedef struct {
    uint64_t count; /* of the solutions found, which is all of them if it is below the limit */
    nonet_verdict verdict;
    bool unreadable;   /* the line was no puzzle; the verdict is then NONET_GAVE_UP */
    char solution[82]; /* 81 digits for NONET_UNIQUE and NONET_SOLVABLE, and otherwise "" */
} nonet_answer;

NONET_API nonet_status nonet_solve(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                   const nonet_options *options, nonet_answer *answer);

/* A line is 81 characters, with '.' or '0' for a blank, or 729: nine for each cell, with '.' or '0'
 * for a digit that it may not take. It need not be terminated. Anything else is NONET_ERROR_INPUT.
 */
NONET_API nonet_status nonet_solve_line(const char *line, size_t length, const nonet_limits *limits,
                                        const nonet_options *options, nonet_answer *answer);

/* The same answers, several times as fast; a few hundred lines a call reach full speed. After
 * NONET_ERROR_INPUT the readable lines have their answers. After NONET_CANCELLED the unfinished
 * ones have NONET_GAVE_UP. */
NONET_API nonet_status nonet_solve_lines(const char *const lines[], const size_t lengths[],
                                         size_t count, const nonet_limits *limits,
                                         const nonet_options *options, nonet_answer answers[]);

/* Gets 81 digits, terminated, which last until it returns. Returning false ends the list. */
typedef bool (*nonet_solution_fn)(void *context, const char *solution);

/* Hands over each solution once, in an order that may change between releases. By default the
 * number of solutions has no limit here. */
NONET_API nonet_status nonet_list_solutions(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                            const nonet_options *options, nonet_solution_fn each,
                                            void *context, nonet_answer *answer);

/* ---- Minimal puzzles ---- */

/* The symmetries that a pattern of givens can have, from "none" to "dihedral", and then NULL. */
NONET_API const char *nonet_symmetry_name(size_t index);

/* Takes givens away, in an order that the seed and the index decide, until each that is left is
 * needed. With a symmetry (NULL is "none") they go together with their images. From a puzzle
 * defined by its pencil marks it takes eliminations away instead.
 *
 * `minimal` gets a line as above, with dots and terminated, or "" unless the verdict is
 * NONET_UNIQUE. NONET_ERROR_ARGUMENT if the symmetry is unknown or the puzzle lacks it. */
NONET_API nonet_status nonet_minimize(const nonet_puzzle *puzzle, const char *symmetry,
                                      uint64_t seed, uint64_t index, const nonet_options *options,
                                      nonet_verdict *verdict, char minimal[730]);

/* ---- Any size and rules ---- */

/* These calls take any puzzle. Those with arrays of a fixed length, and the ratings, return
 * NONET_ERROR_UNSUPPORTED for one that is not classic; nonet_canon gives it the form "". */

#define NONET_MAX_CELLS 625
#define NONET_MAX_CLUE_CELLS 100

/* The character for each digit, from 0 for a blank. */
#define NONET_SYMBOLS ".123456789ABCDEFGHIJKLMNOP"

/* The cell's box or region from 1, or 0 if it lies in none. */
NONET_API int nonet_puzzle_region(const nonet_puzzle *puzzle, int cell);

/* NULL, or a phrase about a rule that the puzzle states only in words, a drawing or a script. Every
 * call that would give it a verdict then returns NONET_ERROR_UNSUPPORTED. */
NONET_API const char *nonet_puzzle_unread(const nonet_puzzle *puzzle);

/* One use of a rule. Its strings last as long as the library. */
typedef struct {
    const char
        *rule; /* its f-puzzles key, such as "killercage"; or "row", "column", "box", "region" */
    const char *title; /* "killer cage" */
    int value;         /* the number that it shows, or -1; for a house, which one, from 1 */
    int digit;         /* that a house has more than once; otherwise 0 */
    int cell_count;    /* 0 for a rule of the whole grid, until it is broken somewhere */
    int cells[NONET_MAX_CLUE_CELLS];
} nonet_clue;

/* The clues beyond rows, columns and regions. False past the last. */
NONET_API bool nonet_puzzle_clue(const nonet_puzzle *puzzle, size_t index, nonet_clue *clue);

/* A clue's rule as a sentence for players; a NULL language is English. Free it with nonet_free.
 * NULL past the last clue, for an unknown language, or when memory runs out. */
NONET_API char *nonet_puzzle_statement(const nonet_puzzle *puzzle, size_t index,
                                       const char *language);

/* Counts the houses and clues that the filled cells break, and stores as many as there is room for.
 * With an unread rule it does so for the others, and returns NONET_ERROR_UNSUPPORTED. */
NONET_API nonet_status nonet_check_rules(const nonet_puzzle *puzzle, nonet_clue *broken,
                                         size_t room, size_t *count);

/* As in nonet_answer. Givens that break a clue are a conflict too. */
typedef struct {
    uint64_t count;
    nonet_verdict verdict;
} nonet_tally;

/* As nonet_solve and nonet_list_solutions. A solution has a symbol for each cell and a terminator;
 * less room than that is NONET_ERROR_ARGUMENT. */
NONET_API nonet_status nonet_search(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                    const nonet_options *options, nonet_tally *tally,
                                    char *solution, size_t room);
NONET_API nonet_status nonet_search_each(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                         const nonet_options *options, nonet_solution_fn each,
                                         void *context, nonet_tally *tally);

/* For each cell, the set of digits that some solution has there; after NONET_GAVE_UP, those found
 * so far. Of the limits only guesses count. */
NONET_API nonet_status nonet_true_candidates(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                             const nonet_options *options, nonet_verdict *verdict,
                                             uint32_t *digits, size_t room);

/* As nonet_minimize with no symmetry, in the handle itself, which loses the player's moves. It is
 * left as it was unless the verdict is NONET_UNIQUE. */
NONET_API nonet_status nonet_puzzle_minimize(nonet_puzzle *puzzle, uint64_t seed, uint64_t index,
                                             const nonet_options *options, nonet_verdict *verdict);

/* For each of the first `room` clues, whether the puzzle keeps its one solution without that one.
 * Two clues that are each spare need not be so together. */
NONET_API nonet_status nonet_spare_clues(const nonet_puzzle *puzzle, const nonet_options *options,
                                         nonet_verdict *verdict, bool *spare, size_t room);

/* ---- Techniques ---- */

/* Techniques are named by id, such as "x-wing". Indices follow the ladder, easiest first, and may
 * change between releases. The id is NULL past the last. */
NONET_API const char *nonet_technique_id(size_t index);

/* The same for a puzzle that is not classic. Some techniques are in only one of the two lists, and
 * those for variants alone have no example. */
NONET_API const char *nonet_variant_technique_id(size_t index);

typedef enum {
    NONET_TECHNIQUE_NAMES, /* separated by semicolons; the first is its title */
    NONET_TECHNIQUE_FAMILY,
    NONET_TECHNIQUE_LEVEL,
    NONET_TECHNIQUE_ASSUMES, /* "", "unique" or "guess" */
    NONET_TECHNIQUE_SUMMARY,
    NONET_TECHNIQUE_BOUNDS,    /* where its search stops; "" if it is exhaustive */
    NONET_TECHNIQUE_EXAMPLE,   /* a position at which it fires, as a HoDoKu library line */
    NONET_TECHNIQUE_RESTATES,  /* the id of one that makes all its deductions in other words, or ""
                                */
    NONET_TECHNIQUE_BUILDS_ON, /* the ids of those to learn first, separated by commas */
    NONET_TECHNIQUE_LESSON     /* the id of the lesson that teaches it, or "" */
} nonet_technique_field;

/* NULL for an unknown id or field. */
NONET_API const char *nonet_technique_info(const char *id, nonet_technique_field field);

/* The titles that its steps may have in place of its own, such as "M-Wing", and then NULL. */
NONET_API const char *nonet_technique_variant(const char *id, size_t index);

/* These choose the techniques that a call may use: only those listed, those as well, or all but
 * those. A list holds ids, names, families and levels, separated by commas, or "default" or "all".
 * An unknown entry is NONET_ERROR_ARGUMENT, and changes nothing. */
NONET_API nonet_status nonet_options_only(nonet_options *options, const char *list);
NONET_API nonet_status nonet_options_with(nonet_options *options, const char *list);
NONET_API nonet_status nonet_options_without(nonet_options *options, const char *list);
NONET_API bool nonet_options_uses(const nonet_options *options, const char *id);

/* Sets one of these by name, or returns NONET_ERROR_ARGUMENT. The default comes first.
 *
 *   notation       forum, yas, nice-loop, berthier, if-then, barker
 *   language       en, or another of nonet_language_code: for titles, sentences and messages
 *   messages       no, yes: whether JSON also gives each sentence as an id with arguments
 *   effort         1 to 1000, which multiplies every technique's work budget
 *   max-length     0 for each technique's own bound, or the most truths in a chain, up to 80
 *   trial-depth    1 to 3, for trial-and-error
 *   trial-rules    singles, intersections, subsets: what runs inside a trial
 *   overlay-level  2 to 4, for pattern-overlay
 *   tabling        nets, chains
 *   order          "", or a list of techniques to try first, in that order and whatever their size
 *   sort           technique, size, progress: the order of nonet_find_steps */
NONET_API nonet_status nonet_options_set(nonet_options *options, const char *name,
                                         const char *value);

/* ---- Languages ---- */

/* "en", "de", "es", "zh", and then NULL. Where a code is taken, its letter case and any region
 * ("de-AT") do not matter. */
NONET_API const char *nonet_language_code(size_t index);

/* A fixed text that the library gave, in another language: a technique's names, summary or bounds,
 * or the name of a level, family or verdict. Any other text comes back as it is. NULL for an
 * unknown language. */
NONET_API const char *nonet_translate(const char *language, const char *text);

/* ---- Finding steps ---- */

typedef struct nonet_steps nonet_steps;
typedef struct nonet_step nonet_step;

/* The whole path from the player's position, each step making the easiest deduction there is. */
NONET_API nonet_status nonet_explain(const nonet_puzzle *puzzle, const nonet_options *options,
                                     nonet_steps **steps);

/* The path with the least reading that a bounded search finds: basics are free, and any other step
 * counts its size. None is above the ordinary path's level, unless nonet_options_with added it. */
NONET_API nonet_status nonet_explain_short(const nonet_puzzle *puzzle, const nonet_options *options,
                                           nonet_steps **steps);

/* The easiest next step, or one about as easy that leads to the next digit. */
NONET_API nonet_status nonet_hint(const nonet_puzzle *puzzle, const nonet_options *options,
                                  nonet_steps **steps);

/* The run of steps with the least reading that ends in the next placement. */
NONET_API nonet_status nonet_hint_to_digit(const nonet_puzzle *puzzle, const nonet_options *options,
                                           nonet_steps **steps);

/* Every deduction that each chosen technique can make at this position, with its simplest step.
 * It leaves out whips, braids and nets unless they are asked for, and allows several solutions. */
NONET_API nonet_status nonet_find_steps(const nonet_puzzle *puzzle, const nonet_options *options,
                                        nonet_steps **steps);

NONET_API void nonet_steps_free(nonet_steps *steps);

typedef enum {
    NONET_STEPS_SOLVED,  /* the steps, if any, end at the solution */
    NONET_STEPS_FOUND,   /* a hint or a list of steps */
    NONET_STEPS_STUCK,   /* no chosen technique applies after the last step */
    NONET_STEPS_GAVE_UP, /* as stuck, but a technique ran out of its work budget */
    NONET_STEPS_MISTAKE, /* the player has a wrong digit, or has removed a true candidate */
    NONET_STEPS_IMPROPER /* see nonet_steps_verdict */
} nonet_steps_state;

NONET_API nonet_steps_state nonet_steps_result(const nonet_steps *steps);
NONET_API nonet_verdict nonet_steps_verdict(const nonet_steps *steps);

/* The result as a sentence, which names any mistake or conflict. */
NONET_API const char *nonet_steps_message(const nonet_steps *steps);

/* Whether there is a mistake, and if so its place. In a filled cell the digit is wrong; in an open
 * one it is the true candidate that was removed. */
NONET_API bool nonet_steps_mistake(const nonet_steps *steps, int *cell, int *digit);

/* Whether this technique ran out of its work budget in nonet_find_steps, and may have missed some.
 */
NONET_API bool nonet_steps_cut_short(const nonet_steps *steps, const char *id);

/* Whether nonet_find_steps left this chosen technique out. The message says why. */
NONET_API bool nonet_steps_left_out(const nonet_steps *steps, const char *id);

/* The sizes of the steps that are not basics: singles, pointing, claiming and subsets. */
NONET_API int nonet_steps_reading(const nonet_steps *steps);

/* Whether nonet_explain_short proved that no path of the chosen techniques has less reading. */
NONET_API bool nonet_steps_shortest(const nonet_steps *steps);

typedef enum {
    NONET_FINISH_NONE,
    NONET_FINISH_BASICS,
    NONET_FINISH_SINGLES
} nonet_finish;

/* What solves the rest of the puzzle after this step of nonet_find_steps. `progress`, which may be
 * NULL, gets the number of digits that the step and the singles after it place. */
NONET_API nonet_finish nonet_steps_finish(const nonet_steps *steps, size_t index, int *progress);

NONET_API size_t nonet_steps_count(const nonet_steps *steps);

/* The step belongs to the list. NULL past the last. */
NONET_API const nonet_step *nonet_steps_get(const nonet_steps *steps, size_t index);

/* The step format, as one line: version 1 for a classic puzzle, and 2 for any other. NULL when
 * memory runs out. */
#define NONET_STEP_FORMAT 2
NONET_API char *nonet_steps_json(const nonet_steps *steps);

/* ---- One step ---- */

NONET_API const char *nonet_step_technique(const nonet_step *step);

/* The position before it, which belongs to the step. */
NONET_API const nonet_puzzle *nonet_step_position(const nonet_step *step);

/* The digit that it places in a cell, or 0; and the set of digits that it eliminates there. */
NONET_API int nonet_step_places(const nonet_step *step, int cell);
NONET_API unsigned nonet_step_eliminates(const nonet_step *step, int cell);

/* Its truths, or the cells of its deadly pattern if those are more. */
NONET_API int nonet_step_size(const nonet_step *step);

/* Whether the digit in this filled cell is one of those that force a single. */
NONET_API bool nonet_step_is_blocker(const nonet_step *step, int cell);

/* Whether its proof uses the clue that nonet_puzzle_clue gives at this index. */
NONET_API bool nonet_step_cites(const nonet_step *step, size_t clue);

typedef enum {
    NONET_TEXT_TITLE,    /* "X-Wing" */
    NONET_TEXT_WHERE,    /* where to look, without the result */
    NONET_TEXT_SENTENCE, /* why it holds; moves, cases and long lists have a line each */
    NONET_TEXT_NOTATION, /* title, pattern and outcome */
    NONET_TEXT_OUTCOME,  /* "r9c9<>5" */
    NONET_TEXT_JSON
} nonet_text;

/* NULL when memory runs out, or for a built step that is not proved. */
NONET_API char *nonet_step_text(const nonet_step *step, nonet_text text);

/* Makes the step's deductions in a puzzle, as a player would. */
NONET_API void nonet_step_apply(const nonet_step *step, nonet_puzzle *puzzle);

/* ---- Building and verifying a step ---- */

/* An empty step at a position. The options, which may be NULL, set its notation and language.
 * A technique that does not cover the puzzle gives NONET_ERROR_UNSUPPORTED. */
NONET_API nonet_status nonet_step_new(const nonet_puzzle *position, const char *technique,
                                      const nonet_options *options, nonet_step **step);
NONET_API void nonet_step_free(nonet_step *step);

/* Adds one entry under a key of the step format: "place", "eliminate", "truths", "links", "cells",
 * "assumes", "blockers" or "clues". */
NONET_API nonet_status nonet_step_add(nonet_step *step, const char *key, const char *entry);

/* Starts a part of the witness, and adds to the last part under "candidates", "cells", "houses",
 * "digits", "constraints" or "numbers". */
NONET_API nonet_status nonet_step_begin_part(nonet_step *step, const char *role, int index);
NONET_API nonet_status nonet_step_add_to_part(nonet_step *step, const char *key, const char *entry);

/* NULL if the step is proved, and otherwise what is wrong, as a phrase that can follow its name.
 * If memory runs out, that is "cannot be checked for lack of memory". The solution is never used.
 * Brute force is asked only whether a step that assumes one solution may do so. */
NONET_API const char *nonet_step_verify(const nonet_step *step);

/* ---- Truths and links of one's own ---- */

typedef struct nonet_logic nonet_logic;

/* Works out all that follows from some truths and links. Sets are written as in steps (r2c3, 6r4,
 * with lists such as r2c34 and 139c5) or as Barker does (n23, r46, c5(139)), with spaces or commas
 * between. For a set that cannot be read it returns NONET_ERROR_INPUT and, unless `unreadable` is
 * NULL, points that at the word. */
NONET_API nonet_status nonet_logic_new(const nonet_puzzle *puzzle, const char *truths,
                                       const char *links, const nonet_options *options,
                                       nonet_logic **logic, const char **unreadable);
NONET_API void nonet_logic_free(nonet_logic *logic);

/* The number of links less the number of truths. */
NONET_API int nonet_logic_rank(const nonet_logic *logic);

/* A step of base-cover-sets with every deduction, which belongs to the handle; or NULL if none. */
NONET_API const nonet_step *nonet_logic_step(const nonet_logic *logic);

/* The sets, rank and triplets in Barker's notation; and why nothing follows, or "" if something
 * does. */
NONET_API const char *nonet_logic_summary(const nonet_logic *logic);
NONET_API const char *nonet_logic_reason(const nonet_logic *logic);

/* The step format with further keys: rank, base_triplets, link_triplets, rank_0_links, reason. */
NONET_API char *nonet_logic_json(const nonet_logic *logic);

/* ---- Regression cases ---- */

/* What a technique must, or must not, find at one position. */
typedef struct nonet_case nonet_case;

/* Reads one line of a HoDoKu or Yet Another Sudoku regression file. A blank line or a comment is no
 * error, but gives a NULL case. On failure, and unless `message` is NULL, *message names the cause;
 * free it with nonet_free. */
NONET_API nonet_status nonet_case_parse(const char *line, size_t length, nonet_case **test,
                                        char **message);
NONET_API void nonet_case_free(nonet_case *test);

/* The line's own code or name for its technique, in printable ASCII. */
NONET_API const char *nonet_case_label(const nonet_case *test);

/* Whether it runs any technique of a comma-separated list of ids, names, families and levels. With
 * a NULL case, it only checks the list. */
NONET_API nonet_status nonet_case_uses(const nonet_case *test, const char *techniques, bool *uses);

typedef enum {
    NONET_CASE_PASSED,
    NONET_CASE_FAILED,  /* a deduction is missed, or a forbidden one is made */
    NONET_CASE_UNSOUND, /* a step fails its proof, or contradicts the solution */
    NONET_CASE_INVALID, /* the case itself is wrong */
    NONET_CASE_SKIPPED  /* it records a random move */
} nonet_case_result;

/* Unless `message` is NULL, *message says why the case did not pass, or is empty; free it with
 * nonet_free. */
NONET_API nonet_status nonet_case_run(const nonet_case *test, const nonet_options *options,
                                      nonet_case_result *result, char **message);

/* Searches puzzles for new cases of one technique. */
typedef struct nonet_miner nonet_miner;

/* Unless `beyond` is NULL, it lists other techniques, and only deductions that they all miss count.
 */
NONET_API nonet_status nonet_miner_new(const char *technique, const char *beyond,
                                       nonet_miner **miner);
NONET_API void nonet_miner_free(nonet_miner *miner);

/* Walks the puzzle's default path. Each line that it gives is a HoDoKu library line to free with
 * nonet_free, or NULL: *present where the technique is most useful, and *absent where it must not
 * be found. *levels_easier is by how many levels the easiest step at *present is the easier. Only
 * givens with one solution give any. */
NONET_API nonet_status nonet_mine(const nonet_miner *miner, const nonet_puzzle *puzzle,
                                  const nonet_options *options, char **present, char **absent,
                                  int *levels_easier);

/* ---- Yet Another Sudoku's grammar ---- */

/* These read cells such as "r34c245,b8p!(456)", candidates such as "347b6p2", and an outcome such
 * as "r3c5:=7;r8c456-=!(237)". Candidates come as a set of digits for each cell. A failure is
 * reported as by nonet_case_parse, and leaves the arrays as they were. */
NONET_API nonet_status nonet_yas_cells(const char *text, bool cells[81], char **message);
NONET_API nonet_status nonet_yas_candidates(const char *text, uint16_t digits[81], char **message);
NONET_API nonet_status nonet_yas_outcome(const char *text, uint16_t place[81],
                                         uint16_t eliminate[81], char **message);

/* ---- Nonet's level and score ---- */

/* The newest version of the scale. A version gives the same grades in every release. */
#define NONET_GRADE_VERSION 1

/* "beginner", "easy", "medium", "hard", "expert", "master", "extreme", and then NULL. */
NONET_API const char *nonet_level_name(size_t index);

typedef struct nonet_grade nonet_grade;

/* Grades the puzzle as it was set. Isomorphic classic puzzles get the same grade. Of the options
 * only progress counts. An unknown version is NONET_ERROR_ARGUMENT. */
NONET_API nonet_status nonet_grade_puzzle(const nonet_puzzle *puzzle, int version,
                                          const nonet_options *options, nonet_grade **grade);
NONET_API void nonet_grade_free(nonet_grade *grade);

/* Unless it is NONET_UNIQUE, the level is NULL, the score is 0 and there are no techniques. */
NONET_API nonet_verdict nonet_grade_verdict(const nonet_grade *grade);

/* The lowest level whose techniques solve the puzzle. */
NONET_API const char *nonet_grade_level(const nonet_grade *grade);

/* The effort that a person needs. For a beginner puzzle it is about a time in seconds. */
NONET_API uint32_t nonet_grade_score(const nonet_grade *grade);

/* The ids of the techniques used, easiest first, and then NULL. A single counts once for each cell
 * that it fills, and any other once for each time that nothing easier would do. The points add up
 * to the score; those for spotting singles of both kinds stand with hidden-single. Either pointer
 * may be NULL. */
NONET_API const char *nonet_grade_technique(const nonet_grade *grade, size_t index, int *count,
                                            uint32_t *points);

/* The hardest technique used, and how many cells were open when it was first needed. NULL for a
 * full grid. `open_cells` may be NULL. */
NONET_API const char *nonet_grade_bottleneck(const nonet_grade *grade, int *open_cells);

/* ---- Sudoku Explainer's rating ---- */

/* Rates puzzles as Sudoku Explainer 1.2.1 does. Ratings are in tenths: 72 is 7.2. A rater keeps its
 * working memory, so reuse one for many puzzles. */
typedef struct nonet_se_rater nonet_se_rater;

NONET_API nonet_se_rater *nonet_se_rater_new(void);
NONET_API void nonet_se_rater_free(nonet_se_rater *rater);

/* With a goal, rating stops as soon as the puzzle is known to miss it. */
typedef enum {
    NONET_SE_ANY,
    NONET_SE_PEARL,  /* ER equals EP */
    NONET_SE_DIAMOND /* ER, EP and ED are all equal */
} nonet_se_goal;

NONET_API nonet_status nonet_se_rater_set_goal(nonet_se_rater *rater, nonet_se_goal goal);

/* One step of the path. It either places a digit or eliminates candidates. Later releases may add
 * members at the end. */
typedef struct {
    int value;
    const char *rule; /* Sudoku Explainer's name for it */
    int chain_size;   /* 0 unless it is a chain */
    int cell, digit;  /* the placement; the digit is 0 if there is none */
    uint16_t eliminated[81];
} nonet_se_step;

/* Called for each step in turn. The step is valid during the call. NULL turns it off. */
typedef void (*nonet_se_step_fn)(void *context, const nonet_se_step *step);
NONET_API void nonet_se_rater_set_observer(nonet_se_rater *rater, nonet_se_step_fn observer,
                                           void *context);

/* ER when the goal is missed, or when no rule applies. */
#define NONET_SE_UNRATED 200

typedef struct {
    nonet_verdict verdict; /* unless it is NONET_UNIQUE, the ratings are 0 */
    int er;                /* the highest step value up to the solution */
    int ep;                /* the highest up to the first placement */
    int ed;                /* the value of the first step */

    /* The rule that first reached each value, or "". The strings last as long as the library. */
    const char *er_rule, *ep_rule, *ed_rule;
} nonet_se_rating;

/* Rates the puzzle as it was set, without the player's moves. It uses the options' progress
 * callback and parallel-for. The rating is written only on NONET_OK. */
NONET_API nonet_status nonet_se_rate(nonet_se_rater *rater, const nonet_puzzle *puzzle,
                                     const nonet_options *options, nonet_se_rating *rating);

/* ---- Berthier's ratings ---- */

/* In place of a number: chains of that kind, however long, do not solve the puzzle. */
#define NONET_RATING_NONE (-1)

/* In place of a number: the work limit came first. The option "effort" multiplies that limit. */
#define NONET_RATING_GAVE_UP (-2)

/* Each rates the puzzle as it was set, and gives 0 if singles solve it. Unless the verdict is
 * NONET_UNIQUE, the rating is NONET_RATING_NONE. Of the options only progress and effort count. */

/* W and B: the least n such that singles and whips, or braids, of up to n links solve it. */
NONET_API nonet_status nonet_rate_whip(const nonet_puzzle *puzzle, const nonet_options *options,
                                       nonet_verdict *verdict, int *rating);
NONET_API nonet_status nonet_rate_braid(const nonet_puzzle *puzzle, const nonet_options *options,
                                        nonet_verdict *verdict, int *rating);

/* How many levels of trial and error, one within another, it takes. */
NONET_API nonet_status nonet_rate_depth(const nonet_puzzle *puzzle, const nonet_options *options,
                                        nonet_verdict *verdict, int *rating);

/* BxB: the least p such that one level of trial and error solves it, with singles and braids of up
 * to p links inside each trial. It is 0 up to depth 1, and NONET_RATING_NONE from depth 3. */
NONET_API nonet_status nonet_rate_bxb(const nonet_puzzle *puzzle, const nonet_options *options,
                                      nonet_verdict *verdict, int *rating);

/* ---- Symmetries and canonical forms ---- */

/* A transformation is written like "t-r321456789-c123789456-d912345678". "t" transposes the grid
 * first. Then "r" lists the rows in their new order, "c" the columns, and "d" what the digits 1 to
 * 9 become. Any part may be left out. */
#define NONET_TRANSFORM_SIZE 35

/* Every symmetry is equally likely. It depends on the seed and the index alone. */
NONET_API void nonet_transform_random(uint64_t seed, uint64_t index,
                                      char transform[NONET_TRANSFORM_SIZE]);

/* Moves the givens, entries and marks. NONET_ERROR_INPUT if the text is no transformation, and
 * NONET_ERROR_ARGUMENT if a list repeats a number, or parts the lines of a band or stack. */
NONET_API nonet_status nonet_puzzle_transform(nonet_puzzle *puzzle, const char *transform);

/* Room for 81 cells, or the 729 of a puzzle defined by its pencil marks, and a terminator. */
#define NONET_FORM_SIZE 730

/* Writes the puzzle's minlex form: of all its images, the one that reads lowest, with '.' for a
 * blank sorting first. Two puzzles are isomorphic exactly when their forms are equal. The player's
 * moves play no part, and the puzzle need not be valid.
 *
 * `transform` gets a transformation that leads there. `automorphisms` gets the number of ways to
 * move the cells that give the same puzzle after some renaming of digits. Either may be NULL. */
NONET_API void nonet_canon(const nonet_puzzle *puzzle, char form[NONET_FORM_SIZE],
                           char transform[NONET_TRANSFORM_SIZE], uint32_t *automorphisms);

/* The same, faster, for 81 characters. Any but '1' to '9' is a blank. */
NONET_API void nonet_canon_line(const char cells[81], char form[82],
                                char transform[NONET_TRANSFORM_SIZE], uint32_t *automorphisms);

/* ---- Generating ---- */

/* A request for puzzles, which starts as one for any minimal puzzle. Use one for each thread. */
typedef struct nonet_generator nonet_generator;

/* Of the options, which may be NULL and are copied, only progress counts. */
NONET_API nonet_generator *nonet_generator_new(uint64_t seed, const nonet_options *options);
NONET_API void nonet_generator_free(nonet_generator *generator);

/* Sets one of these by name. A bad name or value is NONET_ERROR_ARGUMENT, and changes nothing.
 *
 *   size        from 4 to 25; set it before a number of clues above 81
 *   rules       f-puzzles keys and everyday names, such as "killer,diagonal+"
 *   level       a level, or a range such as "easy-hard"
 *   score       a range: "400-600", "400-", "-600" or "500"
 *   se          a range of Sudoku Explainer's ER, such as "7.1-8.0"
 *   ep, ed      ranges of its EP and ED
 *   pearl       "no" or "yes": whether ER must equal EP, and be above 2.3
 *   diamond     the same, for ER, EP and ED
 *   bxb         a range of BxB
 *   clues       a range of the number of givens
 *   minimal     "no" or "yes": whether it must have no given to spare
 *   symmetry    none, rotate180, rotate90, horizontal, vertical, diagonal, antidiagonal,
 *               both-axes, both-diagonals, dihedral
 *   pattern     81 cells, of which all but ". 0 _ -" are to be given; a grid may be ruled
 *   technique   a list as for nonet_options_only, of which one must be needed
 *   only        a list of all that a solver must know, with the singles unless it names some
 *   work-limit  the most tries for one puzzle; 500000 at first */
NONET_API nonet_status nonet_generator_set(nonet_generator *generator, const char *name,
                                           const char *value);

/* Writes a puzzle with one solution as 81 characters, with '.' for a blank. `solution` may be NULL.
 * It depends on the seed, the request and the index alone, and indices are fastest in rising order.
 * Two indices may give isomorphic puzzles where few exist: nonet_canon tells.
 *
 * NONET_ERROR_ARGUMENT if the request is plainly impossible, and NONET_ERROR_LIMIT if the work
 * limit came first. */
NONET_API nonet_status nonet_generate(nonet_generator *generator, uint64_t index, char cells[82],
                                      char solution[82]);

/* The same for any size and rules, which nonet_generate refuses with NONET_ERROR_UNSUPPORTED. Free
 * the puzzle. `solution` may be NULL, and otherwise needs room for the cells and a terminator. */
NONET_API nonet_status nonet_generate_puzzle(nonet_generator *generator, uint64_t index,
                                             nonet_puzzle **puzzle, char *solution, size_t room);

/* Why the last setting or puzzle failed, until the next such call. */
NONET_API const char *nonet_generator_message(const nonet_generator *generator);

/* Plays a generated puzzle up to the position at which the requested technique is needed. */
NONET_API nonet_status nonet_generator_advance(nonet_generator *generator, nonet_puzzle *puzzle);

/* ---- The daily puzzle ---- */

/* The newest version. A version gives the same puzzles in every release and on every platform. */
#define NONET_DAILY_VERSION 1

/* Writes a newspaper's puzzle, harder from Monday to Sunday, as nonet_generate does. The day counts
 * from 0 for 1 January 1970. Each name has puzzles of its own, and NULL is "". An unknown version
 * is NONET_ERROR_ARGUMENT. */
NONET_API nonet_status nonet_daily(uint32_t day, const char *name, int version,
                                   const nonet_options *options, char cells[82]);

/* ---- Around and inside a puzzle ---- */

/* These calls go by the givens alone, and return NONET_ERROR_UNSUPPORTED for a puzzle that is not
 * classic or is defined by its pencil marks. Each gives a list as *lines, with a line end after
 * every entry; free it with nonet_free. It is NULL after a failure, and more than two million
 * entries are NONET_ERROR_LIMIT. */

enum {
    NONET_NEAR_MINIMAL = 1,     /* only minimal puzzles */
    NONET_NEAR_KEEP_PATTERN = 2 /* only the cells that were emptied are filled */
};

/* {-n+m}: the puzzles with one solution that come of emptying `removed` givens and filling `added`
 * cells, each from 0 to 4. It lists each class once and in order, as its minlex form or, if the
 * pattern is kept, as a member in that pattern. The puzzle itself may have any verdict. */
NONET_API nonet_status nonet_near(const nonet_puzzle *puzzle, int removed, int added,
                                  unsigned flags, const nonet_options *options, char **lines);

/* Lists one of these, or nothing unless the verdict is NONET_UNIQUE. A set is like "r1c2 r4c7".
 *
 *   spare          each given, as "r1c2", that the others imply; a minimal puzzle has none
 *   backdoors      the smallest sets of cells that, once filled, let singles finish
 *   automorphisms  the transformations that leave the puzzle as it is
 *   twins          the other ways to fill the given cells that fit the rest of the solution
 *   sub-puzzles    the minimal puzzles among the subsets of the givens */
NONET_API nonet_status nonet_inspect(const nonet_puzzle *puzzle, const char *list,
                                     const nonet_options *options, nonet_verdict *verdict,
                                     char **lines);

/* The same for the solution's minimal unavoidable sets of up to `most_cells`, from 4 to 18. */
NONET_API nonet_status nonet_unavoidable_sets(const nonet_puzzle *puzzle, int most_cells,
                                              const nonet_options *options, nonet_verdict *verdict,
                                              char **lines);

/* ---- Unbiased samples ---- */

/* A sample depends on the seed and its index alone. A sampler grows faster with use, so keep one
 * for each thread. Of the options, which may be NULL and are copied, only progress counts. */
typedef struct nonet_sampler nonet_sampler;

NONET_API nonet_sampler *nonet_sampler_new(uint64_t seed, const nonet_options *options);
NONET_API void nonet_sampler_free(nonet_sampler *sampler);

/* Every full grid is equally likely. */
NONET_API void nonet_sample_grid(nonet_sampler *sampler, uint64_t index, char cells[82]);

/* A minimal puzzle of up to 32 givens, by Berthier's controlled bias. Means over such puzzles are
 * unbiased if each counts by its weight, which for n givens is C(81, n) / C(81, 26). */
NONET_API nonet_status nonet_sample_puzzle(nonet_sampler *sampler, uint64_t index, char cells[82],
                                           double *weight);

/* ---- Hunting ---- */

/* A pool of puzzles that grows by their neighbours, a round at a time. Its course depends on the
 * seed, the settings and the added puzzles alone. The options, which may be NULL, are copied. */
typedef struct nonet_hunt nonet_hunt;

NONET_API nonet_hunt *nonet_hunt_new(uint64_t seed, const nonet_options *options);
NONET_API void nonet_hunt_free(nonet_hunt *hunt);

/* Takes the settings of nonet_generator_set but size, rules, minimal, symmetry and work-limit. They
 * make the target, and each new class of minimal puzzles that meets it is a find. With the setting
 * "goal", which is fewer-clues, more-clues, se or bxb, a find must also beat all those before it.
 */
NONET_API nonet_status nonet_hunt_set(nonet_hunt *hunt, const char *name, const char *value);

/* Adds a known puzzle, which is searched around and is never a find. Without any, the hunt starts
 * from random ones. NONET_ERROR_INPUT if it lacks a unique solution, or the pattern. Settings come
 * before puzzles and both before the first round, or else they are NONET_ERROR_ARGUMENT. */
NONET_API nonet_status nonet_hunt_add(nonet_hunt *hunt, const nonet_puzzle *puzzle);

/* NONET_ERROR_ARGUMENT if the target is plainly impossible, or there is neither target nor goal. A
 * round that is cancelled changes nothing. After lack of memory every later one fails too. */
NONET_API nonet_status nonet_hunt_round(nonet_hunt *hunt);

/* Later releases may add members at the end. */
typedef struct {
    int clues;
    int er, ep, ed, bxb; /* NONET_RATING_NONE unless asked for; SE's are in tenths */
    char cells[82];
} nonet_find;

/* The finds of the last round, and then NULL; and the puzzle that has come farthest, which need not
 * meet the target, or NULL. They and the log last until the next round or replay. */
NONET_API const nonet_find *nonet_hunt_find(const nonet_hunt *hunt, size_t index);
NONET_API const nonet_find *nonet_hunt_best(const nonet_hunt *hunt);

/* What the last round did, as lines of text. A hunt that was set up alike and is given each log in
 * turn gets to the same state at once, in this or any later release. NONET_ERROR_INPUT, with
 * nothing changed, for a log that is damaged or out of turn. */
#define NONET_HUNT_FORMAT 1
NONET_API const char *nonet_hunt_log(const nonet_hunt *hunt);
NONET_API nonet_status nonet_hunt_replay(nonet_hunt *hunt, const char *log);

/* Why the last call failed. */
NONET_API const char *nonet_hunt_message(const nonet_hunt *hunt);

/* ---- Pictures ---- */

/* Settings, and the shapes of whatever was drawn last. */
typedef struct nonet_picture nonet_picture;

NONET_API nonet_picture *nonet_picture_new(void);
NONET_API void nonet_picture_free(nonet_picture *picture);

/* Sets one of these for later drawings, or returns NONET_ERROR_ARGUMENT. The default comes first.
 *
 *   style    grid; logic, for a step as truths and links; diagram, for its pattern alone
 *   view     rc, dc, dr, bp, dp, db: which of row, column, digit, box, position run down and across
 *   digit    0 for all, or the one digit to show
 *   marks    auto, yes, no: whether to show candidates
 *   labels   yes, no: whether to number the rows and columns
 *   theme    light, dark, print
 *   numerals numbers, letters: how the digits above 9 are written
 *   layer    all; or under, over: only the clues and lines that go under or over one's own cells
 *   arrows   all, or how many arrows of a chain to show; the result comes with the last
 *   case     0 for all, or the one case of a forcing chain to show, counting from 1 */
NONET_API nonet_status nonet_picture_set(nonet_picture *picture, const char *name,
                                         const char *value);

/* It takes any size and rules. NONET_ERROR_ARGUMENT for a digit above the size, and
 * NONET_ERROR_UNSUPPORTED for a view other than rc of a puzzle that is not classic. */
NONET_API nonet_status nonet_picture_draw(nonet_picture *picture, const nonet_puzzle *puzzle);

/* NONET_ERROR_ARGUMENT for a case that the step lacks, and for a built step that is refused for any
 * cause but lack of memory. */
NONET_API nonet_status nonet_picture_draw_step(nonet_picture *picture, const nonet_step *step);

/* The side of the square picture, in the units of its shapes; and how many arrows it has in all. */
NONET_API int nonet_picture_size(const nonet_picture *picture);
NONET_API int nonet_picture_arrows(const nonet_picture *picture);

/* Returns the side of a cell, and stores where the first one has its top left corner. */
NONET_API int nonet_picture_grid(const nonet_picture *picture, int *left, int *top);

/* How many cases the step has, or 0 if it is not argued by cases. */
NONET_API int nonet_picture_cases(const nonet_picture *picture);

/* The title, which may be NULL, stays text. NULL when memory runs out. */
NONET_API char *nonet_picture_svg(const nonet_picture *picture, const char *title);

typedef enum {
    NONET_SHAPE_BOX,    /* between two corners, which are rounded by `size` */
    NONET_SHAPE_CIRCLE, /* of radius `size` */
    NONET_SHAPE_LINE,   /* through its points, with round ends and joins */
    NONET_SHAPE_CURVE,  /* a quadratic: start, control point, end */
    NONET_SHAPE_POLYGON,
    NONET_SHAPE_TEXT /* sans-serif of `size`, with the middle of its baseline at the point */
} nonet_shape_kind;

/* Later releases may add fields at the end. */
typedef struct {
    nonet_shape_kind kind;
    int point_count;
    int x[9], y[9]; /* from the top left */
    int size;
    uint32_t fill, stroke; /* 0xRRGGBBAA, or 0 for none */
    int stroke_width;
    int dash; /* the length of each dash and of each gap, or 0 for a solid line */
    bool bold;
    char text[7];
    const char *role; /* what it stands for, such as "eliminated"; docs/pictures.md lists them */
    int clue;         /* the index for nonet_puzzle_clue of the one that it shows, or -1 */
} nonet_shape;

/* In the order of painting. NULL past the last. */
NONET_API const nonet_shape *nonet_picture_shape(const nonet_picture *picture, size_t index);

/* The pencil-mark grid before a step, as lines of text. A star marks the pattern's cells, and
 * "12-5" strikes out a 5; with `ansi`, colours do both. NULL as for nonet_step_text. */
NONET_API char *nonet_step_grid(const nonet_step *step, bool ansi);

/* The grid and its clues in the characters of a terminal, with a key. `solution` has symbols to
 * show in place of the player's digits, and `marked` says of each cell whether to put it in
 * brackets or, with `ansi`, in red. Either may be NULL. NULL when memory runs out. */
NONET_API char *nonet_puzzle_grid(const nonet_puzzle *puzzle, const char *solution,
                                  const bool *marked, bool ansi);

/* The text with markup characters escaped, for HTML or XML. NULL when memory runs out. */
NONET_API char *nonet_markup_text(const char *text);

/* ---- The course ---- */

/* The lessons in order, and then NULL. A lesson's id is that of the first technique that it
 * teaches, and the calls below take the id of any. Lessons are in English. */
NONET_API const char *nonet_lesson_id(size_t index);

/* A lesson as one line of JSON; or as plain text, in which a paragraph is one line and the lines of
 * a board start with a space. NULL if there is no such lesson, or when memory runs out. */
NONET_API char *nonet_lesson_json(const char *id);
NONET_API char *nonet_lesson_text(const char *id);

/* Draws a lesson's frame by its number, from 1, or returns NONET_ERROR_ARGUMENT. */
NONET_API nonet_status nonet_picture_draw_lesson(nonet_picture *picture, const char *id, int frame);

#ifdef __cplusplus
}
#endif

#endif
