"""The ranker of a meaning's roots, the judge of its terms, and the finder of existing terms."""

import numpy as np

from neologize.lab.evaluation import hebrew_dictionaries
from neologize.lab.evaluation.data import corpus_rows
from neologize.lab.evaluation.hebrew_verdicts import verdicts_of
from neologize.lab.training import licences
from neologize.lab.training.hebrew import roots, terms
from neologize.lab.training.hebrew.existing import fit_existing
from neologize.lab.training.job import Job
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.naming.index import senses_of
from neologize.languages.hebrew.naming.ranking import Model


def train(job: Job) -> None:
    lexicon = shipped_lexicon()
    senses = senses_of(lexicon)
    examples = roots.examples(lexicon, hebrew_dictionaries.accepted_terms(job.data), job.seed)
    found = [own for example in examples if (own := roots.found_for(example, senses))]
    ranker = roots.fit_roots(found, job.seed)
    verdicts = verdicts_of(corpus_rows("verdicts/hebrew"))
    sheets = [terms.sheet_of(text, own, senses, ranker) for text, own in verdicts.items()]
    model = Model(ranker, terms.fit_judge(sheets, job.seed), fit_existing(examples, senses))
    held_out = [roots.found_for(e, senses) for e in roots.of_definitions(lexicon, held_out=True)]
    firsts = [bool(own and own.is_in_top(3, ranker)) for own in held_out]
    job.save(
        model.files(),
        trained_on=[
            "corpus/definitions and the Hebrew lexicon, less the test terms of hebrew-coin",
            "the development half of hebrew-coin",
            "corpus/verdicts/hebrew",
            "hebrew-senses",
        ],
        licence=licences.FROM_ENCODER,
        scores={
            "examples": len(found),
            "verdicts": sum(map(len, sheets)),
            "held-out definitions' roots in the top three": float(np.mean(firsts)),
        },
    )
