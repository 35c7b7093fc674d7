"""CorefUD's annotation in CoNLL-U's last column: `Bridge=e1<e7:part|Entity=(e7-object-2-acc:inf`."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from rulebridge.document import ENTITY_TYPES, Mention, Words
from rulebridge.errors import Place
from rulebridge.formats.reading import in_order
from rulebridge.gold import Gold, GoldLink

DEFAULT_FIELDS = ["eid", "etype", "head", "other"]
ENTITY = re.compile(r"(?:^|\|)Entity=([^|]*)")
BRIDGE = re.compile(r"(?:^|\|)Bridge=([^|]*)")
BRACKET = re.compile(r"\(([^()]+)(\))?|([^()]+)\)")
LINK = re.compile(r"([^<]+)<([^:]+):?(.*)")


@dataclass(slots=True)
class _Bracket:
    entity: str
    values: dict[str, str]
    line: int
    start: int
    end: int = -1


class Entities:
    """Gathers one document's brackets and links, line by line."""

    def __init__(self, path: Path, fields: list[str]) -> None:
        self.path, self.fields = path, fields
        self.brackets: list[_Bracket] = []
        self.open: dict[str, list[_Bracket]] = defaultdict(list)
        self.latest: dict[str, _Bracket] = {}
        self.bridges: list[tuple[_Bracket, str, str]] = []  # anaphor, antecedent's entity, subtype
        self.damage: list[str] = []

    def add(self, misc: str, start: int, end: int, line: int) -> None:
        """Take the annotation of the word from `start` to `end`; the two are equal for an empty node."""
        opened: dict[str, _Bracket] = {}
        for opening, is_single, closing in BRACKET.findall(found[1]) if (found := ENTITY.search(misc)) else ():
            if opening:
                bracket = self.open_bracket(opening.split("-"), start, line)
                opened.setdefault(bracket.entity, bracket)
            if closing or is_single:
                self.close_bracket(closing or opening.partition("-")[0], end, line)
        for link in found[1].split(",") if "Bridge=" in misc and (found := BRIDGE.search(misc)) else ():
            if (parts := LINK.fullmatch(link)) and parts[2] in opened:
                self.bridges.append((opened[parts[2]], parts[1], parts[3]))
            else:
                self.note(line, f"the link '{link}' names no mention that starts at this word")

    def open_bracket(self, values: list[str], start: int, line: int) -> _Bracket:
        entity, _, part = values[0].partition("[")
        # A discontinuous mention, e1[1/2] ... e1[2/2], becomes the span from its first part to its last.
        if not (part and not part.startswith("1/") and entity in self.latest):
            self.brackets.append(_Bracket(entity, dict(zip(self.fields, values, strict=False)), line, start))
            if part:
                self.latest[entity] = self.brackets[-1]
        bracket = self.latest[entity] if part else self.brackets[-1]
        self.open[values[0]].append(bracket)
        return bracket

    def close_bracket(self, name: str, end: int, line: int) -> None:
        if self.open[name]:
            self.open[name].pop().end = end
        else:
            self.note(line, f"a mention of {name} closes but never opened")

    def finish(self, words: Words) -> tuple[list[Mention], Gold]:
        gold, numbers = Gold(), dict[str, int]()
        chains: dict[str, list[Mention]] = defaultdict(list)
        for bracket in self.brackets:
            if bracket.end <= bracket.start:
                fault = "never closes" if bracket.end < 0 else "holds no word"
                self.note(bracket.line, f"a mention of {bracket.entity} {fault}")
                continue
            chains[bracket.entity].append(_mention(bracket, numbers.setdefault(bracket.entity, len(numbers)), words))
            if status := bracket.values.get("infstat"):
                gold.status.setdefault((bracket.start, bracket.end), status)
        for anaphor, entity, subtype in self.bridges:
            if entity not in chains or entity == anaphor.entity:
                self.note(
                    anaphor.line, f"a link to {entity}, which is {'its own' if entity in chains else 'no'} entity"
                )
            elif anaphor.end > anaphor.start:
                link = gold.links.setdefault((anaphor.start, anaphor.end), GoldLink(relation=subtype))
                link.antecedents |= {(m.start, m.end) for m in chains[entity] if m.start <= anaphor.start}
        return in_order(mention for chain in chains.values() for mention in chain), gold

    def note(self, line: int, fault: str) -> None:
        self.damage.append(f"{Place(self.path, line)}: {fault}; left out")


def _mention(bracket: _Bracket, entity: int, words: Words) -> Mention:
    start, end, given = bracket.start, bracket.end, bracket.values.get("head", "")
    is_inside = given.isdecimal() and len(given) < 9 and 0 < int(given) <= end - start
    kind = bracket.values.get("etype", "")
    head = start + int(given) - 1 if is_inside else words.head_of(start, end)
    return Mention(start, end, head, entity, kind if kind in ENTITY_TYPES else "")
