"""Fits the judge of terms to verdicts: linear merits of words, and trees over everything."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from neologize.core.strings import StringTable
from neologize.errors import require_extra
from neologize.lab.evaluation.hebrew_verdicts import Verdict
from neologize.lab.training.chances import fit_chances
from neologize.languages.hebrew.letters import comparable
from neologize.languages.hebrew.naming.clues import gather_clues
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.naming.ranking import drafts_of, material_of
from neologize.languages.hebrew.naming.root_choice import RootRanker
from neologize.languages.hebrew.naming.term_judge import (
    QUESTIONS,
    Description,
    TermJudge,
    merit_names,
    term_matrix,
)

Sheet = list[tuple[Description, Verdict]]
"""One definition's judged terms."""
_FOLDS, _ROUNDS = 5, 300
_RIDGE = 8.0
_FEWEST_ROWS = 60
"""A rarer trait reaches the trees only by way of its merit."""
_ON_THE_MEANING = 0.35
"""What a term that only rests on the right root is worth, beside one that is fit to discuss."""


def sheet_of(
    definition: str, verdicts: dict[str, Verdict], senses: Senses, roots: RootRanker
) -> Sheet:
    meaning = understand(definition, senses)
    material = material_of(meaning, gather_clues(meaning, senses), senses, roots)
    return [
        (Description.of(draft, material), verdict)
        for draft in drafts_of(material)
        if (verdict := verdicts.get(comparable(draft.word)))
    ]


def fit_judge(sheets: Sequence[Sheet], seed: int) -> TermJudge:
    """The trees see each sheet through merits that were fitted to the others."""
    counts = Counter(name for sheet in sheets for term, _ in sheet for name in term.traits)
    names = [*merit_names(), *sorted(name for name, n in counts.items() if n >= _FEWEST_ROWS)]
    matrices, worth = [], []
    for fold in range(_FOLDS):
        merits = _fit_merits([s for number, s in enumerate(sheets) if number % _FOLDS != fold])
        rows = [row for sheet in sheets[fold::_FOLDS] for row in sheet]
        matrices.append(term_matrix([term for term, _ in rows], merits, names))
        worth += [max(own.fit, _ON_THE_MEANING * own.on_meaning) for _, own in rows]
    trees = fit_chances(np.concatenate(matrices), names, worth, seed, _ROUNDS)
    return TermJudge(_fit_merits(sheets), trees)


def _fit_merits(sheets: Sequence[Sheet]) -> StringTable:
    require_extra("train", "sklearn")
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import Ridge

    rows = [row for sheet in sheets for row in sheet]
    keys = DictVectorizer(dtype=np.float32)
    seen = keys.fit_transform({key: size for _, key, size in term.amounts()} for term, _ in rows)
    answers = np.array([(verdict.on_meaning, verdict.fit) for _, verdict in rows], np.float32)
    ridge = Ridge(_RIDGE, fit_intercept=False, solver="sparse_cg", tol=1e-4).fit(seen, answers)
    merits = dict(zip(keys.feature_names_, ridge.coef_.T.tolist(), strict=True))
    return StringTable.of(merits, len(QUESTIONS))
