"""Learns which clues lead to the root that a meaning's accepted term has.

Each example's own term is hidden, as if it were yet to be coined.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from neologize.lab.evaluation import marked
from neologize.lab.evaluation.hebrew_dictionaries import AcceptedTerm
from neologize.lab.training.ranker import Boosting, Group
from neologize.languages.hebrew.lexicon import IRREGULAR, Entry, Lexicon
from neologize.languages.hebrew.naming.clues import gather_clues
from neologize.languages.hebrew.naming.index import Senses, sense_of
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.naming.root_choice import clues_by_root, root_features
from neologize.languages.hebrew.patterns import listed_pattern
from neologize.languages.hebrew.roots import root_key, stored_root
from neologize.languages.hebrew.spelling import plain

BOOSTING = Boosting(trees=350, leaves=10, learning_rate=0.05, leaf_rows=30, random_splits=True)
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


def group_of(example: Example, senses: Senses) -> Group | None:
    rest = senses.hiding(example.words, [example.english])
    meaning = understand(example.text, rest, example.sense)
    grouped = clues_by_root(gather_clues(meaning, rest)) if meaning.words else {}
    right = [root_key(root) in example.roots for root in grouped]
    return Group.of(root_features(meaning, grouped, rest), right) if grouped else None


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
