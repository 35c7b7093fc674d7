"""Gradient-boosted trees over inputs from the vocabulary."""

from dataclasses import asdict, dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from rulebridge.core.errors import RulebridgeError
from rulebridge.features import NumberColumn
from rulebridge.features.columns import Indices
from rulebridge.models.inputs import Inputs, Matrix, Table, shown
from rulebridge.models.model import Reason, ranked

if TYPE_CHECKING:
    from lightgbm import Booster


@dataclass(frozen=True)
class Trees:
    inputs: Inputs
    text: str  # the trees, as LightGBM writes them
    derived: tuple[str, ...] = ()  # names of further columns, which the model itself computes

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Trees":
        return cls(Inputs(**stored["inputs"]), stored["trees"], tuple(stored["derived"]))

    @cached_property
    def booster(self) -> "Booster":
        return load_booster(self.text)

    def as_json(self) -> dict[str, Any]:
        return {"inputs": asdict(self.inputs), "derived": self.derived, "trees": self.text}

    def matrix(self, table: Table, rows: Indices, derived: Matrix | None = None) -> Matrix:
        given = self.inputs.matrix(table, rows)
        return given if derived is None else np.hstack([given, derived], dtype=np.float32)

    def scores(self, matrix: Matrix) -> NumberColumn:
        """Log-odds."""
        rows = np.ascontiguousarray(matrix)  # LightGBM reads row by row
        return np.asarray(self.booster.predict(rows, raw_score=True, num_threads=1) if len(rows) else [], float)

    def importance(self) -> dict[str, float]:
        """Each input's total gain, relative to the highest (Friedman's relative variable importance)."""
        return ranked(self._by_name(self.booster.feature_importance("gain")))

    def explain(self, table: Table, row: int, derived: Matrix | None = None) -> list[Reason]:
        shares = np.asarray(self.booster.predict(self.matrix(table, np.array([row]), derived), pred_contrib=True))
        return [
            (name, shown(name, table, row) if name in self.inputs.names else "", share)
            for name, share in self._by_name(shares[0, :-1]).items()
            if share
        ]

    def _by_name(self, values: NumberColumn) -> dict[str, float]:
        totals: dict[str, float] = {}
        for name, value in zip([*self.inputs.names, *self.derived], values.tolist(), strict=True):
            totals[name] = totals.get(name, 0) + value
        return dict(sorted(totals.items(), key=lambda item: -abs(item[1])))


def import_lightgbm() -> Any:
    """LightGBM is imported only by the models that use it, since it needs a system library that macOS lacks."""
    try:
        return import_module("lightgbm")
    except OSError as error:
        raise RulebridgeError(
            "this model needs LightGBM, which cannot start without the OpenMP library; install that with "
            "'brew install libomp' on macOS, or 'apt install libgomp1' on Debian and Ubuntu"
        ) from error


def load_booster(text: str) -> "Booster":
    booster: Booster = import_lightgbm().Booster(model_str=text)
    return booster


def logistic(log_odds: NumberColumn) -> NumberColumn:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))
