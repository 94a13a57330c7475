"""Learns which clues lead to the root that a meaning's accepted term has.

Each example's own term is hidden, as if it were yet to be coined.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from neologize.core.ranker import Features
from neologize.lab.evaluation import marked
from neologize.lab.evaluation.hebrew_dictionaries import AcceptedTerm
from neologize.lab.training.hebrew.precedents import fit_precedents
from neologize.lab.training.ranker import Boosting, Group, fit_ranker
from neologize.languages.hebrew.lexicon import IRREGULAR, Entry, Lexicon
from neologize.languages.hebrew.naming.clues import gather_clues
from neologize.languages.hebrew.naming.index import Senses, sense_of
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.naming.precedents import Gist, Precedents
from neologize.languages.hebrew.naming.root_choice import RootRanker, clues_by_root, root_features
from neologize.languages.hebrew.patterns import listed_pattern
from neologize.languages.hebrew.roots import root_key, stored_root
from neologize.languages.hebrew.spelling import plain

_BOOSTING = Boosting(trees=350, leaves=16, learning_rate=0.06, leaf_rows=30, random_splits=True)
_FOLDS = 10
_LEXICON_EXAMPLES = 1_000
_LABELLED_ONE_IN = 4
"""So many of the marked definitions are given with their English term."""
_SHORTEST_DERIVED = 4
"""Letters in a pattern's name. Old basic words such as קֶטֶל are named for nothing."""


class Example(NamedTuple):
    text: str
    english: str
    words: tuple[str, ...]
    """Its accepted terms."""
    roots: frozenset[str]
    sense: str | None = None


class Found(NamedTuple):
    """The roots that an example's clues lead to."""

    gist: Gist
    roots: list[str]
    features: Features
    apt: frozenset[str]

    def group(self, precedents: Precedents) -> Group:
        features = {**self.features, **precedents.features(self.gist, self.roots)}
        return Group.of(features, [root in self.apt for root in self.roots])

    def is_in_top(self, count: int, ranker: RootRanker) -> bool:
        group = self.group(ranker.precedents)
        return bool(group.right[np.argsort(-ranker.trees.logits(group.matrix))[:count]].any())


def examples(lexicon: Lexicon, terms: Sequence[AcceptedTerm], seed: int) -> list[Example]:
    """None has the English or the Hebrew of a test term of `hebrew-coin`."""
    tested = [term for term in terms if term.test]
    unseen = {name for term in tested for name in (term.english, *map(plain, term.words))}
    public = [
        Example(t.english, t.english, t.words, t.roots) for t in terms if t.derived and not t.test
    ]
    own = [e for e in _of_lexicon(lexicon) if e.english not in {p.english for p in public}]
    own = [e for e in own if unseen.isdisjoint([e.english, *map(plain, e.words)])]
    chosen = random.Random(seed).sample(own, min(_LEXICON_EXAMPLES, len(own)))
    return [
        example
        for example in (*of_definitions(lexicon, held_out=False), *public, *chosen)
        if unseen.isdisjoint([example.english, *map(plain, example.words)])
    ]


def of_definitions(lexicon: Lexicon, held_out: bool) -> Iterator[Example]:
    for number, definition in enumerate(marked.definitions()):
        english, hebrew, roots, _ = definition.answers
        if definition.is_held_out == held_out:
            words = (hebrew, *(entry.hebrew for entry in lexicon.written(hebrew))) if hebrew else ()
            text = f"{english}: " * (number % _LABELLED_ONE_IN == 0) + definition.text
            keys = frozenset(root_key(stored_root(root)) for root in roots.split())
            yield Example(text, english, words, keys)


def found_for(example: Example, senses: Senses) -> Found | None:
    rest = senses.hiding(example.words, [example.english])
    meaning = understand(example.text, rest, example.sense)
    grouped = clues_by_root(gather_clues(meaning, rest)) if meaning.words else {}
    if not grouped:
        return None
    features = root_features(meaning, grouped, rest)
    return Found(Gist.of(meaning, rest), list(map(root_key, grouped)), features, example.roots)


def fit_roots(found: Sequence[Found], seed: int) -> RootRanker:
    """The trees see each example through precedents that were fitted to the others."""
    cases = [(each.gist, each.apt) for each in found]
    groups = []
    for fold in range(_FOLDS):
        precedents = fit_precedents([case for n, case in enumerate(cases) if n % _FOLDS != fold])
        groups += [each.group(precedents) for each in found[fold::_FOLDS]]
    return RootRanker(fit_precedents(cases), fit_ranker(groups, seed, _BOOSTING))


def _of_lexicon(lexicon: Lexicon) -> Iterator[Example]:
    senses: dict[tuple[str, str], list[Entry]] = {}
    for entry in lexicon.entries():
        pattern = listed_pattern(entry.pattern) if entry.pattern != IRREGULAR else None
        is_derived = pattern and len(plain(pattern.name)) >= _SHORTEST_DERIVED
        if is_derived and entry.pos == "n" and entry.radicals and not entry.is_phrase:
            senses.setdefault((entry.english, entry.sense), []).append(entry)
    for (english, number), entries in sorted(senses.items()):
        if sense_of(entries[0]):
            roots = frozenset(root_key(stored_root(entry.root)) for entry in entries)
            yield Example(english, english, tuple(e.hebrew for e in entries), roots, number or None)
