"""How a candidate stands to the anaphor in the text."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Groups, Indices, NumberColumn, WordColumn, any_of
from rulebridge.features.discourse import has_local_scope, is_first_in_sentence
from rulebridge.features.form import head, number
from rulebridge.features.lexical import has_set_modifier, is_set_element, semantic_class, type_
from rulebridge.features.mentions import Mentions
from rulebridge.features.pool import Pairs
from rulebridge.features.relations import modifier, modifies
from rulebridge.features.salience import document_span, in_headline, salience_rank
from rulebridge.features.syntax import adjective, depth, governor, is_subject, preposition, role
from rulebridge.features.vocabulary import Feature, once, pair_feature
from rulebridge.lexicon import Lexicon

LOCAL_WINDOW, LOCAL_DEPTH, GLOBAL_SHARE = 2, 6, 0.1  # the paper tunes the last two; they are t and p there


@pair_feature(paper="Pagel 2018, SentDist")
def sentence_distance(pairs: Pairs) -> NumberColumn:
    """How many sentences back the candidate is: 0 in the anaphor's own sentence."""
    return np.asarray(pairs.mentions.sentence[pairs.anaphor] - pairs.mentions.sentence[pairs.candidate])


@pair_feature()
def word_distance(pairs: Pairs) -> NumberColumn:
    """How many words stand between the two: 1, the full stop, in "*a house*. *The roof*"."""
    return pairs.mentions.start[pairs.anaphor] - pairs.mentions.end[pairs.candidate]


@pair_feature()
def mention_distance(pairs: Pairs) -> NumberColumn:
    """How many mentions back the candidate is: 1 for the one just before the anaphor."""
    position = np.cumsum(pairs.mentions.is_mention)
    return np.asarray(position[pairs.anaphor] - position[pairs.candidate])


@pair_feature()
def closer_of_type(pairs: Pairs) -> NumberColumn:
    """How many candidates of the same `type` are closer to the anaphor: 0 for the last place, or the last person."""
    alike = Groups(pairs.anaphor, type_(pairs.mentions).codes[pairs.candidate])
    return np.asarray(alike.total() - alike.before() - 1)


@pair_feature()
def same_preposition(pairs: Pairs) -> BoolColumn:
    """The same preposition governs both: "in *the north* ... in *the south*"."""
    return _same(pairs, preposition)


@pair_feature()
def sentences_since_introduced(pairs: Pairs) -> NumberColumn:
    """How many sentences back the candidate's entity was first mentioned: 1 in "*a house*. *The roof*"."""
    mentions = pairs.mentions
    return np.asarray(mentions.sentence[pairs.anaphor] - mentions.sentence[mentions.chains.first()[pairs.candidate]])


@pair_feature()
def recent_mentions(pairs: Pairs) -> NumberColumn:
    """The entity's mentions up to the candidate, each worth less the further back it is: high for the topic at hand."""
    return np.asarray(_activation(pairs.mentions)[pairs.candidate] * 0.8 ** sentence_distance(pairs))


@once
def _activation(mentions: Mentions) -> NumberColumn:
    previous, earlier, total = mentions.chains.previous(), mentions.index, np.ones(len(mentions))
    for _ in range(10):
        earlier = np.where(earlier >= 0, previous[earlier], -1)
        total += np.where(earlier >= 0, 0.8 ** np.abs(mentions.sentence - mentions.sentence[earlier]), 0)
    return total


@pair_feature()
def sentences_until_next_mention(pairs: Pairs) -> NumberColumn:
    """How soon after the anaphor the candidate's entity comes up again: 0 in the anaphor's own sentence."""
    mentions, by_entity = pairs.mentions, pairs.mentions.chains.order
    entity = mentions.entity[pairs.candidate]
    position = np.searchsorted(
        mentions.entity[by_entity] * len(mentions) + by_entity, entity * len(mentions) + pairs.anaphor
    )
    following = by_entity[np.minimum(position, len(mentions) - 1)]
    comes_again = (mentions.entity[following] == entity) & (following > pairs.anaphor)
    return np.where(comes_again, mentions.sentence[following] - mentions.sentence[pairs.anaphor], np.nan)


def _same(pairs: Pairs, feature: Feature[WordColumn]) -> BoolColumn:
    column = feature(pairs.mentions)
    return column[pairs.anaphor].equals(column[pairs.candidate])


def _entity_has(pairs: Pairs, rows: Indices, words: Indices, wanted: Indices) -> BoolColumn:
    """Whether some row of the candidate's entity is listed with the word that the pair wants."""
    entity, size = pairs.mentions.entity, len(pairs.mentions.words.lemma.words)
    return np.isin(entity[pairs.candidate] * size + wanted, entity[rows] * size + words)


@pair_feature(paper="Hou et al. 2018, table 11, f2, and table 12, f13")
def same_head(pairs: Pairs) -> BoolColumn:
    """Some mention of the candidate's entity has the anaphor's head: "his truck ... the next truck"."""
    heads = head(pairs.mentions).codes
    return _entity_has(pairs, pairs.mentions.index, heads, heads[pairs.anaphor])


