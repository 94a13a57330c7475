"""The rules that hold for every root: metathesis, gutturals and the dagesh."""

from collections.abc import Iterator

from neologize.languages.hebrew.letters import (
    BEGADKEFAT,
    GUTTURALS,
    HATAF_PATAH,
    HATAF_QAMATS,
    HATAF_SEGOL,
    HIRIQ,
    HOLAM,
    NEVER_DOUBLED,
    PATAH,
    QAMATS,
    QAMATS_QATAN,
    QUBUTS,
    SEGOL,
    SHEVA,
    SHIN,
    SHORT,
    SIN,
    SOUNDED_AT_END,
    TSERE,
)
from neologize.languages.root_pattern import (
    AFFIX,
    FIRST,
    LAST,
    Change,
    Derivation,
    Letters,
    revowel,
    splice,
)

_AFTER_SIBILANT = {"ס": "ת", SHIN: "ת", SIN: "ת", "ז": "ד", "צ": "ט"}
_LENGTHENED = {PATAH: QAMATS, HIRIQ: TSERE, QUBUTS: HOLAM}


def metathesis(form: Derivation) -> Iterator[Change]:
    letters = form.letters
    if len(letters) < 4 or letters[1][:2] != ("ת", SHEVA) or letters[1].role != AFFIX:
        return
    tav, first = letters[1:3]
    if first.consonant in _AFTER_SIBILANT:
        infix = tav._replace(consonant=_AFTER_SIBILANT[first.consonant], vowel=first.vowel)
        swapped = splice(letters, 1, 2, first._replace(vowel=SHEVA), infix)
        yield Change("metathesis", "the prefix's ת changes places with a sibilant", swapped)
    elif first.consonant in "דטת":
        reason = "the prefix's ת is absorbed by a like radical"
        yield Change("tav-assimilates", reason, splice(letters, 1, 2, first._replace(strong=True)))
        if first.consonant == "ד":
            yield Change("tav-stays", "the prefix's ת stays before ד", letters)


def guttural_not_doubled(form: Derivation) -> Iterator[Change]:
    letters = form.letters
    for place, (consonant, vowel, strong, role) in enumerate(letters):
        if not (strong and place and consonant in NEVER_DOUBLED):
            continue
        # The sheva of a doubled letter is sounded, which a guttural shows with a hataf.
        vowel = HATAF_PATAH if vowel == SHEVA and consonant != "ר" else vowel
        single = splice(letters, place, 1, letters[place]._replace(vowel=vowel, strong=False))
        before = letters[place - 1].vowel
        plain = Change("no-dagesh", f"{consonant} takes no dagesh", single)
        if before not in _LENGTHENED:
            yield plain
            return
        reason = f"{consonant} takes no dagesh, so the vowel before it lengthens"
        long = Change("compensation", reason, revowel(single, place - 1, _LENGTHENED[before]))
        if consonant == "ר" or role == FIRST:
            yield long
        elif consonant == "א" or (before == QUBUTS and consonant != "ח"):
            yield from (long, plain)
        elif before == PATAH and vowel == QAMATS and consonant in "הח":
            reason = f"{consonant} takes no dagesh, and a patah before its qamats becomes a segol"
            yield from (
                Change("segol-before-guttural", reason, revowel(single, place - 1, SEGOL)),
                plain,
            )
        else:
            yield from (plain, long) if consonant != "ח" else (plain,)
        return


def guttural_prefers_patah(form: Derivation) -> Iterator[Change]:
    """A helping segol beside a guttural opens to a patah."""
    letters = form.letters
    if len(letters) < 3 or letters[-1].vowel or letters[-1].consonant == "ה":
        return
    place = len(letters) - 2
    stressed, helping, last = letters[-3:]
    reason = "a guttural draws a patah"
    opened = revowel(letters, place, PATAH)
    if helping.vowel == TSERE and form.pattern.part_of_speech == "v":
        if last.consonant in SOUNDED_AT_END:
            yield Change("tsere-stays", "the tsere stays before the guttural", letters)
            yield Change("guttural-patah-verb", reason, opened)
    elif helping.vowel != SEGOL:
        return
    elif helping.consonant in GUTTURALS:
        both = revowel(opened, place - 1, PATAH) if stressed.vowel in (SEGOL, TSERE) else opened
        yield Change("guttural-patah", reason, both)
        if helping.role != LAST and last.consonant not in SOUNDED_AT_END:
            yield Change("segol-stays", "the segol stays, as in לֶחֶם", letters)
    elif last.consonant in SOUNDED_AT_END:
        yield Change("guttural-patah", reason, opened)


def guttural_lowers_hiriq(form: Derivation) -> Iterator[Change]:
    letters = form.letters
    first = letters[0]
    opens = first.role == FIRST and first.vowel == HIRIQ and first.consonant in GUTTURALS
    if opens and len(form.root) == 3 and letters[1][1:3] == (SHEVA, False):
        reason = "a guttural lowers the hiriq of a closed syllable, as in עֶזְרָה"
        yield Change("guttural-segol", reason, revowel(letters, 0, SEGOL))
        yield Change("hiriq-stays", "the hiriq stays, as in עִסְקָה", letters)


