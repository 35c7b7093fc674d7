"""Telling what a run wrote into a folder from what its user keeps there.

A run lists its files in summary.json, each with a digest. A file that is not on the list, or that no longer has its
digest, holds a user's work.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulebridge.core.files import files_below, write_text
from rulebridge.core.versions import digest, files_version

SUMMARY, LINKS, REPORT = "summary.json", "links.jsonl", "report.html"
VERDICTS, STATUS, EXTRACTED = "verdicts.jsonl", "status.jsonl", "extracted.jsonl"
RESULTS = (SUMMARY, LINKS, REPORT, VERDICTS, STATUS, EXTRACTED, "links.csv")  # all but the exported documents
WRITTEN = "written"  # the key of the list in summary.json


class RunFolder:
    """What the last run into a folder wrote. If there was none, the list is empty."""

    def __init__(self, path: Path) -> None:
        self.path, self.summary, self.written = path, dict[str, Any](), dict[str, str]()
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):  # no summary, or not a run's
            summary = json.loads((path / SUMMARY).read_bytes())
            self.summary, self.written = summary, {SUMMARY: "", LINKS: ""} | summary[WRITTEN]

    def is_untouched(self, file: Path) -> bool:
        """Whether a file below the folder is still as the run wrote it."""
        name = file.relative_to(self.path).as_posix()
        if name not in self.written or not file.is_file():
            return False
        if not self.written[name]:  # release 0.2.0 kept no digest of these two, but it wrote the summary last
            return name == SUMMARY or (name == LINKS and self._links_predate_summary())
        return self.written[name] == (_summary_digest(self.summary) if name == SUMMARY else files_version([file]))

    def is_result(self, file: Path) -> bool:
        """Whether a file is the run's and no input. An export that was edited is an input: it is corrected gold."""
        name = file.relative_to(self.path).as_posix()
        return name in self.written and (name in RESULTS or self.is_untouched(file))

    def _links_predate_summary(self) -> bool:
        links, summary = self.path / LINKS, self.path / SUMMARY
        is_complete = links.read_bytes().count(b"\n") == self.summary.get("links")
        return is_complete and links.stat().st_mtime <= summary.stat().st_mtime


def write_summary(folder: Path, summary: dict[str, Any], earlier: dict[str, str]) -> None:
    """Write summary.json, with the list of the folder's files and of the `earlier` ones that stay beside them."""
    files = {file.relative_to(folder).as_posix(): files_version([file]) for file in files_below(folder)}
    summary[WRITTEN] = earlier | files
    summary[WRITTEN][SUMMARY] = _summary_digest(json.loads(json.dumps(summary)))
    write_text(folder / SUMMARY, json.dumps(summary, ensure_ascii=False, indent=2) + "\n")


def _summary_digest(summary: dict[str, Any]) -> str:
    """Of everything in the summary except this digest itself."""
    return digest([json.dumps(summary | {WRITTEN: summary[WRITTEN] | {SUMMARY: ""}})])
