"""Annotated documents as examples for the network. Each says what its corpus marks, and what it does not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulebridge.core.document import Document, Mention, Span, in_order
from rulebridge.core.gold import Gold
from rulebridge.formats import Reading
from rulebridge.formats.labels import label_map
from rulebridge.models.network.examples import LabelledAnaphor, TrainingText
from rulebridge.models.network.inputs import Tokens, without_prepositions
from rulebridge.syntax import with_syntax
from rulebridge.training.corpus import SOFT_LABELS, relation_name

if TYPE_CHECKING:
    from rulebridge.training.examples import Setup

ACCESSIBLE = re.compile("acc|mediated|unused|contained|-sit", re.IGNORECASE)  # in GUM's, ISNotes' and RefLex's labels
LONGEST = 2500  # words; a longer document is learned from in excerpts, which bounds memory


def network_examples(readings: Sequence[Reading], setup: "Setup") -> list[TrainingText]:
    lexicon = setup.lexicon(readings[0].document.language)
    documents = with_syntax([reading.document for reading in readings], lexicon)
    relations = label_map(lexicon.settings, "bridging_relations")
    return [
        excerpt
        for reading, document in zip(readings, documents, strict=True)
        for excerpt in _excerpts(_example(document, (reading.gold or Gold()).placed_on(document), relations))
    ]


def _example(document: Document, gold: Gold, relations: Mapping[str, str]) -> TrainingText:
    """The ends of links are mentions too, also where the corpus marks no others."""
    given = [] if document.has_found_chains else document.mentions or []
    has_all = bool(given) and document.has_singletons
    ends = {span for anaphor, link in gold.links.items() for span in (anaphor, *link.antecedents)}
    first_free, head_of = 1 + max((mention.entity for mention in given), default=0), document.words.head_of
    added = [] if has_all else [Mention(*span, head_of(*span), n) for n, span in enumerate(sorted(ends), first_free)]
    marked = in_order([*given, *added])
    mentions = without_prepositions(replace(document, mentions=marked))
    spans: dict[Span, Span] = {old[:2]: new[:2] for old, new in zip(marked, mentions, strict=True)}
    anaphors = [
        LabelledAnaphor(
            spans.get(anaphor, anaphor),
            frozenset(spans.get(span, span) for span in link.antecedents),
            relation_name(link, relations),
            SOFT_LABELS.get(link.confidence, 1),
        )
        for anaphor, link in gold.links.items()
    ]
    accessible = frozenset(spans.get(span, span) for span, label in gold.status.items() if ACCESSIBLE.search(label))
    return TrainingText(
        Tokens.of(document),
        in_order(mentions),
        has_all,
        bool(given) and document.has_chains,
        anaphors if gold.is_labelled else None,
        accessible if has_all and len(set(gold.status.values())) > 1 else None,
    )


def _excerpts(example: TrainingText) -> Iterator[TrainingText]:
    """Of about equal length, and cut between sentences where there is a break near."""
    sentences, start = example.tokens.sentences, 0
    for remaining in range(-(-len(example) // LONGEST), 0, -1):
        aim = start + (len(example) - start) // remaining
        breaks = (word for word in range(aim, min(aim + 200, len(example))) if sentences[word] != sentences[aim - 1])
        end = next(breaks, aim)
        yield _excerpt(example, start, end)
        start = end


def _excerpt(example: TrainingText, start: int, end: int) -> TrainingText:
    def moved(span: Span) -> Span:
        return span[0] - start, span[1] - start

    forms, gaps, sentences = example.tokens
    inside = [mention for mention in example.mentions if start <= mention.start and mention.end <= end]
    return replace(
        example,
        tokens=Tokens(forms[start:end], gaps[start:end], sentences[start:end]),
        mentions=[Mention(*moved(m[:2]), m.head - start, m.entity, m.type) for m in inside],
        anaphors=example.anaphors
        and [
            anaphor._replace(span=moved(anaphor.span), antecedents=frozenset(map(moved, anaphor.antecedents)))
            for anaphor in example.anaphors
            if start <= anaphor.span[0] < end
        ],
        accessible=example.accessible and frozenset(map(moved, example.accessible)),
    )
