"""CorefUD's annotation in CoNLL-U's last column: `Bridge=e1<e7:part|Entity=(e7-object-2-acc:inf`."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from rulebridge.core.document import ENTITY_TYPES, Mention, Span, Words, in_order
from rulebridge.core.gold import Gold
from rulebridge.formats.reading import NON_MENTION, Damage

DEFAULT_FIELDS = ["eid", "etype", "head", "other"]
OLD_NAMES = {"GRP": "eid", "entity": "etype"}  # GUM's
TYPES = frozenset(ENTITY_TYPES)
ENTITY = re.compile(r"(?:^|\|)Entity=([^|]*)")
BRIDGE = re.compile(r"(?:^|\|)Bridge=([^|]*)")
BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)(\))?")
LINK = re.compile(r"([^<]+)<([^:]+):?(.*)")


@dataclass(slots=True)
class EntityBracket:
    entity: str
    values: dict[str, str]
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

    def add(self, misc: str, start: int, end: int, line: int) -> None:
        """Take the annotation of the word from `start` to `end`; the two are equal for an empty node."""
        opened: dict[str, EntityBracket] = {}
        for opening, is_single, closing, closes in BRACKET.findall(found[1]) if (found := ENTITY.search(misc)) else ():
            values = (opening or closing).split("-")
            name = values[self.id_field] if self.id_field < len(values) else values[0]
            if opening:
                bracket = self.open_bracket(name, values, start, line)
                opened.setdefault(bracket.entity, bracket)
            elif not closes:
                self.damage.note(line, f"'{closing}' has no bracket")
            if (closes or is_single) and self.open[name]:
                self.open[name].pop().end = end
            elif closes:
                self.damage.note(line, f"a mention of {name} closes but never opened")
        for link in found[1].split(",") if "Bridge=" in misc and (found := BRIDGE.search(misc)) else ():
            if (parts := LINK.fullmatch(link)) and parts[2] in opened:
                self.bridges.append((opened[parts[2]], parts[1], unquote(parts[3])))
            else:
                self.damage.note(line, f"the link '{link}' names no mention that starts at this word")

    def open_bracket(self, name: str, values: list[str], start: int, line: int) -> EntityBracket:
        entity, _, part = name.partition("[")
        # A discontinuous mention, e1[1/2] ... e1[2/2], becomes the span from its first part to its last.
        if part and not part.startswith("1/") and entity in self.latest:
            bracket = self.latest[entity]
            bracket.gaps, bracket.end = (*bracket.gaps, (bracket.end, start)), -1
        else:
            self.brackets.append(
                bracket := EntityBracket(entity, dict(zip(self.fields, values, strict=False)), line, start)
            )
            if part:
                self.latest[entity] = bracket
        self.open[name].append(bracket)
        return bracket

    def finish(self, words: Words) -> tuple[list[Mention], Gold]:
        gold, numbers, mentions = Gold(), dict[str, int](), dict[Span, Mention]()
        chains, length = defaultdict[str, list[Span]](list), len(words)
        for bracket in self.brackets:
            span, entity, values = (bracket.start, bracket.end), bracket.entity, bracket.values
            if not bracket.start < bracket.end <= length:
                fault = "never closes" if bracket.end < 0 else "holds no word"
                self.damage.note(bracket.line, f"a mention of {entity} {fault}")
                continue
            chains[entity].append(span)
            if span in mentions:
                self.damage.note(bracket.line, f"a mention of {entity} has the same words as another")
            elif not entity.startswith(NON_MENTION):
                kind = values.get("etype", "")
                number = numbers.setdefault(entity, len(numbers))
                mentions[span] = Mention(*span, self.head(bracket, words), number, kind if kind in TYPES else "")
                if status := values.get("infstat"):
                    gold.status[span] = unquote(status) if "%" in status else status
        self.add_links(gold, chains, length)
        return in_order(mentions.values()), gold

    def add_links(self, gold: Gold, chains: dict[str, list[Span]], length: int) -> None:
        for anaphor, entity, subtype in self.bridges:
            if entity not in chains or entity == anaphor.entity:
                whose = "its own" if entity in chains else "no"
                self.damage.note(anaphor.line, f"a link to {entity}, which is {whose} entity")
            elif anaphor.start < anaphor.end <= length:
                chain = chains[entity]  # the format names no mention of it, so the closest stands for it
                closest = chain[max(bisect_left(chain, anaphor.start + 1, key=lambda span: span[0]) - 1, 0)]
                gold.add_link((anaphor.start, anaphor.end), closest, chain, subtype)

    def head(self, bracket: EntityBracket, words: Words) -> int:
        """The head's number counts a mention's empty nodes, and not the words between its parts."""
        given = bracket.values.get("head", "")
        if given.isdecimal() and len(given) < 9:
            head = bracket.start + int(given) - 1
            for start, end in bracket.gaps:
                head += end - start if head >= start else 0
            if self.empty_nodes:
                node = bisect_left(self.empty_nodes, (bracket.line, 0))
                while node < len(self.empty_nodes) and self.empty_nodes[node][1] < head:
                    head, node = head - 1, node + 1
            if bracket.start <= head < bracket.end:
                return head
        return words.head_of(bracket.start, bracket.end)
