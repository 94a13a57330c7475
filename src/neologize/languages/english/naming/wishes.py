"""From a brief's wishes about form, such as "two syllables at most", to limits."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from neologize.naming.form import Form

_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_NUMBER = rf"(\d\d?|{_NUMBERS}|single)"
_COUNT = re.compile(
    rf"\b{_NUMBER}(?:(?: or | to | and |-){_NUMBER})?[ -](?:\w+ ){{0,2}}?"
    r"(letter|character|syllable|word)"
)
_UNITS = {"letter": "length", "character": "length", "syllable": "syllables", "word": "words"}
_BELOW = re.compile(r"\b(under|below|(less|fewer|shorter) than)\b")
_AT_MOST = re.compile(
    r"\b(at most|max\w*|tops|or (fewer|less|under)|up to|keep it to"
    r"|no\w* (\w+ )?(more than|longer than|over))\b"
)
_AT_LEAST = re.compile(r"\b(at least|min(imum)?|or more|(more|longer) than|over)\b")
_NEGATION = re.compile(r"\b(no|not|nothing|never|without|avoid|\w+n't|dont)\b")
_PERMISSION = re.compile(r"\b(fine|ok|okay|welcome|allowed|possibly|open to|could be|don't mind)\b")
_QUOTES = re.compile("[\"“”]|(?<!\\w)['‘]|['’](?!\\w)")
# One piece of a name or a choice of them, where it closes its clause: not "a hard consonant".
_PIECES = (
    r"(?:the (?:letter|word|suffix|prefix) |an? (?=\w\b))?"
    r"(-?\w+-?(?:(?:,|,? or) -?\w+-?)*)(?= ?(?:$|[,.;(]|(?:and|but|if|so|like|for|to|as)\b))"
)
_START = re.compile(rf"\b(?:start|begin)\w* (?:it )?with {_PIECES}")
_ENDING = re.compile(rf"\bend\w* (?:it )?(?:in|with|on) {_PIECES}")
_CONTAINING = re.compile(rf"\b(?:contain|includ)\w* {_PIECES}")
_NO_PIECES = frozenset({"vowels", "consonants", "numbers", "digits", "hyphens", "it", "one"})
_AT_THE_START = re.compile(r"\b(\w) at the (?:start|beginning|front)")
_ONE_WORD = r"\b(real|actual|dictionary|existing) (\w+ )?(word|noun)\b|\bend\w* \w+ -\w"
_SHORT_NAME, _SHORT_PHRASE = 8, 10
# "Easy to say in French and Spanish" asks for no French word.
_TONGUE = (
    r"(?<!in )(?<!and )\b(foreign|latin|greek|french|italian|spanish|german|japanese|arabic|gaelic"
    r"|sanskrit|portuguese|swedish|hindi|welsh)\b"
)
# The processes that a wish names, whether it asks for them or rules them out.
_PROCESSES = {
    r"pun|wordplay|word play|joke": ("blend", "reduplication", "respelling"),
    r"portmanteau|blend|mash": ("blend", "clipping"),
    r"compound|(stuck|glued|joined) together": ("compound",),
    r"mis-?spel|(odd|quirky|creative|made-up) spelling|dropped vowel|missing vowel": (
        "respelling",
    ),
    r"made[- ]up|invented|coined|new word|neologism": (
        *("invented", "blend", "affixation", "respelling", "clipping"),
    ),
    r"(real|actual|dictionary|existing|english) (\w+ )?(word|noun|term)|plain english": (
        *("metaphor", "phrase"),
    ),
    r"phrase|idiom": ("phrase",),
    _TONGUE: ("borrowing", "invented"),
}


def form_wished(wishes: Iterable[str]) -> Form:
    limits: dict[str, Any] = {}
    wanted: list[str] = []
    unwanted: list[str] = []
    for wish, is_negated in _clauses(wishes):
        named = [
            name for cue, names in _PROCESSES.items() if re.search(cue, wish) for name in names
        ]
        if is_negated:
            unwanted += named
        else:
            wanted += named
            limits |= _counted(wish)
            if re.search(r"\b(short|tiny)\b", wish):
                limits.setdefault("max_length", _SHORT_PHRASE if "words" in wish else _SHORT_NAME)
            if re.search(_ONE_WORD, wish):
                limits.setdefault("max_words", 1)
            for limit, pattern in (("ends", _ENDING), ("contains", _CONTAINING)):
                if pieces := _pieces(pattern, wish):
                    limits[limit] = pieces
            if re.search(r"end\w* (in|with|on) a vowel", wish):
                limits["ends"] = tuple("aeiou")
        if "spel" in wish and "respelling" not in wanted:
            unwanted.append("respelling")
        if start := _pieces(_START, wish) or _pieces(_AT_THE_START, wish):
            limits["not_starts" if is_negated else "starts"] = start
    return Form(processes=tuple(dict.fromkeys(wanted)), not_processes=tuple(unwanted), **limits)


def tongues_wished(wishes: Iterable[str]) -> set[str]:
    """The languages that a borrowed word should come from. Empty if any will do."""
    asked = (wish for wish, is_negated in _clauses(wishes) if not is_negated)
    return {tongue for wish in asked for tongue in re.findall(_TONGUE, wish)} - {"foreign"}


def _clauses(wishes: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each wish that limits anything, and whether it rules something out."""
    for wish in map(str.lower, wishes):
        wanted, _, unwanted = wish.partition("rather than")
        is_negated = bool(_NEGATION.search(wanted)) and not _AT_MOST.search(wanted)
        if is_negated or not _PERMISSION.search(wanted):
            yield wanted, is_negated
        yield unwanted, True


def _pieces(pattern: re.Pattern[str], wish: str) -> tuple[str, ...]:
    found = pattern.search(_QUOTES.sub("", wish))
    pieces = re.split(",? or |, ", found[1].replace("-", "")) if found else ()
    return tuple(piece for piece in pieces if piece not in _NO_PIECES)


def _counted(wish: str) -> dict[str, int | None]:
    limits: dict[str, int | None] = {}
    for first, second, unit in _COUNT.findall(wish):
        least: int | None = _number(first)
        most: int | None = _number(second or first)
        if _AT_MOST.search(wish):
            least = None
        elif _BELOW.search(wish):
            least, most = None, max(_number(first) - 1, 1)
        elif _AT_LEAST.search(wish):
            most = None
        limits |= {f"min_{_UNITS[unit]}": least, f"max_{_UNITS[unit]}": most}
    return limits


def _number(text: str) -> int:
    return (
        int(text)
        if text.isdigit()
        else 1
        if text == "single"
        else _NUMBERS.split("|").index(text) + 1
    )
