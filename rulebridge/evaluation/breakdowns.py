"""Recall by kind of gold link: distance, determiner, relation, genre, siblings (Hou et al. 2018, tables 3, 4, 17)."""

from collections import Counter
from typing import Any

import numpy as np

from rulebridge.evaluation.misses import GoldLinks, Misses
from rulebridge.features import WordColumn
from rulebridge.features.form import determiner

UNKNOWN = "unknown"
DISTANCES = {"0": 0, "1": 1, "2": 2, "3–5": 5, "6 or more": np.inf}  # up to how many sentences


def kinds(links: GoldLinks) -> dict[str, list[str]]:
    """For each way of dividing the links, each link's kind."""
    mentions = links.mentions
    distance = mentions.words.sentence[links.start] - mentions.words.sentence[links.antecedent_start]
    rows = links.anaphor_rows(mentions.is_mention)
    is_mention = rows >= 0
    columns = {
        "distance": WordColumn.choose(
            {name: links.has_antecedent & (distance <= most) for name, most in DISTANCES.items()}
        ),
        "determiner": determiner(mentions)[rows].where(is_mention) if is_mention.any() else [""] * len(links),
        "relation": [link.relation for link in links.links],
        "genre": [mentions.documents[doc].genre for doc in links.doc.tolist()],
        "siblings": _siblings(links),
    }
    return {name: [kind or UNKNOWN for kind in column] for name, column in columns.items()}


def _siblings(links: GoldLinks) -> list[str]:
    """Siblings share an antecedent."""
    answers = [
        [(doc, span) for span in link.antecedents] for doc, link in zip(links.doc.tolist(), links.links, strict=True)
    ]
    uses = Counter(span for spans in answers for span in spans)
    return ["sibling" if any(uses[span] > 1 for span in spans) else "no sibling" for spans in answers]


def count_kinds(misses: Misses, columns: dict[str, list[str]]) -> Counter[Any]:
    """Counts by (division, kind, how far the system got): 0 is unnoticed, 1 recognised only, 2 resolved.

    A link with several relations, as in `part;property`, counts under each.
    """
    reached = misses.at_anaphor(misses.outcome.is_recognised.astype(int) + (misses.outcome.right_rank == 0), 0).tolist()
    counts = Counter((name, *pair) for name, column in columns.items() for pair in zip(column, reached, strict=True))
    for name, kind, level in [key for key in counts if key[0] == "relation" and ";" in key[1]]:
        count = counts.pop((name, kind, level))
        counts.update({(name, subtype, level): count for subtype in kind.split(";")})
    return counts
