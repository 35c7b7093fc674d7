"""Telling what a run wrote into a folder from what its user keeps there.

A run lists its files in summary.json, each with a digest. One that no longer has its digest holds a user's work.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from rulebridge.core.files import files_below
from rulebridge.core.versions import files_version

ALWAYS_WRITTEN = ("links.jsonl", "summary.json")
NAMES = (*ALWAYS_WRITTEN, "verdicts.jsonl", "status.jsonl", "report.html", "links.csv")
WRITTEN = "written"  # the key of that list in summary.json


def is_run_folder(folder: Path) -> bool:
    return all(os.path.exists(folder / name) for name in ALWAYS_WRITTEN)  # noqa: PTH110, since a folder may be closed to us


def listing(folder: Path) -> dict[str, str]:
    files = {file.relative_to(folder).as_posix(): file for file in files_below(folder)}
    return {name: files_version([file]) for name, file in files.items() if name not in ALWAYS_WRITTEN}


def untouched(folder: Path, files: list[Path]) -> set[Path]:
    """Those of a folder's files that are still as its last run wrote them."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):  # no summary, or none with a list
        written = json.loads((folder / "summary.json").read_bytes())[WRITTEN]
        named = ((file.relative_to(folder).as_posix(), file) for file in files)
        return {file for name, file in named if name in written and written[name] == files_version([file])}
    return set()
