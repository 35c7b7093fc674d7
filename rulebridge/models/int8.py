"""The encoder's linear layers in 8-bit integers, which nearly doubles its speed on an x86 processor.

A few channels and tokens of RoBERTa hold huge values, which would use up the whole range. So wide channels are
narrowed beforehand (SmoothQuant, Xiao et al. 2023), and each token has its own scale.
"""

import torch
from torch import Tensor, nn

RANGE = 63  # of the inputs: seven bits, since AVX2 adds pairs of products in sixteen


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, width: Tensor, smoothing: float) -> None:
        """`width` is the usual size of each input. The layer is used up, since copies would fragment the memory."""
        super().__init__()
        self.narrowing = (width / width.median()).clamp(min=1) ** -smoothing
        weight = linear.weight.div_(self.narrowing)
        self.bias, self.scales = linear.bias, torch.maximum(weight.amax(1), -weight.amin(1)) / 127
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.packed = torch.ops.onednn.qlinear_prepack(weight.div_(self.scales[:, None]).round_().to(torch.int8), None)

    def forward(self, values: Tensor) -> Tensor:
        values = values * self.narrowing
        peak = torch.maximum(values.amax(-1, keepdim=True), -values.amin(-1, keepdim=True))
        whole = values.mul_(RANGE / peak).add_(RANGE + 1.5).to(torch.uint8)
        product = torch.ops.onednn.qlinear_pointwise(
            *(whole, 1 / RANGE, RANGE + 1, self.packed, self.scales, self.zeros),
            *(None, 1.0, 0, torch.float32, "none", [], ""),
        )
        return torch.addcmul(self.bias, product, peak, out=product)


def is_supported(device: torch.device) -> bool:
    return device.type == "cpu" and torch.backends.cpu.get_cpu_capability().startswith("AVX")


@torch.no_grad()
def quantise(model: nn.Module, example: Tensor, smoothing: float = 0.7) -> None:
    """Replace the model's linear layers. The example, a row of token numbers, shows which channels are wide."""
    linears = {name: module for name, module in model.named_modules() if isinstance(module, nn.Linear)}
    widths: dict[nn.Module, Tensor] = {}

    def measure(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        widths[linear] = inputs[0].flatten(0, -2).abs().mean(0)

    for linear in linears.values():
        linear.register_forward_pre_hook(measure)
    model(example)
    for name, linear in linears.items():
        model.set_submodule(name, Int8Linear(linear, widths.pop(linear), smoothing))
