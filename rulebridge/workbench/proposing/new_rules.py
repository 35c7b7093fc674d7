"""New rules for the anaphors that a rule set misses. They follow its own rules, the most precise first."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle

import numpy as np

from rulebridge.core.progress import Progress
from rulebridge.core.yamlio import parse_yaml
from rulebridge.dsl import Rule
from rulebridge.engine.conditions import Scope, holds
from rulebridge.features import BoolColumn
from rulebridge.workbench.proposing.bits import BitTable
from rulebridge.workbench.proposing.conditions import PLACE, ShortConditions
from rulebridge.workbench.proposing.search import MAX_CONDITIONS, Draft, RuleSearch
from rulebridge.workbench.proposing.study import FIRST_SIGNIFICANCE, SIGNIFICANCE, Decisions, ProposalEvidence, Study

PRECISIONS = (0.4, 0.25, 0.17, 0.0)  # that a rule must reach in each round; never less than the break-even precision
MAX_FAILURES = 4  # of the held-out test, in one round
MAX_RULES = 30
LINE_COST = 0.04  # in right links, times the root of the number of gold links, with which the noise grows
RARE = 0.04  # a kind of mention is blocked if no more than this share of them are anaphors
MIN_BLOCKED = 0.005  # of the mentions must be spared by each line of the blocking rule


@dataclass(frozen=True)
class NewRule:
    rule: Rule
    evidence: ProposalEvidence


def propose_rules(
    study: Study, short: ShortConditions, rules: Sequence[Rule], seed: int, progress: Progress
) -> list[NewRule]:
    """A blocking rule comes first, so that the others need not all repeat conditions such as `not is_given`."""
    taken, current = {rule.name for rule in rules}, study.decisions(*rules)
    names = (name for number in count(1) if (name := f"proposed-{number}") not in taken)
    lines = _blocking_lines(study, short, study.tried & ~current.fired & (study.fold != 0))
    blocks = [_parsed(study, next(names), [{"any of": lines}], "none")] if lines else []
    found = _linking_rules(study, short, current.then(study.decisions(*blocks)), names, seed, progress)
    linking = [new.rule for new in found]
    evidence = study.evidence(study.decisions(*rules, *linking), study.decisions(*rules, *blocks, *linking), [0])
    return [NewRule(blocks[0], evidence), *found] if evidence else found


def _blocking_lines(study: Study, short: ShortConditions, rows: BoolColumn) -> list[str]:
    scope = Scope.of_mentions(study.mentions, np.flatnonzero(rows))
    covered = np.array([holds(line, scope) for line in short.of_anaphor], bool, ndmin=2)
    is_anaphor, lines = study.answers.is_anaphor[scope.rows], list[str]()
    rare = min(RARE, is_anaphor.sum() / max(len(scope), 1) / 2)  # in some corpora, all anaphors are that rare
    while covered.size and len(lines) < MAX_CONDITIONS:
        worth = rare * covered.sum(axis=1) - covered[:, is_anaphor].sum(axis=1)
        if worth[best := int(worth.argmax())] <= rare * MIN_BLOCKED * len(scope):
            break
        lines.append(short.of_anaphor[best].text)
        covered = covered & ~covered[best]
    return lines


def _linking_rules(
    study: Study,
    short: ShortConditions,
    current: Decisions,
    names: Iterator[str],
    seed: int,
    progress: Progress,
) -> list[NewRule]:
    """Each search leaves out another fold, which then tests the rule that it found."""
    table = BitTable(study, short, study.tried & ~current.fired, seed)
    search, held_out = RuleSearch(table, LINE_COST * float(study.gold.sum()) ** 0.5), cycle(study.folds)
    found, tested, name = list[NewRule](), set[Draft](), next(names)
    for done, precision in enumerate(PRECISIONS, 1):
        failures = 0
        while failures < MAX_FAILURES and len(found) < MAX_RULES:
            fold = next(held_out)
            draft = search.best(~current.fired & (study.fold != fold), max(precision, study.break_even(current)))
            if not draft:
                break
            rule = _parsed(study, name, draft.anaphor, {"where": draft.where, "prefer": draft.prefer})
            after = current if draft in tested else current.then(study.decisions(rule))  # a rule gets one chance
            tested.add(draft)
            level = SIGNIFICANCE if study.beats_guessing(current, study.tried) else FIRST_SIGNIFICANCE
            evidence = study.evidence(current, after, [fold])
            if evidence and study.beats_guessing(after, ~current.fired & (study.fold == fold), level):
                found.append(NewRule(rule, evidence))
                current, name = after, next(names)
            else:
                failures += 1
        progress(done / len(PRECISIONS))
    return found


def _parsed(study: Study, name: str, anaphor: object, antecedent: object) -> Rule:
    text = json.dumps({"rule": name, "anaphor": anaphor, "antecedent": antecedent}, ensure_ascii=False)
    return study.loader.rule(parse_yaml(text, PLACE.file))
