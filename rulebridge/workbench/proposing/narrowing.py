"""One more condition for a rule that misfires: a test of its anaphor, or of the antecedent that it chose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from rulebridge.core.progress import tracked
from rulebridge.dsl import Rule
from rulebridge.engine.conditions import Scope, holds
from rulebridge.features import Pairs
from rulebridge.workbench.proposing.conditions import ShortConditions
from rulebridge.workbench.proposing.study import ProposalEvidence, Study, beats_chance

MIN_FOLDS = 2  # the same condition must be the best one with each of this many folds left out


@dataclass(frozen=True)
class Narrowing:
    old: Rule
    new: Rule
    key: str  # "anaphor" or "require"
    condition: str
    evidence: ProposalEvidence


def propose_conditions(study: Study, short: ShortConditions, rules: Sequence[Rule]) -> list[Narrowing]:
    """A rule with a model is left alone: the model may have been trained on these documents."""
    rules, found = list(rules), []
    for place, rule in enumerate(tracked(rules, "Trying conditions")):
        if not rule.models and (narrowing := _narrowed(study, short, rules[:place], rule, rules[place + 1 :])):
            rules[place] = narrowing.new
            found.append(narrowing)
    return found


def _narrowed(
    study: Study, short: ShortConditions, above: list[Rule], rule: Rule, below: list[Rule]
) -> Narrowing | None:
    current, without = study.decisions(*above, rule, *below), study.decisions(*above, *below)
    won = np.flatnonzero(study.decisions(rule).is_linked & ~study.decisions(*above).fired)
    right = int(current.is_right[won].sum())
    if not rule.antecedent or not right or not short.of_anaphor:
        return None
    precision = study.break_even(current)
    profit = (without.profit(precision) - current.profit(precision))[won]  # of leaving a mention to the rules below
    anaphors = Scope.of_mentions(study.mentions, won)
    links = Scope.of_pairs(Pairs(study.mentions, won, current.antecedent[won]), np.arange(len(won)))
    options = [(line, anaphors) for line in short.of_anaphor]
    options += [(line, links) for line in (*short.of_pair, *short.of_candidate)]
    by_fold = np.array([np.bincount(study.fold[won], profit * ~holds(*each), len(study.folds)) for each in options])
    chosen = (by_fold.sum(axis=1, keepdims=True) - by_fold).round(6).argmax(axis=0)  # with each fold left out
    best = int(np.bincount(chosen).argmax())
    held_out, (line, scope) = np.flatnonzero(chosen == best).tolist(), options[best]
    if len(held_out) < MIN_FOLDS:
        return None
    if scope is anaphors:
        key, new = "anaphor", replace(rule, anaphor=(*rule.anaphor, line))
    else:
        antecedent = replace(rule.antecedent, require=(*rule.antecedent.require, line))
        key, new = "require", replace(rule, antecedent=antecedent)
    evidence = study.evidence(current, study.decisions(*above, new, *below), held_out)

    # Dropping any links at all helps a poor rule. So those that stay must be clearly better than the rule was.
    stays = study.decisions(new).fired[won] & np.isin(study.fold[won], held_out)
    kept = int(current.is_right[won[stays]].sum())
    is_better = beats_chance(kept, int(stays.sum()) - kept, max(right / len(won), precision))
    return Narrowing(rule, new, key, line.text, evidence) if evidence and is_better else None
