"""Which links of each document were right: what a run keeps in verdicts.jsonl, so that runs can be compared."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from rulebridge.core.files import json_line
from rulebridge.core.gold import Gold
from rulebridge.evaluation.answers import Outcome


class Verdicts(NamedTuple):
    doc: str
    text: str  # a digest
    answers: str | None  # a digest of the gold links; None for a document that is not scored
    gold: int
    anaphors: list[int | None]  # for each link, the number of the gold anaphor that it finds
    right: list[bool]  # for each link

    def as_line(self) -> str:
        return json_line(self._asdict())


def verdicts(outcome: Outcome) -> Iterator[Verdicts]:
    """One for each document. Its lists line up with its lines in links.jsonl."""
    mentions, linked = outcome.resolution.mentions, np.flatnonzero(outcome.is_linked)
    by_document = np.split(linked, np.searchsorted(mentions.doc[linked], np.arange(1, len(mentions.documents))))
    for document, gold, rows in zip(mentions.documents, outcome.answers.golds, by_document, strict=True):
        numbers = {span: number for number, span in enumerate(sorted(gold.links if gold else ()))}
        found = (gold.anaphor_at(mentions.spans[row]) if gold and outcome.is_recognised[row] else None for row in rows)
        anaphors, right = [numbers[span] if span else None for span in found], (outcome.right_rank[rows] == 0).tolist()
        yield Verdicts(
            document.id, _digest(document.text), _of_links(gold) if gold else None, len(numbers), anaphors, right
        )


def _of_links(gold: Gold) -> str:
    return _digest(repr(sorted((anaphor, sorted(link.antecedents)) for anaphor, link in gold.links.items())))


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=8).hexdigest()
