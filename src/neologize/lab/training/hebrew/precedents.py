"""Learns which roots suit which words and meanings."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from neologize.core.strings import StringTable
from neologize.languages.hebrew.naming.precedents import Gist, Precedents, tie
from neologize.meaning.encoder import unit
from neologize.meaning.vector_table import VectorTable

Case = tuple[Gist, frozenset[str]]
"""A meaning, and the roots that suit it."""
_RIDGE = 3.0
_DOUBT = 1.0
"""So many definitions are added to each word's, in which no root suited."""


def fit_precedents(cases: Sequence[Case]) -> Precedents:
    roots = Counter(root for _, own in cases for root in sorted(own))
    words: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    for gist, own in cases:
        for word, weight in gist.weights.items():
            words.update({word: weight})
            pairs.update({(word, root): weight for root in sorted(own)})
    ties = {key: [math.log1p(count)] for key, count in (*roots.items(), *words.items())}
    for (word, root), count in pairs.items():
        ties[tie(word, root)] = [count / (words[word] + _DOUBT)]
    return Precedents(_directions(cases, list(roots)), StringTable.of(ties, 1))


def _directions(cases: Sequence[Case], roots: Sequence[str]) -> VectorTable:
    """By ridge regression, which discounts what all definitions share."""
    gists = np.array([gist.vector for gist, _ in cases], np.float64)
    gists -= gists.mean(0)
    suits = np.array([[root in own for root in roots] for _, own in cases], np.float64)
    solved = np.linalg.solve(gists.T @ gists + _RIDGE * np.eye(gists.shape[1]), gists.T @ suits)
    return VectorTable.of(roots, unit(solved.T.astype(np.float32)))
