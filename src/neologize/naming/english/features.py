"""What is known of a candidate name. Most features are 0 for a flawless one."""

import re
from collections.abc import Sequence


import numpy as np
from numpy.typing import NDArray

from neologize.coinage import Coinage
from neologize.languages.english import lexicon, vectors, wordnet
from neologize.languages.english.likelihood import letter_model
from neologize.languages.english.phonemes import VOWEL_CODES, encode, is_vowel
from neologize.languages.english.sounds import guess
from neologize.naming.english.candidates import Candidate
from neologize.naming.english.ideas import Idea
from neologize.naming.english.ingredients import STOCK, Ingredient
from neologize.naming.english.puns import distance

Column = NDArray[np.float64]

PARTS = {
    "relevance": ("weakest_source", "weak_sources", "own_words", "rare_source", "common_source"),
    "coverage": ("uncovered", "misses_lead", "one_idea", "stock_word", "tautology", "restates"),
    "recognisability": ("unclear", "unlike_attested", "misread", "splits_elsewhere"),
    "pronounceability": (
        "unlikely_letters", "consonant_pile", "doubled_seam", "vowel_seam", "false_digraph",
        "hard_to_say", "hard_to_spell",
    ),
    "length": ("long", "very_long", "short", "many_syllables", "heavy_ending"),
    "style": (
        "wit", "alliteration", "assonance", "adjective_last", "verb_last", "adjective_first",
        "natural_head", "setting_last", "pun", "overlap", "splice", "splinter", "neoclassical",
        "clipping", "reduplication", "affixation", "respelling",
    ),
    "connotation": ("unfortunate", "sounds_like", "set_phrase"),
}  # fmt: skip
"""The features behind each named part of the score."""

_KINDS = ("pun", "overlap", "splice", "splinter", "neoclassical")
_PROCESSES = ("clipping", "reduplication", "affixation", "respelling")
_SEAM = ("consonant_pile", "doubled_seam", "vowel_seam", "false_digraph")
_CLUSTER = re.compile(f"[^{VOWEL_CODES}]{{3,}}")
_DIGRAPHS = frozenset({"th", "sh", "ch", "ph", "gh", "wh", "ng", "kn", "wr"})


def quick_features(
    candidates: Sequence[Candidate], ideas: Sequence[Idea], brief: Sequence[str]
) -> dict[str, Column]:
    """The cheap stage, for every candidate. `brief` holds the words as they were typed."""
    sources = list(dict.fromkeys(source for c in candidates for source in c.sources))
    number = {source: place for place, source in enumerate(sources)}
    first = np.array([number[c.sources[0]] for c in candidates])
    last = np.array([number[c.sources[-1]] for c in candidates])
    plain = [c.plain for c in candidates]
    letters = np.array([len(word) for word in plain], float)
    syllables = np.array([sum(map(is_vowel, c.phonemes)) for c in candidates], float)
    side_by_side = np.array([c.kind == "closed" or c.process == "respelling" for c in candidates])
    likelihood = letter_model().log_probabilities(plain) / (letters + 1)
    typed = {one + other for one, other in zip(brief, brief[1:], strict=False)}
    seams = np.array([_seam(c) for c in candidates], float)
    columns = {
        **_meaning(sources, first, last, ideas),
        **{
            name: column * (first != last) * side_by_side
            for name, column in _pairing(sources, first, last, ideas).items()
        },
        **dict(zip(_SEAM, seams.T, strict=True)),
        "restates": [word in typed or word + "s" in typed for word in plain],
        "unclear": [1 - c.clarity for c in candidates],
        "wit": [c.wit for c in candidates],
        # English words have about -2.3 nats a letter, and awkward ones -4.
        "unlikely_letters": np.maximum(0, -likelihood - 2.6),
        "long": np.maximum(0, letters - 8),
        "very_long": np.maximum(0, letters - 10),
        "short": np.maximum(0, 6 - letters),
        "many_syllables": np.maximum(0, syllables - 3),
        **{kind: [c.kind == kind for c in candidates] for kind in _KINDS},
        **{process: [c.process == process for c in candidates] for process in _PROCESSES},
    }
    return {name: np.asarray(column, float) for name, column in columns.items()}


