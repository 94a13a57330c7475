"""The simple generator of Pollet et al. (2021), which has no idea of a blend's quality."""

import random
from functools import cache
from typing import Any

from neologize.errors import require_extra

RANDOM_SPLITS = 5


def candidates(word1: str, word2: str, seed: int) -> list[str]:
    """Joins at hyphenation points, then at shared letters, then at five random places."""
    ends = [*_hyphenator().positions(word1), len(word1)]
    starts = [0, *_hyphenator().positions(word2)]
    cuts = [(int(end), int(start)) for end in ends for start in starts]
    cuts += [
        (end, start)
        for end in range(1, len(word1))
        for start in range(len(word2) - 1)
        if word1[end] == word2[start]
    ]
    # Each random piece has two letters or more, where its word has.
    generator = random.Random(f"{seed} {word1} {word2}")
    for _ in range(RANDOM_SPLITS):
        end = generator.randint(min(2, len(word1)), len(word1))
        cuts.append((end, generator.randint(0, max(0, len(word2) - 2))))
    return list(dict.fromkeys(word1[:end] + word2[start:] for end, start in cuts))


@cache
def _hyphenator() -> Any:
    require_extra("papers", "pyphen")
    import pyphen

    return pyphen.Pyphen(lang="en_US")
