"""`coin` in English, as a user meets it."""

import json
import os
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from neologize import check, coin
from neologize.cli.main import run
from neologize.errors import InputError, ModelError
from neologize.languages.english import lexicon
from neologize.naming.namer import PROCESSES, REUSING

DOG = "an app that tracks how well my dog sleeps"
COFFEE = "cold brew coffee delivered by bicycle"
BRIEFS = [DOG, COFFEE, "sleepy puppy", "walrus accordion"]
ENGLISH = [process for process in PROCESSES if process != "root-pattern"]


@cache
def long_list(brief):
    return coin(brief, top=200)


def words(results):
    return [coinage.word for coinage in results]


def sources(results):
    return Counter(source for coinage in results for source in coinage.sources)


def syllables(coinage):
    return len(coinage.say.replace(" ", "-").split("-"))


@pytest.mark.parametrize("brief", BRIEFS)
def test_a_long_list_is_of_harmless_names_with_a_reason_each(brief):
    results = long_list(brief)
    assert len(set(words(results))) == 200
    scores = [coinage.score for coinage in results]
    assert scores == sorted(scores, reverse=True)
    assert scores[-1] > 0
    concepts = {concept.word for concept in results.concepts}
    for coinage in results:
        assert coinage.process in REUSING or not (coinage.exists or lexicon.is_word(coinage.word))
        assert {"offensive", "unfortunate", "in-use"}.isdisjoint(n.code for n in coinage.notes)
        assert "".join(segment.text for segment in coinage.segments) == coinage.word
        assert coinage.territory in concepts
        assert coinage.rationale.endswith(".")
        for segment in coinage.segments:
            assert all(segment.text in coinage.sources[n] for n in segment.sources), coinage


@pytest.mark.parametrize("brief", BRIEFS)
def test_the_first_ten_are_ten_ideas(brief):
    first = long_list(brief)[:10]
    assert len({frozenset(coinage.sources) for coinage in first}) == 10
    assert max(sources(first).values()) <= 3
    assert max(Counter(coinage.process for coinage in first).values()) <= 6


def test_a_short_list_opens_the_long_one():
    assert coin(DOG).results == long_list(DOG)[:10]


def test_a_name_is_said_as_check_says_it():
    for coinage in long_list(COFFEE)[:40]:
        (checked,) = check(coinage.word)
        assert (checked.pronunciation, checked.say) == (coinage.pronunciation, coinage.say)


def test_no_brand_or_person_of_the_brief_is_a_source():
    assert {"nike", "trump"}.isdisjoint(sources(coin("Nike shoes for Trump fans", top=50)))


@pytest.mark.parametrize("process", ENGLISH)
def test_each_process_fills_a_list_alone(process):
    results = coin("sleepy puppy", process=[process])
    assert [coinage.process for coinage in results] == [process] * 10


def test_limits_on_form_hold():
    results = coin(COFFEE, top=30, min_length=8, max_length=9, max_syllables=2, starts_with="B")
    assert len(results) > 10
    for coinage in results:
        assert len(coinage.word.replace(" ", "")) in (8, 9)
        assert coinage.word.startswith("b")
        assert syllables(coinage) <= 2


def test_a_short_list_says_why():
    results = coin(COFFEE, max_length=1)
    assert not results
    assert [note.code for note in results.notes] == ["few-results"]


def test_avoid_removes_a_word_with_its_family():
    assert {"pup", "drowse"} <= set(sources(long_list("sleepy puppy")))
    results = coin("sleepy puppy", top=100, avoid=["Pups", "drowse"])
    assert {"pup", "puppy", "drowse", "drowsy"}.isdisjoint(sources(results))


def test_removing_a_concept_removes_all_that_came_from_it():
    before = long_list(COFFEE)
    for concept in before.concepts[:3]:
        after = coin(COFFEE, top=100, avoid=[concept.word])
        assert concept.word not in [other.word for other in after.concepts]
        assert set(concept.related).isdisjoint(sources(after))


def test_include_brings_a_word_in_without_letting_it_take_over():
    assert 1 <= sources(coin(COFFEE, include=["Rocket"]))["rocket"] <= 4


@pytest.mark.parametrize("word", ["r2d2", "xkq", "Zoë", "ice cream", "a"])
def test_any_included_word_is_borne(word):
    assert len(coin("cat hotel", include=[word])) == 10


def test_a_keyword_is_read_in_the_context_of_the_brief():
    def first_concept(brief):
        return coin(brief, keywords=["bass"]).concepts[0].word

    assert "fishing" in first_concept("a weekend club for anglers on the lake")
    assert "fishing" not in first_concept("lessons for people who want to play in a band")


