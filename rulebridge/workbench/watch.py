"""`run --watch`: a run that keeps its work in memory, and redoes only what an edit has made stale."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.language import language_codes
from rulebridge.core.versions import Stamps, stamps
from rulebridge.dsl import Loader, Rule
from rulebridge.engine import Trace, apply_rule, resolve
from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.evaluation.comparison import Results, results
from rulebridge.evaluation.scores import Tally
from rulebridge.evaluation.verdicts import Verdicts, verdicts
from rulebridge.features import BoolColumn, Feature, Mentions
from rulebridge.formats import Reading, UniqueIds, read_file
from rulebridge.lexicon import Lexicon
from rulebridge.resolver import HERE, Resolver, batches
from rulebridge.runs import Run
from rulebridge.runs.corpus import Notes
from rulebridge.runs.shard_result import ShardResult, Source


@dataclass
class _Batch:
    readings: Sequence[Reading]  # held, so that their ids are not given out again
    answers: Answers
    traces: dict[tuple[str, int], Trace] = field(default_factory=dict)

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


def _identity(batch: Sequence[Reading]) -> object:
    """A file that is read again gives new objects."""
    return tuple((reading.document.id, id(reading.document.words)) for reading in batch)


def _wording(rule: Rule) -> tuple[object, ...]:
    return rule.node, rule.parameters, rule.definitions, rule.models


class _WarmResolver(Resolver):
    """Good for as long as the lexicons and models stay as they are."""

    def __init__(self, job: Run) -> None:
        super().__init__(lexicons=job.lexicons, coref=job.coref, oracle=job.oracle, home=HERE)
        self.rules, self.lang = job.rules, job.lang
        self.batches: dict[object, _Batch] = {}

    def outcome(self, batch: Sequence[Reading], gold_anaphors: bool = False) -> Outcome:
        rule_set = self.rule_set(batch[0].document.language)
        if (key := _identity(batch)) not in self.batches:
            self.batches[key] = _Batch(batch, self.answers(batch))
        kept = self.batches[key]
        anaphors = kept.answers.anaphor_spans if gold_anaphors else None
        return Outcome(resolve(rule_set, kept.answers.mentions, anaphors, kept.apply), kept.answers)


class Watch:
    def __init__(self, job: Run, folder: Path) -> None:
        self.job, self.folder = job, folder
        self.resolver = _WarmResolver(job)
        self.readings: dict[Path, list[Reading]] = {}
        self.rule_folders = {
            folder
            for language in language_codes(job.lexicons)
            for folder in Loader(Lexicon(language, job.lexicons)).folders(Path(job.rules).parent)
        }
        self.inputs, self.rules, self.knowledge = self._stamps()

    def changed(self) -> list[Path]:
        """The files that were saved, added or removed since the last call. What was made from them is dropped."""
        old, new = (self.inputs, self.rules, self.knowledge), self._stamps()
        self.inputs, self.rules, self.knowledge = new
        inputs, rules, knowledge = ({path for path, _ in a.items() ^ b.items()} for a, b in zip(old, new, strict=True))
        self.readings = {path: readings for path, readings in self.readings.items() if path not in inputs}
        if any(path.suffix == ".xml" for path in inputs):  # part of some MMAX2 document
            self.readings.clear()
        if knowledge:
            self.resolver = _WarmResolver(self.job)
        if rules:
            self.resolver.rule_sets.clear()
        return sorted(inputs | rules | knowledge)

    def resolve(self) -> tuple[Results, dict[str, Any]]:
        """The links and scores as they now are. Nothing is written."""
        tally, judged, links, current = Tally(self.job.oracle), list[Verdicts](), [], set()
        notes, unique = Notes(), UniqueIds()
        try:
            for batch in batches(unique(reading) for source in self._sources() for reading in notes.readings(source)):
                outcome = self.resolver.outcome(batch, self.job.gold_anaphors)
                current.add(_identity(batch))
                tally.add(Tally.of(outcome, self.job.oracle))
                judged += verdicts(outcome)
                links += [link.as_json() for link in outcome.resolution.links()]
        finally:
            self._follow_rule_files()
        notes.refuse_empty()
        self.resolver.batches = {key: batch for key, batch in self.resolver.batches.items() if key in current}
        return results(judged, links), tally.summary()

    def write(self) -> dict[str, Any]:
        wanted = self.job.output_options()
        part = ShardResult.of(self._sources(), self.resolver, wanted)
        return self.job.gather(self.folder, self.job.files(), [part], wanted.marks)

    def _sources(self) -> list[Source]:
        return [partial(self._read, path) for path in self.job.files()]

    def _read(self, path: Path) -> list[Reading]:
        if path not in self.readings:
            self.readings[path] = list(read_file(path, self.job.lang))
        return self.readings[path]

    def _follow_rule_files(self) -> None:
        """A rule set may name files in further folders."""
        read = {path.parent for loader in self.resolver.loaders.values() for path in loader.files}
        self.rules = stamps(_inside(read - self.rule_folders, "*.y*ml")) | self.rules
        self.rule_folders |= read

    def _stamps(self) -> tuple[Stamps, Stamps, Stamps]:
        inputs = [self.job.judgements] if self.job.judgements else []
        with suppress(RulebridgeError):  # the run will report it
            inputs += self.job.files()
        projects = {path.parent for path in inputs if path.suffix.lower() == ".mmax"}
        inputs += _inside(projects, "*.xml", "*/*.xml")
        lists: list[Path] = []
        with suppress(RulebridgeError):
            lists = [
                path
                for language in language_codes(self.job.lexicons)
                for path in Lexicon(language, self.job.lexicons).files()
            ]
        rules = [Path(self.job.rules), *_inside(self.rule_folders, "*.y*ml")]
        return stamps(inputs), stamps(rules), stamps([*lists, *_inside(self.rule_folders, "models/*/*")])


def _inside(folders: Iterable[Path], *patterns: str) -> Iterator[Path]:
    found = (path for folder in folders for pattern in patterns for path in folder.glob(pattern))
    return (path for path in found if not path.name.startswith("."))
