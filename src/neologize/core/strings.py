"""Numbers learned for strings, stored by hash so that loading takes no parsing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from neologize.core.folder import ModelFolder, pack_arrays


class StringTable(NamedTuple):
    """At 300,000 strings, about one unknown string in 14,000 is mistaken for a known one."""

    hashes: NDArray[np.uint32]
    values: NDArray[np.float16]

    @classmethod
    def of(cls, rows: Mapping[str, Sequence[float]], width: int) -> "StringTable":
        hashes, first = np.unique(hashes_of(list(rows)), return_index=True)
        values = np.array(list(rows.values()), np.float16).reshape(-1, width)[first]
        # A last row of zeros answers for every unknown string.
        return cls(hashes, np.vstack([values, np.zeros(width, np.float16)]))

    @classmethod
    def load(cls, folder: ModelFolder, name: str) -> "StringTable":
        return cls(**folder.arrays(name))

    def to_bytes(self) -> bytes:
        return pack_arrays(**self._asdict())

    def look_up(self, strings: Sequence[str]) -> NDArray[np.float32]:
        """A row for each string: zeros if it is unknown."""
        if not len(self.hashes):
            return np.zeros((len(strings), self.values.shape[1]), np.float32)
        wanted = hashes_of(strings)
        places = self.hashes.searchsorted(wanted)
        known = self.hashes.take(places, mode="clip") == wanted
        return self.values[np.where(known, places, -1)].astype(np.float32)


def hashes_of(strings: Sequence[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(crc32, map(str.encode, strings)), np.uint32, len(strings))
