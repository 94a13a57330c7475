"""The judge of whole names, across pairs and processes: a logistic model over named features."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from neologize.naming.english.features import PARTS, Column

PRIOR = {
    "bias": 1.5,
    "weakest_source": -2.5, "weak_sources": -2.0, "own_words": 0.1, "rare_source": -0.6,
    "common_source": -0.4, "uncovered": -4.0, "misses_lead": -2.0, "one_idea": -0.6,
    "stock_word": -0.1, "tautology": -2.0, "restates": -2.0, "unclear": -5.0,
    "unlike_attested": -0.5, "misread": -0.5, "splits_elsewhere": -0.4, "unlikely_letters": -0.5,
    "consonant_pile": -0.3, "doubled_seam": -0.9, "vowel_seam": -0.9, "false_digraph": -0.7,
    "hard_to_say": -2.0, "hard_to_spell": -0.3, "long": -0.12, "very_long": -0.35, "short": -0.6,
    "many_syllables": -0.4, "heavy_ending": -0.2, "wit": 1.2, "alliteration": 0.55,
    "assonance": 0.25, "adjective_last": -1.0, "verb_last": -0.3, "adjective_first": 0.2,
    "natural_head": 0.4, "setting_last": -0.3, "pun": 0.4, "overlap": 0.0, "splice": 0.0,
    "splinter": 0.4, "neoclassical": 0.1, "clipping": 0.1, "reduplication": 0.5,
    "affixation": 0.3, "respelling": -0.5, "unfortunate": -4.0, "sounds_like": -1.0,
    "set_phrase": -1.5,
}  # fmt: skip

# A part with nothing for or against it shows as about 0.9.
_UNREMARKABLE = 2.2


@dataclass(frozen=True)
class Judge:
    weights: Mapping[str, float]

    def log_odds(self, features: Mapping[str, Column]) -> Column:
        total = sum(self.weights[name] * column for name, column in features.items())
        return np.asarray(self.weights["bias"] + total).round(6)

    def faults(self, features: Mapping[str, float]) -> float:
        return sum(self.weights[name] * value for name, value in features.items())

    def parts(self, features: Mapping[str, float]) -> tuple[tuple[str, float], ...]:
        sums = {
            part: sum(self.weights[name] * features.get(name, 0) for name in names)
            for part, names in PARTS.items()
        }
        return tuple((part, round(chance(_UNREMARKABLE + s), 3)) for part, s in sums.items())


def chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
