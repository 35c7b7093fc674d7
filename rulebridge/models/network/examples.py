"""Training documents, each with as much annotation as its corpus has, and batches of them as arrays."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from rulebridge.core.document import Mention, Span
from rulebridge.models.analysis import with_found
from rulebridge.models.network.inputs import (
    BEFORE_HEAD,
    NONE,
    STATUSES,
    TYPES,
    Array,
    MentionArrays,
    Tokens,
    WordArrays,
)
from rulebridge.models.network.prediction import Runtime, encode, find_chains, find_mentions, relabelled

FOUND_WEIGHT = 0.3  # of mentions and chains that the network found itself, against annotated ones
BROKEN_LINKS, FALSE_LINKS, LOST_TYPES = 0.12, 0.2, 0.15  # shares, to imitate found chains


class LabelledAnaphor(NamedTuple):
    span: Span
    antecedents: frozenset[Span]  # any mention of their entities is right
    relation: str = ""
    certainty: float = 1.0


@dataclass(frozen=True)
class TrainingText:
    """A document to learn from. What its corpus does not mark, `completed` has the network add."""

    tokens: Tokens
    mentions: Sequence[Mention] = ()  # if not all, then at least those that its chains and links name
    has_all_mentions: bool = False
    has_chains: bool = False
    anaphors: Sequence[LabelledAnaphor] | None = None  # None if no one looked for bridging
    accessible: frozenset[Span] | None = None  # known from the world or the context; None if status is not marked
    is_other_scheme: bool = False  # from a corpus whose conventions the network is not to follow
    states: Array | None = field(default=None, repr=False)  # of its words, from the network that completed it

    def __len__(self) -> int:
        return len(self.tokens.forms)


def in_batches(examples: Sequence[TrainingText], words: int) -> Iterator[list[TrainingText]]:
    """Runs of documents that together have about this many words."""
    batch, size = list[TrainingText](), 0
    for example in examples:
        batch.append(example)
        if (size := size + len(example)) >= words:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def completed(runtime: Runtime, batch: Sequence[TrainingText], keep_states: bool = False) -> list[TrainingText]:
    """The same documents with the mentions, chains and types that they lack, as the network finds them."""
    text = WordArrays([example.tokens for example in batch])
    encoding = encode(runtime, text)
    found = [] if all(example.has_all_mentions for example in batch) else find_mentions(runtime, text, encoding)
    filled = [e.mentions if e.has_all_mentions else _filled(e.mentions, found[n]) for n, e in enumerate(batch)]
    labels = find_chains(runtime, MentionArrays(text, filled), encoding)
    states = np.split(encoding.states, text.offsets[1:-1])
    return [
        replace(
            example,
            mentions=relabelled(mentions, found_labels, example.has_chains),
            states=own_states if keep_states else None,
        )
        for example, mentions, found_labels, own_states in zip(batch, filled, labels, states, strict=True)
    ]


def _filled(marked: Sequence[Mention], found: Sequence[Mention]) -> list[Mention]:
    """A marked mention takes the place of a found one with its span or, failing that, with its head."""
    heads = {mention[:2]: mention.head for mention in found}
    return with_found([mention._replace(head=heads.get(mention[:2], mention.head)) for mention in marked], found)


class Target(NamedTuple):
    """What one output should be. Several choices may be right, such as all mentions of the right entity."""

    is_right: Array
    weight: Array  # of each row


class Batch:
    """The inputs of every step for some documents, and the targets of every output."""

    def __init__(self, examples: Sequence[TrainingText], relations: Sequence[str], random: np.random.Generator) -> None:
        self.examples, self.relations = examples, relations
        self.text = WordArrays([example.tokens for example in examples])
        self.mentions = MentionArrays(self.text, [example.mentions for example in examples])
        self.edges = self.text.edges_around(self.mentions.head)
        # The step `bridging` must learn to work with annotated chains and with found ones, which have errors.
        may_be_sure = np.array([example.has_chains or example.anaphors is None for example in examples])
        self.is_sure = is_sure = may_be_sure & (random.random(len(examples)) < 0.5)
        self.seen = MentionArrays(
            self.text,
            [_as_seen(e, e.has_chains and not sure, random) for e, sure in zip(examples, is_sure, strict=True)],
        )
        self.seen.candidates = self.mentions.candidates

    def inputs(self) -> dict[str, dict[str, Any]]:
        mentions, schemes = self.mentions, np.array([example.is_other_scheme for example in self.examples])
        earlier, antecedents = (
            rows.astype(np.int64) for rows in (mentions.candidates, self.seen.antecedent_candidates)
        )
        return {
            "spans": {"rows": mentions.head, "candidates": self.edges},
            "coreference": mentions.for_coreference() | {"rows": mentions.row, "candidates": earlier},
            "bridging": self.seen.for_bridging(self.is_sure, schemes)
            | {"rows": mentions.row, "candidates": antecedents},
        }

    def analysis_targets(self) -> dict[str, Target]:
        mentions, examples, candidates = self.mentions, self.examples, self.mentions.candidates
        of_spans = np.array([1 if example.has_all_mentions else FOUND_WEIGHT for example in examples])
        of_chains = np.array([1 if example.has_chains else FOUND_WEIGHT for example in examples])
        is_head = np.isin(np.arange(len(self.text)), mentions.head)
        is_same = (candidates != NONE) & (mentions.entity[candidates] == mentions.entity[:, None])
        by_mention = of_spans[mentions.doc]
        return {
            "is_head": Target(np.column_stack([~is_head, is_head]), of_spans[self.text.doc]),
            "start": Target(self.edges[:, :BEFORE_HEAD] == mentions.start[:, None], by_mention),
            "end": Target(self.edges[:, BEFORE_HEAD:] == mentions.end[:, None] - 1, by_mention),
            "previous": Target(np.column_stack([mentions.entity == mentions.row, is_same]), of_chains[mentions.doc]),
            "type": Target(mentions.type[:, None] == np.arange(1, len(TYPES)), by_mention),
        }

    def bridging_targets(self) -> dict[str, Target]:
        mentions, candidates = self.mentions, self.seen.antecedent_candidates
        certainty, relation = np.zeros(len(mentions)), np.full(len(mentions), NONE)
        status = np.where(mentions.entity < mentions.row, STATUSES.index("given"), STATUSES.index("new"))
        is_antecedent = np.zeros(candidates.shape, bool)
        for example, offset in zip(self.examples, mentions.offsets, strict=False):
            rows: Mapping[Span, int] = {mention[:2]: row for row, mention in enumerate(example.mentions, offset)}
            status[[rows[span] for span in example.accessible or () if span in rows]] = STATUSES.index("accessible")
            for anaphor in example.anaphors or ():
                if (row := rows.get(anaphor.span)) is not None:
                    certainty[row], status[row] = anaphor.certainty, STATUSES.index("bridging")
                    relation[row] = self.relations.index(anaphor.relation) if anaphor.relation else NONE
                    entities = mentions.entity[[rows[span] for span in anaphor.antecedents if span in rows]]
                    is_antecedent[row] = np.isin(mentions.entity[candidates[row]], entities)
        is_labelled = np.array([example.anaphors is not None for example in self.examples])[mentions.doc]
        has_status = np.array([example.accessible is not None for example in self.examples])[mentions.doc]
        return {
            "is_anaphor": Target(np.column_stack([1 - certainty, certainty]), is_labelled),
            "antecedent": Target(is_antecedent & (candidates != NONE), certainty),
            "relation": Target(relation[:, None] == np.arange(len(self.relations)), certainty),
            "status": Target(status[:, None] == np.arange(len(STATUSES)), has_status),
        }


def _as_seen(example: TrainingText, with_errors: bool, random: np.random.Generator) -> Sequence[Mention]:
    """The mentions as `bridging` gets them: now and then without types, and with the errors of found chains."""
    mentions = example.mentions
    if random.random() < LOST_TYPES:
        mentions = [mention._replace(type="") for mention in mentions]
    if not with_errors:
        return mentions
    changed, by_entity, by_head = [], dict[int, int](), dict[str, int]()
    for row, (mention, chance) in enumerate(zip(mentions, random.random(len(mentions)), strict=True)):
        head = example.tokens.forms[mention.head].lower()
        if mention.entity in by_entity:
            entity = row if chance < BROKEN_LINKS else by_entity[mention.entity]
        else:
            entity = by_head.get(head, row) if chance < FALSE_LINKS else row
        by_entity[mention.entity] = by_head[head] = entity
        changed.append(mention._replace(entity=entity))
    return changed
