"""Scoring the mentions, entity types and chains that an analyser found against those of a corpus."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from scipy.optimize import linear_sum_assignment

from rulebridge.core.document import Document, Mention, Span
from rulebridge.core.language import leading_words
from rulebridge.formats import Reading

Shares = dict[str, float]  # for each measure, the numerator under "NAME" and the denominator under "NAME of"


def character_spans(document: Document, phrases: Iterable[Span | Mention]) -> list[Span]:
    """Spans of words as spans of characters. In some languages, corpora differ on whether a mention includes its
    preposition, so there it is left out."""
    words, skips_prepositions, spans = document.words, bool(leading_words(document.language)), []
    for start, end, *_ in phrases:
        while skips_prepositions and words.pos[start] == "ADP" and start < end - 1:
            start += 1
        spans.append((words.start_char[start], words.end_char[end - 1]))
    return spans


def _by_characters(document: Document) -> dict[Span, Mention]:
    return dict(zip(character_spans(document, document.mentions or ()), document.mentions or (), strict=True))


def analysis_scores(documents: Iterable[tuple[Reading, Document]]) -> dict[str, float | None]:
    """Percentages, from each annotated document and the same text as analysed. Spans must be exact."""
    counts: Shares = defaultdict(float)
    for reading, analysed in documents:
        annotated, gold = reading.document, reading.gold
        right, found = _by_characters(annotated), _by_characters(analysed)
        both = right.keys() & found.keys()
        anaphors = set(character_spans(annotated, gold.links if gold else ()))
        right_given, found_given = _given(right), _given(found)
        typed = [span for span in both if right[span].type]
        nouns = [span for span in typed if annotated.words.pos[right[span].head] == "NOUN"]
        _add(counts, "anaphors found", len(anaphors & found.keys()), len(anaphors))
        _add(counts, "anaphors taken for given", len(anaphors & found_given), len(anaphors & found.keys()))
        for name, spans in (("types", typed), ("types of common nouns", nouns)):
            _add(counts, name, sum(right[span].type == found[span].type for span in spans), len(spans))
        for side, spans, given in (("P", list(found), found_given), ("R", list(right), right_given)):
            _add(counts, f"mentions {side}", len(both), len(spans))
            _add(counts, f"given {side}", len(right_given & found_given), len(given & both))
        _add_chains(counts, _chains(right), _chains(found))
    return _percentages(counts)


def _add(counts: Shares, name: str, part: float, whole: float) -> None:
    counts[name] += part
    counts[f"{name} of"] += whole


def _chains(mentions: dict[Span, Mention]) -> list[list[Span]]:
    """Without the entities that are mentioned once, as in the CoNLL-2012 task."""
    chains: dict[int, list[Span]] = {}
    for span, mention in mentions.items():
        chains.setdefault(mention.entity, []).append(span)
    return [chain for chain in chains.values() if len(chain) > 1]


def _given(mentions: dict[Span, Mention]) -> set[Span]:
    return {span for chain in _chains(mentions) for span in chain[1:]}


def _add_chains(counts: Shares, right: list[list[Span]], found: list[list[Span]]) -> None:
    """MUC, B³ and entity-based CEAF, all from the number of mentions that each two chains share."""
    shared = np.zeros((len(right), len(found)))
    chain_of = {span: number for number, chain in enumerate(found) for span in chain}
    for number, chain in enumerate(right):
        np.add.at(shared[number], [chain_of[span] for span in chain if span in chain_of], 1)
    right_sizes, found_sizes = (np.array([len(chain) for chain in chains]) for chains in (right, found))
    similarity = 2 * shared / np.add.outer(right_sizes, found_sizes)
    aligned = similarity[linear_sum_assignment(similarity, maximize=True)].sum()
    for side, table, sizes in (("R", shared, right_sizes), ("P", shared.T, found_sizes)):
        _add(counts, f"MUC {side}", np.maximum(table - 1, 0).sum(), (sizes - 1).sum())
        _add(counts, f"B3 {side}", ((table**2).sum(axis=1) / sizes).sum(), sizes.sum())
        _add(counts, f"CEAF {side}", aligned, len(sizes))


def _percentages(counts: Shares) -> dict[str, float | None]:
    names = [name for name in counts if not name.endswith(" of")]
    shares = {name: 100 * counts[name] / counts[f"{name} of"] for name in names if counts[f"{name} of"]}
    for name in (name.removesuffix(" P") for name in names if name.endswith(" P")):
        precision, recall = shares.get(f"{name} P", 0), shares.get(f"{name} R", 0)
        shares[f"{name} F1"] = 2 * precision * recall / ((precision + recall) or 1)
    shares["CoNLL F1"] = sum(shares.get(f"{name} F1", 0) for name in ("MUC", "B3", "CEAF")) / 3
    return {name: round(float(shares[name]), 1) if name in shares else None for name in sorted({*names, *shares})}
