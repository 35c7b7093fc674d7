"""Our way of walking the trees gives exactly what LightGBM's does."""

import lightgbm
import numpy as np
import pytest

from rulebridge.models.inputs import Inputs
from rulebridge.models.trees import Trees


def examples(seed, missing):
    """A number, a small count, a yes/no and a category."""
    random = np.random.default_rng(seed)
    columns = [random.normal(size=3000), *(random.integers(-(top == 4), top, 3000) for top in (4, 2, 70 + 9 * seed))]
    matrix = np.column_stack(columns).astype(np.float32)
    signal = matrix[:, 0] * matrix[:, 1] + matrix[:, 2] + matrix[:, 3] % 3 + random.normal(size=3000)
    matrix[random.random(matrix.shape) < missing] = np.nan
    return matrix, np.digitize(signal, [1, 2])


@pytest.mark.parametrize("missing", [0, 0.2])
@pytest.mark.parametrize("leaves", [2, 15, 16, 17, 64, 65])
@pytest.mark.parametrize(
    "objective", [{"objective": "binary"}, {"objective": "multiclass", "num_class": 3}], ids=["two", "three"]
)
def test_scores_and_importance_are_lightgbms(objective, leaves, missing):
    matrix, classes = examples(0, missing)
    data = lightgbm.Dataset(matrix, classes if "num_class" in objective else classes > 0, categorical_feature=[3])
    booster = lightgbm.train(objective | {"num_leaves": leaves, "verbose": -1, "num_threads": 1}, data, 8)
    trees, unseen = Trees(Inputs(list("abcd"), {}), booster.model_to_string()), examples(1, 0.2)[0]
    assert np.array_equal(trees.scores(unseen), booster.predict(unseen, raw_score=True, num_threads=1))
    gains = booster.feature_importance("gain")
    assert trees.importance() == pytest.approx(dict(zip("abcd", 100 * gains / gains.max(), strict=True)), abs=0.06)


def test_a_model_that_found_no_split_gives_its_prior():
    matrix = np.arange(8, dtype=np.float32)[:, None]
    booster = lightgbm.train(
        {"objective": "binary", "verbose": -1},
        lightgbm.Dataset(matrix, np.arange(8) < 2, params={"feature_pre_filter": False}),
        3,
    )
    assert Trees(Inputs(["a"], {}), booster.model_to_string()).scores(matrix) == pytest.approx([np.log(2 / 6)] * 8)
