"""`rulebridge train network`: choosing where to start, training, calibrating, and writing the folder."""

from collections.abc import Sequence
from dataclasses import replace
from shutil import rmtree
from typing import Any

import numpy as np
import torch

from rulebridge.core.cache import job_folder
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.progress import Progress, portions
from rulebridge.core.versions import code_version, digest
from rulebridge.models.card import Spec, store
from rulebridge.models.job import Parameters, TrainingJob
from rulebridge.models.network import storage
from rulebridge.models.network.calibration import calibrate
from rulebridge.models.network.examples import TrainingText, in_batches
from rulebridge.models.network.layers import Layers
from rulebridge.models.network.pytorch import TorchRuntime, pretrained, with_adapters
from rulebridge.models.network.stages import Stages, with_fewer_pieces

HELD_OUT_WORDS = 30_000  # enough to calibrate on
SMALL_LOSS = 0.16  # if more than this share of the corpus was held out, the network is trained again on all of it
Job = TrainingJob[list[TrainingText]]


def fit(job: Job) -> Parameters:
    if len(job.folds) < 2:
        raise RulebridgeError("this needs at least two annotated documents, since one is held out for calibration")
    own = [example for fold in job.folds for example in fold]
    held_out = next(in_batches(job.folds[0], HELD_OUT_WORDS))
    extra = [replace(example, is_other_scheme=True) for corpus in job.extra for example in corpus]
    rounds = [own[len(held_out) :] + _limited(extra, job)]
    if sum(map(len, held_out)) > SMALL_LOSS * sum(map(len, own)):
        rounds.append(held_out + rounds[0])
    start = job.start.card.digest if job.start else ""
    settings = [f"{name}={node.text}" for name, node in job.spec.settings.items()]
    checkpoints = job_folder([code_version(), start, str(job.seed), *settings, digest(map(repr, rounds[-1]))])
    calibration = None
    for number, progress in enumerate(portions(job.progress, [1] * len(rounds))):
        stages = replace(_stages(job), checkpoints=checkpoints and checkpoints / str(number))
        runtime, source = _trained(job, stages, rounds[number], progress)
        calibration = calibration or {chains: c._asdict() for chains, c in calibrate(runtime, held_out).items()}
    store(job.folder, "network", storage.save(runtime, source, job.folder) | {"calibration": calibration})
    if checkpoints:
        rmtree(checkpoints, ignore_errors=True)
    return {}


def _limited(extra: Sequence[TrainingText], job: Job) -> list[TrainingText]:
    """All annotated documents and, for a student, a random part of the plain texts, which have no scheme."""
    annotated = [example for example in extra if example.mentions or example.anaphors is not None]
    texts = [replace(e, is_other_scheme=False) for e in extra if not e.mentions and e.anaphors is None]
    if texts and not _is_student(job):
        raise RulebridgeError("some documents under --also have no annotation; only 'network-small' learns from those")
    shuffled = [texts[number] for number in np.random.default_rng(job.seed).permutation(len(texts))]
    return annotated + (next(in_batches(shuffled, job.spec.positive("text_words", int))) if texts else [])


def _stages(job: Job) -> Stages:
    spec = job.spec
    has_adapters = job.start.is_large if job.start and not _is_student(job) else "adapter_rank" in spec.settings
    return Stages(
        spec.setting("analysis_epochs", int),
        spec.setting("mixed_epochs", int),
        spec.setting("epochs", int),
        spec.setting("second_round_epochs", int) if "second_round_epochs" in spec.settings else 0,
        spec.positive("batch_words", int),
        spec.setting("adapter_rate" if has_adapters else "encoder_rate", float),
        spec.setting("rate", float),
        job.seed,
    )


def _is_student(job: Job) -> bool:
    return bool(job.start) and "encoder" in job.spec.settings


def _trained(
    job: Job, stages: Stages, examples: Sequence[TrainingText], progress: Progress
) -> tuple[TorchRuntime, Any]:
    """A trained network and, for a large one, the pretrained encoder that it builds on."""
    torch.manual_seed(job.seed)
    relations = sorted({anaphor.relation for e in examples for anaphor in e.anaphors or ()} - {""})
    if not job.start:
        runtime, source = _untrained(job.spec, examples, relations)
        stages.learn(runtime, examples, progress)
        return runtime, source
    layout = job.start.card.stored("network")
    runtime = storage.load(job.start.card, layout)
    if not set(relations) <= set(runtime.relations):
        _with_relations(runtime, relations)
    if _is_student(job):
        student, source = _untrained(job.spec, examples, runtime.relations)
        stages.distil(student, runtime, examples, progress)
        return student, source
    runtime.layers.encoder.transformer.embeddings.requires_grad_(False)  # a corpus has too few of the words
    stages.learn(runtime, examples, progress)
    return runtime, layout.get("pretrained")


def _untrained(spec: Spec, examples: Sequence[TrainingText], relations: Sequence[str]) -> tuple[TorchRuntime, Any]:
    if "encoder" not in spec.settings:
        raise RulebridgeError("give --from default, or another network to adapt; 'network-large' trains a new one")
    name, revision = spec.setting("encoder", str), spec.setting("revision", str)
    layers = spec.positive("layers", int)
    rank = spec.positive("adapter_rank", int) if "adapter_rank" in spec.settings else 0
    transformer, tokenizer = pretrained(name, revision, layers)
    if rank:
        transformer = with_adapters(transformer, rank)
    else:
        tokenizer = with_fewer_pieces(transformer, tokenizer, examples, spec.positive("vocabulary", int))
    relations = relations or [""]
    runtime = TorchRuntime(Layers(transformer, len(relations)), tokenizer, spec.positive("window", int), relations)
    source = {"name": name, "revision": revision, "layers": layers, "adapter_rank": rank}
    return runtime, source if rank else None


def _with_relations(runtime: TorchRuntime, relations: list[str]) -> None:
    """The corpus has labels of its own. Those that the network knew start from what it learned."""
    old = runtime.layers.bridging.relation
    new = runtime.layers.bridging.relation = torch.nn.Linear(old.in_features, len(relations), device=runtime.device)
    for label in set(relations) & set(runtime.relations):
        row, known = relations.index(label), runtime.relations.index(label)
        new.weight.data[row], new.bias.data[row] = old.weight.data[known], old.bias.data[known]
    runtime.relations = relations
