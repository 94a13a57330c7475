"""Briefs are understood: their subject, tone, bans and wishes."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neologize import coin
from neologize.languages.english.naming.likenesses import spelt_out
from neologize.languages.english.naming.wishes import form_wished
from neologize.naming.form import Form

CASES = json.loads(Path(__file__).with_name("briefs.json").read_text(encoding="utf-8"))
JOKES = {"blend", "reduplication", "respelling"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["brief"][:30])
def test_a_brief_is_read_and_kept(case):
    results = coin(case["brief"], top=30)
    assert len(results) == 30
    assert not results.notes
    assert list(results.reading.banned) == case.get("banned", [])
    assert set(case.get("tone", [])) <= set(results.reading.tone)
    assert case.get("concept", "") in results.concepts[0].word
    for name in results:
        assert not any(word in name.word.replace(" ", "") for word in case["never"]), name.word
        assert not (case.get("grave") and name.process in JOKES), name.word


def test_a_word_that_the_brief_asks_for_is_no_ban():
    brief = "A drawing school. The name could also use draw in the sense of attracting people."
    assert coin(brief).reading.banned == ()


def test_a_banned_theme_takes_its_props_along():
    def names(brief):
        return {name.word for name in coin(brief, top=100)}

    assert "tot" in names("A spiced rum from the Caribbean.")
    assert "tot" not in names("A spiced rum from the Caribbean. No sailors.")


def test_a_banned_theme_takes_the_props_that_no_gloss_links_to_it():
    props = {"anchor", "keel", "helm", "harbour", "harbor", "ballast", "mooring", "rudder"}

    def shown(brief):
        return {word for name in coin(brief, top=100) for word in name.sources} & props

    assert shown("A sailing school for adults.")
    assert not shown("A sailing school for adults. Nothing nautical, please.")


@pytest.mark.parametrize(
    ("wish", "shape"),
    [("It must contain oak.", ".*oak.*"), ("It should end in -ase or -zyme.", ".*(ase|zyme)")],
)
def test_a_wished_piece_is_built_on(wish, shape):
    results = coin(f"A laundry powder that works in cold water. {wish}")
    assert len(results) == 10
    assert all(re.fullmatch(shape, name.word) for name in results)


@pytest.mark.parametrize(
    ("brief", "read"),
    [
        ("Robinhood for Vietnam", "stock trading app for Vietnam"),
        ("We are the Robinhood of wine", "We are the stock trading app of wine"),
        ("A free alternative to Robinhood.", "A free alternative to stock trading app."),
        ("Tax reports for Robinhood users", "Tax reports for Robinhood users"),
        ("A square for the village market", "A square for the village market"),
    ],
)
def test_a_product_stands_for_its_kind_only_in_a_likeness(brief, read):
    assert spelt_out(brief) == read


def test_a_feeling_gets_blends():
    results = coin("the smugness of waking just before the alarm")
    assert sum(name.process == "blend" for name in results) >= 4


@pytest.mark.parametrize("brief", ["Our tech speaks for itself", "Do more with less"])
def test_a_brief_with_no_subject_is_asked_for_one(brief):
    assert "no-subject" in [note.code for note in coin(brief).notes]


def test_wishes_about_form_are_kept():
    results = coin("A pottery studio for beginners. Two syllables, no puns.", top=20)
    assert len(results) == 20
    assert {len(name.say.replace(" ", "-").split("-")) for name in results} == {2}
    assert JOKES.isdisjoint(name.process for name in results)


@settings(max_examples=12)
@given(
    st.sampled_from(["A bicycle repair shop", "A bakery", "Software that files taxes"]),
    st.sampled_from(["No mention of {}.", "Avoid the word {}.", "We don't want {} in the name."]),
    st.data(),
)
def test_any_word_that_a_list_shows_can_be_banned(subject, ban, data):
    shown = [word for name in coin(subject) for word in name.sources if word.isalpha()]
    word = data.draw(st.sampled_from([word for word in shown if len(word) > 3]))
    results = coin(f"{subject}. {ban.format(word)}", top=30)
    assert not any(word in name.word for name in results)


@pytest.mark.parametrize(
    ("wish", "form"),
    [
        ("two syllables", Form(min_syllables=2, max_syllables=2)),
        ("two or three syllables", Form(min_syllables=2, max_syllables=3)),
        ("no more than 7 letters", Form(max_length=7)),
        ("under eight letters", Form(max_length=7)),
        ("at least six letters", Form(min_length=6)),
        ("one word", Form(min_words=1, max_words=1)),
        ("starts with B or P", Form(starts=("b", "p"))),
        ("must not start with Z", Form(not_starts=("z",))),
        ("no Q at the start", Form(not_starts=("q",))),
        ("a real word", Form(processes=("metaphor", "phrase"), max_words=1)),
        ("ending in -ly or -io", Form(ends=("ly", "io"), max_words=1)),
        ("to end in forge", Form(ends=("forge",))),
        ("must start with 'Hello' or 'Hey'", Form(starts=("hello", "hey"))),
        ("begins with a K", Form(starts=("k",))),
        ("starts with a hard consonant", Form()),
        ("must include the word larch or pine", Form(contains=("larch", "pine"))),
        ("should not contain numbers", Form()),
        ("should include a sense of place", Form()),
        ("no portmanteaus", Form(not_processes=("blend", "clipping"))),
        ("puns are fine", Form()),
        ("easy to say in French and Spanish", Form()),
    ],
)
def test_a_wish_becomes_a_limit(wish, form):
    assert form_wished([wish]) == form


def test_an_option_overrides_a_wish():
    wished = form_wished(["two syllables", "no puns"])
    form = Form(max_syllables=4, processes=("blend",)).over(wished)
    assert form == Form(max_syllables=4, processes=("blend",))
