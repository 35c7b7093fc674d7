"""Parsed rules, as the engine gets them. They are immutable, and each line knows its file and line number."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import regex

from rulebridge.core.errors import Place
from rulebridge.core.yamlio import Node
from rulebridge.features import Feature, Relation
from rulebridge.lexicon import WordList
from rulebridge.models import Analyser, Model

NEGATED = {">": "<=", ">=": "<", "is not": "is", "not in": "in"}


@dataclass(frozen=True)
class Operand:
    """A feature in a condition: `type`, or `anaphor.type`."""

    feature: Feature[Any]
    of_anaphor: bool = False

    def __str__(self) -> str:
        return f"anaphor.{self.feature.name}" if self.of_anaphor else self.feature.name


Value: TypeAlias = Operand | float | str | WordList | tuple[float, ...] | regex.Pattern | None


@dataclass(frozen=True)
class Line:
    text: str  # as written, with the parameters filled in
    place: Place


@dataclass(frozen=True)
class Test(Line):
    """A test of one feature: `is_subject` (no operator), `has preposition`, or a comparison such as `depth < 3`."""

    operand: Operand
    operator: str = ""
    value: Value = None


@dataclass(frozen=True)
class ChosenBefore(Line):
    """`chosen_before`: this rule linked an earlier anaphor to the candidate's entity."""


@dataclass(frozen=True)
class Group(Line):
    """`all of`, `any of` or `none of`. A `not`, and the name of a definition, are groups too."""

    quantifier: str
    conditions: "tuple[Condition, ...]"


@dataclass(frozen=True)
class Nested(Line):
    """A relation such as `modifier:`. It holds if some related phrase or word meets all the conditions."""

    relation: Relation
    of_anaphor: bool
    conditions: "tuple[Condition, ...]"

    @cached_property
    def names_anaphor(self) -> bool:
        """Whether `anaphor.` occurs among the conditions."""
        relations = (part for line in self.conditions for part in parts_of(line) if isinstance(part, Nested))
        return any(part.of_anaphor for part in relations) or any(o.of_anaphor for o in operands_in(self.conditions))


@dataclass(frozen=True)
class Extreme(Line):
    """`highest FEATURE` or `lowest FEATURE`. `closest` is the lowest `word_distance`."""

    operand: Operand
    highest: bool


Condition = Test | ChosenBefore | Group | Nested
Preference = Condition | Extreme


def parts_of(line: Preference) -> Iterator[Preference]:
    """The line itself and all that is nested in it."""
    yield line
    for condition in line.conditions if isinstance(line, Group | Nested) else ():
        yield from parts_of(condition)


def operands_in(lines: Iterable[Preference]) -> Iterator[Operand]:
    for part in (part for line in lines for part in parts_of(line)):
        if isinstance(part, Test | Extreme):
            yield part.operand
        if isinstance(part, Test) and isinstance(part.value, Operand):
            yield part.value


@dataclass(frozen=True)
class Antecedent:
    units: tuple[int, ...]  # the kinds of candidate: MENTION, CLAUSE or SENTENCE
    where: tuple[Condition, ...]
    prefer: tuple[Preference, ...]
    require: tuple[Condition, ...]  # of the candidate that ranks first
    enclosing: bool | Feature[Any] = False  # mentions around the anaphor are candidates: all, or where a feature holds

    @property
    def lines(self) -> tuple[Preference, ...]:
        return *self.where, *self.prefer, *self.require

    @cached_property
    def uses_chosen_before(self) -> bool:
        return any(isinstance(part, ChosenBefore) for line in self.lines for part in parts_of(line))

    @property
    def window_line(self) -> Condition | None:
        """The `where` line with the tightest limit on `sentence_distance`."""
        return min(self.where, key=_reach) if self.window is not None else None

    @cached_property
    def window(self) -> int | None:
        """How many sentences back a `where` line lets the rule look, if one sets a limit."""
        reach = min(map(_reach, self.where), default=math.inf)
        return None if reach == math.inf else math.floor(min(max(reach, -1), 10**6))


def _reach(line: Condition, holds: bool = True) -> float:
    """The highest `sentence_distance` at which a line can hold or, under a negation, fail."""
    match line:
        case Group():
            inner_holds = holds != (line.quantifier == "none of")
            needs_all = (line.quantifier == "all of") == inner_holds
            reaches = (_reach(inner, inner_holds) for inner in line.conditions)
            return (min if needs_all else max)(reaches, default=math.inf)
        case Test() if line.operand.feature.name == "sentence_distance":
            operator = line.operator if holds else NEGATED.get(line.operator)
            if operator in ("<", "<=", "is") and isinstance(line.value, float):
                return math.ceil(line.value) - 1 if operator == "<" else line.value
            if operator == "in" and isinstance(line.value, tuple):
                return max(line.value)
    return math.inf


@dataclass(frozen=True)
class Parameter:
    value: Node
    tries: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Example:
    language: str
    text: str
    place: Place
    anaphor: str = ""
    antecedent: str = ""
    ignores: str = ""


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    node: Node  # the YAML that it was read from
    anaphor: tuple[Condition, ...]
    antecedent: Antecedent | None  # None blocks the rules below
    about: str = ""
    source: str = ""
    parameters: dict[str, Parameter] = field(default_factory=dict)
    definitions: dict[str, Node] = field(default_factory=dict)
    models: tuple[Model, ...] = ()
    model_folders: dict[str, Node] = field(default_factory=dict)  # the rule set's `models:`
    model_features: dict[str, Feature[Any]] = field(default_factory=dict)  # by the names that this rule uses
    score: Operand | float | None = None
    relation: Operand | str | None = None
    examples: tuple[Example, ...] = ()

    @cached_property
    def features(self) -> tuple[Feature[Any], ...]:
        """All that the rule names."""
        lines = (*self.anaphor, *(self.antecedent.lines if self.antecedent else ()))
        operands = (*operands_in(lines), self.score, self.relation)
        return tuple(dict.fromkeys(operand.feature for operand in operands if isinstance(operand, Operand)))


@dataclass(frozen=True)
class RuleSet:
    name: str
    place: Place
    language: str
    anaphor: tuple[Condition, ...]
    precedence: tuple[Rule, ...]
    fallback: Rule | None = None
    about: str = ""
    analyser: Analyser | None = None  # None for the language's own

    @property
    def rules(self) -> tuple[Rule, ...]:
        """With the fallback."""
        return (*self.precedence, self.fallback) if self.fallback else self.precedence

    @property
    def models(self) -> list[Model]:
        """The trained models that it uses, each once."""
        used = [self.analyser, *(model for rule in self.rules for model in rule.models)]
        return list(dict.fromkeys(filter(None, used)))
