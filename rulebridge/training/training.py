"""`rulebridge train`: from a recipe and a gold corpus to model folders and the rule that uses them."""

import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from rulebridge.core.files import SHIPPED, file_errors, write_text
from rulebridge.dsl import Loader, Rule
from rulebridge.engine import passing_filter
from rulebridge.evaluation.answers import Answers
from rulebridge.features.columns import Indices
from rulebridge.lexicon import Counts
from rulebridge.lexicon.frozen import freeze
from rulebridge.models.card import digest_of, write_card
from rulebridge.training.recipes import Recipe
from rulebridge.training.trainers import Job
from rulebridge.training.validation import Validation

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Training:
    recipe: Recipe
    loader: Loader
    seed: int = 0
    facts: Mapping[str, Any] = field(default_factory=dict)  # for the cards: data, terms, scores

    def write(self, parts: Sequence[Answers], out: Path, progress: Progress) -> None:
        """Fit the models, and put them and their rule into `out` once all are whole."""
        with file_errors(out):
            (out / "models").mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=out, prefix=".training") as scratch:
                rule = self._fit(parts, Path(scratch), progress, out.resolve().is_relative_to(SHIPPED / "rules"))
                for name in self.recipe.specs:
                    if (out / "models" / name).exists():
                        (out / "models" / name).rename(Path(scratch, f"replaced {name}"))
                    Path(scratch, name).rename(out / "models" / name)
        write_text(out / f"{self.recipe.rule_name}.yaml", rule)

    def _fit(self, parts: Sequence[Answers], scratch: Path, progress: Progress, is_shipped: bool) -> str:
        """Writes a folder for each model, and gives the rule's text with its parameters filled in."""
        rule, lexicon, specs = self.recipe.rule, self.loader.lexicon, self.recipe.specs
        facts = {
            "language": lexicon.language,
            **self.facts,
            "seed": self.seed,
            "counts": digest_of(lexicon.counts_file),
        }
        conditions = self.loader.context.conditions(self.recipe.anaphor)
        self.loader.problems.raise_any()

        def candidates(part: Answers) -> Indices:
            return np.flatnonzero(passing_filter(conditions, part.mentions))

        for done, (name, spec) in enumerate(specs.items()):
            (folder := scratch / name).mkdir()
            job = Job(spec, parts, folder, self.seed, candidates, _portion(progress, done, len(specs)))
            for parameter, value in import_module(f"rulebridge.training.trainers.{spec.kind}").fit(job).items():
                rule = re.sub(rf"(?m)^(\s+{parameter}: *(?:\{{default: *)?)[-\d.]+", rf"\g<1>{value}", rule)
            freeze(lexicon, folder)
            if not is_shipped:
                shutil.copyfile(lexicon.counts_file, folder / Counts.FILE)
            write_card(folder, spec, facts)
        return rule

    def cross_validate(
        self, parts: Sequence[Answers], tests: Mapping[str, Sequence[Answers]], rules: Sequence[str], progress: Progress
    ) -> Validation:
        """Resolve each version of each fold with the rule sets, their models trained on the other parts."""
        validation = Validation()
        for fold in range(len(parts)):
            with TemporaryDirectory() as scratch:
                self.write([*parts[:fold], *parts[fold + 1 :]], Path(scratch), _portion(progress, fold, len(parts)))
                loader = Loader(self.loader.lexicon, first=Path(scratch))
                for rule_set in map(loader.rule_set, rules):
                    with_fallback = replace(
                        rule_set, fallback=rule_set.fallback or _ranking_all(rule_set.precedence[-1])
                    )
                    for version, folds in tests.items():
                        validation.add(f"{rule_set.name}, {version}", with_fallback, folds[fold])
        return validation


def _ranking_all(rule: Rule) -> Rule:
    """Without the thresholds by which it declines an anaphor, so that antecedent accuracy counts every one."""
    return replace(rule, antecedent=rule.antecedent and replace(rule.antecedent, where=(), require=()))


def _portion(progress: Progress, done: int, steps: int) -> Progress:
    return lambda share: progress((done + share) / steps)
