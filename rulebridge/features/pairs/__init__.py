"""How a candidate stands to the anaphor in the text."""
# ruff: noqa: F403  # importing a theme registers its features, and plug-ins find them all here

from rulebridge.features.pairs.distance import *
from rulebridge.features.pairs.likeness import *
from rulebridge.features.pairs.prominence import *
from rulebridge.features.pairs.structure import *
