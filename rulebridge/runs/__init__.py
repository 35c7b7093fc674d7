"""A run resolves input files, and writes a folder with links.jsonl, summary.json and report.html.

The input is divided into shards (`sharding`). Each becomes a `ShardResult`, possibly in another process, and these
are joined in their order into a `RunResult`.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from pathlib import Path
from shutil import rmtree
from typing import Any

from rulebridge.core.cache import job_folder
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import PACKAGE, file_errors, files_below, stem, write_text
from rulebridge.core.language import DEFAULT_LANGUAGE, find_language
from rulebridge.core.progress import Progress, unshown
from rulebridge.core.versions import rulebridge_version
from rulebridge.core.workers import ALONE, Workers
from rulebridge.dsl import declared_language
from rulebridge.evaluation.judgements import Judgements
from rulebridge.formats import input_files
from rulebridge.formats.exports import Exports
from rulebridge.formats.run_folder import EXTRACTED, LINKS, REPORT, STATUS, SUMMARY, VERDICTS, RunFolder, write_summary
from rulebridge.resolver import HERE, Resolver
from rulebridge.runs.corpus import Corpus
from rulebridge.runs.leftovers import Leftovers
from rulebridge.runs.publishing import Publisher, possible_exports, scratch_folder
from rulebridge.runs.run_result import RunResult
from rulebridge.runs.shard_result import OutputOptions, ShardResult
from rulebridge.runs.sharding import ShardedRun
from rulebridge.syntax import Coref

__all__ = ["Corpus", "Run"]

FORMAT = 1  # of a run's folder


@dataclass(frozen=True)
class Run:
    inputs: tuple[Path, ...] = ()  # with none, the bundled sample
    rules: str = "default"
    lang: str | None = None
    lexicons: Path | None = None
    coref: Coref | None = None
    oracle: int = 1
    gold_anaphors: bool = False
    report: bool = True
    judgements: tuple[Path, ...] = ()
    formats: tuple[str, ...] = ()  # to write the links in
    force: bool = field(default=False, repr=False)  # replace a user's files too; it does not affect checkpoints

    def files(self) -> list[Path]:
        if self.inputs:
            return input_files(self.inputs)
        language = self.lang or declared_language(self.rules, self.lexicons) or DEFAULT_LANGUAGE
        return [find_language(language, self.lexicons).sample]

    def resolver(self) -> Resolver:
        return Resolver(self.rules, self.lang, lexicons=self.lexicons, coref=self.coref, oracle=self.oracle, home=HERE)

    def new_folder(self) -> Path:
        """Create a folder under reports/. Two runs that start in the same second get one each."""
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{stem(self.inputs[0].resolve())[:80] if self.inputs else 'sample'}"
        folders = (Path("reports", f"{name}-{number}" if number > 1 else name) for number in count(1))
        with file_errors("reports"):
            Path("reports").mkdir(exist_ok=True)
            while True:
                with suppress(FileExistsError):
                    (folder := next(folders)).mkdir()
                    return folder

    def output_options(self) -> OutputOptions:
        marks = Judgements.read(self.judgements)
        return OutputOptions(self.gold_anaphors, self.report, bool(self.formats), marks)

    def write(self, folder: Path, progress: Progress = unshown, workers: Workers = ALONE) -> dict[str, Any]:
        """Do the run and return its summary. After an interruption, the same run goes on where it stopped."""
        files, options = self.files(), self.output_options()
        checkpoints = job_folder([repr(self), repr(options), str(Path.cwd()), str(PACKAGE)])
        with closing(ShardedRun(self.resolver, options).results(files, workers, checkpoints, progress)) as shards:
            summary = self.gather(folder, files, shards, options.marks)
        if checkpoints:
            rmtree(checkpoints, ignore_errors=True)
        return summary

    def gather(
        self, folder: Path, files: Sequence[Path], shards: Iterable[ShardResult], marks: Judgements
    ) -> dict[str, Any]:
        """Join the shards' results and write the folder, which stays untouched until all of them are there."""
        self.check_folder(folder, files)
        with scratch_folder() as scratch:
            result = RunResult(self.oracle, scratch, Exports(self.formats, files, scratch), marks)
            for shard in shards:
                result.add(shard)
            result.finish()
            if self.gold_anaphors and not result.tally.is_labelled:
                raise RulebridgeError("--gold-anaphors needs input with gold links, and this has none")
            still_to_write = [scratch / SUMMARY, scratch / REPORT] if self.report else [scratch / SUMMARY]
            targets = {file: folder / file.relative_to(scratch) for file in [*still_to_write, *files_below(scratch)]}
            leftovers = Leftovers(RunFolder(folder), set(targets.values()), files, is_complete=not result.notes.unread)
            summary = self._summary(result) | {"leftover": leftovers.kept, "gone": []}
            if self.judgements:
                marks.add_to(summary, result.judged)
            if self.report:
                from rulebridge.report.page import render

                write_text(scratch / REPORT, render(result.report, result.tally, summary, marks))
            write_summary(scratch, summary, leftovers.still_own)
            self._publisher(folder, files).publish(targets)
        leftovers.remove_stale()
        return summary

    def check_folder(self, folder: Path, files: Sequence[Path]) -> None:
        """Refuse a folder in which the run could replace somebody's work."""
        names = [SUMMARY, LINKS, VERDICTS, STATUS, EXTRACTED, *[REPORT] * self.report]
        targets = [folder / name for name in names]
        for name in self.formats:
            targets += possible_exports(name, files, folder if name == "csv" else folder / name)
        self._publisher(folder, files).check(targets)

    def _publisher(self, folder: Path, files: Sequence[Path]) -> Publisher:
        return Publisher([*files, *self.judgements], RunFolder(folder).is_untouched, self.force)

    def _summary(self, result: RunResult) -> dict[str, Any]:
        scores, notes = result.tally.summary(), result.notes
        if self.gold_anaphors:
            scores["antecedent_accuracy"] = scores["resolution"]["r"]
        setting = {
            "inputs": list(map(str, self.inputs)),
            "sample": not self.inputs,
            "rules": self.rules,
            "languages": result.languages,
            "language_told": bool(self.inputs) and not self.lang,
            "coref": self.coref,
            "given": sorted(notes.given),
            "lacking": sorted(notes.lacking),
            "oracle": self.oracle,
            "gold_anaphors": self.gold_anaphors,
            "report": self.report,
        }
        troubles = notes.troubles(self.inputs, result.exports.losses)
        versions = {"rulebridge": rulebridge_version(), "languages": result.versions}
        return {"format": FORMAT, **scores, "setting": setting, "versions": versions, **troubles}
