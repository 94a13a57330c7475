"""What the judge sees of each name: its source words against the brief, and its own shape."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neologize.languages.english import lexicon, vectors, wordnet
from neologize.languages.english.likelihood import strangeness
from neologize.languages.english.naming.drafts import Draft, Source
from neologize.languages.english.naming.lexicon import GLOSSED, HALVES, STYLES
from neologize.languages.english.naming.tables import content_words
from neologize.languages.english.naming.territories import ROLES, Search, Territory
from neologize.languages.english.reading import plain_words
from neologize.meaning.encoder import Vectors, unit
from neologize.naming.namer import PROCESSES

Columns = dict[str, Any]

_KINDS = (
    "term",
    "image",
    "idiom",
    "modified",
    "pairing",
    "pun",
    "overlap",
    "splice",
    "neoclassical",
)
_TRAITS = (
    *("sound change", "shared", "host kept", "guest kept", "same vowel", "on the stress"),
    *("host opens", "blender's chance"),
)
_LINES = (*GLOSSED, "stems", *HALVES)
_CLUSTER = re.compile("[^aeiouy]*\\|[^aeiouy]*")


@dataclass(frozen=True)
class Description:
    """Of one brief's drafts, with a row for each."""

    columns: Columns
    meanings: Vectors
    """The vectors of its words, by themselves and multiplied by the brief's."""
    keys: list[list[str]]
    """What it shares with names for other briefs: each has a learned merit."""


def describe(
    drafts: Sequence[Draft], search: Search, territories: Sequence[Territory]
) -> Description:
    sources = list(dict.fromkeys(source for draft in drafts for source in draft.sources))
    rows = {source: row for row, source in enumerate(sources)}
    first, last = (np.array([rows[draft.sources[n]] for draft in drafts]) for n in (0, -1))
    words = _word_vectors([source.text for source in sources])
    items = _item_vectors(sources, search)
    best = {t.role: t.fit for t in sorted(territories, key=lambda t: t.fit)}
    of_source = _source_features(sources, words, items, search, best)
    columns = {
        **{f"1.{name}": column[first] for name, column in of_source.items()},
        **{f"2.{name}": column[last] for name, column in of_source.items()},
        **_brief_features(search, territories),
        **_shape_features(drafts),
        "sources alike": np.einsum("ij,ij->i", words[first], words[last]),
        "one territory": [d.sources[0].territory is d.sources[-1].territory for d in drafts],
    }
    for name in ("word to subject", "zipf"):
        columns[f"least {name}"] = np.minimum(columns[f"1.{name}"], columns[f"2.{name}"])
    gist, tone = search.index.shorten(search.gist), _word_vectors([" ".join(search.brief.tone)])
    meanings = np.hstack(
        [words[first], words[last], items[first], items[first] * gist * len(gist) ** 0.5,
         (words[first] + words[last]) * tone * words.shape[1] ** 0.5 / 2]
    )  # fmt: skip
    styles = [t.entry.style for t in territories if t.entry and t.entry.style]
    return Description(columns, meanings.astype(np.float32), [_keys(d, styles) for d in drafts])


def _keys(draft: Draft, styles: Sequence[str]) -> list[str]:
    text, kind = draft.text, f"{draft.process} {draft.kind}"
    keys = [f"name {text}", f"name {text} in {draft.sources[0].territory.name}", f"kind {kind}"]
    keys += [f"{draft.process} for {style}" for style in styles]
    if len(draft.pieces) > 1:
        keys += [f"word {source.text}" for source in draft.sources]
        keys += [
            f"word {n} {source.text} in {draft.process}" for n, source in enumerate(draft.sources)
        ]
        keys += [f"added {text}" for text, owners in draft.pieces if text and not owners]
    return keys


