"""Finding mentions, entity types and coreference, each with a small network over features of the parse."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from rulebridge.core.document import Document, Mention
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.features.columns import Groups, Indices, chain_ends
from rulebridge.lexicon.counts import save_arrays, stored_arrays
from rulebridge.models.analyser.chains import ChainCandidates
from rulebridge.models.analyser.phrases import UNKNOWN, Phrases, by_document
from rulebridge.models.analyser.restatements import restatements
from rulebridge.models.analyser.scorer import Array, Scorer, best
from rulebridge.models.analyser.spans import LEFT, RIGHT, Heads
from rulebridge.models.analyser.text import Lists, Text
from rulebridge.models.analysis import Analyser, with_singletons
from rulebridge.models.card import ANALYSER_WEIGHTS
from rulebridge.models.job import Parameters, TrainingJob

FORMAT = 1  # of the file of weights
EDGES = {"starts": LEFT, "ends": RIGHT}
MIN_HEAD_SCORE = -1.5  # log odds; a missed mention costs more than a needless one
TRUST_IN_NAME_TAGS = 3  # multiplies the odds of the name tagger's type, which is more reliable outside the corpus


@dataclass(frozen=True)
class AnalyserNetworks:
    """A language's trained networks, with the word lists that they were trained with."""

    lists: Lists
    networks: dict[str, Scorer]  # heads, starts, ends, chains and, if the corpus had them, types

    def mentions(self, text: Text) -> list[list[Mention]]:
        """Each document's mentions, outer before inner, without entities or types."""
        heads = Heads.of(text)
        scores = self.networks["heads"].scores(heads.options())[:, 0]
        kept = np.flatnonzero((scores >= MIN_HEAD_SCORE) | heads.is_certain)
        heads = heads[kept[np.argsort(-scores[kept], kind="stable")]]  # a span found twice keeps its likelier head
        first, last = (self._edges(heads, name) for name in EDGES)
        _, rows = np.unique(first << 32 | (len(text.words) - last), return_index=True)
        doc = text.words.doc[first[rows]]
        start, end, head = (column[rows] - text.words.offsets[doc] for column in (first, last + 1, heads.word))
        return by_document(text, doc, (start, end, head, Groups(doc).before()), [""] * len(rows))

    def _edges(self, heads: Heads, name: str) -> Indices:
        options, edges = heads.edges(EDGES[name])
        return edges[best(options.decision, self.networks[name].scores(options)[:, 0])]

    def type_shares(self, phrases: Phrases) -> Array | None:
        """How likely each type is for each mention."""
        if "types" not in self.networks:
            return None
        odds = np.exp(self.networks["types"].scores(phrases.type_options()).astype(float))
        named = np.flatnonzero(phrases.is_name & (phrases.listed_type != UNKNOWN))
        odds[named, phrases.listed_type[named]] *= TRUST_IN_NAME_TAGS
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def chains(self, phrases: Phrases, shares: Array | None) -> ChainCandidates:
        guessed = phrases.listed_type if shares is None else shares.argmax(axis=1)
        return ChainCandidates(phrases, np.where(phrases.given_type == UNKNOWN, guessed, phrases.given_type))

    def labelled(self, phrases: Phrases, find_chains: bool) -> list[list[Mention]]:
        """The mentions with the types that they lack and, if asked for, with new chains."""
        shares, entities, types = self.type_shares(phrases), phrases.entity, phrases.given_type
        if find_chains:
            entities = self._entities(self.chains(phrases, shares))
        if shares is not None:  # a chain's mentions vote, and a confident one counts for more
            chain = Groups(phrases.doc, entities)
            votes = np.stack([chain.total(share) for share in (shares**2).T], axis=1)
            types = np.where(types == UNKNOWN, votes.argmax(axis=1), types)
        return phrases.labelled(entities, types)

    def _entities(self, chains: ChainCandidates) -> Indices:
        """For each mention, the number in its document of the first one in its chain."""
        earlier = chains.antecedents(self.networks["chains"].scores(chains.options())[:, 0])
        for later, restated in restatements(chains.phrases, chains.types):
            is_free = earlier[later] == later
            earlier[later[is_free]] = restated[is_free]
        return chain_ends(earlier) - np.searchsorted(chains.phrases.doc, chains.phrases.doc)

    def save(self, path: Path) -> None:
        arrays = {"format": np.array(FORMAT), "lists": np.frombuffer(json.dumps(self.lists).encode(), np.uint8)}
        for name, network in self.networks.items():
            step = np.abs(network.vectors).max() / 127  # vectors are stored as bytes; the weights make up for it
            arrays[f"{name}.vectors"] = np.round(network.vectors / step).astype(np.int8)
            arrays |= {f"{name}.known": network.known, f"{name}.weights": network.weights * step}
        save_arrays(path, arrays)

    @classmethod
    def load(cls, path: Path) -> "AnalyserNetworks":
        remedy = "make it again with 'rulebridge analyser train'"
        with stored_arrays(path, f"a damaged analyser; {remedy}") as stored:
            if stored["format"] != FORMAT:
                raise RulebridgeError(f"this analyser is for another version of rulebridge; {remedy}", Place(path))
            names = ["heads", *EDGES, "chains", *["types"] * any(key.startswith("types.") for key in stored)]
            networks = {
                name: Scorer(
                    stored[f"{name}.known"], stored[f"{name}.vectors"].astype(np.float32), stored[f"{name}.weights"]
                )
                for name in names
            }
            return cls(json.loads(stored["lists"].tobytes()), networks)


class FeatureAnalyser(Analyser):
    learns_from = "documents"

    @staticmethod
    def fit(job: TrainingJob[list[Document]]) -> Parameters:
        from rulebridge.models.analyser.train import fit

        return fit(job)

    @cached_property
    def networks(self) -> AnalyserNetworks:
        return AnalyserNetworks.load(self.card.file(ANALYSER_WEIGHTS))

    def complete(self, documents: Iterable[Document]) -> list[Document]:
        completed, networks = list(documents), self.networks
        if partial := [document for document in completed if not document.has_singletons]:
            filled = map(with_singletons, partial, networks.mentions(self._text(partial)))
            completed = [document if document.has_singletons else next(filled) for document in completed]
        batches: dict[tuple[bool, bool], list[int]] = {}  # the documents that lack the same things
        for number, document in enumerate(completed):
            if document.mentions is None or not document.has_chains:
                batches.setdefault((document.mentions is None, not document.has_chains), []).append(number)
        for (find_mentions, find_chains), numbers in batches.items():
            text = self._text(batch := [completed[number] for number in numbers])
            found = networks.mentions(text) if find_mentions else [document.mentions or [] for document in batch]
            for number, mentions in zip(numbers, networks.labelled(Phrases(text, found), find_chains), strict=True):
                completed[number] = replace(
                    completed[number], mentions=mentions, has_chains=find_chains, has_found_chains=find_chains
                )
        return completed

    def _text(self, documents: Sequence[Document]) -> Text:
        return Text(documents, self.card.language, self.networks.lists)
