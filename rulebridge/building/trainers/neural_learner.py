"""From a corpus to networks: one of each kind for every part, which it has not seen."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import torch

from rulebridge.building.corpus import read_gold
from rulebridge.building.trainers import Job
from rulebridge.building.trainers.neural_fitting import Examples, MentionExamples, PairExamples, teach
from rulebridge.errors import RulebridgeError
from rulebridge.evaluation.answers import Answers
from rulebridge.features import NumberColumn, Pairs
from rulebridge.features.columns import Indices
from rulebridge.features.pool import pool
from rulebridge.models.boosted import possible_anaphors
from rulebridge.models.inputs import Table
from rulebridge.models.neural.evidence import Evidence, States, encoder_of
from rulebridge.models.neural.networks import AnaphorNetwork, LinkNetwork, Network, predict
from rulebridge.pipeline import Resolver

Learned = tuple[list[Network], list[NumberColumn]]  # for each part, the network that has not seen it, and its scores


class Learner:
    def __init__(self, job: Job) -> None:
        gold = list(map(_gold_pools, job.parts))
        if not any(part.is_right(pairs).any() for part, pairs in zip(job.parts, gold, strict=True)):
            raise RulebridgeError("no gold link here joins two mentions, so there is nothing to learn from")
        self.job, self.states, encoder = job, dict[Answers, States](), encoder_of(job.spec)
        corpus = job.spec.setting("pretraining_corpus", str)
        self.pretraining = [] if corpus == "none" else [Resolver().answers(read_gold([Path(corpus)], None))]
        for part in (every := [*job.parts, *self.pretraining]):
            self.states[part] = States(encoder, part.mentions)
            job.progress(0.6 * len(self.states) / len(every))
        seen: dict[str, list[tuple[Table, Indices]]] = {
            "mention": [(part.mentions, possible_anaphors(part.mentions)) for part in job.parts],
            "candidate": [(pairs.mentions, np.unique(pairs.candidate)) for pairs in gold],
            "pair": [(pairs, np.arange(len(pairs))) for pairs in gold],
        }
        self.evidence = Evidence.fit(job.spec, [self.states[part] for part in job.parts], seen)
        self.statuses = sorted({status for part in every for status in part.status.words})

    def anaphor_networks(self) -> Learned:
        """The scores are for the possible anaphors."""
        parts, earlier = (list(map(self._mentions, some)) for some in (self.job.parts, self.pretraining))
        make = partial(AnaphorNetwork.for_inputs, parts[0].inputs, len(self.statuses))
        return self._held_out("anaphor", parts, earlier, make, done=0.6)

    def link_networks(self, pairs: Sequence[Pairs]) -> Learned:
        parts = list(map(self._pairs, self.job.parts, pairs))
        earlier = [self._pairs(part, _gold_pools(part)) for part in self.pretraining]
        make = partial(LinkNetwork.for_inputs, [part.inputs for part in parts])
        return self._held_out("link", parts, earlier, make, done=0.8)

    def _mentions(self, part: Answers) -> MentionExamples:
        rows = possible_anaphors(part.mentions)
        answers = part.is_anaphor[rows], part.status[rows].apply(self.statuses.index, int)
        return MentionExamples(self.evidence.of_mentions(self.states[part], rows), *map(torch.from_numpy, answers))

    def _pairs(self, part: Answers, pairs: Pairs) -> PairExamples:
        inputs = self.evidence.of_pairs(self.states[part], pairs, np.arange(len(pairs)))
        return PairExamples(inputs, torch.from_numpy(part.is_right(pairs)))

    def _held_out(
        self,
        kind: str,
        parts: Sequence[Examples],
        earlier: Sequence[Examples],
        make: Callable[[int], Network],
        done: float,
    ) -> Learned:
        setting, networks = self.job.spec.setting, list[Network]()

        def fresh(seed: int) -> Network:
            torch.manual_seed(seed)
            return make(setting(f"{kind}_size", int))

        start = fresh(self.job.seed)
        if earlier:
            teach(start, earlier, setting("pretraining_epochs", int), setting("pretraining_rate", float), self.job.seed)
        for number in range(len(parts)):
            seed, others = self.job.seed * len(parts) + number, [*parts[:number], *parts[number + 1 :]]
            networks.append(deepcopy(start) if earlier else fresh(seed))
            teach(networks[-1], others, setting(f"{kind}_epochs", int), setting("network_rate", float), seed)
            self.job.progress(done + 0.2 * len(networks) / len(parts))
        return networks, [predict([network], part.inputs) for network, part in zip(networks, parts, strict=True)]


def _gold_pools(part: Answers) -> Pairs:
    return pool(part.mentions, np.flatnonzero(part.is_anaphor))
