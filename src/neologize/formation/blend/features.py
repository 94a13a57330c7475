"""What the rankers see of each candidate blend."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike, NDArray
from rapidfuzz.distance import LCSseq, Levenshtein, Postfix, Prefix
from rapidfuzz.process import cdist

from neologize.formation.blend.candidates import Join, Joins, Kind, propose, spoken_cuts
from neologize.formation.blend.language import Language
from neologize.formation.blend.principles import principles
from neologize.formation.blend.source import CUT_FEATURES, Source
from neologize.formation.blend.splinters import head_key, tail_key
from neologize.languages.english.phonemes import VOWELS, encode
from neologize.models.ngrams import NgramModel
from neologize.models.strings import StringTable

Columns = dict[str, ArrayLike]

_LINKS = {"": 0, "o": 1, "a": 2, "i": 3, "e": 4, "u": 5, "y": 5}
_ALIKE = {
    ord(code): encode(group[:1])
    for group in map(
        str.split,
        ("P B", "T D", "K G", "F V TH DH", "S Z SH ZH CH JH", "M N NG", "L R", " ".join(VOWELS)),
    )
    for code in encode(group)
}
_DOUBLED = re.compile(r"(.)\1")
_ZIPF = CUT_FEATURES.index("head_zipf")
_SHAPE = ("kind", "outer", "head", "link", "start", "end", "resume", "overlap", "second_overlap")


class _CutView:
    """Some of a cut's features, named for the cut's part in the blend."""

    def __init__(self, role: str, names: Sequence[str] = CUT_FEATURES) -> None:
        self._names = [f"{role}.{name}" for name in names]
        self._columns = np.array([CUT_FEATURES.index(name) for name in names])

    def __call__(self, rows: NDArray[np.float32]) -> Columns:
        return dict(zip(self._names, rows.T[self._columns], strict=True))


_QUICK = ("letters_after", "share_before", "syllables_before", "letter_before", "letter_after")
_QUICK_HEAD = _CutView("head", (*_QUICK, "head_zipf"))
_QUICK_START = _CutView("start", (*_QUICK, "consonants_after"))
_SECONDARY = (
    "letters_before",
    "letters_after",
    "syllables_before",
    "syllables_past_stress",
    "letter_before",
    "letter_after",
    "sonority_before",
    "sonority_after",
    "consonants_before",
    "consonants_after",
    "at_syllable_edge",
)
_HEAD, _START = _CutView("head"), _CutView("start")
_OWN_HEAD = _CutView("own_head", (*_SECONDARY, "head_zipf", "head_cohort"))
_OWN_START = _CutView("own_start", (*_SECONDARY, "tail_zipf", "tail_cohort"))
_END = _CutView("end", ("letters_after", "syllables_before", "consonants_before", "head_zipf"))


@dataclass(frozen=True)
class Candidates:
    sources: tuple[Source, Source]
    words: list[str]
    joins: Joins
    shapes: NDArray[np.int64]
    """A row for each field of `Join` and a column for each word."""

    @classmethod
    def of(cls, first: Source, second: Source, language: Language) -> "Candidates":
        joins = propose(first, second, "oaieuy" if language.english else language.vowels[:6])
        fields = list(chain.from_iterable(joins.values()))
        fields[3::9] = [_LINKS.get(link, 6) for link in fields[3::9]]  # type: ignore[arg-type]
        shapes = np.fromiter(fields, np.int64, len(fields)).reshape(-1, 9).T
        return cls((first, second), list(joins), joins, shapes)

    def only(self, rows: NDArray[np.intp]) -> "Candidates":
        words = [self.words[row] for row in rows.tolist()]
        return Candidates(self.sources, words, self.joins, self.shapes[:, rows])

    def join(self, word: str) -> Join:
        return Join(*self.joins[word])

    def cuts(self, places: NDArray[np.int64], inner: bool = False) -> NDArray[np.float32]:
        """The features of a cut in each candidate's outer source, or its inner one."""
        first, second = self.sources
        in_second = self.shapes[1] ^ inner
        return np.concatenate([first.cuts, second.cuts])[places + in_second * len(first.cuts)]


def quick_features(candidates: Candidates) -> Columns:
    """Enough to prune with, and all of it gathered from the sources' tables."""
    _, _, head, _, start, *_ = candidates.shapes
    return {
        **_lengths(candidates),
        **_QUICK_HEAD(candidates.cuts(head)),
        **_QUICK_START(candidates.cuts(start, inner=True)),
    }