@pair_feature()
def same_compound_head(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The heads are the same once compounds are split: "die Haustür ... die Kellertür"."""
    base = head(pairs.mentions).map(lexicon.base_noun)
    return base[pairs.anaphor].equals(base[pairs.candidate])


@pair_feature()
def same_type(pairs: Pairs) -> BoolColumn:
    """Both have the same `type`: "the guests ... other people"."""
    return _same(pairs, type_)


@pair_feature()
def same_class(pairs: Pairs) -> BoolColumn:
    """Both have the same `semantic_class`: "the mayor ... the other officials"."""
    return _same(pairs, semantic_class)


@pair_feature()
def same_number(pairs: Pairs) -> BoolColumn:
    """Both are singular, or both plural: "a house ... the roof"."""
    return _same(pairs, number)


@pair_feature()
def same_role(pairs: Pairs) -> BoolColumn:
    """Both have the same `role`: "*The house* is old. *The roof* leaks.\""""
    return _same(pairs, role)


@pair_feature()
def same_governor(pairs: Pairs) -> BoolColumn:
    """Both depend on the same lemma: "*Some* left. *Others* left later.\""""
    return _same(pairs, governor)


@pair_feature()
def same_adjective(pairs: Pairs) -> BoolColumn:
    """Both have the same adjective: "the French team ... the French coach"."""
    return _same(pairs, adjective)


@pair_feature(paper="Hou et al. 2018, table 12, f14")
def head_modifies_anaphor(pairs: Pairs) -> BoolColumn:
    """The candidate's head recurs in the anaphor, before its head: "the equipment ... that equipment market"."""
    mentions, heads = pairs.mentions, head(pairs.mentions)
    (rows, modifiers), size = modifier(mentions), len(heads.words)
    is_word = np.isin(pairs.anaphor * size + heads.codes[pairs.candidate], rows * size + heads.codes[modifiers])
    return is_word | _starts_compound(heads, pairs.anaphor, pairs.candidate)


@pair_feature()
def head_modifies_candidate(pairs: Pairs) -> BoolColumn:
    """The anaphor's head recurs as a modifier of the candidate: "a roof terrace ... the roof"."""
    heads, (rows, modifiers) = head(pairs.mentions), modifier(pairs.mentions)
    is_word = _entity_has(pairs, rows, heads.codes[modifiers], heads.codes[pairs.anaphor])
    return is_word | _starts_compound(heads, pairs.candidate, pairs.anaphor)


def _starts_compound(heads: WordColumn, compound: Indices, part: Indices) -> BoolColumn:
    opening, length = heads.map(lambda word: word[:4]).codes, heads.apply(len, int)
    rows = np.flatnonzero((opening[compound] == opening[part]) & (length[compound] >= length[part] + 3))
    is_start = [a.startswith(b) for a, b in zip(heads[compound[rows]], heads[part[rows]], strict=True)]
    return any_of(rows[np.array(is_start, bool)], len(compound))


@pair_feature(paper="Hou et al. 2018, table 12, f17")
def modifies_same_noun(pairs: Pairs) -> BoolColumn:
    """Elsewhere the candidate's entity modifies the anaphor's noun: "damage in *the area*" ... "*the damage*"."""
    heads, (rows, modified) = head(pairs.mentions).codes, modifies(pairs.mentions)
    return _entity_has(pairs, rows, heads[modified], heads[pairs.anaphor])


@pair_feature()
def modifies_anaphors_entity(pairs: Pairs) -> BoolColumn:
    """The candidate's entity modifies another mention of the anaphor's: "*the roof*" ... "the roof of *the house*"."""
    entity, (rows, modified) = pairs.mentions.entity, modifies(pairs.mentions)
    size = len(pairs.mentions)
    return np.isin(entity[pairs.candidate] * size + entity[pairs.anaphor], entity[rows] * size + entity[modified])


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
    """The closest plural subject, else object, before a set member: "*Workers* steal. *One man* hid a gem.\""""
    mentions = pairs.mentions
    is_member = is_set_element(mentions) | has_set_modifier(mentions)
    is_member |= is_subject(mentions) & (Groups(mentions.sentence).total(is_member & is_subject(mentions)) > 0)
    is_set = (
        is_member[pairs.anaphor] & number(mentions).among("plural")[pairs.candidate] & (sentence_distance(pairs) > 0)
    )
    is_set &= sentence_distance(pairs) <= LOCAL_WINDOW
    subjects, objects = is_set & is_subject(mentions)[pairs.candidate], role(mentions).among("object")[pairs.candidate]
    return pairs.is_closest(np.where(pairs.rivals.total(subjects) > 0, subjects, is_set & objects))


@pair_feature(paper="Hou et al. 2018, table 12, f1 to f4", values=("official", "employee", "relative", "time"))
def class_relation(pairs: Pairs, lexicon: Lexicon) -> WordColumn:
    """A common pairing of classes: "Japan ... the premier", "the firm ... the boss", "she ... the son"."""
    mentions = pairs.mentions
    anaphor, candidate = (semantic_class(mentions)[rows] for rows in (pairs.anaphor, pairs.candidate))
    relations = {
        "official": mentions.head_in(lexicon["gpe_job_titles"])[pairs.anaphor] & candidate.among("gpe"),
        "employee": anaphor.among("role") & candidate.among("organization"),
        "relative": anaphor.among("relative") & candidate.among("person", "role"),
        "time": anaphor.among("date", "time") & candidate.among("date", "time"),
    }
    return WordColumn.choose(relations)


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
    opens = is_first_in_sentence(pairs.mentions)[pairs.candidate] & (sentence_distance(pairs) <= 5)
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
