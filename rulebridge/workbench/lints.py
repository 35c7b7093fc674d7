"""The warnings of `rulebridge check`: rules and word lists that are valid, but can never match or have no effect."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from rulebridge.core.errors import Place, suggest
from rulebridge.core.files import read_text
from rulebridge.core.yamlio import Node, load_yaml
from rulebridge.dsl import Rule, RuleSet
from rulebridge.dsl.rules import Condition, Extreme, Group, Nested, Test, parts_of
from rulebridge.features import Feature, all_features
from rulebridge.lexicon import Lexicon, WordList, fold
from rulebridge.lexicon.wordlist import SUFFIXES, built_path

MAX_ENTRIES = 20  # warned about in one list; finding an entry's line takes a pass through the file
MAX_PHRASE = 8  # words in an entry
NO_WORD = re.compile(r"""\w\s*[;|]\s*\w|\w[;:*?]$|^[*•]|^- |\w\.?\*\w|^["“„].*["”“]$|\w \(.*\)$|\w: \w|\s(=|->|→)\s""")
# What an exported table leaves in its entries. One such entry may be meant, as in "formula 1"; most of a list is not.
DEBRIS = {
    "begin with a number": re.compile(r"^\(?\d[\d.,]*(\W*\s\S|[.):;][^\W\d])"),
    "end in a number": re.compile(r"[^\W\d]\W*[\s,;:=]\(?\d[\d.,]*%?\)?$"),
    "end in a part-of-speech tag": re.compile(r"\w[ /_.#|-](n|nn|nns|ne|np|noun|propn|adj|verb)([.#]?\d+)?$"),
    "have '_' in place of a space": re.compile(r"\w_\w"),
    "hold markup": re.compile(r"<\w+[^>]*>|\\\w+|\{.*\}"),
}
DEPENDENCIES = {  # of Universal Dependencies, without subtypes
    *("acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop"),
    *("csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "mark"),
    *("nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root", "vocative"),
    "xcomp",
}
PATH = re.compile(r"(<[\w:]+ ?)*(>[\w:]+ ?)*")


def rule_set_warnings(rule_set: RuleSet) -> Iterator[str]:
    yield from _conjunction_warnings(rule_set.anaphor)
    for number, rule in enumerate(rule_set.precedence):
        for earlier in rule_set.precedence[:number]:
            if not earlier.antecedent and _texts(earlier.anaphor) <= _texts(rule.anaphor):
                yield f"{rule_set.place}: '{rule.name}' can never win, since '{earlier.name}' blocks all that it takes"
        for first, second in _contradictions([*rule_set.anaphor, *rule.anaphor]):
            if first in rule_set.anaphor and second in rule.anaphor:
                yield f"{second.place}: '{second.text}' can never hold beside '{first.text}' ({first.place})"


def rule_warnings(rule: Rule, lexicon: Lexicon) -> Iterator[str]:
    antecedent = rule.antecedent
    yield from _conjunction_warnings(rule.anaphor)
    yield from _conjunction_warnings(antecedent.where + antecedent.require if antecedent else ())
    for part in (
        part for line in (*rule.anaphor, *(antecedent.lines if antecedent else ())) for part in parts_of(line)
    ):
        if isinstance(part, Nested) or (isinstance(part, Group) and part.quantifier == "all of"):
            yield from _conjunction_warnings(part.conditions)
        if isinstance(part, Test) and (reason := _never(part)):
            yield f"{part.place}: '{part.text}' can never match: {reason}"
        if isinstance(part, Group) and (hidden := all_features().get(part.text)) and hidden.kind == "yes/no":
            yield f"{part.place}: '{part.text}' means your definition here, not the feature of that name"
        if not lexicon.has_counts and isinstance(part, Test | Extreme) and _needs_counts(part.operand.feature):
            yield f"{part.place}: '{part.operand}' needs count tables; make them with 'rulebridge lexicon count'"
    written = " ".join(text for node in (rule.node, *rule.definitions.values()) for text in _scalars(node))
    for name, parameter in rule.parameters.items():
        if not re.search(rf"\${re.escape(name)}\b", written):
            yield f"{parameter.value.place}: the parameter '{name}' has no effect, since no line holds '${name}'"


def _needs_counts(feature: Feature[Any]) -> bool:
    return feature.theme == "usage" or (feature.theme == "association" and feature.kind == "number")


def _scalars(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield node.value
    else:
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _scalars(child)


def _texts(conditions: Sequence[Condition]) -> set[str]:
    return {condition.text for condition in conditions}


def _conjunction_warnings(conditions: Sequence[Condition]) -> Iterator[str]:
    for first, second in _contradictions(conditions):
        yield (
            f"{second.place}: '{second.text}' can never hold beside '{first.text}' (line {first.place.line}); "
            "for either one, use 'any of:'"
        )


def _contradictions(conditions: Sequence[Condition]) -> Iterator[tuple[Condition, Condition]]:
    for first, second in combinations(conditions, 2):
        if first.text == f"not {second.text}" or second.text == f"not {first.text}" or _exclusive(first, second):
            yield first, second


def _exclusive(first: Condition, second: Condition) -> bool:
    if not (isinstance(first, Test) and isinstance(second, Test) and first.operand == second.operand):
        return False
    operators = {first.operator, second.operator}
    if isinstance(first.value, str) and isinstance(second.value, str):
        if operators == {"is"}:
            return first.value != second.value
        return operators == {"is", "is not"} and first.value == second.value
    lows, highs = zip(_range(first), _range(second), strict=True)
    return bool(max(lows) > min(highs))


def _range(test: Test) -> tuple[float, float]:
    """The lowest and the highest number that pass."""
    if not isinstance(value := test.value, float):
        return -math.inf, math.inf
    low = {">": math.nextafter(value, math.inf), ">=": value, "is": value}.get(test.operator, -math.inf)
    return low, {"<": math.nextafter(value, -math.inf), "<=": value, "is": value}.get(test.operator, math.inf)


def _never(test: Test) -> str | None:
    feature = test.operand.feature
    if isinstance(test.value, WordList) and not test.value.labels:
        return "the list is empty"
    if isinstance(test.value, WordList) and feature.values and not any(map(test.value.holds, feature.values)):
        return f"'{feature.name}' is one of {', '.join(feature.values)}, and the list holds none of them"
    if test.operator == "matches" and feature.values and not any(map(test.value.search, feature.values)):  # type: ignore[union-attr]
        return f"'{feature.name}' is one of {', '.join(feature.values)}"
    if feature.name == "head" and isinstance(test.value, str) and " " in test.value:
        return f"the head is one word; write 'head in [{test.value}]'"
    if feature.name == "head" and isinstance(test.value, str) and "_" in test.value:
        return f"'is' takes a word; for a lexicon, write 'head in {test.value}'"
    if isinstance(test.value, WordList) and "[" in test.text and any(map(NO_WORD.search, test.value.labels)):
        return "a list holds plain words, with commas between them"
    if feature.name in ("dependency", "dependency_path") and test.operator != "matches":
        return _unknown_arcs(test.value.labels if isinstance(test.value, WordList) else [test.value], feature.name)
    if feature.name.endswith("_distance") and _range(test)[1] < 0:
        return "a distance counts back from the anaphor, and is never below 0"
    return None


def _unknown_arcs(values: Iterable[object], feature: str) -> str | None:
    for value in (value for value in values if isinstance(value, str)):
        if feature == "dependency_path" and not (PATH.fullmatch(value) and not re.search(r"\w[<>]", value)):
            return "a path goes up and then down, as in '<obj >nsubj'"
        for name in (arc.strip("<>").partition(":")[0] for arc in value.split()):
            if name not in DEPENDENCIES:
                return f"Universal Dependencies has no relation '{name}'{suggest(name, DEPENDENCIES)}"
    return None


def lexicon_warnings(path: Path) -> Iterator[str]:
    """Raises if the list cannot be read."""
    if path.suffix.lower() not in SUFFIXES or Path(path.stem).suffix.lower() in SUFFIXES:
        yield f"{path}: no rule can name this file; a lexicon is NAME.txt or NAME.yaml"
        return
    same_name = sorted(other for other in path.parent.iterdir() if other.stem == path.stem)
    if (read := [other for other in same_name if other.suffix.lower() in SUFFIXES][-1]) != path:
        yield f"{path}: this file is never read, since {read.name} has the same name"
    words = WordList.load(path)
    fields = {} if path.suffix.lower() == ".txt" else load_yaml(path).keywords()
    if "wordnet" in fields and not built_path(path).is_file():
        yield f"{fields['wordnet'].place}: these recipes add nothing until you run 'rulebridge lexicon build'"
    if not words.labels and path.suffix.lower() == ".txt":
        yield f"{path}: this list holds no word, so it can never match"
    yield from _entry_warnings(words, path)


def _entry_warnings(words: WordList, path: Path) -> Iterator[str]:
    grouped = [entry for group in words.groups.values() for entry in group]
    faults = dict.fromkeys(sorted(words.excluded.intersection(grouped)), ", since it also stands under 'except'")
    own = list(words.preferred or grouped)
    odd = (entry for entry in own if NO_WORD.search(entry) or entry.count(" ") >= MAX_PHRASE)
    faults |= dict.fromkeys(odd, "; write plain words, with commas between them")
    for fault, pattern in DEBRIS.items():
        if len(found := list(filter(pattern.search, own))) > 1 and 3 * len(found) >= len(own):
            what = f"{len(found):,} of its {len(own):,} entries {fault}, such as '{found[0]}'"
            yield f"{path}: {what}, and match no word; write plain words, one a line"
    lines = [" ".join(fold(line).split()) for line in read_text(path).splitlines()] if faults else []
    for entry in list(faults)[:MAX_ENTRIES]:
        whole = re.compile(rf"(?<!\w){re.escape(entry)}(?!\w)")
        number = next((number for number, line in enumerate(lines, 1) if whole.search(line)), None)
        yield f"{Place(path, number)}: '{entry}' can never match{faults[entry]}"
    if len(faults) > MAX_ENTRIES:
        yield f"{path}: {len(faults) - MAX_ENTRIES:,} more of its entries can never match"
