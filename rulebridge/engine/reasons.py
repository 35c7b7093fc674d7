"""Why a rule did not make a link. `explain` and the report both take their words from here.

>>> sentence("where", "type is place", Place("rules/en/part.yaml", 7))
"the antecedent fails 'type is place' (part.yaml:7)"
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from rulebridge.core.errors import Place
from rulebridge.dsl import Rule
from rulebridge.features import Mentions
from rulebridge.features.columns import Indices
from rulebridge.features.pool import MAX_WINDOW, precedes_or_encloses

# One for each stage at which a link can be lost, in order. {line} is a line of the rule, and {place} is where it is.
SENTENCES = {
    "mention": "the anaphor was not found as a mention",
    "filter": "the anaphor fails '{line}', which the rule set asks of every anaphor ({place})",
    "anaphor": "the anaphor fails '{line}' ({place})",
    "pool": "the antecedent is not among the candidates: {line} ({place})",
    "where": "the antecedent fails '{line}' ({place})",
    "prefer": "another candidate ranks higher by '{line}' ({place})",
    "tie": "another candidate is as good by every preference, and closer ({place})",
    "require": "the antecedent ranks first, but fails '{line}' ({place})",
    "precedence": "the rule finds the antecedent, but an earlier rule takes the anaphor ({place})",
}


def sentence(stage: str, line: str = "", place: Place | None = None) -> str:
    return SENTENCES[stage].format(line=line, place=short_place(place) if place else "")


def short_place(place: Place) -> str:
    """The file's name and the line. A report may be passed on, so it shows no folders."""
    return str(Place(Path(place.file).name, place.line))


class Absence(NamedTuple):
    """Why a phrase is not among an anaphor's candidates."""

    cause: str  # the same words for all such cases, so that they can be counted
    detail: str  # of this case
    place: Place  # the line that is responsible

    @property
    def text(self) -> str:
        return f"{self.cause}; {self.detail}" if self.detail else self.cause

    def __str__(self) -> str:
        return sentence("pool", self.text, self.place)


def pool_absence(mentions: Mentions, rule: Rule, anaphor: int, rows: Indices) -> Absence:
    """`rows` are the antecedent's mentions, of which none is among the rule's candidates for the anaphor."""
    antecedent, block = rule.antecedent, rule.node.keywords()["antecedent"]
    assert antecedent
    if not len(rows):
        return Absence("it was not found as a mention", "", block.place)
    if not len(rows := rows[np.isin(mentions.unit[rows], antecedent.units)]):
        place = block.keywords().get("candidates", block).place
        return Absence("it is not of the kind that 'candidates:' asks for, by default a mention", "", place)
    precedes, encloses = precedes_or_encloses(mentions, np.full(len(rows), anaphor), rows)
    if not len(rows := rows[precedes | (encloses & (antecedent.enclosing is True))]):
        hint = "it contains the anaphor, which 'candidates: [mentions, enclosing]' allows" if encloses.any() else ""
        return Absence("it does not end before the anaphor starts", hint, block.place)
    if not len(rows := rows[mentions.entity[rows] != mentions.entity[anaphor]]):
        return Absence("it is in the anaphor's own coreference chain", "", block.place)
    back = int(mentions.sentence[anaphor] - mentions.sentence[rows].max())
    distance = f"its sentence_distance is {back}"
    if (line := antecedent.window_line) is None or antecedent.window is None:
        detail = f"{distance}, and a line 'sentence_distance <= N' would set the reach"
        return Absence("it is neither near nor often mentioned", detail, block.place)
    if back <= antecedent.window:
        return Absence(f"the window holds only the nearest {MAX_WINDOW:,} candidates", distance, line.place)
    return Absence("it is too many sentences back", f"{distance}, and the window is {antecedent.window}", line.place)
