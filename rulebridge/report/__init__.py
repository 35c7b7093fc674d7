"""report.html: one page that needs no network, for reading a run's results and correcting its links.

`Report.of` takes what the page needs from one batch, as a plain value, and `add` joins the batches of a run. The
templates set tables and charts from the full counts. The scripts in static/ make the lists and the reading view.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf
from typing import Any

import numpy as np

from rulebridge.evaluation.answers import Answers, Outcome
from rulebridge.evaluation.breakdowns import count_kinds, kinds
from rulebridge.evaluation.funnels import Funnel, Step, written_steps
from rulebridge.evaluation.judgements import Judgements
from rulebridge.evaluation.misses import GoldLinks, Misses
from rulebridge.evaluation.overlaps import Overlaps
from rulebridge.report.documents import LONGEST, DocumentEncoder, DocumentJson, RuleJson
from rulebridge.report.rules import RuleReport

ROOM = 12_000_000  # characters of JSON for documents and their links; past that, a sample of the documents


@dataclass
class Report:
    rules: dict[tuple[str, int], RuleReport] = field(default_factory=dict)  # by language and place
    filters: dict[str, list[Step]] = field(default_factory=dict)  # the lines of each language's rule set
    mentions: Counter[Any] = field(default_factory=Counter)  # by (language, all or gold)
    kinds: Counter[Any] = field(default_factory=Counter)
    misses: Counter[Any] = field(default_factory=Counter)  # by (language, stage, rule, step, why no candidate)
    documents: list[DocumentJson] = field(default_factory=list)
    scored: int = 0  # documents with gold
    cut: int = 0  # documents of which only the beginning is shown
    first_hash_left_out: float = inf

    @classmethod
    def of(cls, outcome: Outcome, oracle: int = 1, marks: Judgements | None = None) -> "Report":
        return BatchReporter(outcome.answers, oracle).report(outcome, marks or Judgements())

    def add(self, other: "Report") -> None:
        """Shards must be added in the order of their documents."""
        for key, rule in other.rules.items():
            if self.rules.setdefault(key, rule) is not rule:
                self.rules[key].add(rule)
        self.filters |= other.filters
        for name in ("mentions", "kinds", "misses"):
            getattr(self, name).update(getattr(other, name))
        self.scored += other.scored
        self.cut += other.cut
        self.documents += other.documents
        self.first_hash_left_out = min(self.first_hash_left_out, other.first_hash_left_out)
        self._keep_what_fits()

    def rename(self, new_ids: dict[str, str]) -> None:
        """A repeated id gets its final form only when the shards of a run are joined."""
        self.documents = [document._replace(id=new_ids[document.id]) for document in self.documents]

    def _keep_what_fits(self) -> None:
        """A stable sample: the documents whose hashes are lowest, and at least one, however the run was divided."""
        drawn = sorted(range(len(self.documents)), key=lambda at: self.documents[at].hash)
        filled = accumulate(len(self.documents[at].members) for at in drawn)
        kept: list[int] = []
        for at, size in zip(drawn, filled, strict=True):
            if kept and (size > ROOM or self.documents[at].hash >= self.first_hash_left_out):
                self.first_hash_left_out = min(self.first_hash_left_out, self.documents[at].hash)
                break
            kept.append(at)
        self.documents = [self.documents[at] for at in sorted(kept)]


class BatchReporter:
    """Reports on one batch, again and again. It keeps its work on each rule for as long as the trace is the same."""

    def __init__(self, answers: Answers, oracle: int) -> None:
        self.answers, self.links = answers, GoldLinks(answers)
        self.kinds = kinds(self.links)
        self.encoder = DocumentEncoder(answers, self.links, self.kinds, oracle)
        self.by_trace: dict[int, tuple[Funnel, RuleJson]] = {}  # by the trace's id; the funnel keeps it alive

    def report(self, outcome: Outcome, marks: Judgements) -> Report:
        resolution, answers, language = outcome.resolution, self.answers, outcome.resolution.rule_set.language
        kept, self.by_trace = self.by_trace, {}
        for trace in resolution.traces:
            funnel = Funnel(answers, trace)
            self.by_trace[id(trace)] = kept.get(id(trace)) or (funnel, self.encoder.rule(funnel))
        funnels, encoded = [part[0] for part in self.by_trace.values()], [part[1] for part in self.by_trace.values()]
        misses, overlaps, documents = (
            Misses(outcome, self.links, funnels),
            Overlaps(outcome),
            answers.mentions.documents,
        )
        causes = (absence.cause if (absence := misses.absences.get(at)) else "" for at in range(len(self.links)))
        stops = zip(misses.stage.tolist(), misses.rule.tolist(), misses.step.tolist(), causes, strict=True)
        mentions = {"all": answers.mentions.is_mention, "gold": answers.is_anaphor}
        return Report(
            {
                (language, at + 1): RuleReport.of(funnel, at, np.flatnonzero(resolution.winner == at), overlaps)
                for at, funnel in enumerate(funnels)
            },
            {language: written_steps("filter", resolution.rule_set.anaphor)},
            Counter({(language, name): int(column.sum()) for name, column in mentions.items()}),
            count_kinds(misses, self.kinds),
            Counter((language, *stop) for stop in stops),
            list(self.encoder.documents(misses, encoded, map(marks.on, documents))),
            sum(gold is not None for gold in answers.golds),
            sum(len(document.text) > LONGEST for document in documents),
        )
