"""Counting hits over a run, and the figures that summary.json holds.

>>> figures(hits=1, predicted=4, gold=2), percent(0, 0)
({'p': 25.0, 'r': 50.0, 'f1': 33.3}, None)
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.status import Confusion, confusion
from rulebridge.features.columns import any_of


def percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def figures(hits: int, predicted: int, gold: int) -> dict[str, float | None]:
    return {"p": percent(hits, predicted), "r": percent(hits, gold), "f1": percent(2 * hits, predicted + gold)}


def status_scores(counts: Confusion) -> dict[str, Any]:
    """The commonest gold label comes first."""
    gold, predicted = Counter[str](), Counter[str]()
    for (truth, guess), count in counts.items():
        gold[truth] += count
        predicted[guess] += count
    labels = sorted({*gold, *predicted}, key=lambda label: (-gold[label], label))
    return {
        "classes": {one: {"gold": gold[one], **figures(counts[one, one], predicted[one], gold[one])} for one in labels},
        "accuracy": percent(sum(counts[label, label] for label in labels), counts.total()),
        "confusion": {truth: {guess: counts[truth, guess] for guess in labels} for truth in labels},
    }


class RuleKey(NamedTuple):
    language: str
    place: int  # in the precedence list, from 1
    rule: str
    blocks: bool
    fallback: bool


@dataclass
class Tally:
    """Counts that add up over the parts of a run."""

    oracle: int = 1
    is_labelled: bool = False
    system: Counter[str | int] = field(default_factory=Counter)  # a number is the hits at that oracle length
    rules: dict[RuleKey, Counter[str | int]] = field(default_factory=dict)
    status: Confusion = field(default_factory=Counter)

    @classmethod
    def of(cls, outcome: Outcome, oracle: int = 1) -> "Tally":
        resolution, answers = outcome.resolution, outcome.answers
        columns: dict[str | int, Any] = {
            "mentions": resolution.mentions.is_mention,
            "links": outcome.is_linked,
            "predicted": outcome.is_linked & answers.is_scored,
            "recognised": outcome.is_recognised,
            **{length: outcome.right_rank < length for length in range(1, oracle + 1)},
        }
        sizes = {"documents": len(answers.golds), "words": len(resolution.mentions.words), "gold": answers.total}
        tally = cls(oracle, answers.is_labelled, _counted(columns), status=confusion(outcome))
        tally.system.update(sizes)
        for number, trace in enumerate(resolution.traces):
            key = RuleKey(
                resolution.rule_set.language, number + 1, trace.rule.name, not trace.ranking, trace.is_fallback
            )
            tally.rules[key] = _count_rule(outcome, number, oracle)
        return tally

    def add(self, other: "Tally") -> None:
        self.is_labelled |= other.is_labelled
        self.system.update(other.system)
        self.status.update(other.status)
        for key, counts in other.rules.items():
            self.rules.setdefault(key, Counter()).update(counts)

    def summary(self) -> dict[str, Any]:
        """Without gold there are counts, and no claim about precision."""
        system = self.system
        summary: dict[str, Any] = {name: system[name] for name in ("documents", "words", "mentions", "links")}
        if self.is_labelled:
            at = [figures(system[length], system["predicted"], system["gold"]) for length in range(1, self.oracle + 1)]
            recognition = figures(system["recognised"], system["predicted"], system["gold"])
            summary |= {"gold": system["gold"], "predicted": system["predicted"]}
            summary |= {"recognition": recognition, "resolution": at[0], "oracle": at}
        else:
            summary["predicted"] = system["links"]
        if self.status:
            summary["status"] = status_scores(self.status)
        return summary | {"rules": [self._rule_summary(key) for key in sorted(self.rules)]}

    def _rule_summary(self, key: RuleKey) -> dict[str, Any]:
        counts = self.rules[key]
        summary = key._asdict() | {"fired": counts["fired"], "won": counts["won"]}
        if not self.is_labelled:
            return summary
        summary |= {"scored": counts["scored"], "gold_anaphors": counts["anaphors"]}
        if key.blocks:
            return summary
        return summary | {
            "right": counts[1],
            "anaphor_precision": percent(counts["anaphors"], counts["scored"]),
            "link_precision": [percent(counts[length], counts["scored"]) for length in range(1, self.oracle + 1)],
            "precision_over_wins": percent(counts["won and right"], counts["won and scored"]),
            "pool_holds_answer": percent(counts["in pool"], counts["reached pool"]),
        }


def _count_rule(outcome: Outcome, number: int, oracle: int) -> Counter[str | int]:
    trace, answers, rank = outcome.resolution.traces[number], outcome.answers, outcome.right_ranks[number]
    won, pairs = outcome.resolution.winner == number, trace.ranking.pairs if trace.ranking else None
    columns: dict[str | int, Any] = {
        "fired": trace.fired,
        "won": won,
        "scored": trace.fired & answers.is_scored,
        "anaphors": trace.fired & answers.is_anaphor,
        "won and scored": won & answers.is_scored,
        "won and right": won & (rank == 0),
        "reached pool": (trace.passed == len(trace.rule.anaphor)) & answers.is_anaphor,
        "in pool": any_of(pairs.anaphor[answers.is_right(pairs)], len(won)) if pairs else [],
    }
    return _counted(columns | {length: rank < length for length in range(1, oracle + 1)})


def _counted(columns: dict[str | int, Any]) -> Counter[str | int]:
    return Counter({name: int(np.count_nonzero(column)) for name, column in columns.items()})
