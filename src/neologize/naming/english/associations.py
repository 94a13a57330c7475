"""The association lexicon: the concepts that briefs are about, each with its naming words."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from neologize.naming.english.tables import FOLDER, rows

ROLES = {
    "subject": 1.0,
    "problem": 0.9,
    "means": 0.78,
    "setting": 0.75,
    "audience": 0.7,
    "action": 0.65,
    "quality": 0.55,
    "vehicle": 0.4,
}
"""How much of a brief's meaning a concept of each kind usually carries."""

# A telling word calls its concept to mind alone. An evocative one needs the brief beside it.
# A host is a long word that only serves in blends.
_TELLING, _EVOCATIVE, _HOST, _STEP = 1.0, 0.66, 0.75, 0.03


@dataclass(frozen=True)
class Entry:
    role: str
    cues: tuple[str, ...]
    """The words of a brief that lead here. `book/v` leads here only as a verb."""
    listing: str

    @cached_property
    def marked(self) -> dict[str, float]:
        """Each naming word with its strength. `word-` only opens a name, and `-word` ends one."""
        telling, evocative, hosts = (tier.split() for tier in f"{self.listing};;".split(";")[:3])
        marked = {}
        for best, tier in ((_TELLING, telling), (_EVOCATIVE, evocative)):
            for place, word in enumerate(tier):
                strength = round(best - _STEP * min(place, 8), 3)
                marked[word] = max(strength, _HOST) if _is_long(word) else strength
        return marked | {f"-{word}-": _HOST for word in hosts}

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(word.strip("-") for word in self.marked)


@cache
def entries() -> tuple[Entry, ...]:
    names = sorted(path.stem for path in (FOLDER / "concepts").glob("*.txt"))
    return tuple(
        Entry(role, tuple(cues.split()), listing)
        for name in names
        for role, line in rows(f"concepts/{name}")
        for cues, _, listing in [line.partition(":")]
    )


def entries_for(cue: str, pos: str = "") -> list[Entry]:
    """The entries that a word, or a phrase joined by hyphens, leads to."""
    index = _index()
    exact = index.get(f"{cue}/{pos}", [])
    return exact if exact and pos == "v" else index.get(cue, []) + exact


def _is_long(word: str) -> bool:
    return len(re.findall("[aeiouy]+", word.rstrip("e"))) > 2


@cache
def _index() -> dict[str, list[Entry]]:
    index: dict[str, list[Entry]] = {}
    for entry in entries():
        for cue in entry.cues:
            index.setdefault(cue, []).append(entry)
    return index
