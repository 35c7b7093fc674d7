"""Tuning a rule set on gold data: choose each rule's parameters, order the rules by precision, drop harmful ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from pathlib import Path

import numpy as np

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.progress import Progress
from rulebridge.dsl import Loader, Rule, RuleSet
from rulebridge.engine import apply_rule, passing_filter
from rulebridge.evaluation.answers import Answers
from rulebridge.evaluation.scores import figures
from rulebridge.features import BoolColumn
from rulebridge.workbench.rule_files import as_yaml, extending, plain

MAX_VARIANTS = 1000  # of one rule


@dataclass(frozen=True, eq=False)
class Variant:
    """A rule with certain parameters, and what it does to each mention of the corpus that it is tried on."""

    rule: Rule
    fired: BoolColumn
    is_right: BoolColumn

    def precision(self, rows: BoolColumn) -> float:
        """Counts one more wrong link, so that a rule that fired once and was right does not come first."""
        return int(np.count_nonzero(self.is_right & rows)) / (int(np.count_nonzero(self.fired & rows)) + 1)


Choice = list[Variant | None]  # for each rule of the set, its variant, or None to drop it


class Tuner:
    """Every variant runs once; the search and the cross-validation then only combine columns."""

    def __init__(self, rule_set: RuleSet, loader: Loader, folds: Sequence[Answers], progress: Progress):
        self.gold = np.array([fold.total for fold in folds])
        tried = [passing_filter(rule_set.anaphor, fold.mentions) for fold in folds]
        self.fold = np.repeat(np.arange(len(folds)), [rows.sum() for rows in tried])
        self.variants: list[list[Variant]] = []
        for done, rule in enumerate(rule_set.precedence, 1):
            self.variants.append([_apply(variant, folds, tried) for variant in _variants(rule, loader)])
            progress(done / len(rule_set.precedence))

    def counts(self, precedence: Sequence[Variant], folds: Sequence[int]) -> tuple[int, int, int]:
        """The right links, all links, and the gold links."""
        undecided, right, linked = np.isin(self.fold, folds), 0, 0
        for variant in precedence:
            right += int(np.count_nonzero(undecided & variant.is_right))
            linked += int(np.count_nonzero(undecided & variant.fired)) if variant.rule.antecedent else 0
            undecided &= ~variant.fired
        return right, linked, int(self.gold[list(folds)].sum())

    def search(self, folds: Sequence[int]) -> list[Variant]:
        """Change one rule at a time, for as long as that raises resolution F1 on these folds."""
        rows = np.isin(self.fold, folds)
        precision = {variant: variant.precision(rows) for variants in self.variants for variant in variants}

        def f1(choice: Choice) -> float:
            right, linked, gold = self.counts(_by_precision(choice, precision), folds)
            return right / max(linked + gold, 1)

        choice: Choice = [variants[0] for variants in self.variants]
        previous = None
        while choice != previous:
            previous = choice
            for place, variants in enumerate(self.variants):
                others = ([*choice[:place], variant, *choice[place + 1 :]] for variant in (*variants, None))
                choice = max([choice, *filter(any, others)], key=f1)
        return _by_precision(choice, precision)

    def scores(self, tuned: Sequence[Variant], cross_validate: bool) -> dict[str, dict[str, float | None]]:
        folds = range(len(self.gold))
        scores = {
            "as it was": figures(*self.counts([variants[0] for variants in self.variants], folds)),
            "tuned, on the data it was tuned to": figures(*self.counts(tuned, folds)),
        }
        if cross_validate:
            held_out = [self.counts(self.search([f for f in folds if f != fold]), [fold]) for fold in folds]
            scores[f"tuned, cross-validated in {len(folds)} folds"] = figures(*map(sum, zip(*held_out, strict=True)))
        return scores


def _variants(rule: Rule, loader: Loader) -> list[Rule]:
    """The rule as it is, then with each combination of the values that its parameters may try."""
    tries = {name: parameter.tries for name, parameter in rule.parameters.items() if parameter.tries}
    if prod(map(len, tries.values())) > MAX_VARIANTS:
        raise RulebridgeError(
            f"the 'try' lists of '{rule.name}' give over {MAX_VARIANTS} combinations", rule.node.place
        )
    combinations = (dict(zip(tries, values, strict=True)) for values in product(*tries.values()))
    return [rule, *(loader.with_settings(rule, settings) for settings in combinations if settings)]


def _apply(rule: Rule, folds: Sequence[Answers], tried: Sequence[BoolColumn]) -> Variant:
    fired, is_right = [], []
    for fold, rows in zip(folds, tried, strict=True):
        trace = apply_rule(rule, fold.mentions, rows)
        fired.append(trace.fired[rows])
        is_right.append(fold.right_rank(trace)[rows] == 0)
    return Variant(rule, np.concatenate(fired), np.concatenate(is_right))


def _by_precision(choice: Choice, precision: dict[Variant, float]) -> list[Variant]:
    """The kept rules, most precise first. No rule moves past a blocking rule."""
    kept = [variant for variant in choice if variant]
    blocks = [variant.rule.antecedent is None for variant in kept]
    section = dict(zip(kept, (2 * np.cumsum(blocks) - blocks).tolist(), strict=True))
    return sorted(kept, key=lambda variant: (section[variant], -precision[variant]))


def tuned_yaml(old: RuleSet, base: str, tuned: Sequence[Variant], out: Path, about: str) -> str:
    """A rule set that extends the old one, which is given by its name or file."""
    lines = ["precedence:"]
    for variant in tuned:
        rule = variant.rule
        values = {name: plain(parameter.value) for name, parameter in rule.parameters.items() if parameter.tries}
        item = as_yaml([rule.name]).rstrip() + (f": {as_yaml(values, inline=True).rstrip()}" if values else "")
        note = f"{variant.is_right.sum()} right of {variant.fired.sum()}" if rule.antecedent else "blocks"
        lines.append(f"  {item:70}  # {note}")
    dropped = [rule.name for rule in old.precedence if rule.name not in {variant.rule.name for variant in tuned}]
    return (
        extending(old, base, out, about) + "\n".join(lines) + "\n" + (as_yaml({"without": dropped}) if dropped else "")
    )
