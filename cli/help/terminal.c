/* What --help prints. */
#include <stdio.h>

#include "help/help.h"

enum {
    PAGE_WIDTH = 80,
    OPTION_COLUMN = 24
};

/* Prints one line of text from the cursor at `column`, wrapping back to that column. */
static const char *print_wrapped(const char *text, int column)
{
    size_t length = strcspn(text, "\n");
    int indent = column + (int)strspn(text, " ");
    while (length > (size_t)(PAGE_WIDTH - column)) {
        const char *space = memrchr(text + 1, ' ', PAGE_WIDTH - column);
        if (!space)
            break;
        size_t cut = (size_t)(space - text);
        printf("%.*s\n%*s", (int)cut, text, indent, "");
        text += cut + 1;
        length -= cut + 1;
        column = indent;
    }
    printf("%.*s\n", (int)length, text);
    return text + length + (text[length] == '\n');
}

static void print_paragraphs(const char *text)
{
    while (*text)
        text = print_wrapped(text, 0);
}

static void print_examples(const char *text)
{
    printf("\nExamples:\n");
    while (*text) {
        int length = (int)strcspn(text, "\n");
        printf("%s%.*s\n", length ? "  " : "", length, text);
        text += length + (text[length] == '\n');
    }
}

static void print_option(const Option *option, bool with_words)
{
    int width = option->letter ? printf("  -%c, --%s", option->letter, option->name)
                               : printf("  --%s", option->name);
    if (option->value)
        width += printf(" %s", option->value->placeholder);
    if (width + 2 > OPTION_COLUMN) {
        printf("\n");
        width = 0;
    }
    printf("%*s", OPTION_COLUMN - width, "");
    print_wrapped(option->help, OPTION_COLUMN);
    if (with_words && value_has_words(option->value)) {
        Text words = describe_words(option->value);
        printf("%*s", OPTION_COLUMN, "");
        print_wrapped(text_string(&words), OPTION_COLUMN);
        text_free(&words);
    }
}

void print_command_help(const Command *command)
{
    const char *operands = operands_of(command);
    printf("Usage: nonet %s [OPTIONS]%s%s\n\n", command->name, *operands ? " " : "", operands);
    print_paragraphs(command->description);
    if (!command->operands)
        printf("\n%s\n", about_inputs);

    printf("\nOptions:\n");
    const Option *option;
    for (size_t i = 0; (option = command_option(command, i)); i++)
        print_option(option, option == &help_option ||
                                 command_option(command, i + 1)->value != option->value);
    print_examples(command->examples);
}

void print_overview(void)
{
    printf("Usage: nonet COMMAND [OPTIONS] [INPUT...]\n\n%s\n%s\n", about_nonet, about_inputs);
    for (const Group *group = command_groups; group->title; group++) {
        printf("\n%s:\n", group->title);
        for (const char *const *name = group->names; *name; name++)
            printf("  %-12s%s\n", *name, command_named(*name)->summary);
    }
    printf("\n");
    print_paragraphs(about_help);
    print_paragraphs(about_exit_status);
}
