"""The gold links one by one: what became of each, and for a miss, which rule came closest and what stopped it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from rulebridge.core.document import Span
from rulebridge.core.gold import GoldLink
from rulebridge.engine import NO_RULE, NOT_TRIED
from rulebridge.engine.conditions import Scope, lines_passed
from rulebridge.engine.reasons import Absence, sentence
from rulebridge.evaluation.answers import NEVER, Answers, Outcome
from rulebridge.evaluation.funnels import STAGES, Funnel, written_steps
from rulebridge.features import BoolColumn
from rulebridge.features.columns import Indices

FOUND = len(STAGES)


class GoldLinks:
    """A table with a row for each gold link of a batch, in document order; also for one whose anaphor is no mention."""

    def __init__(self, answers: Answers) -> None:
        self.mentions, golds = answers.mentions, answers.golds
        keyed = {(doc, span): gold.links[span] for doc, gold in enumerate(golds) if gold for span in sorted(gold.links)}
        self.links = list(keyed.values())
        self.doc = np.array([doc for doc, _ in keyed], np.intp)
        spans = [(*span, *closest_antecedent(span, link)) for (_, span), link in keyed.items()]
        in_table = np.array(spans, np.intp).reshape(-1, 4) + self.mentions.words.offsets[self.doc, None]
        self.start, self.end, self.antecedent_start, self.antecedent_end = in_table.T
        self.has_antecedent = np.array([bool(link.antecedents) for link in self.links], bool)

        number_of = {key: number for number, key in enumerate(keyed)}
        self.number_of_row = np.full(len(self.mentions), -1)  # for each mention, the link whose anaphor it is
        self._rows = np.flatnonzero(answers.is_anaphor)
        for row, doc in zip(self._rows.tolist(), self.mentions.doc[self._rows].tolist(), strict=True):
            if (gold := golds[doc]) and (anaphor := gold.anaphor_at(self.mentions.spans[row])):
                self.number_of_row[row] = number_of[doc, anaphor]

    def __len__(self) -> int:
        return len(self.links)

    def anaphor_rows(self, *preferred: BoolColumn) -> Indices:
        """Each link's mention, or -1. Among several, the columns decide, the last one first."""
        rows, chosen = self._rows, np.full(len(self), -1)
        rows = rows[np.lexsort([column[rows] for column in preferred])]
        chosen[self.number_of_row[rows]] = rows
        return chosen


def closest_antecedent(anaphor: Span, link: GoldLink) -> Span:
    """The right answer to show: if possible one that ends before the anaphor. Without any, the anaphor itself."""
    return max(link.antecedents, key=lambda span: (span[1] <= anaphor[0], span[1], -span[0]), default=anaphor)


class Misses:
    """For each gold link: the `stage` at which it was lost (or FOUND), the closest `rule`, and that rule's `step`.

    The closest rule is the one that took the link to the latest stage; then the one that ranked the answer highest;
    then the one that passed the largest share of that stage's lines; then the last, most general one. A link that
    the rule set's filter stopped has no rule, and its step is the line of the filter.
    """

    def __init__(self, outcome: Outcome, links: GoldLinks, funnels: Sequence[Funnel]) -> None:
        self.outcome, self.links, self.funnels, columns = outcome, links, funnels, np.arange(len(links))
        self.row = links.anaphor_rows(outcome.answers.is_best_fit, outcome.resolution.tried, outcome.is_recognised)
        winner = self.at_anaphor(outcome.resolution.winner, NO_RULE)
        self.passed = np.empty((len(funnels), len(links)), np.intp)  # how many of each rule's steps each link passes
        for number, funnel in enumerate(funnels):
            passed = self.at_anaphor(funnel.of_answer, NOT_TRIED)
            self.passed[number] = passed + ((passed == len(funnel.steps) - 1) & (winner == number))
        self.rule, self.step = np.full(len(links), NO_RULE), self._filter_lines_passed()
        self.stage = np.where(self.step >= 0, STAGES.index("filter"), STAGES.index("mention"))
        if linking := [number for number, funnel in enumerate(funnels) if funnel.trace.ranking]:
            keys = np.stack([self._closeness(number) for number in linking], axis=-1)
            closest = np.lexsort(-keys[::-1])[:, 0]
            rule = np.array(linking)[closest]
            tried = self.passed[rule, columns] != NOT_TRIED
            self.rule[tried], self.step[tried] = rule[tried], self.passed[rule, columns][tried]
            self.stage[tried] = keys[0, columns, closest][tried]
        else:  # blocking rules alone
            self.stage[self.at_anaphor(outcome.resolution.tried, 0) > 0] = STAGES.index("anaphor")

    @classmethod
    def of(cls, outcome: Outcome) -> "Misses":
        funnels = [Funnel(outcome.answers, trace) for trace in outcome.resolution.traces]
        return cls(outcome, GoldLinks(outcome.answers), funnels)

    def at_anaphor(self, column: Indices | BoolColumn, missing: int) -> Indices:
        """A column of the mentions, read at each link's anaphor."""
        return np.where(self.row >= 0, column[self.row] if len(column) else missing, missing)

    @cached_property
    def absences(self) -> dict[int, Absence]:
        """For the links whose antecedent is not among the closest rule's candidates, why not."""
        lost = np.flatnonzero(self.stage == STAGES.index("pool")).tolist()
        return {number: self.funnels[self.rule[number]].absences[self.row[number]] for number in lost}

    def why(self, number: int) -> str:
        """What stopped a link, in the closest rule if there is one; nothing for a link that was found."""
        stage, rule, step = (int(column[number]) for column in (self.stage, self.rule, self.step))
        if stage == FOUND:
            return ""
        if rule != NO_RULE:
            return str(self.absences.get(number) or self.funnels[rule].steps[step].failure)
        if STAGES[stage] == "filter":
            return written_steps("filter", self.outcome.resolution.rule_set.anaphor)[step].failure
        return sentence("mention") if STAGES[stage] == "mention" else "no rule of this set makes links"

    def _closeness(self, number: int) -> Indices:
        stages = np.array([*(STAGES.index(step.stage) for step in self.funnels[number].steps), FOUND])
        first, stop = (stages.searchsorted(stages, side) for side in ("left", "right"))
        share = 1000 * (np.arange(len(stages)) - first) // (stop - first)
        passed, rank = np.maximum(self.passed[number], 0), self.at_anaphor(self.funnels[number].right_rank, NEVER)
        return np.array([stages[passed], -rank, share[passed], np.full(len(rank), number)])

    def _filter_lines_passed(self) -> Indices:
        """-1 where the filter is not to blame."""
        resolution, lines = self.outcome.resolution, self.outcome.resolution.rule_set.anaphor
        stopped = self.at_anaphor(~resolution.tried, 0).astype(bool)
        passed = np.full(len(self.links), -1)
        passed[stopped] = lines_passed(lines, Scope.of_mentions(resolution.mentions, self.row[stopped]))
        return np.where(passed < len(lines), passed, -1)
