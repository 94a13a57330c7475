"""Which words point to which field: BM25 over each field's heading and its briefs."""

import math
from collections import Counter
from collections.abc import Sequence

from neologize.core.strings import StringTable
from neologize.lab.evaluation.marked import Marked
from neologize.languages.english.naming.index import mention, terms_of
from neologize.languages.english.naming.lexicon import Entry

# What a word counts for, beside one in a cue or in a brief of this very field.
_IN_TITLE, _IN_ABOUT, _IN_LESSER_BRIEF = 3.0, 1.5, 0.4
_SATURATION, _BY_LENGTH = 1.2, 0.75


def fit_mentions(fields: Sequence[Entry], briefs: Sequence[Marked]) -> StringTable:
    counts: dict[str, Counter[str]] = {field.name: Counter() for field in fields}
    texts = [
        *((field.name, field.title, _IN_TITLE) for field in fields),
        *((field.name, field.about, _IN_ABOUT) for field in fields),
        *((field.name, cue, 1.0) for field in fields for cue in field.cues),
        *(
            (name, brief.gist, _IN_LESSER_BRIEF if place else 1.0)
            for brief in briefs
            for place, name in enumerate(brief.answers)
            if name in counts
        ),
    ]
    for name, text, weight in texts:
        counts[name].update(dict.fromkeys(terms_of(text), weight))
    spread = Counter(term for own in counts.values() for term in own)
    usual = sum(own.total() for own in counts.values()) / len(counts)
    weights = {}
    for field in fields:
        own = counts[field.name]
        half = _SATURATION * (1 - _BY_LENGTH + _BY_LENGTH * own.total() / usual)
        for term, count in own.items():
            rarity = math.log(len(fields) / spread[term])
            weights[mention(term, field)] = [round(count / (count + half) * rarity, 1)]
    return StringTable.of(weights, 1)
