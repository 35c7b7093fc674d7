"""Two runs side by side, on the documents that both have: the links gained and lost, and the change in scores."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text
from rulebridge.evaluation.scores import figures
from rulebridge.evaluation.significance import mcnemar, randomisation
from rulebridge.evaluation.verdicts import Verdicts
from rulebridge.formats import run_folder

# What a link can be, in the words of the terminal and the report.
VERDICTS = {"right": "right", "antecedent": "wrong antecedent", "anaphor": "not bridging"}


class JudgedLink(NamedTuple):
    doc: str
    rule: str
    anaphor: str
    antecedent: str
    start_char: int
    verdict: str | None  # a value of VERDICTS; None without gold


@dataclass(frozen=True)
class DocumentResult:
    """What one run made of one document."""

    verdicts: Verdicts
    lines: list[str]  # of links.jsonl
    is_scored: bool

    @cached_property
    def links(self) -> dict[tuple[int, ...], JudgedLink]:
        """By where anaphor and antecedent stand."""
        document, judged = self.verdicts, {}
        for anaphor, is_right, line in zip(document.anaphors, document.right, map(json.loads, self.lines), strict=True):
            if line["doc"] != document.doc:
                raise ValueError("the links are not those that were judged")
            verdict = VERDICTS["right" if is_right else "anaphor" if anaphor is None else "antecedent"]
            parts = line["anaphor"], line["antecedent"]
            place = tuple(int(part[edge]) for part in parts for edge in ("start_char", "end_char"))
            first, second = (" ".join(part["text"].split()) for part in parts)
            judged[place] = JudgedLink(
                document.doc, line["rule"], first, second, place[0], verdict if self.is_scored else None
            )
        return judged

    @cached_property
    def hits(self) -> dict[str, set[int | None]]:
        pairs = list(zip(self.verdicts.anaphors, self.verdicts.right, strict=True))
        return {"recognition": set(self.verdicts.anaphors) - {None}, "resolution": {a for a, right in pairs if right}}


Results = dict[tuple[str, str, int], DocumentResult]  # by the document's id and text, and which copy of them it is


def results(verdicts: str, links: str) -> Results:
    """From the texts of verdicts.jsonl and links.jsonl."""
    documents = [Verdicts(**json.loads(line)) for line in verdicts.split("\n") if line.strip()]
    lines = [line for line in links.split("\n") if line.strip()]
    if len(lines) != sum(len(document.right) for document in documents):
        raise ValueError("the links are not those that were judged")
    is_labelled, remaining = any(document.gold for document in documents), iter(lines)
    found, copies = {}, Counter[tuple[str, str]]()
    for document in documents:
        copies[key := (document.doc, document.text)] += 1
        own = list(islice(remaining, len(document.right)))
        found[*key, copies[key]] = DocumentResult(document, own, is_labelled and bool(document.answers))
    return found


def read_results(folder: Path) -> Results:
    files = [folder / run_folder.VERDICTS, folder / run_folder.LINKS]
    if missing := [file.name for file in files if not file.is_file()]:
        raise RulebridgeError(f"no {missing[-1]} here; give a folder that 'rulebridge run' wrote", Place(folder))
    try:
        found = results(*map(read_text, files))
        for document in found.values():
            _ = document.links  # so that damage shows here
        return found
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RulebridgeError(
            "links.jsonl or verdicts.jsonl was changed or is damaged; run again", Place(folder)
        ) from None


class Comparison:
    def __init__(self, before: Results, after: Results) -> None:
        self.pairs = [(before[key], after[key]) for key in after if key in before]
        self.left_out = len(before) - len(self.pairs), len(after) - len(self.pairs)
        changed = [(old.links, new.links) for old, new in self.pairs if old.lines != new.lines]
        self.gained = [new[place] for old, new in changed for place in new if place not in old]
        self.lost = [old[place] for old, new in changed for place in old if place not in new]
        kept = ((old[place], new[place]) for old, new in changed for place in old if place in new)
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
