"""New words of two whole ones, or of one and an ending."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations, product

from neologize.languages.english.naming.clashes import clashes
from neologize.languages.english.naming.drafts import (
    ADDED,
    FIRST,
    SECOND,
    Draft,
    Pool,
    Source,
    is_central,
)
from neologize.languages.english.naming.tables import listed
from neologize.languages.english.phonemes import coda, onset

_LONGEST_COMPOUND = 12
_LONGEST_TERM = 6
_MOST_BASES = 14
# Each keeps the word's sound, or near enough: slumbr, lyft, kase.
_RESPELLINGS = (
    (r"(?<=[^aeiour])er$", "r"),
    (r"(?<=[^aeiou])le$", "l"),
    (r"(?<=[^aeiouy])i(?=[^aeiouy])", "y"),
    (r"^c(?=[aoulr])", "k"),
    (r"ck$", "k"),
    (r"ph", "f"),
    (r"ight$", "yte"),
    (r"(?<=[aeiou])se$", "ze"),
)


def pairs(pool: Pool) -> Iterator[tuple[Source, Source]]:
    """The halves that could meet. A short term of the trade serves as a first half too."""
    terms = [
        source
        for source in pool.on("terms", "images")
        if source.territory.role == "subject" and source.territory.rank == 0
        if source.text.isalpha() and len(source.text) <= _LONGEST_TERM
    ]
    has_centre = any(map(is_central, pool.sources))
    for first, second in product((*pool.halves("first"), *terms), pool.halves("second")):
        if has_centre and not (is_central(first) or is_central(second)):
            continue
        if first.text[:4] != second.text[:4] and not clashes(first.text, second.text):
            yield first, second


def compounds(pool: Pool) -> Iterator[Draft]:
    for first, second in pairs(pool):
        if len(first.text + second.text) <= _LONGEST_COMPOUND:
            yield _joined("compound", "closed", first, second)


def reduplicatives(pool: Pool) -> Iterator[Draft]:
    """Two source words that rhyme or differ by a vowel, or one with a playful echo."""
    short = [s for s in (*pool.halves("first"), *pool.halves("second")) if s.word.syllables == 1]
    alike: dict[tuple[str, object, object], list[Source]] = defaultdict(list)
    for source in {source.text: source for source in short}.values():
        said = source.word.phonemes
        alike["rhyme", said[len(onset(said)) :], ()].append(source)
        alike["vowel", onset(said), coda(said)].append(source)
    for (kind, *_), group in alike.items():
        for first, second in permutations(group, 2):
            yield _joined("reduplication", kind, first, second)
    for source in _bases(pool):
        rime = re.sub("^[^aeiou]+", "", source.text)
        for opening in listed("affixes", "echo"):
            if source.word.syllables <= 2 and not source.text.startswith(opening):
                pieces = ((source.text, FIRST), (opening, ADDED), (rime, FIRST))
                yield Draft(
                    "reduplication",
                    "rhyme",
                    (source,),
                    pieces,
                    f"echo {source.text} with {opening}-",
                )


def clippings(pool: Pool) -> Iterator[Draft]:
    """The start of a long word, up to its second vowel, before a short one: lullapup."""
    for long, second in product(pool.halves("long"), pool.halves("second")[:_MOST_BASES]):
        cut = long.word.nuclei[1] + 1 if long.word.syllables > 2 else 0
        if cut >= 4 and is_central(long) and second.text[0] not in "aeiou":
            pieces = ((long.text[:cut], FIRST), (second.text, SECOND))
            step = f"keep {long.text[:cut]}- of {long.text}, and add {second.text}"
            yield Draft("clipping", "compound", (long, second), pieces, step)


def affixed(pool: Pool) -> Iterator[Draft]:
    for source, suffix in product(_bases(pool), (*listed("affixes", "suffix"), *pool.endings)):
        stem = source.text
        if suffix[0] in "aeiou":
            stem = stem.removesuffix("e")
            if stem[-1:] in "aeiouy":
                continue
        doubled = (
            suffix[0] in "aeiou"
            and stem == source.text
            and re.fullmatch("[^aeiou]+[aeiou][bdglmnpt]", stem)
        )
        pieces = ((stem, FIRST), (stem[-1] * bool(doubled) + suffix, ADDED))
        yield Draft("affixation", "suffix", (source,), pieces, f"add -{suffix} to {source.text}")


def respellings(pool: Pool) -> Iterator[Draft]:
    for source in pool.on("terms", "images", "first", "second"):
        for old, new in _RESPELLINGS if source.text.isalpha() and len(source.text) > 3 else ():
            if found := re.search(old, source.text):
                before, after = source.text[: found.start()], source.text[found.end() :]
                pieces = ((before, FIRST), (new, ADDED), (after, FIRST))
                step = f"respell the {found[0]} of {source.text} as {new}"
                yield Draft("respelling", "light", (source,), pieces, step)


def inventions(pool: Pool) -> Iterator[Draft]:
    """A classical stem, with an ending or with a short English word."""
    for source in pool.on("stems"):
        stem = source.text
        for ending in (*listed("affixes", "classical"), *pool.endings):
            if stem[-1] != ending[0]:
                step = f"add -{ending} to {stem}- ({source.item.gloss})"
                yield Draft("invented", "stem", (source,), ((stem, FIRST), (ending, ADDED)), step)
        link = "" if stem[-1] in "aeiouy" else "o" if source.item.gloss.startswith("Greek") else "i"
        for second in pool.halves("second")[:_MOST_BASES]:
            if second.text[0] not in "aeiou" and second.word.syllables == 1:
                pieces = ((stem, FIRST), (link, ADDED), (second.text, SECOND))
                step = f"join {stem}- ({source.item.gloss}) and {second.text}"
                yield Draft("invented", "neoclassical", (source, second), pieces, step)


def _bases(pool: Pool) -> list[Source]:
    every = pool.halves("first")
    return ([source for source in every if is_central(source)] or every)[:_MOST_BASES]


def _joined(process: str, kind: str, first: Source, second: Source) -> Draft:
    pieces = ((first.text, FIRST), (second.text, SECOND))
    return Draft(process, kind, (first, second), pieces, f"join {first.text} and {second.text}")
