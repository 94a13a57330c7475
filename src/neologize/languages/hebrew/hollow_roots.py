"""The rule for roots with a middle ו or י (ע"ו and ע"י), such as ק-ו-מ."""

from collections.abc import Iterator

from neologize.languages.hebrew.letters import (
    FULL_HIRIQ,
    FULL_HOLAM,
    FULL_TSERE,
    HIRIQ,
    HOLAM,
    PATAH,
    QAMATS,
    QAMATS_QATAN,
    QUBUTS,
    SEGOL,
    SHEVA,
    SHURUQ,
    TSERE,
)
from neologize.languages.hebrew.roots import is_hollow
from neologize.languages.hebrew.weak_roots import closed_by_first, polel
from neologize.languages.root_pattern import MIDDLE, Change, Derivation, Letter, revowel, splice

_NAMES = {
    FULL_HOLAM: "o",
    HOLAM: "o",
    SHURUQ: "u",
    FULL_HIRIQ: "i",
    FULL_TSERE: "ey",
    TSERE: "e",
    QAMATS: "a",
    PATAH: "a",
    SHEVA: "sheva",
}
# The vowels that can stand for the first two of a pattern without a prefix, usual ones first.
_CONTRACTIONS = {
    (SHEVA, FULL_HIRIQ): (FULL_HIRIQ,),
    (SHEVA, SHURUQ): (SHURUQ,),
    (SHEVA, FULL_HOLAM): (FULL_HOLAM,),
    (SHEVA, HOLAM): (HOLAM,),
    (QAMATS, PATAH): (QAMATS,),
    (QAMATS, QAMATS): (QAMATS,),
    (QAMATS, TSERE): (TSERE, QAMATS),
    (QAMATS, SHURUQ): (SHURUQ,),
    (QAMATS, HOLAM): (FULL_HOLAM,),
    (QAMATS, FULL_HOLAM): (FULL_HOLAM,),
    (FULL_HOLAM, TSERE): (QAMATS,),
    (TSERE, SEGOL): (FULL_HIRIQ, FULL_TSERE),
    (HOLAM, SEGOL): (FULL_HOLAM, SHURUQ),
    (HIRIQ, SHEVA): (FULL_HIRIQ, FULL_TSERE),
    (SEGOL, SHEVA): (FULL_TSERE,),
    (PATAH, SHEVA): (QAMATS, FULL_TSERE, SHURUQ, FULL_HOLAM),
    (QUBUTS, SHEVA): (SHURUQ,),
    (QAMATS_QATAN, SHEVA): (FULL_HOLAM,),
}


def hollow(form: Derivation) -> Iterator[Change]:
    middle = form.place(MIDDLE) if is_hollow(form.root) else None
    if not middle:
        return
    letters = form.letters
    vowels = letters[middle - 1].vowel, letters[middle].vowel

    def consonant(radical: str) -> Change:
        changed = tuple(x._replace(consonant=radical) if x.role == MIDDLE else x for x in letters)
        name = "middle-yod" if radical == "י" else "middle-vav"
        return Change(name, f"the middle radical is the consonant {radical}", changed)

    if letters[middle].strong:
        yield from map(consonant, "וי" if form.root[1] == "ו" and form.root[2] in "חע" else "יו")
        yield from filter(None, [polel(form, middle)])
        return
    if closed_by_first(form):
        for prefix, stem in _after_prefix(form, middle):
            yield _contract(form, middle, stem, prefix)
        if letters[0][:2] in (("ה", SEGOL), ("נ", HIRIQ)) or _like_initial_nun(form):
            stem = FULL_HOLAM if letters[0].consonant == "נ" else vowels[1]
            first = letters[middle - 1]._replace(vowel=stem, strong=True)
            reason = "the middle radical drops, and the first is doubled"
            yield Change("middle-drops", reason, splice(letters, middle - 1, 2, first))
    elif vowels == (SEGOL, SEGOL) and middle + 2 == len(letters):
        for name, stem, weak in (
            ("ayi", PATAH, Letter("י", HIRIQ, role=MIDDLE)),
            ("ave", QAMATS, Letter("ו", SEGOL, role=MIDDLE)),
        ):
            changed = splice(revowel(letters, middle - 1, stem), middle, 1, weak)
            yield Change(f"middle-{name}", "the middle radical glides, as in בַּיִת and מָוֶת", changed)
    elif sum(letter.role == MIDDLE for letter in letters) == 1:
        if vowels[0] == FULL_HOLAM:
            twin = Letter(form.root[2], vowels[1], role=MIDDLE)
            reason = "the last radical is repeated in place of the middle one"
            repeated = [Change("polel", reason, splice(letters, middle, 1, twin))]
        else:
            repeated = []
        yield from (_contract(form, middle, stem) for stem in _CONTRACTIONS.get(vowels, ()))
        yield from repeated
    yield from map(consonant, "יו" if form.root[1] == "י" else "וי")


def _like_initial_nun(form: Derivation) -> bool:
    """A few roots double their first radical in the hif'il: הִנִּיחַ, הִסִּית."""
    return form.root[0] in "נסל" and form.pattern.name[:2] in ("הִ", "הַ", "הֻ", "מֻ")


def _after_prefix(form: Derivation, middle: int) -> list[tuple[str, str]]:
    """The vowels of the prefix and of the stem. The prefix's reduces away from the stress."""
    prefix, vowel = form.letters[middle - 2], form.letters[middle].vowel
    ending = form.letters[middle + 1].vowel
    if prefix.vowel == QUBUTS:
        return [(SHURUQ, vowel)]
    if ending == SEGOL:
        return [(SHEVA, HOLAM)]
    if ending:
        if prefix.consonant in "הא":
            return [(SHEVA, QAMATS)]
        stems = (FULL_HOLAM, SHURUQ, FULL_HIRIQ)
        usual = FULL_HIRIQ if form.root[1] == "י" else FULL_HOLAM
        usual = SHURUQ if prefix.consonant == "ת" or vowel == SHURUQ else usual
        return [(SHEVA, stem) for stem in sorted(stems, key=lambda stem: stem != usual)]
    if vowel == FULL_HIRIQ:
        return [(QAMATS if prefix.consonant == "ת" else TSERE, vowel)]
    if vowel == SHURUQ:
        return [(QAMATS, vowel)]
    if prefix.consonant == "ה":
        return []
    rarer = [(TSERE, FULL_HOLAM), (SHEVA, QAMATS)] if prefix.vowel == HIRIQ else []
    rarer += [(QAMATS, QAMATS)] if vowel == QAMATS else []
    return [(QAMATS, FULL_HOLAM), *(rarer if prefix.consonant == "מ" else [])]


def _contract(form: Derivation, middle: int, stem: str, prefix: str = "") -> Change:
    letters = splice(revowel(form.letters, middle - 1, stem), middle, 1)
    name = f"middle-to-{_NAMES[stem]}"
    if prefix:
        letters, name = revowel(letters, middle - 2, prefix), f"{name}-after-{_NAMES[prefix]}"
    return Change(name, "the middle radical becomes a long vowel", letters)
