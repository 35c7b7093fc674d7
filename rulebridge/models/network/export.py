"""Writing a small network as 8-bit ONNX, a file for each step, and reading its weights back to train it further."""

import logging
import warnings
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from transformers import AttentionInterface

from rulebridge.core.document import Mention
from rulebridge.models.network.examples import Batch, TrainingText
from rulebridge.models.network.inputs import WIDTH, Array, Tokens
from rulebridge.models.network.pytorch import TorchRuntime, in_8_bits

LIMIT = 63  # of a weight: with seven bits, processors that add pairs of products in sixteen bits do not overflow
WORTH_SHRINKING = 30_000  # weights in a matrix


class _QuantisedMatrix(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        whole, scale = in_8_bits(weight, LIMIT)
        self.weight, self.weight_scale = nn.Buffer(whole), nn.Buffer(scale)


class _QuantisedLinear(_QuantisedMatrix):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__(linear.weight)
        self.bias = linear.bias

    def forward(self, values: Tensor) -> Tensor:
        inputs = values, self.weight.T, self.weight_scale, None, self.bias
        return _operator("DynamicQuantizeMatMul", inputs, {}, (*values.shape[:-1], len(self.weight)))


class _QuantisedEmbedding(_QuantisedMatrix):
    def forward(self, pieces: Tensor) -> Tensor:
        return self.weight[pieces].float() * self.weight_scale[pieces][..., None]


def _attention(module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *_: Any, **__: Any) -> tuple[Tensor, None]:
    """onnxruntime's fused attention. A window is read alone, so it needs no mask."""
    inputs = [each.transpose(1, 2).flatten(2) for each in (query, key, value)]
    return _operator("MultiHeadAttention", inputs, {"num_heads": int(query.shape[1])}, inputs[0].shape), None


def _operator(name: str, inputs: Any, attributes: dict[str, Any], shape: Any) -> Tensor:
    return torch.onnx.ops.symbolic(
        f"com.microsoft::{name}", inputs, attributes, dtype=torch.float32, shape=shape, version=1
    )


def export(runtime: TorchRuntime, folder: Path) -> None:
    layers = deepcopy(runtime.layers).cpu().eval()
    AttentionInterface.register("onnxruntime", _attention)
    layers.encoder.transformer.set_attn_implementation("onnxruntime")
    for name, module in list(layers.named_modules()):
        if isinstance(module, nn.Linear) and module.weight.numel() >= WORTH_SHRINKING:
            layers.set_submodule(name, _QuantisedLinear(module))
        elif isinstance(module, nn.Embedding) and module.weight.numel() >= WORTH_SHRINKING:
            layers.set_submodule(name, _QuantisedEmbedding(module.weight))
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    for step, arrays in _sample_inputs(runtime).items():
        inputs = {name: torch.as_tensor(values) for name, values in arrays.items()}
        sizes = {name: {int(name == "pieces"): torch.export.Dim.DYNAMIC} for name in inputs}
        module = layers.get_submodule(step)
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            program: Any = torch.onnx.export(
                module,
                kwargs=inputs,
                dynamic_shapes=sizes,
                output_names=list(module(**inputs)),
                opset_version=20,
                optimize=False,
                verbose=False,
            )
        model = program.model_proto
        onnx.helper.strip_doc_string(model)
        for part in (model.graph, *model.graph.node, *model.graph.value_info, *model.graph.initializer):
            del part.metadata_props[:]  # they hold stack traces
        onnx.save(model, folder / f"{step}.onnx")


def _sample_inputs(runtime: TorchRuntime) -> dict[str, dict[str, Array]]:
    """For each step, an input to trace it with. Its sizes differ, so that the exporter does not take them as tied."""
    tokens = Tokens(["word"] * 9, [" "] * 9, [0] * 9)
    batch = Batch([TrainingText(tokens, [Mention(n, n + 1, n, n) for n in range(5)])], (), np.random.default_rng(0))
    window, states = next(batch.text.windows(runtime.tokenizer, runtime.window)), np.zeros((9, WIDTH), np.float32)
    inputs = batch.inputs()
    for step, arrays in inputs.items():
        arrays |= {name: arrays[name][2:] for name in ("rows", "candidates")}
        arrays |= {"states": states} if step == "spans" else {"words": states[arrays["words"]]}
    return inputs | {"encoder": window._asdict() | {"pieces": window.pieces[None]}}


def stored_weights(step: str, file: Path) -> dict[str, Array]:
    """The exporter keeps PyTorch's names."""
    return {f"{step}.{each.name}": onnx.numpy_helper.to_array(each) for each in onnx.load(file).graph.initializer}
