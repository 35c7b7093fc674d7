"""Each document with its text, gold links and rule firings, as JSON for the page. static/data.js reads these rows."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from rulebridge.core.versions import digest
from rulebridge.dsl.rules import Operand
from rulebridge.engine import Trace
from rulebridge.engine.conditions import Scope
from rulebridge.evaluation.answers import NEVER, Answers
from rulebridge.evaluation.funnels import Funnel, preference_values
from rulebridge.evaluation.misses import GoldLinks, Misses
from rulebridge.features import Column, WordColumn
from rulebridge.features.columns import Indices
from rulebridge.formats.judgements import Corrections
from rulebridge.report.rules import anaphor_operands, candidate_operands

LONGEST = 300_000  # characters shown of one document
FEWEST_CANDIDATES, MOST_CANDIDATES = 5, 10


class DocumentJson(NamedTuple):
    id: str
    hash: int  # a large run shows the documents with the lowest hashes
    members: str  # all of the JSON object but its id and its braces

    def __str__(self) -> str:
        return f'{{"id":{embedded_json(self.id)},{self.members}}}'


class RuleJson(NamedTuple):
    """What one rule did in each document."""

    firings: list[str]
    absences: list[str]  # by the number of a gold link, why its antecedent is no candidate


class DocumentEncoder:
    """Encodes a batch in three parts: what no rule changes, what one rule did, and what depends on all rules.

    Positions are code points in a document's text.
    """

    def __init__(self, answers: Answers, links: GoldLinks, kinds: dict[str, list[str]], oracle: int) -> None:
        self.answers, self.mentions, self.links, self.kinds = answers, answers.mentions, links, kinds
        self.depth = min(max(oracle, FEWEST_CANDIDATES), MOST_CANDIDATES)
        words, documents = self.mentions.words, self.mentions.documents
        self.start_char, self.end_char = (
            np.fromiter(chain.from_iterable(getattr(one.words, name) for one in documents), np.intp, len(words))
            for name in ("start_char", "end_char")
        )
        self.is_shown = self.start_char < LONGEST  # of each word
        self.shown_links = np.flatnonzero(self.is_shown[links.start])

    def documents(
        self, misses: Misses, rules: Sequence[RuleJson], corrections: Iterable[Corrections]
    ) -> Iterator[DocumentJson]:
        shown, doc = self.shown_links, self.links.doc[self.shown_links]
        fates = np.vstack([misses.stage, misses.rule, misses.step, misses.passed]).T[shown].tolist()
        causes = [absence.cause if (absence := misses.absences.get(number)) else 0 for number in shown.tolist()]
        columns = (
            self.mentions.documents,
            self._fixed,
            corrections,
            *(self._by_document(x, doc) for x in (fates, causes)),
        )
        for at, (document, fixed, marks, fate, cause) in enumerate(zip(*columns, strict=True)):
            changing = {
                "fates": fate,
                "causes": cause,
                "fileMarks": [mark.as_json() for mark in marks.marks],
                "fileFinish": marks.finish and marks.finish.as_json(),
            }
            firings, absences = (",".join([rule[part][at] for rule in rules]) for part in (0, 1))
            members = f'{fixed},{embedded_json(changing)[1:-1]},"firings":[{firings}],"absences":[{absences}]'
            yield DocumentJson(document.id, crc32(document.text[:1000].encode()), members)

    def rule(self, funnel: Funnel) -> RuleJson:
        absences: list[dict[int, str]] = [{} for _ in self.mentions.documents]
        rows = np.array(list(funnel.absences), np.intp)
        for row, number in zip(rows.tolist(), self._link_in_document(rows).tolist(), strict=True):
            absences[self.mentions.doc[row]][number] = str(funnel.absences[row])
        firings = [embedded_json(each) if each else "[]" for each in self._firings(funnel.trace)]
        return RuleJson(firings, [embedded_json(each) if each else "{}" for each in absences])

    @cached_property
    def _fixed(self) -> list[str]:
        mentions, words = self.mentions, self.mentions.words
        firsts = np.flatnonzero((np.diff(words.sentence, prepend=-1) != 0) & self.is_shown)
        sentences = self._by_document(self.start_char[firsts].tolist(), words.doc[firsts])
        rows = np.flatnonzero(mentions.is_mention & self.is_shown[mentions.start])
        edges = np.transpose([self.start_char[mentions.start[rows]], self.end_char[mentions.end[rows] - 1]])
        spans, gold, fixed = self._by_document(edges.ravel().tolist(), mentions.doc[rows].repeat(2)), self._gold(), []
        for doc, document in enumerate(mentions.documents):
            is_cut = len(document.text) > LONGEST
            text = document.text[: LONGEST + 500]  # room for the last phrase to end
            content = {
                "language": document.language,
                "genre": document.genre,
                "words": len(document.words),
                "scored": self.answers.golds[doc] is not None,
                "cut": is_cut,
                "text": text,
                "version": digest([text])[:16],
                "sentences": sentences[doc],
                "mentions": spans[doc],
                "gold": gold[doc],
            }
            fixed.append(embedded_json(content)[1:-1])
        return fixed

    def _by_document(self, rows: Sequence[Any], doc: Indices) -> list[Sequence[Any]]:
        return _split(rows, doc, np.arange(len(self.mentions.documents)))

    def _characters(self, start: Indices, end: Indices) -> tuple[list[int], list[int]]:
        return self.start_char[start].tolist(), self.end_char[end - 1].tolist()

    def _link_in_document(self, rows: Indices) -> Indices:
        """For each mention, the number that its gold link has in its document, or -1."""
        link = self.links.number_of_row[rows]
        return np.where(link >= 0, link - self.links.doc.searchsorted(self.mentions.doc[rows]), -1)

    def _gold(self) -> list[Sequence[Any]]:
        links, documents = self.links, self.mentions.documents
        start, end = self._characters(links.antecedent_start, links.antecedent_end)
        targets = [
            [edge for target in link.targets for edge in documents[doc].phrase(*target)[2:4]]
            for doc, link in zip(links.doc.tolist(), links.links, strict=True)
        ]
        ends = *self._characters(links.start, links.end), np.where(links.has_antecedent, start, -1).tolist(), end
        rows = list(zip(*ends, targets, *self.kinds.values(), strict=True))
        return self._by_document([rows[number] for number in self.shown_links.tolist()], links.doc[self.shown_links])

    def _firings(self, trace: Trace) -> list[Sequence[Any]]:
        mentions, golds = self.mentions, self.answers.golds
        rows = np.flatnonzero(trace.fired & self.is_shown[mentions.start])
        doc, scope = mentions.doc[rows], Scope.of_mentions(mentions, rows)
        if not len(rows):
            return self._by_document([], doc)
        right_rank = self.answers.right_rank(trace)
        statuses = (
            gold.status.get(mentions.spans[row], "") if (gold := golds[at]) else ""
            for row, at in zip(rows.tolist(), doc.tolist(), strict=True)
        )
        columns = [
            (rows - mentions.doc.searchsorted(doc)).tolist(),
            *self._characters(mentions.start[rows], mentions.end[rows]),
            self._link_in_document(rows).tolist(),
            np.where(right_rank[rows] == NEVER, -1, right_rank[rows]).tolist(),
            statuses,
            *self._candidates(trace, rows, right_rank),
            *(_plain(scope.values(operand)) for operand in anaphor_operands(trace.rule)),
        ]
        return self._by_document(list(zip(*columns, strict=False)), doc)

    def _candidates(self, trace: Trace, rows: Indices, right_rank: Indices) -> list[Iterable[Any]]:
        """Four columns: how many were ranked; the first few, and the right one; the link's score; its relation."""
        rule, ranking = trace.rule, trace.ranking
        if not ranking or not rule.antecedent:
            return [repeat(0), repeat(()), repeat(None), repeat(None)]
        anaphor = ranking.pairs.anaphor[ranking.order]
        keep = (ranking.rank < self.depth) | (ranking.rank == right_rank[anaphor])
        keep &= self.is_shown[self.mentions.start[anaphor]]
        scope, best = ranking.scope(ranking.order[keep]), ranking.scope(ranking.order[keep & (ranking.rank == 0)])
        columns = [
            *self._characters(self.mentions.start[scope.rows], self.mentions.end[scope.rows]),
            ranking.rank[keep].tolist(),
            *(_plain(preference_values(line, scope)) for line in rule.antecedent.prefer),
            *(_plain(scope.values(operand)) for operand in candidate_operands(rule)),
        ]
        return [
            ranking.ranked_count[rows].tolist(),
            _split(list(zip(*columns, strict=True)), anaphor[keep], rows),
            *(_plain(best.values(x)) if isinstance(x, Operand) else repeat(x) for x in (rule.score, rule.relation)),
        ]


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


def embedded_json(value: object) -> str:
    """With no `<` in it, nothing in a corpus or a rule can end the script element that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")
