"""The index of the lexicon of ideas. It holds the reader's vectors, so it follows that model."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from neologize.core.strings import StringTable, hashes_of
from neologize.lab.evaluation import marked
from neologize.lab.training import licences
from neologize.lab.training.job import Job
from neologize.lab.training.mentions import fit_mentions
from neologize.languages.english.naming import lexicon
from neologize.languages.english.naming.index import Index
from neologize.meaning.encoder import Vectors, shipped_encoder, unit
from neologize.meaning.vector_table import VectorTable

_ITEM_DIMENSIONS = 96
# An entry's vector mixes its whole description, its cues one by one, and its briefs' gists.
_CUES, _GISTS = 0.8, 0.6


def train(job: Job) -> None:
    encoder, entries = shipped_encoder(), lexicon.entries()
    gists = defaultdict(list)
    briefs = [b for b in marked.briefs() if b.answers and b.parts("s") and not b.is_held_out]
    for brief in briefs:
        gists[brief.answers[0]].append(brief.gist)
    described = (
        encoder.embed([entry.text for entry in entries])
        + _CUES * _centres([[entry.title, *entry.cues] for entry in entries])
        + _GISTS * _centres([gists[entry.name] for entry in entries])
    )
    homes = {
        item.text: entry.heading for entry in entries for item in entry.items(*lexicon.GLOSSED)
    }
    texts = sorted(homes)
    items = encoder.embed(texts)
    variances, axes = np.linalg.eigh(np.cov(items.T))
    projection = axes[:, -_ITEM_DIMENSIONS:].astype(np.float16)
    spread = Counter(
        word
        for entry in entries
        for word in {item.word for item in entry.items(*lexicon.GLOSSED, *lexicon.HALVES)}
    )
    of_entries = VectorTable.of([entry.heading for entry in entries], unit(described))
    of_items = VectorTable.of(texts, unit(items @ projection.astype(np.float32)))
    _, stored = np.unique(hashes_of(texts), return_index=True)
    places = of_entries.hashes.searchsorted(hashes_of([homes[texts[row]] for row in stored]))
    shared = StringTable.of({word: [count] for word, count in spread.items() if count > 1}, 1)
    mentions = fit_mentions([entry for entry in entries if entry.section == lexicon.FIELD], briefs)
    job.save(
        Index(of_entries, of_items, places.astype(np.uint16), projection, shared, mentions).files(),
        trained_on=["the lexicon of ideas", "corpus/briefs", "the reader"],
        licence=licences.FROM_ENCODER,
        scores={
            "entries": len(entries),
            "items": len(texts),
            "variance kept": variances[-_ITEM_DIMENSIONS:].sum() / variances.sum(),
        },
    )


def _centres(groups: Sequence[Sequence[str]]) -> Vectors:
    """The direction of each group of texts, or zeros for an empty one."""
    vectors = shipped_encoder().embed([text for group in groups for text in group])
    parts = np.split(vectors, np.cumsum([len(group) for group in groups])[:-1])
    return unit(np.array([part.sum(0) for part in parts]))
