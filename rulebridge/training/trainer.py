"""Fitting the models of a recipe, and writing their folders and the rule that uses them."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulebridge.core.files import SHIPPED, file_errors, write_text
from rulebridge.core.progress import Progress, portions, tracked
from rulebridge.core.versions import digest
from rulebridge.formats import Reading
from rulebridge.lexicon import Counts
from rulebridge.lexicon.frozen import freeze
from rulebridge.models import Model
from rulebridge.models.card import digest_of, write_card
from rulebridge.models.job import Parameters, TrainingJob
from rulebridge.models.registry import model_class
from rulebridge.resolver import versions
from rulebridge.training.examples import EXAMPLES, Setup
from rulebridge.training.recipes import Recipe


@dataclass(frozen=True)
class Trainer:
    recipe: Recipe
    setup: Setup
    folds: Sequence[Sequence[Reading]]
    extra: Sequence[Sequence[Reading]] = ()  # further corpora: always learned from, and never scored
    seed: int = 0
    start: Sequence[Model] = ()  # trained models; each is the starting point for the recipe's model of its kind
    examples: dict[tuple[str, int], Any] = field(default_factory=dict)  # by type and fold, each made once

    def write(self, out: Path, facts: Mapping[str, Any], progress: Progress, without: int | None = None) -> None:
        """Put the models into `out/models`, and their rule beside that. `facts` are for the cards."""
        parameters = self.write_models(out / "models", facts, progress, without)
        if self.recipe.rule:
            write_text(out / f"{self.recipe.rule_name}.yaml", self.recipe.rule_with(parameters))

    def write_models(
        self, folder: Path, facts: Mapping[str, Any], progress: Progress, without: int | None = None
    ) -> Parameters:
        """Train on all folds but `without`. Models that are there already are replaced once all new ones are whole."""
        parameters, names = Parameters(), list(self.recipe.specs)
        facts = {**facts, "versions": versions(self.setup.loader.lexicon) | {"rules": digest([self.recipe.rule])}}
        is_shipped = folder.resolve().is_relative_to(SHIPPED / "rules")
        with file_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder, prefix=".training") as scratch:
                for name, own in zip(names, portions(progress, [1] * len(names)), strict=True):
                    job = self._job(Path(scratch, name), own, without)
                    parameters |= _fit(job, facts, is_shipped)
                for name in names:
                    if (folder / name).exists():
                        (folder / name).rename(Path(scratch, f"replaced {name}"))
                    Path(scratch, name).rename(folder / name)
        return parameters

    def held_out(self, progress: Progress) -> Iterator[tuple[Sequence[Reading], Path]]:
        """Each fold, with a temporary folder whose models and rule were trained without it."""
        for number, own in enumerate(portions(progress, [1] * len(self.folds))):
            with TemporaryDirectory() as scratch:
                self.write(Path(scratch), {}, own, without=number)
                yield self.folds[number], Path(scratch)

    def _job(self, folder: Path, progress: Progress, without: int | None) -> TrainingJob[Any]:
        spec = self.recipe.specs[folder.name]
        learns_from, corpora = model_class(spec.kind).learns_from, [*self.folds, *self.extra]
        for number, readings in enumerate(tracked(corpora, "Preparing the examples")):
            if (learns_from, number) not in self.examples:
                self.examples[learns_from, number] = EXAMPLES[learns_from](readings, self.setup)
        examples = [self.examples[learns_from, number] for number in range(len(corpora)) if number != without]
        folds = len(examples) - len(self.extra)
        start = next((model for model in self.start if model.card.spec.kind == spec.kind), None)
        lexicon = self.setup.loader.lexicon
        return TrainingJob(spec, examples[:folds], examples[folds:], folder, lexicon, self.seed, progress, start)


def _fit(job: TrainingJob[Any], facts: Mapping[str, Any], is_shipped: bool) -> Parameters:
    """Train one model, and complete its folder. The shipped ones share the package's count tables."""
    job.folder.mkdir()
    kind, lexicon = model_class(job.spec.kind), job.lexicon
    parameters, facts = kind.fit(job), {"language": lexicon.language, **facts, "seed": job.seed}
    if kind.learns_from == "tables" or job.spec.inputs:  # its features read word lists and count tables
        freeze(lexicon, job.folder)
        if lexicon.has_counts:
            facts["counts"] = digest_of(lexicon.counts_file)
            if not is_shipped:
                shutil.copyfile(lexicon.counts_file, job.folder / Counts.FILE)
    write_card(job.folder, job.spec, facts)
    return parameters
