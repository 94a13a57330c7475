"""What each way of coining hands to the ranking."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from neologize.core.candidate import Candidate
from neologize.core.coinage import Note
from neologize.languages.hebrew.lexicon import Entry, Lexicon
from neologize.languages.hebrew.naming.clues import KEY_WORD, Clue
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.meaning import Meaning
from neologize.languages.hebrew.naming.root_choice import RootChoice
from neologize.languages.root_pattern import Root

_ABSTRACT = ("action", "quality", "state", "idea", "field", "illness")
_UNLIKELIEST = 0.003
"""The share of a root that was not ranked, and the least that any counts for."""


@dataclass(frozen=True)
class Draft:
    word: str
    process: str
    clues: tuple[Clue, ...]
    """Those of the words that it is built on."""
    features: dict[str, float]
    themes: tuple[tuple[str, str], ...]
    """What it shares with similar drafts, by kind: a root, a pattern, a head."""
    build: Callable[[], Candidate]
    """Only the best drafts are built."""


@dataclass(frozen=True, eq=False)
class Material:
    """All that drafts are made from."""

    meaning: Meaning
    clues: Sequence[Clue]
    roots: Sequence[RootChoice]
    senses: Senses

    @property
    def lexicon(self) -> Lexicon:
        return self.senses.lexicon

    @property
    def is_abstract(self) -> bool:
        return self.meaning.category.name in _ABSTRACT

    @property
    def group(self) -> str:
        """The categories that take the same structures."""
        if self.meaning.pos != "n":
            return self.meaning.pos
        if self.meaning.category.agentive:
            return "agent"
        return "abstract" if self.is_abstract else "thing"

    @cached_property
    def is_negative(self) -> bool:
        """Whether what is denied says more than any idea that is not."""
        words = [word for word in self.meaning.words if not word.of_term]
        ideas = (word.idea for word in words if not word.is_negated)
        if self.meaning.pos == "a" and words and words[0].is_negated:
            return True
        return any(word.is_negated for word in words) and max(ideas, default=0) < 0.5

    @cached_property
    def is_unpleasant(self) -> bool:
        """An illness may be named for what it is. A deodorant is not as bad as what it acts on."""
        return self.meaning.category.name == "illness" or any(
            clue.entry.connotation and clue.fit > 0.5
            for clue in self.clues
            if clue.relation == "synonym"
            or (clue.relation == KEY_WORD and not self.meaning.category.agentive)
        )

    def standing(self, root: Root | None) -> float:
        """The log of a root's share."""
        choice = self.choice_of(root)
        return math.log(max(choice.share if choice else 0.0, _UNLIKELIEST))

    def choice_of(self, root: Root | None) -> RootChoice | None:
        return self._choices.get(root or ())

    @cached_property
    def _choices(self) -> dict[Root, RootChoice]:
        return {choice.root: choice for choice in self.roots}


def connotation(entry: Entry, lexicon: Lexicon) -> tuple[Note, ...]:
    """A note if the word or most of its root's words are negative."""
    family = lexicon.of_root(entry.radicals) if entry.radicals else []
    negative = [other for other in family if other.connotation]
    if not entry.connotation and 2 * len(negative) <= len(family):
        return ()
    culprit = entry if entry.connotation else negative[0]
    message = f"may call up {culprit.hebrew} ({culprit.english}), which is negative"
    return (Note("negative-connotation", message),)
