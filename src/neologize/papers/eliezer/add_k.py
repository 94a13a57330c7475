"""The character n-gram model of appendix A.2, with add-k smoothing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ORDER = 4
# A character is one byte: Hebrew letters and marks fill less than U+0580 to U+05FF.
_FIRST, _EDGE, _BYTE = 0x580, 1, 256


@dataclass(frozen=True)
class AddKModel:
    order: int
    size: int
    """Of the vocabulary, with the end of a word. k is 1 / size ** 4."""
    grams: NDArray[np.int64]
    counts: NDArray[np.int32]

    @classmethod
    def fit(cls, words: Sequence[str], order: int = ORDER) -> "AddKModel":
        grams, counts = np.unique(_grams(words, order), return_counts=True)
        return cls(order, len(np.unique(grams % _BYTE)), grams, counts.astype(np.int32))

    def steps(self, words: Sequence[str]) -> NDArray[np.float64]:
        """The log probability of every character and word end, in a row."""
        wanted = _grams(words, self.order)
        running = np.append(0, np.cumsum(self.counts, dtype=np.int64))

        def between(low: NDArray[np.int64], high: NDArray[np.int64]) -> NDArray[np.int64]:
            ends, starts = self.grams.searchsorted(high), self.grams.searchsorted(low)
            return np.asarray(running[ends] - running[starts])

        context, k = wanted - wanted % _BYTE, self.size**-4.0
        chances = (between(wanted, wanted + 1) + k) / (
            between(context, context + _BYTE) + k * self.size
        )
        return np.asarray(np.log(chances))

    def probabilities(self, words: Sequence[str]) -> list[float]:
        """Normalised for length: the geometric mean over each word's characters."""
        if not words:
            return []
        lengths = np.array([len(word) + 1 for word in words])
        totals = np.add.reduceat(self.steps(words), np.cumsum(lengths) - lengths)
        return [float(value) for value in np.exp(totals / lengths)]


def _grams(words: Sequence[str], order: int) -> NDArray[np.int64]:
    text = "".join("\0" * (order - 1) + word + "\1" for word in words)
    points = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)
    symbols = np.where(points < 2, _EDGE, np.clip(points - _FIRST, 2, _BYTE - 1))
    ends = np.flatnonzero(points)
    return np.asarray(sum(symbols[ends - back] * _BYTE**back for back in range(order)))
