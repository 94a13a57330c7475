"""Names for a brief."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from neologize.core.candidate import Candidate, Theme
from neologize.core.coinage import Coinage, Note, Segment
from neologize.core.language import Language
from neologize.core.review import soundness
from neologize.core.trained import model_at
from neologize.errors import InputError
from neologize.languages.english.naming import own_words
from neologize.languages.english.naming.bans import Bans
from neologize.languages.english.naming.drafting import Drafting, draft_names
from neologize.languages.english.naming.drafts import Draft
from neologize.languages.english.naming.existing import existing_words
from neologize.languages.english.naming.features import Columns, describe
from neologize.languages.english.naming.judge import Judge
from neologize.languages.english.naming.rationales import rationale
from neologize.naming.namer import Namer, Proposals, Request

# Few puns pass. A playful brief multiplies their odds, which lists a fair one and no poor one.
_PLAYFUL = 3.0
# What is left of a score for each listed name that has the same source word, process or kind.
_SAME_WORD, _SAME_PROCESS, _SAME_KIND = 0.55, 0.97, 0.98
# No process takes more than half of the first ten while another has anything passable.
_HALF_A_PAGE, _PAST_HALF = 4, 0.6
_TELLING = (
    *("included", "benefit", "audience", "feeling", "subject"),
    *("kindred", "further", "tone", "own"),
)
_NO_SUBJECT = Note("no-subject", "what is being named? Say what it is or does, and for whom")


class EnglishNamer(Namer):
    def propose(self, request: Request, language: Language) -> Proposals:
        if request.pos:
            raise InputError("pos is the part of speech of a Hebrew term: leave it out of a name")
        judge = model_at("coin", Judge.load, self.model)
        drafting = draft_names(request)
        brief, territories = drafting.search.brief, drafting.territories
        return Proposals(
            list(_judged(drafting, judge)) if drafting.drafts else [],
            brief.reading,
            [territory.concept for territory in territories if not territory.is_outlying],
            drafting.form,
            existing_words(request.text, drafting.senses, language),
            list(_remarks(request, drafting)),
            [territory.concept for territory in territories if territory.is_outlying],
            partial(_is_banned, drafting.bans, language),
        )

    def penalty(self, coinage: Coinage) -> float:
        if coinage.has_note("offensive"):
            return 1.0  # It keeps its place, so that it is counted as withheld.
        return 0.0 if coinage.has_note("unfortunate") else soundness(coinage) ** 0.5


def _judged(drafting: Drafting, judge: Judge) -> Iterator[Candidate]:
    description = describe(drafting.drafts, drafting.search, drafting.territories)
    chances = _favoured(judge.chances(description), drafting).round(4).tolist()
    parts = _parts(description.columns)
    for draft, score, own in zip(drafting.drafts, chances, parts, strict=True):
        yield Candidate(
            tuple(Segment(*piece) for piece in draft.pieces if piece[0]),
            score,
            draft.process,
            tuple(source.text for source in draft.sources),
            draft.kind,
            (draft.step,),
            parts=own,
            themes=_themes(draft),
            rationale=rationale(draft),
            territory=_territory(draft),
        )


def _favoured(chances: NDArray[np.float64], drafting: Drafting) -> NDArray[np.float64]:
    """What was asked for is lifted, until its best name is level with the best of all."""
    drafts, odds = drafting.drafts, chances / (1 - chances)
    included = [any(s.territory.role == "included" for s in d.sources) for d in drafts]
    blends = [draft.process == "blend" for draft in drafts]
    if any(t.entry and t.entry.style == "playful" for t in drafting.territories):
        odds[blends] *= _PLAYFUL
    for rows in (included, blends if drafting.search.brief.feeling else []):
        if any(rows):
            odds[rows] *= odds.max() / odds[rows].max()
    return odds / (1 + odds)


def _territory(draft: Draft) -> str:
    """That of the source which adds the idea: a benefit first, then the subject, then a word."""
    territories = (source.territory for source in draft.sources)
    return min(territories, key=lambda territory: _TELLING.index(territory.role)).name


def _themes(draft: Draft) -> tuple[Theme, ...]:
    words = {
        word
        for source in draft.sources
        for word in source.text.split()
        if len(word) > 3 or word == source.text
    }
    return (
        *(Theme(("word", word[:5]), _SAME_WORD) for word in sorted(words)),
        Theme(("process", draft.process), _SAME_PROCESS),
        Theme(("page", draft.process), _PAST_HALF, _HALF_A_PAGE),
        Theme(("kind", draft.process, draft.kind), _SAME_KIND),
    )


def _parts(columns: Columns) -> list[tuple[tuple[str, float], ...]]:
    """A few of the judge's features that a person can read, each from 0 to 1."""
    relevance = np.maximum(columns["1.fit"], columns["2.fit"]).clip(0, 1)
    ease = (1.5 - np.asarray(columns["strangeness"]) / 4).clip(0, 1)
    length = (1.3 - np.asarray(columns["letters"]) / 20).clip(0, 1)
    rows = np.stack([relevance, ease, length], 1).astype(float).round(2).tolist()
    return [
        tuple(zip(("relevance", "pronounceability", "length"), row, strict=True)) for row in rows
    ]


def _remarks(request: Request, drafting: Drafting) -> Iterator[Note]:
    brief = drafting.search.brief
    if brief.vague and not request.keywords:
        yield _NO_SUBJECT
    if unknown := own_words.unknown_words(" ".join(brief.subject).lower()):
        words = ", ".join(word[:30] for word in unknown[:5])
        yield Note("unused-words", f"{words} is new to neologize: to build on it, use --include")
    if request.sense is None:
        yield from own_words.other_senses(request.text)


def _is_banned(bans: Bans, language: Language, candidate: Candidate) -> bool:
    texts = [candidate.word, *candidate.sources, *language.parts_of(candidate.word)]
    return any(bans.shows(text) or bans.is_near(text) for text in texts)


PROCESS = EnglishNamer
