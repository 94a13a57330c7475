"""The ways to read one word: listed, inflected, behind a prefix, by rule, as a blend or a loan."""

import re
from itertools import product
from typing import NamedTuple

from neologize.languages.hebrew import blending
from neologize.languages.hebrew.analysis import Reading, looks_plural, rank_readings, verb_readings
from neologize.languages.hebrew.inflection.stems import Inflected
from neologize.languages.hebrew.lemmas import fitting_forms, inflected_readings
from neologize.languages.hebrew.letters import (
    GERESH,
    NOT_FINAL,
    is_vocalised,
    parse,
    unvocalised,
    with_final,
)
from neologize.languages.hebrew.lexeme import Lexeme, lexemes
from neologize.languages.hebrew.lexicon import BLEND, LOAN, Lexicon
from neologize.languages.hebrew.matching import fit
from neologize.languages.hebrew.models import Morphology
from neologize.languages.hebrew.novelty import familiarity
from neologize.languages.hebrew.prefixes import goes_with_verb, splits
from neologize.languages.hebrew.roots import write_root
from neologize.languages.hebrew.spelling import plain

# The odds of each kind of reading, against a new word on a known root. They were set on the
# training rows of `hebrew-analyze` and the development half of `hebrew-inflected`.
_LISTED, _INFLECTED, _NEW_VERB, _BLEND, _UNKNOWN_ROOT = 30.0, 10.0, 1.0, 0.3, 0.15
_PREFIXED = {"מ": 0.02, "ה": 0.2}
"""Times the odds of the rest, for each prefix letter. Many patterns start with מ, and some ה."""
_OTHER_PREFIX = 0.3
_UNEXPLAINED = 0.1
"""That the word is none of its readings, which keeps a lone guess from looking certain."""
_IN_WORDNET = 30
_RAREST = 0.005
_FOREIGN = re.compile(
    f"{GERESH}|^(אנטי|אינטר|סופר|מיקרו|פוסט|טרנס|היפר)...|...(ציה|לוגיה|גרפיה|יזם|יסט|יקה|ינג|טור)$"
)
_VERB_PREFIXES = {"": ("",), "ל": ("", "ה")} | dict.fromkeys("יתאנמ", ("", "ה"))
_VERB_SUFFIXES = ("", "תי", "נו", "תם", "תן", "ו")


class Parse(NamedTuple):
    lexeme: Lexeme
    chance: float
    form: Inflected | None = None
    """None for the dictionary form."""
    prefix: str = ""
    reading: Reading | None = None
    """How the rules derive the lexeme, if they were asked."""
    blend: tuple[blending.Blend, Lexeme, Lexeme] | None = None

    @property
    def word(self) -> str:
        """Pointed, and without the prefix."""
        return self.form.word if self.form else self.lexeme.word


def known_parses(word: str, lexicon: Lexicon) -> list[Parse]:
    """As a word of the lexicon, perhaps inflected or behind a prefix. The chances are only odds."""
    found = _known(word, lexicon)
    for prefix, rest in splits(word):
        odds = _PREFIXED.get(prefix[0], _OTHER_PREFIX) * _OTHER_PREFIX ** (len(prefix) - 1)
        # Two letters are some word or other too often to count for much.
        odds *= _OTHER_PREFIX if len(unvocalised(rest)) < 3 else 1
        found += [
            known._replace(chance=known.chance * odds, prefix=prefix)
            for known in _known(rest, lexicon)
            if known.lexeme.pos != "v"
            or goes_with_verb(prefix, known.form.name if known.form else "")
        ]
    return found


def listed_parses(word: str, lexicon: Lexicon, model: Morphology) -> list[Parse]:
    """Likeliest first, with no guess at a new word, which takes far longer."""
    return _merged([_with_root(known, lexicon, model) for known in known_parses(word, lexicon)])


def parses(word: str, lexicon: Lexicon, model: Morphology) -> list[Parse]:
    """Likeliest first."""
    found, ruled = known_parses(word, lexicon), _by_rule(word, lexicon, model)
    rooted = [guess for guess in ruled if lexicon.words_of_root(guess.lexeme.radicals)]
    if found:
        found = [*(_with_root(known, lexicon, model) for known in found), *rooted]
    elif _looks_foreign(word) and not any(_is_exact(guess) for guess in rooted):
        found = [Parse(Lexeme(word, "n", LOAN), 1.0)]
    else:
        found = [*ruled, *_new_verbs(word, lexicon)]
        found += [] if any(map(_is_exact, rooted)) else blends_of(word, lexicon)
        found = found or [Parse(Lexeme(word, "n", LOAN), _UNKNOWN_ROOT)] * _could_be_said(word)
    return _merged(found)


