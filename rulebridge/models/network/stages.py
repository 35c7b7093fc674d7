"""The stages of training: from a pretrained encoder, from a trained network, or from a teacher."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.progress import Progress, portions
from rulebridge.models.network.examples import TrainingText, completed, in_batches
from rulebridge.models.network.fitting import Schedule, fit
from rulebridge.models.network.inputs import running_text
from rulebridge.models.network.pytorch import TorchRuntime

READ_AT_ONCE = 12_000  # words
LABELLED_REPEATS = 2  # a student sees labelled documents this often in an epoch, since they are of more genres


@dataclass(frozen=True)
class Stages:
    analysis_epochs: int  # on mentions and chains alone, so that the network can complete the corpora that lack them
    mixed_epochs: int  # on all corpora
    epochs: int  # on those whose scheme it is to follow
    second_round_epochs: int  # on all corpora, completed anew; the result is averaged with the first round's
    batch_words: int
    encoder_rate: float
    rate: float
    seed: int = 0
    checkpoints: Path | None = None

    def learn(self, runtime: TorchRuntime, examples: Sequence[TrainingText], progress: Progress) -> None:
        own = _in_own_scheme(examples)
        annotated = [example for example in examples if example.has_all_mentions and example.has_chains]
        if self.analysis_epochs and not annotated:
            raise RulebridgeError("a new network needs a corpus with all mentions and chains; give one, or --from")
        first_round = self.mixed_epochs * len(examples) + self.epochs * len(own)
        work = self.analysis_epochs * len(annotated), first_round, self.second_round_epochs * len(examples)
        of_analysis, of_first, of_second = portions(progress, work)
        schedule = replace(self._schedule([annotated] * self.analysis_epochs), learns_bridging=False)
        fit(runtime, schedule, self._checkpoint("analysis"), of_analysis)
        self._round(runtime, examples, "first", of_first)
        if self.second_round_epochs:
            trained = [weights for weights in runtime.layers.parameters() if weights.requires_grad]
            first = [weights.detach().clone() for weights in trained]
            second = replace(self, mixed_epochs=self.second_round_epochs, seed=self.seed + 1)
            second._round(runtime, [*examples, *own], "second", of_second)
            for weights, earlier in zip(trained, first, strict=True):
                weights.data.lerp_(earlier, 0.5)

    def _round(self, runtime: TorchRuntime, examples: Sequence[TrainingText], name: str, progress: Progress) -> None:
        of_completing, of_fitting = portions(progress, (1, 3 * (self.mixed_epochs + self.epochs)))
        examples = _all_completed(runtime, examples, False, of_completing)
        own = _in_own_scheme(examples)
        schedule = self._schedule([examples] * self.mixed_epochs + [own] * self.epochs)
        fit(runtime, schedule, self._checkpoint(name), of_fitting)

    def distil(
        self, student: TorchRuntime, teacher: TorchRuntime, examples: Sequence[TrainingText], progress: Progress
    ) -> None:
        """The student starts from the teacher's later steps, and learns to give its states and its answers."""
        of_teacher, of_student = portions(progress, (3, 7))
        examples = _all_completed(teacher, examples, True, of_teacher)
        own = ("encoder.transformer", "encoder.projection")
        later = {name: weights for name, weights in teacher.layers.state_dict().items() if not name.startswith(own)}
        student.layers.load_state_dict(later, strict=False)
        labelled = [example for example in examples if example.anaphors is not None]
        epochs = [examples + labelled * (LABELLED_REPEATS - 1)] * self.mixed_epochs + [labelled] * self.epochs
        schedule = replace(self._schedule(epochs), teacher=teacher.layers)
        fit(student, schedule, self._checkpoint("student"), of_student)

    def _schedule(self, epochs: Sequence[Sequence[TrainingText]]) -> Schedule:
        return Schedule(epochs, self.batch_words, self.encoder_rate, self.rate, self.seed)

    def _checkpoint(self, stage: str) -> Path | None:
        if self.checkpoints:
            self.checkpoints.mkdir(parents=True, exist_ok=True)
        return self.checkpoints and self.checkpoints / f"{stage}.pt"


def _in_own_scheme(examples: Sequence[TrainingText]) -> list[TrainingText]:
    return [example for example in examples if not example.is_other_scheme]


def _all_completed(
    runtime: TorchRuntime, examples: Sequence[TrainingText], keep_states: bool, progress: Progress
) -> list[TrainingText]:
    done = list[TrainingText]()
    for batch in in_batches(examples, READ_AT_ONCE):
        done += completed(runtime, batch, keep_states)
        progress(len(done) / len(examples))
    return done


def with_fewer_pieces(transformer: Any, tokenizer: Tokenizer, examples: Sequence[TrainingText], size: int) -> Tokenizer:
    """Cuts a multilingual encoder's vocabulary, which is most of its weights, to the pieces that the texts use most."""
    layout = json.loads(tokenizer.to_str())
    if layout["model"]["type"] != "Unigram" or tokenizer.get_vocab_size() <= size:
        return tokenizer
    encodings = (tokenizer.encode(running_text(example.tokens)) for example in examples)
    counts, pieces = Counter(piece for encoding in encodings for piece in encoding.ids), layout["model"]["vocab"]
    marks = [token for token in layout["added_tokens"] if token["id"] < size]  # these keep their numbers

    def need(piece: int) -> tuple[bool, bool, int]:
        """With all the single letters, any word can still be spelled."""
        return piece <= marks[-1]["id"], len(pieces[piece][0]) == 1 and pieces[piece][0] < "ɐ", counts[piece]

    kept = sorted(sorted(range(len(pieces)), key=need, reverse=True)[:size])
    layout["model"]["vocab"], layout["added_tokens"] = [pieces[piece] for piece in kept], marks
    embeddings = transformer.get_input_embeddings().weight.detach()[kept]
    transformer.set_input_embeddings(torch.nn.Embedding.from_pretrained(embeddings, freeze=False))
    transformer.config.vocab_size = size
    return Tokenizer.from_str(json.dumps(layout))
