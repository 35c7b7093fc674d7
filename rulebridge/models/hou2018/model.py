"""The two models of Hou et al. 2018.

`Cascade` gives each mention an information status (section 4). First a binary classifier for each rare label takes the
mentions that it accepts, starting with the rarest label. The other mentions are then labelled together, by their own
scores and by weights for the labels of related mentions.

`Joint` chooses antecedents (section 5). The constraints of the paper's table 10 make two anaphors siblings exactly if
they choose the same entity. So the siblings follow from the choices, and a sibling formula is a bonus for agreeing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy.sparse import coo_array, csr_array

from rulebridge.features import BoolColumn, Feature, Mentions, NumberColumn, Pairs, WordColumn
from rulebridge.features.columns import Groups, Indices, run_starts
from rulebridge.features.form import is_pronoun
from rulebridge.features.vocabulary import once
from rulebridge.models.card import Spec
from rulebridge.models.hou2018.candidates import EntityOptions, SearchScope
from rulebridge.models.hou2018.decoding import best_choices
from rulebridge.models.hou2018.mention_graph import Edges, mention_graph
from rulebridge.models.inputs import column_of, feature_of, shown_value
from rulebridge.models.job import Parameters, TableJob
from rulebridge.models.linear import Columns, Linear
from rulebridge.models.model import Model, Reason, ranked, strongest_first
from rulebridge.models.trees import load_booster, logistic

if TYPE_CHECKING:
    from lightgbm import Booster

STATUS_LEARNERS = ("collective", "svm", "tree")
REPETITION = {"same_text_before", "same_head_before", "has_repeated_word"}  # not applicable to pronouns (table 6)
LINK_LEARNERS = ("loglinear", "svm", "bayes")
TIE_BREAK = 1e-5  # for each step by which a candidate is closer; the weights have four decimals
MIN_BONUS = 0.01


def status_inputs(spec: Spec, mentions: Mentions, rows: Indices) -> Columns:
    """The inputs in the groups that the setting `features` names. A tree gets none whose values are any word."""
    names = [name for group in spec.choices("features", spec.inputs) for name in spec.inputs_of(group)]
    if spec.choice("learner", STATUS_LEARNERS) == "tree":
        names = [name for name in names if feature_of(name).kind != "word" or feature_of(name).values]
    columns = {name: column_of(name, mentions, rows) for name in names}
    for name in REPETITION & columns.keys():
        column = np.asarray(columns[name])
        columns[name] = np.where(is_pronoun(mentions)[rows], False if column.dtype == bool else np.nan, column)
    return columns


def collective_labels(scores: NumberColumn, graph: dict[str, Edges], tables: dict[str, NumberColumn]) -> Indices:
    """The labels with the highest total of the mentions' scores and the relations' weights for two labels."""
    size, width = scores.shape
    bonus = coo_array((scores.size, scores.size))
    for relation, table in tables.items():
        lifted = table - table.min()  # every edge has one pair of labels, so a constant changes no decision
        pair = np.nonzero(lifted)
        ends = [(end[:, None] * width + labels).ravel() for end, labels in zip(graph[relation], pair, strict=True)]
        bonus += coo_array((np.tile(lifted[pair], len(graph[relation][0])), tuple(ends)), shape=bonus.shape)
    return np.nonzero(best_choices(np.repeat(np.arange(size), width), scores.ravel(), bonus).reshape(size, width))[1]


class Cascade(Model):
    @staticmethod
    def fit(job: TableJob) -> Parameters:
        from rulebridge.models.hou2018.train import fit_cascade

        return fit_cascade(job)

    def provides(self) -> Iterable[Feature[Any]]:
        return self.mention_feature(self.status, self.labels), self.mention_feature(self.is_bridging)

    def status(self, mentions: Mentions) -> WordColumn:
        """The information status, in the labels of the corpus that the model learned from."""
        codes = np.full(len(mentions), len(self.labels))
        codes[mentions.is_mention] = once(self._decisions)(mentions)[0]
        return WordColumn(codes, [*self.labels, ""])

    def is_bridging(self, mentions: Mentions) -> BoolColumn:
        """The status is one that the bridging anaphors had in the training corpus."""
        return self.status(mentions).among(*self.stored["bridging"])

    @cached_property
    def stored(self) -> dict[str, Any]:
        return dict(self.card.stored("weights"))

    @cached_property
    def labels(self) -> list[str]:
        return list(self.stored["labels"])

    @cached_property
    def linear(self) -> Linear:
        """A score for each label, then one for each stage of the cascade, which accepts a mention from 0 up."""
        return Linear.from_json(self.stored["linear"])

    @cached_property
    def tables(self) -> dict[str, NumberColumn]:
        return {relation: np.array(table) for relation, table in self.stored["relations"].items()}

    @cached_property
    def trees(self) -> "list[Booster]":
        """With `learner: tree`, these give the labels' scores."""
        return list(map(load_booster, self.stored["trees"]))

    def _decisions(self, mentions: Mentions) -> tuple[Indices, Indices]:
        """For each mention, its label and the column of scores that decided it."""
        if not len(rows := np.flatnonzero(mentions.is_mention)):
            return rows, rows
        matrix, width = self.linear.indicators.matrix(status_inputs(self.card.spec, mentions, rows)), len(self.labels)
        scores, margins = np.hsplit(self.linear.scores(matrix), [width])
        if self.trees:
            scores = np.column_stack([tree.predict(_dense(matrix), num_threads=1) for tree in self.trees])
        stage = np.full(len(rows), -1)
        for number, label in enumerate(self.stored["stages"]):
            taken = (stage < 0) & (margins[:, number] >= 0)
            stage[taken], scores[taken] = number, np.where(np.arange(width) == self.labels.index(label), 0, -np.inf)
        labels = collective_labels(scores, mention_graph(mentions), self.tables)
        return labels, np.where(stage < 0, labels, width + stage)

    def importance(self) -> dict[str, dict[str, float]]:
        width, slices = len(self.labels), self.linear.indicators.slices
        stages = {f"{label} or not": self.linear.importance(width + n) for n, label in enumerate(self.stored["stages"])}
        if self.trees:
            gains = np.sum([tree.feature_importance("gain") for tree in self.trees], axis=0)
            return stages | {"all labels": ranked({name: float(gains[own].sum()) for name, own in slices.items()})}
        return stages | {"all labels": ranked({name: sum(self.linear.spread[name][:width]) for name in slices})}

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        """The evidence for and against bridging, from its binary classifier or else from the collective one."""
        if isinstance(table, Pairs) or not table.is_mention[row]:
            return []
        mentions, number, width = self.own(table), int(np.count_nonzero(table.is_mention[:row])), len(self.labels)
        labels, deciders = once(self._decisions)(mentions)
        bridging, stages, score = self.stored["bridging"], self.stored["stages"], int(deciders[number])
        if self.labels[labels[number]] not in bridging:
            score = width + stages.index(bridging[0]) if bridging[0] in stages else self.labels.index(bridging[0])
        columns = status_inputs(self.card.spec, mentions, np.array([row]))
        if score >= width:
            return strongest_first(self.linear.explain(columns, 0, score))
        own = self._tree_reasons(columns, score) if self.trees else self.linear.explain(columns, 0, score)
        return strongest_first([*own, *self._related_reasons(mention_graph(mentions), labels, number, score)])

    def _tree_reasons(self, columns: Columns, label: int) -> list[Reason]:
        indicators = self.linear.indicators
        shares = np.asarray(self.trees[label].predict(_dense(indicators.matrix(columns)), pred_contrib=True))[0]
        return [(name, shown_value(columns[name]), float(shares[own].sum())) for name, own in indicators.slices.items()]

    def _related_reasons(self, graph: dict[str, Edges], labels: Indices, number: int, label: int) -> Iterable[Reason]:
        for relation, table in self.tables.items():
            first, second = graph[relation]
            sides = (
                (relation, table, second[first == number]),
                (f"{relation} (reversed)", table.T, first[second == number]),
            )
            for name, weights, others in sides:
                for other in labels[others].tolist():
                    yield name, self.labels[other], float(weights[label, other] - weights[:, other].mean())


