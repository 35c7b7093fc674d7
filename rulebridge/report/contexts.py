"""Each document with its text, gold links and rule firings, as JSON for the page. static/data.js reads these rows."""

import json
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rulebridge.engine import NO_RULE, Trace
from rulebridge.engine.conditions import Scope
from rulebridge.evaluation.answers import NEVER
from rulebridge.evaluation.funnels import preference_values
from rulebridge.evaluation.misses import Misses
from rulebridge.features import Column, WordColumn
from rulebridge.features.columns import Indices
from rulebridge.report.rules import anaphor_operands, candidate_operands

LONGEST = 300_000  # characters shown of one document
FEWEST_CANDIDATES, MOST_CANDIDATES = 5, 10


class DocumentJson(NamedTuple):
    hash: int  # a large run shows the documents with the lowest hashes
    json: str


class DocumentEncoder:
    """Positions are code points in a document's text."""

    def __init__(self, misses: Misses, kinds: dict[str, list[str]], oracle: int) -> None:
        self.misses, self.links, self.kinds = misses, misses.links, kinds
        self.outcome, self.mentions = misses.links.outcome, misses.links.mentions
        self.depth = min(max(oracle, FEWEST_CANDIDATES), MOST_CANDIDATES)
        words, documents = self.mentions.words, self.mentions.documents
        self.start_char, self.end_char = (
            np.fromiter(chain.from_iterable(getattr(one.words, name) for one in documents), np.intp, len(words))
            for name in ("start_char", "end_char")
        )
        self.is_shown = self.start_char < LONGEST  # of each word

    def __iter__(self) -> Iterator[DocumentJson]:
        words, resolution = self.mentions.words, self.outcome.resolution
        firsts = np.flatnonzero((np.diff(words.sentence, prepend=-1) != 0) & self.is_shown)
        sentences = self._by_document(self.start_char[firsts].tolist(), words.doc[firsts])
        firings = [self._firings(number, trace) for number, trace in enumerate(resolution.traces)]
        gold = self._gold()
        for doc, document in enumerate(self.mentions.documents):
            content = {
                "id": document.id,
                "language": document.language,
                "genre": document.genre,
                "words": len(document.words),
                "scored": self.outcome.answers.golds[doc] is not None,
                "cut": len(document.text) > LONGEST,
                "text": document.text[: LONGEST + 500],  # room for the last phrase to end
                "sentences": sentences[doc],
                "gold": gold[doc],
                "firings": [of_rule[doc] for of_rule in firings],
            }
            yield DocumentJson(crc32(f"{document.id} {document.text[:1000]}".encode()), as_json(content))

    def _by_document(self, rows: Sequence[Any], doc: Indices) -> list[Sequence[Any]]:
        return _split(rows, doc, np.arange(len(self.mentions.documents)))

    def _characters(self, start: Indices, end: Indices) -> tuple[list[int], list[int]]:
        return self.start_char[start].tolist(), self.end_char[end - 1].tolist()

    def _gold(self) -> list[Sequence[Any]]:
        links, misses = self.links, self.misses
        start, end = self._characters(links.antecedent_start, links.antecedent_end)
        columns = [
            *self._characters(links.start, links.end),
            np.where(links.has_antecedent, start, -1).tolist(),
            end,
            links.at_anaphor(self.outcome.resolution.winner, NO_RULE).tolist(),
            *(column.tolist() for column in (misses.stage, misses.rule, misses.step, misses.passed.T)),
            *self.kinds.values(),
        ]
        rows, shown = list(zip(*columns, strict=True)), np.flatnonzero(self.is_shown[links.start])
        return self._by_document([rows[number] for number in shown.tolist()], links.doc[shown])

    def _firings(self, number: int, trace: Trace) -> list[Sequence[Any]]:
        mentions, golds = self.mentions, self.outcome.answers.golds
        rows = np.flatnonzero(trace.fired & self.is_shown[mentions.start])
        doc, link = mentions.doc[rows], self.links.number_of_row[rows]
        right_rank, scope = self.outcome.right_ranks[number], Scope.of_mentions(mentions, rows)
        statuses = (
            gold.status.get(mentions.spans[row], "") if (gold := golds[at]) else ""
            for row, at in zip(rows.tolist(), doc.tolist(), strict=True)
        )
        columns = [
            *self._characters(mentions.start[rows], mentions.end[rows]),
            self.outcome.resolution.winner[rows].tolist(),
            np.where(link >= 0, link - np.searchsorted(self.links.doc, doc), -1).tolist(),
            np.where(right_rank[rows] == NEVER, -1, right_rank[rows]).tolist(),
            statuses,
            *(self._candidates(trace, rows, right_rank) if len(rows) else ()),
            *(_plain(scope.values(operand)) for operand in anaphor_operands(trace.rule) if len(rows)),
        ]
        return self._by_document(list(zip(*columns, strict=False)), doc)

    def _candidates(self, trace: Trace, rows: Indices, right_rank: Indices) -> tuple[Any, Any]:
        """For each anaphor, how many candidates were ranked; and the first few, with the right one wherever it is."""
        if not (ranking := trace.ranking) or not trace.rule.antecedent:
            return repeat(0), repeat(())
        anaphor = ranking.pairs.anaphor[ranking.order]
        keep = (ranking.rank < self.depth) | (ranking.rank == right_rank[anaphor])
        keep &= self.is_shown[self.mentions.start[anaphor]]
        scope = ranking.scope(ranking.order[keep])
        columns = [
            *self._characters(self.mentions.start[scope.rows], self.mentions.end[scope.rows]),
            *(_plain(preference_values(line, scope)) for line in trace.rule.antecedent.prefer),
            *(_plain(scope.values(operand)) for operand in candidate_operands(trace.rule)),
        ]
        return np.bincount(anaphor)[rows].tolist(), _split(list(zip(*columns, strict=True)), anaphor[keep], rows)


def _split(rows: Sequence[Any], keys: Indices, wanted: Indices) -> list[Sequence[Any]]:
    """The rows of each wanted key; the keys are sorted."""
    firsts, stops = (np.searchsorted(keys, wanted, side).tolist() for side in ("left", "right"))
    return [rows[first:stop] for first, stop in zip(firsts, stops, strict=True)]


def _plain(column: Column) -> list[Any]:
    """Short JSON values: whole numbers without a point, and None for a missing one."""
    if isinstance(column, WordColumn):
        return [word or None for word in column]
    if column.dtype.kind != "f":
        return list(column.tolist())
    rounded, is_known = column.astype(float).round(4), np.isfinite(column)
    is_whole = is_known & (rounded == rounded.round()) & (abs(rounded) < 1e15)
    values: NDArray[Any] = rounded.astype(object)
    values[is_whole], values[~is_known] = rounded[is_whole].astype(int), None
    return list(values.tolist())


def as_json(value: object) -> str:
    """With no `<` in it, nothing in a corpus or a rule can end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")
