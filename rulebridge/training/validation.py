"""Cross-validation: each fold is scored with models that were trained on the others."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import stdev
from typing import Any

from rulebridge.core.document import Document, Link
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import write_text
from rulebridge.core.progress import Progress
from rulebridge.dsl import Loader, Rule, RuleSet
from rulebridge.engine import resolve
from rulebridge.evaluation.analysis import analysis_scores
from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.evaluation.scores import Tally
from rulebridge.evaluation.verdicts import Verdicts, verdicts
from rulebridge.formats import Reading
from rulebridge.formats.run_folder import LINKS, SUMMARY, VERDICTS
from rulebridge.models import Analyser, analyse, load_model
from rulebridge.training.trainer import Trainer


class Validation:
    """Results over all folds. The keys are the name of a run, and whether it was given the gold anaphors."""

    def __init__(self) -> None:
        self.tallies: dict[tuple[str, bool], Tally] = defaultdict(Tally)
        self.links: dict[tuple[str, bool], list[Link]] = defaultdict(list)
        self.verdicts: dict[tuple[str, bool], list[Verdicts]] = defaultdict(list)
        self.f1_by_fold: dict[str, list[float]] = defaultdict(list)

    def add(self, name: str, rule_set: RuleSet, held_out: Answers) -> None:
        """Resolve a fold, without and with gold anaphors, by a rule set that has not seen it."""
        for anaphors in (None, held_out.anaphor_spans):
            outcome = Outcome(resolve(rule_set, held_out.mentions, anaphors), held_out)
            if anaphors is None:
                self.f1_by_fold[name].append(Tally.of(outcome).summary().get("resolution", {}).get("f1") or 0)
            self.tallies[name, anaphors is not None].add(Tally.of(outcome))
            self.links[name, anaphors is not None] += outcome.resolution.links()
            self.verdicts[name, anaphors is not None] += verdicts(outcome)

    def scores(self) -> dict[str, dict[str, Any]]:
        """The figures pooled over the folds, and how far resolution F1 varies between them."""
        summaries = {key: tally.summary() for key, tally in self.tallies.items()}
        return {
            name: {
                "recognition F1": summary["recognition"]["f1"],
                "antecedent accuracy": summaries[name, True]["resolution"]["r"],
                "resolution F1": summary["resolution"]["f1"],
                "by fold": f"{min(self.f1_by_fold[name])} to {max(self.f1_by_fold[name])}",
                "standard deviation": round(stdev(self.f1_by_fold[name]), 1),
            }
            for (name, has_gold_anaphors), summary in summaries.items()
            if not has_gold_anaphors
        }

    def write(self, folder: Path) -> None:
        for (name, has_gold_anaphors), links in self.links.items():
            run = folder / ("-".join(name.replace(",", "").split()) + "-gold-anaphors" * has_gold_anaphors)
            write_text(run / LINKS, "".join(link.as_line() for link in links))
            write_text(run / VERDICTS, "".join(doc.as_line() for doc in self.verdicts[name, has_gold_anaphors]))
            write_text(run / SUMMARY, json.dumps(self.tallies[name, has_gold_anaphors].summary(), indent=2) + "\n")


def validate_rules(trainer: Trainer, rules: Sequence[str], progress: Progress) -> Validation:
    """Score rule sets, in which each fold's models take the place of those with the same names."""
    validation, setup = Validation(), trainer.setup
    for fold, folder in trainer.held_out(progress):
        for rule_set in map(Loader(setup.loader.lexicon, first=folder).rule_set, rules):
            rule_set = replace(rule_set, fallback=rule_set.fallback or _without_thresholds(rule_set.precedence[-1]))
            for version, readings in setup.versions(fold).items():
                validation.add(f"{rule_set.name}, {version}", rule_set, setup.answers(readings, rule_set.analyser))
    return validation


def _without_thresholds(rule: Rule) -> Rule:
    """As a fallback, this finds an antecedent for every gold anaphor, as antecedent accuracy requires."""
    return replace(rule, antecedent=rule.antecedent and replace(rule.antecedent, where=(), require=()))


def validate_analyser(trainer: Trainer, progress: Progress) -> dict[str, float | None]:
    """Score the mentions, types and chains that the recipe's first model finds in raw text."""
    lexicon, name = trainer.setup.loader.lexicon, next(iter(trainer.recipe.specs))
    analysed: list[tuple[Reading, Document]] = []
    for fold, folder in trainer.held_out(progress):
        if not isinstance(analyser := load_model(folder / "models" / name, lexicon.language), Analyser):
            raise RulebridgeError("this recipe has no rule to cross-validate; name one with --rules")
        parsed = [reading.document for reading in trainer.setup.raw_text(fold)]
        analysed += zip(fold, analyse(parsed, lexicon, analyser=analyser), strict=True)
    return analysis_scores(analysed)
