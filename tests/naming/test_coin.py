"""`coin` in English, as a user meets it."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from neologize import coin
from neologize.cli.main import run
from neologize.errors import InputError, ModelError
from neologize.languages.english import lexicon
from neologize.naming.english.candidates import PROCESSES
from neologize.naming.english.scoring import PARTS

DOG = "an app that tracks how well my dog sleeps"
COFFEE = "cold brew coffee delivered by bicycle"


@cache
def long_list(brief):
    return coin(brief, top=200)


def sources(results):
    return Counter(source for coinage in results for source in coinage.sources)


def syllables(coinage):
    signs = coinage.pronunciation
    for diphthong in ("aɪ", "aʊ", "eɪ", "oʊ", "ɔɪ"):
        signs = signs.replace(diphthong, "ə")
    return sum(sign in "ɑæʌɔɛɝɪiʊuəɚ" for sign in signs)


@pytest.mark.parametrize("brief", [DOG, COFFEE, "sleepy puppy", "walrus accordion"])
def test_two_concepts_fill_a_long_list_of_new_and_harmless_words(brief):
    results = long_list(brief)
    assert len({coinage.word for coinage in results}) == 200
    scores = [coinage.score for coinage in results]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] > 0
    for coinage in results:
        assert not lexicon.is_word(coinage.word)
        assert not coinage.has_note("offensive")
        assert not coinage.has_note("unfortunate")
        assert "".join(segment.text for segment in coinage.segments) == coinage.word
        assert coinage.process in PROCESSES
        assert coinage.pronunciation
        assert [name for name, _ in coinage.parts] == list(PARTS)
        for segment in coinage.segments:
            assert all(segment.text in coinage.sources[n] for n in segment.sources), coinage


@pytest.mark.parametrize("brief", [DOG, COFFEE, "sleepy puppy", "walrus accordion"])
def test_the_first_ten_are_ten_ideas(brief):
    first = long_list(brief)[:10]
    assert len({frozenset(coinage.sources) for coinage in first}) == 10
    assert max(sources(first).values()) <= 3
    assert len({coinage.process for coinage in first}) >= 2


def test_a_short_list_opens_the_long_one():
    assert coin(DOG).results == long_list(DOG)[:10]


def test_near_duplicates_stand_under_their_leader():
    results = long_list("sleepy puppy")
    variants = {word for coinage in results for word in coinage.variants}
    assert variants
    assert variants.isdisjoint(coinage.word for coinage in results[:50])


def test_no_sibling_inflection_or_brand_is_a_source():
    assert {"cat", "comfort", "slept", "sleeps", "app"}.isdisjoint(sources(long_list(DOG)))
    assert {"nike", "trump"}.isdisjoint(sources(coin("Nike shoes for Trump fans", top=50)))


@pytest.mark.parametrize("process", PROCESSES)
def test_each_process_fills_a_list_alone(process):
    results = coin("sleepy puppy", process=[process])
    assert [coinage.process for coinage in results] == [process] * 10
    assert results[-1].score > 0.00001


def test_limits_on_form_hold():
    results = coin(COFFEE, top=30, min_length=8, max_length=9, max_syllables=2, starts_with="B")
    assert len(results) > 10
    for coinage in results:
        assert len(coinage.word) in (8, 9)
        assert coinage.word.startswith("b")
        assert syllables(coinage) <= 2


def test_a_short_list_says_why():
    results = coin(COFFEE, max_length=2)
    assert not results
    assert [note.code for note in results.notes] == ["few-results"]


def test_avoid_removes_a_word_with_its_family():
    results = coin(DOG, top=100, avoid=["Pups", "snooze"])
    assert {"pup", "puppy", "snooze"}.isdisjoint(sources(results))
    assert "pup" not in results.concepts[0].related


def test_include_brings_a_word_in_without_letting_it_take_over():
    assert 1 <= sources(coin(COFFEE, include=["Rocket"]))["rocket"] <= 4


@pytest.mark.parametrize("word", ["r2d2", "xkq", "Zoë", "ice cream", "a"])
def test_any_included_word_is_borne(word):
    assert len(coin("cat hotel", include=[word])) == 10


def test_offensive_names_are_withheld_and_counted():
    results = coin("cat hotel", include=["shit"])
    assert results.withheld
    assert not any("shit" in word for c in results for word in (c.word, *c.variants))
    allowed = coin("cat hotel", include=["shit"], allow_offensive=True)
    assert any(coinage.has_note("offensive") for coinage in allowed)


def test_words_that_embarrass_together_are_never_joined():
    results = coin("a meat pie for dogs", top=300)
    assert not any({"dog", "meat"} <= set(coinage.sources) for coinage in results)


def test_taken_names_are_left_out_however_they_are_written():
    first, second = long_list(DOG)[:2]
    taken = [first.word.upper(), f" {second.word[:3]}-{second.word[3:]}", *first.variants]
    words = {word for c in coin(DOG, top=50, taken=taken) for word in (c.word, *c.variants)}
    assert words.isdisjoint({first.word, second.word, *first.variants})


def test_like_and_unlike_steer_a_second_round():
    example = next(c for c in long_list(COFFEE) if c.process == "compound")

    def kin(results):
        assert example.word not in [coinage.word for coinage in results]
        return sum(sources(results)[source] for source in example.sources)

    liked, disliked = (coin(COFFEE, top=20, **{key: [example.word]}) for key in ("like", "unlike"))
    assert kin(liked) > 2 * kin(disliked)


def test_existing_words_are_shown_apart():
    assert "couch" in [coinage.word for coinage in coin("sofa").existing]
    assert "puppy" in [coinage.word for coinage in coin("a young dog").existing]
    assert long_list(DOG).existing == ()


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("xqzt blorf", {}, "'xqzt', 'blorf': check the spelling"),
        ("an app for dgos", {}, "'dgos': check the spelling"),
        ("the and of", {}, "say in plain English"),
        ("кошка 🙂", {}, "no English word"),
        ("dog " * 501, {}, "shorten it to 2,000"),
        (" ", {}, "text is empty"),
        ("dog", {"lang": "fr"}, "choose from en, he"),
        ("dog", {"process": ["acronym"]}, "choose from blend"),
        ("dog", {"min_length": 9, "max_length": 4}, "min_length is above"),
        ("dog", {"max_syllables": 0}, "whole number"),
        ("dog", {"sense": 99}, "choose from 1 to"),
        ("dog bed", {"sense": 2}, "dog=2"),
        ("dog", {"avoid": [3]}, "list of words"),
        ("dog", {"like": ["x"] * 51}, "50 or fewer"),
        ("dog", {"lang": "he", "starts_with": "a"}, "English only"),
    ],
)
def test_a_bad_request_names_the_way_out(text, options, message):
    with pytest.raises(InputError, match=message):
        coin(text, **options)


def test_an_unknown_model_is_refused():
    with pytest.raises(ModelError, match="unknown model"):
        coin("dog", model="charmanteau")


def test_hebrew_goes_to_its_own_pipeline():
    assert coin("palette", lang="he", top=1)[0].plain


def test_the_command_explains_the_concepts(capsys):
    assert run(["coin", DOG, "--explain", "--top", "1"]) == 0
    assert "snooze" in capsys.readouterr().out


def test_another_process_gives_the_same_answer():
    command = [sys.executable, "-m", "neologize", "coin", DOG, "--format", "json", "--top", "200"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert json.loads(printed) == json.loads(json.dumps(long_list(DOG).to_dict()))
