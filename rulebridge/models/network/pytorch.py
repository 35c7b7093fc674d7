"""A network in PyTorch: for training, and for running the large one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from tokenizers import Tokenizer
from torch import Tensor

from rulebridge.models.device import chosen_device
from rulebridge.models.encoders import encode_in_threads, load_pretrained, load_tokenizer
from rulebridge.models.network.inputs import Array, PieceWindow
from rulebridge.models.network.layers import Layers, stacked
from rulebridge.models.network.prediction import Runtime

GPU_WINDOWS = 64  # encoded at once


class TorchRuntime(Runtime):
    def __init__(self, layers: Layers, tokenizer: Tokenizer, window: int, relations: Sequence[str]) -> None:
        self.device = chosen_device()
        self.layers, self.tokenizer, self.window = layers.to(self.device).eval(), tokenizer, window
        self.relations, self.is_quantised = list(relations), False
        self.padding: int = layers.encoder.transformer.config.pad_token_id
        torch.backends.cuda.enable_cudnn_sdp(False)  # it would compile a kernel for each length of window

    def encode(self, windows: Sequence[PieceWindow]) -> Iterator[dict[str, Array]]:
        if self.device.type == "cpu":
            return encode_in_threads(lambda window: self.run("encoder", stacked([window], self.padding)), windows)
        groups = (windows[start : start + GPU_WINDOWS] for start in range(0, len(windows), GPU_WINDOWS))
        return (self.run("encoder", stacked(group, self.padding)) for group in groups)

    def run(self, step: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        with torch.no_grad(), self.half_precision():
            outputs = self.layers.get_submodule(step)(**self.tensors(inputs))
        return {name: values.float().cpu().numpy() for name, values in outputs.items()}

    def tensors(self, arrays: Mapping[str, Any]) -> dict[str, Tensor]:
        return {name: torch.as_tensor(values).to(self.device, non_blocking=True) for name, values in arrays.items()}

    def half_precision(self) -> AbstractContextManager[Any]:
        """Where the hardware has 16-bit arithmetic; elsewhere it would be slower than 32 bits."""
        is_fast = self.device.type == "cuda" or (self.device.type == "cpu" and torch.cpu._is_avx512_bf16_supported())
        return torch.autocast(self.device.type, torch.bfloat16, enabled=is_fast and not self.is_quantised)


def pretrained(name: str, revision: str, layers: int) -> tuple[Any, Tokenizer]:
    """The lowest layers of an encoder from Hugging Face or from a folder, and its tokenizer."""
    transformer = load_pretrained(name, revision, num_hidden_layers=layers, attention_probs_dropout_prob=0.0)
    tokenizer: Tokenizer = load_tokenizer(name, revision).backend_tokenizer
    transformer.pooler = None
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return transformer, tokenizer


def with_adapters(transformer: Any, rank: int) -> Any:
    """Freezes the encoder, and adds low-rank adapters (Hu et al. 2022), which are all that then needs to be stored."""
    config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=["query", "key", "value", "dense"])
    return inject_adapter_in_model(config, transformer)


def in_8_bits(weight: Tensor, limit: int = 127) -> tuple[Tensor, Tensor]:
    """A matrix as whole numbers, and a scale for each row."""
    scale = weight.detach().abs().amax(1).clamp(min=1e-8) / limit
    return (weight.detach() / scale[:, None]).round().to(torch.int8), scale
