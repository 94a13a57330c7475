"""`coin --lang he`: the terms, their options and what exists."""

import os
import subprocess
import sys
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neologize import InputError, coin, hebrew
from neologize.languages.hebrew.letters import tidy
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.naming.forming import from_root, from_words

he = partial(coin, lang="he")
SHOES = "a device that dries shoes"


def words(results):
    return [coinage.word for coinage in results]


def plains(results):
    return [coinage.plain for coinage in results]


def roots(results):
    return {coinage.root for coinage in results}


def patterns(results):
    latin = {pattern.name: pattern.latin for pattern in hebrew.patterns()}
    return {latin[coinage.pattern] for coinage in results if coinage.pattern}


def test_palette_gets_a_word_on_the_root_of_colour_and_a_compound():
    results = he("palette", top=30)
    assert "→ root צ-ב-ע" in next(c for c in results if c.root == "צ-ב-ע").derivation[0]
    compound = next(c for c in results if c.plain.startswith("לוח צבע"))
    assert (compound.process, compound.root, compound.pattern) == ("compound", None, None)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        (SHOES, "מְיַבֵּשׁ נַעֲלַיִם"),
        ("מכשיר לייבוש נעליים", "מְיַבֵּשׁ נַעֲלַיִם"),
        ("a person who trains dogs", "מְאַמֵּן כְּלָבִים"),
        ("an illness of the knees", "מַחֲלַת בִּרְכַּיִם"),
        ("an illness with no pain", "מַחֲלָה נְטוּלַת כְּאֵב"),
        ("showing no signs of illness", "נְטוּל סִימָנִים"),
        ("a device that measures noise", "מַד רַעַשׁ"),
        ("a bottle that filters water", "בַּקְבּוּק סִנּוּן"),
        ("not able to be copied", "חֲסִין הַעְתָּקָה"),
        ("without a screen", "חֲסַר מָסָךְ"),
        ("containing little salt", "דַּל מֶלַח"),
        ("לאמן מחדש עובדים", "אִמֵּן מֵחָדָשׁ"),
    ],
)
def test_a_compound_is_grammatical_and_means_the_thing(text, term):
    assert tidy(term) in words(he(text))


@pytest.mark.parametrize(
    "text", ["leggings", "guardhouse", "allergy", SHOES, "כוס שמתקפלת", "to split a bill"]
)
def test_a_list_is_ranked_varied_and_explained(text):
    results = he(text)
    scores = [coinage.score for coinage in results]
    assert len(results) == 10 and scores == sorted(scores, reverse=True) and scores[0] <= 1
    assert len(roots(results)) >= 2
    for coinage in results:
        assert coinage.exists == (coinage.process == "metaphor")
        assert "".join(segment.text for segment in coinage.segments) == coinage.word
        assert coinage.rationale and coinage.territory in [c.word for c in results.concepts]


def test_the_defining_idea_leads_the_side_words():
    results = he("tiredness after a long flight across time zones")
    assert tidy("עֲיֵפוּת") in results[0].word
    assert next(c.root for c in results if c.root) in {"ע-י-פ", "י-ע-פ"}
    assert tidy("יַעֶפֶת") in words(results.existing)


def test_a_word_is_read_in_the_sense_that_the_definition_calls_for():
    assert "י-כ-ח" not in roots(he("a screen that shows key measurements at a glance"))
    assert "ט-ע-נ" in roots(he("a place where phones are charged"))


def test_a_denied_word_never_stands_without_its_negation():
    results = he("an illness with no pain", top=30)
    assert "כ-א-ב" not in {c.root for c in results if c.kind != "negation"}
    assert {c.kind for c in results if "כאב" in c.plain} == {"negation"}


def test_a_transitive_verb_gets_a_transitive_stem():
    found = patterns(he("to insert a breathing tube into the throat", top=30))
    assert found == {"pi'el", "hif'il"}


def test_pos_overrides_the_definition():
    assert patterns(he(SHOES, pos="v")) <= {"pi'el", "hif'il", "hitpa'el", "nif'al"}
    assert he("paint", pos="v").concepts[0].sense.endswith("-v")


def test_a_weak_root_is_not_reduplicated():
    found = words(he("an illness with no pain", top=50))
    assert tidy("חִלָּיוֹן") in found and tidy("חֲלַיְלֹיֶת") not in found


def test_existing_terms_come_apart_from_the_new():
    results = he("screwdriver")
    assert results.existing[0].word == tidy("מַבְרֵג") and results.existing[0].exists
    assert tidy("מַבְרֵג") not in words(results)


def test_a_term_with_its_definition_has_its_existing_word():
    results = he("ransomware: software that locks files and demands a ransom")
    assert tidy("כָּפְרָה") in words(results.existing)


def test_only_words_with_the_meaning_are_listed_as_existing():
    assert {"פקס", "נורה", "טלפון"}.isdisjoint(plains(he("a phone without wires").existing))
    assert not he("spoiler: a detail that reveals how a story ends", pos="a").existing


