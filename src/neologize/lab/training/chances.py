"""Fits trees to verdicts: each row is judged by itself, not against the others of its request."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from neologize.core.ranker import Ranker
from neologize.errors import require_extra
from neologize.lab.training.ranker import trees_to_onnx

_TREES = {
    "objective": "cross_entropy",
    "num_leaves": 31,
    "learning_rate": 0.05,
    "feature_fraction": 0.4,
    "min_data_in_leaf": 60,
    "lambda_l2": 20,
    "max_bin": 63,
    "use_missing": False,
    "boost_from_average": False,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbosity": -1,
}


def fit_chances(
    matrix: NDArray[np.float32], names: Sequence[str], worth: ArrayLike, seed: int, rounds: int
) -> Ranker:
    """`worth` is from 0 to 1 for each row, and the ranker's logits are its log odds."""
    require_extra("train", "lightgbm", "onnx")
    import lightgbm

    rows = lightgbm.Dataset(matrix, np.asarray(worth))
    return Ranker(trees_to_onnx(lightgbm.train(_TREES | {"seed": seed}, rows, rounds)), names)
