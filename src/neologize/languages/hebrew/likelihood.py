"""How Hebrew a vocalised word looks."""

from collections.abc import Sequence

import numpy as np

from neologize.languages.hebrew.models import letter_model

# The log probability of a character, averaged over a word, is about -1.6 for the lexicon's words.
_DOUBTFUL, _SLOPE = -2.5, 3.0


def likeness(words: Sequence[str]) -> list[float]:
    """From 0 to 1 for each word, whatever its length."""
    if not words:
        return []
    mean = letter_model().log_probabilities(words) / [len(word) + 1 for word in words]
    return [float(value) for value in 1 / (1 + np.exp(-_SLOPE * (mean - _DOUBTFUL)))]
