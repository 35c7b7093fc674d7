"""Counting the words and word pairs of one shard of a corpus, such as ("roof", "of", "house")."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from rulebridge.core.document import Document
from rulebridge.core.gold import Gold
from rulebridge.features.association import verb_slots
from rulebridge.features.columns import BoolColumn, WordColumn
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon
from rulebridge.lexicon.counts import class_word

GENITIVE = "'s"


@dataclass
class Patterns:
    """The counts of one shard. Each counter's keys are words joined by tabs."""

    counters: dict[str, Counter[str]]
    running_text: WordColumn  # the lemmas of the content words; a function word is missing


def find_patterns(documents: Sequence[Document], golds: Sequence[Gold | None], lexicon: Lexicon) -> Patterns:
    words = WordTable(documents)
    lemma = words.lemma.map(lambda word: word if word[:1].isalpha() and len(word.split()) == 1 else "")
    is_noun, is_name = words.pos.among("NOUN") & lemma.known, words.pos.among("PROPN") & lemma.known
    is_content = (is_noun | is_name | words.pos.among("VERB", "ADJ")) & lemma.known
    term = _noun_or_class(words, lemma, lexicon)
    top = words.first_conjunct
    governor, marker = words.head[top], words.preposition[top].map(lambda word: word if word.isalpha() else "")
    marker = marker.otherwise(WordColumn.of([GENITIVE] * len(words)))
    is_argument = (words.is_a("nmod") | words.is_possessor)[top]
    has_argument = words.has_dependent(is_argument & (top == words.index))
    is_definite = words.form.map(lexicon.get("determiners").labels.get).among("definite") & words.is_a("det", "case")
    is_bare = ~words.has_dependent(words.is_a("nmod", "amod", "compound", "acl", "flat", "appos", "nummod"))
    slots, related = verb_slots(words), _related_heads(words, golds)

    def count(which: BoolColumn, *columns: WordColumn) -> Counter[str]:
        rows = np.flatnonzero(which & np.all([column.known for column in columns], axis=0))
        return Counter(map("\t".join, zip(*(column[rows] for column in columns), strict=True)))

    counters = {
        "content": count(is_content, lemma),
        "common": count(is_noun, lemma),
        "frequency": count(is_noun | is_name, lemma) + count(~is_noun, term),
        "stems": count(is_content & ~is_name, lemma) + count(is_name & words.name_type.among("place"), lemma),
        "with_argument": count(is_noun & has_argument, lemma),
        "bare_definite": count(is_noun & is_bare & words.has_dependent(is_definite), lemma),
        "modifiers": count(is_argument & is_noun[governor], lemma[governor], marker, term),
        "verbs": count(term.known, slots, term),
        "links": Counter(f"{a}\t{b}" for a, b in (map(term.at, pair) for pair in related) if a and b),
    }
    return Patterns(counters, lemma.where(is_content))


def _related_heads(words: WordTable, golds: Sequence[Gold | None]) -> Iterator[tuple[int, int]]:
    """The head words of each pair of phrases that the corpus links. A phrase that covers no word is skipped."""
    for document, gold, offset in zip(words.documents, golds, words.offsets[:-1].tolist(), strict=True):
        related, heads = {(a, b) for a, _, b in (gold.related_phrases if gold else ())}, {}
        for start, end in set(chain.from_iterable(related)):
            first, stop = document.words.span_at(start, end)
            if first < stop:
                heads[start, end] = offset + document.words.head_of(first, stop)
        yield from ((heads[a], heads[b]) for a, b in related if a in heads and b in heads)


def _noun_or_class(words: WordTable, lemma: WordColumn, lexicon: Lexicon) -> WordColumn:
    """A common noun stands for itself, and a name or a personal pronoun for its class."""
    is_name = words.pos.among("PROPN")
    is_personal = words.marked("Person").among("1", "2") | words.marked("Gender").among("Masc", "Fem")
    classes = WordColumn.choose(
        {
            "country": is_name & words.lemma.among(*lexicon.get("countries").labels),
            "person": words.marked("PronType").among("Prs") & is_personal,
        }
    ).otherwise(words.name_type.where(is_name | words.pos.among("NUM")))
    return lemma.where(words.pos.among("NOUN"), classes.map(lambda name: name and class_word(name)))
