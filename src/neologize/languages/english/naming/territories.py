"""The ideas that a brief's names can come from, each retrieved by one part of its reading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from neologize.core.coinage import Concept
from neologize.languages.english.naming import lexicon
from neologize.languages.english.naming.index import Index
from neologize.languages.english.naming.lexicon import BENEFIT, FEELING, FIELD, TONE, Entry, Item
from neologize.meaning.encoder import Encoder, Vectors, unit
from neologize.meaning.reader import Brief

ROLES = (
    "subject",
    "audience",
    "benefit",
    "tone",
    "feeling",
    "own",
    "included",
    "kindred",
    "further",
    "written",
)
"""The last is for names that were written without the tool, which only training sees."""

# A keyword or an audience finds its field, and the gist settles a doubt, as over "bass".
_CONTEXT = 0.45
# Beside the subject's own words, it counts for more: held-out briefs then find their field 73% of
# the time, against 66%.
_CONTEXT_OF_SUBJECT = 3.0
# A field is kept if its fit is this near the best one's.
_FIELD_MARGIN, _MOST_FIELDS = 0.11, 3
# Below these cosines, the nearest entry is about something else.
_LEAST_AUDIENCE, _LEAST_BENEFIT, _LEAST_TONE = 0.58, 0.4, 0.47
# The fit of an entry that has the very words as a cue: about the usual cosine of such a pair.
_CUED = 0.75
# A benefit such as "on lakes" may be a field or a setting, but only if it is plainly so.
_FIELD_HANDICAP = 0.12
_MOST_BENEFITS, _MOST_TONES, _MOST_FEELINGS = 4, 3, 4
_KINDRED_ITEMS = 60
_FURTHER_FIELDS, _FURTHER_BENEFITS = 30, 40


@dataclass(frozen=True, eq=False)
class Territory:
    name: str
    role: str
    about: str
    items: tuple[Item, ...]
    fit: float = 1.0
    """How well it matched when it was found."""
    rank: int = 0
    """Among those with its role."""
    entry: Entry | None = None
    sense: str = ""

    @classmethod
    def of(cls, entry: Entry, role: str, fit: float, rank: int) -> "Territory":
        items = entry.items(*lexicon.GLOSSED, "stems", *lexicon.HALVES)
        return cls(entry.title, role, entry.about, tuple(items), fit, rank, entry)

    @property
    def is_outlying(self) -> bool:
        """Whether it is too far from the brief to be listed, unless a name comes from it."""
        return self.role in ("kindred", "further")

    @property
    def concept(self) -> Concept:
        words = dict.fromkeys(item.word for item in self.items if item.line != "stems")
        return Concept(self.name, self.sense, self.about, tuple(words))


@dataclass(frozen=True)
class Search:
    """The parts of one brief, as the encoder sees them."""

    brief: Brief
    encoder: Encoder
    index: Index
    keywords: Sequence[str] = ()
    """They stand in for the subject, and are read in the brief's context."""
    glosses: Sequence[str] = ()
    """The definitions of senses that the user picked."""

    @cached_property
    def gist(self) -> Vectors:
        return unit(self._embed([" ".join([self.brief.gist, *self.glosses])])[0])

    @cached_property
    def subject(self) -> Vectors:
        if not (parts := self.keywords or self.brief.subject):
            return self.gist
        own = self._embed([", ".join(parts), *self.glosses]).sum(0)
        is_chosen = self.keywords or self.glosses
        return unit(unit(own) + (_CONTEXT if is_chosen else _CONTEXT_OF_SUBJECT) * self.gist)

    @cached_property
    def benefits(self) -> Vectors:
        return self._embed(self.brief.benefits[:_MOST_BENEFITS])

    @cached_property
    def tones(self) -> Vectors:
        return self._embed(self.brief.tone[:_MOST_TONES])

    @cached_property
    def banned(self) -> Vectors:
        return self._embed(self.brief.banned)

    def fields(self) -> list[tuple[Entry, float]]:
        """The subject's likeliest. A word in a chosen sense must not point to its usual field."""
        said = "" if self.glosses else self.brief.gist
        return self.index.fields(self.subject, said)[:_MOST_FIELDS]

    def territories(self) -> list[Territory]:
        found = self._of_keywords() if self.keywords else self._of_brief()
        return _ranked([*found, *self._of_tones()])

    def kindred(self) -> list[Territory]:
        """Single items of any field that are near the whole brief, each under its own entry."""
        if self.brief.feeling or self.keywords:
            return []
        found: dict[Entry, Territory] = {}
        for entry, item, fit in self.index.nearest_items(self.gist, _KINDRED_ITEMS):
            empty = Territory(entry.title, "kindred", entry.about, (), fit, len(found), entry)
            territory = found.get(entry, empty)
            found[entry] = replace(territory, items=(*territory.items, item))
        return list(found.values())

    def further(self) -> list[Territory]:
        """For a brief whose limits leave too few names from the nearest ones."""
        found = [
            *self.index.nearest(self.subject, [FIELD], _FURTHER_FIELDS),
            *self.index.nearest(self.gist, [BENEFIT], _FURTHER_BENEFITS),
        ]
        return _ranked([(entry, "further", fit) for entry, fit in found])

    def _of_tones(self) -> Iterator[tuple[Entry, str, float]]:
        for text, vector in zip(self.brief.tone, self.tones, strict=False):
            cued = [(entry, _CUED) for entry in lexicon.cued_by(text, TONE)]
            for entry, fit in cued[:_MOST_TONES] or self.index.nearest(vector, [TONE], 1):
                if fit >= _LEAST_TONE:
                    yield entry, "tone", fit

    def _of_brief(self) -> Iterator[tuple[Entry, str, float]]:
        nearest = self.index.nearest
        if self.brief.feeling:
            for entry in lexicon.cued_by(self.brief.gist.strip("."), FEELING)[:2]:
                yield entry, "feeling", _CUED
            for part in (self.gist, *self._embed(self.brief.subject[:_MOST_FEELINGS])):
                yield from ((e, "feeling", fit) for e, fit in nearest(part, [FEELING], 1))
            return
        if not self.brief.vague:
            fields = self.fields()
            yield from (
                (e, "subject", fit) for e, fit in fields if fit > fields[0][1] - _FIELD_MARGIN
            )
        for audience in self._embed(self.brief.audience[:1]):
            ((entry, fit),) = nearest(unit(audience + _CONTEXT * self.gist), [FIELD], 1)
            if fit >= _LEAST_AUDIENCE:
                yield entry, "audience", fit
        # A brief that names no benefit still implies some.
        implied = nearest(self.gist, [BENEFIT], 3 if self.brief.vague else 1)
        for entry, fit in (*map(self._benefit, self.brief.benefits, self.benefits), *implied):
            if fit >= _LEAST_BENEFIT or self.brief.vague:
                yield entry, "benefit", fit

    def _of_keywords(self) -> Iterator[tuple[Entry, str, float]]:
        titles = {entry.title: entry for entry in reversed(lexicon.entries())}
        roles = {FIELD: "subject", BENEFIT: "benefit", TONE: "tone", FEELING: "feeling"}
        sections = [FEELING if self.brief.feeling else FIELD, BENEFIT]
        for keyword, vector in zip(self.keywords, self._embed(self.keywords), strict=True):
            ((entry, fit),) = self.index.nearest(unit(vector + _CONTEXT * self.gist), sections, 1)
            entry = titles.get(keyword.lower(), entry)
            yield entry, roles[entry.section], fit

    def _benefit(self, text: str, benefit: Vectors) -> tuple[Entry, float]:
        if len(text.split()) <= 2 and (cued := lexicon.cued_by(text, BENEFIT)):
            return cued[0], _CUED
        (own,), (field,) = (
            self.index.nearest(benefit, [section], 1) for section in (BENEFIT, FIELD)
        )
        return field if field[1] - _FIELD_HANDICAP > own[1] else own

    def _embed(self, texts: Sequence[str]) -> Vectors:
        return self.encoder.embed(texts) if texts else np.zeros((0, len(self.gist)), np.float32)


def _ranked(found: Sequence[tuple[Entry, str, float]]) -> list[Territory]:
    """Each entry once, in the first role that it was found for."""
    territories: dict[str, Territory] = {}
    for entry, role, fit in found:
        rank = sum(other.role == role for other in territories.values())
        if entry.title not in territories:
            territories[entry.title] = Territory.of(entry, role, fit, rank)
    return list(territories.values())
