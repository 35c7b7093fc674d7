from rulebridge.formats.chunks import BETWEEN_PASSAGES, shards
from rulebridge.formats.chunks import Chunk as Piece

__all__ = ["BETWEEN_PASSAGES", "Piece", "shards"]
