"""The run behind a served report, and what the page may ask of it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from threading import Lock, RLock
from typing import Any

import numpy as np

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.progress import Progress
from rulebridge.core.versions import digest, stamps
from rulebridge.evaluation.comparison import Comparison, JudgedLink
from rulebridge.report.documents import embedded_json
from rulebridge.resolver import HERE, Resolver
from rulebridge.runs import Run
from rulebridge.workbench.concordance import Concordance, Query
from rulebridge.workbench.explanation import Explanation, occurrences, typed_text
from rulebridge.workbench.server.files import EditableFiles, add_judgements
from rulebridge.workbench.watch import Watch

SHOWN = 100  # links gained, links lost, and matches of `find`
LONGEST_TEXT = 20_000  # characters to try
AT_A_LINE = re.compile(r"(?P<file>.+?):(?P<line>\d+): (?P<message>.*)")


@dataclass(frozen=True)
class Wording:
    """How the terminal shows things. The page shows the same."""

    explanation: Callable[[Explanation], str]
    concordance: Callable[[Concordance], str]
    scores: Callable[[dict[str, Any], dict[str, Any]], list[list[object]]]


class Session:
    """Each request first looks for edits, so no thread has to watch. Corrections go to the last judgements file."""

    def __init__(self, job: Run, wording: Wording, progress: Progress) -> None:
        self.job, self.wording, self.judgements = job, wording, job.judgements[-1]
        self.running, self.writing = RLock(), Lock()  # apart, so that a correction never waits for a run
        self.watch = Watch(self._with_existing_judgements())
        self.marks = self._marks_revision()
        self.snapshot = self.watch.resolve(progress)
        self.files = self._editable_files()
        self.revision, self.errors = 0, list[dict[str, Any]]()
        self.changes: dict[str, Any] | None = None

    def state(self, file: str = "") -> dict[str, Any]:
        """What the page polls for. `file` is the one in its editor."""
        with self.running:
            self._follow_edits()
            state = {
                "revision": self.revision,
                "marks": self.marks,
                "judgements": str(self.judgements),
                "scope": digest([str(self.judgements.resolve())]),
                "errors": self.errors,
                "changes": self.changes,
                "files": self.files.groups,
            }
            with suppress(RulebridgeError):
                state["file"] = self.files.read(file)["digest"]
            return state

    def page(self) -> str:
        """The report of the last run that had no errors, with the state that it was made in."""
        with self.running:
            state = f'<script type="application/json" id="server-state">{embedded_json(self.state())}</script>\n'
            before, end, after = self.snapshot.html.rpartition("</body>")
            return before + state + end + after

    def add_marks(self, lines: list[Any]) -> dict[str, str]:
        with self.writing:
            before = self._marks_revision()
            add_judgements(self.judgements, lines)
            return {"before": before, "after": self._marks_revision()}

    def read_file(self, name: str) -> dict[str, str]:
        return self.files.read(name)

    def save_file(self, name: str, text: str, replaces: str) -> dict[str, str]:
        with self.writing:
            return self.files.save(name, text, replaces)

    def explain(self, text: str, phrase: str = "", antecedent: str = "", nth: int = 1) -> dict[str, Any]:
        """The mentions and links of a text; and `explain`'s account of the phrase, or else of the first anaphor."""
        if not 0 < len(text.strip()) <= LONGEST_TEXT:
            raise RulebridgeError(f"give a text of at most {LONGEST_TEXT:,} characters; a longer one can be input")
        with self.running:
            resolver = self._resolver()
            outcome = resolver.outcome([reading := typed_text(text, resolver)])
            table, links = outcome.resolution.mentions, outcome.resolution.links()
            antecedents = {link.anaphor: link.antecedent.text for link in links}
            phrases = table.phrases(np.flatnonzero(table.is_mention))
            found = [(outcome, int(row)) for row in np.flatnonzero(outcome.is_linked)[:1]]
            if phrase.strip():
                found = list(islice(occurrences(phrase, [reading], resolver), max(nth, 1)))
            return {
                "mentions": [{"text": each.text, "antecedent": antecedents.get(each)} for each in phrases],
                "account": self.wording.explanation(Explanation(*found[-1], antecedent or None)) if found else None,
            }

    def find(self, conditions: str, show: str = "", by: str = "") -> dict[str, str]:
        """`conditions` has one a line, with or without YAML's dash; an indented line goes on with the one before."""
        lines = [line.removeprefix("- ") for line in re.split(r"\n(?=\S)", conditions.strip())]
        query = Query(lines, show.replace(",", " ").split(), by.strip() or None, limit=SHOWN, rules=self.job.rules)
        with self.running:
            found, resolver = Concordance(query), self._resolver()
            for batch, _ in self.snapshot.batches:
                found.add(batch.answers, resolver.loader(batch.readings[0].document.language))
            return {"account": self.wording.concordance(found)}

    def _resolver(self) -> Resolver:
        """With the run's rules and models. It keeps nothing of the texts that it is given."""
        self._follow_edits()
        warm, resolver = self.watch.resolver, Resolver(lexicons=self.job.lexicons, home=HERE)
        resolver.rules, resolver.loaders, resolver.rule_sets = warm.rules, warm.loaders, warm.rule_sets
        first, *others = self.snapshot.shard.languages
        resolver.lang = None if others else first  # one sentence says little about its language
        return resolver

    def _follow_edits(self) -> None:
        with self.writing:
            self.watch.job, marks = self._with_existing_judgements(), self._marks_revision()
        if not (changed := self.watch.changed()):
            return
        try:
            before, self.snapshot = self.snapshot, self.watch.resolve()
        except RulebridgeError as error:
            self.errors = [_located(line) for line in str(error).splitlines()]
        else:
            self.marks, self.errors = marks, []
            if names := [path.name for path in changed if path not in self.job.judgements]:
                comparison = Comparison(before.links, self.snapshot.links)
                scores = self.wording.scores(before.scores, self.snapshot.scores)
                self.revision += 1
                self.changes = {
                    "files": list(dict.fromkeys(names))[:3],
                    "gained": _listed(comparison.gained),
                    "lost": _listed(comparison.lost),
                    "scores": [["–" if cell is None else str(cell) for cell in row] for row in scores],
                }
        self.files = self._editable_files()

    def _editable_files(self) -> EditableFiles:
        folders = [HERE, Path(self.job.rules).parent, *filter(None, [self.job.lexicons])]
        return EditableFiles(self.watch.resolver.loaders.values(), folders)

    def _with_existing_judgements(self) -> Run:
        """The file for corrections is made by the first of them."""
        return self.job if self.judgements.exists() else replace(self.job, judgements=self.job.judgements[:-1])

    def _marks_revision(self) -> str:
        return digest(map(repr, stamps(self.job.judgements).values()))


def _located(message: str) -> dict[str, Any]:
    found = AT_A_LINE.fullmatch(message)
    return found.groupdict() | {"line": int(found["line"])} if found else {"message": message}


def _listed(links: Sequence[JudgedLink]) -> dict[str, Any]:
    return {"count": len(links), "links": [link._asdict() for link in links[:SHOWN]]}
