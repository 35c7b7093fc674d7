"""CorefUD's annotation in CoNLL-U's last column: `Bridge=e1<e7:part|Entity=(e7-object-2-acc:inf`."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from sys import maxsize
from urllib.parse import unquote

from rulebridge.core.document import ENTITY_TYPES, Mention, Span, Words
from rulebridge.core.gold import Gold
from rulebridge.formats.conllu.table import MarkedRow
from rulebridge.formats.heads import as_numbers
from rulebridge.formats.reading import NON_MENTION, Damage

DEFAULT_FIELDS = ["eid", "etype", "head", "other"]
OLD_NAMES = {"GRP": "eid", "entity": "etype"}  # GUM's
TYPES = frozenset(ENTITY_TYPES)
FULL_RELATION = "BridgeRelation="  # in MISC: a label that `Bridge=` cannot hold
LINK = re.compile(r"([^<]+)<([^:]+):?(.*)")

_unquoted = lru_cache(unquote)  # a corpus has few labels


@dataclass(slots=True)
class EntityBracket:
    entity: str
    values: list[str]  # one for each field, though the last ones may be missing
    line: int
    start: int
    end: int = -1
    gaps: tuple[Span, ...] = ()  # between the parts of a discontinuous mention


class Entities:
    """Gathers one document's brackets and links, line by line."""

    def __init__(self, path: Path, fields: list[str]) -> None:
        self.set_fields(fields)
        self.brackets: list[EntityBracket] = []
        self.open: dict[str, list[EntityBracket]] = defaultdict(list)
        self.latest: dict[str, EntityBracket] = {}
        self.bridges: list[tuple[EntityBracket, str, str]] = []  # anaphor, antecedent's entity, subtype
        self.empty_nodes: list[tuple[int, int]] = []  # each one's line, and the word that follows it
        self.damage = Damage(path)

    def set_fields(self, fields: list[str]) -> None:
        self.fields = [OLD_NAMES.get(name, name) for name in fields]
        self.id_field = self.fields.index("eid") if "eid" in self.fields else 0

    def add(self, rows: Iterable[MarkedRow], shift: int) -> None:
        """`shift` turns the rows' word numbers into the document's."""
        brackets, waiting, id_field = self.brackets, self.open, self.id_field
        for line, start, size, misc in rows:
            start += shift
            if not size:  # an empty node is no word, but may open or close a mention
                self.empty_nodes.append((line, start))
            value, first = _item(misc, "Entity="), len(brackets)
            for text in filter(None, value.replace("(", "\t(").replace(")", ")\t").split("\t")):
                values = text.strip("()").split("-")
                name = values[id_field] if id_field < len(values) else values[0]
                if text[0] == "(":
                    bracket = EntityBracket(name, values, line, start, start + size if text[-1] == ")" else -1)
                    if "[" in name:
                        bracket = self.joined(bracket)
                    else:
                        brackets.append(bracket)
                    if text[-1] != ")":
                        waiting[name].append(bracket)
                elif text[-1] != ")":
                    self.damage.note(line, f"'{text}' has no bracket")
                elif stack := waiting[name]:
                    stack.pop().end = start + size
                else:
                    self.damage.note(line, f"a mention of {name} closes but never opened")
            if "Bridge=" in misc:
                self.add_bridges(misc, self.latest | {each.entity: each for each in reversed(brackets[first:])}, line)

    def add_bridges(self, misc: str, opened: dict[str, EntityBracket], line: int) -> None:
        labels = {
            link[:2]: unquote(link[2]) for item in _item(misc, FULL_RELATION).split(",") for link in LINK.findall(item)
        }
        for link in filter(None, _item(misc, "Bridge=").split(",")):
            if (parts := LINK.fullmatch(link)) and parts[2] in opened:
                relation, label = unquote(parts[3]), labels.get((parts[1], parts[2]), "")
                is_current = valid_relation(label) == relation  # else the user has changed it in `Bridge=`
                self.bridges.append((opened[parts[2]], parts[1], label if is_current else relation))
            else:
                self.damage.note(line, f"the link '{link}' names no mention that starts at this word")

    def joined(self, part: EntityBracket) -> EntityBracket:
        """A discontinuous mention, `e1[1/2]` ... `e1[2/2]`, becomes the span from its first part to its last."""
        part.entity, _, number = part.entity.partition("[")
        if (whole := self.latest.get(part.entity)) and not number.startswith("1/"):
            whole.gaps, whole.end = (*whole.gaps, (whole.end, part.start)), part.end
            return whole
        self.brackets.append(part)
        self.latest[part.entity] = part
        return part

    def column(self, field: str) -> list[str]:
        """One field's value for each bracket."""
        place = self.fields.index(field) if field in self.fields else maxsize
        return [bracket.values[place] if place < len(bracket.values) else "" for bracket in self.brackets]

    def finish(self, words: Words) -> tuple[list[Mention], Gold]:
        gold, numbers, mentions = Gold(), dict[str, int](), dict[Span, Mention]()
        chains, length = defaultdict[str, list[Span]](list), len(words)
        columns = self.column("etype"), self.heads(), self.column("infstat")
        for bracket, kind, head, status in zip(self.brackets, *columns, strict=True):
            start, end = span = bracket.start, bracket.end
            entity = bracket.entity
            if not start < end <= length:
                fault = "never closes" if end < 0 else "holds no word"
                self.damage.note(bracket.line, f"a mention of {entity} {fault}")
                continue
            chains[entity].append(span)
            if span in mentions:
                self.damage.note(bracket.line, f"a mention of {entity} has the same words as another")
            elif status != NON_MENTION and not entity.startswith(NON_MENTION):
                head = head if start <= head < end else words.head_of(start, end)
                number = numbers.setdefault(entity, len(numbers))
                mentions[span] = Mention(start, end, head, number, kind if kind in TYPES else "")
                if status:
                    gold.status[span] = _unquoted(status)
        self.add_links(gold, chains, length)
        return sorted(mentions.values(), key=lambda mention: (mention[0], -mention[1])), gold

    def add_links(self, gold: Gold, chains: dict[str, list[Span]], length: int) -> None:
        for anaphor, entity, subtype in self.bridges:
            if entity not in chains or entity == anaphor.entity:
                whose = "its own" if entity in chains else "no"
                self.damage.note(anaphor.line, f"a link to {entity}, which is {whose} entity")
            elif anaphor.start < anaphor.end <= length:
                chain = chains[entity]  # the format names no mention of it, so the closest stands for it
                closest = chain[max(bisect_left(chain, anaphor.start + 1, key=lambda span: span[0]) - 1, 0)]
                gold.add_link((anaphor.start, anaphor.end), closest, chain, subtype)

    def heads(self) -> list[int]:
        """The word that each bracket names as its head; one before its start, or less, if it names none."""
        numbers = as_numbers(self.column("head")).tolist()
        heads = [bracket.start + number - 1 for bracket, number in zip(self.brackets, numbers, strict=True)]
        is_plain = not self.empty_nodes and not self.latest
        return heads if is_plain else list(map(self.corrected, self.brackets, heads))

    def corrected(self, bracket: EntityBracket, head: int) -> int:
        """A head's number counts the mention's empty nodes, and not the words between its parts."""
        for start, end in bracket.gaps:
            head += end - start if head >= start else 0
        node = bisect_left(self.empty_nodes, (bracket.line, 0))
        while node < len(self.empty_nodes) and self.empty_nodes[node][1] < head:
            head, node = head - 1, node + 1
        return head


def valid_relation(label: str) -> str:
    """The validator of Universal Dependencies allows only the letters a to z in `Bridge=`."""
    return re.sub("[^a-z]", "", label.lower())


def _item(misc: str, key: str) -> str:
    """The value of one `Key=` in the MISC column."""
    return f"|{misc}".partition(f"|{key}")[2].partition("|")[0]
