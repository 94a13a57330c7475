"""The character language model of CMUdict's words that CopyCat and Charmanteau share."""

from collections.abc import Sequence
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from neologize.papers.recurrent import Linear, Recurrent, Weights, number, sequence_scores, shifted

SEPARATOR = ";"
ALPHABET = ascii_lowercase + SEPARATOR


class LetterModel:
    """One LSTM layer over character embeddings."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.embeddings = weights["embedding.weight"]
        self._layer = Recurrent(weights, "layer", "embedding")
        self._output = Linear.of(weights, "output")

    def log_probabilities(self, words: Sequence[str]) -> NDArray[np.float64]:
        rows, lengths = number(words, ALPHABET)
        return sequence_scores(self._output(self._layer.run(shifted(rows))), rows, lengths)
