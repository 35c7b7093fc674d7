"""Features that compare a candidate with the anaphor: distance, likeness, prominence and syntax."""
# ruff: noqa: F403  # importing a theme registers its features, and plug-ins find them all here

from rulebridge.features.pairs.distance import *
from rulebridge.features.pairs.likeness import *
from rulebridge.features.pairs.prominence import *
from rulebridge.features.pairs.structure import *
