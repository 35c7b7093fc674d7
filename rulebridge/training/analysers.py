"""Training an analyser on corpora with mentions and chains. It never sees their bridging or information status."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml

from rulebridge.core.document import ENTITY_TYPES, Document, in_order
from rulebridge.core.files import LANGUAGES, write_text
from rulebridge.evaluation.analysis import characters
from rulebridge.features.columns import BoolColumn, Groups, Indices
from rulebridge.formats import Reading
from rulebridge.lexicon import Lexicon
from rulebridge.models.analysers import analyse
from rulebridge.models.analysers.analyser import EDGES, FORMAT, Analyser
from rulebridge.models.analysers.phrases import UNKNOWN, Phrases
from rulebridge.models.analysers.spans import LEFT, Heads
from rulebridge.models.analysers.text import Lists, Text
from rulebridge.training.corpus import as_raw_text
from rulebridge.training.fitting import Examples, fit

LISTS = (
    "pronouns",
    "determiners",
    "comparative_markers",
    "compounding",
    "noun_classes",
    "countries",
    "restatements",
    "stand_in_words",
)
OWN_PARSES = 3  # every third document is also learnt with the corpus's own syntax


class Training:
    """Learns from spaCy's parse of a corpus's text and from the corpus's own, since users bring either."""

    def __init__(self, readings: Sequence[Reading], foreign: Sequence[Reading], lexicons: Path | None) -> None:
        self.language = readings[0].document.language
        self.lexicons = {name: Lexicon(name, lexicons) for name in LANGUAGES}
        self.readings, self.foreign = readings, foreign
        self.parsed = {
            id(reading): parsed.document
            for part in filter(None, (readings, foreign))
            for reading, parsed in zip(part, as_raw_text(part), strict=True)
        }

    def analyser(self, readings: Sequence[Reading]) -> Analyser:
        readings = [*readings, *self.foreign]
        parses = [(r.document, self.parsed[id(r)]) for r in readings]
        parses += [(r.document, r.document) for r in readings[::OWN_PARSES] if r.document.has_syntax]
        corpora: dict[str, list[Document]] = {}
        for annotated, parsed in parses:
            corpora.setdefault(annotated.language, []).append(with_mentions_of(annotated, parsed))
        return train_analyser(self.language, corpora, self.lexicons)

    def cross_validate(self, folds: Sequence[Sequence[Reading]]) -> Iterator[tuple[Reading, Document]]:
        """Each document, and its text as analysed by an analyser that learnt from the other folds."""
        for fold in folds:
            analyser = self.analyser([reading for other in folds if other is not fold for reading in other])
            parsed = [self.parsed[id(reading)] for reading in fold]
            yield from zip(fold, analyse(parsed, self.lexicons[self.language], analyser=analyser), strict=True)

    def write(self, path: Path, sources: Sequence[Path], terms: str) -> None:
        self.analyser(self.readings).save(path)
        card = {
            "about": "Finds mentions, entity types and coreference. Made by 'rulebridge analyser train'.",
            "format": FORMAT,
            "data": ["/".join(source.resolve().parts[-2:]) for source in sources],
            "documents": len(self.parsed),
            "word lists": list(LISTS),
            "terms": terms,
        }
        write_text(path.with_name("card.yaml"), yaml.safe_dump(card, sort_keys=False, allow_unicode=True, width=116))


def with_mentions_of(annotated: Document, parsed: Document) -> Document:
    """Carry mentions over to another parse of the same text, where its words allow."""
    words = parsed.words
    first = {char: word for word, char in reversed(list(enumerate(words.start_char)))}
    last = {char: word for word, char in enumerate(words.end_char)}
    mentions = []
    for mention in annotated.mentions or ():
        start_char, end_char = characters(annotated, (mention.start, mention.end))
        if start_char in first and end_char in last and (start := first[start_char]) < (end := last[end_char] + 1):
            mentions.append(mention._replace(start=start, end=end, head=words.head_of(start, end)))
    return replace(parsed, mentions=in_order(mentions))


