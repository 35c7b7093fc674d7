"""Bridging anaphora resolution for English and German.

>>> import rulebridge
>>> [link] = rulebridge.Resolver("symbolic").resolve("We bought a house. The roof leaks.")
>>> link.anaphor.text, link.antecedent.text
('The roof', 'a house')
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebridge.display import Links
    from rulebridge.document import Link, Phrase
    from rulebridge.errors import RulebridgeError
    from rulebridge.pipeline import Resolver

__all__ = ["Link", "Links", "Phrase", "Resolver", "RulebridgeError"]
_HOMES = {
    "Link": "document",
    "Links": "display",
    "Phrase": "document",
    "Resolver": "pipeline",
    "RulebridgeError": "errors",
}


def __getattr__(name: str) -> object:
    """Imported on first use, so that `rulebridge --help` need not wait for NumPy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'rulebridge' has no attribute '{name}'")
    return getattr(import_module(f"rulebridge.{_HOMES[name]}"), name)
