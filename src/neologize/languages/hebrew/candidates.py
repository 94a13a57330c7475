"""The roots and patterns worth trying on a word: those whose affixes and radicals it shows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from neologize.languages.hebrew.letters import GERESH, NOT_FINAL, unvocalised, write
from neologize.languages.hebrew.patterns import all_patterns
from neologize.languages.root_pattern import FIRST, LAST, Letter, Pattern, Root

_LONGEST = 14
"""No pattern makes a longer word, even in full spelling."""
_METATHESIS = re.compile("^([המ])י?(?:([סש])ת|(ז)ד|(צ)ט)")


def candidates(word: str) -> Iterator[tuple[Root, Pattern]]:
    """Roots come undotted, with ו for either weak middle letter."""
    for core, patterns in cores(word):
        yield from product(_roots(core), patterns)


def cores(word: str) -> Iterator[tuple[str, list[Pattern]]]:
    """What is left of the word without each pair of affixes, and the patterns that have them."""
    text = unvocalised(word).translate(NOT_FINAL)
    if len(text) > _LONGEST:
        return
    undone = [text, _METATHESIS.sub(lambda m: f"{m[1]}ת{m[2] or m[3] or m[4]}", text)]
    undone += [re.sub("^([המ])י?(?=[דטת])", r"\1ת", text)]
    for spelling in dict.fromkeys(undone):
        for (prefix, suffix), patterns in _by_affixes().items():
            fits = spelling.startswith(prefix) and spelling.endswith(suffix)
            if fits and (spelling == text or len(prefix) == 2):
                yield spelling[len(prefix) : len(spelling) - len(suffix)], patterns


@cache
def _by_affixes() -> dict[tuple[str, str], list[Pattern]]:
    groups = defaultdict(list)
    for pattern in all_patterns():
        roles = [letter.role for letter in pattern.letters]
        end = len(roles) - 1 - roles[::-1].index(LAST)
        prefix = "".join(letter.consonant for letter in pattern.letters[: roles.index(FIRST)])
        ending = (Letter("ל", pattern.letters[end].vowel), *pattern.letters[end + 1 :])
        groups[prefix, unvocalised(write(ending))[1:].translate(NOT_FINAL)].append(pattern)
    return groups


def _roots(core: str) -> list[Root]:
    found: list[Root] = []
    letters = re.findall(f".{GERESH}?", re.sub(r"([וי])\1+", r"\1", core))
    # A ו or י may be a radical or only spell a vowel.
    for kept in product(*((letter, "") if letter in "וי" else (letter,) for letter in letters)):
        shown = tuple(letter for letter in kept if letter)
        stems = [shown]
        if shown[-1:] in (("א",), ("ת",)):
            stems.append((*shown[:-1], "ה"))
        if len(shown) > 3 and shown[-1] == shown[-2]:
            stems.append(shown[:-1])
        if len(shown) == 5 and shown[1:3] == shown[3:]:
            stems.append(shown[:3])
        for stem in stems:
            found += _restored(stem)
    return list(dict.fromkeys(found))


def _restored(shown: Root) -> list[Root]:
    """The roots that can surface as these letters."""
    roots: list[Root]
    if len(shown) == 1:
        roots = [("נ", *shown, "ה"), ("י", *shown, "ה")]
    elif len(shown) == 2:
        first, last = shown
        roots = [("נ", *shown), ("י", *shown), (first, "ו", last), (*shown, last), (*shown, "ה")]
    elif len(shown) == 3:
        roots = [shown, (shown[0], "ו", shown[2])] if shown[1] == shown[2] else [shown]
    else:
        roots = [shown] if 0 < len(shown) <= 5 else []
    return [
        (
            first,
            *("ו" if len(rest) == 1 and r == "י" else r for r in rest),
            "ה" if last in "וי" else last,
        )
        for first, *rest, last in roots
    ]
