"""What a kind of model learns from. Nothing here knows a corpus: there are only tables, documents and label arrays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

import numpy as np

from rulebridge.core.progress import Progress, portion
from rulebridge.features import BoolColumn, Mentions, NumberColumn, Pairs, WordColumn
from rulebridge.features.columns import Indices
from rulebridge.lexicon import Lexicon
from rulebridge.models.card import Spec

if TYPE_CHECKING:
    from rulebridge.models.model import Model

E = TypeVar("E")
Parameters = dict[str, float]  # values for the parameters of the rule that uses a model, such as its thresholds


@dataclass(frozen=True)
class TrainingJob(Generic[E]):
    """One model to train. The examples are of the type that the kind names in `Model.learns_from`."""

    spec: Spec
    folds: Sequence[E]  # the corpus, split so that no document or story is in two folds
    extra: Sequence[E]  # further corpora, which may be annotated less well or in another scheme
    folder: Path  # for the weights
    lexicon: Lexicon
    seed: int
    progress: Progress
    start: "Model | None" = None  # a trained model of the same kind, to adapt

    @property
    def examples(self) -> list[E]:
        """Everything to learn from: the folds, then the further corpora."""
        return [*self.folds, *self.extra]

    def step(self, start: float, end: float) -> "TrainingJob[E]":
        """The same job, for a step that takes the progress from one share to the other."""
        return replace(self, progress=portion(self.progress, start, end))


@dataclass(frozen=True)
class LabelledTable:
    """A table of mentions with the right answers. Each array has a value for each row."""

    mentions: Mentions
    is_anaphor: BoolColumn
    confidence: NumberColumn  # how likely the annotation of an anaphor is to be right, up to 1; 0 for other rows
    is_right: Callable[[Pairs], BoolColumn]  # for each pair, whether the candidate is the anaphor's antecedent
    status: WordColumn  # information status, in the corpus's own labels
    relation: WordColumn  # the kind of an anaphor's link, where the corpus gives one
    passes_filter: BoolColumn  # whether the row meets the conditions under the recipe's `anaphor:`
    anaphor_count: int  # in the corpus, including those that are no row of the table


TableJob = TrainingJob[LabelledTable]


def best_threshold(scores: NumberColumn, is_hit: BoolColumn | NumberColumn, gold: int) -> float:
    """The threshold with the best F1. It is the median of all that come close, so that no lucky spot decides."""
    order: Indices = np.argsort(-scores, kind="stable")
    f1 = np.cumsum(is_hit[order], dtype=float) / (np.arange(1, len(order) + 1) + gold)
    near_best = scores[order][f1 >= 0.98 * f1.max(initial=0)]
    return round(float(np.median(near_best)), 3) if len(near_best) else 0.5
