"""Ranking the roots that the clues lead to."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Prefix

from neologize.core.folder import ModelFolder
from neologize.core.ranker import Features, Ranker, softmax
from neologize.languages.english import vectors, wordnet
from neologize.languages.hebrew import dictionary
from neologize.languages.hebrew.lexicon import IRREGULAR, Entry
from neologize.languages.hebrew.naming import clues as relations
from neologize.languages.hebrew.naming.clues import CHOSEN, Clue
from neologize.languages.hebrew.naming.index import Senses, glosses_of
from neologize.languages.hebrew.naming.meaning import Meaning, is_generic
from neologize.languages.hebrew.naming.precedents import Gist, Precedents
from neologize.languages.hebrew.roots import root_key
from neologize.languages.hebrew.spelling import plain
from neologize.languages.root_pattern import Root

# The path shown for a root is its most direct one.
_DIRECTNESS = {
    CHOSEN: 9.0,
    relations.KEY_WORD: 1.0,
    relations.RELATED: 0.9,
    relations.METAPHOR: 0.6,
    "word of its family": 0.9,
    "synonym": 0.9,
}
_LOOSE = 0.3
_ROLES = ("idea", "kind", "object", "salience", "is_negated", "weight")
_ASKED = 3.0
"""A root that the user asked for is so many times likelier than the model's best."""


class RootChoice(NamedTuple):
    root: Root
    share: float
    """Its chance of being the accepted term's root, against the best root's."""
    clue: Clue
    chance: float = 0.0
    """That it suits the meaning, among all the roots found."""
    precedent: float = 0.0
    """The cosine of the meaning with those that it has suited."""


class RootRanker(NamedTuple):
    precedents: Precedents
    trees: Ranker

    @classmethod
    def load(cls, folder: ModelFolder) -> "RootRanker":
        return cls(Precedents.load(folder), Ranker.load(folder))

    def files(self) -> dict[str, bytes]:
        return self.precedents.files() | self.trees.files()


def clues_by_root(clues: Sequence[Clue]) -> dict[Root, list[Clue]]:
    """A phrase's head says little of its meaning, so only single words count."""
    grouped = defaultdict(list)
    for clue in clues:
        if (root := clue.entry.radicals) and not clue.entry.is_phrase:
            grouped[root].append(clue)
    return dict(grouped)


def rank_roots(
    meaning: Meaning, clues: Sequence[Clue], senses: Senses, ranker: RootRanker
) -> list[RootChoice]:
    grouped = clues_by_root(clues)
    if not grouped:
        return []
    recalled = ranker.precedents.features(Gist.of(meaning, senses), list(map(root_key, grouped)))
    features = {**root_features(meaning, grouped, senses), **recalled}
    learned = softmax(ranker.trees.logits(features).round(3))
    odds = [
        max([chance, *(_ASKED * c.fit**3 for c in group if c.relation == CHOSEN)])
        for group, chance in zip(grouped.values(), (learned / learned.max()).tolist(), strict=True)
    ]
    figures = np.stack([learned, np.asarray(recalled["precedent"])], 1).round(3).tolist()
    choices = [
        RootChoice(root, own / max(odds), max(group, key=_plainness), *rest)
        for (root, group), own, rest in zip(grouped.items(), odds, figures, strict=True)
    ]
    return sorted(choices, key=lambda choice: -choice.share)


def root_features(meaning: Meaning, grouped: dict[Root, list[Clue]], senses: Senses) -> Features:
    families = [senses.family(group[0].entry) or [group[0].entry] for group in grouped.values()]
    rows = [
        _of_clues(group) | _of_family(family, meaning.lemma)
        for group, family in zip(grouped.values(), families, strict=True)
    ]
    columns = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    columns |= _nearness(meaning, families, senses)
    for name in [*(name for name in columns if "near " in name), "all clues", "key word idea"]:
        columns[f"{name}, behind the best"] = columns[name].max() - columns[name]
    return {
        **columns,
        "radicals": [len(root) for root in grouped],
        "defined": meaning.is_defined,
        "has a sense": meaning.sense is not None,
        "noun": meaning.pos == "n",
        "named for its act": meaning.category.agentive,
        "abstract": meaning.category.name in ("action", "quality", "state", "idea", "field"),
    }


