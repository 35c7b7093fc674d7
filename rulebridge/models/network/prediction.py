"""Running the network's steps over a text of any length, and turning their scores into mentions and chains."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from rulebridge.core.document import Mention, in_order
from rulebridge.core.progress import tracked
from rulebridge.core.threads import in_threads, threads_for
from rulebridge.models.network.inputs import (
    BEFORE_HEAD,
    NONE,
    TYPES,
    WIDTH,
    Array,
    MentionArrays,
    PieceWindow,
    WordArrays,
)

STEPS = ("encoder", "spans", "coreference", "bridging")
BLOCK = 512  # mentions scored at once, which bounds memory
SMALL_BLOCK, MANY_ROWS = 128, 10_000  # in a novel, each row brings distant candidates of its own
LONG_TEXT = 3000  # words, from which each step has a progress bar of its own
MIN_HEAD = 0.35  # below a half, since a mention that is missed can be neither anaphor nor antecedent
MIN_LINK = 0.0005  # less likely pairs are not kept


class Runtime(ABC):
    """What computes the steps: onnxruntime or PyTorch."""

    tokenizer: Tokenizer
    window: int  # pieces
    uses_one_core = False  # for each call, so that several calls at once are faster

    @abstractmethod
    def encode(self, windows: Sequence[PieceWindow]) -> Iterator[dict[str, Array]]:
        """The outputs of the step `encoder`, in parts that together hold all the windows' words."""

    @abstractmethod
    def run(self, step: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        """The outputs of one of the other steps."""


class Encoding(NamedTuple):
    states: Array  # in 16 bits, since they are kept until the rules have run
    is_head: Array  # for each word, the probability that it heads a mention


def probabilities(logits: Array) -> Array:
    raised = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=1, keepdims=True))


def encode(runtime: Runtime, text: WordArrays) -> Encoding:
    parts = runtime.encode(list(text.windows(runtime.tokenizer, runtime.window)))
    encoding, done = Encoding(np.empty((len(text), WIDTH), np.float16), np.empty(len(text), np.float32)), 0
    if len(text) > LONG_TEXT:
        parts = tracked(parts, "Encoding", len(text), lambda part: len(part["states"]))
    for part in parts:
        words = slice(done, done := done + len(part["states"]))
        encoding.states[words], encoding.is_head[words] = part["states"], probabilities(part["is_head"])[:, 1]
    return encoding


def scores_of(
    runtime: Runtime, step: str, states: Array, inputs: Mapping[str, Array], rows: Array, candidates: Array
) -> dict[str, Array]:
    """A step's probabilities for some words or mentions. Each block gets only the inputs that its rows refer to."""
    size = BLOCK if len(rows) < MANY_ROWS else SMALL_BLOCK

    def of_block(start: int) -> dict[str, Array]:
        own, others = rows[start : start + size], candidates[start : start + size]
        needed = np.union1d(own, others[others != NONE])
        given = {name: values[needed] for name, values in inputs.items()}
        given |= {name: states[given[name]].astype(np.float32) for name in given.keys() & {"words", "states"}}
        renumbered = np.where(others == NONE, NONE, np.searchsorted(needed, others))
        logits = runtime.run(step, given | {"rows": np.searchsorted(needed, own), "candidates": renumbered})
        return {name: probabilities(values) for name, values in logits.items()}

    starts = range(0, len(rows), size)
    scored = in_threads(of_block, starts, threads_for(len(starts)) if runtime.uses_one_core else 0)
    if len(states) > LONG_TEXT:
        scored = tracked(scored, f"Scoring {step}", len(starts))
    whole: dict[str, Array] = {}
    for start, block in zip(starts, scored, strict=True):  # blocks that were kept would fragment the memory
        for name, values in block.items():
            if not start:
                whole[name] = np.empty((len(rows), values.shape[1]), values.dtype)
            whole[name][start : start + size] = values
    return whole


def find_mentions(runtime: Runtime, text: WordArrays, encoding: Encoding) -> list[list[Mention]]:
    """The mentions of each document, each as an entity of its own. They nest, and never cross."""
    found: list[list[Mention]] = [[] for _ in text.documents]
    if not len(heads := np.flatnonzero(encoding.is_head >= MIN_HEAD)):
        return found
    edges = text.edges_around(heads)
    scores = scores_of(runtime, "spans", encoding.states, {"states": np.arange(len(text))}, heads, edges)
    certainty = encoding.is_head[heads] * scores["start"].max(axis=1) * scores["end"].max(axis=1)
    ranked = [np.argsort(-scores[side], axis=1)[:, :3] for side in ("start", "end")]
    starts, ends = np.take_along_axis(edges, ranked[0], 1), np.take_along_axis(edges[:, BEFORE_HEAD:], ranked[1], 1)
    by_sentence: dict[int, list[tuple[int, int]]] = {}
    for row in np.argsort(-certainty, kind="stable").tolist():
        head = int(heads[row])
        taken, doc = by_sentence.setdefault(int(text.sentence[head]), []), int(text.doc[head])
        if span := _first_that_nests(starts[row].tolist(), ends[row].tolist(), taken):
            taken.append(span)
            offset = int(text.offsets[doc])
            found[doc].append(Mention(span[0] - offset, span[1] - offset, head - offset, 0))
    return [[mention._replace(entity=n) for n, mention in enumerate(in_order(listed))] for listed in found]


