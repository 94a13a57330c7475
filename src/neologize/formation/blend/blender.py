"""Ranks the blends of two words: a cheap stage prunes, and a thorough one orders the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq

from neologize.formation.blend import language as languages
from neologize.formation.blend.features import Candidates, full_features, quick_features
from neologize.formation.blend.language import Language
from neologize.formation.blend.source import Source, describe_source
from neologize.models.folder import ModelFolder
from neologize.models.ngrams import NgramModel
from neologize.models.ranker import Ranker, softmax
from neologize.models.strings import StringTable

FINALISTS = 30
"""How many candidates reach the second stage."""
# In nats. The ranker alone leaves smfog and brlunch in the top ten of short pairs.
_STUMBLE = 1.5


@dataclass(frozen=True)
class Ranked:
    """All the blends of a pair, best first, each with the chance that people would choose it."""

    candidates: Candidates
    chances: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Blender:
    language: Language
    habits: StringTable
    pruner: Ranker
    ranker: Ranker

    @classmethod
    def load(cls, folder: ModelFolder) -> "Blender":
        cohorts = StringTable.load(folder, "cohorts.npz")
        if vowels := folder.settings.get("vowels"):
            letters = NgramModel.load(folder, "letters.npz")
            language = languages.spelt_as_said(vowels, letters, cohorts)
        else:
            language = languages.english(cohorts)
        habits = StringTable.load(folder, "habits.npz")
        return cls(language, habits, Ranker.load(folder, "pruner"), Ranker.load(folder))

    def files(self) -> dict[str, bytes]:
        files = {
            "cohorts.npz": self.language.cohorts.to_bytes(),
            "habits.npz": self.habits.to_bytes(),
            **self.pruner.files("pruner"),
            **self.ranker.files(),
        }
        if not self.language.english:
            files["letters.npz"] = self.language.letter_model.to_bytes()
        return files

    @cached_property
    def settings(self) -> dict[str, str]:
        return {} if self.language.english else {"vowels": self.language.vowels}

    def rank(self, word1: str | Source, word2: str | Source) -> Ranked:
        """Words are plain: in lower case, without accents or punctuation."""
        candidates = candidates_for(word1, word2, self.language)
        if not candidates.words:
            return Ranked(candidates, np.zeros(0))
        quick = self.pruner.logits(quick_features(candidates))
        order = np.argsort(-quick, kind="stable")
        finalists = candidates.only(order[:FINALISTS])
        features = full_features(finalists, self.language, self.habits)
        logits = self.ranker.logits(features) - _STUMBLE * np.asarray(features["hard_to_say"])
        # The pruned keep the first stage's order, below the weaker half of the finalists.
        pruned = quick[order[FINALISTS:]]
        pruned += np.sort(logits)[len(logits) // 4] - 1 - pruned.max(initial=-1e9)
        chances = self.ranker.coverage * softmax(np.concatenate([logits, pruned]))
        best_first = np.argsort(-chances, kind="stable")
        return Ranked(candidates.only(order[best_first]), chances[best_first])


def candidates_for(word1: str | Source, word2: str | Source, language: Language) -> Candidates:
    """Of the ways to say the two words, blend those that share the most sound."""
    firsts, seconds = (
        (word,) if isinstance(word, Source) else readings(word, language) for word in (word1, word2)
    )
    first, second = max(
        product(firsts, seconds), key=lambda pair: LCSseq.similarity(pair[0].codes, pair[1].codes)
    )
    return Candidates.of(first, second, language)


@lru_cache(maxsize=8192)
def readings(plain: str, language: Language) -> Sequence[Source]:
    return [
        describe_source(plain, said.sounds, said.guessed, language)
        for said in language.pronounce(plain)
    ]
