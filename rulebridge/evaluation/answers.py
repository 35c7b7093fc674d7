"""The gold annotation as columns that line up with the engine's tables."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rulebridge.core.document import Span
from rulebridge.core.gold import Gold
from rulebridge.engine import Resolution, Trace
from rulebridge.features import BoolColumn, Mentions, Pairs, WordColumn
from rulebridge.features.columns import Groups, Indices

NEVER = np.iinfo(np.intp).max


class Answers:
    """A table of mentions, with what the gold says about each row."""

    def __init__(self, mentions: Mentions, golds: Sequence[Gold | None]) -> None:
        golds = [gold and gold.placed_on(document) for gold, document in zip(golds, mentions.documents, strict=True)]
        self.mentions, self.golds = mentions, golds
        self.total = sum(len(gold.links) for gold in golds if gold)  # also those that are no row of the table
        self.is_labelled = any(gold and gold.is_labelled for gold in golds)
        self.is_scored: BoolColumn = np.array([gold is not None for gold in golds], bool)[mentions.doc]
        self.anaphor = np.full(len(mentions), -1)  # rows that stand for the same gold anaphor share a number
        self.is_best_fit: BoolColumn = np.zeros(len(mentions), bool)  # of those rows, the one most like the gold span
        self._right: list[int] = []
        bounds = np.searchsorted(mentions.doc, np.arange(len(golds) + 1)).tolist()
        for gold, first, stop in zip(golds, bounds, bounds[1:], strict=False):
            if gold and gold.links:
                self._align(gold, range(first, stop))
        self.is_anaphor: BoolColumn = (self.anaphor >= 0) & mentions.is_mention

    def _align(self, gold: Gold, rows: range) -> None:
        rows_at: dict[Span, list[int]] = defaultdict(list)
        ends = {end for anaphor, link in gold.links.items() for _, end in (anaphor, *link.antecedents)}
        for row, span in enumerate(self.mentions.spans[rows.start : rows.stop], rows.start):
            if gold.by_first_word or span[1] in ends:  # few rows end where a gold span does
                rows_at[gold.core(span)].append(row)
        for anaphor in gold.links:
            right = [row for span in gold.antecedents_of(anaphor) for row in rows_at[span]]
            for row in (same := rows_at[gold.core(anaphor)]):
                self.anaphor[row] = same[0]
                self._right += [row * len(self.mentions) + candidate for candidate in right]
            if mentions := [row for row in same if self.mentions.is_mention[row]]:
                self.is_best_fit[min(mentions, key=lambda row: _misfit(self.mentions.spans[row], anaphor))] = True

    @property
    def anaphor_spans(self) -> list[set[Span]]:
        """For each document, what `--gold-anaphors` gives the engine: a mention for each gold anaphor."""
        spans: list[set[Span]] = [set() for _ in self.golds]
        for row in np.flatnonzero(self.is_best_fit).tolist():
            spans[self.mentions.doc[row]].add(self.mentions.spans[row])
        return spans

    def is_right(self, pairs: Pairs) -> BoolColumn:
        keys = pairs.anaphor * len(self.mentions) + pairs.candidate
        return np.asarray(self._sorted_right[np.searchsorted(self._sorted_right, keys)] == keys)

    @cached_property
    def _sorted_right(self) -> Indices:
        return np.sort(np.array([*self._right, NEVER]))

    def right_rank(self, trace: Trace) -> Indices:
        """For each row, the first place in the rule's oracle list that is right, from 0; else NEVER."""
        best = np.full(len(self.mentions), NEVER)
        if ranking := trace.ranking:
            right = self.is_right(ranking.pairs.only(ranking.order))
            np.minimum.at(best, ranking.pairs.anaphor[ranking.order[right]], ranking.rank[right])
        return best

    @cached_property
    def status(self) -> WordColumn:
        golds = (self.golds[doc] for doc in self.mentions.doc.tolist())
        labels = [
            gold.status.get(span, "") if gold else "" for gold, span in zip(golds, self.mentions.spans, strict=True)
        ]
        return WordColumn.of(labels).where(self.mentions.is_mention)


def _misfit(span: Span, gold: Span) -> tuple[int, int]:
    return abs(span[1] - gold[1]), abs(span[0] - gold[0])


@dataclass(frozen=True)
class Outcome:
    """What the rules predicted, beside the gold. Scores and reports are computed from this."""

    resolution: Resolution
    answers: Answers

    def __post_init__(self) -> None:
        if self.answers.total:  # the engine keeps only a part of a large pool, and scoring needs the right pairs
            kept = self.resolution.keeping(lambda block: self.answers.is_right(block.pairs))
            object.__setattr__(self, "resolution", kept)

    @cached_property
    def right_ranks(self) -> list[Indices]:
        return [self.answers.right_rank(trace) for trace in self.resolution.traces]

    @cached_property
    def is_linked(self) -> BoolColumn:
        links = [trace.ranking is not None for trace in self.resolution.traces]
        return np.array([*links, False])[self.resolution.winner]

    @cached_property
    def is_recognised(self) -> BoolColumn:
        """Each gold anaphor counts once, however many rows stand for it."""
        hits = self.is_linked & self.answers.is_anaphor
        return np.asarray(hits & (Groups(self.answers.anaphor).before(hits) == 0))

    @cached_property
    def right_rank(self) -> Indices:
        """For each recognised anaphor, the first right place in its winning rule's list; else NEVER."""
        ranks = np.full(len(self.is_linked), NEVER)
        for number, of_rule in enumerate(self.right_ranks):
            won = self.is_recognised & (self.resolution.winner == number)
            ranks[won] = of_rule[won]
        return ranks
