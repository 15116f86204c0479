/* The man page, in roff with the man macros. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "help/help.h"

enum {
    SOURCE_WIDTH = 60 /* which leaves room for escapes in the 80 columns that checkers ask for */
};

static const char about_output[] =
    "Answers keep the input's order. Into a pipe each is one line, or a block if it has steps. On "
    "a terminal a single puzzle gets a drawn grid. A note after a puzzle follows its answer after "
    "a tab.\n"
    "An unreadable record gets 'file:line: cause' on standard error and the line 'error' in its "
    "place, and the run goes on.";

static const char *const environment[][2] = {
    {"NO_COLOR", "Turns colour off, unless it is empty."},
    {"BROWSER", "The program with which 'nonet play' opens the app."},
    {"TMPDIR", "Where a pipe is copied for --shard and --resume, which read their input twice."},
    {"NONET_ISA", "128 or avx2 forbids wider vectors than those. No answer changes."},
};

/* Dashes and quotes are set as they are typed, so that a command can be copied from the page. */
static void print_text(const char *text, size_t length)
{
    for (const char *at = text; at < text + length; at++) {
        if (*at == '.' && at == text)
            printf("\\&");
        const char *escape = *at == '-'    ? "\\-"
                             : *at == '\'' ? "\\(aq"
                             : *at == '^'  ? "\\(ha"
                             : *at == '\\' ? "\\e"
                                           : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            putchar(*at);
    }
}

static void print_filled(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *cut = end - text > SOURCE_WIDTH ? memrchr(text, ' ', SOURCE_WIDTH) : NULL;
        cut = cut ? cut : end;
        print_text(text, (size_t)(cut - text));
        putchar('\n');
        text = cut + (cut < end);
    }
}

static void print_sentences(const char *text)
{
    print_filled(text, strlen(text));
}

/* Each line is a paragraph, or if it is indented, a word and what that means. */
static void print_paragraphs(const char *text)
{
    while (*text) {
        if (*text == ' ') {
            text += strspn(text, " ");
            size_t term = strcspn(text, " ");
            printf(".TP\n.B ");
            print_filled(text, term);
            text += term + strspn(text + term, " ");
        } else {
            printf(".PP\n");
        }
        size_t length = strcspn(text, "\n");
        print_filled(text, length);
        text += length + strspn(text + length, "\n");
    }
}

static void print_flag(const Option *option)
{
    printf("\\fB\\-\\-");
    print_text(option->name, strlen(option->name));
    printf("\\fR");
}

static void print_option(const Option *option)
{
    printf(".TP\n");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    print_flag(option);
    if (option->value)
        printf(" \\fI%s\\fR", option->value->placeholder);
    putchar('\n');
    print_sentences(option->help);
    if (value_has_words(option->value)) {
        Text words = describe_words(option->value);
        printf(".br\n");
        print_sentences(text_string(&words));
        text_free(&words);
    }
}

/* The first command to have this table, if a later one has it too. */
static const Command *first_to_share(const Option *table)
{
    const Command *first = NULL, *command;
    for (size_t i = 0; (command = command_in_order(i)); i++) {
        for (const Option *const *each = command->options; *each; each++) {
            if (*each == table && first)
                return first;
            first = *each == table ? command : first;
        }
    }
    return NULL;
}

static void print_shared_options(void)
{
    print_option(&help_option);
    const Command *command;
    for (size_t i = 0; (command = command_in_order(i)); i++)
        for (const Option *const *table = command->options; *table; table++)
            for (const Option *option = *table; option->name; option++)
                if (first_to_share(*table) == command)
                    print_option(option);
}

static void print_options_of(const Command *command)
{
    for (const Option *const *table = command->options; *table; table++)
        for (const Option *option = *table; option->name && !first_to_share(*table); option++)
            print_option(option);
    printf(".PP\nShared options:\n");
    for (const Option *const *table = command->options; *table; table++) {
        for (const Option *option = *table; option->name && first_to_share(*table); option++) {
            print_flag(option);
            printf(",\n");
        }
    }
    print_flag(&help_option);
    putchar('\n');
}

static void print_command(const Command *command)
{
    const char *operands = operands_of(command);
    printf(".SS \"nonet %s [OPTIONS]%s%s\"\n%s.\n", command->name, *operands ? " " : "", operands,
           command->summary);
    print_paragraphs(command->description);
    print_options_of(command);
    printf(".PP\n.RS 4\n.EX\n");
    for (const char *line = command->examples; *line;) {
        size_t length = strcspn(line, "\n") + 1;
        print_text(line, length);
        line += length;
    }
    printf(".EE\n.RE\n.nh\n"); /* groff's .EE turns hyphenation back on */
}

static void print_title(void)
{
    const char *epoch = getenv("SOURCE_DATE_EPOCH"); /* for reproducible builds */
    time_t now = epoch ? (time_t)strtoll(epoch, NULL, 10) : time(NULL);
    struct tm day = {0};
    gmtime_r(&now, &day);
    printf(".TH NONET 1 %d-%02d-%02d \"Nonet %s\" \"User Commands\"\n.nh\n.ad l\n",
           day.tm_year + 1900, day.tm_mon + 1, day.tm_mday, nonet_version());
}

void print_man_page(void)
{
    print_title();
    printf(".SH NAME\nnonet \\- solve, explain, grade and generate Sudoku\n"
           ".SH SYNOPSIS\n\\fBnonet\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR] [\\fIINPUT\\fR...]\n"
           ".SH DESCRIPTION\n");
    print_sentences(about_nonet);
    print_sentences(about_inputs);
    print_paragraphs(about_output);
    print_paragraphs(about_help);
    printf(".SH SHARED OPTIONS\nEach command below names those that it takes.\n");
    print_shared_options();
    printf(".SH COMMANDS\n");
    const Command *command;
    for (size_t i = 0; (command = command_in_order(i)); i++)
        print_command(command);
    printf(".SH ENVIRONMENT\n");
    for (size_t i = 0; i < sizeof environment / sizeof *environment; i++) {
        printf(".TP\n.B %s\n", environment[i][0]);
        print_sentences(environment[i][1]);
    }
    printf(".SH EXIT STATUS\n");
    print_sentences(about_exit_status);
}