def _dense(matrix: csr_array) -> NumberColumn:
    return np.asarray(matrix.astype(np.float32).toarray())


def is_pairwise(spec: Spec) -> bool:
    """Whether each pair is judged alone. Only the log-linear model compares candidates, and looks beyond the scope."""
    return spec.choice("learner", LINK_LEARNERS) != "loglinear"


def sibling_support(options: EntityOptions, score: NumberColumn, affinity: NumberColumn) -> NumberColumn:
    """Find the best choices for all anaphors together, and give the bonus that each option then gets from the others.

    `affinity` is what each row of `options.siblings` earns by agreeing.
    """
    support, tied = np.zeros(len(options)), np.flatnonzero(affinity >= MIN_BONUS)
    block = options.block[np.searchsorted(options.anaphor, options.siblings.anaphor[tied])]
    for start, stop in pairwise([*run_starts(block), len(tied)]):
        first, end = np.searchsorted(options.block, [block[start], block[start] + 1])
        sibling, option, other = options.agreements(tied[start:stop])
        bonus = coo_array((affinity[sibling], (option - first, other - first)), shape=(end - first, end - first))
        taken = best_choices(options.anaphor[first:end], score[first:end], bonus)
        support[first:end] = (bonus + bonus.T).tocsr() @ taken
    return support


