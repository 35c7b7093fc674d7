"""A run that keeps its work in memory, and redoes only what an edit has made stale. `--watch` and `serve` use it."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from rulebridge.core import user_code
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.language import language_codes
from rulebridge.core.progress import Progress, unshown
from rulebridge.core.versions import Stamps, stamps
from rulebridge.dsl import Loader, Rule
from rulebridge.engine import Trace, apply_rule, resolve
from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.evaluation.comparison import Results, results
from rulebridge.evaluation.judgements import Judgements
from rulebridge.features import BoolColumn, Feature, Mentions
from rulebridge.formats import Reading, read_file
from rulebridge.formats.run_folder import LINKS, REPORT, VERDICTS
from rulebridge.lexicon import Lexicon
from rulebridge.models import Model
from rulebridge.report import BatchReporter, Report
from rulebridge.resolver import HERE, Resolver
from rulebridge.runs import Run
from rulebridge.runs.corpus import Reader, read_all
from rulebridge.runs.shard_result import ShardResult


class WarmBatch:
    """Some analysed documents, with what each rule last did on them."""

    def __init__(self, readings: Sequence[Reading], answers: Answers, oracle: int) -> None:
        self.readings, self.answers, self.oracle = readings, answers, oracle
        self.traces: dict[tuple[str, int], Trace] = {}

    @cached_property
    def reporter(self) -> BatchReporter:
        return BatchReporter(self.answers, self.oracle)

    def with_gold_of(self, readings: Sequence[Reading]) -> "WarmBatch":
        """Finishing a document changes the gold, and nothing that the rules did."""
        golds = [reading.gold for reading in readings]
        if golds == [reading.gold for reading in self.readings]:
            return self
        batch = WarmBatch(readings, Answers(self.answers.mentions, golds), self.oracle)
        batch.traces = self.traces
        return batch

    def with_lexicon(self, loader: Loader) -> "WarmBatch":
        """The same analysis under word lists that have changed. Models have their own lists, so their columns stay."""
        old, mentions = self.answers.mentions, self.answers.mentions.with_lexicon(loader.lexicon)
        features = {feature for model in loader.models.values() for feature in model.features.values()}
        for key, column in old.columns.items():
            if key in features or isinstance(key[0] if isinstance(key, tuple) else key, Model):
                mentions.columns[key] = column
        return WarmBatch(self.readings, Answers(mentions, self.answers.golds), self.oracle)

    def apply(self, rule: Rule, mentions: Mentions, tried: BoolColumn) -> Trace:
        """An unchanged rule on the same mentions keeps its trace."""
        old = self.traces.get(key := (rule.name, len(rule.anaphor)))
        if old and _wording(old.rule) == _wording(rule) and np.array_equal(old.passed >= 0, tried):
            return old
        trace = self.traces[key] = apply_rule(rule, mentions, tried)
        if trace.ranking:  # a model's inputs are large, and not needed again
            pairs = trace.ranking.pairs
            pairs.columns = {name: column for name, column in pairs.columns.items() if isinstance(name, Feature)}
        return trace


def _wording(rule: Rule) -> tuple[object, ...]:
    return rule.node, rule.parameters, rule.definitions, rule.models, rule.model_folders


class WarmResolver(Resolver):
    """Valid for as long as the models, the count tables and the languages' settings stay as they are."""

    def __init__(self, job: Run) -> None:
        super().__init__(lexicons=job.lexicons, coref=job.coref, oracle=job.oracle, home=HERE)
        self.rules, self.lang = job.rules, job.lang
        self.batches: dict[object, WarmBatch] = {}
        self.latest: dict[object, Outcome] = {}  # of the batches that the last run had

    def outcome(self, batch: Sequence[Reading], gold_anaphors: bool = False) -> Outcome:
        rule_set = self.rule_set(batch[0].document.language)
        # A file that is read again gives new objects. The batch holds the old ones, so their ids are not reused.
        key = rule_set.analyser, *((reading.document.id, id(reading.document.words)) for reading in batch)
        if key not in self.batches:
            self.batches[key] = WarmBatch(batch, self.answers(batch, rule_set.analyser), self.oracle)
        kept = self.batches[key] = self.batches[key].with_gold_of(batch)
        anaphors = kept.answers.anaphor_spans if gold_anaphors else None
        self.latest[key] = Outcome(resolve(rule_set, kept.answers.mentions, anaphors, kept.apply), kept.answers)
        return self.latest[key]

    def forget_word_lists(self) -> None:
        old, self.loaders = self.loaders, {}
        for language, loader in old.items():
            self.loader(language).models = loader.models
        for key, batch in self.batches.items():
            self.batches[key] = batch.with_lexicon(self.loader(batch.readings[0].document.language))
        self.rule_sets.clear()


