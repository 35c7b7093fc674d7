"""Joining the parts of a run. Lines go to disk as they come, and only counts stay in memory."""

from collections import Counter
from pathlib import Path
from typing import Any

from rulebridge.evaluation.scores import Tally
from rulebridge.formats import Reading, UniqueIds
from rulebridge.formats.writers import Annotation, Exports
from rulebridge.report import Report
from rulebridge.runs.corpus import Notes
from rulebridge.runs.parts import ShardResult


class RunResult:
    def __init__(self, oracle: int, scratch: Path, exports: Exports) -> None:
        self.scratch, self.exports, self.unique = scratch, exports, UniqueIds()
        self.tally, self.report, self.notes, self.judged = Tally(oracle), Report(), Notes(), Counter[Any]()
        self.languages: dict[str, dict[str, Any]] = {}

    def add(self, part: ShardResult) -> None:
        """Parts must come in the order of their documents."""
        part.rename(self.unique)
        self.tally.add(part.tally)
        self.report.add(part.report)
        self.notes.add(part.notes)
        self.judged.update(part.judged)
        for language, found in part.languages.items():
            self.languages.setdefault(language, found)["lexicons"] |= found["lexicons"]
        for name, texts in part.lines.items():
            with (self.scratch / name).open("ab") as file:
                file.writelines(text.encode() for text in texts)
        for document, links in part.resolved:
            reading = Reading(document, file=part.origins[document.id][1])
            self.exports.add([reading], [Annotation.of_links(document, links)])

    def finish(self) -> None:
        self.notes.refuse_empty()
        self.exports.finish()
        for found in self.languages.values():
            found["lexicons"] = sorted(found["lexicons"], key=found["lexicons"].get)
