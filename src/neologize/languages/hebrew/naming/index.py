"""The lexicon's senses and the attested words, found by meaning."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from neologize.core.folder import ModelFolder, pack_arrays
from neologize.core.trained import model_at
from neologize.languages.english import wordnet
from neologize.languages.english.wordnet import Sense
from neologize.languages.hebrew.lexicon import ATTESTED, Entry, Lexicon
from neologize.meaning.encoder import Vectors, shipped_encoder, unit
from neologize.meaning.vector_table import VectorTable

_VECTORS, _PROJECTION = "vectors.npz", "projection.npz"
_MOST_EMBEDDED = 500
"""Of the entries that the model lacks, such as a user's. So many take about half a second. The
rest are found only by their English word."""


@dataclass(frozen=True, eq=False)
class Stored:
    vectors: VectorTable
    """By `key_of` an entry."""
    projection: NDArray[np.float16]
    """From the encoder's vectors to these shorter ones."""

    @classmethod
    def load(cls, folder: ModelFolder) -> "Stored":
        return cls(VectorTable.load(folder, _VECTORS), **folder.arrays(_PROJECTION))

    def files(self) -> dict[str, bytes]:
        projection = pack_arrays(projection=self.projection)
        return {_VECTORS: self.vectors.to_bytes(), _PROJECTION: projection}

    @cached_property
    def _axes(self) -> Vectors:
        return self.projection.astype(np.float32)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return unit(shipped_encoder().embed(texts) @ self._axes)


class Senses:
    """A lexicon with a vector for each entry."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self._stored = lexicon, model_at("hebrew-senses", Stored.load)
        self._entries = [*lexicon.entries(), *lexicon.attested()]
        self._rows = {entry: row for row, entry in enumerate(self._entries)}
        self._senses = {entry[:3]: row for entry, row in self._rows.items()}
        self._by_gloss: dict[str, list[Entry]] = defaultdict(list)
        for entry in lexicon.attested():
            for gloss in glosses_of(entry):
                self._by_gloss[gloss].append(entry)
        self._vectors, missing = self._stored.vectors.look_up(list(map(key_of, self._entries)))
        missing = missing[:_MOST_EMBEDDED]
        self._vectors[missing] = self.embed([text_of(self._entries[row]) for row in missing])

    def hiding(self, words: Sequence[str], nouns: Sequence[str]) -> "Senses":
        """A view for benchmarks, as `Lexicon.hiding` gives."""
        view = copy(self)
        view.lexicon = self.lexicon.hiding(words, nouns)
        return view

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self._stored.embed(texts)

    def of_text(self, text: str) -> Vectors:
        return _vector(text, self._stored)

    def of_sense(self, lemma: str, sense: Sense) -> Vectors:
        number = str(wordnet.senses(lemma, sense.pos).index(sense) + 1)
        row = self._senses.get((lemma, sense.pos, number))
        if row is None:
            return self.of_text(_sense_text(lemma, sense))
        return np.asarray(self._vectors[row])

    def of_entries(self, entries: Sequence[Entry]) -> Vectors:
        """Hebrew WordNet's words and bare roots have none, and are left out."""
        return np.asarray(self._vectors[[self._rows[e] for e in entries if e in self._rows]])

    def nearest(self, query: Vectors, count: int) -> list[tuple[Entry, float]]:
        # Rounded, so that the order does not depend on how the machine adds.
        cosines = (self._vectors @ query).round(3)
        near = np.flatnonzero(cosines >= np.partition(cosines, -2 * count)[-2 * count])
        rows = near[np.argsort(-cosines[near], kind="stable")].tolist()
        found = ((self._entries[row], float(cosines[row])) for row in rows)
        return [(entry, cosine) for entry, cosine in found if self.shows(entry)][:count]

    def glossed(self, english: str, pos: str | None = None) -> list[Entry]:
        """The attested words that have this gloss."""
        entries = self._by_gloss.get(english, ())
        return [entry for entry in entries if entry.pos == (pos or entry.pos) and self.shows(entry)]

    def family(self, entry: Entry) -> list[Entry]:
        """The words of its root."""
        words = self.lexicon.words_of_root(entry.radicals) if entry.radicals else []
        return [word for word in words if not word.is_phrase and self.shows(word)]

    def family_cosine(self, entry: Entry, query: Vectors) -> float:
        centre = unit(self.of_entries([entry, *self.family(entry)]).sum(0))
        return round(float(centre @ query), 3)

    def shows(self, entry: Entry) -> bool:
        """A hidden noun takes with it every attested noun that has it among its glosses."""
        is_named = entry.pos == "n" and any(map(self.lexicon.hides_noun, glosses_of(entry)))
        return not (is_named or self.lexicon.hides(entry.hebrew))


@lru_cache(maxsize=2)
def senses_of(lexicon: Lexicon) -> Senses:
    return Senses(lexicon)


def glosses_of(entry: Entry) -> list[str]:
    return entry.english.split(", ") if entry.source == ATTESTED else [entry.english]


def key_of(entry: Entry) -> str:
    """Entries with one key have one meaning."""
    return " ".join(entry[:3])


def sense_of(entry: Entry) -> Sense | None:
    """An entry without a number has a sense only if its word has no other."""
    senses = wordnet.senses(entry.english, entry.pos)
    if not entry.sense.isdigit():
        return senses[0] if len(senses) == 1 else None
    return next(iter(senses[int(entry.sense) - 1 :]), None)


def text_of(entry: Entry) -> str:
    if sense := sense_of(entry):
        return _sense_text(entry.english, sense)
    return f"to {entry.english}" if entry.pos == "v" else entry.english


def _sense_text(lemma: str, sense: Sense) -> str:
    return f"{lemma}: {sense.definition.partition(';')[0]}"


@lru_cache(maxsize=2**15)
def _vector(text: str, stored: Stored) -> Vectors:
    """Each text has a pass to itself, so that its vector is the same in every request."""
    return np.asarray(stored.embed([text])[0])
