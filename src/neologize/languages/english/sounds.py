"""How a word is pronounced, letter by letter."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, islice

from neologize.errors import InputError
from neologize.languages.english.alignment import NAMES, Sounds
from neologize.languages.english.g2p import shipped_tagger
from neologize.languages.english.lexicon import dictionary_sounds
from neologize.languages.english.phonemes import with_one_primary_stress


@dataclass(frozen=True)
class Pronunciation:
    sounds: Sounds
    """The phonemes of each letter. A sound belongs to the first letter of its spelling."""
    guessed: bool = False

    @cached_property
    def phonemes(self) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self.sounds))


@lru_cache(maxsize=2**14)
def pronounce(plain: str) -> tuple[Pronunciation, ...]:
    """Every pronunciation in the dictionary, or else one guess. `plain` is in a to z and 0 to 9."""
    if known := dictionary_sounds(plain):
        return tuple(map(Pronunciation, known))
    return (_by_runs(plain, lambda run: (dictionary_sounds(run) or (_tag(run),))[0]),)


@lru_cache(maxsize=2**14)
def guess(plain: str) -> Pronunciation:
    """What a reader who does not know the word would say: the model alone."""
    return _by_runs(plain, _tag)


def spelt_out(plain: str) -> tuple[str, ...]:
    """The names of the letters, with the main stress on the last, as in FBI."""
    return with_one_primary_stress([p for letter in plain for p in NAMES[letter].split()], keep=-1)


def _tag(letters: str) -> Sounds:
    return shipped_tagger().sounds(letters)


def _by_runs(plain: str, read: Callable[[str], Sounds]) -> Pronunciation:
    """Read each run of letters with `read`, and each digit by its name."""
    if not re.fullmatch("[a-z0-9]+", plain):
        raise InputError(f"cannot pronounce {plain!r}: write it in a to z and 0 to 9")
    sounds: list[tuple[str, ...]] = []
    for run in re.findall("[a-z]+|[0-9]", plain):
        sounds += [tuple(NAMES[run].split())] if run.isdigit() else read(run)
    stressed = iter(with_one_primary_stress(list(chain.from_iterable(sounds))))
    return Pronunciation(tuple(tuple(islice(stressed, len(sound))) for sound in sounds), True)
