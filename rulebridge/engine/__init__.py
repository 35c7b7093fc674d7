"""Applies a rule set to a table of mentions.

Every rule runs on every mention: its `anaphor` lines filter them, and its `antecedent` part ranks candidates for
those that pass. A mention then goes to the first rule that fired on it. What each rule did is kept as a `Trace`,
from which links, reports and explanations are read.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from rulebridge.core.document import Link, Span
from rulebridge.dsl import Rule, RuleSet
from rulebridge.dsl.rules import Condition, Operand
from rulebridge.engine.conditions import Scope, lines_passed
from rulebridge.engine.ranking import KEPT, PairTest, Ranking, rank
from rulebridge.features import BoolColumn, Mentions
from rulebridge.features.columns import Indices, any_of, run_starts

NOT_TRIED = NO_RULE = -1


@dataclass(frozen=True, eq=False)
class Trace:
    """What one rule did, whether or not it won."""

    rule: Rule
    passed: Indices  # for each row of the mentions, how many `anaphor` lines it passes, or NOT_TRIED
    ranking: Ranking | None  # None for a blocking rule
    is_fallback: bool = False

    @cached_property
    def fired(self) -> BoolColumn:
        if self.ranking is None:
            return np.asarray(self.passed == len(self.rule.anaphor))
        return any_of(self.ranking.pairs.anaphor[self.ranking.order], len(self.passed))

    def keeping(self, wanted: PairTest) -> "Trace":
        blocks = self.ranking and self.ranking.blocks
        return replace(self, ranking=blocks.ranking(wanted)) if blocks else self

    def refusal(self, row: int) -> Condition | None:
        """The line of `require` that kept the rule from firing on a mention, if one did."""
        if self.rule.antecedent and self.ranking and not self.fired[row] and len(self.ranking.before_require.of(row)):
            return self.rule.antecedent.require[int(self.ranking.met[row])]
        return None


@dataclass(frozen=True)
class Resolution:
    """The result of applying a rule set: one trace for each rule, in order of precedence."""

    rule_set: RuleSet
    mentions: Mentions
    tried: BoolColumn  # the rows that pass the rule set's own filter
    traces: tuple[Trace, ...]

    @cached_property
    def winner(self) -> Indices:
        """For each row, the number of the first trace that fired, or NO_RULE."""
        winner = np.full(len(self.mentions), NO_RULE)
        for number, trace in reversed(list(enumerate(self.traces))):
            winner[trace.fired] = number
        return winner

    def keeping(self, wanted: PairTest) -> "Resolution":
        """The same result, with rankings that are sure to hold the wanted pairs. Only a large pool may lack any."""
        if not any(trace.ranking and trace.ranking.blocks for trace in self.traces):
            return self
        return replace(self, traces=tuple(trace.keeping(wanted) for trace in self.traces))

    def links(self, oracle: int = 1) -> list[Link]:
        """The links in document order, each with up to `oracle` candidates."""
        full = self if oracle <= KEPT else self.keeping(lambda block: (block.place >= 0) & (block.place < oracle))
        winners = set(self.winner.tolist()) - {NO_RULE}
        found = dict(link for number in winners for link in full._won_by(number, oracle))
        return [found[row] for row in sorted(found)]

    def _won_by(self, number: int, oracle: int) -> Iterator[tuple[int, Link]]:
        rule, ranking, mentions = self.traces[number].rule, self.traces[number].ranking, self.mentions
        if ranking is None:
            return
        best = ranking.scope(ranking.best[self.winner[ranking.pairs.anaphor[ranking.best]] == number])
        scores, relations = (
            best.plain_values(given) if isinstance(given, Operand) else [given] * len(best)
            for given in (rule.score, rule.relation)
        )
        listed = ranking.order[(ranking.rank < oracle) & (self.winner[ranking.pairs.anaphor[ranking.order]] == number)]
        phrases = mentions.phrases(ranking.pairs.candidate[listed])
        bounds = pairwise([*run_starts(ranking.pairs.anaphor[listed]).tolist(), len(listed)])
        columns = best.anaphors.tolist(), mentions.phrases(best.anaphors), bounds, scores, relations
        for row, anaphor, (first, stop), score, relation in zip(*columns, strict=True):
            score, relation = None if score is None else round(float(score), 4), str(relation) if relation else None
            yield row, Link(mentions.document(row).id, rule.name, anaphor, tuple(phrases[first:stop]), score, relation)


def passing_filter(lines: tuple[Condition, ...], mentions: Mentions) -> BoolColumn:
    """Which rows are mentions and pass all the lines."""
    passed = lines_passed(lines, Scope.of_mentions(mentions, mentions.index))
    return np.asarray(mentions.is_mention & (passed == len(lines)))


def apply_rule(rule: Rule, mentions: Mentions, tried: BoolColumn) -> Trace:
    passed = np.full(len(mentions), NOT_TRIED)
    passed[tried] = lines_passed(rule.anaphor, Scope.of_mentions(mentions, tried.nonzero()[0]))
    if not rule.antecedent:
        return Trace(rule, passed, None)
    anaphors, of_pairs = (passed == len(rule.anaphor)).nonzero()[0], [each for each in rule.features if each.of_pairs]
    return Trace(rule, passed, rank(rule.antecedent, mentions, anaphors, of_pairs))


def resolve(
    rule_set: RuleSet,
    mentions: Mentions,
    anaphors: Sequence[Collection[Span]] | None = None,
    apply: Callable[[Rule, Mentions, BoolColumn], Trace] = apply_rule,
) -> Resolution:
    """Apply a rule set. If `anaphors` gives each document's anaphors, only these are tried, with no filter or block."""
    if anaphors is None:
        tried = passing_filter(rule_set.anaphor, mentions)
        traces = [apply(rule, mentions, tried) for rule in rule_set.precedence]
    else:
        listed = [span in anaphors[doc] for doc, span in zip(mentions.doc.tolist(), mentions.spans, strict=True)]
        tried = mentions.is_mention & np.array(listed, bool)
        traces = [apply(rule, mentions, tried) for rule in rule_set.precedence if rule.antecedent]
        if rule_set.fallback:
            fallback = apply(replace(rule_set.fallback, anaphor=()), mentions, tried)
            traces.append(replace(fallback, is_fallback=True))
    return Resolution(rule_set, mentions, tried, tuple(traces))
