import numpy as np
import pytest

from neologize.languages.english import vectors


def test_related_words_are_nearer():
    assert vectors.similarity("dog", "puppy") > vectors.similarity("dog", "invoice") + 0.3


def test_meaning_counts_for_more_than_spelling():
    assert vectors.similarity("snooze", "nap") > vectors.similarity("snooze", "snoop")


def test_neighbours_come_nearest_first_without_the_word():
    found = dict(vectors.neighbours("coffee", 20))
    assert len(found) == 20 and "espresso" in found and "coffee" not in found
    assert list(found.values()) == sorted(found.values(), reverse=True)
    assert vectors.neighbours(vectors.vector("coffee"), 1)[0][0] == "coffee"


def test_a_rare_inflection_borrows_its_lemma():
    assert vectors.similarity("snoozed", "snooze") == pytest.approx(1)


def test_unknown_words_have_no_vector():
    assert vectors.vector("xkqzt") is None and vectors.centroid(["xkqzt"]) is None
    assert vectors.neighbours("xkqzt", 5) == []
    lengths = np.linalg.norm(vectors.embed(["Dog", "xkqzt"]), axis=1)
    assert lengths == pytest.approx([1, 0])
    assert vectors.embed([]).shape == (0, 128)
