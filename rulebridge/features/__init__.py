"""The features that rules can test and models can learn from.

A feature is a function from a table (`Mentions` or `Pairs`) to one column. The modules here define them. A
plug-in package adds its own with the same decorators, and names its module under the entry point
`rulebridge.features`.

>>> all_features()["is_subject"].kind
'yes/no'
"""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from rulebridge.features.columns import BoolColumn, Column, NumberColumn, WordColumn
from rulebridge.features.mentions import Mentions
from rulebridge.features.pool import Pairs
from rulebridge.features.vocabulary import (
    FEATURES,
    RELATIONS,
    Feature,
    Relation,
    import_built_in,
    mention_feature,
    pair_feature,
)

__all__ = [
    "RELATIONS",
    "BoolColumn",
    "Column",
    "Feature",
    "Mentions",
    "NumberColumn",
    "Pairs",
    "Relation",
    "WordColumn",
    "all_features",
    "mention_feature",
    "pair_feature",
]


@cache
def all_features() -> dict[str, Feature[Any]]:
    import_built_in()
    for plug_in in entry_points(group=__name__):
        plug_in.load()
    return FEATURES
