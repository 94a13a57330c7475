"""A name before it is judged: its pieces, and the source words that they come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from neologize.core.word import Word
from neologize.languages.english.naming.lexicon import Item
from neologize.languages.english.naming.territories import Territory
from neologize.languages.english.phonemes import encode
from neologize.languages.english.reading import readings

Piece = tuple[str, tuple[int, ...]]
FIRST, SECOND, BOTH, ADDED = (0,), (1,), (0, 1), ()


@dataclass(frozen=True, eq=False)
class Source:
    """An item of the lexicon, in the territory that it was found in."""

    item: Item
    territory: Territory

    @property
    def text(self) -> str:
        return self.item.word

    @cached_property
    def word(self) -> Word:
        return readings(self.item.word)[0]

    @cached_property
    def codes(self) -> str:
        return encode(self.word.phonemes)


class Draft(NamedTuple):
    process: str
    kind: str
    sources: tuple[Source, ...]
    pieces: tuple[Piece, ...]
    step: str
    """How it was made, for a person to read."""
    traits: Mapping[str, float] = {}
    """Features that only its process can measure."""

    @property
    def text(self) -> str:
        return "".join([text for text, _ in self.pieces])


@dataclass
class Pool:
    """The source words of one brief."""

    sources: list[Source]
    feeling: bool
    endings: Sequence[str] = ()
    """Those that the name must have, such as -ase."""
    _lines: dict[str, list[Source]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        for source in self.sources:
            self._lines.setdefault(source.item.line, []).append(source)

    def on(self, *lines: str) -> list[Source]:
        return [source for line in lines for source in self._lines.get(line, ())]

    def halves(self, line: str) -> list[Source]:
        """Each word once. A further territory gives only its best, or pairs would be too many."""
        found: dict[str, Source] = {}
        for source in self.on(line):
            if source.territory.role != "further" or source.item.place < 2:
                found.setdefault(source.text, source)
        return [source for source in found.values() if source.text.isalnum()]


def is_central(source: Source) -> bool:
    """Whether it speaks of the thing itself. Each name of two words needs one that does."""
    territory = source.territory
    return territory.role in ("own", "included", "feeling") or (
        territory.role == "subject" and territory.rank < 2
    )
