"""How prominent a candidate is at the anaphor, and among its rivals."""

import numpy as np

from rulebridge.features.columns import BoolColumn, NumberColumn
from rulebridge.features.discourse import has_local_scope, is_first_in_sentence
from rulebridge.features.mentions import Mentions
from rulebridge.features.pairs.distance import sentence_distance
from rulebridge.features.pool import Pairs
from rulebridge.features.salience import document_span, in_headline, salience_rank
from rulebridge.features.syntax import depth
from rulebridge.features.vocabulary import once, pair_feature

DECAY, REMEMBERED = 0.8, 10  # what a mention keeps of its worth with each sentence; how many earlier ones count
RECENT = 5  # sentences
LOCAL_WINDOW, LOCAL_DEPTH, GLOBAL_SHARE = 2, 6, 0.1  # Hou et al. 2018 tune the last two, as t and p


@pair_feature()
def recent_mentions(pairs: Pairs) -> NumberColumn:
    """The entity's mentions up to the candidate, each worth less the further back it is: high for the topic at hand."""
    return np.asarray(_activation(pairs.mentions)[pairs.candidate] * DECAY ** sentence_distance(pairs))


@once
def _activation(mentions: Mentions) -> NumberColumn:
    previous, earlier, total = mentions.chains.previous(), mentions.index, np.ones(len(mentions))
    for _ in range(REMEMBERED):
        earlier = np.where(earlier >= 0, previous[earlier], -1)
        total += np.where(earlier >= 0, DECAY ** np.abs(mentions.sentence - mentions.sentence[earlier]), 0)
    return total


@pair_feature(paper="Hou et al. 2018, table 12, f11")
def relative_span(pairs: Pairs) -> NumberColumn:
    """`document_span`, from 0 for the anaphor's most fleeting candidate to 1 for its most lasting one."""
    return pairs.relative(document_span(pairs.mentions)[pairs.candidate])


@pair_feature(paper="Hou et al. 2018, table 12, f12")
def has_top_span(pairs: Pairs) -> BoolColumn:
    """No other candidate has a larger `document_span`."""
    return pairs.is_highest(document_span(pairs.mentions)[pairs.candidate])


@pair_feature(paper="Hou et al. 2018, table 14, local first mention")
def opens_recent_sentence(pairs: Pairs) -> BoolColumn:
    """The entity is the first mention of one of the last five sentences: "*The house* is old. The roof leaks.\""""
    opens = is_first_in_sentence(pairs.mentions)[pairs.candidate] & (sentence_distance(pairs) <= RECENT)
    return np.asarray(pairs.entities.total(opens) > 0)


@pair_feature(paper="Hou et al. 2018, section 5.3, d-scope-salience")
def in_discourse_scope(pairs: Pairs) -> BoolColumn:
    """The candidate is near and high in its sentence or, unless the anaphor `has_local_scope`, a main entity."""
    return discourse_scope(pairs, LOCAL_DEPTH, GLOBAL_SHARE)


def discourse_scope(pairs: Pairs, local_depth: float, global_share: float) -> BoolColumn:
    mentions = pairs.mentions
    is_local = (sentence_distance(pairs) <= LOCAL_WINDOW) & (depth(mentions)[pairs.candidate] < local_depth)
    is_global = ((salience_rank(mentions) < global_share) | in_headline(mentions))[pairs.candidate]
    return np.asarray(is_local | (is_global & ~has_local_scope(mentions)[pairs.anaphor]))
