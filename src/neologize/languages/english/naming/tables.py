"""The word lists under `words/`, which are the project's own and model-labelled."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from neologize.languages.english.reading import plain_words
from neologize.languages.english.wordnet import STOP_WORDS

FOLDER = Path(__file__).with_name("words")


def content_words(text: str) -> list[str]:
    return [word for word in plain_words(text) if word not in STOP_WORDS]


def rows(name: str) -> Iterator[tuple[str, str]]:
    """Each line of a list, with the `[section]` that it stands under."""
    section = ""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]")
        elif line and not line.startswith("#"):
            yield section, line


@cache
def listed(name: str, section: str) -> tuple[str, ...]:
    """The words of one section, in order."""
    return tuple(word for under, line in rows(name) if under == section for word in line.split())


@cache
def word_set(name: str, section: str) -> frozenset[str]:
    return frozenset(listed(name, section))
