"""`rulebridge run --watch`"""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import sleep
from typing import Any

from rulebridge.cli.changes import show_links, show_scores
from rulebridge.cli.terminal import console, show_notes, show_summary
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import STANDARD_INPUT
from rulebridge.evaluation.comparison import Comparison, Results
from rulebridge.runs import Run
from rulebridge.workbench.watch import Watch

PAUSE = 0.2  # seconds between looks at the files
SHOWN = 10  # links gained, and links lost


def keep_watch(job: Run, folder: Path) -> None:
    if STANDARD_INPUT in job.files():  # a missing input is refused here too: that is no edit in progress
        raise RulebridgeError("--watch needs files; it cannot read standard input again")
    watched, last = Watch(job, folder), None
    with suppress(KeyboardInterrupt):
        while True:
            try:
                last = _rerun(watched, last)
            except RulebridgeError as error:
                print(error, file=sys.stderr, flush=True)
            console.print("Watching the rules, lexicons and input. Stop with Ctrl+C.")
            names = list(dict.fromkeys(path.name for path in _next_change(watched)))
            console.print(f"\n{datetime.now():%H:%M:%S} {', '.join(names[:3])} changed", style="bold")


def _next_change(watched: Watch) -> list[Path]:
    """An editor may save in several steps, so this waits until the files are still."""
    changed: list[Path] = []
    while (more := watched.changed()) or not changed:
        changed += more
        sleep(PAUSE / 4 if more else PAUSE)
    return changed


def _rerun(watched: Watch, last: tuple[Results, dict[str, Any]] | None) -> tuple[Results, dict[str, Any]]:
    """The changes are shown before the folder is written, since the report takes longest."""
    links, scores = watched.resolve()
    if last is None:
        show_summary(watched.write(), watched.folder)
        return links, scores
    show_links(Comparison(last[0], links), SHOWN)
    show_scores(last[1], scores)
    show_notes({"unread": watched.write()["unread"]})
    console.print(f"Wrote {watched.folder}")
    return links, scores
