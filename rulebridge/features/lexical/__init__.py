"""What the word lists and count tables know about a mention."""
# ruff: noqa: F403  # importing a theme registers its features, and plug-ins find them all here

from rulebridge.features.lexical.classes import *
from rulebridge.features.lexical.listed import *
from rulebridge.features.lexical.usage import *
