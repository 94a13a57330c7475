"""Mattiello's clippings, and the `clip` protocol."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from neologize.evaluation.data import DataFolder
from neologize.evaluation.metrics import Measure, Ranking, ranking_measures
from neologize.evaluation.splits import folds

CLIPPINGS = "slang/clippings_analysis.txt"
FILES = (CLIPPINGS,)

Answer = TypeVar("Answer")


class Clipping(NamedTuple):
    """In lower case. A few hold an apostrophe, and `full` may be several words."""

    clipped: str
    full: str


class Split(NamedTuple):
    train: list[Clipping]
    test: list[Clipping]
    rows: list[int]
    """Where each test example stands in `clippings`."""


def clippings(data: DataFolder) -> list[Clipping]:
    """The 576."""
    rows = (line.lower().split() for line in data.lines(CLIPPINGS))
    return [Clipping(clipped, " ".join(full)) for clipped, *full in rows]


def splits(data: DataFolder, seed: int = 0) -> list[Split]:
    """Five folds, with all the clippings of one full form in the same fold."""
    every = clippings(data)
    made = []
    for rows in folds([example.full for example in every], 5, seed):
        train = [example for row, example in enumerate(every) if row not in rows]
        made.append(Split(train, [every[row] for row in rows], rows))
    return made


def cross_predict(
    data: DataFolder, seed: int, predict: Callable[[Split], Sequence[Answer]]
) -> list[Answer]:
    """Run `predict` on each split, and return its answers in the order of `clippings`."""
    found: dict[int, Answer] = {}
    for split in splits(data, seed):
        found.update(zip(split.rows, predict(split), strict=True))
    return [found[row] for row in range(len(found))]


def clip_measures(data: DataFolder, rankings: Sequence[Ranking]) -> list[Measure]:
    """Distance, exact, top five and top ten."""
    return ranking_measures(rankings, [example.clipped for example in clippings(data)])