@dataclass(frozen=True)
class _Decision:
    options: EntityOptions
    inputs: Columns
    score: NumberColumn
    support: NumberColumn


class Joint(Model):
    @staticmethod
    def fit(job: TableJob) -> Parameters:
        from rulebridge.models.hou2018.train import fit_joint

        return fit_joint(job)

    def provides(self) -> Iterable[Feature[Any]]:
        return [self.pair_feature(self.link)]

    def link(self, pairs: Pairs) -> NumberColumn:
        """How likely the candidate's entity is, from 0 to 1, given what the document's other anaphors take."""
        decision = once(self._decision)(pairs)
        options, total = decision.options, decision.score + decision.support
        if is_pairwise(self.card.spec):
            return np.where(options.in_scope, logistic(total), np.nan)[options.of_pair]
        rivals = Groups(options.anaphor)
        odds = np.exp(total - rivals.highest(total))
        return np.asarray((odds / rivals.total(odds))[options.of_pair])

    @cached_property
    def stored(self) -> dict[str, Any]:
        return dict(self.card.stored("weights"))

    @cached_property
    def parts(self) -> dict[str, Linear]:
        return {part: Linear.from_json(self.stored[part]) for part in ("link", "siblings") if part in self.stored}

    def _decision(self, pairs: Pairs) -> _Decision:
        options = EntityOptions(pairs, SearchScope(**self.stored["scope"]))
        inputs = options.inputs(self.card.spec)
        distance = np.searchsorted(pairs.anaphor, options.anaphor, "right") - options.closest
        score = self._score("link", inputs) - TIE_BREAK * distance
        if "siblings" not in self.parts:
            return _Decision(options, inputs, score, np.zeros(len(options)))
        affinity = self._score("siblings", options.sibling_inputs(self.card.spec))
        return _Decision(options, inputs, score, sibling_support(options, score, affinity))

    def _score(self, part: str, inputs: Columns) -> NumberColumn:
        return self.parts[part].scores(self.parts[part].indicators.matrix(inputs))[:, 0]

    def importance(self) -> dict[str, dict[str, float]]:
        """A sibling formula counts by the bonus that it gives on average."""
        parts = {"link": self.parts["link"].importance()}
        if siblings := self.parts.get("siblings"):
            parts["siblings"] = ranked({name: usual[0] for name, usual in siblings.usual.items()})
        return parts

    def explain(self, table: Mentions | Pairs, row: int) -> list[Reason]:
        if isinstance(table, Mentions):
            return []
        decision = once(self._decision)(self.own(table))
        option = int(decision.options.of_pair[row])
        siblings = ("siblings take this entity", "yes", float(decision.support[option]))
        return strongest_first([*self.parts["link"].explain(decision.inputs, option), siblings])
