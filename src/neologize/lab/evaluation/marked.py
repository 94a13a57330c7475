"""The project's own briefs and definitions, whose parts are marked: `a {s bakery} for {a dogs}`."""

import re
from dataclasses import dataclass
from zlib import crc32

from neologize.lab.evaluation.data import corpus_rows
from neologize.meaning.encoder import BRIEF, DEFINITION, WORD
from neologize.meaning.reader import ROLES, gist_of
from neologize.meaning.spans import Span

_MARK = re.compile(r"\{(\w) ([^{}]*)\}")
_HELD_OUT_ONE_IN = 12


@dataclass(frozen=True)
class Marked:
    marked: str
    kind: int
    classes: tuple[str, ...]
    """A brief's flags, or a definition's category."""
    answers: tuple[str, ...]
    """A brief's entries in the lexicon of ideas. For a definition: its English term, its Hebrew
    term if it has one, the roots that suit it, and the first root's sense."""

    @property
    def text(self) -> str:
        return _MARK.sub(r"\2", self.marked)

    @property
    def is_held_out(self) -> bool:
        """No model is fitted to these, so that each can be measured on them."""
        return crc32(self.text.encode()) % _HELD_OUT_ONE_IN == 0

    @property
    def gist(self) -> str:
        """A brief's, as the reader would give it."""
        spans, removed = [], 0
        for found in _MARK.finditer(self.marked):
            start = found.start() - removed
            spans.append(Span(ROLES[BRIEF][found[1]], start, start + len(found[2])))
            removed += len(found[0]) - len(found[2])
        return gist_of(self.text, spans)

    def parts(self, mark: str) -> list[str]:
        return [words for own, words in _MARK.findall(self.marked) if own == mark]

    def tagged(self) -> tuple[list[str], list[str]]:
        """Its words, and for each one of the reader's tags."""
        words, tags = [], []
        pieces = _MARK.split(self.marked)
        for place in range(0, len(pieces), 3):
            plain = WORD.findall(pieces[place])
            words += plain
            tags += [""] * len(plain)
            if place + 2 < len(pieces):
                inside = WORD.findall(pieces[place + 2])
                words += inside
                tags += [("I" if n else "B") + pieces[place + 1] for n in range(len(inside))]
        return words, tags


def briefs() -> list[Marked]:
    return [
        Marked(text, BRIEF, tuple(flags.split()), tuple(filter(None, names.split("|"))))
        for names, flags, text in corpus_rows("briefs")
    ]


def definitions() -> list[Marked]:
    return [
        Marked(text, DEFINITION, (category,), (english, hebrew, root, sense))
        for english, _, category, hebrew, root, sense, text in corpus_rows("definitions")
    ]