def blends_of(word: str, lexicon: Lexicon) -> list[Parse]:
    """The pairs of known words that blend into this one, keeping nearly all of both."""
    letters, found = plain(word).translate(NOT_FINAL), []
    for cut in range(2, len(letters) - 1) if len(letters) > 4 else ():
        start, end = letters[:cut], letters[cut:]
        heads = _members([start + last for last in ("", "ה", "ת", "ל", "ן")], lexicon)
        tails = heads and _members([first + end for first in ("", start[-1], *"אעה")], lexicon)
        for head, tail in product(heads, tails):
            for blend in blending.blends(head.word, tail.word):
                if fit(word, blend.word) == 1:
                    odds = blend.shape * familiarity(head.entries + tail.entries) ** 0.1
                    odds *= 1 if letters.startswith(plain(head.word).translate(NOT_FINAL)) else 0.3
                    made = Lexeme(blend.word, "n", BLEND)
                    found.append(Parse(made, odds, blend=(blend, head, tail)))
    return _shared(sorted(found, key=lambda found: -found.chance)[:1], _BLEND)


def _members(spellings: list[str], lexicon: Lexicon) -> list[Lexeme]:
    entries = [
        e for text in spellings for e in lexicon.written(with_final(text.translate(NOT_FINAL)))
    ]
    return lexemes(e for e in entries if e.pos != "v" and e.root and is_vocalised(e.hebrew))


def _known(word: str, lexicon: Lexicon) -> list[Parse]:
    entries = [entry for entry in lexicon.with_consonants_of(word) if not entry.is_phrase]
    listed = [
        Parse(lexeme, share)
        for lexeme in lexemes(entries)
        if (share := fit(word, lexeme.word, lexeme.pos == "v"))
    ]
    inflected = [
        Parse(lexeme, share, form) for lexeme, form, share in inflected_readings(word, lexicon)
    ]
    return [*_by_familiarity(listed, _LISTED), *_by_familiarity(inflected, _INFLECTED)]


def _with_root(found: Parse, lexicon: Lexicon, model: Morphology) -> Parse:
    """Hebrew WordNet gives no roots, so its words take that of their likeliest exact reading."""
    lexeme = found.lexeme
    if lexeme.root or not is_vocalised(lexeme.word):
        return found
    if _looks_foreign(lexeme.word):
        return found._replace(lexeme=lexeme._replace(root=LOAN))
    for reading, _ in rank_readings(lexeme.word, lexicon, model.forms, model.readings):
        root, pattern = reading.derivation[:2]
        fits = (pattern.part_of_speech == "v") == (lexeme.pos == "v")
        if fits and reading.word == lexeme.word and len(root) < 5:
            rooted = lexeme._replace(root=write_root(root), pattern=pattern.name)
            return found._replace(lexeme=rooted, reading=reading)
    return found


def _by_familiarity(found: list[Parse], odds: float) -> list[Parse]:
    """Each comes with how well it fits, and the best fit scales the odds of them all."""
    best = max((each.chance for each in found), default=0.0)
    weighed = [p._replace(chance=p.chance * familiarity(p.lexeme.entries) ** 0.5) for p in found]
    return _shared(weighed, odds * best)


def _shared(found: list[Parse], odds: float) -> list[Parse]:
    total = sum(each.chance for each in found)
    return [each._replace(chance=odds * each.chance / total) for each in found]


def _by_rule(word: str, lexicon: Lexicon, model: Morphology) -> list[Parse]:
    found = []
    for reading, chance in rank_readings(word, lexicon, model.forms, model.readings):
        root, pattern = reading.derivation.root, reading.derivation.pattern
        if not (reading.suffix and pattern.part_of_speech == "v"):
            lexeme = Lexeme(reading.word, pattern.part_of_speech, write_root(root), pattern.name)
            found.append(
                Parse(lexeme, chance * _plausibility(reading, word, lexicon), reading=reading)
            )
    if not found:
        return []
    best = max(found, key=lambda guess: guess.chance)
    return _shared(found, 1.0 if lexicon.words_of_root(best.lexeme.radicals) else _UNKNOWN_ROOT)


