"""The rule for roots with a last ה or י (ל"ה), such as ק-נ-ה."""

from collections.abc import Iterator

from neologize.languages.hebrew.letters import (
    FULL_HIRIQ,
    FULL_HOLAM,
    HIRIQ,
    HOLAM,
    PATAH,
    QAMATS,
    SEGOL,
    SHEVA,
    SHORT,
    SHURUQ,
    TSERE,
)
from neologize.languages.root_pattern import (
    AFFIX,
    LAST,
    Change,
    Derivation,
    Letter,
    Letters,
    revowel,
    splice,
)

_HE, _YOD, _VAV, _ALEPH = (Letter(consonant, role=LAST) for consonant in "היוא")
_TAV = Letter("ת")
# Each ending: the vowel of the middle radical, what follows it, and a word that shows it.
_ENDINGS: dict[str, tuple[str, Letters, str]] = {
    "a": (QAMATS, (_HE,), "קָנָה"),
    "e": (SEGOL, (_HE,), "מִבְנֶה"),
    "i": (FULL_HIRIQ, (), "נָקִי"),
    "u": (SHURUQ, (), "תֹּהוּ"),
    "ay": (PATAH, (_ALEPH, _YOD), "בַּנַּאי"),
    "av": (QAMATS, (_VAV,), "עָנָו"),
    "uy": (SHURUQ, (_YOD,), "בָּנוּי"),
    "oy": (FULL_HOLAM, (_YOD,), "נוֹי"),
    "it": (FULL_HIRIQ, (_TAV,), "תַּבְנִית"),
    "ut": (SHURUQ, (_TAV,), "תַּחֲרוּת"),
}


def final_weak(form: Derivation) -> Iterator[Change]:
    last = form.place(LAST) if form.root[-1] == "ה" else None
    if not last:
        return
    letters = form.letters
    if sum(letter.role == LAST for letter in letters) > 1:
        changed = tuple(x._replace(consonant="י") if x.role == LAST else x for x in letters)
        yield Change("last-yod", "the weak last radical is the consonant י", changed)
    elif last + 1 == len(letters) or letters[last].vowel == SEGOL:
        yield from _at_end(form, last)
    else:
        yield from _before_suffix(form, last)


def _at_end(form: Derivation, last: int) -> Iterator[Change]:
    letters = form.letters
    middle, prefix = letters[last - 1], letters[0].consonant * (letters[0].role == AFFIX)

    def ending(name: str, stem: Letters = letters, tag: str = "") -> Change:
        vowel, rest, example = _ENDINGS[name]
        changed = (*revowel(stem, last - 1, vowel)[:last], *rest)
        reason = f"the weak last radical gives the ending of {example}"
        return Change(f"ends-in-{name}{tag}", reason, changed)

    if form.pattern.part_of_speech == "v":
        names = ["a"]
    elif letters[last].vowel == SEGOL:
        names = ["it"]
        if letters[0].vowel == SHEVA and not prefix:
            short = (*revowel(letters, 0, SEGOL)[: last - 1], middle._replace(vowel=SEGOL), _TAV)
            yield ending("it")
            yield Change("ends-in-et", "the weak last radical drops, as in קֶשֶׁת", short)
            return
    elif middle.vowel == SEGOL and not prefix:
        if letters[0].vowel != HOLAM:
            yield ending("i", revowel(letters, 0, SHEVA), "-reduced")
        names = ["i", "u" if letters[0].vowel == HOLAM else "e"]
    elif middle.vowel in (FULL_HIRIQ, HIRIQ):
        names = [{"ת": "it", "מ": "e"}.get(prefix, "i")]
    elif middle.vowel == SHURUQ:
        names = ["ut" if prefix == "ת" else "uy"]
    elif middle.vowel in (HOLAM, FULL_HOLAM):
        names = ["oy"]
    elif prefix or middle.vowel == TSERE:
        names = ["e"]
    else:
        names = ["ay", "e"] if middle.strong or letters[0].vowel == SHEVA else ["e", "av"]
    yield from map(ending, names)


def _before_suffix(form: Derivation, last: int) -> Iterator[Change]:
    letters = form.letters
    before, middle, weak = letters[last - 2 : last + 1]
    prefix = letters[0].consonant * (letters[0].role == AFFIX)

    def consonant(radical: str) -> Change:
        name = {"י": "yod", "ו": "vav", "א": "aleph"}[radical]
        changed = splice(letters, last, 1, Letter(radical, weak.vowel, weak.strong, LAST))
        return Change(
            f"last-{name}", f"the weak last radical is {radical} before a suffix", changed
        )

    def dropped(name: str = "last-drops", opened: str = "") -> Change:
        changed = splice(revowel(letters, last - 1, weak.vowel), last, 1)
        changed = revowel(changed, last - 2, opened) if opened else changed
        return Change(name, "the weak last radical drops before the suffix", changed)

    # Dropping the radical of קַטְלָה opens the first syllable, whose vowel lengthens or reduces.
    opens = middle.vowel == SHEVA and not middle.strong and before.vowel in SHORT
    long = dropped("last-drops-long", QAMATS if before.vowel == PATAH else TSERE)
    suffix = letters[last + 1].consonant if last + 1 < len(letters) else ""
    if middle.vowel == FULL_HIRIQ:
        yod = Letter("י", weak.vowel, True, LAST)
        changed = splice(revowel(letters, last - 1, HIRIQ), last, 1, yod)
        yield Change("last-yod-doubled", "the weak last radical is a doubled י", changed)
    elif middle.vowel not in (SHEVA, QAMATS, TSERE):
        yield consonant("י")
    elif weak.vowel in (SHURUQ, FULL_HIRIQ):
        yield from [dropped("last-drops-short", SHEVA), long] if opens else [dropped()]
        if weak.vowel == SHURUQ and not prefix:
            yield consonant("י" if opens else "א")
    elif suffix != "ה":
        yield consonant("י")
        yield from [long] if opens and weak.vowel == FULL_HOLAM else []
    elif opens:
        yield from (consonant("י"), consonant("ו"), long)
        if middle.consonant in "וי":
            twice = splice(letters, last - 1, 2, middle._replace(vowel=weak.vowel, strong=True))
            yield Change("last-merges", "the weak radicals merge, as in חַיָּה", twice)
    elif prefix in ("מ", "ת") or middle.vowel == SHEVA:
        yield dropped()
        yield from [consonant("א")] if middle.vowel == QAMATS else []
    else:
        yield from map(consonant, "יא" if prefix else "יאו")
