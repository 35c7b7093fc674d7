"""The network as a model: an analyser for plain text, and the features `network.anaphor`, `.link` and the rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from operator import length_hint
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy

from rulebridge.core.cache import Entry, cached
from rulebridge.core.document import Document, Mention
from rulebridge.core.packing import encoded, packed, unpacked
from rulebridge.core.progress import tracked
from rulebridge.core.threads import in_threads, threads_for
from rulebridge.core.versions import digest
from rulebridge.features import BoolColumn, Feature, Mentions, NumberColumn, Pairs, WordColumn
from rulebridge.features.discourse import has_given_chains
from rulebridge.models.analysis import Analyser, with_singletons
from rulebridge.models.card import Card
from rulebridge.models.job import Parameters, TrainingJob
from rulebridge.models.model import require_pytorch
from rulebridge.models.network.calibration import Calibration, scaled
from rulebridge.models.network.inputs import STATUSES, Array, MentionArrays, Tokens, WordArrays, without_prepositions
from rulebridge.models.network.prediction import (
    BridgingScores,
    Encoding,
    Runtime,
    encode,
    find_bridging,
    find_chains,
    find_mentions,
    relabelled,
)

LIBRARIES = ("peft", "onnxscript")  # that a network in PyTorch needs besides
MAX_DOCUMENT_THREADS = 4  # the parser cannot keep more busy
_loading = Lock()  # so that several threads do not each load the weights


class _TableScores(NamedTuple):
    """The scores of a table's documents, by its rows. `has_given_chains` chooses each row's calibration."""

    rows: BridgingScores
    has_given_chains: BoolColumn
    entity_keys: Array  # each anaphor with each entity, sorted
    entity_links: Array
    mention_keys: Array  # likewise with each mention
    mention_links: Array


class Network(Analyser):
    learns_from = "texts"
    is_adaptable = True
    keeps_columns = False  # each document's scores are cached instead, since all rules share them

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.layout = card.stored("network")
        self.is_large = "pretrained" in self.layout
        self.calibration = {chains: Calibration(**values) for chains, values in self.layout["calibration"].items()}
        self._just_scored: dict[str, BridgingScores] = {}  # while the latest documents were analysed

    @staticmethod
    def fit(job: TrainingJob[Any]) -> Parameters:
        require_pytorch("training a network", *LIBRARIES)
        from rulebridge.models.network.train import fit

        return fit(job)

    @property
    def runtime(self) -> Runtime:
        with _loading:
            return self._runtime

    @cached_property
    def _runtime(self) -> Runtime:
        if not self.is_large:
            from rulebridge.models.network.onnx_runtime import OnnxRuntime

            return OnnxRuntime(self.card, self.layout["window"])
        require_pytorch(f"the model '{self.name}'", *LIBRARIES)
        from rulebridge.models.network.storage import for_prediction

        return for_prediction(self.card, self.layout)

    def provides(self) -> Iterable[Feature[Any]]:
        return [
            self.mention_feature(self.anaphor),
            self.mention_feature(self.best_score),
            self.mention_feature(self.is_likely),
            self.mention_feature(self.kind),
            self.mention_feature(self.information_status, STATUSES),
            self.pair_feature(self.link),
            self.pair_feature(self.mention_link),
            self.pair_feature(self.score),
            self.pair_feature(self.relation),
        ]

    def anaphor(self, mentions: Mentions) -> NumberColumn:
        """The probability that the mention is a bridging anaphor."""
        return self._calibrated("anaphor", self._scores(mentions).rows.is_anaphor, mentions, mentions.index)

    def best_score(self, mentions: Mentions) -> NumberColumn:
        """The `score` of the mention's likeliest link."""
        scores, best = self._scores(mentions), np.zeros(len(mentions))
        np.maximum.at(best, scores.entity_keys >> 32, scores.entity_links)
        return self._score(self._calibrated("link", best, mentions, mentions.index), mentions, mentions.index)

    def is_likely(self, mentions: Mentions) -> BoolColumn:
        """The mention's `best_score` reaches the threshold that is best for F1, as training found it."""
        given, found = (self.calibration[chains].threshold for chains in ("given", "found"))
        thresholds = np.where(self._scores(mentions).has_given_chains, given, found)
        return np.asarray(self.value("best_score", mentions) >= thresholds)

    def kind(self, mentions: Mentions) -> WordColumn:
        """If the mention is an anaphor, how it relates to its antecedent, in the labels of the training corpus.

        The shipped networks say associative, comparison, member, part, property, result or time.
        """
        return self._labels(self._scores(mentions).rows.relation, self.layout["relations"], mentions)

    def information_status(self, mentions: Mentions) -> WordColumn:
        """Whether the mention is new, given, bridging, or accessible from the world or the situation."""
        return self._labels(self._scores(mentions).rows.status, STATUSES, mentions)

    def link(self, pairs: Pairs) -> NumberColumn:
        """The probability that the candidate's entity is the antecedent, if the anaphor is one."""
        scores, keys = self._scores(pairs.mentions), pairs.anaphor << 32 | pairs.mentions.entity[pairs.candidate]
        links = _looked_up(keys, scores.entity_keys, scores.entity_links)
        return self._calibrated("link", links, pairs.mentions, pairs.anaphor)

    def mention_link(self, pairs: Pairs) -> NumberColumn:
        """The part of the entity's probability that comes from this one of its mentions."""
        scores = self._scores(pairs.mentions)
        return _looked_up(pairs.anaphor << 32 | pairs.candidate, scores.mention_keys, scores.mention_links)

    def score(self, pairs: Pairs) -> NumberColumn:
        """The probability that the whole link is right: this is an anaphor, and the candidate its antecedent."""
        return self._score(self.value("link", pairs), pairs.mentions, pairs.anaphor)

    def relation(self, pairs: Pairs) -> WordColumn:
        """The anaphor's `kind`, as a label for the link."""
        kinds: WordColumn = self.value("kind", pairs.mentions)
        return kinds[pairs.anaphor]

    def _score(self, links: NumberColumn, mentions: Mentions, anaphors: Array) -> NumberColumn:
        return self._calibrated("score", self.value("anaphor", mentions)[anaphors] * links, mentions, anaphors)

    def _calibrated(self, name: str, values: Array, mentions: Mentions, anaphors: Array) -> NumberColumn:
        given, found = (scaled(values, getattr(self.calibration[chains], name)) for chains in ("given", "found"))
        return np.where(self._scores(mentions).has_given_chains[anaphors], given, found)

    @staticmethod
    def _labels(codes: Array, labels: Sequence[str], mentions: Mentions) -> WordColumn:
        return WordColumn(codes, list(labels)).where(mentions.is_mention)

    def _scores(self, mentions: Mentions) -> _TableScores:
        if (self, "scores") not in mentions.columns:
            rows = np.flatnonzero(mentions.is_mention)
            by_document = np.split(rows, np.searchsorted(mentions.doc[rows], np.arange(1, len(mentions.documents))))
            each = in_threads(self._document_scores, mentions.documents, self._threads(len(mentions.documents)))
            scored = list(tracked(each, "Bridging", len(mentions.documents)))
            scores = BridgingScores.of_table(len(mentions), by_document, scored)
            anaphors, entities, links = scores.by_entity(mentions.entity)
            order = np.argsort(keys := scores.anaphor << 32 | scores.candidate)
            mentions.columns[self, "scores"] = _TableScores(
                scores, has_given_chains(mentions), anaphors << 32 | entities, links, keys[order], scores.link[order]
            )
        found: _TableScores = mentions.columns[self, "scores"]
        return found

    def _document_scores(self, document: Document, encoding: Encoding | None = None) -> BridgingScores:
        if not (mentions := without_prepositions(document)):
            return BridgingScores.of_nothing()
        tokens, is_given = Tokens.of(document), document.has_given_chains
        key = digest([encoded([*tokens, mentions, is_given])])

        def compute() -> bytes:
            text = WordArrays([tokens])
            states = (encoding or encode(self.runtime, text)).states
            scores = find_bridging(self.runtime, MentionArrays(text, [mentions]), states, is_given)
            return safetensors.numpy.save({name: np.ascontiguousarray(v) for name, v in scores._asdict().items()})

        if key in self._just_scored:
            return self._just_scored[key]
        scores = BridgingScores(**safetensors.numpy.load(cached("bridging", self._key(key), compute)))
        if encoding:
            self._just_scored[key] = scores
        return scores

    def _key(self, *parts: str | bytes) -> Iterable[str | bytes]:
        """Lazy, so that without the cache no file needs a digest."""
        yield self.version
        yield from parts

    def complete(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Other threads work on each document while this one parses the next."""
        self._just_scored = {}
        return in_threads(self._completed, documents, self._threads(length_hint(documents, MAX_DOCUMENT_THREADS)))

    def _threads(self, documents: int) -> int:
        """A large network uses all the cores for one document."""
        return 0 if self.is_large else threads_for(min(documents, MAX_DOCUMENT_THREADS))

    def _completed(self, document: Document) -> Document:
        tokens, mentions = Tokens.of(document), list[Mention]()
        given = document.mentions, document.has_singletons, document.has_chains
        entry = Entry("mentions", self._key(encoded([*tokens, document.words.pos, document.words.head, *given])))
        done = replace(document, has_singletons=True, has_chains=True, has_found_chains=not document.has_given_chains)
        if (stored := entry.read()) is not None:
            mentions = unpacked(stored, Mention)
        elif tokens.forms:
            text = WordArrays([tokens])
            encoding = encode(self.runtime, text)
            mentions = self._analysed(document, text, encoding)
            entry.write(packed(mentions))
            self._document_scores(replace(done, mentions=mentions), encoding)  # now, so as to encode only once
        return replace(done, mentions=mentions)

    def _analysed(self, document: Document, text: WordArrays, encoding: Encoding) -> list[Mention]:
        if document.mentions is None or not document.has_singletons:
            words, [found] = document.words, find_mentions(self.runtime, text, encoding)
            # The network finds a coordination at its conjunction, but rules expect the first conjunct as its head.
            found = [m._replace(head=words.head_of(*m[:2])) if words.pos[m.head] == "CCONJ" else m for m in found]
            document = with_singletons(document, found)
        [labels] = find_chains(self.runtime, MentionArrays(text, [without_prepositions(document)]), encoding)
        return relabelled(document.mentions or (), labels, document.has_chains)


def _looked_up(keys: Array, known: Array, values: Array) -> NumberColumn:
    """The value of each key among the known ones, which are sorted; 0 for a key that is not there."""
    if not len(known):
        return np.zeros(len(keys))
    places = np.minimum(np.searchsorted(known, keys), len(known) - 1)
    return np.where(known[places] == keys, values[places].astype(float), 0.0)
