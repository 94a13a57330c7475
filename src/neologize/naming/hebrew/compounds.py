"""Compounds in the construct state, and their blends. Loanwords take no part."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from neologize.coinage import Note, Segment
from neologize.languages.hebrew import dictionary, models
from neologize.languages.hebrew.blending import REASONS, blends
from neologize.languages.hebrew.describe import hebrew_coinage
from neologize.languages.hebrew.forms import forms
from neologize.languages.hebrew.inflection import construct, plural
from neologize.languages.hebrew.letters import is_vocalised
from neologize.languages.hebrew.lexicon import LOAN, Entry, Lexicon
from neologize.languages.hebrew.likelihood import likeness
from neologize.languages.hebrew.patterns import find_patterns, listed_pattern
from neologize.languages.hebrew.spelling import plain
from neologize.naming.hebrew.clues import CHOSEN, Clue
from neologize.naming.hebrew.meaning import Meaning
from neologize.naming.hebrew.proposals import Proposal, connotation, path_of
from neologize.naming.hebrew.root_choice import RootChoice

# Each kind of verb, with the patterns of its agent and of its action.
_VERBAL_NOUNS = {
    "pa'al": ("kootel", "ktila"),
    "pi'el": ("mekattel", "kittul"),
    "hif'il": ("maktil", "haktala"),
    "hitpa'el": ("", "hitkattlut"),
    "nif'al": ("", "hikkatlut"),
}
_HEADS = {"genus": 1.0, "broader term": 0.8}
_MODIFIERS = {
    CHOSEN: 1.05,
    "key word": 1.0,
    "part of the word": 0.95,
    "related word": 0.85,
    "whole": 0.7,
}
_IN_USE = 2.2
_BLENDED = 12
_GOOD_SHAPE = 0.6


class Member(NamedTuple):
    """A noun that can stand in a compound."""

    word: str
    """Empty for a head too vague to be worth blending."""
    shown: str
    """As it stands there: a head in the construct state, a modifier perhaps in the plural."""
    root: str
    english: str
    strength: float
    path: str
    notes: tuple[Note, ...] = ()
    verb: str = ""
    """For an agent, the English verb that it does. For a modifier, the verb whose object it is."""


def compounds_and_blends(
    meaning: Meaning, clues: list[Clue], roots: list[RootChoice], lexicon: Lexicon, unpleasant: bool
) -> Iterator[Proposal]:
    if meaning.category.name in ("verb", "adjective"):
        return
    heads, modifiers = _members(meaning, clues, roots, lexicon, unpleasant)
    pairs = [
        (head, modifier, 0.95 * (head.strength * modifier.strength) ** 0.5)
        for head in heads
        for modifier in modifiers
        if head.root != modifier.root
        and head.english != modifier.english
        and head.verb in ("", modifier.verb)
    ]
    pairs.sort(key=lambda pair: -pair[2])
    for head, modifier, score in pairs:
        yield _compound(head, modifier, score)
    for head, modifier, score in pairs[:_BLENDED]:
        yield from _blends(head, modifier, score)
        yield from _blends(modifier, head, score * 0.9)


def _members(
    meaning: Meaning, clues: list[Clue], roots: list[RootChoice], lexicon: Lexicon, unpleasant: bool
) -> tuple[list[Member], list[Member]]:
    standing = {choice.root: (choice.chance / roots[0].chance) ** 0.3 for choice in roots}
    heads, modifiers = [], []
    if meaning.category.head:
        word, english = meaning.category.head
        path = f"the category {meaning.category.name} → {word}"
        heads.append(
            Member(
                "", word, "", english, 0.8 if meaning.generic and not meaning.sense else 0.5, path
            )
        )
    for clue in clues:
        entry, fit, stand_in = clue.translation
        if not entry.root or entry.root == LOAN or entry.is_phrase or clue.word.denied:
            continue
        if not is_vocalised(entry.hebrew):
            continue
        tone, notes = connotation(entry, lexicon, unpleasant)
        member = Member(
            entry.hebrew,
            entry.hebrew,
            entry.root,
            clue.word.lemma,
            fit * tone,
            path_of(clue),
            notes,
        )
        last_part = clue.word.head
        is_head = _HEADS.get(clue.relation, 1.05 * last_part)
        if clue.relation == CHOSEN and meaning.overridden:
            is_head = 0.9 * clue.word.weight * 0.85**clue.word.place
        if is_head and entry.pos == "n" and entry.construct:
            head = member._replace(shown=entry.construct, strength=member.strength * is_head)
            vague = meaning.generic and clue.word.lemma == meaning.genus
            heads.append(head._replace(word="", strength=0.7 * head.strength) if vague else head)
        if clue.relation not in _MODIFIERS or last_part:
            continue
        strength = (
            member.strength
            * _MODIFIERS[clue.relation]
            * standing.get(entry.radicals or (), 0.5 * clue.word.weight)
        )
        member = member._replace(strength=strength)
        if entry.pos == "n":
            shown = (clue.word.plural and entry.gender in ("m", "f") and plural(entry.hebrew)) or ""
            modifiers.append(member._replace(shown=shown or entry.hebrew, verb=clue.word.governor))
        elif entry.pos == "v":
            agent, action = _verbal_nouns(entry, lexicon)
            if action:
                path = f"{member.path} → the action {action}"
                modifiers.append(
                    member._replace(word=action, shown=action, path=path, strength=0.9 * strength)
                )
            bound = construct(agent) if agent and meaning.category.agentive else None
            if bound and not stand_in and clue.word.own_act:
                path = f"{member.path} → the agent {agent}"
                heads.append(
                    member._replace(
                        word=agent,
                        shown=bound,
                        path=path,
                        verb=clue.word.lemma,
                        strength=1.1 * fit * tone,
                    )
                )
    return _strongest(heads), _strongest(modifiers)


def _verbal_nouns(verb: Entry, lexicon: Lexicon) -> list[str]:
    """The one who does it and the doing of it, each empty if this kind of verb has none."""
    kind, root = listed_pattern(verb.pattern, True), verb.radicals
    nouns = []
    for name in _VERBAL_NOUNS.get(kind.latin if kind else "", ("", "")):
        found = (
            forms(root, find_patterns(name)[0], lexicon, models.morphology().forms)
            if name and root
            else []
        )
        # Of the forms that the grammar allows, only one that people write will do.
        written = max(
            (form.word for form in found), key=lambda word: dictionary.zipf(plain(word)), default=""
        )
        nouns.append(written if dictionary.zipf(plain(written)) >= _IN_USE else "")
    return nouns


def _strongest(members: list[Member]) -> list[Member]:
    best: dict[str, Member] = {}
    for member in sorted(members, key=lambda member: -member.strength):
        best.setdefault(member.shown, member)
    return list(best.values())[:8]


def _compound(head: Member, modifier: Member, score: float) -> Proposal:
    word = f"{head.shown} {modifier.shown}"
    build = partial(
        hebrew_coinage,
        word,
        process="compound",
        sources=(head.word or head.shown, modifier.word),
        segments=(Segment(head.shown, (0,)), Segment(" "), Segment(modifier.shown, (1,))),
        kind="construct",
        notes=tuple(dict.fromkeys(head.notes + modifier.notes)),
        derivation=(head.path, modifier.path, f"in the construct state: {word}"),
        parts=(
            ("head", round(min(1, head.strength), 3)),
            ("modifier", round(modifier.strength, 3)),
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
