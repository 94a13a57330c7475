"""What the user asks of a list besides its brief: words to use or avoid, examples, and limits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz.distance import Indel, Postfix

from neologize.languages.english import vectors, wordnet
from neologize.naming.english.candidates import Candidate
from neologize.naming.english.features import Column
from neologize.naming.english.ideas import Idea
from neologize.naming.english.ingredients import akin

# In log odds.
_INCLUDED = 1.5
_LIKENESS = 2.5
# From this cosine an included word stands for one of the brief's ideas, and not for a new one.
_SAME_IDEA = 0.55


@dataclass(frozen=True)
class Wishes:
    """Every word is plain: in lower case, without accents, spaces or punctuation."""

    include: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    taken: frozenset[str] = frozenset()
    processes: tuple[str, ...] = ()
    min_length: int | None = None
    max_length: int | None = None
    max_syllables: int | None = None
    starts_with: str = ""

    def steer(self, ideas: Sequence[Idea]) -> list[Idea]:
        """The ideas with the included words, and without the avoided ones."""
        steered = list(ideas)
        extra = {}
        for word in self.include:
            fits = [_belonging(word, idea) for idea in ideas]
            if max(fits) < _SAME_IDEA:
                extra[word] = 1.0
                continue
            best = fits.index(max(fits))
            rest = {w: s for w, s in steered[best].words.items() if w.strip("-") != word}
            words, own = {word: 1.0} | rest, (*steered[best].own, word)
            steered[best] = replace(steered[best], words=words, own=own)
        if extra:
            weight = 0.9 * ideas[0].weight
            steered.append(Idea(next(iter(extra)), "subject", weight, None, extra, tuple(extra)))
        return [
            replace(idea, words={w: s for w, s in idea.words.items() if not self._avoids(w)})
            for idea in steered
        ]

    def allows(self, candidate: Candidate) -> bool:
        word = candidate.word
        return (
            (not self.processes or candidate.process in self.processes)
            and (self.min_length or 0) <= len(word) <= (self.max_length or len(word))
            and word.startswith(self.starts_with)
            and word not in self.taken
            and word not in self.like
            and word not in self.unlike
            and not (self.max_syllables and candidate.syllables > self.max_syllables)
            and not (self.avoid and self._shows_avoided(candidate))
        )

    def leanings(self, candidates: Sequence[Candidate], every: Sequence[Candidate]) -> Column:
        """What to add to each candidate's log odds. `every` tells how an example was made."""
        total = np.zeros(len(candidates))
        if self.include:
            uses = [any(s.word in self.include for s in c.sources) for c in candidates]
            total += _INCLUDED * np.array(uses)
        for examples, sign in ((self.like, 1), (self.unlike, -1)):
            if examples:
                made = {c.word: c for c in reversed(every) if c.word in examples}
                alike = [_likeness(candidates, word, made.get(word)) for word in examples]
                total += sign * _LIKENESS * np.max(alike, axis=0)
        return total

    def _avoids(self, marked: str) -> bool:
        word = marked.strip("-")
        return word not in self.include and any(
            akin(word, form)
            for avoided in self.avoid
            for form in (avoided, *wordnet.lemmas_of(avoided))
        )

    def _shows_avoided(self, candidate: Candidate) -> bool:
        return any(
            source.idea < 0 and self._avoids(source.word) for source in candidate.sources
        ) or any(len(avoided) > 2 and avoided in candidate.word for avoided in self.avoid)


def _belonging(word: str, idea: Idea) -> float:
    words = [marked.strip("-") for marked in idea.words]
    return 1.0 if word in words else vectors.similarity(word, idea.word)


def _likeness(candidates: Sequence[Candidate], word: str, example: Candidate | None) -> Column:
    """From 0 to 1, by shared sources, the same kind of formation, and spelling."""
    sources = {source.word for source in example.sources} if example else set()
    return np.array(
        [
            0.5 * any(s.word in sources or (not example and s.word in word) for s in c.sources)
            + 0.2 * (example is not None and (c.process, c.kind) == (example.process, example.kind))
            + 0.3 * Indel.normalized_similarity(c.word, word)
            + 0.5 * (example is None and Postfix.similarity(c.word, word) > 2)
            for c in candidates
        ]
    ).clip(0, 1)
