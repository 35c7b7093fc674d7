"""The kinds of model: the names that may follow `kind:` in a card or a recipe, each with its class.

>>> model_class("boosted").__name__
'Boosted'

A plug-in adds a kind as an entry point of the group `rulebridge.models`, written like the lines of `BUILT_IN`. A class
is imported only when a model of its kind is used, since some need libraries that are large or optional.
"""

from importlib.metadata import entry_points
from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebridge.models.model import Model

BUILT_IN = {
    "analyser": "rulebridge.models.analyser.model:FeatureAnalyser",
    "boosted": "rulebridge.models.boosted.model:Boosted",
    "cascade": "rulebridge.models.hou2018.model:Cascade",
    "gbm": "rulebridge.models.pagel2018.model:Gbm",
    "joint": "rulebridge.models.hou2018.model:Joint",
    "network": "rulebridge.models.network.model:Network",
    "neural": "rulebridge.models.neural.model:Neural",
}


def all_kinds() -> dict[str, str]:
    return {plug_in.name: plug_in.value for plug_in in entry_points(group="rulebridge.models")} | BUILT_IN


def is_kind(name: str) -> bool:
    return name in BUILT_IN or name in all_kinds()


def model_class(kind: str) -> "type[Model]":
    found: type[Model] = resolve_name(BUILT_IN.get(kind) or all_kinds()[kind])
    return found
