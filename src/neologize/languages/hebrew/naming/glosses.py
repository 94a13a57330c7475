"""What a word of a Hebrew definition can be, and its English, out of context."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from neologize.languages.english import wordnet
from neologize.languages.english.lexicon import zipf
from neologize.languages.hebrew import models
from neologize.languages.hebrew.inflection.binyanim import HIFIL, PAAL, PIEL
from neologize.languages.hebrew.inflection.stems import Inflected
from neologize.languages.hebrew.letters import is_hebrew, is_vocalised, unvocalised, with_final
from neologize.languages.hebrew.lexeme import lexemes
from neologize.languages.hebrew.lexicon import ATTESTED, WORDNET, Entry, Lexicon
from neologize.languages.hebrew.naming.index import glosses_of
from neologize.languages.hebrew.naming.tables import rows
from neologize.languages.hebrew.naming.translation import usual_words
from neologize.languages.hebrew.novelty import familiarity
from neologize.languages.hebrew.parsing import Parse, known_parses, parses
from neologize.languages.hebrew.patterns import listed_pattern
from neologize.languages.hebrew.prefixes import splits
from neologize.languages.hebrew.spelling import plain

_PREFIXES = {"ו": "and", "ש": "that", "ה": "the", "ב": "in", "כ": "as", "ל": "for", "מ": "from"}
_BEFORE_FUNCTION_WORD = ("", "ו", "ש", "וש", "כש")
_ACTIVE_OF = {
    "nif'al": PAAL, "niktal": PAAL, "katul": PAAL, "pu'al": PIEL, "mekuttal": PIEL,
    "hitpa'el": PIEL, "mitkattel": PIEL, "huf'al": HIFIL, "muktal": HIFIL,
}  # fmt: skip
_PASSIVE, UNDERGONE = re.compile("נ|[מה]ת|..?ו|להי"), "present passive"
_WITH_OBJECT, _SUFFIXED = re.compile("(ו?ל..+)(.)[והםן]"), 0.1
_KINDS_OF_WATER = ("שתייה", "שתיה", "שופכין", "שפכים", "שטיפה", "שיטפונות")
"""After מי, any other word in ש opens a clause about someone."""
_NEGATIVE = re.compile("no|lack")
_UNUSUAL = re.compile("future|first person|second person")
_FAMILIAR, _LEAST_FAMILIAR = 0.4, 60
"""For each unit of a word's log familiarity: בעיר is "in a city" before it is "combustible"."""
_LONGEST_WORD = 20
# A gloss's log odds are its English word's Zipf frequency, less so much for each Hebrew word that
# translates it better. An attested word's own gloss counts as a common word.
_LATER, _UNLISTED, _GLOSSED = 0.8, 2, 5.5
_SHORT, _PREFIXED = -1.5, 1.2
"""A text is mostly in full spelling, and has more prepositions than a list of words does."""
_USUAL, _ONLY_IN_WORDNET = 1.0, -2.0
"""The log odds of a word that definitions often have, and of one that they seldom do."""


class Gloss(NamedTuple):
    parse: Parse
    entry: Entry
    english: str

    @property
    def form(self) -> str:
        return self.parse.form.name if self.parse.form else ""


def in_units(words: list[str], lexicon: Lexicon) -> list[str]:
    """With each two words as one if English has one word for them: כלי טיס, רב פעמי."""
    found: list[str] = []
    for word in words:
        if found[-1:] == ["מי"] and word.startswith("ש") and word not in _KINDS_OF_WATER:
            found[-1] = "מישהו"
        if word == "שום" and any(_NEGATIVE.search(function_word(each) or "") for each in found):
            continue  # It is "any" here, and not garlic.
        is_open = found and not _NEGATIVE.search(function_word(found[-1]) or "")
        if is_open and _as_phrase(f"{found[-1]} {word}", lexicon):
            word = f"{found.pop()} {word}"
        found.append(word)
    return found


def _as_phrase(pair: str, lexicon: Lexicon) -> list[Parse]:
    first, _, second = unvocalised(pair).partition(" ")
    bare = second.removeprefix("ה")
    ends = dict.fromkeys([second, bare, re.sub("(?<=י)(ת|ים|ות)$", "", bare)])
    return [
        Parse(lexeme, 1.0, prefix=prefix)
        for prefix, start in [("", first), *splits(first)]
        for end in (ends if is_hebrew(first) and is_hebrew(second) else ())
        for lexeme in lexemes(lexicon.written(f"{start} {end}"))
        if lexeme.pos in "na" and any(e.english.isalpha() for e in lexeme.entries)
    ]


@cache
def _function_words() -> dict[str, str]:
    return {hebrew: "".join(english) for hebrew, *english in rows("function_words")}


