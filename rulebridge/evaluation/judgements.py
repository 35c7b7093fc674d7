"""Links that someone marked right or wrong in a report, as a measure of precision on text that has no gold.

A mark belongs to a link, not to a rule, so it still counts after the rules have changed.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.engine import Resolution
from rulebridge.evaluation.scores import percent

Mark = tuple[str | int, ...]  # the document, then start_char, end_char and text of the anaphor and of the antecedent
FIELDS = [(part, name) for part in ("anaphor", "antecedent") for name in ("start_char", "end_char", "text")]
TYPES = [str, int, int, str, int, int, str, bool]
EXPECTED = (
    "expected a JSON object with 'doc', 'right' (true or false), and 'anaphor' and 'antecedent' with 'start_char', "
    "'end_char' and 'text', as the report's Save button writes it"
)


@dataclass(frozen=True)
class Judgements:
    marks: dict[Mark, bool] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Judgements":
        """Of two marks on one link the later counts, so files can simply be joined."""
        lines = enumerate(read_text(path).split("\n"), 1)
        return cls(dict(_parse(line, Place(path, number)) for number, line in lines if line.strip()))

    def count(self, resolution: Resolution) -> Counter[Any]:
        """Counts that add up over the parts of a run: the firings on marked documents, by (*mark, rule, has won)."""
        if not self.marks:
            return Counter()
        mentions, counts = resolution.mentions, Counter[Any]()
        names, places = {_own_name(str(doc)) for doc, *_ in self.marks}, {mark[1:] for mark in self.marks}
        is_marked = np.array([_own_name(document.id) in names for document in mentions.documents], bool)
        for number, trace in enumerate(resolution.traces):
            if not trace.ranking:
                continue
            rule, best = (resolution.rule_set.language, number + 1), trace.ranking.pairs.only(trace.ranking.best)
            best = best.only(is_marked[mentions.doc[best.anaphor]])
            for row, candidate in zip(best.anaphor.tolist(), best.candidate.tolist(), strict=True):
                if (place := (*mentions.phrase(row)[2:], *mentions.phrase(candidate)[2:])) in places:
                    counts[mentions.document(row).id, *place, rule, bool(resolution.winner[row] == number)] += 1
        return counts

    def add_to(self, summary: dict[str, Any], firings: Counter[Any]) -> None:
        """The system's figures are over its links; a rule's are over all its firings, like its precision on gold."""
        counts = Counter[Any]()
        for (*mark, key, has_won), count in firings.items():
            if (is_right := self.marks.get(tuple(mark))) is not None:
                counts[key, is_right] += count
                counts[None, is_right] += count * has_won

        def figures(rule: tuple[str, int] | None) -> dict[str, Any]:
            right, marked = counts[rule, True], counts[rule, True] + counts[rule, False]
            return {"marked": marked, "right": right, "precision": percent(right, marked)}

        summary["judgements"] = {"in_file": len(self.marks), **figures(None)}
        for rule in summary["rules"]:
            rule["judgements"] = figures((rule["language"], rule["place"]))


def _own_name(doc: str) -> str:
    """A repeated id gets its final `NAME (FILE)` only when the parts of a run are joined."""
    return doc.partition(" (")[0]


def _parse(line: str, place: Place) -> tuple[Mark, bool]:
    try:
        entry = json.loads(line)
        values = [entry["doc"], *(entry[part][name] for part, name in FIELDS), entry["right"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        values = []
    if list(map(type, values)) != TYPES:
        raise RulebridgeError(EXPECTED, place)
    return tuple(values[:-1]), values[-1]
