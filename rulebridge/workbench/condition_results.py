"""Tests one line of a rule on one mention or pair, and keeps the feature values that decided the result."""

from dataclasses import dataclass

import numpy as np

from rulebridge.dsl.rules import ChosenBefore, Condition, Extreme, Group, Nested, Operand, Preference, Test
from rulebridge.engine.conditions import Scope, holds, related_to
from rulebridge.workbench.phrases import shown

MAX_RELATED = 5


@dataclass(frozen=True)
class ConditionResult:
    text: str
    line: int | None
    holds: bool
    values: str = ""
    parts: "tuple[ConditionResult, ...]" = ()

    @property
    def all_values(self) -> str:
        return "; ".join(dict.fromkeys(filter(None, [self.values, *(part.all_values for part in self.parts)])))


def as_text(value: bool | float | str | None) -> str:
    """
    >>> [as_text(value) for value in (True, 0.45678, 12000, None)]
    ['yes', '0.4568', '12000', 'missing']
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "missing" if value is None else value if isinstance(value, str) else f"{round(value, 4):.10g}"


def value_of(preference: Preference, scope: Scope) -> str:
    """What a `prefer` line makes of the one pair in the scope."""
    if isinstance(preference, Extreme):
        return as_text(scope.plain_values(preference.operand)[0])
    return as_text(bool(holds(preference, scope)[0]))


def evaluate(condition: Condition, scope: Scope) -> ConditionResult:
    """`scope` holds one row."""
    text, line, result = condition.text, condition.place.line, bool(holds(condition, scope)[0])
    match condition:
        case Test():
            operands = [operand for operand in (condition.operand, condition.value) if isinstance(operand, Operand)]
            values = (f"{operand} = {as_text(scope.plain_values(operand)[0])}" for operand in operands)
            return ConditionResult(text, line, result, ", ".join(values))
        case ChosenBefore():
            return ConditionResult(text, line, result)
        case Group(conditions=(inner,)) if text == f"not {inner.text}":
            negated = evaluate(inner, scope)
            return ConditionResult(text, line, result, negated.values, negated.parts)
        case Group():
            return ConditionResult(
                _heading(text), line, result, "", tuple(evaluate(part, scope) for part in condition.conditions)
            )
        case Nested():
            related = related_to(condition, scope)[1]
            each = [_test_related(condition, related.only(np.array([row]))) for row in range(len(related))]
            parts = tuple(sorted(each, key=lambda tested: not tested.holds)[:MAX_RELATED])
            return ConditionResult(
                _heading(text), line, result, "" if parts else f"{condition.relation.name} = none", parts
            )


def _test_related(condition: Nested, scope: Scope) -> ConditionResult:
    parts = tuple(evaluate(part, scope) for part in condition.conditions)
    return ConditionResult(
        f'"{shown(scope.mentions, int(scope.rows[0]))}"', None, all(part.holds for part in parts), "", parts
    )


def _heading(text: str) -> str:
    return "".join(text.partition(":")[:2])
