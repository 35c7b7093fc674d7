"""A PyTorch network to and from its folder.

A small network is stored whole, as ONNX. A large one is its pretrained encoder's name and revision, and the weights
that training added: the adapters and the later steps. Both keep their matrices in 8 bits, with a scale for each row.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import safetensors.numpy
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel

from rulebridge.models import int8
from rulebridge.models.card import Card
from rulebridge.models.encoders import load_pretrained
from rulebridge.models.network.inputs import Array
from rulebridge.models.network.layers import Layers
from rulebridge.models.network.prediction import STEPS
from rulebridge.models.network.pytorch import TorchRuntime, in_8_bits, pretrained, with_adapters

WEIGHTS = "weights.safetensors"
WORTH_SHRINKING = 10_000  # weights in a matrix
SMOOTHING = 0.5  # of the encoder's wide channels; the states of roberta-large change least with it
Layout = Mapping[str, Any]  # what network.json.gz holds, besides the calibration


def load(card: Card, layout: Layout) -> TorchRuntime:
    """In 32 bits, ready to be trained further."""
    if source := layout.get("pretrained"):
        transformer, tokenizer = pretrained(source["name"], source["revision"], source["layers"])
        transformer = with_adapters(transformer, source["adapter_rank"])
        stored = safetensors.numpy.load_file(card.file(WEIGHTS))
    else:
        from rulebridge.models.network.export import stored_weights

        transformer = AutoModel.from_config(AutoConfig.for_model(**layout["encoder"]))
        transformer.pooler = None
        tokenizer = Tokenizer.from_file(str(card.file("tokenizer.json")))
        stored = {name: w for step in STEPS for name, w in stored_weights(step, card.file(f"{step}.onnx")).items()}
    layers = Layers(transformer, len(layout["relations"]))
    set_weights(layers, stored)
    return TorchRuntime(layers, tokenizer, layout["window"], layout["relations"])


def set_weights(layers: Layers, stored: Mapping[str, Array]) -> None:
    for name, weights in layers.named_parameters():
        if weights.requires_grad:
            scale = stored.get(f"{name}_scale")
            weights.data.copy_(torch.tensor(stored[name] if scale is None else stored[name] * scale[:, None]))


@torch.no_grad()
def for_prediction(card: Card, layout: Layout) -> TorchRuntime:
    """A large network, with the adapters folded into the encoder. On an x86 processor, that computes in 8 bits."""
    runtime, source = load(card, layout), layout["pretrained"]
    transformer = runtime.layers.encoder.transformer
    for name in [name for name, module in transformer.named_modules() if hasattr(module, "lora_A")]:
        adapted = transformer.get_submodule(name)
        adapted.merge()
        transformer.set_submodule(name, adapted.get_base_layer())
    if int8.is_supported(runtime.device):
        opening, closing = runtime.tokenizer.encode("").ids
        common_pieces = range(4, min(130, transformer.config.vocab_size))
        int8.quantise(transformer, torch.tensor([[opening, *common_pieces, closing]]), SMOOTHING)
        runtime.is_quantised = True
        # All weights are views of one mapped file. The replaced ones, a gigabyte, are freed only with the last view.
        transformer.embeddings = load_pretrained(source["name"], source["revision"], num_hidden_layers=0).embeddings
        for weights in transformer.encoder.parameters():
            weights.data = weights.data.clone()
    return runtime


def save(runtime: TorchRuntime, pretrained_source: Layout | None, folder: Path) -> dict[str, Any]:
    """Writes the weights, and gives the layout that they need."""
    layout: dict[str, Any] = {"window": runtime.window, "relations": runtime.relations}
    if pretrained_source:
        safetensors.numpy.save_file(_trained_weights(runtime.layers), folder / WEIGHTS)
        return layout | {"pretrained": pretrained_source}
    from rulebridge.models.network.export import export

    export(runtime, folder)
    runtime.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    return layout | {"encoder": runtime.layers.encoder.transformer.config.to_diff_dict()}


def _trained_weights(layers: Layers) -> dict[str, Array]:
    stored = dict[str, Array]()
    for name, weights in layers.named_parameters():
        if weights.requires_grad:
            is_large = weights.ndim == 2 and weights.numel() >= WORTH_SHRINKING
            parts: Sequence[torch.Tensor] = in_8_bits(weights) if is_large else [weights.detach()]
            stored |= {key: part.cpu().numpy() for key, part in zip((name, f"{name}_scale"), parts, strict=False)}
    return stored