@pytest.mark.parametrize(
    ("brief", "field"),
    [("fresh bread", "bakery"), ("sleepy puppy", "dog"), ("ocean", "sea"), ("brave kitten", "cat")],
)
def test_a_bare_phrase_keeps_its_noun(brief, field):
    results = coin(brief)
    assert any(field in concept.word.split() for concept in results.concepts)
    assert not any(note.code == "no-subject" for note in results.notes)


def test_a_short_slogan_still_has_no_subject():
    assert [note.code for note in coin("Simply better").notes] == ["no-subject"]


def test_tone_changes_the_kinds_of_name():
    def jokes(tone):
        results = coin("a bakery on the high street", top=30, tone=[tone])
        assert tone in results.reading.tone
        return sum(c.process in ("blend", "reduplication", "respelling") for c in results)

    assert jokes("playful") > jokes("serious") == 0


def test_offensive_names_are_withheld_and_counted():
    results = coin("cat hotel", include=["shit"])
    assert results.withheld
    assert not any("shit" in word for word in words(results))
    allowed = coin("cat hotel", include=["shit"], allow_offensive=True)
    assert any(coinage.has_note("offensive") for coinage in allowed)


def test_words_that_embarrass_together_are_never_joined():
    results = coin("a meat pie for dogs", top=300)
    assert not any({"dog", "meat"} <= set(coinage.sources) for coinage in results)


@pytest.mark.parametrize("written", ["{}", "{}.com", "{} Inc.", "{}™", "{}s", "The {} Company"])
def test_taken_names_are_left_out_however_they_are_written(written):
    best = [word for word in words(long_list(DOG)[:6]) if not word.endswith("s")]
    taken = [written.format(word.title().replace(" ", "")) for word in best]
    assert set(best).isdisjoint(words(coin(DOG, top=30, taken=taken)))


@pytest.mark.parametrize(
    ("example", "is_like"),
    [
        ("Second Wind", lambda name: name.process == "phrase"),
        ("Moonbeetle", lambda name: name.process == "compound"),
        ("Zolo", lambda name: len(name.word) <= 6),
    ],
)
def test_like_and_unlike_steer_by_a_name_that_we_did_not_make(example, is_like):
    liked, plain, disliked = (
        sum(map(is_like, coin(COFFEE, top=20, **steering)))
        for steering in ({"like": [example]}, {}, {"unlike": [example]})
    )
    assert liked > plain > disliked


def test_an_example_is_not_listed_again():
    best = long_list(COFFEE)[0].word
    assert best not in words(coin(COFFEE, like=[best.title()]))


def test_existing_words_are_shown_apart():
    assert "couch" in words(coin("sofa").existing)
    assert "puppy" in words(coin("a young dog").existing)
    assert long_list(DOG).existing == ()
    assert "domestic dog" not in words(coin("dog bed").existing)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("xqzt blorfk", {}, "'xqzt', 'blorfk'.*check the spelling"),
        ("the and of", {}, "say in plain English"),
        ("кошка 🙂", {}, "no English word"),
        ("dog " * 501, {}, "shorten it to 2,000"),
        (" ", {}, "text is empty"),
        ("dog", {"lang": "fr"}, "choose from en, he"),
        ("dog", {"process": ["acronym"]}, "choose from metaphor"),
        ("dog", {"min_length": 9, "max_length": 4}, "min_length is above"),
        ("dog", {"max_syllables": 0}, "whole number"),
        ("dog", {"sense": 99}, "choose from 1 to"),
        ("dog bed", {"sense": 2}, "dog=2"),
        ("dog", {"avoid": [3]}, "list of words"),
        ("dog", {"like": ["x"] * 51}, "50 or fewer"),
        ("dog", {"pos": "v"}, "Hebrew term"),
    ],
)
def test_a_bad_request_names_the_way_out(text, options, message):
    with pytest.raises(InputError, match=message):
        coin(text, **options)


def test_an_unknown_model_is_refused():
    with pytest.raises(ModelError, match="unknown model"):
        coin("dog", model="charmanteau")


def test_the_command_explains_the_reading_and_gives_reasons(capsys):
    assert run(["coin", f"{DOG}. Nothing about snoring.", "--explain", "--top", "1"]) == 0
    printed = capsys.readouterr().out
    assert "banned: snoring" in printed
    assert "Why" in printed


def test_another_process_gives_the_same_answer():
    command = [sys.executable, "-m", "neologize", "coin", DOG, "--format", "json", "--top", "200"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert json.loads(printed) == json.loads(json.dumps(long_list(DOG).to_dict()))


def test_no_other_english_verb_loads_the_encoder():
    program = (
        "import sys, neologize as n; n.blend('smoke', 'fog'); n.rank('smoke', 'fog', ['smog']); "
        "n.clip('laboratory'); n.reduplicate('flip'); n.unblend('brunch'); n.check('snoozle'); "
        "n.acronym('light detection and ranging'); print('tokenizers' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.strip() == b"False"
