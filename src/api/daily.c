#include "generate/daily.h"

#include "api/options.h"
#include "grid/puzzle.h"

nonet_status nonet_daily(uint32_t day, const char *name, int version, const nonet_options *options,
                         char cells[82])
{
    if (version != NONET_DAILY_VERSION)
        return NONET_ERROR_ARGUMENT;
    ProperPuzzle puzzle;
    nonet_status status = daily_find(day, name ? name : "", options_monitor(options), &puzzle);
    if (status == NONET_OK)
        line_of_givens(puzzle.givens.digits, cells);
    return status;
}
