"""Trained models. Each only adds features to the vocabulary."""

from pathlib import Path
from typing import Any, Protocol

from rulebridge.errors import Place, RulebridgeError
from rulebridge.features import Feature

CARD = "model.yaml"


class Model(Protocol):
    name: str

    @property
    def features(self) -> dict[str, Feature[Any]]: ...


def load_model(folder: Path, language: str) -> Model:
    raise RulebridgeError("unknown kind of model", Place(folder / CARD))