def _source_features(
    sources: Sequence[Source],
    words: Vectors,
    items: Vectors,
    search: Search,
    best: dict[str, float],
) -> dict[str, NDArray[Any]]:
    brief, shorten = search.brief, search.index.shorten
    subject, benefits, tone = _word_vectors(
        [" ".join(part) for part in (search.keywords or brief.subject, brief.benefits, brief.tone)]
    )
    said = {form for word in plain_words(brief.text) for form in (word, *wordnet.lemmas_of(word))}
    features: dict[str, Any] = {
        "role": [ROLES.index(source.territory.role) for source in sources],
        "fit": [source.territory.fit for source in sources],
        "fit short of best": [best.get(s.territory.role, 0) - s.territory.fit for s in sources],
        "rank": [source.territory.rank for source in sources],
        "line": [_LINES.index(source.item.line) for source in sources],
        "place": [source.item.place for source in sources],
        "playful": [source.item.playful for source in sources],
        "letters": [len(source.text) for source in sources],
        "zipf": [min(map(lexicon.zipf, plain_words(source.text))) for source in sources],
        "in brief": [not said.isdisjoint(source.text.split()) for source in sources],
        "entries": search.index.spread.look_up([source.text for source in sources])[:, 0],
        "word to subject": words @ subject,
        "word to benefits": words @ benefits,
        "word to tone": words @ tone,
        "item to subject": items @ shorten(search.subject),
        "item to gist": items @ shorten(search.gist),
        "item to benefits": (items @ shorten(search.benefits).T).max(1, initial=0),
        "item to tone": (items @ shorten(search.tones).T).max(1, initial=0),
    }
    return {name: np.asarray(column, np.float32) for name, column in features.items()}


def _brief_features(search: Search, territories: Sequence[Territory]) -> Columns:
    styles = {territory.entry.style for territory in territories if territory.entry}
    brief = search.brief
    return {
        "grave": brief.grave,
        "feeling": brief.feeling,
        "vague": brief.vague,
        "benefits": len(brief.benefits),
        "words of the gist": len(brief.gist.split()),
        "best fit": max((t.fit for t in territories if t.role == "subject"), default=0),
        **{f"wants {style}": style in styles for style in STYLES},
    }


def _shape_features(drafts: Sequence[Draft]) -> Columns:
    texts = [draft.text for draft in drafts]
    plains = [text.replace(" ", "").replace("'", "") for text in texts]
    seams = ["|".join(text for text, _ in draft.pieces if text) for draft in drafts]
    pairs = [(draft.sources[0], draft.sources[-1], len(draft.sources) > 1) for draft in drafts]
    return {
        "process": [PROCESSES.index(draft.process) for draft in drafts],
        **{f"is {kind}": [draft.kind == kind for draft in drafts] for kind in _KINDS},
        **{name: [draft.traits.get(name, -1) for draft in drafts] for name in _TRAITS},
        "letters": list(map(len, plains)),
        "words": [text.count(" ") + 1 for text in texts],
        "strangeness": strangeness(plains),
        "seam consonants": [len(found[0]) if (found := _CLUSTER.search(s)) else 0 for s in seams],
        "seam doubles": [bool(re.search(r"(.)\|\1", seam)) for seam in seams],
        "seam misleads": [bool(re.search(r"[aeiouy]\|[aeiou]|[cgpst]\|h", s)) for s in seams],
        "source syllables": [
            a.word.syllables + b.word.syllables if two else 0 for a, b, two in pairs
        ],
        "alliterates": [two and a.codes[:1] == b.codes[:1] for a, b, two in pairs],
        "rhymes": [two and a.codes[-2:] == b.codes[-2:] for a, b, two in pairs],
    }


def _word_vectors(texts: Sequence[str]) -> Vectors:
    """The direction of each text's content words, or zeros."""
    words = list(map(content_words, texts))
    every = vectors.embed([word for own in words for word in own])
    parts = np.split(every, np.cumsum([len(own) for own in words])[:-1])
    return unit(np.array([part.sum(0) for part in parts]))


def _item_vectors(sources: Sequence[Source], search: Search) -> Vectors:
    """Zeros for a word that has no gloss."""
    rows = [row for row, source in enumerate(sources) if source.item.evokes]
    found = np.zeros((len(sources), search.index.projection.shape[1]), np.float32)
    found[rows] = search.index.items([sources[row].item for row in rows])
    return found
