"""The decorators that turn a function into a feature or a relation, and the registries that hold them.

The function's name is the name in rules, its docstring is the documentation, and its return annotation says which
kind of column it gives. A second parameter, if it has one, gets the lexicon. Calling a feature gives its column,
which is computed once for each table.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, cast, get_type_hints

from rulebridge.features.columns import BoolColumn, Column, Indices, WordColumn
from rulebridge.features.mentions import Mentions
from rulebridge.features.pool import Pairs

C = TypeVar("C", bound=Column, covariant=True)
T = TypeVar("T")
Kind = Literal["yes/no", "number", "word"]


@dataclass(frozen=True, eq=False)
class Feature(Generic[C]):
    name: str
    kind: Kind
    of_pairs: bool
    compute: Callable[[Any], C]
    about: str
    theme: str
    paper: str = ""
    values: tuple[str, ...] = ()  # the possible values of a word feature, if they are a closed set

    def __call__(self, table: Mentions | Pairs) -> C:
        if self not in table.columns:
            table.columns[self] = self.compute(table)
        return cast(C, table.columns[self])


@dataclass(frozen=True)
class Relation:
    """Leads from each row to related rows, such as its modifiers. A nested condition tests those."""

    name: str
    compute: Callable[[Mentions], tuple[Indices, Indices]]  # sorted by the first column
    about: str


FEATURES: dict[str, Feature[Any]] = {}
RELATIONS: dict[str, Relation] = {}


def describe(
    function: Callable[..., C],
    name: str,
    compute: Callable[[Any], C],
    of_pairs: bool,
    paper: str,
    values: Sequence[str],
) -> Feature[C]:
    """A feature that takes its kind, documentation and theme from a function."""
    returns = get_type_hints(function)["return"]
    kind: Kind = "word" if returns is WordColumn else "yes/no" if returns == BoolColumn else "number"
    theme = function.__module__.rpartition(".")[2]
    return Feature(name, kind, of_pairs, compute, _about(function), theme, paper, tuple(values))


def _register(of_pairs: bool, paper: str, values: Sequence[str]) -> Callable[[Callable[..., C]], Feature[C]]:
    def register(function: Callable[..., C]) -> Feature[C]:
        wants_lexicon = len(inspect.signature(function).parameters) > 1
        compute = (lambda table: function(table, table.lexicon)) if wants_lexicon else function
        name = function.__name__.rstrip("_")
        FEATURES[name] = describe(function, name, compute, of_pairs, paper, values)
        return FEATURES[name]

    return register


def mention_feature(paper: str = "", values: Sequence[str] = ()) -> Callable[[Callable[..., C]], Feature[C]]:
    return _register(False, paper, values)


def pair_feature(paper: str = "", values: Sequence[str] = ()) -> Callable[[Callable[..., C]], Feature[C]]:
    return _register(True, paper, values)


def relation(function: Callable[[Mentions], tuple[Indices, Indices]]) -> Callable[[Mentions], tuple[Indices, Indices]]:
    RELATIONS[function.__name__] = Relation(function.__name__, once(function), _about(function))
    return RELATIONS[function.__name__].compute


def once(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """Cache a function's result on its table. For a step that several features share, and that rules cannot name."""

    def cached(table: Mentions | Pairs) -> T:
        if function not in table.columns:
            table.columns[function] = function(table)
        return cast(T, table.columns[function])

    return cached


def _about(function: Callable[..., object]) -> str:
    return " ".join((function.__doc__ or "").split())
