"""Fits the judge of names to verdicts: a linear memory of words, and trees over everything."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from neologize import languages
from neologize.core.ranker import feature_matrix
from neologize.core.strings import StringTable
from neologize.lab.evaluation.names import OUTSTANDING, REJECTED, Grades
from neologize.lab.training.chances import fit_chances
from neologize.languages.english.naming.drafting import draft_names
from neologize.languages.english.naming.drafts import FIRST, Draft, Source
from neologize.languages.english.naming.features import Description, describe
from neologize.languages.english.naming.judge import Judge, Memory
from neologize.languages.english.naming.lexicon import Item
from neologize.languages.english.naming.territories import Territory
from neologize.naming.namer import Request

_FOLDS = 5
# Ridge penalties. A word's merit is trusted by half once it has this many verdicts.
_MERIT_PENALTY, _MEANING_PENALTY = 3.0, 30.0
# What a plain pass is worth beside an outstanding name, which also survives strong neighbours.
_PASS_WORTH = 0.7
_ROUNDS = 400
_WRITTEN = Territory("", "written", "", (), fit=0.0)


@dataclass(frozen=True)
class Sheet:
    """One brief's judged names."""

    description: Description
    grades: NDArray[np.int64]
    ours: NDArray[np.bool_]
    """Whether the namer itself drafts each."""


def sheet_of(brief: str, grades: Grades, written: Sequence[str] = ()) -> Sheet | None:
    """`written` are names that were made without the tool."""
    drafting = draft_names(Request(brief))
    drafts = [draft for draft in drafting.drafts if draft.text in grades]
    ours, drafted = len(drafts), {draft.text for draft in drafts}
    drafts += [_as_draft(name) for name in written if name in grades and name not in drafted]
    if not ours:
        return None
    own, is_ours = np.array([grades[d.text] for d in drafts]), np.arange(len(drafts)) < ours
    if written:
        # Beside such strong neighbours, only half as many of our names pass.
        own[is_ours & (own > REJECTED)] = OUTSTANDING
    return Sheet(describe(drafts, drafting.search, drafting.territories), own, is_ours)


def fit_judge(sheets: Sequence[Sheet], seed: int) -> Judge:
    """Uncalibrated. The trees see each sheet through a memory that was fitted to the others."""
    folds = np.random.default_rng(seed).permutation(len(sheets)) % _FOLDS
    memories = [
        _fit_memory([sheet for sheet, own in zip(sheets, folds, strict=True) if own != fold])
        for fold in range(_FOLDS)
    ]
    columns = [
        sheet.description.columns | memories[fold].features(sheet.description)
        for sheet, fold in zip(sheets, folds, strict=True)
    ]
    names = tuple(columns[0])
    matrix = np.concatenate([feature_matrix(own, names) for own in columns])
    trees = fit_chances(matrix, names, _worth(sheets), seed, _ROUNDS)
    return Judge(_fit_memory(sheets), trees, (1.0, 0.0))


def calibration(judge: Judge, unseen: Sequence[Sheet]) -> tuple[float, float]:
    """Platt's scaling, on our own names for briefs that no model has seen."""
    from sklearn.linear_model import LogisticRegression

    chances = np.concatenate([judge.chances(sheet.description)[sheet.ours] for sheet in unseen])
    passed = np.concatenate([sheet.grades[sheet.ours] > REJECTED for sheet in unseen])
    line = LogisticRegression().fit(np.log(chances / (1 - chances))[:, None], passed)
    return round(float(line.coef_[0, 0]), 4), round(float(line.intercept_[0]), 4)


def _fit_memory(sheets: Sequence[Sheet]) -> Memory:
    from scipy import sparse
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import Ridge

    keys = DictVectorizer(dtype=np.float32)
    seen = keys.fit_transform(Counter(own) for s in sheets for own in s.description.keys)
    meanings = np.concatenate([sheet.description.meanings for sheet in sheets])
    worth = _worth(sheets)
    # The vectors are fitted first, so that a word's own merit is what its meaning does not explain.
    general = Ridge(_MEANING_PENALTY).fit(meanings, worth)
    particular = Ridge(_MERIT_PENALTY, solver="sparse_cg", tol=1e-3)
    particular.fit(sparse.csr_matrix(seen), worth - general.predict(meanings))
    merits = dict(zip(keys.feature_names_, particular.coef_[:, None].tolist(), strict=True))
    return Memory(StringTable.of(merits, 1), general.coef_.astype(np.float32))


def _worth(sheets: Sequence[Sheet]) -> NDArray[Any]:
    grades = np.concatenate([sheet.grades for sheet in sheets])
    return np.where(grades == OUTSTANDING, 1.0, _PASS_WORTH * (grades > REJECTED))


def _as_draft(name: str) -> Draft:
    """A name from elsewhere, with the process that its looks suggest."""
    english = languages.by_code()
    parts = english.parts_of(name)
    if " " in name or len(parts) != 2 or "".join(parts) != name:
        process = "phrase" if " " in name else "metaphor" if english.exists(name) else "invented"
        return Draft(
            process, "", (Source(Item(name, "images", 0), _WRITTEN),), ((name, FIRST),), ""
        )
    lines = ("first", "second")
    sources = (Source(Item(p, line, 0), _WRITTEN) for p, line in zip(parts, lines, strict=True))
    pieces = tuple((part, (number,)) for number, part in enumerate(parts))
    return Draft("compound", "closed", tuple(sources), pieces, "")
