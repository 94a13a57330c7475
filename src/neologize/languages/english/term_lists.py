"""The lists of terms that the screen looks for, read from the text files in terms/."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from neologize.languages.english.phonemes import encode

ANYWHERE, EDGE, ALONE, INNOCENT = "anywhere", "edge", "alone", "innocent"
# The length of the shortest term, and so of the keys that index them.
_KEY = 3


class Term(NamedTuple):
    word: str
    """The usual spelling."""
    reach: str
    """ANYWHERE, EDGE or ALONE."""
    phonemes: tuple[str, ...] = ()
    sound: str = ""
    """The phonemes, encoded."""


class Index(dict[str, list[tuple[str, Term]]]):
    """Strings by their first characters, so that a search costs one look-up for each place."""

    def add(self, string: str, term: Term) -> None:
        self.setdefault(string[:_KEY], []).append((string, term))

    def find(self, text: str) -> Iterator[tuple[int, int, Term]]:
        """The start, end and term of each occurrence."""
        for start in range(len(text) - _KEY + 1):
            for string, term in self.get(text[start : start + _KEY], ()):
                if text.startswith(string, start):
                    yield start, start + len(string), term


@dataclass
class Terms:
    whole: dict[str, Term] = field(default_factory=dict)
    """Every spelling and its plural."""
    whole_sounds: dict[str, Term] = field(default_factory=dict)
    spellings: Index = field(default_factory=Index)
    """The spellings that count inside a longer word."""
    sounds: Index = field(default_factory=Index)
    innocent: list[str] = field(default_factory=list)
    """Words and stems that hold a term by chance."""

    def add(self, spelling: str, term: Term) -> None:
        self.whole[spelling] = term
        self.whole.setdefault(_plural(spelling), term)
        if term.reach != ALONE:
            self.spellings.add(spelling, term)


@cache
def load_terms(name: str) -> Terms:
    terms, reach = Terms(), ALONE
    path = Path(__file__).with_name("terms") / f"{name}.txt"
    for line in path.read_text(encoding="utf-8").splitlines():
        spellings, _, phonemes = (part.split() for part in line.partition("#")[0].partition("="))
        if line.startswith("["):
            reach = line.strip("[] ")
        elif reach == INNOCENT:
            terms.innocent += spellings
        elif phonemes:
            term = Term(spellings[0], reach, tuple(phonemes), encode(phonemes))
            terms.whole_sounds |= dict.fromkeys([term.sound + s for s in ("", "s", "z")], term)
            if reach == ANYWHERE:
                terms.sounds.add(term.sound, term)
            for spelling in spellings:
                terms.add(spelling, term)
        else:
            for spelling in spellings:
                terms.add(spelling, Term(spelling, reach))
    return terms


def _plural(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if word[-1] == "y" and word[-2] not in "aeiou" else word + "s"
