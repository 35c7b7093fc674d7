"""Turning annotated documents into the examples that a kind of model learns from.

A kind names the type of its examples in `Model.learns_from`. `EXAMPLES` has a function for each type, which is called
once for each fold of the corpus.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rulebridge.core.document import Document, in_order
from rulebridge.core.yamlio import Node
from rulebridge.dsl import Loader
from rulebridge.engine import passing_filter
from rulebridge.evaluation.analysis import character_spans
from rulebridge.evaluation.answers import Answers
from rulebridge.features import Mentions, WordColumn
from rulebridge.formats import Reading
from rulebridge.formats.labels import label_map
from rulebridge.lexicon import Lexicon
from rulebridge.models import Analyser, analyse
from rulebridge.models.job import LabelledTable
from rulebridge.syntax import Coref
from rulebridge.training.corpus import SOFT_LABELS, as_raw_text, relation_name
from rulebridge.training.network import network_examples

OWN_PARSES = 3  # an analyser also sees every third document with the corpus's own syntax


@dataclass(frozen=True)
class Setup:
    """How a corpus is prepared for training and for cross-validation."""

    loader: Loader
    coref: Coref | None = None
    raw: bool = False  # whether each text is also used as if it had come without any annotation
    anaphor: Node | None = None  # the recipe's conditions on the mentions to learn from

    def lexicon(self, language: str) -> Lexicon:
        own = self.loader.lexicon
        return own if language == own.language else Lexicon(language, own.folder, home=own.home)

    def raw_text(self, readings: Sequence[Reading]) -> list[Reading]:
        return as_raw_text(readings, self.lexicon(readings[0].document.language))

    def versions(self, readings: Sequence[Reading]) -> dict[str, Sequence[Reading]]:
        return {"given": readings} | ({"raw text": self.raw_text(readings)} if self.raw else {})

    def answers(self, readings: Sequence[Reading], analyser: Analyser | None = None) -> Answers:
        lexicon = self.lexicon(readings[0].document.language)
        documents = analyse([reading.document for reading in readings], lexicon, self.coref, analyser)
        return Answers(Mentions(documents, lexicon), [reading.gold for reading in readings])


def labelled_table(readings: Sequence[Reading], setup: Setup) -> LabelledTable:
    """For the kinds that learn bridging from the features of mentions and pairs."""
    conditions = setup.loader.context.conditions(setup.anaphor)
    setup.loader.problems.raise_any()
    answers = setup.answers([reading for version in setup.versions(readings).values() for reading in version])
    mentions, rows = answers.mentions, np.flatnonzero(answers.is_best_fit)
    names = label_map(mentions.lexicon.settings, "bridging_relations")
    confidence, relation = np.zeros(len(mentions)), [""] * len(mentions)
    for row in rows.tolist():
        if (gold := answers.golds[mentions.doc[row]]) and (anaphor := gold.anaphor_at(mentions.spans[row])):
            link = gold.links[anaphor]
            confidence[row], relation[row] = SOFT_LABELS.get(link.confidence, 1), relation_name(link, names)
    return LabelledTable(
        mentions=mentions,
        is_anaphor=answers.is_best_fit,
        confidence=confidence,
        is_right=answers.is_right,
        status=answers.status,
        relation=WordColumn.of(relation),
        passes_filter=passing_filter(conditions, mentions),
        anaphor_count=answers.total,
    )


def annotated_documents(readings: Sequence[Reading], setup: Setup) -> list[Document]:
    """For analysers: the corpus's mentions and chains on spaCy's parse and on its own, since users bring either."""
    annotated = [reading.document for reading in readings]
    parsed = [reading.document for reading in setup.raw_text(readings)]
    with_own_syntax = [document for document in annotated[::OWN_PARSES] if document.has_syntax]
    return list(map(with_mentions_of, [*annotated, *with_own_syntax], [*parsed, *with_own_syntax]))


def with_mentions_of(annotated: Document, parsed: Document) -> Document:
    """Carry mentions over to another parse of the same text, where its words allow."""
    words, given = parsed.words, annotated.mentions or []
    first = {char: word for word, char in reversed(list(enumerate(words.start_char)))}
    last = {char: word for word, char in enumerate(words.end_char)}
    mentions = []
    for mention, (start_char, end_char) in zip(given, character_spans(annotated, given), strict=True):
        if start_char in first and end_char in last and (start := first[start_char]) < (end := last[end_char] + 1):
            mentions.append(mention._replace(start=start, end=end, head=words.head_of(start, end)))
    return replace(parsed, mentions=in_order(mentions))


EXAMPLES: dict[str, Callable[[Sequence[Reading], Setup], Any]] = {
    "tables": labelled_table,
    "documents": annotated_documents,
    "texts": network_examples,
}