def test_a_form_that_exists_is_shown_as_a_word_that_could_be_extended():
    results = he("capable of being decomposed", keywords=["פ-ר-ק"])
    found = next(c for c in results if c.word == tidy("פָּרִיק"))
    assert found.exists and found.process == "metaphor" and found.has_note("could-be-extended")
    assert found.word in next(n.message for n in results.notes if n.code == "could-be-extended")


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
    assert "ס-כ-ר" in roots(results) and "צ-ב-ע" not in roots(results)


def test_include_and_avoid():
    assert "כ-ח-ל" in roots(he("palette", include=["כ-ח-ל"])[:3])
    assert not any("צ-ב-ע" in " ".join(c.derivation) for c in he("palette", avoid=["paint"]))


def test_limits_of_form_and_taken_names():
    assert all(
        len(c.plain) <= 5 and c.plain[0] == "מ" for c in he(SHOES, max_length=5, starts_with="מ")
    )
    assert {c.process for c in he(SHOES, process=["root-pattern"])} == {"root-pattern"}
    first = he(SHOES, top=3)
    assert set(words(he(SHOES, taken=plains(first)))).isdisjoint(words(first))


def test_like_and_unlike_move_the_list():
    def compounds(**options):
        return sum(c.process == "compound" for c in he(SHOES, **options))

    assert compounds(like=["מַבְרֵג"]) < compounds() < compounds(unlike=["מַבְרֵג"])


def test_a_negative_word_is_noted_and_demoted():
    results = he("deodorant", keywords=["poison", "perfume"], process=["root-pattern"], top=20)
    assert not results[0].has_note("negative-connotation")
    assert any(coinage.has_note("negative-connotation") for coinage in results)


def test_an_uncovered_key_word_falls_back_on_a_synonym_and_says_so():
    assert not shipped_lexicon().translate("automobilist")
    assert "by way of the synonym" in " ".join(he("car", keywords=["automobilist"])[0].derivation)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("palettte", r"nearest are .*palette.*describe"),
        ("кошка", "cyrillic"),
        ("of the 123", "nothing in .* was understood"),
        ("זזזזז קקקקק", "nothing in .* was understood"),
    ],
)
def test_what_is_not_understood_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        he(text)


def test_a_dryer_is_not_named_for_wetness():
    assert roots(he(SHOES, top=30)).isdisjoint({"ל-ח-ל-ח", "ר-ט-ב"})


def test_a_word_that_hides_its_root_is_not_offered():
    assert {"מרוחח", "תרוחת"}.isdisjoint(plains(he("deodorant", top=50)))


@pytest.mark.parametrize("text", ["podcast", "Podcasts", "a pod-cast"])
def test_a_noun_that_wordnet_lacks_is_read_from_the_glossary(text):
    results = he(text)
    assert results.existing[0].plain == "הסכת" and len(results) == 10
    assert results.notes[0].code == "own-definition"


def test_a_given_root_and_pattern_make_a_candidate():
    made = from_root("יבש", "maktela", "It dries.", shipped_lexicon())[0]
    assert (made.root, made.process, made.rationale) == ("י-ב-שׁ", "root-pattern", "It dries.")
    assert from_root("ברג", "maktel", "", shipped_lexicon())[0].process == "metaphor"


@pytest.mark.parametrize(
    ("head", "modifier", "structure", "term"),
    [
        ("שמיכה", "חורף", "construct", "שְׂמִיכַת חֹרֶף"),
        ("שמיכה", "כבד", "adjective", "שְׂמִיכָה כְּבֵדָה"),
        ("מחלת", "עצים", "construct", "מַחֲלַת עֵצִים"),
        ("מייבש", "נעליים", "construct", "מְיַבֵּשׁ נַעֲלַיִם"),
        ("שֵׁנָה", "בזק", "construct", "שְׁנַת בָּזָק"),
        ("רמז", "אור", "blend", "רַמְזוֹר"),
    ],
)
def test_two_given_words_make_a_compound(head, modifier, structure, term):
    assert from_words(head, modifier, structure, "", shipped_lexicon()).word == tidy(term)


def test_a_set_term_is_marked():
    made = from_words("משאבה", "חֹם", "construct", "", shipped_lexicon())
    assert made.exists and made.process == "metaphor" and made.has_note("could-be-extended")


def test_a_compound_needs_known_words():
    with pytest.raises(InputError, match="has no noun"):
        from_words("שמיכה", "זזזזז", "construct", "", shipped_lexicon())


PIECES = "a to not without that dries shoes : , של לא מכשיר שמייבש נעליים ה 7 small x-ray"


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=7).map(" ".join))
def test_any_jumble_of_words_is_answered_without_a_crash(text):
    try:
        results = he(text)
    except InputError as error:
        assert ": " in str(error)
    else:
        assert len(set(words(results))) == len(results)


def test_every_process_gives_the_same_answer():
    code = "import neologize; print(ascii(neologize.coin('guardhouse', lang='he').to_dict()))"
    answers = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(answers) == 1
