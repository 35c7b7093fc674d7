"""The training loop and its losses."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from rulebridge.core.progress import Progress
from rulebridge.models.network.examples import Batch, TrainingText, in_batches
from rulebridge.models.network.layers import IMPOSSIBLE, Layers, Outputs, stacked
from rulebridge.models.network.pytorch import TorchRuntime

# How much each output counts, for each mention or word.
IMPORTANCE = {"is_head": 1, "start": 1, "end": 1, "previous": 1, "type": 0.5}
IMPORTANCE |= {"is_anaphor": 2, "antecedent": 2, "relation": 0.5, "status": 0.5}
STATE_IMPORTANCE = 4  # of a student's states being its teacher's
WARM_UP = 0.06  # share of the steps
SAVE_EVERY = 120  # seconds


@dataclass(frozen=True)
class Schedule:
    epochs: Sequence[Sequence[TrainingText]]  # the documents of each epoch
    batch_words: int
    encoder_rate: float
    rate: float  # of the steps after the encoder
    seed: int = 0
    learns_bridging: bool = True
    teacher: Layers | None = None  # to imitate, on documents that carry its states


class _Batches(Dataset[dict[str, Any]]):
    """Each is drawn from its own seed, so that a resumed training sees the same ones."""

    def __init__(self, runtime: TorchRuntime, schedule: Schedule) -> None:
        self.runtime, self.schedule = runtime, schedule
        random = np.random.default_rng(schedule.seed)
        shuffled = [epoch[n] for epoch in schedule.epochs for n in random.permutation(len(epoch)) if epoch[n].mentions]
        self.batches = list(in_batches(shuffled, schedule.batch_words))

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, step: int) -> dict[str, Any]:
        runtime, schedule, examples = self.runtime, self.schedule, self.batches[step]
        batch = Batch(examples, runtime.relations, np.random.default_rng([schedule.seed, step]))
        inputs = batch.inputs()
        inputs["encoder"] = stacked(list(batch.text.windows(runtime.tokenizer, runtime.window)), runtime.padding)
        targets = batch.analysis_targets() | (batch.bridging_targets() if schedule.learns_bridging else {})
        arrays = {
            "right": {name: target.is_right for name, target in targets.items()},
            "weights": {name: (t.weight * t.is_right.any(axis=1)).astype(np.float32) for name, t in targets.items()},
        }
        if schedule.teacher:
            arrays["teacher"] = {"states": np.concatenate([np.asarray(each.states) for each in examples])}
        return inputs | arrays


def fit(runtime: TorchRuntime, schedule: Schedule, checkpoint: Path | None, progress: Progress) -> None:
    """Trains the runtime's layers in place, from the checkpoint on if there is one."""
    layers, batches = runtime.layers, _Batches(runtime, schedule)
    trained = {name: weights for name, weights in layers.named_parameters() if weights.requires_grad}
    groups = [[weights for name, weights in trained.items() if ("transformer" in name) == side] for side in (1, 0)]
    optimiser = torch.optim.AdamW([{"params": group} for group in groups], betas=(0.9, 0.98), fused=True)
    done, saved_at = 0, time.monotonic()
    if checkpoint and checkpoint.exists():
        state = torch.load(checkpoint, runtime.device, weights_only=True)
        layers.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]
    layers.train()
    layers.encoder.transformer.train(schedule.teacher is None)  # a student has too much text to need dropout
    for step, batch in enumerate(_loaded(batches, done, runtime), done + 1):
        torch.manual_seed(schedule.seed << 32 | step)
        pace = min(step / math.ceil(WARM_UP * len(batches)), (len(batches) + 1 - step) / len(batches) / (1 - WARM_UP))
        for group, rate in zip(optimiser.param_groups, (schedule.encoder_rate, schedule.rate), strict=True):
            group["lr"] = rate * min(pace, 1)
        with runtime.half_precision():
            loss = _loss(layers, batch, schedule.teacher)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if checkpoint and (step == len(batches) or time.monotonic() - saved_at > SAVE_EVERY):
            torch.save({"weights": trained, "optimiser": optimiser.state_dict(), "done": step}, f"{checkpoint}.part")
            Path(f"{checkpoint}.part").replace(checkpoint)
            saved_at = time.monotonic()
        progress(step / len(batches))
    layers.eval()


def _loaded(batches: _Batches, first: int, runtime: TorchRuntime) -> Iterator[dict[str, dict[str, Tensor]]]:
    """A GPU would wait for its batches, so there other processes prepare them."""
    workers = 3 if runtime.device.type == "cuda" and torch.multiprocessing.get_start_method() == "fork" else 0
    for batch in DataLoader(batches, batch_size=None, sampler=range(first, len(batches)), num_workers=workers):
        yield {name: runtime.tensors(arrays) for name, arrays in batch.items()}


def _outputs(layers: Layers, states: Tensor, batch: Mapping[str, Outputs]) -> Outputs:
    """Of the steps after the encoder."""
    outputs: Outputs = layers.spans(states, **batch["spans"])
    for step in ("coreference", "bridging"):
        outputs |= layers.get_submodule(step)(**batch[step] | {"words": states[batch[step]["words"]]})
    return outputs


def _loss(layers: Layers, batch: Mapping[str, Outputs], teacher: Layers | None) -> Tensor:
    outputs: Outputs = layers.encoder(**batch["encoder"])
    states = outputs.pop("states")
    outputs |= _outputs(layers, states, batch)
    logs = {name: logits.float().log_softmax(1) for name, logits in outputs.items()}
    losses = [
        IMPORTANCE[name] * (batch["weights"][name] * _surprise(logs[name], is_right)).sum()
        for name, is_right in batch["right"].items()
        if teacher is None or name in ("is_anaphor", "antecedent")
    ]
    mentions = len(batch["spans"]["rows"])
    if teacher is None:
        return torch.stack(losses).sum() / mentions
    taught = batch["teacher"]["states"].float()
    losses += _imitation_losses(logs, teacher, taught, batch)
    return torch.stack(losses).sum() / mentions + STATE_IMPORTANCE * (states.float() - taught).square().mean()


def _surprise(logs: Tensor, is_right: Tensor) -> Tensor:
    """The negative log probability of all right choices together or, for soft labels, the cross-entropy."""
    if is_right.dtype == torch.bool:
        return -logs.masked_fill(~is_right, IMPOSSIBLE).logsumexp(1)
    return -(logs * is_right.float()).sum(1)


def _imitation_losses(logs: Outputs, teacher: Layers, states: Tensor, batch: Mapping[str, Outputs]) -> list[Tensor]:
    """Distillation (Hinton et al. 2015). Antecedents and relations count as far as the mention is an anaphor."""
    with torch.no_grad():
        logits = _outputs(teacher, states, batch) | {"is_head": teacher.encoder.head_logits(states)}
        taught = {name: values.float().softmax(1) for name, values in logits.items()}
    weights = dict.fromkeys(("antecedent", "relation"), 0.05 + taught["is_anaphor"][:, 1])
    return [IMPORTANCE[name] * (weights.get(name, 1) * _surprise(logs[name], taught[name])).sum() for name in logs]
