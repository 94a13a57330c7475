"""The weights that tell which word a spelling in a Hebrew definition is, and in which sense."""

from neologize.core.strings import StringTable
from neologize.lab.evaluation import glossed
from neologize.lab.training import licences
from neologize.lab.training.hebrew.softmax import fit_weights
from neologize.lab.training.job import Job
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.naming.doubts import WEIGHTS
from neologize.languages.hebrew.naming.index import senses_of

_L2 = 1.0


def train(job: Job) -> None:
    senses = senses_of(shipped_lexicon())
    choices = [
        (doubt.features(), right)
        for definition in glossed.definitions()
        if not definition.is_held_out
        for doubt, right, _ in definition.doubts(senses)
    ]
    weights = {name: [weight] for name, weight in fit_weights(choices, _L2).values.items()}
    job.save(
        {WEIGHTS: StringTable.of(weights, 1).to_bytes()},
        trained_on=["corpus/glosses", "the Hebrew lexicon"],
        licence=licences.OURS,
        scores={"words": len(choices)},
    )
