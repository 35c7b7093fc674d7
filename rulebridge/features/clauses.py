"""Walks through the dependency tree: to a verb's understood subject, and from one word to another."""

import numpy as np

from rulebridge.features.columns import BoolColumn, Indices, WordColumn, chain_ends
from rulebridge.features.mentions import Mentions
from rulebridge.features.vocabulary import once
from rulebridge.features.words import WordTable

MAX_PATH = 12  # arcs


@once
def understood_subject(mentions: Mentions) -> Indices:
    """For each word that heads a clause, the word that heads its subject; -1 where there is none.

    In "the man who left" and "the man leaving" it is the noun that the clause modifies. In "told Ben to go" it is the
    object of the verb above, unless that verb is like *promise*. Any other clause without a subject of its own, as in
    "came and left" or "tried to leave", takes that of the clause above.
    """
    words = mentions.words
    subject = words.last_dependent(words.is_a("nsubj"))
    lacks_subject = (subject < 0) & ~words.has_dependent(words.is_a("csubj", "expl"))

    clause = words.first_conjunct  # in "who came and who left", both clauses modify the noun
    is_relative = words.is_a("acl")[clause] & (subject >= 0) & _is_relative_pronoun(words)[subject]
    is_participle = words.is_a("acl") & lacks_subject & ~words.marked("VerbForm").among("Inf")
    subject = np.where(is_relative | is_participle, words.head[clause], subject)

    direct, indirect = (words.last_dependent(words.is_a(name)) for name in ("obj", "iobj"))
    keeps_subject = words.lemma.is_in(mentions.lexicon.get("subject_control_verbs").labels.keys())
    takes_object = words.is_a("xcomp", "ccomp") & lacks_subject & ~keeps_subject[words.head]
    subject = np.where(takes_object, np.where(direct >= 0, direct, indirect)[words.head], subject)

    inherits = (subject < 0) & lacks_subject & words.is_a("conj", "xcomp", "ccomp", "advcl", "acl")
    return np.asarray(subject[chain_ends(np.where(inherits, words.clause[words.head], words.index))])


def _is_relative_pronoun(words: WordTable) -> BoolColumn:
    """For a subject. spaCy's English gives *who* and *which* no type, but they open their clause."""
    kind = words.marked("PronType")
    opens_clause = words.pos.among("PRON", "DET") & (words.index == words.subtree[0][words.head])
    return np.asarray(kind.test(lambda name: "Rel" in name or "Int" in name) | (opens_clause & ~kind.known))


def paths_between(words: WordTable, start: Indices, end: Indices) -> WordColumn:
    """The path from each start to its end, such as `<obj >nsubj`. The deeper of the two climbs until they meet."""
    up = down = WordColumn(np.zeros(len(start), np.intp), [""])
    for _ in range(MAX_PATH):
        if not (apart := start != end).any():
            break
        rises = apart & (words.depth[start] >= words.depth[end])
        falls = apart & ~rises
        up = up.combined(words.relation[start], "{} <{}".format).where(rises, up)
        down = words.relation[end].combined(down, " >{}{}".format).where(falls, down)
        start, end = np.where(rises, words.head[start], start), np.where(falls, words.head[end], end)
    return up.combined(down, lambda first, second: (first + second).strip()).where(start == end)
