"""From a root and a pattern to every word that the rules allow."""

from functools import lru_cache

from neologize.languages.hebrew import phonology, weak_roots
from neologize.languages.hebrew.final_weak_roots import final_weak
from neologize.languages.hebrew.hollow_roots import hollow
from neologize.languages.hebrew.letters import (
    FULL_HIRIQ,
    PATAH,
    QAMATS,
    SEGOL,
    SHEVA,
    SHORT,
    TSERE,
    write,
)
from neologize.languages.hebrew.roots import dotted, write_root
from neologize.languages.root_pattern import (
    FIRST,
    LAST,
    MIDDLE,
    Change,
    Derivation,
    Letters,
    Pattern,
    Root,
    Rule,
    Step,
    derive,
    interleave,
    revowel,
)

RULES: tuple[Rule, ...] = (
    hollow,
    weak_roots.doubled,
    final_weak,
    weak_roots.final_aleph,
    weak_roots.initial_yod,
    weak_roots.initial_nun,
    phonology.metathesis,
    phonology.guttural_not_doubled,
    phonology.guttural_prefers_patah,
    phonology.guttural_lowers_hiriq,
    phonology.guttural_sounded_sheva,
    phonology.guttural_closing_syllable,
    phonology.furtive_patah,
    phonology.dagesh_lene,
)


@lru_cache(maxsize=8_000)
def derivations(root: Root, pattern: Pattern) -> tuple[Derivation, ...]:
    """The usual one comes first. There is none if the pattern has no room for the root."""
    root = dotted(root)
    if len(root) == 3:
        if "long" in pattern.traits:
            return ()
        return tuple(derive(Derivation(root, pattern, interleave(root, pattern.letters)), RULES))
    template = _widened(pattern.letters)
    if template is None:
        return ()
    letters = tuple(
        letter._replace(vowel=SHEVA) if letter.role == MIDDLE and not letter.vowel else letter
        for letter in interleave(root, template)
    )
    step = Step(Change("long-root", "the middle radicals share one slot", letters), 0, False)
    return tuple(derive(Derivation(root, pattern, letters, (step,)), RULES))


def explain(form: Derivation) -> list[str]:
    """The naive combination, then each rule with what it made of the word."""
    naive = write(interleave(form.root, form.pattern.letters))
    lines = [f"{write_root(form.root)} in {form.pattern.name}: {naive}"]
    for (name, reason, letters), _, _ in form.steps:
        lines.append(f"{name}: {reason}: {write(letters)}")
    word = write(form.letters)
    if final := next((c for c in word[-2:] if c in "ךםןףץ"), None):
        lines.append(f"final-letter: the last letter is written {final}: {word}")
    return lines


def _widened(template: Letters) -> Letters | None:
    """The template with a short vowel before its middle slot, so that a cluster can follow."""
    roles = [letter.role for letter in template]
    if FIRST not in roles or roles.count(LAST) != 1:
        return None
    first = roles.index(FIRST)
    vowel, middle, last = template[first].vowel, template[first + 1], template[first + 2]
    if vowel in SHORT:
        return None if middle.vowel == SEGOL and not last.vowel else template
    tool = template[0][:2] == ("מ", PATAH) and middle.vowel not in (QAMATS, FULL_HIRIQ)
    if first == 1 and tool:
        # מַקְטֵל borrows the shape of the pi'el participle: מְעַרְבֵּל, מְעַרְבֹּלֶת.
        template = revowel(revowel(template, 0, SHEVA), 1, PATAH)
        reduces = middle.vowel == TSERE and last.vowel
        return revowel(template, 2, SHEVA) if reduces else template
    return None
