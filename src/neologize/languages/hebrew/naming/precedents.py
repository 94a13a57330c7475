"""Which roots suit which words and meanings, as learned from marked definitions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from neologize.core.folder import ModelFolder
from neologize.core.ranker import Features
from neologize.core.strings import StringTable
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.meaning import Meaning, is_generic
from neologize.meaning.encoder import Vectors, unit
from neologize.meaning.vector_table import VectorTable

_DIRECTIONS, _TIES = "directions.npz", "ties.npz"


class Gist(NamedTuple):
    """What the precedents are asked about."""

    vector: Vectors
    """The whole definition's, and then its telling words'."""
    weights: dict[str, float]
    """Of each word."""

    @classmethod
    def of(cls, meaning: Meaning, senses: Senses) -> "Gist":
        words = sorted(meaning.words, key=lambda word: word.weight)
        weights = {word.lemma: word.weight for word in words if not is_generic(word)}
        telling = (senses.of_text(lemma) * weight**2 for lemma, weight in weights.items())
        centre = unit(sum(telling, np.zeros_like(meaning.vector)))
        return cls(unit(np.concatenate([meaning.vector, centre])), weights)


@dataclass(frozen=True)
class Precedents:
    directions: VectorTable
    """For each root, where the meanings that it suits lie."""
    ties: StringTable
    """For a word and a root, the share of that word's definitions that the root suits. For a word
    or a root alone, the log of its number of definitions."""

    @classmethod
    def load(cls, folder: ModelFolder) -> "Precedents":
        return cls(VectorTable.load(folder, _DIRECTIONS), StringTable.load(folder, _TIES))

    def files(self) -> dict[str, bytes]:
        return {_DIRECTIONS: self.directions.to_bytes(), _TIES: self.ties.to_bytes()}

    def features(self, gist: Gist, roots: Sequence[str]) -> Features:
        """`roots` are as `root_key` writes them."""
        cosines = (self.directions.look_up(roots)[0] @ gist.vector).round(3)
        weights = np.array(list(gist.weights.values()))
        pairs = [tie(word, root) for root in roots for word in gist.weights]
        tied = self.ties.look_up(pairs).reshape(len(roots), len(weights)) * weights
        known = self.ties.look_up(list(gist.weights))[:, 0] * weights
        return {
            "precedent": cosines,
            "precedent, behind the best": cosines.max() - cosines,
            "precedents": self.ties.look_up(roots)[:, 0],
            "closest tie": tied.max(1, initial=0),
            "ties": tied.sum(1),
            "ties, behind the best": tied.sum(1).max() - tied.sum(1),
            "words' precedents": known.max(initial=0),
        }


def tie(word: str, root: str) -> str:
    return f"{word} {root}"
