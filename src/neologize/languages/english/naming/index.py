"""The lexicon of ideas, found by meaning: a vector for each entry and for each of its items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from neologize.core.folder import ModelFolder, pack_arrays
from neologize.core.strings import StringTable, hashes_of
from neologize.core.trained import model_at
from neologize.languages.english.naming import lexicon
from neologize.languages.english.naming.lexicon import Entry, Item
from neologize.meaning.encoder import Vectors, shipped_encoder, unit
from neologize.meaning.vector_table import VectorTable

_ENTRIES, _ITEMS, _REST, _SPREAD = "entries.npz", "items.npz", "index.npz", "spread.npz"


@dataclass(frozen=True, eq=False)
class Index:
    """Vectors are kept by the hash of their text. One that is missing, because the lexicon was
    edited, is made when it is needed."""

    of_entries: VectorTable
    of_items: VectorTable
    homes: NDArray[np.uint16]
    """For each stored item, its entry's place in `of_entries`."""
    projection: NDArray[np.float16]
    """From the encoder's vectors to the items' shorter ones."""
    spread: StringTable
    """In how many entries each word stands."""

    @classmethod
    def load(cls, folder: ModelFolder) -> "Index":
        entries, items = (VectorTable.load(folder, name) for name in (_ENTRIES, _ITEMS))
        return cls(entries, items, **folder.arrays(_REST), spread=StringTable.load(folder, _SPREAD))

    def files(self) -> dict[str, bytes]:
        return {
            _ENTRIES: self.of_entries.to_bytes(),
            _ITEMS: self.of_items.to_bytes(),
            _REST: pack_arrays(homes=self.homes, projection=self.projection),
            _SPREAD: self.spread.to_bytes(),
        }

    @cached_property
    def entries(self) -> Vectors:
        """A row for each of `lexicon.entries()`."""
        vectors, missing = self.of_entries.look_up([entry.heading for entry in lexicon.entries()])
        vectors[missing] = shipped_encoder().embed([lexicon.entries()[n].text for n in missing])
        return vectors

    def nearest(
        self, query: Vectors, sections: Sequence[str], count: int
    ) -> list[tuple[Entry, float]]:
        # Rounded, so that the order does not depend on how the machine adds.
        cosines = (self.entries @ query).round(4)
        every = lexicon.entries()
        rows = (
            row
            for row in np.argsort(-cosines, kind="stable").tolist()
            if every[row].section in sections
        )
        return [(every[row], float(cosines[row])) for row in islice(rows, count)]

    def nearest_items(self, query: Vectors, count: int) -> Iterator[tuple[Entry, Item, float]]:
        """From the whole lexicon, best first."""
        cosines = (self._every_item @ self.shorten(query)).round(4)
        least = np.partition(cosines, -count)[-count]
        for row in sorted(np.flatnonzero(cosines >= least).tolist(), key=lambda n: -cosines[n]):
            if entry := self._by_hash.get(self.of_entries.hashes[self.homes[row]]):
                items = entry.items(*lexicon.GLOSSED)
                for place in np.flatnonzero(
                    hashes_of([item.text for item in items]) == self.of_items.hashes[row]
                ):
                    yield entry, items[place], float(cosines[row])

    @cached_property
    def _every_item(self) -> Vectors:
        return self.of_items.every()

    @cached_property
    def _by_hash(self) -> dict[int, Entry]:
        entries = lexicon.entries()
        return dict(zip(hashes_of([entry.heading for entry in entries]), entries, strict=True))

    def items(self, items: Sequence[Item]) -> Vectors:
        texts = [item.text for item in items]
        vectors, missing = self.of_items.look_up(texts)
        vectors[missing] = self.shorten(shipped_encoder().embed([texts[n] for n in missing]))
        return vectors

    def shorten(self, vectors: Vectors) -> Vectors:
        return unit(vectors @ self.projection.astype(np.float32))


def shipped_index() -> Index:
    return model_at("ideas", Index.load)
