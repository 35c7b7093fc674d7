"""Bridging anaphora resolution for English and German.

>>> import rulebridge
>>> [link] = rulebridge.Resolver("symbolic").resolve("We bought a house. The roof leaks.")
>>> link.anaphor.text, link.antecedent.text
('The roof', 'a house')
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebridge import cache as cache
    from rulebridge.core.display import Links
    from rulebridge.core.document import Link, Phrase
    from rulebridge.core.errors import RulebridgeError
    from rulebridge.resolver import Resolver

__all__ = ["Link", "Links", "Phrase", "Resolver", "RulebridgeError"]
_MODULES = {
    "Link": "core.document",
    "Links": "core.display",
    "Phrase": "core.document",
    "Resolver": "resolver",
    "RulebridgeError": "core.errors",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `rulebridge --help` need not wait for NumPy."""
    if name == "__version__":
        return import_module("rulebridge.core.versions").rulebridge_version()
    if name == "cache":
        return import_module("rulebridge.cache")
    if name not in _MODULES:
        raise AttributeError(f"module 'rulebridge' has no attribute '{name}'")
    return getattr(import_module(f"rulebridge.{_MODULES[name]}"), name)