def function_word(word: str) -> str | None:
    bare, table = unvocalised(word), _function_words()
    for prefix in _BEFORE_FUNCTION_WORD:
        rest = bare.removeprefix(prefix)
        # ש and two letters are mostly a word of their own: שעל, שכל.
        is_doubtful = prefix == "ש" and len(rest) < 3 and rest not in ("לא", "יש", "אי")
        if bare.startswith(prefix) and rest in table and not is_doubtful:
            return " ".join([*prefix_words(prefix), table[rest]])
    return None


def prefix_words(prefix: str) -> list[str]:
    return ["when"] if "כש" in prefix else [_PREFIXES[letter] for letter in prefix]


def options_of(word: str, lexicon: Lexicon) -> dict[Gloss, float]:
    """Each known word that it can be, in each of its senses, with its log odds out of context."""
    if not is_hebrew(word) or len(word) > 3 * _LONGEST_WORD or function_word(word) is not None:
        return {}
    found = {}
    for parse in _as_phrase(word, lexicon) if " " in word else _parses(word, lexicon):
        entries = parse.lexeme.entries
        named = {
            (entry, english): _primacy(entry, english, lexicon)
            for entry in entries
            for english in english_of(entry)
        }
        usual = usual_english().get((parse.lexeme.word, parse.lexeme.pos), ())
        best = max(named.values(), default=0)
        for english, place in usual:
            named[entries[0], english] = best + _LATER * zipf(english) / _GLOSSED / (place + 1)
        odds = math.log(parse.chance + 1e-9) + _USUAL * bool(usual)
        odds += _FAMILIAR * math.log(max(familiarity(entries), _LEAST_FAMILIAR))
        is_in_full = is_vocalised(word) or word.endswith(plain(parse.word, parse.lexeme.pos == "v"))
        odds += _SHORT * (not is_in_full) + _PREFIXED * parse.prefix.endswith(("ב", "ל"))
        odds += _ONLY_IN_WORDNET * all(entry.source == WORDNET for entry in entries)
        for (entry, english), own in named.items():
            found[Gloss(parse, entry, english)] = odds + own - max(named.values())
    return found


@cache
def usual_english() -> dict[tuple[str, str], list[tuple[str, int]]]:
    found = defaultdict(list)
    for (english, pos), words in usual_words().items():
        for place, hebrew in enumerate(words):
            found[hebrew, pos].append((english, place))
    return dict(found)


def _parses(word: str, lexicon: Lexicon) -> list[Parse]:
    """The lexicon lists few passives, and people write a י that the Academy does not: גניבה."""
    known = [*known_parses(word, lexicon), *_with_object(word, lexicon)]
    if any(not (parse.form and _UNUSUAL.search(parse.form.name)) for parse in known):
        is_doubtful = word.startswith(("שמ", "המ")) and all(p.prefix[1:] for p in known)
        return [*known, *(_passives(word, lexicon) if is_doubtful else ())]
    shorter = (word[:n] + word[n + 1 :] for n in range(1, len(word) - 1) if word[n] == "י")
    respelt = [parse for spelling in shorter for parse in known_parses(spelling, lexicon)]
    return list(_passives(word, lexicon)) or [*known, *respelt]


def _with_object(word: str, lexicon: Lexicon) -> Iterator[Parse]:
    """An infinitive with its object, before which it may lose a ו: לאחסנו, לאכלה."""
    if found := _WITH_OBJECT.fullmatch(word):
        start, last = found.groups()
        for bare in (with_final(start + last), with_final(f"{start}ו{last}")):
            for parse in known_parses(bare, lexicon):
                if parse.form and parse.form.name == "infinitive":
                    yield parse._replace(chance=parse.chance * _SUFFIXED)


def _passives(word: str, lexicon: Lexicon) -> Iterator[Parse]:
    """As the present of a known verb's passive, since a definition's tense says nothing."""
    for prefix, rest in [("", word), *splits(word)]:
        guesses = parses(rest, lexicon, models.morphology()) if _PASSIVE.match(rest) else []
        for guess in guesses:
            pattern = listed_pattern(guess.lexeme.pattern, guess.lexeme.pos == "v")
            stem = _ACTIVE_OF.get(pattern.latin if pattern else "")
            for active in lexemes(lexicon.words_of_root(guess.lexeme.radicals)) if stem else ():
                if active.verb and active.verb.binyan == stem and not guess.prefix:
                    yield Parse(active, guess.chance, Inflected(rest, UNDERGONE), prefix)


def _primacy(entry: Entry, english: str, lexicon: Lexicon) -> float:
    """The log odds that this English is what the Hebrew word mostly means."""
    if entry.source == ATTESTED:
        return _GLOSSED - _LATER * glosses_of(entry).index(english)
    rivals = [e for e in lexicon.translate(english) if e.pos == entry.pos]
    place = rivals.index(entry) if entry in rivals else _UNLISTED
    return zipf(english) - _LATER * place


def english_of(entry: Entry) -> list[str]:
    if entry.english:
        return glosses_of(entry)
    sense = wordnet.sense_by_id(entry.sense)
    return [sense.lemmas[0].lower()] if sense else []
