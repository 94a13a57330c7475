"""Learns which entries of the lexicon have a definition's meaning."""

from collections.abc import Iterator, Sequence

from neologize.errors import require_extra
from neologize.lab.training.hebrew.roots import Example
from neologize.languages.hebrew.naming.existing import rivals
from neologize.languages.hebrew.naming.index import Senses, glosses_of
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.weights import Features, Weights

_L2 = 0.1


def fit_existing(examples: Sequence[Example], senses: Senses) -> Weights:
    """By logistic regression."""
    require_extra("train", "sklearn")
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    features, labels = zip(*_matched_entries(examples, senses), strict=True)
    vectorizer = DictVectorizer(sparse=False)
    fitted = LogisticRegression(C=1 / _L2, fit_intercept=False, max_iter=2_000)
    fitted.fit(vectorizer.fit_transform(features), labels)
    named = zip(vectorizer.feature_names_, fitted.coef_[0].round(2).tolist(), strict=True)
    return Weights({name: weight for name, weight in named if weight})


def _matched_entries(
    examples: Sequence[Example], senses: Senses
) -> Iterator[tuple[Features, bool]]:
    """Each definition is read twice: with its term in the lexicon, and as if it had none."""
    for example in examples:
        definition = example.text.removeprefix(f"{example.english}: ")
        if definition == example.english or not example.words:
            continue
        meaning = understand(definition, senses)
        for own in (senses, senses.hiding(example.words, [example.english])):
            for entry, features in rivals(meaning, own) if meaning.words else ():
                is_same = entry.hebrew in example.words or example.english in glosses_of(entry)
                yield features, is_same
