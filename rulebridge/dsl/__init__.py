"""The rule language: from YAML to checked, frozen rules. docs/rules.md is its manual."""

from rulebridge.dsl.loader import Loader, declared_language
from rulebridge.dsl.rules import Rule, RuleSet

__all__ = ["Loader", "Rule", "RuleSet", "declared_language"]