class Watch:
    def __init__(self, job: Run) -> None:
        self.job, self.resolver = job, WarmResolver(job)
        self.readings: dict[Path, list[Reading | RulebridgeError]] = {}
        self.files: list[Path] = []
        self.rule_folders = {
            folder
            for language in language_codes(job.lexicons)
            for folder in Loader(Lexicon(language, job.lexicons)).folders(Path(job.rules).parent)
        }
        self.stamps = self._stamps()

    def changed(self) -> list[Path]:
        """The files that were saved, added or removed since the last call. What was made from them is dropped."""
        old, self.stamps = self.stamps, self._stamps()
        found = {kind: {path for path, _ in old[kind].items() ^ new.items()} for kind, new in self.stamps.items()}
        self.readings = {path: readings for path, readings in self.readings.items() if path not in found["inputs"]}
        if found["models"] or any(path.suffix == ".xml" for path in found["inputs"]):  # an MMAX2 document has many
            self.readings.clear()
        if found["models"]:
            self.resolver = WarmResolver(self.job)
        elif found["lists"]:
            self.resolver.forget_word_lists()
        if found["rules"]:
            self.resolver.rule_sets.clear()
        return sorted(set().union(*found.values()))

    def resolve(self, progress: Progress = unshown) -> "Snapshot":
        """The links and scores as they now are. Nothing is written."""
        user_code.load(user_code.loaded())
        options, resolver = replace(self.job.output_options(), report=False), self.resolver
        files, known = self.files or self.job.files(), set(resolver.batches)
        resolver.latest = {}
        try:
            shard = ShardResult.of(self._readers(files, progress), resolver, options)
        finally:
            self._follow_rule_files()
        shard.notes.refuse_empty()
        resolver.batches = {key: resolver.batches[key] for key in resolver.latest}
        if known != set(resolver.batches):  # else each search for garbage would walk through the whole corpus
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        batches = [(resolver.batches[key], outcome) for key, outcome in resolver.latest.items()]
        return Snapshot(self.job, files, shard, options.marks, batches)

    def _readers(self, files: list[Path], progress: Progress) -> Iterator[Reader]:
        for done, path in enumerate(files):
            progress(done / len(files))
            yield partial(self._read, path)

    def _read(self, path: Path) -> list[Reading | RulebridgeError]:
        if path not in self.readings:
            self.readings[path] = list(read_all(partial(read_file, path, self.job.lang)))
        return self.readings[path]

    def _follow_rule_files(self) -> None:
        """A rule set may name files in further folders."""
        read = {path.parent for loader in self.resolver.loaders.values() for path in loader.files}
        self.stamps["rules"] = stamps(_inside(read - self.rule_folders, "*.y*ml")) | self.stamps["rules"]
        self.rule_folders |= read

    def _stamps(self) -> dict[str, Stamps]:
        self.files, lists, others = [], list[Path](), list[Path]()
        with suppress(RulebridgeError):  # the run will report it
            self.files = self.job.files()
        with suppress(RulebridgeError):
            for lexicon in (Lexicon(code, self.job.lexicons) for code in language_codes(self.job.lexicons)):
                lists += lexicon.paths.values()
                others += set(lexicon.files()) - set(lists)
        projects = {path.parent for path in self.files if path.suffix.lower() == ".mmax"}
        return {
            "inputs": stamps([*self.files, *self.job.judgements, *_inside(projects, "*.xml", "*/*.xml")]),
            "rules": stamps([Path(self.job.rules), *_inside(self.rule_folders, "*.y*ml")]),
            "lists": stamps(lists),
            "models": stamps([*others, *_inside(self.rule_folders, "models/*/*"), *user_code.loaded()]),
        }


class Snapshot:
    """One run of a watch."""

    def __init__(
        self,
        job: Run,
        files: list[Path],
        shard: ShardResult,
        marks: Judgements,
        batches: list[tuple[WarmBatch, Outcome]],
    ) -> None:
        self.job, self.files, self.shard, self.marks, self.batches = job, files, shard, marks, batches
        self.scores = shard.tally.summary()
        self.links: Results = results(*("".join(shard.lines[name]) for name in (VERDICTS, LINKS)))

    def write(self, folder: Path) -> dict[str, Any]:
        """Write the run's folder, and return its summary. This uses the snapshot up, but for its links and scores."""
        report = Report()
        for batch, outcome in self.batches if self.job.report else ():
            report.add(batch.reporter.report(outcome, self.marks))
        return self.job.gather(folder, self.files, [replace(self.shard, report=report)], self.marks)

    @cached_property
    def html(self) -> str:
        """The report alone, in place of `write`."""
        with TemporaryDirectory(prefix="rulebridge-") as folder:
            self.write(Path(folder))
            return Path(folder, REPORT).read_bytes().decode()


def _inside(folders: Iterable[Path], *patterns: str) -> Iterator[Path]:
    found = (path for folder in folders for pattern in patterns for path in folder.glob(pattern))
    return (path for path in found if not path.name.startswith("."))