def full_features(candidates: Candidates, language: Language, habits: StringTable) -> Columns:
    _, _, head, _, start, end, _, overlap, _ = candidates.shapes
    columns = {
        **_lengths(candidates),
        **_HEAD(candidates.cuts(head)),
        **_START(candidates.cuts(start, inner=True)),
        **_OWN_HEAD(candidates.cuts(head - overlap)),
        **_OWN_START(candidates.cuts(start + overlap, inner=True)),
        **_END(candidates.cuts(end, inner=True)),
    }
    codes, beats, heads, tails = _assemble(candidates, language)
    columns |= {
        "first_zipf": candidates.sources[0].cuts[-1, _ZIPF],
        "second_zipf": candidates.sources[1].cuts[-1, _ZIPF],
        **_fit_of_cuts(columns),
        **_likeness(candidates, codes),
        **_prosody(candidates, beats),
        **_fluency(language.letter_model, candidates.words, _plains(candidates)),
        **_habits(habits, heads, tails),
        "hard_to_say": list(map(language.hard_to_say, codes, candidates.words)),
    }
    return columns | principles(columns)


def _plains(candidates: Candidates) -> list[str]:
    return [source.plain for source in candidates.sources]


def _lengths(candidates: Candidates) -> Columns:
    one, two = map(len, _plains(candidates))
    length = np.fromiter(map(len, candidates.words), np.int64, len(candidates.words))
    return {
        **dict(zip(_SHAPE, candidates.shapes, strict=True)),
        "length": length,
        "length_past_second": length - two,
        "length_past_longer": length - max(one, two),
        "letters_lost": one + two - length - candidates.shapes[7] - candidates.shapes[8],
        "first_length": one,
        "second_length": two,
        "first_past_second": one - two,
    }


def _assemble(
    candidates: Candidates, language: Language
) -> tuple[list[str], list[str], list[str], list[str]]:
    """Each candidate's sounds and beats as its sources have them, and its two splinters."""
    codes, beats, heads, tails = [], [], [], []
    schwa = language.encode(["AH0"]) if language.english else ""
    for word in candidates.words:
        kind, which, head, link, start, end, resume, overlap, again = candidates.joins[word]
        outer, inner = candidates.sources[which], candidates.sources[1 - which]
        heads.append(head_key(outer.plain[:head]))
        tails.append(tail_key(inner.plain[start:end]))
        head, start = spoken_cuts(head, start, overlap, len(outer.plain))
        a, d = outer.offsets[head], outer.offsets[resume + again]
        b, c = inner.offsets[start], inner.offsets[end]
        code, beat = (schwa or link, "0") if kind == Kind.LINKED else ("", "")
        codes.append(outer.codes[:a] + code + inner.codes[b:c] + outer.codes[d:])
        beats.append(outer.beats[:a] + beat + inner.beats[b:c] + outer.beats[d:])
    return codes, beats, heads, tails


def _fit_of_cuts(columns: Columns) -> Columns:
    """Whether the two cuts fall at like places, so that one splinter stands in for the other."""

    def gap(head: str, start: str, name: str) -> ArrayLike:
        return np.subtract(columns[f"{head}.{name}"], columns[f"{start}.{name}"])

    return {
        "gap.letters_before": gap("own_head", "start", "letters_before"),
        "gap.syllables_before": gap("own_head", "start", "syllables_before"),
        "gap.syllables_past_stress": gap("own_head", "start", "syllables_past_stress"),
        "gap.consonants_before": gap("own_head", "start", "consonants_before"),
        "gap.consonants_after": gap("head", "own_start", "consonants_after"),
        "gap.letter_before": np.abs(gap("own_head", "start", "letter_before")),
        "gap.letter_after": np.abs(gap("head", "own_start", "letter_after")),
        "gap.sonority_before": np.abs(gap("own_head", "start", "sonority_before")),
        "gap.sonority_after": np.abs(gap("head", "own_start", "sonority_after")),
        "join.sonority_rise": np.subtract(
            columns["own_start.sonority_after"], columns["head.sonority_before"]
        ),
        "join.consonants": np.add(
            columns["head.consonants_before"], columns["own_start.consonants_after"]
        ),
        "kept.least": np.minimum(
            columns["head.share_before"], np.subtract(1, columns["start.share_before"])
        ),
        "kept.total": gap("head", "start", "share_before"),
        "recognition.least": np.minimum(
            columns["head.head_recognition"], columns["start.tail_recognition"]
        ),
        "recognition.total": np.add(
            columns["head.head_recognition"], columns["start.tail_recognition"]
        ),
    }


