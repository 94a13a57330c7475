"""Vectors that are stored by the hash of their text, at four bits a number."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neologize.core.folder import ModelFolder, pack_arrays
from neologize.core.strings import hashes_of
from neologize.meaning.encoder import Vectors, unit

_LEVELS = 16
_STEP = 0.335
"""In standard deviations: the best for sixteen even levels of a normal variable."""


class VectorTable(NamedTuple):
    """A cosine with a stored vector of 100 numbers is off by about 0.01."""

    hashes: NDArray[np.uint32]
    """In rising order."""
    codes: NDArray[np.uint8]
    """A byte has a number of the vector's first half, and one of its second."""
    lowest: NDArray[np.float32]
    steps: NDArray[np.float32]

    @classmethod
    def of(cls, texts: Sequence[str], vectors: Vectors) -> "VectorTable":
        hashes, rows = np.unique(hashes_of(texts), return_index=True)
        steps = _STEP * vectors.std(0) + 1e-9
        lowest = vectors.mean(0) - steps * (_LEVELS - 1) / 2
        levels = np.rint((vectors[rows] - lowest) / steps).clip(0, _LEVELS - 1).astype(np.uint8)
        first, second = np.split(levels, 2, axis=1)
        return cls(hashes, first << 4 | second, lowest.astype(np.float32), steps.astype(np.float32))

    @classmethod
    def load(cls, folder: ModelFolder, name: str) -> "VectorTable":
        return cls(**folder.arrays(name))

    def to_bytes(self) -> bytes:
        return pack_arrays(**self._asdict())

    def every(self) -> Vectors:
        """In the order of `hashes`."""
        return self._decoded(self.codes)

    def look_up(self, texts: Sequence[str]) -> tuple[Vectors, list[int]]:
        """A unit vector for each text. Those not stored get zeros, and their places are listed."""
        wanted = hashes_of(texts)
        rows = self.hashes.searchsorted(wanted).clip(max=len(self.hashes) - 1)
        vectors, missing = self._decoded(self.codes[rows]), self.hashes[rows] != wanted
        vectors[missing] = 0
        return vectors, np.flatnonzero(missing).tolist()

    def _decoded(self, codes: NDArray[np.uint8]) -> Vectors:
        return unit(np.hstack([codes >> 4, codes & 15]) * self.steps + self.lowest)
