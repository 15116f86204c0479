/* The options that say which techniques a command uses, and how. Bad ones end the program. */
#pragma once

#include "frame/command.h"
#include "frame/text.h"

extern const Option technique_options[]; /* --only, --with, --without, --order and the like */
extern const Option notation_options[];  /* --notation */

/* The techniques of --technique or --only, or else the default ladder; changed by the options
 * above. For a Batch, or else for the caller to free. */
nonet_options *ladder_options(const Call *call);

/* The lists of each use of an option, joined and terminated. Its chars are NULL if there is none.
 */
Text option_techniques(const Call *call, const char *name);

/* Ends the program if an entry of the list is no technique. */
void require_techniques(const Call *call, const char *list);

/* The techniques that cover this puzzle, easiest first, and then NULL. */
static inline const char *technique_for(const nonet_puzzle *puzzle, size_t index)
{
    return (nonet_puzzle_is_classic(puzzle) ? nonet_technique_id
                                            : nonet_variant_technique_id)(index);
}
