"""report.html: one page that needs no network.

`Report.of` takes what the page needs from one batch, as a plain value, and `add` joins the batches of a run. Tables
and charts are set by the templates from full counts. Lists of links are made in the browser, from the documents.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import inf
from typing import Any

from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.breakdowns import count_kinds, kinds
from rulebridge.evaluation.funnels import Funnel
from rulebridge.evaluation.misses import GoldLinks, Misses
from rulebridge.evaluation.overlaps import Overlaps
from rulebridge.report.contexts import LONGEST, DocumentEncoder, DocumentJson, as_json
from rulebridge.report.rules import RuleReport

ROOM = 12_000_000  # characters of JSON for documents and their links; past that, a sample of the documents


@dataclass
class Report:
    rules: dict[tuple[str, int], RuleReport] = field(default_factory=dict)  # by language and place
    filters: dict[str, list[str]] = field(default_factory=dict)  # the lines of each language's rule set
    mentions: Counter[Any] = field(default_factory=Counter)  # by (language, all or gold)
    kinds: Counter[Any] = field(default_factory=Counter)
    misses: Counter[Any] = field(default_factory=Counter)  # by (language, stage, rule, step)
    contexts: list[DocumentJson] = field(default_factory=list)
    cut: int = 0  # documents of which only the beginning is shown
    first_hash_left_out: float = inf

    @classmethod
    def of(cls, outcome: Outcome, oracle: int = 1) -> "Report":
        resolution, answers, language = outcome.resolution, outcome.answers, outcome.resolution.rule_set.language
        funnels = [Funnel(outcome, number) for number in range(len(resolution.traces))]
        links, overlaps = GoldLinks(outcome), Overlaps(outcome)
        misses, link_kinds = Misses(links, funnels), kinds(links)
        mentions = {"all": resolution.mentions.is_mention, "gold": answers.is_anaphor}
        stops = zip(misses.stage.tolist(), misses.rule.tolist(), misses.step.tolist(), strict=True)
        return cls(
            {(language, funnel.number + 1): RuleReport.of(funnel, overlaps) for funnel in funnels},
            {language: [line.text for line in resolution.rule_set.anaphor]},
            Counter({(language, name): int(column.sum()) for name, column in mentions.items()}),
            count_kinds(links, link_kinds),
            Counter((language, *stop) for stop in stops),
            list(DocumentEncoder(misses, link_kinds, oracle)),
            sum(len(document.text) > LONGEST for document in resolution.mentions.documents),
        )

    def add(self, other: "Report") -> None:
        """Shards must be added in the order of their documents."""
        for key, rule in other.rules.items():
            if self.rules.setdefault(key, rule) is not rule:
                self.rules[key].add(rule)
        self.filters |= other.filters
        for name in ("mentions", "kinds", "misses"):
            getattr(self, name).update(getattr(other, name))
        self.cut += other.cut
        self.contexts += other.contexts
        self.first_hash_left_out = min(self.first_hash_left_out, other.first_hash_left_out)
        self._keep_what_fits()

    def rename(self, new_ids: dict[str, str]) -> None:
        """A repeated id gets its final form only when the shards of a run are joined."""
        contents = [json.loads(document.json) for document in self.contexts]
        self.contexts = [
            document._replace(json=as_json(content | {"id": new_ids[content["id"]]}))
            for document, content in zip(self.contexts, contents, strict=True)
        ]

    def _keep_what_fits(self) -> None:
        """A stable sample: the documents whose hashes are lowest, and at least one, however the run was divided."""
        drawn = sorted(range(len(self.contexts)), key=lambda at: self.contexts[at].hash)
        filled = accumulate(len(self.contexts[at].json) for at in drawn)
        kept: list[int] = []
        for at, size in zip(drawn, filled, strict=True):
            if kept and (size > ROOM or self.contexts[at].hash >= self.first_hash_left_out):
                self.first_hash_left_out = min(self.first_hash_left_out, self.contexts[at].hash)
                break
            kept.append(at)
        self.contexts = [self.contexts[at] for at in sorted(kept)]
