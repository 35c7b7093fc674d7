"""What every reader gives back, and the steps that readers share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rulebridge.document import ROOT, Document, Mention
from rulebridge.errors import Place, RulebridgeError
from rulebridge.gold import Gold


@dataclass
class Reading:
    document: Document
    gold: Gold | None = None  # None for a format or file with no annotation
    damage: list[str] = field(default_factory=list)  # annotation that could not be used, as "file:line: what"


def in_order(mentions: Iterable[Mention]) -> list[Mention]:
    """Mentions by position, outer before inner, and each span once."""
    by_span = {(mention.start, -mention.end): mention for mention in reversed(list(mentions))}
    return [by_span[span] for span in sorted(by_span)]


def sentence_heads(column: Sequence[str], first_word: int, place: Place) -> list[int]:
    """A sentence's HEAD column as positions in the document. `place` is the sentence's first line."""
    try:
        heads = [0, *map(int, column)]
    except ValueError:
        raise RulebridgeError("a head in this sentence is not a number", place) from None
    if not 0 <= min(heads) <= max(heads) <= len(column):
        raise RulebridgeError("a head in this sentence points outside it", place)
    ancestors = heads
    for _ in range(len(column).bit_length()):
        ancestors = [ancestors[word] for word in ancestors]
    if any(ancestors):
        raise RulebridgeError("the heads of this sentence form a cycle", place)
    return [head + first_word - 1 if head else ROOT for head in heads[1:]]
