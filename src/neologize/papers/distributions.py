"""The papers' generative models are small enough to list: each outcome with its probability."""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

Outcome = TypeVar("Outcome", bound=Hashable)


def normalised(weighted: Iterable[tuple[Outcome, float]]) -> dict[Outcome, float]:
    """Add up the weights of equal outcomes, and scale them to sum to one."""
    totals: dict[Outcome, float] = {}
    for outcome, weight in weighted:
        if weight:
            totals[outcome] = totals.get(outcome, 0) + weight
    whole = sum(totals.values())
    return {outcome: weight / whole for outcome, weight in totals.items()}


def estimate(observed: Iterable[Outcome]) -> dict[Outcome, float]:
    """The maximum-likelihood multinomial."""
    return normalised(Counter(observed).items())


def draw(distribution: Mapping[str, float], generator: random.Random) -> str:
    """One sample, or the empty string if there is no outcome."""
    if not distribution:
        return ""
    return generator.choices(list(distribution), list(distribution.values()))[0]


def likeliest_first(distribution: Mapping[str, float], seed: int) -> list[tuple[str, float]]:
    """Equally likely outcomes come in a random order."""
    outcomes = list(distribution.items())
    random.Random(seed).shuffle(outcomes)
    return sorted(outcomes, key=lambda outcome: -outcome[1])
