"""The information status of every mention, where one of the rules has a model that predicts it."""

from collections import Counter

import numpy as np

from rulebridge.core.files import json_line
from rulebridge.engine import Resolution
from rulebridge.evaluation.answers import Outcome
from rulebridge.features import WordColumn

Confusion = Counter[tuple[str, str]]  # by gold and predicted label


def predicted_status(resolution: Resolution) -> WordColumn | None:
    """By the first model with a word feature `MODEL.status`."""
    for model in (model for trace in resolution.traces for model in trace.rule.models):
        if (feature := model.features.get(f"{model.name}.status")) and feature.kind == "word" and not feature.of_pairs:
            status: WordColumn = feature(resolution.mentions)
            return status
    return None


def confusion(outcome: Outcome) -> Confusion:
    """Over the mentions that have a gold status."""
    if (predicted := predicted_status(outcome.resolution)) is None:
        return Counter()
    gold = outcome.answers.status
    return Counter(zip(gold[gold.known], predicted[gold.known], strict=True))


def status_lines(resolution: Resolution) -> str | None:
    """The text of status.jsonl: a line for each mention, in document order."""
    if (status := predicted_status(resolution)) is None:
        return None
    mentions = resolution.mentions
    lines = (
        {"doc": mentions.document(row).id, "mention": mentions.phrase(row)._asdict(), "status": status.at(row)}
        for row in np.flatnonzero(mentions.is_mention).tolist()
    )
    return "".join(map(json_line, lines))