def _likeness(candidates: Candidates, codes: list[str]) -> Columns:
    """How much of each source can be seen and heard, wherever it stands."""
    columns: Columns = {}
    sounds = [source.codes for source in candidates.sources]
    for name, sources, words in (
        ("letters", _plains(candidates), candidates.words),
        ("sounds", sounds, codes),
        ("rough", _roughly(sounds), _roughly(codes)),
    ):
        sizes = np.array([[len(source) or 1] for source in sources])
        edits = cdist(sources, words, scorer=Levenshtein.distance, dtype=np.int32)
        common = cdist(sources, words, scorer=LCSseq.similarity, dtype=np.int32)
        missing = sizes - common
        total = edits[0] + edits[1]
        columns |= {
            f"{name}.edits_first": edits[0],
            f"{name}.edits_second": edits[1],
            f"{name}.edits_nearest": np.minimum(*edits),
            f"{name}.edits_total": total,
            f"{name}.edits_past_least": total - Levenshtein.distance(*sources),
            f"{name}.edit_share_second": edits[1] / sizes[1],
            f"{name}.missing_first": missing[0],
            f"{name}.missing_second": missing[1],
            f"{name}.common_share": np.add(*common / sizes),
            f"{name}.common_twice": np.add(*common) - list(map(len, words)),
        }
    opening = cdist(sounds[:1], codes, scorer=Prefix.similarity, dtype=np.int32)[0]
    closing = cdist(sounds[1:], codes, scorer=Postfix.similarity, dtype=np.int32)[0]
    columns["sounds.overlap"] = opening + closing - [len(code) for code in codes]
    columns["sounds.doubled"] = [found is not None for found in map(_DOUBLED.search, codes)]
    return columns


def _roughly(codes: list[str]) -> list[str]:
    return " ".join(codes).translate(_ALIKE).split(" ")


def _prosody(candidates: Candidates, beats: list[str]) -> Columns:
    first, second = (source.beats for source in candidates.sources)
    metres = [beat.replace("C", "").replace("2", "1") for beat in (first, second, *beats)]
    one, two, *counts = map(len, metres)
    syllables = np.array(counts)
    return {
        "syllables": syllables,
        "syllables_past_first": syllables - one,
        "syllables_past_second": syllables - two,
        "syllables_past_longer": syllables - max(one, two),
        "first_syllables": one,
        "second_syllables": two,
        "metre_edits": cdist(metres[1:2], metres[2:], scorer=Levenshtein.distance)[0],
        "beat_edits": cdist([second], beats, scorer=Levenshtein.distance)[0],
        "primary_stresses": [beat.count("1") for beat in beats],
        "stress_clashes": [metre.count("11") for metre in metres[2:]],
        "stress_lapses": [metre.count("000") for metre in metres[2:]],
    }


def _fluency(model: NgramModel, words: list[str], sources: list[str]) -> Columns:
    """How likely the candidate is as a word, by itself and against its sources."""
    steps, starts = model.steps(sources + words)
    totals = np.add.reduceat(steps, starts)
    worst = np.minimum.reduceat(steps, starts)
    means = totals / np.diff(starts, append=len(steps))
    return {
        "letters.likelihood_past_second": totals[2:] - totals[1],
        "letters.likelihood_past_both": totals[2:] - totals[0] - totals[1],
        "letters.mean_step": means[2:],
        "letters.mean_step_past_sources": means[2:] - (means[0] + means[1]) / 2,
        "letters.worst_step": worst[2:],
        "letters.worst_step_past_sources": worst[2:] - min(worst[0], worst[1]),
    }


def _habits(habits: StringTable, heads: list[str], tails: list[str]) -> Columns:
    used, offered = habits.look_up(heads + tails).T
    rate = (used + 0.3) / (offered + 1.5)
    count = len(heads)
    return {
        "habit.head_rate": rate[:count],
        "habit.head_used": used[:count],
        "habit.tail_rate": rate[count:],
        "habit.tail_used": used[count:],
        "habit.tail_offered": offered[count:],
    }
