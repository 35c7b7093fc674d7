"""Trained models. Each only adds features to the vocabulary."""

from importlib import import_module
from pathlib import Path

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.models.card import CARD, Card
from rulebridge.models.model import Model

__all__ = ["CARD", "Model", "load_model"]


def load_model(folder: Path, language: str) -> Model:
    """The module named after a model's kind holds its class, as `MODEL`."""
    card = Card.load(folder)
    if card.language != language:
        raise RulebridgeError(f"this model is for '{card.language}', not for '{language}'", Place(folder / CARD))
    model: Model = import_module(f"{__name__}.{card.spec.kind}").MODEL(card)
    return model
