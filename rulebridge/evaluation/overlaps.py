"""Where rules fire on the same anaphor, where they disagree there, and what the score would be without one of them."""

from collections import Counter
from typing import Any

import numpy as np

from rulebridge.engine import NO_RULE, Trace
from rulebridge.evaluation.answers import Outcome
from rulebridge.features import BoolColumn, Mentions
from rulebridge.features.columns import Indices

BLOCKED = -1


class Overlaps:
    """Tables with a row for each rule, and a column for each mention that some rule fired on."""

    def __init__(self, outcome: Outcome) -> None:
        resolution, answers = outcome.resolution, outcome.answers
        rows = np.flatnonzero(resolution.winner != NO_RULE)
        self.winner, self.is_scored = resolution.winner[rows], answers.is_scored[rows]
        self.anaphor = np.where(answers.is_anaphor, answers.anaphor, -1)[rows]
        self.fired = np.array([trace.fired[rows] for trace in resolution.traces])
        self.is_right = np.array([ranks[rows] == 0 for ranks in outcome.right_ranks])
        self.choice = np.array([_chosen_entity(trace, resolution.mentions)[rows] for trace in resolution.traces])

    def against(self, rule: int) -> Counter[Any]:
        """Counts by (other rule, name). A loss is costly where this rule was right and the winner was not."""
        columns = np.flatnonzero(self.fired[rule])
        both, choice, is_right = self.fired[:, columns], self.choice[:, columns], self.is_right[:, columns]
        both[rule] = False
        lost = both & (self.winner[columns] == np.arange(len(both))[:, None])
        tables = {
            "overlaps": both,
            "conflicts": both & (choice != choice[rule]),
            "lost": lost,
            "costly": lost & is_right[rule] & ~is_right,
        }
        totals = {name: table.sum(axis=1).tolist() for name, table in tables.items()}
        return Counter({(other, name): n for name in totals for other, n in enumerate(totals[name]) if n})

    def without(self, rule: int) -> Counter[Any]:
        """How the system's counts change if the rule is left out. No rule depends on another, so none is rerun."""
        won = self.winner == rule
        columns = np.flatnonzero(won | np.isin(self.anaphor, self.anaphor[won & (self.anaphor >= 0)], kind="table"))
        others = self.fired[:, columns]
        others[rule] = False
        change = self._scored(others, columns)
        change.subtract(self._scored(self.fired[:, columns], columns))
        return change

    def _scored(self, fired: BoolColumn, columns: Indices) -> Counter[Any]:
        winner, anaphor = fired.argmax(axis=0), self.anaphor[columns]
        linked = fired.any(axis=0) & (self.choice[winner, columns] != BLOCKED)
        hits = np.flatnonzero(linked & (anaphor >= 0))
        hits = hits[np.unique(anaphor[hits], return_index=True)[1]]
        right = self.is_right[winner[hits], columns[hits]]
        return Counter({"predicted": int((linked & self.is_scored[columns]).sum()), "right": int(right.sum())})


def _chosen_entity(trace: Trace, mentions: Mentions) -> Indices:
    entity = np.full(len(mentions), BLOCKED)
    if ranking := trace.ranking:
        best = ranking.pairs.only(ranking.best)
        entity[best.anaphor] = mentions.entity[best.candidate]
    return entity
