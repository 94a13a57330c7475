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
from neologize.languages.english import wordnet
from neologize.languages.english.naming import lexicon
from neologize.languages.english.naming.lexicon import Entry, Item
from neologize.languages.english.naming.tables import content_words
from neologize.meaning.encoder import Vectors, shipped_encoder, unit
from neologize.meaning.vector_table import VectorTable

_ENTRIES, _ITEMS, _REST, _SPREAD = "entries.npz", "items.npz", "index.npz", "spread.npz"
_MENTIONS = "mentions.npz"
# A field's fit is so much of its cosine and of its words' weight. On the development briefs, the
# words raise the share of first fields that suit from 79% to 83%.
_BY_MEANING, _BY_WORDS, _FIELDS_WEIGHED = 0.7, 0.05, 150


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
    mentions: StringTable
    """How surely a word of a brief points to a field, by their `mention`."""

    @classmethod
    def load(cls, folder: ModelFolder) -> "Index":
        entries, items = (VectorTable.load(folder, name) for name in (_ENTRIES, _ITEMS))
        spread, mentions = (StringTable.load(folder, name) for name in (_SPREAD, _MENTIONS))
        return cls(entries, items, **folder.arrays(_REST), spread=spread, mentions=mentions)

    def files(self) -> dict[str, bytes]:
        return {
            _ENTRIES: self.of_entries.to_bytes(),
            _ITEMS: self.of_items.to_bytes(),
            _REST: pack_arrays(homes=self.homes, projection=self.projection),
            _SPREAD: self.spread.to_bytes(),
            _MENTIONS: self.mentions.to_bytes(),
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

    def fields(self, query: Vectors, text: str) -> list[tuple[Entry, float]]:
        """Best first, by meaning and by the text's own words, each with its fit."""
        near, terms = self.nearest(query, [lexicon.FIELD], _FIELDS_WEIGHED), terms_of(text)
        keys = [mention(term, field) for field, _ in near for term in terms]
        weights = self.mentions.look_up(keys).reshape(len(near), len(terms)).sum(1)
        said = (weights / max(1, len(terms)) ** 0.5).tolist()
        fits = (
            (field, round(_BY_MEANING * cosine + _BY_WORDS * weight, 4))
            for (field, cosine), weight in zip(near, said, strict=True)
        )
        return sorted(fits, key=lambda pair: -pair[1])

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


def terms_of(text: str) -> list[str]:
    """Its content words, once each, as their shortest lemmas."""
    lemmas = (min(wordnet.lemmas_of(word) or [word], key=len) for word in content_words(text))
    return list(dict.fromkeys(lemmas))


def mention(term: str, field: Entry) -> str:
    return f"{term} in {field.name}"


def shipped_index() -> Index:
    return model_at("ideas", Index.load)