def close_features(candidate: Candidate, scrutinised: Coinage) -> dict[str, float]:
    """The thorough stage, for a candidate that is about to be listed. Each is a fault."""
    meant, read = encode(candidate.phonemes), encode(guess(candidate.plain).phonemes)
    words = [source.word for source in candidate.sources]
    whole = candidate.kind == "closed"
    return {
        "misread": 0.0 if whole else min(2.0, distance(meant, read)),
        "splits_elsewhere": _splits_elsewhere(candidate),
        "hard_to_say": scrutinised.has_note("hard-to-say"),
        "hard_to_spell": scrutinised.has_note("hard-to-spell"),
        "unfortunate": scrutinised.has_note("unfortunate"),
        "sounds_like": scrutinised.has_note("sounds-like"),
        "set_phrase": whole and bool(wordnet.senses(" ".join(words))),
    }


def _meaning(
    sources: Sequence[Ingredient],
    first: NDArray[np.intp],
    last: NDArray[np.intp],
    ideas: Sequence[Idea],
) -> dict[str, Column]:
    idea = np.array([source.idea for source in sources])
    weights = np.array([*(each.weight for each in ideas), 0.0])
    weakness = np.array([1 - source.strength for source in sources])
    zipf = np.array([source.zipf or 3 for source in sources])
    own = np.array([source.own for source in sources], float)
    two, same = first != last, idea[first] == idea[last]
    covered = weights[idea[first]] + weights[idea[last]] * ~same
    padded = (idea[first] == STOCK) | (idea[last] == STOCK)
    embedded = vectors.embed(source.word for source in sources)
    nearness = (embedded @ embedded.T).round(3)[first, last]
    lead = np.maximum(weights[idea[first]], weights[idea[last]])
    return {
        "weakest_source": np.maximum(weakness[first], weakness[last]),
        "weak_sources": weakness[first] + weakness[last],
        "own_words": own[first] + own[last] * two,
        "rare_source": np.maximum(0, 3.2 - np.minimum(zipf[first], zipf[last])),
        "common_source": np.maximum(0, zipf[first] - 4.8) + np.maximum(0, zipf[last] - 4.8),
        "uncovered": 1 - covered / np.sort(weights)[-2:].sum(),
        "misses_lead": 1 - lead / weights.max(),
        "one_idea": same & two,
        "stock_word": padded,
        "tautology": np.maximum(0, nearness - 0.45) * two,
    }


def _pairing(
    sources: Sequence[Ingredient],
    first: NDArray[np.intp],
    last: NDArray[np.intp],
    ideas: Sequence[Idea],
) -> dict[str, Column]:
    """How two whole words sit together."""
    onset = np.array([source.onset[:1] or source.word for source in sources])
    vowel = np.array([source.rime[:1] for source in sources])
    size = np.array([len(source.nuclei) for source in sources])
    adjective = np.array([source.uses["a"] * source.opens for source in sources])
    verb = np.array([source.uses["v"] * source.opens for source in sources])
    head = np.array([not source.opens and source.idea != STOCK for source in sources])
    setting = np.array([s.idea != STOCK and ideas[s.idea].role in _MODIFIERS for s in sources])
    return {
        "alliteration": onset[first] == onset[last],
        "assonance": vowel[first] == vowel[last],
        "heavy_ending": np.maximum(0, size[last] - 1),
        "adjective_last": adjective[last],
        "verb_last": verb[last],
        "adjective_first": adjective[first],
        "natural_head": head[last],
        "setting_last": setting[last] & ~head[last],
    }


_MODIFIERS = ("setting", "audience", "quality")


def _seam(candidate: Candidate) -> tuple[float, bool, bool, bool]:
    """The `_SEAM` features."""
    pile = max(map(len, _CLUSTER.findall(encode(candidate.phonemes))), default=2) - 2
    doubled = vowels = digraph = False
    place, word = 0, candidate.word
    for (text, owners), (_, following) in zip(candidate.pieces, candidate.pieces[1:], strict=False):
        place += len(text)
        pair = word[place - 1 : place + 1]
        if len(owners) == len(following) == 1:
            doubled |= pair[0] == pair[1]
            digraph |= pair in _DIGRAPHS
            vowels |= pair[1] in "aeiou" and (pair[0] in "aeiouyw" or candidate.kind == "closed")
    return pile, doubled, vowels, digraph


def _splits_elsewhere(candidate: Candidate) -> bool:
    """Whether a reader could part it into two other words, as "petrack" parts into pet and rack."""
    word = candidate.plain
    meant = {source.word for source in candidate.sources}
    return any(
        not {word[:cut], word[cut:]} <= meant and _is_plain(word[:cut]) and _is_plain(word[cut:])
        for cut in range(3, len(word) - 2)
    )


def _is_plain(word: str) -> bool:
    return lexicon.zipf(word) >= 3.5 and lexicon.is_word(word) and not lexicon.is_name(word)
