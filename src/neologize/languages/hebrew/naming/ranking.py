"""From clues to scored candidates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from neologize.core.candidate import Candidate, Theme
from neologize.core.folder import ModelFolder
from neologize.core.ranker import chance
from neologize.languages.hebrew.letters import words_of
from neologize.languages.hebrew.naming.clues import CHOSEN, Clue
from neologize.languages.hebrew.naming.compounds import compounds
from neologize.languages.hebrew.naming.derived import derived_words
from neologize.languages.hebrew.naming.drafts import Draft, Material, connotation
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.meaning import Meaning
from neologize.languages.hebrew.naming.root_choice import RootRanker, rank_roots
from neologize.languages.hebrew.naming.suffixed import suffixed_words
from neologize.languages.hebrew.naming.term_judge import Description, TermJudge
from neologize.languages.hebrew.sounds import sound_key
from neologize.languages.hebrew.weights import Weights

_EXISTING = "existing.json"
# In log odds. A word that the user asked for leads, and an unpleasant source falls behind.
_CHOSEN, _NEGATIVE = 2.0, -0.8
# What is left of a score for each listed term with the same theme.
_KEPT = {
    "root": 0.9, "pattern": 0.95, "idea": 0.99, "process": 0.97, "head": 0.97, "member": 0.93,
    "words": 0.7,
}  # fmt: skip
_KEPT_UNDEFINED = _KEPT | {"root": 0.1, "process": 1.0, "compound": 0.3}
"""A bare word leaves its defining idea open, so its list goes through more roots."""


@dataclass(frozen=True, eq=False)
class Model:
    roots: RootRanker
    terms: TermJudge
    existing: Weights
    """The log odds that an entry has a definition's meaning."""

    @classmethod
    def load(cls, folder: ModelFolder) -> "Model":
        return cls(RootRanker.load(folder), TermJudge.load(folder), Weights.load(folder, _EXISTING))

    def files(self) -> dict[str, bytes]:
        return self.roots.files() | self.terms.files() | {_EXISTING: self.existing.to_bytes()}


def material_of(
    meaning: Meaning, clues: Sequence[Clue], senses: Senses, roots: RootRanker
) -> Material:
    return Material(meaning, clues, rank_roots(meaning, clues, senses, roots), senses)


def drafts_of(material: Material) -> list[Draft]:
    return [*derived_words(material), *suffixed_words(material), *compounds(material)]


def ranked(material: Material, judge: TermJudge) -> Iterator[tuple[Draft, float]]:
    """Best first, with one draft for each sound."""
    drafts = drafts_of(material)
    odds = judge.log_odds([Description.of(draft, material) for draft in drafts])
    scored = [(d, _score(d, own, material)) for d, own in zip(drafts, odds, strict=True)]
    said = set()
    for draft, score in sorted(scored, key=lambda pair: (-pair[1], pair[0].word)):
        if (sound := tuple(map(sound_key, words_of(draft.word)))) not in said:
            said.add(sound)
            yield draft, score


def candidate_of(draft: Draft, score: float, material: Material) -> Candidate:
    made, lexicon = draft.build(), material.lexicon
    notes = (note for clue in draft.clues for note in connotation(clue.entry, lexicon))
    kept = _KEPT if material.meaning.is_defined else _KEPT_UNDEFINED
    telling = max(draft.clues, key=lambda clue: clue.word.weight)
    parts = {
        "root": max(math.exp(material.standing(clue.entry.radicals)) for clue in draft.clues),
        "translation": min(clue.fit for clue in draft.clues),
    }
    return replace(
        made,
        score=score,
        notes=tuple(dict.fromkeys((*made.notes, *notes))),
        parts=tuple((name, round(min(1.0, value), 3)) for name, value in parts.items()),
        themes=tuple(
            Theme(
                theme,
                kept.get(theme[1], kept[theme[0]]) if theme[0] == "process" else kept[theme[0]],
            )
            for theme in draft.themes
        ),
        territory=telling.word.lemma,
    )


def _score(draft: Draft, odds: float, material: Material) -> float:
    odds += _CHOSEN * max(clue.fit * (clue.relation == CHOSEN) for clue in draft.clues)
    if not material.is_unpleasant:
        odds += _NEGATIVE * any(connotation(clue.entry, material.lexicon) for clue in draft.clues)
    return round(chance(odds), 4)
