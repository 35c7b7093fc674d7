"""Two runs side by side, on the documents that both have: the links gained and lost, and the change in scores."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.evaluation.scores import figures
from rulebridge.evaluation.significance import mcnemar, randomisation
from rulebridge.evaluation.verdicts import Verdicts


class JudgedLink(NamedTuple):
    doc: str
    rule: str
    anaphor: str
    antecedent: str
    start_char: int
    verdict: str | None  # "right", "wrong antecedent" or "no anaphor"; None without gold


@dataclass(frozen=True)
class Result:
    """What one run made of one document."""

    verdicts: Verdicts
    links: dict[tuple[int, ...], JudgedLink]  # by where anaphor and antecedent stand

    @cached_property
    def hits(self) -> dict[str, set[int | None]]:
        pairs = list(zip(self.verdicts.anaphors, self.verdicts.right, strict=True))
        return {"recognition": set(self.verdicts.anaphors) - {None}, "resolution": {a for a, right in pairs if right}}


Results = dict[tuple[str, str, int], Result]  # by the document's id and text, and which copy of them it is


def results(verdicts: Iterable[Verdicts], links: Iterable[dict[str, Any]]) -> Results:
    """From the lines of verdicts.jsonl and links.jsonl."""
    documents, lines, copies = list(verdicts), list(links), Counter[tuple[str, str]]()
    if [line["doc"] for line in lines] != [document.doc for document in documents for _ in document.right]:
        raise ValueError("the links are not those that were judged")
    is_labelled, remaining, found = any(document.gold for document in documents), iter(lines), {}
    for document in documents:
        judged = {}
        for anaphor, is_right, line in zip(document.anaphors, document.right, remaining, strict=False):
            verdict = "right" if is_right else "no anaphor" if anaphor is None else "wrong antecedent"
            parts = line["anaphor"], line["antecedent"]
            place = tuple(int(part[edge]) for part in parts for edge in ("start_char", "end_char"))
            first, second = (" ".join(part["text"].split()) for part in parts)
            is_scored = is_labelled and document.answers
            judged[place] = JudgedLink(
                document.doc, line["rule"], first, second, place[0], verdict if is_scored else None
            )
        copies[key := (document.doc, document.text)] += 1
        found[*key, copies[key]] = Result(document, judged)
    return found


def read_results(folder: Path) -> Results:
    files = [folder / "verdicts.jsonl", folder / "links.jsonl"]
    if missing := [file.name for file in files if not file.is_file()]:
        raise RulebridgeError(f"no {missing[-1]} here; give a folder that 'rulebridge run' wrote", Place(folder))
    try:
        verdicts, links = ([json.loads(line) for line in read_text(f).split("\n") if line.strip()] for f in files)
        return results((Verdicts(**line) for line in verdicts), links)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RulebridgeError(
            "links.jsonl or verdicts.jsonl was changed or is damaged; run again", Place(folder)
        ) from None


class Comparison:
    def __init__(self, before: Results, after: Results) -> None:
        self.pairs = [(before[key], after[key]) for key in after if key in before]
        self.left_out = len(before) - len(self.pairs), len(after) - len(self.pairs)
        self.gained = [new.links[place] for old, new in self.pairs for place in new.links if place not in old.links]
        self.lost = [old.links[place] for old, new in self.pairs for place in old.links if place not in new.links]
        kept = (
            (old.links[place], new.links[place]) for old, new in self.pairs for place in old.links.keys() & new.links
        )
        self.reassigned = Counter((old.rule, new.rule) for old, new in kept if old.rule != new.rule)
        self.has_same_gold = all(old.verdicts.answers == new.verdicts.answers for old, new in self.pairs)

    def scores(self) -> dict[str, Any]:
        """With significance tests. Empty unless both runs were scored against the same gold links."""
        scored = [pair for pair in self.pairs if pair[0].verdicts.answers and self.has_same_gold]
        if not (gold := sum(old.verdicts.gold for old, _ in scored)):
            return {}
        scores: dict[str, Any] = {"gold": gold}
        for task in ("recognition", "resolution"):
            counts = [
                np.array([(len(run.hits[task]), len(run.verdicts.right)) for run in runs])
                for runs in zip(*scored, strict=True)
            ]
            before, after = (figures(int(run[:, 0].sum()), int(run[:, 1].sum()), gold) for run in counts)
            scores[task] = {"before": before, "after": after, "p": randomisation(counts[0], counts[1], gold)}
        lost = sum(len(old.hits["resolution"] - new.hits["resolution"]) for old, new in scored)
        gained = sum(len(new.hits["resolution"] - old.hits["resolution"]) for old, new in scored)
        return scores | {"accuracy": {"only_before": lost, "only_after": gained, "p": mcnemar(lost, gained)}}
