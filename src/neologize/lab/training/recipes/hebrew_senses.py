"""The vectors of the Hebrew lexicon's senses. They are the reader's, so they follow that model."""

import numpy as np

from neologize.lab.training import licences
from neologize.lab.training.job import Job
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.naming.index import Stored, key_of, text_of
from neologize.meaning.encoder import shipped_encoder, unit
from neologize.meaning.vector_table import VectorTable

_DIMENSIONS = 128


def train(job: Job) -> None:
    lexicon = shipped_lexicon()
    entries = {key_of(entry): entry for entry in (*lexicon.entries(), *lexicon.attested())}
    whole = shipped_encoder().embed([text_of(entry) for entry in entries.values()])
    # The vectors are not centred first, so that a cosine keeps its size.
    variances, axes = np.linalg.eigh(whole.T.astype(np.float64) @ whole)
    projection = axes[:, -_DIMENSIONS:].astype(np.float16)
    vectors = VectorTable.of(list(entries), unit(whole @ projection.astype(np.float32)))
    job.save(
        Stored(vectors, projection).files(),
        trained_on=["the Hebrew lexicon and attested words", "WordNet 3.0", "the reader"],
        licence=licences.FROM_ENCODER,
        scores={
            "senses": len(entries),
            "variance kept": variances[-_DIMENSIONS:].sum() / variances.sum(),
        },
    )