def _plausibility(reading: Reading, typed: str, lexicon: Lexicon) -> float:
    """What the model cannot know, as it learns from dictionary forms that it takes for new."""
    root = reading.derivation.root
    plural = reading.suffix and looks_plural(typed)
    # Hebrew WordNet gives no roots, but it does say which vocalisations are words.
    if (plural or not (reading.suffix or reading.misfit)) and lexicon.pointed(reading.word):
        return _IN_WORDNET
    return 0.1 if len(root) == 5 and not lexicon.words_of_root(root) else 1.0


def _new_verbs(word: str, lexicon: Lexicon) -> list[Parse]:
    """Forms of verbs that the lexicon lacks."""
    letters = unvocalised(word)
    stems = {
        with_final(start + core): None
        for (prefix, starts), suffix in product(_VERB_PREFIXES.items(), _VERB_SUFFIXES)
        if letters.startswith(prefix) and letters.endswith(suffix) and (prefix or suffix)
        for core in [letters[len(prefix) : len(letters) - len(suffix)]]
        for start in starts
    }
    found = []
    for reading in (r for stem in stems if len(stem) > 2 for r in verb_readings(stem, lexicon)):
        root, pattern = reading.derivation.root, reading.derivation.pattern
        lexeme = Lexeme(reading.word, "v", write_root(root), pattern.name)
        odds = _NEW_VERB * (1 if lexicon.words_of_root(root) else _UNKNOWN_ROOT)
        odds /= 1 + sum(step.place for step in reading.derivation.steps)
        found += [
            Parse(lexeme, odds * share, form, reading=reading)
            for form, share in fitting_forms(word, lexeme, owned=False)
            # A participle is among the patterns, and so has been read by rule.
            if not form.name.startswith("present")
        ]
    best = max((each.chance for each in found), default=0.0)
    # Only an ending such as ־תי is better evidence than a noun's pattern.
    return _shared(found, best * (3 if letters.endswith(_VERB_SUFFIXES[1:]) else 0.2))


def _is_exact(guess: Parse) -> bool:
    return guess.reading is not None and not (guess.reading.suffix or guess.reading.misfit)


def _looks_foreign(word: str) -> bool:
    first = parse(word)[0]
    soft = is_vocalised(word) and first.consonant in "בפ" and not first.strong
    return (soft and len(parse(word)) > 4) or bool(_FOREIGN.search(plain(word)))


def _could_be_said(word: str) -> bool:
    letters = unvocalised(word)[:-1]
    return len(letters) > 2 and letters.translate(NOT_FINAL) == letters


def _merged(found: list[Parse]) -> list[Parse]:
    """A listed word that the rules give too is one reading, with their derivation."""
    total = sum(each.chance for each in found) + _UNEXPLAINED
    merged: list[Parse] = []
    for new in sorted(found, key=lambda each: (not each.lexeme.entries, -each.chance)):
        for place, old in enumerate(merged):
            if _is_same(old, new):
                merged[place] = _joined(old, new)
                break
        else:
            merged.append(new)
    ranked = sorted(merged, key=lambda each: -each.chance)
    likely = [p for place, p in enumerate(ranked) if not place or p.chance >= _RAREST * total]
    return [each._replace(chance=each.chance / total) for each in likely]


def _is_same(old: Parse, new: Parse) -> bool:
    if (old.prefix, old.lexeme.pos == "v") != (new.prefix, new.lexeme.pos == "v"):
        return False
    suffixed = new.reading is not None and new.reading.suffix and old.form is not None
    if old.lexeme.word != new.lexeme.word or (old.word != new.word and not suffixed):
        return False
    if not old.lexeme.entries:
        return old.lexeme == new.lexeme or old.lexeme[2:] == new.lexeme[2:]
    return old.lexeme.root in ("", new.lexeme.root) or not new.lexeme.entries


def _joined(old: Parse, new: Parse) -> Parse:
    lexeme, reading = old.lexeme, old.reading
    agrees = lexeme.root in ("", new.lexeme.root) and lexeme.pattern in ("", new.lexeme.pattern)
    if new.reading and not reading and agrees:
        lexeme = lexeme._replace(root=new.lexeme.root, pattern=new.lexeme.pattern)
        reading = new.reading
    return old._replace(lexeme=lexeme, chance=old.chance + new.chance, reading=reading)