def _plainness(clue: Clue) -> float:
    weight = clue.word.weight**0.5 if clue.relation in relations.OF_WORDS else 1
    return clue.fit * weight * _DIRECTNESS.get(clue.relation, _LOOSE)


def _of_clues(group: Sequence[Clue]) -> dict[str, float]:
    row = dict.fromkeys((*relations.OF_WORDS, *relations.OF_WHOLE), 0.0)
    row |= {f"{relation} {role}": 0.0 for relation in relations.OF_WORDS for role in _ROLES}
    row["part of the term"] = 0.0
    for relation, word, _, fit, _ in group:
        if word.of_term and relation != relations.NEAR_WORD:
            row["part of the term"] = max(row["part of the term"], fit * word.idea)
        elif relation in row:
            row[relation] = max(row[relation], fit)
            for role in _ROLES if relation in relations.OF_WORDS else ():
                name = f"{relation} {role}"
                row[name] = max(row[name], fit * getattr(word, role))
    best = max(group, key=_plainness)
    return row | {
        "all clues": math.log(0.01 + sum(_plainness(clue) ** 2 for clue in group)),
        "best clue": _plainness(best),
        "words": len({clue.word.lemma for clue in group}),
        "relations": len({clue.relation for clue in group}),
        "entries": len({clue.entry.hebrew for clue in group}),
        "verb": best.entry.pos == "v",
        "adjective": best.entry.pos == "a",
        "own act": best.word.own_act,
        "generic": is_generic(best.word),
        "vague": best.word.is_vague,
        "place": best.word.place,
        "rarity": wordnet.idf(best.word.lemma),
        "irregular": best.entry.pattern == IRREGULAR,
        "stand-in": bool(best.stand_in),
        "frequency": dictionary.zipf(plain(best.entry.hebrew)),
    }


def _of_family(family: Sequence[Entry], lemma: str) -> dict[str, float]:
    words = {word for entry in family for word in entry.english.replace(",", "").split()}
    shared = [Prefix.similarity(word, lemma) for word in words]
    return {
        "words of the root": len({entry.hebrew for entry in family}),
        "verbs of the root": len({entry.hebrew for entry in family if entry.pos == "v"}),
        "letters shared with the term": max(shared, default=0),
        "share of the term's letters": max(shared, default=0) / max(1, len(lemma)),
    }


def _nearness(
    meaning: Meaning, families: Sequence[Sequence[Entry]], senses: Senses
) -> dict[str, np.ndarray]:
    """How near each root's words are to the meaning, by the encoder and by word vectors."""
    ideas = [word.lemma for word in meaning.words if word.idea > 0.5 and not word.of_term]
    every = [word.lemma for word in meaning.words if not is_generic(word)]
    queries = {
        "the definition": meaning.vector,
        "the idea": senses.of_text(" ".join(ideas or every)),
        "the term": senses.of_text(meaning.lemma) * bool(meaning.lemma),
    }
    centres = {"the term's use": meaning.lemma.split(), "the words' use": every}
    centres["the idea's use"] = ideas
    glosses = [
        dict.fromkeys(gloss.split()[-1] for e in family for gloss in glosses_of(e) if gloss)
        for family in families
    ]
    columns = {}
    for names, rows, targets in (
        (queries, map(senses.of_entries, families), np.array(list(queries.values()))),
        (centres, map(vectors.embed, glosses), _centres(list(centres.values()))),
    ):
        cosines = [(own @ targets.T) if len(own) else np.zeros((1, len(names))) for own in rows]
        for how, values in (
            ("most", np.array([own.max(0) for own in cosines])),
            ("mean", np.array([own.mean(0) for own in cosines])),
        ):
            for name, column in zip(names, values.T.round(3), strict=True):
                columns[f"near {name}, {how}"] = column
    return columns


def _centres(groups: Sequence[Sequence[str]]) -> np.ndarray:
    sums = np.array([vectors.embed(words).sum(0) for words in groups])
    return np.asarray(sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9))
