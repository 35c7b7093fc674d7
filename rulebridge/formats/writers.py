"""The earlier names of `exports` and `writing`."""

from rulebridge.formats.exports import SUFFIXES, Exports
from rulebridge.formats.writing import Annotation

__all__ = ["SUFFIXES", "WRITERS", "Annotation", "Exports"]

WRITERS = [name for name in SUFFIXES if name != "csv"]