def guttural_sounded_sheva(form: Derivation) -> Iterator[Change]:
    letters = form.letters
    for place, letter in enumerate(letters):
        if letter.vowel != SHEVA or letter.consonant not in GUTTURALS:
            continue
        if place and letters[place - 1].vowel in SHORT:
            continue
        reason = "a guttural takes a hataf for a sounded sheva"
        after = letters[place + 1 : place + 2]
        if letter.role == AFFIX and after and after[0][:2] in (("א", QAMATS), ("ע", QAMATS)):
            reason = "the prefix takes a segol before a guttural with a qamats, as in הֶעָרָה"
            yield Change("prefix-segol", reason, revowel(letters, place, SEGOL))
            return
        yield Change("hataf", reason, revowel(letters, place, HATAF_PATAH))
        if place == 0 and letter.role == FIRST and letter.consonant in "אע":
            yield Change("hataf-segol", reason, revowel(letters, place, HATAF_SEGOL))
        return


def guttural_closing_syllable(form: Derivation) -> Iterator[Change]:
    """A guttural that would close a syllable may echo the vowel before it."""
    letters = form.letters
    for place, (consonant, vowel, _, role) in enumerate(letters):
        if not (vowel == SHEVA and consonant in GUTTURALS and place):
            continue
        before = letters[place - 1].vowel
        if before not in SHORT or letters[place + 1].vowel == SHEVA:
            continue
        if before == HIRIQ and role == FIRST:
            verbal = letters[0].consonant in "הנ"
            vowels = [SEGOL, PATAH] if verbal or consonant == "ח" else [PATAH, SEGOL]
        elif before == HIRIQ and len(form.root) == 3:
            vowels = [PATAH, HIRIQ, SEGOL]
        else:
            vowels = [before, QAMATS_QATAN] if before == QUBUTS else [before]
        closes = consonant == "ח" or len(form.root) > 3
        for new in vowels:
            yield from _echoes(revowel(letters, place - 1, new), place, closes)
        if before == HIRIQ and len(form.root) > 3:
            reason = "the guttural takes a hataf, as in פִּעֲנוּחַ"
            yield Change("guttural-hataf", reason, revowel(letters, place, HATAF_PATAH))
        return


def _echoes(letters: Letters, place: int, closes: bool) -> list[Change]:
    name, hataf = {
        PATAH: ("a", HATAF_PATAH),
        SEGOL: ("e", HATAF_SEGOL),
        QAMATS_QATAN: ("o", HATAF_QAMATS),
        HIRIQ: ("i", ""),
        QUBUTS: ("u", ""),
    }[letters[place - 1].vowel]
    reason = f"the guttural closes a syllable with the vowel {name}"
    closed = Change(f"guttural-closes-{name}", reason, letters)
    if not hataf:
        return [closed]
    reason = f"the guttural echoes the vowel {name} with a hataf"
    echoed = Change(f"guttural-echoes-{name}", reason, revowel(letters, place, hataf))
    return [closed, echoed] if closes else [echoed, closed]


def furtive_patah(form: Derivation) -> Iterator[Change]:
    *_, before, last = form.letters
    if last.consonant in SOUNDED_AT_END and not last.vowel and before.vowel not in (PATAH, QAMATS):
        letters = revowel(form.letters, len(form.letters) - 1, PATAH)
        yield Change("furtive-patah", "a patah slips in before a final guttural", letters)


def dagesh_lene(form: Derivation) -> Iterator[Change]:
    """בג"ד כפ"ת are hard at the start of a word and after a closed syllable."""
    letters = list(form.letters)
    doubtful = None
    for place, letter in enumerate(letters):
        if letter.consonant not in BEGADKEFAT or letter.strong:
            continue
        if place == 0 or _closes(form.letters, place - 1):
            if place and letter.role == LAST and len(form.root) == 3:
                doubtful = place
            else:
                letters[place] = letter._replace(strong=True)
    reason = 'בג"ד כפ"ת take a dagesh at the start of a word and after a closed syllable'
    soft = tuple(letters)
    if doubtful is not None:
        hard = splice(soft, doubtful, 1, soft[doubtful]._replace(strong=True))
        after_medial = "a last radical stays soft after a medial sheva, as in מַלְכוּת"
        both = [Change("dagesh-last", reason, hard), Change("soft-last", after_medial, soft)]
        yield from reversed(both) if "soft" in form.pattern.traits else both
    elif soft != form.letters:
        yield Change("dagesh-lene", reason, soft)


def _closes(letters: Letters, place: int) -> bool:
    if not place or letters[place].vowel != SHEVA or letters[place].strong:
        return False
    return letters[place - 1].vowel in SHORT
