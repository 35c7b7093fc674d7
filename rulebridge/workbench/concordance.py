"""`rulebridge find`: lists the mentions that meet some conditions, to try an idea before writing a rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from textwrap import indent
from typing import NamedTuple

import numpy as np

from rulebridge.core.errors import Place
from rulebridge.core.yamlio import Node, parse_yaml
from rulebridge.dsl import Loader, Rule
from rulebridge.dsl.rules import Operand
from rulebridge.engine import apply_rule
from rulebridge.engine.conditions import Scope
from rulebridge.evaluation.answers import Answers
from rulebridge.workbench.condition_results import as_text
from rulebridge.workbench.phrases import around, gold_antecedent, shown

CONTEXT = 45  # characters on each side


@dataclass(frozen=True)
class Query:
    conditions: Sequence[str]
    show: Sequence[str] = ()  # features whose values stand beside each hit
    by: str | None = None  # a feature by whose values the hits are counted
    models: Sequence[str] = ()
    gold: bool | None = None  # list only the gold anaphors, or only the others
    limit: int = 20
    rules: str | None = None  # a rule set, whose definitions and names for models the conditions may use

    def parsed(self, loader: Loader) -> tuple[Rule, list[Operand]]:
        """The conditions as a rule, and the features of `show` and `by`."""
        lines = "\n".join(f"- {indent(condition, '  ').strip()}" for condition in self.conditions)
        place = Place("--model")
        fields = {"rule": Node("find", place), "anaphor": parse_yaml(lines, "condition")}
        fields |= {"antecedent": Node("none", place), "models": Node([Node(m, place) for m in self.models], place)}
        rule = loader.rule(Node(fields, place), self.rules)
        context = replace(loader.context, features={**loader.context.features, **rule.model_features})
        options = [*(("--show", name) for name in self.show), *([("--by", self.by)] if self.by else [])]
        return rule, [context.operand(name, Node(name, Place(option))) for option, name in options]


class Hit(NamedTuple):
    doc: str
    before: str
    text: str
    after: str
    values: list[str]
    antecedent: str | None  # of a gold anaphor


@dataclass
class MentionCounts:
    """Mentions by some key: all, those in documents with gold, and the gold anaphors."""

    mentions: Counter[str | int] = field(default_factory=Counter)
    scored: Counter[str | int] = field(default_factory=Counter)
    anaphors: Counter[str | int] = field(default_factory=Counter)


@dataclass
class Concordance:
    query: Query
    hits: list[Hit] = field(default_factory=list)
    funnel: MentionCounts = field(default_factory=MentionCounts)  # by the number of conditions that have been applied
    groups: MentionCounts = field(default_factory=MentionCounts)  # by the value of `query.by`
    gold: int = 0
    is_labelled: bool = False

    def add(self, answers: Answers, loader: Loader) -> None:
        (rule, operands), mentions = self.query.parsed(loader), answers.mentions
        trace = apply_rule(rule, mentions, mentions.is_mention)
        rows = np.flatnonzero(trace.fired)
        values = [list(map(as_text, Scope.of_mentions(mentions, rows).plain_values(operand))) for operand in operands]
        self.gold += answers.total
        self.is_labelled |= answers.is_labelled
        kinds = {"mentions": mentions.is_mention, "scored": answers.is_scored, "anaphors": answers.is_anaphor}
        for name, which in kinds.items():
            steps = range(len(rule.anaphor) + 1)
            getattr(self.funnel, name).update({step: int(np.sum(which & (trace.passed >= step))) for step in steps})
            if self.query.by:
                getattr(self.groups, name).update(values[-1][hit] for hit in np.flatnonzero(which[rows]))
        listed = np.arange(len(rows))
        if self.query.gold is not None:
            listed = listed[answers.is_anaphor[rows] == self.query.gold]
        for hit in listed[: self.query.limit - len(self.hits)].tolist():
            row = int(rows[hit])
            before, after = around(mentions, row, CONTEXT)
            shown_values = [column[hit] for column in values[: len(self.query.show)]]
            text, antecedent = shown(mentions, row), gold_antecedent(answers, row)
            self.hits.append(Hit(mentions.document(row).id, before, text, after, shown_values, antecedent))
