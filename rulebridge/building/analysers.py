"""Training an analyser on corpora with mentions and chains. It never sees their bridging or information status."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from rulebridge.analysis import with_syntax
from rulebridge.building.fitting import Examples, fit
from rulebridge.document import ENTITY_TYPES, Document
from rulebridge.evaluation.analysis import characters
from rulebridge.features.columns import Groups, Indices
from rulebridge.formats.reading import in_order
from rulebridge.lexicon import Lexicon
from rulebridge.models.analysers.analyser import EDGES, Analyser
from rulebridge.models.analysers.phrases import UNKNOWN, Phrases
from rulebridge.models.analysers.spans import LEFT, Heads
from rulebridge.models.analysers.text import Lists, Text

LISTS = ("pronouns", "determiners", "comparative_markers", "compounding", "noun_classes", "countries")


def as_raw_text(documents: Sequence[Document]) -> list[Document]:
    """Documents of one language, parsed anew from their text alone."""
    return with_syntax([Document(d.id, d.text, d.language) for d in documents], documents[0].language)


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
    language: str, corpora: Mapping[str, Sequence[Document]], lexicon_of: Callable[[str], Lexicon] = Lexicon
) -> Analyser:
    """`corpora` holds documents by language. Those of another language teach what languages have in common."""
    lists = {name: _frozen(lexicon_of(name)) for name in corpora}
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
    return {name: {word: group or name for word, group in lexicon[name].labels.items()} for name in LISTS}


def _mention_of(word: Indices, is_coordination: Indices, phrases: Phrases) -> Indices:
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
    return Examples(chains.options(), (entity[chains.anaphor] == entity[chains.candidate])[:, None])
