"""The public switch for the cache: `with rulebridge.cache.caching(False):` keeps no trace of the texts on disk."""

from rulebridge.core.cache import caching

__all__ = ["caching"]
