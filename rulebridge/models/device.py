"""Where PyTorch computes: on the device that `--device` names, or else on a GPU if there is one."""

import os

import torch

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.workers import DEVICE


def chosen_device() -> torch.device:
    name = os.environ.get(DEVICE) or "auto"
    try:
        device = torch.device(("cuda" if torch.cuda.is_available() else "cpu") if name == "auto" else name)
        torch.zeros(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError):
        raise RulebridgeError(f"PyTorch finds no device '{name}' here; give --device auto, cpu, cuda or mps") from None
    return device
