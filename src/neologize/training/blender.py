"""Fits the blender's two stages on attested blends."""

from collections.abc import Collection, Sequence

import numpy as np

from neologize.evaluation.blends import Example
from neologize.evaluation.splits import folds
from neologize.formation.blend import language as languages
from neologize.formation.blend.blender import FINALISTS, Blender, candidates_for
from neologize.formation.blend.features import full_features, quick_features
from neologize.formation.blend.language import Language
from neologize.formation.blend.splinters import fit_cohorts, fit_habits
from neologize.languages.english import lexicon
from neologize.models.ranker import Ranker
from neologize.training.network import Network
from neologize.training.ranker import Boosting, Group, fit_calibrated_ranker, fit_ranker

_VOCABULARY = 50_000
_PRUNER = Boosting(trees=30, leaves=10, learning_rate=0.3, feature_share=0.8, l2=5)
# The pruner learns as much from a sample of each pair's wrong candidates as from all of them.
_PRUNER_RIVALS = 80


def english_without(hidden: Collection[str]) -> Language:
    """English, with these blends out of the vocabulary that the splinter counts come from."""
    zipfs = lexicon.frequencies(_VOCABULARY)
    return languages.english(fit_cohorts({w: zipf for w, zipf in zipfs.items() if w not in hidden}))


def boosting_for(examples: int) -> Boosting:
    """Chosen on Pollet et al.'s blends, which no protocol tests on."""
    if examples < 1_500:
        network = Network(members=6, input_dropout=0.35, weight=0.85)
        return Boosting(300, 6, 0.05, 0.15, leaf_rows=min(20, examples), network=network)
    return Boosting(200, 12, 0.12, 0.15, l2=30, network=Network(members=2, epochs=16))


def fit_blender(
    examples: Sequence[Example],
    language: Language,
    seed: int,
    *,
    calibrate: bool = False,
) -> Blender:
    pruner = _fit_pruner(examples, language, seed)
    groups = finalist_groups(examples, language, pruner, seed)
    fit = fit_calibrated_ranker if calibrate else fit_ranker
    return Blender(
        language, fit_habits(examples), pruner, fit(groups, seed, boosting_for(len(examples)))
    )


def finalist_groups(
    examples: Sequence[Example], language: Language, pruner: Ranker, seed: int
) -> list[Group]:
    """Each example's habits come from the other examples, as they will for a new pair."""
    groups = []
    for rows in folds([example.blend for example in examples], 10, seed):
        held_out = set(rows)
        habits = fit_habits(e for row, e in enumerate(examples) if row not in held_out)
        for example in (examples[row] for row in rows):
            candidates = candidates_for(example.word1, example.word2, language)
            if not candidates.words:
                continue
            order = np.argsort(-pruner.logits(quick_features(candidates)), kind="stable")
            finalists = candidates.only(order[:FINALISTS])
            right = [word == example.blend for word in finalists.words]
            groups.append(Group.of(full_features(finalists, language, habits), right))
    return groups


def _fit_pruner(examples: Sequence[Example], language: Language, seed: int) -> Ranker:
    generator = np.random.default_rng(seed)
    groups = []
    for example in examples:
        candidates = candidates_for(example.word1, example.word2, language)
        right = np.array([word == example.blend for word in candidates.words], bool)
        sampled = right | (generator.random(len(right)) * len(right) < _PRUNER_RIVALS)
        groups.append(Group.of(quick_features(candidates), right).only(sampled))
    return fit_ranker(groups, seed, _PRUNER)
