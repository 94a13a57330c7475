"""How like an English word a string of letters or sounds is."""

from functools import cache

from neologize.models.folder import open_model
from neologize.models.ngrams import NgramModel


@cache
def letter_model() -> NgramModel:
    """Five-grams over the letters of real words."""
    return NgramModel.load(open_model("likelihood"), "letters.npz")


@cache
def sound_model() -> NgramModel:
    """Four-grams over real words' phonemes, as `phonemes.encode` writes them."""
    return NgramModel.load(open_model("likelihood"), "sounds.npz")
