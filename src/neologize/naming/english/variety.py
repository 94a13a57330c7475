"""Keeping a list varied: each listed name makes those that resemble it less welcome."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from neologize.naming.english.candidates import Candidate
from neologize.naming.english.features import Column
from neologize.naming.english.ingredients import STOCK, akin

FIRST_PAGE = 10
MOST_USES = 3
"""How many names on the first page may share a source word, or its family."""

# In log odds, for the first repetition. Later ones cost less and less.
_SAME_SOURCE = 0.6
_SAME_KIND = 0.25
_SAME_IDEAS = 0.15
_SAME_ENDING = 0.25
_SAME_AFFIX = 1.5
# A stock word is always fresh, which would let it crowd out better names.
_STOCK_WORD = 0.6


class Variety:
    def __init__(self, candidates: Sequence[Candidate], favoured: Collection[str] = ()) -> None:
        """`favoured` source words were asked for, so they may come back more readily."""
        family = _families({s.word: s.idea for c in candidates for s in c.sources})
        self._first = np.array([family[c.sources[0].word] for c in candidates])
        self._last = np.array([family[c.sources[-1].word] for c in candidates])
        self._uses = np.zeros(len(family))
        self._favoured = np.zeros(len(family), bool)
        self._favoured[[family[word] for word in favoured if word in family]] = True
        self._traits = [
            (_SAME_KIND, _numbered([(c.process, c.kind) for c in candidates])),
            (_SAME_IDEAS, _numbered([frozenset(s.idea for s in c.sources) for c in candidates])),
            (_SAME_ENDING, _numbered([c.sources[-1].word for c in candidates])),
            (_SAME_AFFIX, _numbered([_affix(c) or c.word for c in candidates])),
        ]
        self._repeats = [np.zeros(len(candidates)) for _ in self._traits]
        self._process = _numbered([c.process for c in candidates])
        self._listed: Counter[int] = Counter()
        self._bars: list[NDArray[np.bool_]] = []
        padded = [any(source.idea == STOCK for source in c.sources) for c in candidates]
        self._padding = _STOCK_WORD * np.array(padded)
        self.cost: Column = self._padding
        """What each candidate loses by resembling the names listed so far."""

    def best(self, odds: Column) -> int:
        """The candidate to list next. The first page's rules yield only if nothing else is left."""
        net = odds - self.cost
        for barred in self._bars:
            allowed = np.where(barred, -np.inf, net)
            net = allowed if allowed.max() > -np.inf else net
        return int(np.argmax(net))

    def same_idea(self, index: int) -> NDArray[np.bool_]:
        """The candidates made of the same words as this one, in any order and by any process."""
        one, other = self._first[index], self._last[index]
        forward = (self._first == one) & (self._last == other)
        return np.asarray(forward | ((self._first == other) & (self._last == one)))

    def add(self, index: int) -> None:
        self._uses[[self._first[index], self._last[index]]] += 1
        self._listed[int(self._process[index])] += 1
        listed = self._listed.total()
        worn = _SAME_SOURCE * np.log2(1 + self._uses) * np.where(self._favoured, 0.3, 1)
        self.cost = self._padding + worn[self._first] + worn[self._last]
        for (price, trait), repeats in zip(self._traits, self._repeats, strict=True):
            repeats += trait == trait[index]
            self.cost += price * np.log2(1 + repeats)
        spent = self._uses >= MOST_USES + self._favoured
        self._bars = [spent[self._first] | spent[self._last]] if listed < FIRST_PAGE else []
        if listed == FIRST_PAGE - 2 and len(self._listed) == 1:
            self._bars.append(self._process == self._process[index])


def _families(ideas: Mapping[str, int]) -> dict[str, int]:
    """A number for each word. Akin words share one, as do "bot" and "robot" within an idea."""
    family: dict[str, int] = {}
    for word in sorted(ideas, key=lambda word: (len(word), word)):
        kin = (
            number
            for other, number in family.items()
            if other[:3] in word
            and (akin(word, other) or (other in word and ideas[word] == ideas[other] != STOCK))
        )
        family[word] = next(kin, len(family))
    return family


def _affix(candidate: Candidate) -> str:
    return "".join([text for text, owners in candidate.pieces if not owners])


def _numbered(values: Sequence[object]) -> NDArray[np.intp]:
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.intp)