def train_analyser(
    language: str, corpora: Mapping[str, Sequence[Document]], lexicons: Mapping[str, Lexicon]
) -> Analyser:
    """`corpora` holds documents by language. Those of another language teach what languages have in common."""
    lists = {name: _frozen(lexicons[name]) for name in corpora}
    annotated = [
        Phrases(Text(documents, name, lists[name]), [document.mentions or [] for document in documents])
        for name, documents in corpora.items()
    ]
    analyser = Analyser(lists[language], {})
    heads = [(Heads.of(phrases.text), phrases) for phrases in annotated]
    analyser.networks["heads"] = fit([_head_examples(*pair) for pair in heads], may_decline=True)
    for name, side in EDGES.items():
        analyser.networks[name] = fit([_edge_examples(*pair, side) for pair in heads], may_decline=False)
    typed = [p for p in annotated if p.text.language == language and (p.given_type != UNKNOWN).any()]
    if typed:
        analyser.networks["types"] = fit(list(map(_type_examples, typed)), may_decline=False)
    analyser.networks["chains"] = fit([_chain_examples(analyser, phrases) for phrases in annotated], may_decline=True)
    return analyser


def _frozen(lexicon: Lexicon) -> Lists:
    lists = {name: {word: group or name for word, group in lexicon[name].labels.items()} for name in LISTS}
    kinds, hypernyms = lexicon["restatements"].groups.get("kind", []), lexicon["hypernyms"].groups
    return lists | {"hypernyms": {noun: kind for kind in kinds for noun in hypernyms.get(kind, ())}}


def _mention_of(word: Indices, is_coordination: BoolColumn, phrases: Phrases) -> Indices:
    """The row of the mention that each word heads, or -1. Of two, the longer is the coordination."""
    rows = np.full((len(phrases.text.words), 2), -1)
    same_head, length = Groups(phrases.head), phrases.end - phrases.start
    shortest, longest = same_head.first(length), same_head.first(-length)
    rows[phrases.head, 0] = np.where(phrases.is_coordination[shortest] & (shortest == longest), -1, shortest)
    rows[phrases.head, 1] = np.where(phrases.is_coordination[longest] | (shortest != longest), longest, -1)
    return np.asarray(rows[word, is_coordination.astype(np.intp)])


def _head_examples(heads: Heads, phrases: Phrases) -> Examples:
    return Examples(heads.options(), _mention_of(heads.word, heads.is_coordination, phrases)[:, None] >= 0)


def _edge_examples(heads: Heads, phrases: Phrases, side: int) -> Examples:
    rows = _mention_of(heads.word, heads.is_coordination, phrases)
    options, edges = heads[rows >= 0].edges(side)
    right = (phrases.start if side == LEFT else phrases.end - 1)[rows[rows >= 0]]
    return Examples(options, (edges == right[options.question])[:, None])


def _type_examples(phrases: Phrases) -> Examples:
    return Examples(phrases.type_options(), phrases.given_type[:, None] == np.arange(len(ENTITY_TYPES)))


def _chain_examples(analyser: Analyser, annotated: Phrases) -> Examples:
    """Chains are learnt over the mentions and types that the analyser itself finds, errors included."""
    found = Phrases(annotated.text, analyser.mentions(annotated.text))
    rows = _mention_of(found.head, found.is_coordination, annotated)
    entity = np.where(rows >= 0, annotated.entity[rows], -1 - found.index)
    chains = analyser.chains(found, analyser.type_shares(found))
    # Where a corpus leaves possessives out, it does not say that they refer to nothing.
    is_known = ((rows >= 0) | ~(chains.is_personal & found.text.words.is_possessor[found.head]))[chains.anaphor]
    return Examples(chains.options()[is_known], (entity[chains.anaphor] == entity[chains.candidate])[is_known, None])
