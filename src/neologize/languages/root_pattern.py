"""What is true of any root-and-pattern language.

A pattern is a row of letters, some of which stand for radicals. Putting a root into it gives the
naive combination, and a language's ordered rules turn that into a word. A rule may offer several
outcomes, so one root and pattern can have several derivations.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Root = tuple[str, ...]

AFFIX, FIRST, MIDDLE, LAST = range(4)
"""The roles of a letter. A root of four has two middle radicals."""


class Letter(NamedTuple):
    """A consonant with the vowel after it."""

    consonant: str
    vowel: str = ""
    strong: bool = False
    """Marked as doubled or hard: a dagesh, a shadda."""
    role: int = AFFIX


Letters = tuple[Letter, ...]


@dataclass(frozen=True)
class Pattern:
    name: str
    """Vocalised, on the language's placeholder root."""
    latin: str
    part_of_speech: str
    """`n`, `a` or `v`."""
    meaning: str
    examples: tuple[str, ...]
    letters: Letters
    traits: frozenset[str] = frozenset()
    """What the language's rules need to know besides the letters."""


class Change(NamedTuple):
    """One outcome of a rule."""

    name: str
    reason: str
    letters: Letters


class Step(NamedTuple):
    change: Change
    place: int
    """Where the outcome stands among those of its rule. The usual one is 0."""
    optional: bool
    """Whether the rule had other outcomes."""


class Derivation(NamedTuple):
    root: Root
    pattern: Pattern
    letters: Letters
    steps: tuple[Step, ...] = ()

    def place(self, role: int) -> int | None:
        """Where the first letter with this role stands, if it survives."""
        for place, letter in enumerate(self.letters):
            if letter.role == role:
                return place
        return None

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(step.change.name for step in self.steps if step.optional)


Rule = Callable[[Derivation], Iterable[Change]]
"""Gives nothing where it does not apply, else its outcomes with the usual one first."""


def interleave(root: Root, template: Letters) -> Letters:
    """The naive combination. A long root packs its middle radicals into the middle slot."""
    radical = {FIRST: root[0], MIDDLE: root[-2], LAST: root[-1]}
    letters: list[Letter] = []
    for consonant, vowel, strong, role in template:
        if role == MIDDLE and len(root) > 3:
            letters += [Letter(extra, role=MIDDLE) for extra in root[1:-2]]
            strong = False
        letters.append(Letter(radical.get(role, consonant), vowel, strong, role))
    return tuple(letters)


def derive(start: Derivation, rules: Sequence[Rule]) -> list[Derivation]:
    """Every way through the rules. The first takes the usual outcome of each."""
    forms = [start]
    for rule in rules:
        grown = []
        for form in forms:
            changes = list(rule(form))
            if not changes:
                grown.append(form)
            for place, change in enumerate(changes):
                steps = (*form.steps, Step(change, place, len(changes) > 1))
                grown.append(Derivation(form.root, form.pattern, change.letters, steps))
        forms = grown
    return forms


def revowel(letters: Letters, place: int, vowel: str) -> Letters:
    old = letters[place]
    return splice(letters, place, 1, Letter(old.consonant, vowel, old.strong, old.role))


def splice(letters: Letters, place: int, count: int, *new: Letter) -> Letters:
    """Replace `count` letters from `place` on."""
    return (*letters[:place], *new, *letters[place + count :])
