/* The chain rules as steps of the path. They share a Chainer's memory, and each expects the earlier
 * ones to have found nothing at this position. */
#pragma once

#include "se/rules.h"

void se_chainer_free(Chainer *chainer);

RuleFinder se_find_static_chain;
RuleFinder se_find_nishio;
RuleFinder se_find_multiple_chain;
RuleFinder se_find_dynamic_chain; /* the query's size is the level of nesting */
