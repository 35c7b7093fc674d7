"""Boosted trees in five parts, each with its own inputs.

`anaphor` finds the anaphors. `shortlist` keeps the likeliest of an anaphor's candidate entities, by a few cheap inputs,
and `link` ranks those. `siblings` adjusts that ranking by what nearby and similar anaphors chose.
`relation` names the kind of link.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from rulebridge.features import BoolColumn, Feature, Mentions, NumberColumn, Pairs, WordColumn
from rulebridge.features.association import word_ids
from rulebridge.features.columns import Indices
from rulebridge.features.discourse import has_given_chains, is_given
from rulebridge.features.vocabulary import once
from rulebridge.models.boosted.siblings import one_per_entity, sibling_evidence, softmax
from rulebridge.models.card import Spec
from rulebridge.models.inputs import Matrix
from rulebridge.models.job import Parameters, TableJob
from rulebridge.models.model import Model, Reason, strongest_first
from rulebridge.models.trees import Trees, logistic

MEANING = "(the head's word vector)"


def possible_anaphors(mentions: Mentions) -> Indices:
    return np.flatnonzero(mentions.is_mention & ~is_given(mentions))


def head_vectors(mentions: Mentions, rows: Indices, dimensions: int) -> Matrix:
    counts = mentions.lexicon.counts
    vectors = counts.vectors[counts.vector_ids(word_ids(mentions)[rows]), :dimensions]
    return np.pad(vectors, [(0, 0), (0, dimensions - vectors.shape[1])])


def shortlist(spec: Spec, trees: Trees, entities: Pairs) -> Indices:
    """The rows of each anaphor's best candidates. Only these get the costly inputs of the full ranking."""
    order = np.lexsort((-trees.scores(trees.matrix(entities, np.arange(len(entities)))), entities.anaphor))
    rank = np.arange(len(order)) - np.searchsorted(entities.anaphor, entities.anaphor)
    return np.sort(order[rank < spec.positive("shortlist_size", int)])


def calibration_terms(anaphor: NumberColumn, link: NumberColumn, given_chains: BoolColumn) -> Matrix:
    """The inputs of the logistic regression that gives the probability that a link is right."""
    logs = np.log(np.maximum([anaphor, link], 1e-4))
    return np.column_stack([*logs, anaphor, link, np.ones(len(link)), given_chains])


class Boosted(Model):
    @staticmethod
    def fit(job: TableJob) -> Parameters:
        from rulebridge.models.boosted.train import fit

        return fit(job)

    def provides(self) -> Iterable[Feature[Any]]:
        yield self.mention_feature(self.anaphor)
        yield self.pair_feature(self.link)
        yield self.pair_feature(self.score)
        yield self.pair_feature(self.best_score)
        yield self.pair_feature(self.relation)

    def anaphor(self, mentions: Mentions) -> NumberColumn:
        """The probability that the mention is a bridging anaphor; 0 if its entity was mentioned before."""
        rows, probability = possible_anaphors(mentions), np.zeros(len(mentions))
        trees = self.parts["anaphor"]
        probability[rows] = logistic(trees.scores(trees.matrix(mentions, rows, self._vectors(mentions, rows))))
        return probability

    def link(self, pairs: Pairs) -> NumberColumn:
        """The probability that the candidate's entity is the antecedent, for a mention that looks like an anaphor."""
        entities, position = self._entities(pairs)
        first, evidence = self._first_ranking(pairs)
        trees = self.parts["siblings"]
        scores = first + trees.scores(trees.matrix(entities, np.arange(len(entities)), evidence))
        return np.asarray(np.append(softmax(entities, scores, self.stored["none"]), 0)[position])

    def score(self, pairs: Pairs) -> NumberColumn:
        """The probability that this is an anaphor and the candidate its antecedent, calibrated on held-out data."""
        anaphor, link = self.value("anaphor", pairs.mentions)[pairs.anaphor], self.value("link", pairs)
        terms = calibration_terms(anaphor, link, has_given_chains(pairs.mentions)[pairs.anaphor])
        return logistic(terms @ self.stored["calibration"])

    def best_score(self, pairs: Pairs) -> NumberColumn:
        """The highest `score` among the anaphor's candidates. A threshold on it keeps or drops all of them."""
        return pairs.rivals.highest(self.value("score", pairs))

    def relation(self, pairs: Pairs) -> WordColumn:
        """The kind of link, such as part, member or comparison; missing if the training corpus had no such labels."""
        labels, codes = ["", *self.stored["relations"]], np.zeros(len(pairs), np.intp)
        rows = np.flatnonzero(self.value("link", pairs) >= 0.1 * pairs.rivals.highest(self.value("link", pairs)))
        if "relation" in self.parts and len(rows):
            trees = self.parts["relation"]
            codes[rows] = 1 + trees.scores(trees.matrix(pairs, rows)).argmax(axis=1)
        return WordColumn(codes, labels)

    @cached_property
    def stored(self) -> Any:
        return self.card.stored("trees")

    @cached_property
    def parts(self) -> dict[str, Trees]:
        return {name: Trees.from_json(stored) for name, stored in self.stored["parts"].items()}

    def _vectors(self, mentions: Mentions, rows: Indices) -> Matrix:
        return head_vectors(mentions, rows, len(self.parts["anaphor"].derived))

    def _entities(self, pairs: Pairs) -> tuple[Pairs, Indices]:
        """The pairs to rank, one for each shortlisted entity; and for each of all the pairs its row there, or -1."""
        return once(self._shortlisted)(pairs)

    def _shortlisted(self, pairs: Pairs) -> tuple[Pairs, Indices]:
        entities, position = one_per_entity(pairs)
        if "shortlist" not in self.parts:
            return entities, position
        kept, row = shortlist(self.card.spec, self.parts["shortlist"], entities), np.full(len(entities), -1)
        row[kept] = np.arange(len(kept))
        return entities.only(kept), row[position]

    def _first_scores(self, pairs: Pairs) -> NumberColumn:
        """The score of each candidate entity, before the adjustment for siblings."""
        entities, trees = self._entities(pairs)[0], self.parts["link"]
        return trees.scores(trees.matrix(entities, np.arange(len(entities))))

    def _first_ranking(self, pairs: Pairs) -> tuple[NumberColumn, Matrix]:
        entities, first = self._entities(pairs)[0], self._first_scores(pairs)
        return first, sibling_evidence(entities, softmax(entities, first), self.value("anaphor", entities.mentions))

    def importance(self) -> dict[str, dict[str, float]]:
        return {name: trees.importance() for name, trees in self.parts.items()}

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        if isinstance(table, Mentions):
            return self.parts["anaphor"].explain(self.own(table), row, self._vectors(self.own(table), np.array([row])))
        entities, position = self._entities(self.own(table))
        if position[row] < 0:
            return strongest_first(self.parts["shortlist"].explain(self.own(table), row))
        evidence = self._first_ranking(self.own(table))[1][position[[row]]]
        reasons = self.parts["link"].explain(entities, position[row])
        reasons += self.parts["siblings"].explain(entities, position[row], evidence)
        return strongest_first(reasons)
