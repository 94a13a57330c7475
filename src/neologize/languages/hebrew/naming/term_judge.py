"""The learned judge of a Hebrew term: whether a committee would discuss it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from neologize.core.folder import ModelFolder
from neologize.core.ranker import Ranker
from neologize.core.strings import StringTable
from neologize.languages.hebrew.naming.drafts import Draft, Material

QUESTIONS = ("on the meaning", "fit")
KINDS = ("traits", "term", "translation", "word", "shape")
"""Of the things that have a merit."""
_MERITS, _TREES = "merits.npz", "terms"


class Description(NamedTuple):
    """Of one draft."""

    traits: dict[str, float]
    keys: list[tuple[str, str]]
    """What it shares with terms for other definitions, each with one of `KINDS`."""

    @classmethod
    def of(cls, draft: Draft, material: Material) -> "Description":
        return cls(draft.features | _of_roots(draft, material), list(_keys(draft, material)))

    def amounts(self) -> Iterator[tuple[str, str, float]]:
        """Each key and each trait, with its kind and its size."""
        yield from (("traits", name, size) for name, size in self.traits.items())
        yield from ((kind, key, 1.0) for kind, key in self.keys)


@dataclass(frozen=True)
class TermJudge:
    merits: StringTable
    """What each trait and each key adds to the answers to `QUESTIONS`."""
    trees: Ranker

    @classmethod
    def load(cls, folder: ModelFolder) -> "TermJudge":
        return cls(StringTable.load(folder, _MERITS), Ranker.load(folder, _TREES))

    def files(self) -> dict[str, bytes]:
        return {_MERITS: self.merits.to_bytes(), **self.trees.files(_TREES)}

    def log_odds(self, terms: Sequence[Description]) -> list[float]:
        matrix = term_matrix(terms, self.merits, self.trees.names)
        return list(self.trees.logits(matrix).tolist())


def merit_names() -> list[str]:
    return [f"merit of {kind}, {question}" for kind in (*KINDS, "all") for question in QUESTIONS]


def term_matrix(
    terms: Sequence[Description], merits: StringTable, names: Sequence[str]
) -> NDArray[np.float32]:
    """`names` are the `merit_names`, and then traits."""
    matrix = np.zeros((len(terms), len(names)), np.float32)
    if not terms:
        return matrix
    places = {name: place for place, name in enumerate(names)}
    for row, term in zip(matrix, terms, strict=True):
        for name in term.traits.keys() & places.keys():
            row[places[name]] = term.traits[name]
    every = ((row, *amount) for row, term in enumerate(terms) for amount in term.amounts())
    rows, kinds, keys, sizes = zip(*every, strict=True)
    sums = np.zeros((len(terms), len(KINDS) + 1, len(QUESTIONS)))
    added = merits.look_up(keys) * np.array(sizes)[:, None]
    np.add.at(sums, (np.array(rows), np.array(list(map(KINDS.index, kinds)))), added)
    sums[:, -1] = sums.sum(1)
    matrix[:, : sums[0].size] = sums.reshape(len(terms), -1).round(3)
    return matrix


def _of_roots(draft: Draft, material: Material) -> dict[str, float]:
    """The roots of the words that say more than its kind."""
    telling = [clue for clue in draft.clues if clue.word.kind < 0.5] or draft.clues
    choices = [material.choice_of(clue.entry.radicals) for clue in telling]
    chances = [choice.chance if choice else 0.0 for choice in choices]
    return {
        "likeliest root": max(chances),
        "unlikeliest root": min(chances),
        "best root of all": material.roots[0].chance if material.roots else 0.0,
        "precedent": max(choice.precedent if choice else 0.0 for choice in choices),
        "words of the definition": len(material.meaning.words) / 10,
        f"for the category {material.meaning.category.name}": 1.0,
    }


def _keys(draft: Draft, material: Material) -> Iterator[tuple[str, str]]:
    category, is_word = material.meaning.category.name, len(draft.clues) == 1
    yield "term", f"term {draft.word}"
    for place, clue in enumerate(draft.clues):
        role = "alone" if is_word else "behind" if place else "first"
        lemma, entry = clue.word.lemma, clue.entry
        yield "translation", f"{lemma} as {entry.hebrew}"
        yield "translation", f"{lemma} by {entry.root or entry.hebrew}"
        yield "word", f"{lemma} {role}"
        yield "word", f"{entry.root if is_word else entry.hebrew} {role}"
    for kind, theme in draft.themes:
        if kind in ("pattern", "process", "head"):
            yield "shape", f"{kind} {theme} for {category}"
        elif kind in ("words", "member"):
            yield "word", f"{kind} {theme}"
