"""Learns which drafts a committee would discuss, and which entries have a definition's meaning."""

from collections.abc import Iterable, Iterator, Sequence

from neologize.core.ranker import Ranker
from neologize.errors import require_extra
from neologize.lab.evaluation.hebrew_verdicts import Verdict, Verdicts
from neologize.lab.training.hebrew.roots import Example
from neologize.languages.hebrew.letters import comparable
from neologize.languages.hebrew.naming.clues import gather_clues
from neologize.languages.hebrew.naming.existing import rivals
from neologize.languages.hebrew.naming.index import Senses, glosses_of
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.naming.ranking import drafts_of, material_of
from neologize.languages.hebrew.weights import Features, Weights

Labelled = tuple[Features, float]
"""With a label from 0 to 1."""
_ON_THE_MEANING = 0.45
"""What a term that only rests on the right root is worth, beside one that is fit to discuss."""


def judged_drafts(verdicts: Verdicts, senses: Senses, roots: Ranker) -> Iterator[Labelled]:
    for definition, terms in verdicts.items():
        meaning = understand(definition, senses)
        material = material_of(meaning, gather_clues(meaning, senses), senses, roots)
        for draft in drafts_of(material):
            if verdict := terms.get(comparable(draft.word)):
                yield draft.features, worth(verdict)


def worth(verdict: Verdict) -> float:
    return max(verdict.fit, _ON_THE_MEANING * verdict.on_meaning)


def matched_entries(examples: Sequence[Example], senses: Senses) -> Iterator[Labelled]:
    """Each definition is read twice: with its term in the lexicon, and as if it had none."""
    for example in examples:
        definition = example.text.removeprefix(f"{example.english}: ")
        if definition == example.english:
            continue
        meaning = understand(definition, senses)
        for own in (senses, senses.hiding(example.words, [example.english])):
            for entry, features in rivals(meaning, own) if meaning.words else ():
                is_same = entry.hebrew in example.words or example.english in glosses_of(entry)
                yield features, float(is_same)


def fit_odds(rows: Iterable[Labelled], l2: float) -> Weights:
    """Logistic regression. A label between 0 and 1 counts as both, in proportion."""
    require_extra("train", "sklearn")
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    features, labels = zip(*rows, strict=True)
    vectorizer = DictVectorizer(sparse=False)
    fitted = LogisticRegression(C=1 / l2, fit_intercept=False, max_iter=2_000).fit(
        vectorizer.fit_transform(2 * features),
        [1] * len(labels) + [0] * len(labels),
        sample_weight=[*labels, *(1 - label for label in labels)],
    )
    named = zip(vectorizer.feature_names_, fitted.coef_[0].round(2).tolist(), strict=True)
    return Weights({name: weight for name, weight in named if weight})
