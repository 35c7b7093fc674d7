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

from rulebridge.building.trainers import Job
from rulebridge.building.validation import Validation
from rulebridge.dsl import Loader, Rule
from rulebridge.engine.conditions import Scope, lines_passed
from rulebridge.errors import Place, Problems, RulebridgeError, suggest
from rulebridge.evaluation.answers import Answers
from rulebridge.features.columns import Indices
from rulebridge.files import SHIPPED, file_errors, write_text
from rulebridge.lexicon import Counts
from rulebridge.lexicon.frozen import freeze
from rulebridge.models.card import Spec, digest_of, write_card
from rulebridge.models.inputs import check_inputs
from rulebridge.yamlio import Node, load_yaml

RECIPE_KEYS = ("about", "anaphor", "models", "rule", "extends", "settings", "without")
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Recipe:
    """Which models to train, on which mentions, and the text of the rule that will use them."""

    specs: dict[str, Spec]
    anaphor: Node | None
    rule: str

    @property
    def rule_name(self) -> str:
        return str(re.findall(r"(?m)^rule: *([\w-]+)", self.rule)[0])

    @classmethod
    def find(cls, name: str, loader: Loader, settings: Sequence[str] = ()) -> "Recipe":
        """`settings` are overrides of the form `NAME=VALUE` or `MODEL.NAME=VALUE`."""
        known = {path.stem: path for folder in reversed(loader.folders()) for path in folder.glob("recipes/*.yaml")}
        if not Path(name).is_file() and name not in known:
            raise RulebridgeError(f"unknown recipe '{name}'{suggest(name, known)}")
        node, problems = load_yaml(Path(name) if Path(name).is_file() else known[name]), Problems()
        fields = node.fields(RECIPE_KEYS, problems)
        problems.raise_any()
        if "extends" in fields:
            if fields["extends"].text not in known or "extends" in load_yaml(known[fields["extends"].text]).mapping():
                raise fields["extends"].error("'extends' takes the name of a recipe that extends no other")
            changes = fields["settings"].mapping().items() if "settings" in fields else ()
            base = cls.find(fields["extends"].text, loader, [*(f"{key}={v.text}" for key, v in changes), *settings])
            dropped = check_inputs(fields["without"], problems) if "without" in fields else []
            problems.raise_any()
            return replace(base, specs={model: spec.without(dropped) for model, spec in base.specs.items()})
        if "models" not in fields or "rule" not in fields or not re.search(r"(?m)^rule: *[\w-]+", fields["rule"].text):
            raise node.error("a recipe needs 'models:', and the text of a rule under 'rule: |'")
        specs = {}
        for model, spec in fields["models"].mapping().items():
            if not re.fullmatch(r"[\w-]+", model):
                raise spec.error(f"'{model}' cannot name a model; use letters, digits, _ and -")
            specs[model] = Spec.parse(spec)
        for setting in settings:
            _override(specs, setting)
        return cls(specs, fields.get("anaphor"), fields["rule"].text)


def _override(specs: dict[str, Spec], setting: str) -> None:
    name, _, value = setting.partition("=")
    owners = {
        f"{prefix}{key}": key for model, spec in specs.items() for key in spec.settings for prefix in ("", f"{model}.")
    }
    if name not in owners:
        raise RulebridgeError(f"unknown setting '{name}'{suggest(name, owners)}")
    for model, spec in specs.items():
        if owners[name] in spec.settings and name in (owners[name], f"{model}.{owners[name]}"):
            specs[model] = replace(spec, settings={**spec.settings, owners[name]: Node(value, Place("--set"))})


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
        rule, lexicon, specs = self.recipe.rule, self.loader.lexicon, self.recipe.specs
        conditions = self.loader.context.conditions(self.recipe.anaphor)
        self.loader.problems.raise_any()

        def candidates(part: Answers) -> Indices:
            rows = np.flatnonzero(part.mentions.is_mention)
            return np.asarray(rows[lines_passed(conditions, Scope.of_mentions(part.mentions, rows)) == len(conditions)])

        for done, (name, spec) in enumerate(specs.items()):
            (folder := scratch / name).mkdir()
            job = Job(spec, parts, folder, self.seed, candidates, _portion(progress, done, len(specs)))
            for parameter, value in import_module(f"rulebridge.building.trainers.{spec.kind}").fit(job).items():
                rule = re.sub(rf"(?m)^(\s+{parameter}: *(?:\{{default: *)?)[-\d.]+", rf"\g<1>{value}", rule)
            freeze(lexicon, folder)
            if not is_shipped:
                shutil.copyfile(lexicon.counts_file, folder / Counts.FILE)
            facts = {
                "language": lexicon.language,
                **self.facts,
                "seed": self.seed,
                "counts": digest_of(lexicon.counts_file),
            }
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
    return replace(rule, antecedent=rule.antecedent and replace(rule.antecedent, where=()))


def _portion(progress: Progress, done: int, steps: int) -> Progress:
    return lambda share: progress((done + share) / steps)
