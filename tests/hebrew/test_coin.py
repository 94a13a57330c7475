"""`coin --lang he`, and blends of Hebrew words."""

import os
import subprocess
import sys
from functools import partial

import pytest

from neologize import InputError, blend, coin, hebrew
from neologize.languages.hebrew.letters import tidy
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.novelty import clash
from neologize.naming.hebrew.key_words import read_definition
from neologize.naming.hebrew.meaning import understand

he = partial(coin, lang="he")


def words(results):
    return [coinage.word for coinage in results]


def test_palette_gets_an_instrument_on_the_root_of_colour_and_a_compound():
    results = he("palette")
    tools = {pattern.name for pattern in hebrew.patterns() if pattern.meaning.startswith("tools")}
    tool = next(c for c in results if c.root == "צ-ב-ע" and c.pattern in tools)
    assert "→ root צ-ב-ע" in tool.derivation[0]
    assert any("is for tools" in step for step in tool.derivation)
    compound = next(c for c in results if c.plain.startswith("לוח צבע"))
    assert (compound.process, compound.root, compound.pattern) == ("compound", None, None)


def test_a_description_is_named_for_what_it_does():
    assert tidy("מְיַבֵּשׁ נַעֲלַיִם") in words(he("a device that dries shoes")[:3])


@pytest.mark.parametrize("text", ["leggings", "deodorant", "guardhouse", "allergy", "periphery"])
def test_a_list_is_ranked_varied_and_new(text):
    results = he(text)
    scores = [coinage.score for coinage in results]
    assert len(results) == 10 and scores == sorted(scores, reverse=True) and scores[0] <= 1
    assert len({coinage.root for coinage in results}) >= 4
    for coinage in results:
        assert clash(coinage.word, shipped_lexicon()) is None
        assert "".join(segment.text for segment in coinage.segments) == coinage.word


def test_existing_terms_come_apart_from_the_new():
    results = he("screwdriver")
    assert results.existing[0].word == tidy("מַבְרֵג") and results.existing[0].exists
    assert tidy("מַבְרֵג") not in words(results)


def test_case_and_accents_make_no_difference():
    assert words(he("Café")) == words(he("cafe"))


def test_a_sense_can_be_picked():
    assert "other-senses" in [note.code for note in he("mouse").notes]
    assert he("mouse", sense=4).concepts[0].definition != he("mouse").concepts[0].definition
    with pytest.raises(InputError, match="choose from 1 to"):
        he("mouse", sense=99)


@pytest.mark.parametrize("word", ["sugar", "סֻכָּר", "ס-כ-ר"])
def test_key_words_override_in_either_language(word):
    results = he("palette", keywords=[word])
    assert "ס-כ-ר" in {c.root for c in results} and "צ-ב-ע" not in {c.root for c in results}


def test_a_root_whose_best_words_are_taken_still_gives_some():
    assert he("palette", keywords=["א-ו-ר"])


def test_include_and_avoid():
    assert "כ-ח-ל" in {c.root for c in he("palette", include=["כ-ח-ל"])[:3]}
    assert not any("צ-ב-ע" in " ".join(c.derivation) for c in he("palette", avoid=["paint"]))


def test_a_negative_word_is_noted_and_demoted():
    results = he("deodorant", keywords=["poison", "perfume"], top=20)
    assert not results[0].has_note("negative-connotation")
    assert any(coinage.has_note("negative-connotation") for coinage in results)


def test_an_uncovered_key_word_falls_back_on_a_synonym_and_says_so():
    assert not shipped_lexicon().translate("automobilist")
    assert "by way of the synonym" in he("car", keywords=["automobilist"])[0].derivation[0]


def test_bad_requests_name_the_way_out():
    with pytest.raises(InputError, match=r"nearest are .*palette.*describe"):
        he("palettte")
    with pytest.raises(InputError, match="in English"):
        he("מכחול")
    with pytest.raises(InputError, match="cyrillic"):
        he("кошка")
    with pytest.raises(InputError, match="everyday"):
        he("of the 123")


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("a person who repairs bicycles", "person"),
        ("a place where bread is baked", "place"),
        ("a disease of the knees", "illness"),
        ("something that opens jars", "instrument"),
        ("to make a photograph smaller", "verb"),
        ("able to be folded", "adjective"),
        ("legging", "garment"),
    ],
)
def test_category(text, category):
    assert understand(text).category.name == category


def test_key_words_know_their_roles():
    found, genus = read_definition("a device that dries shoes")
    roles = {word.lemma: (word.pos, word.governor, word.plural) for word in found}
    assert genus == "device"
    assert (roles["dry"], roles["shoe"]) == (("v", "", False), ("n", "dry", True))


def test_every_process_gives_the_same_answer():
    code = "import neologize; print(ascii(neologize.coin('guardhouse', lang='he').to_dict()))"
    answers = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(answers) == 1


@pytest.mark.parametrize(
    "case",
    [
        "עִרְבּוּל לוּחַ עִרְבּוּלוּחַ",
        "רֶמֶז אוֹר רַמְזוֹר",
        "רמז אור רַמְזוֹר",
        "כַּדּוּר רֶגֶל כַּדּוּרֶגֶל",
        "מִדְרָכָה רְחוֹב מִדְרְחוֹב",
        "מַחֲזֶה זֶמֶר מַחֲזֶמֶר",
        "עֲרָפֶל פִּיחַ עַרְפִּיחַ",
        "קוֹל נוֹעַ קוֹלְנוֹעַ",
    ],
)
def test_attested_blends_are_near_the_top(case):
    first, second, attested = tidy(case).split()
    results = blend(first, second)
    assert attested in words(results[:3])
    for coinage in results:
        assert "".join(segment.text for segment in coinage.segments) == coinage.word
        assert coinage.word not in coinage.sources and coinage.root is None


def test_either_order_credits_the_right_source():
    results = blend("לוּחַ", "עִרְבּוּל", either_order=True)
    swapped = next(c for c in results if c.word == tidy("עִרְבּוּלוּחַ"))
    assert [segment.sources for segment in swapped.segments] == [(1,), (0, 1), (0,)]


def test_an_obscenity_made_by_the_join_is_withheld():
    assert blend("מָזוֹן", "מָנָה", top=50).withheld >= 1
