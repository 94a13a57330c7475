"""Ranks the clippings of a word or phrase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from neologize.coinage import Coinage
from neologize.formation.clip.candidates import kind_of, propose
from neologize.formation.clip.derivation import to_coinage
from neologize.formation.clip.features import describe
from neologize.formation.clip.vocabulary import Vocabulary
from neologize.formation.words import Word
from neologize.models.folder import ModelFolder
from neologize.models.ranker import Ranker


@dataclass(frozen=True)
class Clipper:
    vocabulary: Vocabulary
    ranker: Ranker

    @classmethod
    def load(cls, folder: ModelFolder) -> "Clipper":
        return cls(Vocabulary.load(folder), Ranker.load(folder))

    def files(self) -> dict[str, bytes]:
        return self.vocabulary.files() | self.ranker.files()

    def clippings(self, words: Sequence[Word], kind: str | None = None) -> Iterator[Coinage]:
        """Best first, each with the chance that people would choose it."""
        candidates = propose(words)
        if not candidates:
            return
        chances = self.ranker.probabilities(describe(candidates, words, self.vocabulary))
        for place in np.argsort(-chances, kind="stable"):
            if kind in (None, kind_of(candidates[place], words)):
                yield to_coinage(candidates[place], words, float(chances[place]))
