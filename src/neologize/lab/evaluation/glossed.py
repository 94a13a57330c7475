"""The project's Hebrew definitions whose words are glossed: `יריעה{n sheet} שקופה{a clear}`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress
from zlib import crc32

from neologize.lab.evaluation.data import corpus_rows
from neologize.languages.english import vectors
from neologize.languages.hebrew.naming.doubts import Doubt
from neologize.languages.hebrew.naming.glosses import Gloss
from neologize.languages.hebrew.naming.glossing import gloss
from neologize.languages.hebrew.naming.index import Senses

_MARK = re.compile(r"([א-ת']+)\{(\w) ([^{}]*)\}")
_HELD_OUT_ONE_IN = 12
_SAME_SENSE = 0.45
"""The cosine from which another English word stands for the marked one."""
_OTHER_PART = 0.6
"""What is left of a cosine for another part of speech."""

Answered = tuple[Doubt, list[bool], Gloss]
"""Which of a doubt's options are right, and the one that was taken."""


@dataclass(frozen=True)
class Glossed:
    marked: str

    @property
    def text(self) -> str:
        return _MARK.sub(r"\1", self.marked)

    @property
    def is_held_out(self) -> bool:
        return crc32(self.text.encode()) % _HELD_OUT_ONE_IN == 0

    @property
    def answers(self) -> dict[str, tuple[str, str]]:
        """Each word's part of speech and English."""
        return {word: (pos, english) for word, pos, english in _MARK.findall(self.marked)}

    def doubts(
        self, senses: Senses, choose: Callable[[Doubt], Gloss] | None = None
    ) -> list[Answered]:
        """Of its marked words. Without `choose`, each is settled rightly before the next."""
        answers, found = self.answers, []

        def settle(doubt: Doubt) -> Gloss:
            right = _right(doubt, *answers.get(doubt.word, ("", "")))
            apt = list(compress(doubt.options, right)) or doubt.options
            taken = choose(doubt) if choose else max(apt, key=doubt.options.__getitem__)
            if doubt.word in answers:
                found.append((doubt, right, taken))
            return taken

        gloss(self.text, senses, settle)
        return found


def definitions() -> list[Glossed]:
    return [Glossed(row[0]) for row in corpus_rows("glosses")]


def _right(doubt: Doubt, pos: str, english: str) -> list[bool]:
    """Those with this English. Failing that, the nearest to it."""
    wanted = vectors.centroid(english.split())

    def nearness(option: Gloss) -> float:
        own = vectors.centroid(option.english.split())
        near = 0.0 if own is None or wanted is None else round(float(own @ wanted), 2)
        near = 1.0 if option.english == english else near
        return near if option.entry.pos == pos else near * _OTHER_PART

    scores = list(map(nearness, doubt.options))
    return [score == max(scores) >= _SAME_SENSE for score in scores]
