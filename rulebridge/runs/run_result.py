"""Joining the results of a run's shards. Lines go to disk as they come, and only counts stay in memory."""

from collections import Counter
from pathlib import Path
from typing import Any

from rulebridge.core.files import file_errors
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.scores import Tally
from rulebridge.formats import Reading, UniqueIds
from rulebridge.formats.exports import Exports
from rulebridge.report import Report
from rulebridge.runs.corpus import Notes
from rulebridge.runs.shard_result import ShardResult


class RunResult:
    def __init__(self, oracle: int, scratch: Path, exports: Exports, marks: Judgements) -> None:
        self.marks = marks
        self.scratch, self.exports, self.unique = scratch, exports, UniqueIds()
        self.tally, self.report, self.notes, self.judged = Tally(oracle), Report(), Notes(), Counter[Any]()
        self.languages: dict[str, dict[str, Any]] = {}
        self.versions: dict[str, dict[str, Any]] = {}

    def add(self, shard: ShardResult) -> None:
        """Shards must come in the order of their documents."""
        shard.rename(self.unique)
        self.tally.add(shard.tally)
        self.report.add(shard.report)
        self.notes.add(shard.notes)
        self.judged.update(shard.judged)
        self.versions |= shard.versions
        for language, found in shard.languages.items():
            self.languages.setdefault(language, found)["lexicons"] |= found["lexicons"]
        for name, texts in shard.lines.items():
            with file_errors(path := self.scratch / name), path.open("ab") as file:
                file.writelines(text.encode() for text in texts)
        for document, links in shard.resolved:
            reading = Reading(document, file=Path(shard.files[document.id]))
            self.exports.add([reading], [self.marks.corrected(document, links)])

    def finish(self) -> None:
        self.notes.refuse_empty()
        self.exports.finish()
        for found in self.languages.values():
            found["lexicons"] = sorted(found["lexicons"], key=found["lexicons"].get)
