"""The rule language. A `Loader` reads YAML files, checks them, and gives the engine an immutable `RuleSet`.

docs/rules.md describes the language.

>>> from rulebridge.lexicon import Lexicon
>>> Loader(Lexicon("en")).rule_set("hou2014").precedence[0].name
'building-part-2014'
"""

from rulebridge.dsl.loader import Loader, declared_language
from rulebridge.dsl.rules import Rule, RuleSet

__all__ = ["Loader", "Rule", "RuleSet", "declared_language"]
