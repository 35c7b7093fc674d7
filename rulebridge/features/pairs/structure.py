"""The syntactic relation between a candidate and the anaphor."""

import numpy as np

from rulebridge.features.clauses import paths_between, understood_subject
from rulebridge.features.columns import BoolColumn, Groups, NumberColumn, WordColumn
from rulebridge.features.form import number
from rulebridge.features.lexical import has_set_modifier, is_set_element
from rulebridge.features.pairs.distance import sentence_distance
from rulebridge.features.pairs.likeness import same_role
from rulebridge.features.pairs.prominence import LOCAL_WINDOW
from rulebridge.features.pool import Pairs
from rulebridge.features.syntax import is_subject, role
from rulebridge.features.vocabulary import pair_feature


@pair_feature()
def same_clause(pairs: Pairs) -> BoolColumn:
    """Both stand in one clause: "In *the house*, *the roof* leaks.\""""
    clause = pairs.mentions.words.clause[pairs.mentions.head]
    return np.asarray(clause[pairs.anaphor] == clause[pairs.candidate])


@pair_feature(paper="Hou et al. 2018, table 12, f15")
def is_coargument(pairs: Pairs) -> BoolColumn:
    """The candidate is the subject of the verb whose object is the anaphor: "*They* took over *the market*.\""""
    mentions = pairs.mentions
    return same_clause(pairs) & is_subject(mentions)[pairs.candidate] & role(mentions).among("object")[pairs.anaphor]


@pair_feature()
def is_subject_of_verb(pairs: Pairs) -> BoolColumn:
    """The candidate is the subject of the anaphor's verb, even if only understood: "*Anna* tried to lift *the arm*".

    It is found through control, coordination, participles and relative clauses: "*the man* who lifted *the arm*".
    """
    mentions, words = pairs.mentions, pairs.mentions.words
    conjunct = words.first_conjunct[mentions.head]
    subject = understood_subject(mentions)[words.clause[mentions.head]]
    subject = np.where(subject >= 0, words.first_conjunct[subject], -1)
    is_part_of_subject = (conjunct == subject)[pairs.anaphor] | (pairs.encloses & same_clause(pairs))
    return np.asarray((conjunct[pairs.candidate] == subject[pairs.anaphor]) & ~is_part_of_subject)


@pair_feature(is_label=True)
def dependency_path(pairs: Pairs) -> WordColumn:
    """The arcs from the anaphor's head to the candidate's: `<obj >nsubj` in "*Anna* lifted *the arm*".

    `<` goes up to a parent and `>` down to a child. Missing across sentences, and beyond 12 arcs.
    """
    words, heads = pairs.mentions.words, pairs.mentions.head
    near = np.flatnonzero(sentence_distance(pairs) == 0)
    paths = paths_between(words, heads[pairs.anaphor[near]], heads[pairs.candidate[near]])
    return paths.placed(near, len(pairs))


@pair_feature()
def path_length(pairs: Pairs) -> NumberColumn:
    """The number of arcs in the `dependency_path`: 2 in "*Anna* lifted *the arm*"."""
    return dependency_path(pairs).apply(lambda path: len(path.split()) or np.nan)


@pair_feature(paper="Hou et al. 2018, table 11, f1")
def is_conjoined(pairs: Pairs) -> BoolColumn:
    """The two are joined in one coordination: "*doors* and *windows*"."""
    first = pairs.mentions.words.first_conjunct[pairs.mentions.head]
    return np.asarray(first[pairs.anaphor] == first[pairs.candidate])


@pair_feature(paper="Hou et al. 2018, table 11, f1, and table 12, f16")
def is_parallel(pairs: Pairs) -> BoolColumn:
    """Both are subjects, or both objects, of two clauses in one sentence: "sell *the firm* and cut *jobs*"."""
    is_argument = role(pairs.mentions).among("subject", "passive_subject", "object")[pairs.anaphor]
    return np.asarray(is_argument & same_role(pairs) & (sentence_distance(pairs) == 0) & ~same_clause(pairs))


@pair_feature(paper="Hou et al. 2018, table 12, f18")
def is_hypertheme(pairs: Pairs) -> BoolColumn:
    """The anaphor is a set member, and the candidate the closest plural subject, else object, before its sentence.

    "*Workers* steal. *One man* hid a gem."
    """
    mentions = pairs.mentions
    is_member = is_set_element(mentions) | has_set_modifier(mentions)
    is_member |= is_subject(mentions) & (Groups(mentions.sentence).total(is_member & is_subject(mentions)) > 0)
    is_near = (sentence_distance(pairs) > 0) & (sentence_distance(pairs) <= LOCAL_WINDOW)
    is_set = is_member[pairs.anaphor] & number(mentions).among("plural")[pairs.candidate] & is_near
    subjects, objects = is_set & is_subject(mentions)[pairs.candidate], role(mentions).among("object")[pairs.candidate]
    return pairs.is_closest(np.where(pairs.rivals.total(subjects) > 0, subjects, is_set & objects))
