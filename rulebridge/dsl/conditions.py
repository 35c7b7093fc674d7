"""Parses conditions (`head in building_parts`) and preferences (`highest connectivity`).

Each name is looked up and each comparison is type-checked here, so the engine never meets a faulty line.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulebridge.core.errors import Problems, RulebridgeError, suggest
from rulebridge.core.yamlio import QUOTE_HINT, Node
from rulebridge.dsl.rules import ChosenBefore, Condition, Extreme, Group, Nested, Operand, Parameter, Preference, Test
from rulebridge.dsl.values import paired_list, parse_value
from rulebridge.features import RELATIONS, Feature
from rulebridge.features.association import pair_in
from rulebridge.lexicon import Lexicon
from rulebridge.models import Model

QUANTIFIERS = ("any of", "all of", "none of")
OPERATORS = ("is not", "is", "not in", "in", "matches", "<=", ">=", "<", ">")
COMPARISON = re.compile(r"([\w.-]+)\s*(?:(?<=\s)(is\s+not|is|not\s+in|in|matches)(?![\w-])|(<=|>=|<|>))\s*(.*)", re.I)
PAIR_IN = re.compile(r"pair\s+(not\s+)?in\s+(.+)", re.I)
PARAMETER = re.compile(r"\$([A-Za-z_]\w*)")
MAX_CONDITIONS = 2000  # in one rule, with its definitions written out
MAX_NESTING = 20  # of groups, relations and definitions
MAX_LENGTH = 20_000  # characters in a condition, with its parameters filled in
RANKING = ("closest", "farthest", "highest", "lowest")


@dataclass(frozen=True)
class RuleContext:
    """The names that one part of a rule may use: features, word lists, parameters and definitions."""

    features: Mapping[str, Feature[Any]]
    lexicon: Lexicon
    problems: Problems
    languages: Sequence[str]  # the codes that `examples` may use
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    definitions: Mapping[str, Node] = field(default_factory=dict)
    model_folders: Mapping[str, Node] = field(default_factory=dict)  # the rule set's `models:`
    has_candidate: bool = False  # under `antecedent`
    is_nested: bool = False  # inside a relation
    expanding: tuple[str, ...] = ()  # the definitions that are being written out, to detect a cycle
    depth: int = 0
    seen: list[Node] = field(default_factory=list)  # the rule's conditions so far, to enforce MAX_CONDITIONS
    used: set[str] = field(default_factory=set)  # the definitions that some line names

    def with_models(self, models: Mapping[str, Model]) -> "RuleContext":
        """Add each model's features, under the name by which the rule calls that model."""
        added = {}
        for name, model in models.items():
            for feature in model.features.values():
                in_rule = name + feature.name.removeprefix(model.name)
                added[in_rule] = feature if name == model.name else replace(feature, name=in_rule, compute=feature)
        return replace(self, features={**self.features, **added})

    def conditions(self, block: Node | None) -> tuple[Condition, ...]:
        return tuple(self._each(block, preferences=False))

    def preferences(self, block: Node | None) -> tuple[Preference, ...]:
        return tuple(self._each(block, preferences=True))

    def _each(self, block: Node | None, preferences: bool) -> Iterable[Any]:
        lines = []
        with self.problems.gathered():
            for node in block.sequence() if block else ():
                if len(self.seen) > MAX_CONDITIONS:
                    raise self.seen[0].error(f"this rule has more than {MAX_CONDITIONS} conditions; split it")
                self.seen.append(node)
                try:
                    lines.append((preferences and self._extreme(node)) or self._condition(node))
                except RulebridgeError as error:
                    may_be_cut = node.is_inline and QUOTE_HINT not in str(error)
                    self.problems.add(RulebridgeError(f"{error} ({QUOTE_HINT})") if may_be_cut else error)
        return lines

    def _inside(self, node: Node, **changes: Any) -> "RuleContext":
        if self.depth >= MAX_NESTING:
            raise node.error(f"conditions and definitions are nested more than {MAX_NESTING} deep")
        return replace(self, depth=self.depth + 1, **changes)

    def _extreme(self, node: Node) -> Extreme | None:
        word, _, name = " ".join(node.value.split()).partition(" ") if isinstance(node.value, str) else ("", "", "")
        if node.run_on:
            raise node.joined_error()
        if word.lower() in ("closest", "farthest") and not name:
            return Extreme(node.text, node.place, Operand(self.features["word_distance"]), word.lower() == "farthest")
        if word.lower() not in ("highest", "lowest"):
            return None
        operand = self.operand(name, node)
        if operand.feature.kind == "word":
            raise node.error(f"'{name}' is a word, which has no {word}; write a condition such as '{name} is ...'")
        return Extreme(node.text, node.place, operand, word.lower() == "highest")

    def _condition(self, node: Node) -> Condition:
        if isinstance(node.value, dict) and node.value:
            return self._block(node)
        if not isinstance(node.value, str) or not node.text.strip():
            raise node.error("expected a condition here, such as 'head in building_parts'")
        if node.run_on and not node.run_on.startswith("]"):
            raise node.joined_error()
        return self._line(_short(node.text.strip(), node), node)

    def _block(self, node: Node) -> Condition:
        (key, block), *others = node.mapping().items()
        name = key.lower().removeprefix("anaphor.")
        if name not in RELATIONS and key.lower() not in QUANTIFIERS:
            hint = suggest(name, [*QUANTIFIERS, *RELATIONS]) if not COMPARISON.match(key) else ""
            raise node.error(f"'{key}:' is not a group or a relation{hint}; {QUOTE_HINT}")
        if others:
            raise others[0][1].error(f"'{others[0][0]}:' needs a '- ' of its own")
        if not block.sequence():
            raise node.error(f"'{key}:' holds no condition; indent its lines below it")
        if name in QUANTIFIERS:
            inner = self._inside(node).conditions(block)
            return Group(f"{key}: {_summary(inner)}", node.place, name, inner)
        inner = self._inside(node, is_nested=True).conditions(block)
        return Nested(f"{key}: {_summary(inner)}", node.place, RELATIONS[name], name != key.lower(), inner)

    def _line(self, text: str, node: Node) -> Condition:
        word, *rest = text.split(maxsplit=1)
        if word.lower() == "not" and rest:
            if rest[0].split()[0].lower() == "not":
                raise node.error("'not not' has no effect; leave both out")
            inner = self._line(rest[0], node)
            return Group(f"not {inner.text}", node.place, "none of", (inner,))
        if text in self.definitions:
            return self._definition(text, node)
        if text.lower() == "chosen_before":
            if not self.has_candidate or self.is_nested:
                raise node.error(
                    "'chosen_before' tests a candidate; use it directly under 'where', 'prefer' or 'require'"
                )
            return ChosenBefore(text, node.place)
        if word.lower() in RANKING:
            raise node.error(
                f"'{text}' is a ranking, not a condition; write 'closest' or 'highest FEATURE' under 'prefer'"
            )
        if pair := PAIR_IN.fullmatch(text):
            return self._pair_in(pair[2], bool(pair[1]), node)
        if comparison := COMPARISON.fullmatch(text):
            name, in_words, in_signs, written = comparison.groups()
            return self._comparison(name, " ".join((in_words or in_signs).lower().split()), written, node)
        if word.lower() == "has" and rest:
            if (operand := self.operand(rest[0], node)).feature.kind == "yes/no":
                raise node.error(f"'{operand}' is a yes/no feature, which is never missing; leave out 'has'")
            return Test(text, node.place, operand, "has")
        operand = self.operand(re.split(r"[\s=!]", text)[0], node)
        if rest or "=" in text:
            raise node.error(f"cannot read '{text}'; write one condition a line, with one of: {', '.join(OPERATORS)}")
        if operand.feature.kind != "yes/no":
            raise node.error(f"'{text}' is a {operand.feature.kind}; compare it with something, or write 'has {text}'")
        return Test(text, node.place, operand)

    def _definition(self, name: str, node: Node) -> Group:
        if name in self.expanding:
            raise node.error(f"definitions form a cycle: {' → '.join([*self.expanding, name])}")
        self.used.add(name)
        inner = self._inside(node, expanding=(*self.expanding, name)).conditions(self.definitions[name])
        return Group(name, node.place, "all of", inner)

    def _pair_in(self, written: str, is_negated: bool, node: Node) -> Condition:
        name = self._parameter(found[1], node) if (found := PARAMETER.fullmatch(written)) else written
        if self.is_nested or not self.has_candidate:
            raise _misplaced("pair in", node)
        words = paired_list(name, node, self.lexicon)
        test = Test(f"pair in {name}", node.place, Operand(pair_in(name, words)), value=words)
        return Group(f"not {test.text}", node.place, "none of", (test,)) if is_negated else test

    def _comparison(self, name: str, operator: str, written: str, node: Node) -> Test:
        operand = self.operand(name, node)
        names = PARAMETER.findall(written) if operator != "matches" or PARAMETER.fullmatch(written) else []
        for parameter in names:
            written = _short(written.replace(f"${parameter}", self._parameter(parameter, node), 1), node)
        try:
            other = self._other_operand(operand, written, node)
            value = parse_value(operand, operator, written, node, self.lexicon, other)
        except RulebridgeError as error:
            origins = (f" (${used} is set at {self.parameters[used].value.place})" for used in dict.fromkeys(names))
            raise RulebridgeError(f"{error}{''.join(origins)}") from None
        return Test(f"{name} {operator} {written}", node.place, operand, operator, value)

    def _other_operand(self, left: Operand, written: str, node: Node) -> Operand | None:
        """The feature on the right of a comparison, if that is one. In `head is number`, `number` is just a word."""
        if written.lower() in left.feature.values:  # `anaphor.head_kind is number`
            return None
        right = self.features.get(written) or self.features.get(written.lower())
        if right and left.feature.kind == "word":  # `anaphor.head is case` looks for the word too
            is_comparable = right.kind == "word" and (not right.is_label or right is left.feature)
            right = right if left.of_anaphor and is_comparable else None
        return self.operand(written, node) if right or written.lower().startswith("anaphor.") else None

    def _parameter(self, name: str, node: Node) -> str:
        if name not in self.parameters:
            raise node.error(f"unknown parameter '${name}'{suggest(name, self.parameters)}")
        value = self.parameters[name].value
        if not isinstance(value.value, list):
            return value.text
        return "[" + ", ".join(f'"{item.text}"' if "," in item.text else item.text for item in value.value) + "]"

    def operand(self, written: str, node: Node) -> Operand:
        name = re.sub(r"(?i)^anaphor\.", "", written)
        feature = self.features.get(name) or self.features.get(name.lower())
        if feature is None:
            extra = ["chosen_before", *RANKING] if self.has_candidate else []
            hint = suggest(name, {*self.features, *self.definitions, *extra} - {name})
            if name in RELATIONS:
                hint = f"; write '{name}:' with conditions indented below it"
            if name.lower() == "pair":
                hint = "; write 'pair in LEXICON'"
            if "." in name and not any(known.startswith(name.split(".")[0] + ".") for known in self.features):
                hint = hint or "; a model's features need the model under 'models:'"
            raise node.error(f"unknown feature '{name}'{hint or '; a feature of your own needs --features FILE.py'}")
        if feature.of_pairs and (self.is_nested or not self.has_candidate or name != written):
            raise _misplaced(name, node)
        return Operand(feature, of_anaphor=name != written)


def _misplaced(name: str, node: Node) -> RulebridgeError:
    return node.error(f"'{name}' compares anaphor and candidate; use it directly under 'where', 'prefer' or 'require'")


def _short(text: str, node: Node) -> str:
    if len(text) > MAX_LENGTH:
        raise node.error(f"this condition has more than {MAX_LENGTH:,} characters; put its words in a lexicon")
    return text


def _summary(conditions: tuple[Condition, ...]) -> str:
    text = "; ".join(condition.text for condition in conditions)
    return f"({text})" if len(conditions) > 1 else text
