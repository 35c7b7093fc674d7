"""`rulebridge run --watch`"""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import sleep

from rulebridge.cli.changes import show_links, show_scores
from rulebridge.cli.terminal import console, progress_bar, show_notes, show_summary
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import STANDARD_INPUT
from rulebridge.evaluation.comparison import Comparison
from rulebridge.runs import Run
from rulebridge.workbench.watch import Snapshot, Watch

PAUSE = 0.2  # seconds between looks at the files
SHOWN = 10  # links gained, and links lost


def keep_watch(job: Run, folder: Path) -> None:
    if STANDARD_INPUT in job.files():  # a missing input is refused here too: that is no edit in progress
        raise RulebridgeError("--watch needs files; it cannot read standard input again")
    watched, last = Watch(job), None
    with suppress(KeyboardInterrupt):
        while True:
            try:
                last = _rerun(watched, folder, last)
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


def _rerun(watched: Watch, folder: Path, last: Snapshot | None) -> Snapshot:
    """The changes are shown before the folder is written, since the report takes longest."""
    if last is None:
        with progress_bar("Resolving") as progress:
            now = watched.resolve(progress)
        show_summary(now.write(folder), folder)
        return now
    now = watched.resolve()
    show_links(Comparison(last.links, now.links), SHOWN)
    show_scores(last.scores, now.scores)
    summary = now.write(folder)
    show_notes({key: summary[key] for key in ("gone", "unread")})
    console.print(f"Wrote {folder}")
    return now
