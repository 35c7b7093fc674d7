"""Corpus statistics of a mention's head, from the count tables."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, NumberColumn
from rulebridge.features.form import head, head_kind, is_name
from rulebridge.features.mentions import Mentions
from rulebridge.features.vocabulary import mention_feature, once
from rulebridge.lexicon import Lexicon

FREQUENT_NAME = 100  # occurrences


@once
def head_ids(mentions: Mentions) -> Indices:
    """Each head's number in the count tables, or -1."""
    return head(mentions).apply(mentions.lexicon.noun_id, int)


@mention_feature(paper="Hou et al. 2018, f4, from text counts in place of NomBank; Pagel 2018, ArgumentTakingRatio")
def argument_ratio(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head noun has a possessor, genitive or prepositional phrase: high for "husband", low for "sky"."""
    ratio = np.append(lexicon.counts.argument_ratio, np.nan)
    return np.where(head_kind(mentions).among("noun"), ratio[head_ids(mentions)], np.nan)


@mention_feature()
def definite_ratio(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head noun comes with a definite article and nothing else: high for "door", low for "kind"."""
    return np.asarray(np.append(lexicon.counts.definite_ratio, np.nan)[head_ids(mentions)])


@mention_feature()
def frequency(mentions: Mentions, lexicon: Lexicon) -> NumberColumn:
    """How often the head occurs in the corpus behind the count tables: high for "time", 0 for an unknown word."""
    return head(mentions).apply(lexicon.counts.frequency_of)


@mention_feature(paper="Hou et al. 2018, g3, from the count tables in place of Tipster")
def is_frequent_name(mentions: Mentions) -> BoolColumn:
    """A name whose `frequency` is at least 100, so that most readers know it: "London"."""
    return is_name(mentions) & (frequency(mentions) >= FREQUENT_NAME)
