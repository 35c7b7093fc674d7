"""Features that look a mention's words up in the word lists and count tables."""
# ruff: noqa: F403  # importing a theme registers its features, and plug-ins find them all here

from rulebridge.features.lexical.classes import *
from rulebridge.features.lexical.listed import *
from rulebridge.features.lexical.usage import *
