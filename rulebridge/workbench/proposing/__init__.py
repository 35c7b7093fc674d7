"""Proposing changes to a rule set from gold data.

There are three kinds of proposal: one more condition for a rule that misfires (`narrowing`), a new rule for anaphors
that the set misses (`new_rules`), and an entry for a word list (`entries`). Each is found in some folds of the
documents, and kept only if it also helps in a fold that was held out (`study`). `output` writes them as YAML.
"""

from dataclasses import dataclass

from rulebridge.core.progress import Progress
from rulebridge.dsl import RuleSet
from rulebridge.workbench.proposing.conditions import ShortConditions
from rulebridge.workbench.proposing.entries import ListEntry, propose_entries
from rulebridge.workbench.proposing.narrowing import Narrowing, propose_conditions
from rulebridge.workbench.proposing.new_rules import NewRule, propose_rules
from rulebridge.workbench.proposing.study import Decisions, Study

__all__ = ["Proposals", "Study", "propose"]


@dataclass(frozen=True)
class Proposals:
    conditions: list[Narrowing]
    rules: list[NewRule]
    entries: list[ListEntry]
    before: Decisions
    after: Decisions  # with the conditions and the rules; the entries go into files of their own


def propose(study: Study, rule_set: RuleSet, seed: int, progress: Progress) -> Proposals:
    """Each proposal is measured with the conditions and rules that were proposed before it in place."""
    short, rules = ShortConditions(study, seed), list(rule_set.precedence)
    before = study.decisions(*rules)
    narrowings = propose_conditions(study, short, rules)
    narrowed = {narrowing.old: narrowing.new for narrowing in narrowings}
    rules = [narrowed.get(rule, rule) for rule in rules]
    new_rules = propose_rules(study, short, rules, seed, progress)
    rules += [new.rule for new in new_rules]
    return Proposals(narrowings, new_rules, propose_entries(study, rules), before, study.decisions(*rules))
