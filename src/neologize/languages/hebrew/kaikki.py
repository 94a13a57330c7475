"""Terms from a Wiktionary extract in the JSON Lines of kaikki.org.

Both directions are read: Hebrew entries with English glosses, and English entries with Hebrew
translations.
"""

import re
from collections.abc import Iterator
from typing import Any

from neologize.languages.english import wordnet
from neologize.languages.hebrew.letters import is_hebrew, is_vocalised, tidy

_POS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_CONNOTATIONS = {
    "offensive": {"offensive", "vulgar", "slur"},
    "negative": {"derogatory", "pejorative"},
}
_SKIPPED = {"form-of", "alt-of", "misspelling", "obsolete", "archaic"}


def terms_of(record: Any) -> Iterator[dict[str, str]]:
    """The cells of each term in one line's record. Other languages and inflections give none."""
    pos = _POS.get(_text(record, "pos"))
    if not pos:
        return
    if _text(record, "lang_code") == "he":
        yield from _from_hebrew(record, pos)
    elif _text(record, "lang_code") == "en":
        yield from _from_english(record, pos)


def _from_hebrew(record: Any, pos: str) -> Iterator[dict[str, str]]:
    forms = [(_text(form, "form"), _tags(form)) for form in _items(record, "forms")]
    canonical = [(form, tags) for form, tags in forms if "canonical" in tags and is_hebrew(form)]
    hebrew = canonical[0][0] if canonical else _text(record, "word")
    bound = next(
        (
            form
            for form, tags in forms
            if "construct" in tags and "plural" not in tags and is_hebrew(form)
        ),
        "",
    )
    senses = _items(record, "senses")
    categories = [c for part in (record, *senses) for c in _items(part, "categories")]
    names = " | ".join(c if isinstance(c, str) else _text(c, "name") for c in categories)
    root = re.search(r"belonging to the root ([^ |]+)", names)
    for sense in senses:
        tags = _tags(sense).union(*(tags for _, tags in canonical))
        glosses = [gloss for gloss in _items(sense, "glosses") if isinstance(gloss, str)]
        if tags & _SKIPPED or not glosses:
            continue
        for phrase in re.split("[,;:]", re.sub(r"\(.*?\)|\.$", "", glosses[-1].lower())):
            english = re.sub("^(an?|to|the) ", "", phrase.strip())
            if wordnet.senses(english, pos):
                cells = _cells(english, pos, hebrew, glosses[-1], tags)
                loan = "loan" * ("borrowed from" in names and not root)
                pointed = bound if is_vocalised(tidy(bound)) else ""
                yield cells | {"root": root[1] if root else loan, "construct": pointed}


def _from_english(record: Any, pos: str) -> Iterator[dict[str, str]]:
    english = _text(record, "word").lower()
    for part in (record, *_items(record, "senses")) if wordnet.senses(english, pos) else ():
        for found in _items(part, "translations"):
            if "he" in (_text(found, "lang_code"), _text(found, "code")) and _text(found, "word"):
                yield _cells(
                    english, pos, _text(found, "word"), _text(found, "sense"), _tags(found)
                )


def _cells(english: str, pos: str, hebrew: str, gloss: str, tags: set[str]) -> dict[str, str]:
    """The sense is the one that shares most words with the gloss, or else the first."""
    said = set(re.findall("[a-z]+", gloss.lower())) - wordnet.STOP_WORDS - {english}
    shared = [
        len(said & {*re.findall("[a-z]+", sense.definition), *sense.lemmas})
        for sense in wordnet.senses(english, pos)
    ]
    return {
        "english": english,
        "pos": pos,
        "sense": str(shared.index(max(shared)) + 1),
        "hebrew": hebrew,
        "gender": next((tag[0] for tag in ("masculine", "feminine") if tag in tags), ""),
        "connotation": next((name for name, marks in _CONNOTATIONS.items() if tags & marks), ""),
    }


def _text(record: Any, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, str) else ""


def _items(record: Any, key: str) -> list[Any]:
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, list) else []


def _tags(record: Any) -> set[str]:
    return {tag for tag in _items(record, "tags") if isinstance(tag, str)}
