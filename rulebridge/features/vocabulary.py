"""The decorators that turn a function into a feature or a relation, and the registries that hold them.

The function's name is the name in rules, its docstring is the documentation, and its return annotation says which
kind of column it gives. A second parameter, if it has one, gets the lexicon. Calling a feature gives its column,
which is computed once for each table.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any, Generic, Literal, TypeVar, cast, get_type_hints

import numpy as np

from rulebridge.core import user_code
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.features.columns import BoolColumn, Column, Indices, WordColumn
from rulebridge.features.mentions import Mentions
from rulebridge.features.pool import Pairs

THEMES = ("form", "syntax", "lexical", "discourse", "salience", "pairs", "association", "relations")
C = TypeVar("C", bound=Column, covariant=True)
T = TypeVar("T")
Related = tuple[Indices, Indices]  # rows, in ascending order, and the rows that they lead to
Kind = Literal["yes/no", "number", "word"]
KINDS: dict[object, Kind] = {WordColumn: "word", list[str]: "word", BoolColumn: "yes/no", list[bool]: "yes/no"}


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
    is_label: bool = False  # its values are tags, not words of the text, so a list never splits them as compounds
    is_added: bool = False  # by a user's file or a plug-in

    def __call__(self, table: Mentions | Pairs) -> C:
        if self not in table.columns:
            table.columns[self] = self.compute(table)
        return cast(C, table.columns[self])


@dataclass(frozen=True)
class Relation:
    """Leads from each row to related rows, such as its modifiers. A nested condition tests those."""

    name: str
    compute: Callable[[Mentions], Related]
    about: str
    needs_words: bool = False  # it may lead to any word, so it is computed on `Mentions.with_words`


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
    kind: Kind = KINDS.get(returns, "number")
    theme = function.__module__.rpartition(".")[2]
    return Feature(name, kind, of_pairs, compute, _about(function), theme, paper, tuple(values))


def _register(
    of_pairs: bool, paper: str, values: Sequence[str], is_label: bool
) -> Callable[[Callable[..., C]], Feature[C]]:
    if callable(paper):
        raise RulebridgeError("the decorator needs brackets, as in @mention_feature()")

    def register(function: Callable[..., C]) -> Feature[C]:
        wants_lexicon = len(inspect.signature(function).parameters) > 1
        compute = (lambda table: function(table, table.lexicon)) if wants_lexicon else function
        name = function.__name__.rstrip("_")
        if "return" not in function.__annotations__:
            raise RulebridgeError(f"'{name}' needs a return type: BoolColumn, NumberColumn or WordColumn")
        feature = replace(describe(function, name, compute, of_pairs, paper, values), is_label=is_label)
        if not function.__module__.startswith(f"{__package__}."):
            feature = _added(feature, function)
        FEATURES[name] = feature
        return feature

    return register


def import_built_in() -> None:
    """Importing a theme registers its features."""
    for theme in THEMES:
        import_module(f"{__package__}.{theme}")


def _added(feature: Feature[C], function: Callable[..., C]) -> Feature[C]:
    """A user's or plug-in's feature may return a plain list. A fault in it is reported with its line."""
    import_built_in()
    is_built_in = feature.name in FEATURES and not FEATURES[feature.name].is_added
    if is_built_in and function.__module__.startswith(user_code.PACKAGE):  # a plug-in may be older than the feature
        raise RulebridgeError(f"there is a feature '{feature.name}' already, on which models rely; choose another name")

    def compute(table: Mentions | Pairs) -> Any:
        with user_code.reporting(Place(function.__code__.co_filename, function.__code__.co_firstlineno)):
            column = _as_column(feature.compute(table), feature.kind)
            if len(column) != len(table):
                raise RulebridgeError(f"'{feature.name}' gave {len(column)} values for a table of {len(table)} rows")
            return column

    return replace(feature, compute=compute, is_added=True)


def _as_column(values: Any, kind: Kind) -> Column:
    if kind == "word":
        return values if isinstance(values, WordColumn) else WordColumn.of(str(value or "") for value in values)
    if isinstance(values, WordColumn) or (column := np.asarray(values)).ndim != 1 or column.dtype.kind in "SU":
        raise RulebridgeError(f"this is declared as a {kind} feature, so it must give one such value for each row")
    return column.astype(bool if kind == "yes/no" else float)


def mention_feature(
    paper: str = "", values: Sequence[str] = (), is_label: bool = False
) -> Callable[[Callable[..., C]], Feature[C]]:
    return _register(False, paper, values, is_label)


def pair_feature(
    paper: str = "", values: Sequence[str] = (), is_label: bool = False
) -> Callable[[Callable[..., C]], Feature[C]]:
    return _register(True, paper, values, is_label)


def relation(function: Callable[[Mentions], Related], needs_words: bool = False) -> Callable[[Mentions], Related]:
    RELATIONS[function.__name__] = Relation(function.__name__, once(function), _about(function), needs_words)
    return RELATIONS[function.__name__].compute


def word_relation(function: Callable[[Mentions], Related]) -> Callable[[Mentions], Related]:
    return relation(function, needs_words=True)


def once(function: Callable[[Any], T]) -> Callable[[Any], T]:
    """Cache a function's result on its table. For a step that several features share, and that rules cannot name."""

    def cached(table: Mentions | Pairs) -> T:
        if function not in table.columns:
            table.columns[function] = function(table)
        return cast(T, table.columns[function])

    return cached


def _about(function: Callable[..., object]) -> str:
    return " ".join((function.__doc__ or "").split())
