"""The documentation of the features: what `rulebridge features` searches, and the page docs/features.md."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby
from typing import Any, NamedTuple

from rulebridge.features import RELATIONS, Feature, Relation

PAGE = """# Features

Every feature that a condition can test; [rules.md](rules.md) gives the syntax. `rulebridge features WORD` searches this
list, and `rulebridge features --format markdown` writes this page from the features' docstrings.

A **mention** feature can stand anywhere in a rule. A **pair** feature compares the anaphor with a candidate, so it
stands under `where`, `prefer` or `require`. A **relation** opens a nested block. In an example, *italics* mark the
phrase or the value that is meant. For pairs of words from a list of your own, see
[`pair in`](rules.md#paired-lists); for a feature that is missing here, [own-features.md](own-features.md).
"""


class FeatureDoc(NamedTuple):
    name: str
    theme: str
    kind: str
    about: str
    usage: str  # a line of a rule that is valid as it stands
    values: tuple[str, ...] = ()
    paper: str = ""


def entries(features: Iterable[Feature[Any]]) -> list[FeatureDoc]:
    listed = [*map(_of_feature, features), *map(_of_relation, RELATIONS.values())]
    return sorted(listed, key=lambda entry: (entry.theme, entry.name))


def _of_feature(feature: Feature[Any]) -> FeatureDoc:
    name, kind = feature.name, f"{'pair' if feature.of_pairs else 'mention'}, {feature.kind}"
    usages = {"yes/no": name, "number": f"{name} >= 1", "word": f"{name} is {(*feature.values, 'WORD')[0]}"}
    return FeatureDoc(name, feature.theme, kind, feature.about, usages[feature.kind], feature.values, feature.paper)


def _of_relation(relation: Relation) -> FeatureDoc:
    return FeatureDoc(relation.name, "relations", "relation", relation.about, f"{relation.name}: [head is WORD]")


def search(listed: Sequence[FeatureDoc], words: Sequence[str]) -> list[FeatureDoc]:
    """The entries that hold all the words, those with the words in their names first; else similar names."""
    wanted = " ".join(words).casefold().split()
    found = [entry for entry in listed if all(word in " ".join(map(str, entry)).casefold() for word in wanted)]
    similar = get_close_matches("_".join(wanted), [entry.name for entry in listed], cutoff=0.7)
    return sorted(
        found or (entry for entry in listed if entry.name in similar),
        key=lambda entry: ([entry.name] != wanted, not all(word in entry.name for word in wanted)),
    )


def markdown(listed: Sequence[FeatureDoc]) -> Iterator[str]:
    yield PAGE.rstrip()
    for theme, group in groupby(listed, lambda entry: entry.theme):
        yield f"\n## {theme.capitalize()}\n\n| Name | Kind | Meaning | Source |\n|---|---|---|---|"
        for entry in group:
            values = f" Values: {', '.join(f'`{value}`' for value in entry.values)}." if entry.values else ""
            cells = (f"`{entry.name}`", entry.kind, entry.about + values, entry.paper)
            yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
