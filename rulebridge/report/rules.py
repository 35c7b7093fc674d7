"""The data for a rule's page in the report: its YAML, and counts that add up over the shards of a run."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from textwrap import dedent
from typing import Any

from rulebridge.core.errors import Place
from rulebridge.core.files import read_text
from rulebridge.core.versions import stamps
from rulebridge.core.yamlio import Node
from rulebridge.dsl import Rule
from rulebridge.dsl.rules import Extreme, Group, Operand, Preference, Test
from rulebridge.evaluation.funnels import Funnel, Step
from rulebridge.evaluation.overlaps import Overlaps
from rulebridge.features.columns import Indices


@dataclass
class RuleReport:
    about: str
    source: str
    file: str
    line: int
    yaml: str
    parameters: dict[str, str]
    models: list[dict[str, Any]]
    steps: list[Step]
    columns: dict[str, Any]  # the headings of the values that come with each firing
    survivors: Indices
    against: Counter[Any]
    without: Counter[Any]

    @classmethod
    def of(cls, funnel: Funnel, number: int, won: Indices, overlaps: Overlaps) -> "RuleReport":
        """`won` holds the mentions that the rule with this number took."""
        rule = funnel.trace.rule
        preferences = rule.antecedent.prefer if rule.antecedent else ()
        columns = {
            "anaphor": [_heading(operand) for operand in anaphor_operands(rule)],
            "candidate": [*map(_heading, preferences), *map(_heading, candidate_operands(rule))],
            "preferences": len(preferences),
        }
        return cls(
            rule.about,
            rule.source,
            str(rule.node.place.file),
            rule.node.place.line or 1,
            _as_written(rule.node.place, *stamps([Path(rule.node.place.file)]).values()),
            {name: _plain(parameter.value) for name, parameter in rule.parameters.items()},
            [{"name": model.name, "about": model.about, "parts": model.importance()} for model in rule.models],
            funnel.steps,
            columns,
            funnel.survivors(won),
            overlaps.against(number),
            overlaps.without(number),
        )

    def add(self, other: "RuleReport") -> None:
        self.survivors = self.survivors + other.survivors
        self.against.update(other.against)
        self.without.update(other.without)


def anaphor_operands(rule: Rule) -> list[Operand]:
    """The values worth showing of an anaphor: those that the rule tests, and a model's idea of its status."""
    features = (feature for model in rule.models for feature in model.features.values())
    statuses = [Operand(feature) for feature in features if feature.name.endswith(".status")]
    return list(dict.fromkeys([*_compared(rule.anaphor), *statuses]))


def candidate_operands(rule: Rule) -> list[Operand]:
    """Those worth showing of a candidate, beside its value for each line of `prefer`."""
    if not rule.antecedent:
        return []
    ranked = [line.operand for line in rule.antecedent.prefer if isinstance(line, Extreme)]
    tested = [*_compared(rule.antecedent.lines), *([rule.score] if isinstance(rule.score, Operand) else [])]
    return [operand for operand in dict.fromkeys(tested) if operand not in ranked]


def _compared(lines: Iterable[Preference]) -> Iterator[Operand]:
    for line in lines:
        if isinstance(line, Group):
            yield from _compared(line.conditions)
        elif isinstance(line, Test) and line.operator:
            yield line.operand


def _heading(column: Operand | Preference) -> tuple[str, str]:
    """A name and its explanation."""
    if isinstance(column, Operand):
        return str(column), column.feature.about
    if not isinstance(column, Extreme | Test):
        return column.text, ""
    name, about = _heading(column.operand)
    return column.text if name in column.text else f"{column.text} ({name})", about


def _plain(node: Node) -> str:
    return f"[{', '.join(map(_plain, node.value))}]" if isinstance(node.value, list) else str(node.value)


@lru_cache(maxsize=256)
def _as_written(place: Place, *stamp: object) -> str:
    """A rule's lines with their comments: the whole file, or its item in a rule set's list."""
    lines = read_text(Path(place.file)).splitlines()
    first, *rest = lines[(place.line or 1) - 1 :] or [""]
    depth = len(first) - len(first.lstrip(" -"))
    if not depth:
        return "\n".join(lines)
    inside = takewhile(lambda line: not line[:depth].strip() or line.lstrip().startswith("#"), rest)
    return dedent("\n".join([" " * depth + first[depth:], *inside])).strip()
