#include "wording/language/messages.h"

/* The types that a parameter may have, and how an argument of each becomes a list. */
#define FROM_Number(out, number) list_of_one(out, ITEM_NUMBER, number)
#define FROM_RuleName(out, rule) list_of_one(out, ITEM_RULE, rule)
#define FROM_Digit(out, digit) list_of_one(out, ITEM_DIGIT, digit)
#define FROM_Cell(out, cell) list_of_one(out, ITEM_CELL, cell)
#define FROM_House(out, house) list_of_one(out, ITEM_HOUSE, house)
#define FROM_Candidate(out, candidate) list_of_one(out, ITEM_CANDIDATE, candidate)
#define FROM_Constraint(out, constraint) list_of_one(out, ITEM_CONSTRAINT, constraint)
#define FROM_Digits(out, digits) list_of_bits(out, ITEM_DIGIT, digits)
#define FROM_Houses(out, houses) list_of_bits(out, ITEM_HOUSE, houses)
#define FROM_Cells(out, cells) list_of_cells(out, cells)
#define FROM_CellList(out, list) list
#define FROM_Constraints(out, list) list
#define FROM_Numbers(out, list) list
#define FROM_Techniques(out, list) list
#define FROM_Speech(out, list) list
#define FROM_Phrases(out, list) list

/* The array ends with a spare list, since C allows no empty one. */
#define AS_LIST(Type, name) FROM_##Type(out, name),
#define MESSAGE(id, ...)                                                                           \
    Phrases say_##id(Speech *out EACH_PARAMETER(DECLARE_PARAMETER, __VA_ARGS__))                   \
    {                                                                                              \
        List arguments[] = {EACH_PARAMETER(AS_LIST, __VA_ARGS__) * out};                           \
        speech_add(out, MESSAGE_##id, arguments, COUNT_OF(arguments) - 1);                         \
        return *out;                                                                               \
    }
#include "wording/language/messages.def"
