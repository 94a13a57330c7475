"""Compounds in the construct state, and their blends."""

from collections.abc import Iterator
from functools import partial

from neologize.coinage import Segment
from neologize.languages.hebrew.blending import REASONS, blends
from neologize.languages.hebrew.describe import hebrew_coinage
from neologize.languages.hebrew.lexicon import Lexicon
from neologize.languages.hebrew.likelihood import likeness
from neologize.naming.hebrew.clues import Clue
from neologize.naming.hebrew.meaning import Meaning
from neologize.naming.hebrew.members import Member, members
from neologize.naming.hebrew.proposals import Proposal
from neologize.naming.hebrew.root_choice import RootChoice

_BLENDED = 12
_GOOD_SHAPE = 0.6


def compounds_and_blends(
    meaning: Meaning, clues: list[Clue], roots: list[RootChoice], lexicon: Lexicon, unpleasant: bool
) -> Iterator[Proposal]:
    if meaning.category.name in ("verb", "adjective"):
        return
    heads, modifiers = members(meaning, clues, roots, lexicon, unpleasant)
    pairs = [
        (head, modifier, 0.95 * (head.strength * modifier.strength) ** 0.5)
        for head in heads
        for modifier in modifiers
        if head.root != modifier.root
        and head.english[:4] != modifier.english[:4]
        and head.verb in ("", modifier.verb)
    ]
    pairs.sort(key=lambda pair: -pair[2])
    for head, modifier, score in pairs:
        yield _compound(head, modifier, score)
    for head, modifier, score in pairs[:_BLENDED]:
        yield from _blends(head, modifier, score)
        yield from _blends(modifier, head, score * 0.9)


def _compound(head: Member, modifier: Member, score: float) -> Proposal:
    word = f"{head.shown} {modifier.shown}"
    build = partial(
        hebrew_coinage,
        word,
        process="compound",
        sources=(head.word or head.shown, modifier.word or modifier.shown),
        segments=(Segment(head.shown, (0,)), Segment(" "), Segment(modifier.shown, (1,))),
        kind="construct",
        notes=tuple(dict.fromkeys(head.notes + modifier.notes)),
        derivation=(head.path, modifier.path, f"in the construct state: {word}"),
        parts=(
            ("head", round(min(1, head.strength), 3)),
            ("modifier", round(min(1, modifier.strength), 3)),
        ),
    )
    themes = ("process compound", f"head {head.english}", f"modifier {modifier.english}")
    return Proposal(
        word, min(1, score), (*themes, f"pair {head.english} {modifier.english}"), build
    )


def _blends(first: Member, second: Member, score: float) -> Iterator[Proposal]:
    if not (first.word and second.word):
        return
    found = [blend for blend in blends(first.word, second.word)[:1] if blend.shape >= _GOOD_SHAPE]
    for blend, look in zip(found, likeness([blend.word for blend in found]), strict=True):
        build = partial(
            hebrew_coinage,
            blend.word,
            process="blend",
            sources=(first.word, second.word),
            segments=blend.segments,
            kind=blend.kind,
            notes=tuple(dict.fromkeys(first.notes + second.notes)),
            derivation=(first.path, second.path, f"{blend.kind}: {REASONS[blend.kind]}"),
            parts=(("shape", round(blend.shape, 3)), ("likeness", round(look, 3))),
        )
        value = min(1, score) * blend.shape * (0.5 + 0.4 * look)
        yield Proposal(blend.word, value, ("process blend",), build)
