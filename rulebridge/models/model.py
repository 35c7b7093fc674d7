"""The base class of every kind of model.

A model's methods become features: the method `anaphor` of the model in the folder `boosted` is `boosted.anaphor` in a
rule. They see the word lists and count tables that the model was trained with, so editing a list does not change them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

from rulebridge.core.cache import cached, is_caching
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import SHIPPED
from rulebridge.core.packing import packed, unpacked
from rulebridge.core.versions import code_version, digest, files_version
from rulebridge.features import Column, Feature, Mentions, Pairs, WordColumn
from rulebridge.features.vocabulary import describe
from rulebridge.lexicon import Counts
from rulebridge.lexicon.frozen import FrozenLexicon
from rulebridge.models.card import Card, digest_of
from rulebridge.models.job import Parameters, TrainingJob
from rulebridge.models.registry import model_class

T = TypeVar("T", Mentions, Pairs)
MIN_CACHED_ROWS = 1000  # a smaller table is faster to compute than to look up
Reason = tuple[str, str, float]  # an input, its value as text, and what it added to the score


class Model:
    learns_from = "tables"  # the type of its examples: a key of `rulebridge.training.examples.EXAMPLES`
    is_adaptable = False  # whether `fit` can start from a trained model
    is_large = False  # whether it needs gigabytes and uses all cores itself, so that a run should stay in one process
    keeps_columns = True  # whether its features may be cached: not if they depend on files outside its folder

    def __init__(self, card: Card) -> None:
        self.card, self.name, self.about = card, card.folder.name, card.spec.about
        self.has_word_lists = FrozenLexicon.FILE in card.digests

    @staticmethod
    def fit(job: TrainingJob[Any]) -> Parameters:
        """Learn from the job's examples, and write the weights into its folder."""
        raise RulebridgeError(f"models of kind '{job.spec.kind}' can be run, but not trained", job.spec.place)

    def provides(self) -> Iterable[Feature[Any]]:
        """The features, each made by `mention_feature` or `pair_feature`."""
        return ()

    def importance(self) -> dict[str, dict[str, float]]:
        """For each part of the model, its inputs by importance; the most important has 100."""
        return {}

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        """What drove the score of one mention or pair, the strongest first."""
        return []

    @cached_property
    def features(self) -> dict[str, Feature[Any]]:
        return {feature.name: feature for feature in self.provides()}

    def mention_feature(self, method: Callable[[Mentions], Column], values: Sequence[str] = ()) -> Feature[Any]:
        """A method as the feature `MODEL.METHOD`; its docstring and return type serve as for any feature."""
        return describe(method, f"{self.name}.{method.__name__}", partial(self._column, method), False, "", values)

    def pair_feature(self, method: Callable[[Pairs], Column], values: Sequence[str] = ()) -> Feature[Any]:
        return describe(method, f"{self.name}.{method.__name__}", partial(self._column, method), True, "", values)

    def _column(self, method: Callable[[T], Column], table: T) -> Any:
        """A feature's values. They are cached, so that a run after editing a rule does not compute them again."""
        if self.own(table) is not table:
            return self.value(method.__name__, self.own(table))
        if not (self.keeps_columns and is_caching() and len(table) >= MIN_CACHED_ROWS):
            return method(table)
        key = [self.version, method.__name__, table.digest]
        return unpacked(cached("column", key, lambda: packed(method(table))), WordColumn)

    @cached_property
    def version(self) -> str:
        """A digest of all that the model's results depend on, to cache them under."""
        lists = self.lexicon.files() if self.has_word_lists else []
        return digest([code_version(), self.card.digest, files_version([*sorted(self.card.folder.iterdir()), *lists])])

    def value(self, word: str, table: Mentions | Pairs) -> Any:
        """The column of one of the model's own features, computed once."""
        return self.features[f"{self.name}.{word}"](table)

    def own(self, table: T) -> T:
        """The same rows, seen through the word lists that the model was trained with."""
        if not self.has_word_lists or table.lexicon is self.lexicon:
            return table
        if self not in table.columns:
            if isinstance(table, Pairs):
                table.columns[self] = Pairs(self.own(table.mentions), table.anaphor, table.candidate)
            else:
                table.columns[self] = table.with_lexicon(self.lexicon)
        seen: T = table.columns[self]
        return seen

    @cached_property
    def lexicon(self) -> FrozenLexicon:
        """The word lists and count tables as they were in training. Shipped models share the package's tables."""
        card = self.card
        counts = (card.folder if Counts.FILE in card.digests else SHIPPED / "lexicons" / card.language) / Counts.FILE
        if card.counts and digest_of(counts) != card.counts:
            message = f"the model '{self.name}' was trained with other count tables; train it again"
            raise RulebridgeError(message, Place(counts))
        return FrozenLexicon(card.language, card.file(FrozenLexicon.FILE), counts if card.counts else None)


def load_model(folder: Path, language: str) -> Model:
    card = Card.load(folder, language)
    return model_class(card.spec.kind)(card)


def require_pytorch(purpose: str, *more: str) -> None:
    if not all(map(find_spec, ("torch", "transformers", *more))):
        raise RulebridgeError(f"{purpose} needs PyTorch; install it with: pip install 'rulebridge[neural]'")


def ranked(importance: Mapping[str, float]) -> dict[str, float]:
    """The highest first, and scaled to 100."""
    highest = max(importance.values(), default=0) or 1
    return {
        name: round(100 * importance[name] / highest, 1) for name in sorted(importance, key=lambda n: -importance[n])
    }


def strongest_first(reasons: Iterable[Reason]) -> list[Reason]:
    return sorted((reason for reason in reasons if abs(reason[2]) >= 0.001), key=lambda reason: -abs(reason[2]))
