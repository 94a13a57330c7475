"""What the published systems' model cards say of their quality."""

from collections.abc import Iterable
from statistics import fmean

from neologize.evaluation.metrics import Measure


def card_scores(protocol: str, measures: Iterable[Measure]) -> dict[str, float]:
    return {" ".join(filter(None, (protocol, m.subset, m.name))): fmean(m.values) for m in measures}
