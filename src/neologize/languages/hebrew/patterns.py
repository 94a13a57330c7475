"""The table of patterns (mishkalim and binyanim), and finding one by any of its names."""

import re
from functools import cache
from pathlib import Path

from neologize.errors import InputError
from neologize.languages.hebrew.letters import (
    DAGESH,
    HATAFS,
    SHEVA,
    comparable,
    is_hebrew,
    is_vocalised,
    parse,
    read_hebrew,
    unvocalised,
    write,
)
from neologize.languages.hebrew.spelling import plain
from neologize.languages.root_pattern import AFFIX, FIRST, LAST, MIDDLE, Letters, Pattern

_ROLES = {"ק": FIRST, "ט": MIDDLE, "ל": LAST}
# The older convention names patterns on פ-ע-ל, whose guttural takes a hataf for a sheva.
_FROM_PAAL = str.maketrans({"פ": "ק", "ע": "ט"} | dict.fromkeys(HATAFS, SHEVA))


@cache
def all_patterns() -> tuple[Pattern, ...]:
    rows = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    return tuple(_pattern(*row.split("\t")) for row in rows)


def _pattern(name: str, latin: str, pos: str, traits: str, meaning: str, examples: str) -> Pattern:
    words, marks = tuple(examples.split()), frozenset(traits.split())
    return Pattern(comparable(name), latin, pos, meaning, words, template(name), marks)


@cache
def listed_pattern(name: str, verb: bool = False) -> Pattern | None:
    """The pattern of exactly this name. Two names belong to both a verb and an adjective."""
    found = (p for p in all_patterns() if p.name == name and (p.part_of_speech == "v") == verb)
    return next(found, None)


def template(name: str) -> Letters:
    """A pattern's letters. The dagesh of a ת is left to the grammar, as it depends on the root."""
    return tuple(
        letter._replace(
            role=_ROLES.get(letter.consonant, AFFIX),
            strong=letter.strong and letter.consonant != "ת",
        )
        for letter in parse(name)
    )


def unlisted_pattern(letters: Letters) -> Pattern:
    return Pattern(write(letters), "", "n", "", (), letters, frozenset({"unlisted"}))


def find_patterns(text: str) -> list[Pattern]:
    """The patterns that a name can mean: מַקְטֵלָה, maktela, מקטלה or מַפְעֵלָה.

    A fully vocalised template on ק-ט-ל is a pattern even if the table lacks it.
    """
    if not is_hebrew(text):
        found = _by_latin(text)
    else:
        text = comparable(read_hebrew(text, "pattern"))
        found = _by_hebrew(text if "ק" in text else comparable(text.translate(_FROM_PAAL)))
        roles = "".join(str(letter.role) for letter in template(text))
        if not found and is_vocalised(text) and re.fullmatch("0*10*23(23|3)?0*", roles):
            found = [unlisted_pattern(template(text))]
    if not found:
        raise InputError(
            f"unknown pattern {text!r}: the nearest are {nearest_patterns(text)}; "
            "neologize lexicon patterns lists them all"
        )
    return sorted(found, key=lambda pattern: pattern.part_of_speech == "v")


def nearest_patterns(text: str) -> str:
    from rapidfuzz import fuzz

    def likeness(pattern: Pattern) -> float:
        names = (pattern.name, unvocalised(pattern.name), pattern.latin)
        return max(fuzz.ratio(text.lower(), name) for name in names)

    nearest = sorted(all_patterns(), key=likeness, reverse=True)[:3]
    return ", ".join(f"{pattern.latin} ({pattern.name})" for pattern in nearest)


def _by_hebrew(name: str) -> list[Pattern]:
    patterns = all_patterns()
    soft = name.replace(DAGESH, "")
    return (
        [p for p in patterns if p.name == name][:1]
        or [p for p in patterns if p.name.replace(DAGESH, "") == soft]
        or [p for p in patterns if name in (unvocalised(p.name), plain(p.name))]
    )


def _by_latin(name: str) -> list[Pattern]:
    """Doubled letters tell apart patterns that sound alike; a name with none may mean them all."""
    name = re.sub(r"['`\-. ]|h$", "", name.lower()).replace("q", "k").replace("ṭ", "t")
    name = re.sub("^ke(?=t(il|ul|ol[ae]|[ae]la$))", "k", name) if name != "ketul" else name
    doubled = _single(name) != name
    named = {p: p.latin.replace("'", "") for p in all_patterns()}
    found = [p for p, latin in named.items() if name == (latin if doubled else _single(latin))]
    found.sort(key=lambda pattern: named[pattern] != name)
    return found or [p for p, latin in named.items() if _single(latin) == _single(name)]


def _single(name: str) -> str:
    return re.sub(r"(.)\1", r"\1", name)