def _first_that_nests(starts: list[int], ends: list[int], taken: list[tuple[int, int]]) -> tuple[int, int] | None:
    """The best edges that cross no surer mention. If a surer mention has the best ones, this head adds nothing."""
    for start, end in ((start, last + 1) for start in starts for last in ends if NONE not in (start, last)):
        if (start, end) in taken:
            return None
        if not any(left < start < right < end or start < left < end < right for left, right in taken):
            return start, end
    return None


def find_chains(runtime: Runtime, mentions: MentionArrays, encoding: Encoding) -> list[list[tuple[int, str]]]:
    """Each mention's entity and type, by document. The mentions of a chain vote on its type."""
    if not len(mentions):
        return [[] for _ in mentions.text.documents]
    candidates, rows = mentions.candidates, mentions.row
    scores = scores_of(runtime, "coreference", encoding.states, mentions.for_coreference(), rows, candidates)
    best = candidates[rows, scores["previous"][:, 1:].argmax(axis=1)]
    first = np.where((scores["previous"][:, 0] < 0.5) & (best != NONE), best, rows)
    while (first != first[first]).any():
        first = first[first]
    votes = np.zeros_like(scores["type"])
    np.add.at(votes, first, scores["type"])
    types = [TYPES[1 + code] for code in votes[first].argmax(axis=1).tolist()]
    labels = list(zip((first - mentions.offsets[mentions.doc]).tolist(), types, strict=True))
    return [labels[start:end] for start, end in zip(mentions.offsets, mentions.offsets[1:], strict=False)]


def relabelled(mentions: Sequence[Mention], labels: Sequence[tuple[int, str]], keeps_chains: bool) -> list[Mention]:
    """The mentions with what `find_chains` found, where they had nothing."""
    return [
        mention._replace(entity=mention.entity if keeps_chains else entity, type=mention.type or kind)
        for mention, (entity, kind) in zip(mentions, labels, strict=True)
    ]


class BridgingScores(NamedTuple):
    """What the step `bridging` makes of some mentions."""

    is_anaphor: Array  # for each mention, a probability
    status: Array  # the number of its likeliest information status
    relation: Array  # and of the likeliest relation to its antecedent
    anaphor: Array  # for each pair that has any chance, the rows of its two mentions
    candidate: Array
    link: Array  # and the probability that the candidate is the antecedent

    @classmethod
    def of_nothing(cls) -> "BridgingScores":
        return cls(*[np.zeros(0, np.intp)] * len(cls._fields))

    @classmethod
    def of_table(cls, size: int, rows: Sequence[Array], documents: Sequence["BridgingScores"]) -> "BridgingScores":
        """The scores of several documents, whose mentions are these rows of a table. Its other rows get 0."""
        placed = [
            scores._replace(anaphor=own[scores.anaphor], candidate=own[scores.candidate])
            for own, scores in zip(rows, documents, strict=False)
        ]
        joined = cls(*map(np.concatenate, zip(cls.of_nothing(), *placed, strict=True)))

        def by_row(values: Array) -> Array:
            column = np.zeros(size, values.dtype)
            column[np.concatenate(rows)] = values
            return column

        return joined._replace(
            is_anaphor=by_row(joined.is_anaphor), status=by_row(joined.status), relation=by_row(joined.relation)
        )

    def by_entity(self, entities: Array) -> tuple[Array, Array, Array]:
        """Anaphor, entity and probability, for each anaphor with each entity. The entity's mentions add up."""
        keys, pair = np.unique(self.anaphor << 32 | entities[self.candidate], return_inverse=True)
        return keys >> 32, keys & 0xFFFFFFFF, np.minimum(np.bincount(pair, self.link, len(keys)), 1)


def find_bridging(runtime: Runtime, mentions: MentionArrays, states: Array, has_given_chains: bool) -> BridgingScores:
    if not len(mentions):
        return BridgingScores.of_nothing()
    documents, candidates = len(mentions.text.documents), mentions.antecedent_candidates
    inputs = mentions.for_bridging(np.full(documents, has_given_chains), np.zeros(documents, bool))
    scores = scores_of(runtime, "bridging", states, inputs, mentions.row, candidates)
    rows, places = np.nonzero((scores["antecedent"] >= MIN_LINK) & (candidates != NONE))
    labels = scores["is_anaphor"][:, 1], scores["status"].argmax(axis=1), scores["relation"].argmax(axis=1)
    return BridgingScores(*labels, rows, candidates[rows, places], scores["antecedent"][rows, places])
