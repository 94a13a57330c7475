"""Reading, writing and comparing roots."""

import re

from neologize.errors import InputError
from neologize.languages.hebrew.letters import (
    DAGESH,
    GERESH,
    MAQAF,
    NOT_FINAL,
    SHIN,
    SIN,
    SOUNDED_HE,
    parse,
    read_hebrew,
    tidy,
    unvocalised,
)
from neologize.languages.root_pattern import Root

_SEPARATORS = re.compile(f'[\\s{MAQAF}.,·_/"״“”√\u2010-\u2015]|{GERESH}{GERESH}')
_TAKE_GERESH = "גזצ"


def read_root(text: str) -> Root:
    """A root as people type it: כתב, כ-ת-ב, כ.ת.ב, כת"ב. An undotted ש stays undotted."""
    joined = read_hebrew(_SEPARATORS.sub("", tidy(text)), "root")
    radicals = []
    for written in re.findall("[א-ת][^א-ת]*", joined.translate(NOT_FINAL)):
        radical = parse(written)[0].consonant
        radicals.append(radical if radical[0] in _TAKE_GERESH else radical.removesuffix(GERESH))
    if not 3 <= len(radicals) <= 5:
        raise InputError(
            f"root has {len(radicals)} letter{'s' * (len(radicals) > 1)}: give three to five, "
            "weak ones included, as in כ-ת-ב, ק-ו-מ or ס-ב-ב"
        )
    *rest, last = radicals
    return (*(r.replace(DAGESH, "") for r in rest), "ה" if last == "י" else last)


def stored_root(text: str) -> Root:
    """The inverse of `write_root`."""
    return tuple(text.split("-"))


def write_root(root: Root) -> str:
    return "-".join(root)


def dotted(root: Root) -> Root:
    return tuple(SHIN if radical == "ש" else radical for radical in root)


def root_key(root: Root) -> str:
    """The same for every spelling of a root: either weak letter, with or without dots."""
    first, *middle, last = (unvocalised(radical) for radical in root)
    first = "י" if first == "ו" else first
    return first + "".join(middle).replace("י", "ו") + ("ה" if last in "וי" else last)


def may_mean(typed: Root, known: Root) -> bool:
    """Whether a typed root can be a spelling of a known one. שׁ is never שׂ."""
    return root_key(typed) == root_key(known) and all(
        ours == theirs
        for ours, theirs in zip(typed, known, strict=True)
        if ours in (SHIN, SIN, SOUNDED_HE)
    )


def is_hollow(root: Root) -> bool:
    return len(root) == 3 and root[1] in "וי" and root[2] != "ה"


def is_doubled(root: Root) -> bool:
    return len(root) == 3 and root[1] == root[2] and root[2] != "ה"


def root_class(root: Root) -> str:
    """The class (gizra) that matters most to a root's forms."""
    if len(root) > 3:
        return "four-letter"
    if root[2] == "ה":
        return "final-weak"
    if is_hollow(root):
        return "hollow"
    if is_doubled(root):
        return "doubled"
    return {"י": "initial-yod", "נ": "initial-nun"}.get(root[0], "sound")
