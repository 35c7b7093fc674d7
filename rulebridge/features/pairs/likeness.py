"""What a candidate has in common with the anaphor: a head, a class, a role, or a word that recurs."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, WordColumn, any_of, pairs_among
from rulebridge.features.discourse import speaker
from rulebridge.features.form import base_nouns, head, number
from rulebridge.features.lexical import semantic_class, type_
from rulebridge.features.pool import Pairs
from rulebridge.features.relations import modifier, modifies
from rulebridge.features.spellings import Spellings
from rulebridge.features.syntax import adjective, governor, preposition, role
from rulebridge.features.vocabulary import Feature, pair_feature
from rulebridge.lexicon import Lexicon


def _same(pairs: Pairs, feature: Feature[WordColumn]) -> BoolColumn:
    column = feature(pairs.mentions)
    return column[pairs.anaphor].equals(column[pairs.candidate])


def _entity_has(pairs: Pairs, rows: Indices, values: Indices, wanted: Indices) -> BoolColumn:
    """For each pair, whether its `wanted` value is among the `values` of those `rows` in the candidate's chain."""
    entity = pairs.mentions.entity
    return pairs_among((entity[pairs.candidate], wanted), (entity[rows], values))


@pair_feature(paper="Hou et al. 2018, table 11, f2, and table 12, f13")
def same_head(pairs: Pairs) -> BoolColumn:
    """Some mention of the candidate's entity has the anaphor's head: "his truck ... the next truck"."""
    heads = head(pairs.mentions).codes
    return _entity_has(pairs, pairs.mentions.index, heads, heads[pairs.anaphor])


@pair_feature()
def same_compound_head(pairs: Pairs) -> BoolColumn:
    """The heads are the same once compounds are split: "die Haustür ... die Kellertür"."""
    base = base_nouns(pairs.mentions)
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
def same_preposition(pairs: Pairs) -> BoolColumn:
    """The same preposition governs both: "in *the north* ... in *the south*"."""
    return _same(pairs, preposition)


@pair_feature()
def same_governor(pairs: Pairs) -> BoolColumn:
    """Both depend on the same lemma: "*Some* left. *Others* left later.\""""
    return _same(pairs, governor)


@pair_feature()
def same_speaker(pairs: Pairs) -> BoolColumn:
    """One `speaker` says both. It is false where the input names no speakers."""
    return _same(pairs, speaker)


@pair_feature()
def same_adjective(pairs: Pairs) -> BoolColumn:
    """Both have the same adjective: "the French team ... the French coach"."""
    return _same(pairs, adjective)


@pair_feature(paper="Hou et al. 2018, table 12, f1 to f4", values=("official", "employee", "relative", "time"))
def class_relation(pairs: Pairs, lexicon: Lexicon) -> WordColumn:
    """A common pairing of classes: "Japan ... the premier", "the firm ... the boss", "she ... the son"."""
    mentions = pairs.mentions
    anaphor, candidate = (semantic_class(mentions)[rows] for rows in (pairs.anaphor, pairs.candidate))
    relations = {
        "official": mentions.head_in(lexicon.get("gpe_job_titles"))[pairs.anaphor] & candidate.among("gpe"),
        "employee": anaphor.among("role") & candidate.among("organization"),
        "relative": anaphor.among("relative") & candidate.among("person", "role"),
        "time": anaphor.among("date", "time") & candidate.among("date", "time"),
    }
    return WordColumn.choose(relations)


@pair_feature(paper="Hou et al. 2018, table 12, f14")
def head_modifies_anaphor(pairs: Pairs) -> BoolColumn:
    """The candidate's head recurs as a modifier of the anaphor: "the equipment ... that equipment market"."""
    heads, (rows, modifiers) = head(pairs.mentions), modifier(pairs.mentions)
    is_word = pairs_among((pairs.anaphor, heads.codes[pairs.candidate]), (rows, heads.codes[modifiers]))
    return is_word | _starts_compound(heads, pairs.anaphor, pairs.candidate)


@pair_feature()
def head_modifies_candidate(pairs: Pairs) -> BoolColumn:
    """The anaphor's head recurs as a modifier of the candidate: "a roof terrace ... the roof"."""
    heads, (rows, modifiers) = head(pairs.mentions), modifier(pairs.mentions)
    is_word = _entity_has(pairs, rows, heads.codes[modifiers], heads.codes[pairs.anaphor])
    return is_word | _starts_compound(heads, pairs.candidate, pairs.anaphor)


@pair_feature()
def named_in_compound(pairs: Pairs, lexicon: Lexicon) -> BoolColumn:
    """The anaphor is a compound whose first part is the candidate's head: "die Landtagswahl ... das Wahlergebnis"."""
    heads = pairs.mentions.head_spellings(lexicon.heads)
    anaphors = head(pairs.mentions).where(heads.has_several & any_of(pairs.anaphor, len(pairs.mentions)))
    parts = Spellings.of(anaphors, lambda word: heads.word.code_of.keys() & lexicon.compounds.first_parts(word))
    which, part, candidate = parts.crossed(pairs.anaphor, heads, pairs.candidate)
    return any_of(which[part.equals(candidate)], len(pairs))


def _starts_compound(heads: WordColumn, compound: Indices, part: Indices) -> BoolColumn:
    """Comparing the first letters leaves few pairs whose whole words must be compared."""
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
    return _entity_has(pairs, rows, entity[modified], entity[pairs.anaphor])
