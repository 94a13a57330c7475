"""Which word a spelling in a Hebrew definition is, and in which sense: what the choice rests on."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from neologize.core.folder import open_model
from neologize.core.strings import StringTable
from neologize.languages.english import vectors
from neologize.languages.hebrew.naming.glosses import Gloss, function_word
from neologize.languages.hebrew.naming.tagging import Token
from neologize.languages.hebrew.weights import Features

WEIGHTS = "weights.npz"
_FORM = re.compile("present passive|present|infinitive|past|future|imperative|construct|with")
_ENDING = re.compile("(ים|ות|[התי])?$")


class Doubt(NamedTuple):
    """One word of a definition, in its place."""

    word: str
    options: dict[Gloss, float]
    """With their log odds out of context."""
    before: Sequence[Token]
    after: str
    """The next word, as it was typed."""
    others: Sequence[str]
    """The likeliest English of the other words."""

    def features(self) -> list[Features]:
        """For each option."""
        context, best = vectors.centroid(self.others), max(self.options.values())
        rows: list[Features] = []
        for option, odds in self.options.items():
            own = vectors.centroid(option.english.split())
            near = 0.0 if own is None or context is None else round(float(own @ context), 3)
            named = (*self._of_syntax(option), *self._of_word(option))
            rows.append({"odds": odds - best, "context": 5 * near, **dict.fromkeys(named, 1.0)})
        return rows

    def _of_syntax(self, option: Gloss) -> list[str]:
        last = self.before[-1] if self.before else Token("nothing")
        before = last.pos if last.lemma else last.text
        after = function_word(self.after) or self.after[:1] * (self.after[:1] in "הלבמשו")
        form = _FORM.search(option.form)
        shape, prefix = f"{option.entry.pos} {form[0] if form else ''}", option.parse.prefix
        agrees = _ending(self.word) == _ending(last.typed)
        return [
            shape,
            f"{shape} behind {prefix}",
            f"{shape} after {before}",
            f"{shape} behind {prefix} after {before}",
            f"{shape} behind {prefix} after {before}, which opens with ה: {last.typed[:1] == 'ה'}",
            f"{shape} after {before}, ending alike: {agrees}",
            f"{shape} before {after if self.after else 'nothing'}",
            f"{shape} behind {prefix}, in a word in {self.word[:2]}",
        ]

    def _of_word(self, option: Gloss) -> list[str]:
        lemma = f"{option.parse.lexeme.word} {option.entry.pos}"
        return [lemma, f"{lemma} as {option.english}", f"{self.word} is {lemma}", option.english]


def likeliest(doubt: Doubt) -> Gloss:
    scores = (_weights().look_up([*row])[:, 0] @ [*row.values()] for row in doubt.features())
    return max(zip(doubt.options, scores, strict=True), key=lambda pair: pair[1])[0]


@cache
def _weights() -> StringTable:
    return StringTable.load(open_model("hebrew-glosses"), WEIGHTS)


def _ending(word: str) -> str:
    """A feminine singular has two."""
    found = _ENDING.search(word)
    return found[0].replace("ת", "ה") if found else ""
