"""A whole run: from input files to a folder with links.jsonl, summary.json and report.html."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from rulebridge.analysis import Coref
from rulebridge.dsl import declared_language
from rulebridge.errors import RulebridgeError
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import Tally
from rulebridge.evaluation.status import status_lines
from rulebridge.evaluation.verdicts import verdicts
from rulebridge.files import PACKAGE, file_errors, staging, stem, write_text
from rulebridge.formats import Reading, UniqueIds, input_files, read_file, stray_files
from rulebridge.formats.writers import Exports, predictions
from rulebridge.pipeline import Resolver, batches
from rulebridge.report import Report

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
    judgements: Path | None = None
    formats: tuple[str, ...] = ()  # to write the links in

    def files(self) -> list[Path]:
        sample = PACKAGE / "samples" / f"{self.lang or declared_language(self.rules) or 'en'}.conllu"
        return input_files(self.inputs or [sample])

    def resolver(self) -> Resolver:
        return Resolver(self.rules, self.lang, lexicons=self.lexicons, coref=self.coref, oracle=self.oracle)

    def new_folder(self) -> Path:
        """Made at once, so that two runs in the same second get a folder each."""
        name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{stem(self.inputs[0].resolve())[:80] if self.inputs else 'sample'}"
        folders = (Path("reports", f"{name}-{number}" if number > 1 else name) for number in count(1))
        with file_errors("reports"):
            Path("reports").mkdir(exist_ok=True)
            while True:
                with suppress(FileExistsError):
                    (folder := next(folders)).mkdir()
                    return folder

    def write(
        self,
        folder: Path,
        progress: Callable[[float], None] = lambda share: None,
        resolver: Resolver | None = None,
        corpus: "Corpus | None" = None,
    ) -> dict[str, Any]:
        """Run, and give the summary. The folder is not touched until all the work is done.

        `--watch` passes a resolver and a corpus that remember their earlier work.
        """
        resolver, corpus = resolver or self.resolver(), corpus or Corpus(self.files(), self.lang)
        tally, verdict_lines = Tally(self.oracle), []
        marks = Judgements.read(self.judgements) if self.judgements else Judgements()
        report, judged = Report(), Counter[Any]()
        with staging(folder, corpus.files) as scratch, (scratch / "links.jsonl").open("wb") as links:
            exports = Exports(self.formats, corpus.files, scratch)
            for batch in batches(corpus):
                outcome = resolver.outcome(batch, self.gold_anaphors)
                tally.add(Tally.of(outcome, self.oracle))
                verdict_lines += [document.as_line() for document in verdicts(outcome)]
                judged.update(marks.count(outcome.resolution))
                if self.report:
                    report.add(Report.of(outcome, self.oracle))
                found = outcome.resolution.links(self.oracle)
                links.writelines(f"{json.dumps(link.as_json(), ensure_ascii=False)}\n".encode() for link in found)
                if (statuses := status_lines(outcome.resolution)) is not None:
                    with (scratch / "status.jsonl").open("ab") as file:
                        file.write(statuses.encode())
                if self.formats:
                    exports.add(batch, predictions(outcome.resolution.mentions.documents, found))
                progress(corpus.share_read)
            exports.finish()
            if self.gold_anaphors and not tally.is_labelled:
                raise RulebridgeError("--gold-anaphors needs input with gold links, and this has none")
            summary = self._summary(resolver, corpus, tally)
            summary |= {"skipped": list(map(str, stray_files(self.inputs))), "unwritten": exports.losses}
            if self.judgements:
                marks.add_to(summary, judged)
            if self.report:
                from rulebridge.report.page import render

                write_text(scratch / "report.html", render(report, tally, summary, marks))
            write_text(scratch / "verdicts.jsonl", "".join(verdict_lines))
            write_text(scratch / "summary.json", json.dumps(summary, ensure_ascii=False, indent=2) + "\n")
        return summary

    def _summary(self, resolver: Resolver, corpus: "Corpus", tally: Tally) -> dict[str, Any]:
        scores = tally.summary()
        if self.gold_anaphors:
            scores["antecedent_accuracy"] = scores["resolution"]["r"]
        languages = {
            language: {
                "rules": str(rule_set.place),
                "lexicons": sorted({str(lexicon.paths[name].parent) for name in lexicon.loaded}),
            }
            for language, rule_set in resolver.rule_sets.items()
            for lexicon in [resolver.loader(language).lexicon]
        }
        setting = {
            "inputs": list(map(str, self.inputs)),
            "sample": not self.inputs,
            "rules": self.rules,
            "languages": languages,
            "language_told": bool(self.inputs) and not self.lang,
            "coref": self.coref,
            "given": sorted(corpus.given),
            "lacking": sorted(corpus.lacking),
            "oracle": self.oracle,
            "gold_anaphors": self.gold_anaphors,
            "report": self.report,
        }
        return {"format": FORMAT, **scores, "setting": setting, "damage": corpus.damage, "unread": corpus.unread}


class Corpus:
    """The documents of many files. A file that cannot be read is noted and does not cost the rest."""

    def __init__(
        self, files: list[Path], language: str | None, read: Callable[[Path, str | None], Iterable[Reading]] = read_file
    ) -> None:
        self.files, self.language, self.read = files, language, read
        self.damage: list[str] = []
        self.unread: list[str] = []
        self.given: set[str] = set()  # the layers of analysis that the input came with
        self.lacking: set[str] = set()  # those that some of it came without
        self.share_read = 0.0

    def __iter__(self) -> Iterator[Reading]:
        unique = UniqueIds()
        for done, file in enumerate(self.files):
            try:
                readings = list(map(unique, self.read(file, self.language)))
            except RulebridgeError as error:
                self.unread.append(str(error))
                continue
            for number, reading in enumerate(readings, 1):
                document = reading.document
                layers = {"syntax": document.has_syntax, "mentions": document.mentions, "chains": document.has_chains}
                self.given.update(name for name, is_given in layers.items() if is_given)
                self.lacking.update(name for name, is_given in layers.items() if not is_given)
                self.damage += reading.damage
                self.share_read = (done + number / len(readings)) / len(self.files)
                yield reading
        if len(self.unread) == len(self.files):
            raise RulebridgeError("\n".join(self.unread))
