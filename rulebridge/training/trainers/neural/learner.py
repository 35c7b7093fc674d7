"""From a corpus to networks: one of each kind for every part, which it has not seen."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path

import numpy as np
import torch

from rulebridge.core.errors import RulebridgeError
from rulebridge.evaluation.answers import Answers
from rulebridge.features import NumberColumn, Pairs
from rulebridge.features.columns import Indices
from rulebridge.features.pool import pool
from rulebridge.models.boosted import possible_anaphors
from rulebridge.models.inputs import Table
from rulebridge.models.neural.adapters import AdaptedNetwork, Questions
from rulebridge.models.neural.evidence import Evidence, encoder_of
from rulebridge.models.neural.networks import AnaphorNetwork, LinkNetwork, Network, predict
from rulebridge.models.neural.states import States
from rulebridge.resolver import Resolver
from rulebridge.training.corpus import read_gold
from rulebridge.training.trainers import Job
from rulebridge.training.trainers.neural.fitting import (
    Examples,
    MentionExamples,
    PairExamples,
    QuestionExamples,
    averaged,
    teach,
)
from rulebridge.training.trainers.neural.phrases import phrase_exercises

Learned = tuple[list[Network], list[NumberColumn]]  # for each part, the network that has not seen it, and its scores
STEPS = 5  # for the progress bar: the adapters' start, the encoding, and three kinds of network


class Learner:
    def __init__(self, job: Job) -> None:
        gold = list(map(_gold_pools, job.parts))
        if not any(part.is_right(pairs).any() for part, pairs in zip(job.parts, gold, strict=True)):
            raise RulebridgeError("no gold link here joins two mentions, so there is nothing to learn from")
        self.job, self.setting, self.encoder, self.done = job, job.spec.setting, encoder_of(job.spec), 0.0
        for share in {"trees_share", "adapters_share"} & job.spec.settings.keys():
            job.spec.share(share)  # refused now, rather than after the training
        corpus = self.setting("pretraining_corpus", str)
        self.pretraining = [] if corpus == "none" else [Resolver().answers(read_gold([Path(corpus)], None))]
        self.states = {part: States.of(self.encoder, part.mentions) for part in [*job.parts, *self.pretraining]}
        # First, or its many texts would push the corpus's own encodings out of the cache.
        self.adapters = self._first_adapters(gold) if self._has_adapters() else None
        for states in self.states.values():
            _ = states.windows  # encoded now, so that the progress bar moves
            self._advance(1 / len(self.states))
        seen: dict[str, list[tuple[Table, Indices]]] = {
            "mention": [(part.mentions, possible_anaphors(part.mentions)) for part in job.parts],
            "candidate": [(pairs.mentions, np.unique(pairs.candidate)) for pairs in gold],
            "pair": [(pairs, np.arange(len(pairs))) for pairs in gold],
        }
        self.evidence = Evidence.fit(job.spec, [self.states[part] for part in job.parts], seen)
        self.statuses = sorted({status for part in self.states for status in part.status.words})

    def anaphor_networks(self) -> Learned:
        """The scores are for the possible anaphors."""
        parts, earlier = (list(map(self._mentions, some)) for some in (self.job.parts, self.pretraining))
        make = partial(AnaphorNetwork.for_inputs, parts[0].inputs, len(self.statuses))
        return self._small_networks("anaphor", parts, earlier, make)

    def link_networks(self, pairs: Sequence[Pairs]) -> Learned:
        parts = list(map(self._pairs, self.job.parts, pairs))
        earlier = [self._pairs(part, _gold_pools(part)) for part in self.pretraining]
        return self._small_networks("link", parts, earlier, partial(LinkNetwork.for_inputs, [p.inputs for p in parts]))

    def adapted_networks(self, start: Network, pairs: Sequence[Pairs]) -> Learned:
        """They set out from the same weights, so one network with their mean weights does as well as all of them."""
        parts = list(map(self._questions, self.job.parts, pairs))
        networks, scores = self._held_out("adapter", parts, lambda seed: deepcopy(start), "adapter_rate")
        return [averaged(networks)], scores

    def _has_adapters(self) -> bool:
        return "adapter_rank" in self.job.spec.settings and self.setting("adapter_rank", int) > 0

    def _first_adapters(self, gold: Sequence[Pairs]) -> Network:
        """Taught by related phrases, and then by the pretraining corpus."""
        corpus, rate, seed = self.setting("phrase_corpus", str), self.setting("adapter_rate", float), self.job.seed
        phrases = [] if corpus == "none" else phrase_exercises(Path(corpus), self.encoder)
        earlier = [self._questions(part, _gold_pools(part)) for part in self.pretraining]
        first = next(part for part in [*phrases, *earlier, *map(self._questions, self.job.parts, gold)] if part.inputs)
        torch.manual_seed(seed)
        network = AdaptedNetwork.for_inputs(
            first.inputs, *(self.setting(n, int) for n in ("adapter_rank", "link_size"))
        )
        for parts, epochs in ((phrases, 1), (earlier, self.setting("pretraining_epochs", int))):
            if parts:
                teach(network, parts, epochs, rate, seed)
            self._advance(0.5)
        return network

    def _mentions(self, part: Answers) -> MentionExamples:
        rows = possible_anaphors(part.mentions)
        answers = part.is_anaphor[rows], part.status[rows].apply(self.statuses.index, int)
        inputs = self.evidence.of_anaphors(self.states[part], part.mentions, rows)
        return MentionExamples(inputs, *map(torch.from_numpy, answers))

    def _pairs(self, part: Answers, pairs: Pairs) -> PairExamples:
        inputs = self.evidence.of_pairs(self.states[part], pairs, np.arange(len(pairs)))
        return PairExamples(inputs, torch.from_numpy(part.is_right(pairs)))

    def _questions(self, part: Answers, pairs: Pairs) -> QuestionExamples:
        inputs = Questions.of(self.states[part], pairs.anaphor, pairs.candidate)
        return QuestionExamples(inputs, torch.from_numpy(part.is_right(pairs)))

    def _small_networks(
        self, kind: str, parts: Sequence[Examples], earlier: Sequence[Examples], make: Callable[[int], Network]
    ) -> Learned:
        def fresh(seed: int) -> Network:
            torch.manual_seed(seed)
            return make(self.setting(f"{kind}_size", int))

        if not earlier:
            return self._held_out(kind, parts, fresh, "network_rate")
        start, seed = fresh(self.job.seed), self.job.seed
        teach(start, earlier, self.setting("pretraining_epochs", int), self.setting("pretraining_rate", float), seed)
        return self._held_out(kind, parts, lambda seed: deepcopy(start), "network_rate")

    def _held_out(self, kind: str, parts: Sequence[Examples], start: Callable[[int], Network], rate: str) -> Learned:
        networks = list[Network]()
        for number in range(len(parts)):
            seed, others = self.job.seed * len(parts) + number, [*parts[:number], *parts[number + 1 :]]
            networks.append(start(seed))
            teach(networks[-1], others, self.setting(f"{kind}_epochs", int), self.setting(rate, float), seed)
            self._advance(1 / len(parts))
        return networks, [predict([network], part.inputs) for network, part in zip(networks, parts, strict=True)]

    def _advance(self, steps: float) -> None:
        self.done += steps
        self.job.progress(self.done / STEPS)


def _gold_pools(part: Answers) -> Pairs:
    return pool(part.mentions, np.flatnonzero(part.is_anaphor))
