"""New words from the best roots in the best patterns."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from neologize.languages.hebrew import models
from neologize.languages.hebrew.describe import derived_coinage
from neologize.languages.hebrew.forms import forms
from neologize.languages.hebrew.letters import NOT_FINAL, unvocalised
from neologize.languages.hebrew.lexicon import IRREGULAR, Lexicon
from neologize.languages.hebrew.likelihood import likeness
from neologize.languages.root_pattern import AFFIX, Derivation
from neologize.naming.hebrew.pattern_choice import PatternChoice
from neologize.naming.hebrew.proposals import Proposal, connotation, path_of
from neologize.naming.hebrew.root_choice import DIRECT, RootChoice


def derived_words(
    roots: list[RootChoice], patterns: list[PatternChoice], lexicon: Lexicon, unpleasant: bool
) -> Iterator[Proposal]:
    weights = models.morphology().forms
    formed = [
        (root, pattern, form)
        for root in roots
        for pattern in patterns
        for form in forms(root.root, pattern.pattern, lexicon, weights)[:1]
    ]
    looks = likeness([form.word for _, _, form in formed])
    for (root, pattern, form), look in zip(formed, looks, strict=True):
        tone, notes = connotation(root.clue.translation.entry, lexicon, unpleasant)
        parts = {
            "root": (root.chance / roots[0].chance) ** 0.3 * _directness(root),
            "pattern": pattern.fit**0.35,
            "form": form.chance**0.2 * _transparency(form.derivation),
            "likeness": 0.4 + 0.6 * look,
            "connotation": tone,
        }
        build = partial(
            derived_coinage,
            form.derivation,
            lexicon=lexicon,
            derivation=(path_of(root.clue), f"pattern {pattern.pattern.name}: {pattern.reason}"),
            notes=notes,
            parts=tuple((name, round(value, 3)) for name, value in parts.items()),
        )
        score = 1.0
        for value in parts.values():
            score *= value
        themes = (
            f"root {root.root}",
            f"pattern {pattern.pattern.name}",
            f"idea {root.clue.word.lemma}",
        )
        yield Proposal(form.word, score, themes, build)


def _directness(root: RootChoice) -> float:
    """A root must call the meaning to mind: through a word that plainly shows it, and says it."""
    entry = root.clue.translation.entry
    letters = unvocalised(entry.hebrew).translate(NOT_FINAL)
    hidden = (
        any(r[0] not in letters for r in root.root if r not in "והי") or entry.pattern == IRREGULAR
    )
    return (0.8 if hidden else 1) * (1 if root.clue.relation in DIRECT else 0.7)


def _transparency(form: Derivation) -> float:
    """A reader must see the root in a new word, and be able to say it."""
    radicals = sum(letter.role != AFFIX for letter in form.letters)
    consonants = [letter.consonant for letter in form.letters]
    stutters = any(
        one == other and AFFIX in (form.letters[n].role, form.letters[n + 1].role)
        for n, (one, other) in enumerate(pairwise(consonants))
    )
    stutters |= "polel" in form.choices
    cramped = len(form.root) > 3 and not any(slot.strong for slot in form.pattern.letters)
    return (
        (0.85 if cramped else 1)
        * 0.72 ** max(0, len(form.root) - radicals)
        * (0.75 if stutters else 1)
    )
