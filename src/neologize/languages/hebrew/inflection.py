"""The little inflection that compounds and blends need."""

from neologize.languages.hebrew import dictionary
from neologize.languages.hebrew.letters import (
    BEGADKEFAT,
    FULL_HIRIQ,
    FULL_HOLAM,
    GUTTURALS,
    HATAF_PATAH,
    HIRIQ,
    HOLAM,
    PATAH,
    QAMATS,
    QAMATS_QATAN,
    SEGOL,
    SHEVA,
    SHURUQ,
    TSERE,
    parse,
    reduced_vowel,
    write,
)
from neologize.languages.hebrew.sounds import is_segolate
from neologize.languages.hebrew.spelling import plain
from neologize.languages.root_pattern import Letter, Letters, revowel

_ATTESTED_ZIPF = 2.5
_IM, _OT = (FULL_HIRIQ, Letter("מ")), (FULL_HOLAM, Letter("ת"))
_DUAL = (PATAH, Letter("י", HIRIQ), Letter("מ"))


def construct(word: str) -> str | None:
    """The construct state, for the shapes where it follows from the word alone."""
    letters = parse(word)
    if len(letters) < 3:
        return None
    if is_segolate(letters):
        return word if letters[-2].consonant not in "וי" else None
    before, last = letters[-2:]
    # The qamats of הַקְטָלָה stays too.
    stays = letters[0].consonant == "ה" == last.consonant and letters[0].vowel in (
        PATAH,
        HATAF_PATAH,
    )
    if not stays and any(letter.vowel in (QAMATS, TSERE) for letter in letters[:-2]):
        # The qamats of מְקָרֵר stands in for a dagesh, and stays.
        return word if letters[0][:2] == ("מ", SHEVA) and before.vowel == TSERE else None
    if last.consonant == "ה" and before.vowel == QAMATS:
        return write((*revowel(letters, len(letters) - 2, PATAH)[:-1], Letter("ת")))
    if last.consonant == "ה":
        return write(revowel(letters, len(letters) - 2, TSERE))
    if before.vowel == QAMATS and not last.vowel and last.consonant != "א":
        return write(revowel(letters, len(letters) - 2, PATAH))
    return word


def plural(word: str) -> str | None:
    """The plural, for regular shapes. Which ending a noun takes is read off the frequency list."""
    letters = parse(word)
    if len(letters) < 2:
        return None
    options = []
    if len(letters) == 3 and is_segolate(letters):
        if letters[0].vowel != HOLAM and letters[1].consonant not in "וי":
            stem = _reduced(revowel(letters, 1, QAMATS))
            options = [_ended(stem, *_IM), _ended(stem, *_OT), _ended(bound_stem(letters), *_DUAL)]
    elif letters[-1].consonant == "ת" and is_segolate(letters):
        stem = (
            letters[:-1]
            if letters[-3].vowel == HOLAM
            else revowel(letters[:-1], len(letters) - 3, QAMATS)
        )
        options = [_ended(stem, *_OT)]
    elif letters[-1].consonant == "ה":
        if len(letters) > 3 and letters[-2].vowel == QAMATS and letters[-3].vowel != SHEVA:
            options = [_ended(letters[:-1], *_OT), _ended(letters[:-1], *_IM)]
    elif letters[-2].vowel in (QAMATS, FULL_HIRIQ, FULL_HOLAM, SHURUQ):
        pretonic = len(letters) == 3 and letters[0].vowel == QAMATS and letters[1].consonant != "ר"
        pretonic = pretonic and not letters[1].strong
        sure = pretonic or all(letter.vowel not in (QAMATS, TSERE) for letter in letters[:-2])
        if sure and letters[-1].consonant != "ת":
            stem = _reduced(letters) if pretonic else letters
            options = [_ended(stem, *_IM), _ended(stem, *_OT)]
    best = max(options, key=lambda option: dictionary.zipf(plain(option)), default=None)
    return best if best and dictionary.zipf(plain(best)) >= _ATTESTED_ZIPF else None


def bound_stem(letters: Letters) -> Letters:
    """A segolate as it stands before a suffix: רֶמֶז is רַמְז, and סֵפֶר is סִפְר."""
    first, middle, last = letters
    vowel = {TSERE: HIRIQ, HOLAM: QAMATS_QATAN, SEGOL: PATAH}.get(first.vowel, PATAH)
    echoes = middle.consonant in GUTTURALS and vowel == PATAH
    return (
        first._replace(vowel=vowel),
        middle._replace(vowel=HATAF_PATAH if echoes else SHEVA),
        last._replace(strong=last.consonant in BEGADKEFAT and not echoes),
    )


def _reduced(letters: Letters) -> Letters:
    return revowel(letters, 0, reduced_vowel(letters[0]))


def _ended(stem: Letters, vowel: str, *ending: Letter) -> str:
    return write((*revowel(stem, len(stem) - 1, vowel), *ending))
