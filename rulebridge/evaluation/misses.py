"""The gold links one by one: what became of each, and for a miss, which rule came closest and what stopped it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from rulebridge.core.document import Span
from rulebridge.core.gold import GoldLink
from rulebridge.engine import NO_RULE, NOT_TRIED
from rulebridge.engine.conditions import Scope, lines_passed
from rulebridge.evaluation.answers import NEVER, Outcome
from rulebridge.evaluation.funnels import STAGES, Funnel
from rulebridge.features import BoolColumn
from rulebridge.features.columns import Indices

FOUND = len(STAGES)


class GoldLinks:
    """A table with a row for each gold link of a batch, in document order; also for one whose anaphor is no mention."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome, self.mentions, golds = outcome, outcome.answers.mentions, outcome.answers.golds
        keyed = {(doc, span): gold.links[span] for doc, gold in enumerate(golds) if gold for span in sorted(gold.links)}
        self.links = list(keyed.values())
        self.doc = np.array([doc for doc, _ in keyed], np.intp)
        spans = [(*span, *closest_antecedent(span, link)) for (_, span), link in keyed.items()]
        in_table = np.array(spans, np.intp).reshape(-1, 4) + self.mentions.words.offsets[self.doc, None]
        self.start, self.end, self.antecedent_start, self.antecedent_end = in_table.T
        self.has_antecedent = np.array([bool(link.antecedents) for link in self.links], bool)

        number_of = {key: number for number, key in enumerate(keyed)}
        self.number_of_row = np.full(len(self.mentions), -1)
        rows = np.flatnonzero(outcome.answers.is_anaphor)
        for row, doc in zip(rows.tolist(), self.mentions.doc[rows].tolist(), strict=True):
            if (gold := golds[doc]) and (anaphor := gold.anaphor_at(self.mentions.spans[row])):
                self.number_of_row[row] = number_of[doc, anaphor]
        # Of several rows that stand for one anaphor, the one that was scored is written last.
        rows = rows[np.lexsort((outcome.resolution.tried[rows], outcome.is_recognised[rows]))]
        self.row = np.full(len(keyed), -1)
        self.row[self.number_of_row[rows]] = rows

    def __len__(self) -> int:
        return len(self.links)

    def at_anaphor(self, column: Indices | BoolColumn, missing: int) -> Indices:
        """A column of the mentions, read at each link's anaphor."""
        return np.asarray(np.append(column, missing)[self.row], np.intp)

    @cached_property
    def is_recognised(self) -> BoolColumn:
        return self.at_anaphor(self.outcome.is_recognised, 0).astype(bool)

    @cached_property
    def is_resolved(self) -> BoolColumn:
        return self.at_anaphor(self.outcome.right_rank == 0, 0).astype(bool)


def closest_antecedent(anaphor: Span, link: GoldLink) -> Span:
    """The right answer to show: if possible one that ends before the anaphor. Without any, the anaphor itself."""
    return max(link.antecedents, key=lambda span: (span[1] <= anaphor[0], span[1], -span[0]), default=anaphor)


class Misses:
    """For each gold link: the `stage` at which it was lost (or FOUND), the closest `rule`, and that rule's `step`.

    The closest rule is the one that took the link to the latest stage; then the one that ranked the answer highest;
    then the one that passed the largest share of that stage's lines; then the last, most general one. A link that
    the rule set's filter stopped has no rule, and its step is the line of the filter.
    """

    def __init__(self, links: GoldLinks, funnels: Sequence[Funnel]) -> None:
        self.links, columns = links, np.arange(len(links))
        self.passed = np.array([links.at_anaphor(funnel.of_answer, NOT_TRIED) for funnel in funnels], np.intp)
        self.passed = self.passed.reshape(len(funnels), len(links))
        self.rule, self.step = np.full(len(links), NO_RULE), self._filter_lines_passed()
        self.stage = np.where(self.step >= 0, STAGES.index("filter"), STAGES.index("mention"))
        if linking := [funnel for funnel in funnels if funnel.trace.ranking]:
            keys = np.stack([self._closeness(funnel) for funnel in linking], axis=-1)
            closest = np.lexsort(-keys[::-1])[:, 0]
            rule = np.array([funnel.number for funnel in linking])[closest]
            tried = self.passed[rule, columns] != NOT_TRIED
            self.rule[tried], self.step[tried] = rule[tried], self.passed[rule, columns][tried]
            self.stage[tried] = keys[0, columns, closest][tried]
        else:  # blocking rules alone
            self.stage[links.at_anaphor(links.outcome.resolution.tried, 0) > 0] = STAGES.index("anaphor")

    def _closeness(self, funnel: Funnel) -> Indices:
        stages = np.array([*(STAGES.index(step.stage) for step in funnel.steps), FOUND])
        passed = np.maximum(self.passed[funnel.number], 0)
        first, stop = (np.searchsorted(stages, stages[passed], side) for side in ("left", "right"))
        rank = self.links.at_anaphor(funnel.right_rank, NEVER)
        return np.array(
            [stages[passed], -rank, 1000 * (passed - first) // (stop - first), np.full(len(rank), funnel.number)]
        )

    def _filter_lines_passed(self) -> Indices:
        """-1 where the filter is not to blame."""
        resolution, lines = self.links.outcome.resolution, self.links.outcome.resolution.rule_set.anaphor
        stopped = self.links.at_anaphor(~resolution.tried, 0).astype(bool)
        passed = np.full(len(self.links), -1)
        passed[stopped] = lines_passed(lines, Scope.of_mentions(resolution.mentions, self.links.row[stopped]))
        return np.where(passed < len(lines), passed, -1)
