"""How prominent a candidate's entity is where the anaphor stands, also compared with the other candidates."""

import numpy as np

from rulebridge.features.columns import BoolColumn, NumberColumn
from rulebridge.features.discourse import has_local_scope, is_first_in_sentence
from rulebridge.features.mentions import Mentions
from rulebridge.features.pairs.distance import sentence_distance
from rulebridge.features.pool import Pairs
from rulebridge.features.salience import document_span, in_headline, salience_rank
from rulebridge.features.syntax import depth
from rulebridge.features.vocabulary import once, pair_feature

DECAY, REMEMBERED = 0.8, 10  # a mention's weight after one sentence; how many earlier mentions count
RECENT = 5  # sentences
LOCAL_WINDOW, LOCAL_DEPTH, GLOBAL_SHARE = 2, 6, 0.1  # Hou et al. 2018 tune the last two, as t and p


@pair_feature()
def recent_mentions(pairs: Pairs) -> NumberColumn:
    """A count of the entity's mentions up to the candidate, each weighted by 0.8 for every sentence it lies back."""
    return np.asarray(_activation(pairs.mentions)[pairs.candidate] * DECAY ** sentence_distance(pairs))


@once
def _activation(mentions: Mentions) -> NumberColumn:
    previous, total = mentions.chains.previous(), np.ones(len(mentions))
    rows = earlier = mentions.index
    for _ in range(REMEMBERED):
        if not (goes_on := previous[earlier] >= 0).any():
            break
        rows, earlier = rows[goes_on], previous[earlier[goes_on]]
        total[rows] += DECAY ** np.abs(mentions.sentence[rows] - mentions.sentence[earlier])
    return total


@pair_feature(paper="Hou et al. 2018, table 12, f11")
def relative_span(pairs: Pairs) -> NumberColumn:
    """`document_span`, scaled from 0 for the lowest among the anaphor's candidates to 1 for the highest."""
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
    """The candidate is near and has a low `depth`; or it is a main entity, and the anaphor lacks `has_local_scope`."""
    return discourse_scope(pairs, LOCAL_DEPTH, GLOBAL_SHARE)


def discourse_scope(pairs: Pairs, local_depth: float, global_share: float) -> BoolColumn:
    mentions = pairs.mentions
    is_local = (sentence_distance(pairs) <= LOCAL_WINDOW) & (depth(mentions)[pairs.candidate] < local_depth)
    is_global = ((salience_rank(mentions) < global_share) | in_headline(mentions))[pairs.candidate]
    return np.asarray(is_local | (is_global & ~has_local_scope(mentions)[pairs.anaphor]))
