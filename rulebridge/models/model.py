"""What every kind of model has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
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

T = TypeVar("T", Mentions, Pairs)
WORTH_KEEPING = 1000  # rows
Reason = tuple[str, str, float]  # an input, its value as text, and what it added to the score


class Model(ABC):
    keeps_columns = True  # False if they depend on more than the model's folder

    def __init__(self, card: Card) -> None:
        self.card, self.name, self.about = card, card.folder.name, card.spec.about

    @abstractmethod
    def provides(self) -> Iterable[Feature[Any]]:
        """The features, each made by `mention_feature` or `pair_feature`."""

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
        """Kept in the cache, so that after a rule was edited the model need not look at the same rows again."""
        if table.lexicon is not self.lexicon:
            return self.value(method.__name__, self.own(table))
        if not (self.keeps_columns and is_caching() and len(table) >= WORTH_KEEPING):
            return method(table)
        key = [self._version, method.__name__, table.digest]
        return unpacked(cached("column", key, lambda: packed(method(table))), WordColumn)

    @cached_property
    def _version(self) -> str:
        files = [*sorted(self.card.folder.iterdir()), *self.lexicon.files()]
        return digest([code_version(), repr((self.card.spec, self.card.digests)), files_version(files)])

    def value(self, word: str, table: Mentions | Pairs) -> Any:
        """The column of one of the model's own features, computed once."""
        return self.features[f"{self.name}.{word}"](table)

    def own(self, table: T) -> T:
        """The same rows, seen through the word lists that the model was trained with."""
        if table.lexicon is self.lexicon:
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
        """A model carries its count tables, except that the package's models share the package's."""
        card = self.card
        counts = (card.folder if Counts.FILE in card.digests else SHIPPED / "lexicons" / card.language) / Counts.FILE
        if digest_of(counts) != card.counts:
            raise RulebridgeError(
                f"the model '{self.name}' was trained with other tables; train it again", Place(counts)
            )
        return FrozenLexicon(card.language, card.file(FrozenLexicon.FILE), counts)


def ranked(importance: Mapping[str, float]) -> dict[str, float]:
    """The highest first, and scaled to 100."""
    highest = max(importance.values(), default=0) or 1
    return {
        name: round(100 * importance[name] / highest, 1) for name in sorted(importance, key=lambda n: -importance[n])
    }


def strongest_first(reasons: Iterable[Reason]) -> list[Reason]:
    return sorted((reason for reason in reasons if abs(reason[2]) >= 0.001), key=lambda reason: -abs(reason[2]))
