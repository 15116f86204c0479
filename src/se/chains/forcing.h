/* The rules whose chains have several branches. */
#pragma once

#include "se/chains/branches.h"
#include "se/rules.h"

/* The constraints whose members share a static consequence, given settled mixed links. */
void se_list_forking(const Links *links, ConstraintList *forking);

/* Each offers its chains to a choice that has been started. */
nonet_status se_offer_nishio(Forcer *forcer, const SeGraph *graph, Digits digits, Choice *choice);
nonet_status se_offer_multiple(Forcer *forcer, const SeGraph *graph, const ConstraintList *forking,
                               Choice *choice);
nonet_status se_offer_dynamic(Forcer *forcer, Regime regime, Choice *choice, Progress *progress);

void se_forcer_free(Forcer *forcer);
