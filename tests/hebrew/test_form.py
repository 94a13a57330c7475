"""`hebrew form`, `hebrew analyze` and the grid."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neologize import InputError, ModelError, hebrew
from neologize.languages.hebrew.analysis import readings
from neologize.languages.hebrew.grammar import derivations
from neologize.languages.hebrew.letters import is_vocalised, tidy, write
from neologize.languages.hebrew.lexicon import Lexicon
from neologize.languages.hebrew.roots import root_key

CASES = Path(__file__).with_name("forms.tsv").read_text(encoding="utf-8").splitlines()[1:]
LETTERS = st.sampled_from([*"אבגדהוזחטיכלמנסעפצקרת", "שׁ", "שׂ"])
ROOTS = st.lists(LETTERS, min_size=3, max_size=4).map(tuple)
PATTERNS = st.sampled_from(hebrew.patterns())


@pytest.mark.parametrize("case", CASES)
def test_the_word_and_the_rule_that_made_it(case):
    root, pattern, word, rule = case.split("\t")
    best = hebrew.form(root, pattern)[0]
    assert best.word == tidy(word)
    assert any(step.startswith(f"{rule}:") for step in best.derivation)


def test_the_contract_fields():
    best = hebrew.form("כתב", "מִקְטָל")[0]
    assert (best.root, best.plain, best.transliteration) == ("כ-ת-ב", "מכתב", "mikhtav")
    assert (best.process, best.pattern, best.exists) == ("root-pattern", tidy("מִקְטָל"), True)


def test_a_verb_is_not_taken_for_the_noun_with_its_points():
    verb, noun = hebrew.form("תאר", "pu'al")[0], hebrew.form("תאר", "kotel")[0]
    assert verb.word == noun.word == tidy("תֹּאַר")
    assert (verb.say, verb.pronunciation, noun.say) == ("to-AR", "toˈʔaʁ", "TO-ar")
    assert not any(noun.notes[0].message == note.message for note in verb.notes)


@pytest.mark.parametrize("request_", ["שׂחק maktela", "ברג katlan", "דאג haktala"])
def test_the_spelling_of_another_word_is_only_spelt_like(request_):
    word = hebrew.form(*request_.split())[0]
    assert not word.exists and [note.code for note in word.notes] == ["spelt-like"]


def test_a_lengthened_vowel_is_no_pattern_of_its_own():
    assert hebrew.analyze("גֵּרוּי")[0].pattern == tidy("קִטּוּל")
    assert hebrew.analyze("אֵבוּס")[0].pattern == tidy("קֵטוּל")


def test_every_pattern_gives_its_example():
    nominal = [pattern for pattern in hebrew.patterns() if pattern.part_of_speech != "v"]
    assert len(nominal) >= 60
    assert len({pattern.latin for pattern in hebrew.patterns()}) == len(hebrew.patterns())
    for pattern in hebrew.patterns():
        for word in pattern.examples:
            found = {(r.derivation.pattern, r.word) for r in readings(word, Lexicon([]))}
            assert (pattern.latin, word) in {(p.latin, formed) for p, formed in found}


@pytest.mark.parametrize("name", ["maktela", "Maqtela", "maktelah", "מַקְטֵלָה", "מַפְעֵלָה"])
def test_a_pattern_has_several_names(name):
    assert hebrew.form("צבע", name)[0].word == tidy("מַצְבֵּעָה")


def test_an_ambiguous_name_gives_each_pattern_and_says_so():
    results = hebrew.form("צבע", "מקטלה")
    assert {tidy("מַקְטֵלָה"), tidy("מִקְטָלָה")} <= {coinage.pattern for coinage in results}
    assert [note.code for note in results.notes] == ["several-patterns"]


def test_shin_and_sin_stay_apart_and_the_lexicon_settles_a_bare_one():
    assert hebrew.form("שׂכר", "katil")[0].root == "שׂ-כ-ר"
    assert hebrew.form("שׁכר", "katil")[0].root == "שׁ-כ-ר"
    assert hebrew.form("שמח", "kitla")[0].word == tidy("שִׂמְחָה")


def test_either_weak_letter_gives_the_dictionary_root():
    assert hebrew.form("קני", "ktila")[0].root == "ק-נ-ה"
    assert hebrew.form("ריצ", "ktila")[0].root == "ר-ו-צ"


def test_what_is_unknown_gets_the_nearest_known():
    with pytest.raises(InputError, match=r"maktela \(.*lexicon patterns"):
        hebrew.form("כתב", "mactela")
    with pytest.raises(InputError, match="root of 4 letters: try kittul"):
        hebrew.form("תרגמ", "ktila")
    with pytest.raises(InputError, match="nearest known words"):
        hebrew.analyze("אנציקלופדיותיהםםם")
    with pytest.raises(ModelError, match="eliezer"):
        hebrew.form("כתב", "miktal", model="nobody")
    assert [note.code for note in hebrew.form("צתג", "maktela").notes] == ["unknown-root"]
    assert [note.code for note in hebrew.form("כתב", "תַּקְטְלוֹן").notes] == ["unknown-pattern"]


def test_an_offensive_form_is_withheld_but_analysed():
    assert hebrew.form("זנה", "קוֹטְלָה").withheld == 1
    assert hebrew.form("זנה", "קוֹטְלָה", allow_offensive=True)[0].has_note("offensive")
    assert hebrew.analyze("זוֹנָה")[0].has_note("offensive")


@pytest.mark.parametrize(
    "case",
    [
        "מִכְתָּב כ-ת-ב",
        "מכתב כ-ת-ב",
        "המכתב כ-ת-ב",
        "מַגָּשׁ נ-ג-שׁ",
        "הִצְטַלְּמוּת צ-ל-מ",
        "תְּקוּמָה ק-ו-מ",
        "שולחן שׁ-ל-ח",
        "מַצְבֵּעָה צ-ב-ע",
        "מַגְלֵפָה ג-ל-פ",
        "מַדְפְּסוֹת ד-פ-ס",
        "אִשָּׁה א-נ-שׁ",
    ],
)
def test_analyze(case):
    word, root = case.split()
    assert hebrew.analyze(word)[0].root == root


def test_analyze_keeps_the_word_and_gives_its_full_spelling():
    best = hebrew.analyze("חׇכְמָה")[0]
    assert (best.word, best.plain) == (tidy("חׇכְמָה"), "חוכמה")


def test_an_unvocalised_word_has_several_readings_and_a_loanword_no_root():
    assert {tidy("סֵפֶר"), tidy("סַפָּר")} <= {coinage.word for coinage in hebrew.analyze("ספר")}
    loan = hebrew.analyze("אלרגיה")[0]
    assert loan.root is None and loan.has_note("loanword")


def test_the_grid_marks_known_words_and_leaves_gaps():
    (letter, new), (gap, _) = hebrew.grid(["כתב", "תרגמ"], ["miktal", "kattelet"])
    assert letter.exists and new.word == tidy("כַּתֶּבֶת") and gap is None


@given(ROOTS, PATTERNS)
def test_every_form_is_vocalised_and_in_nfc(root, pattern):
    for form in derivations(root, pattern):
        word = write(form.letters)
        assert is_vocalised(word) and unicodedata.is_normalized("NFC", word)
        assert not any(x.strong and x.consonant in "אחער" for x in form.letters)


@given(st.lists(st.sampled_from("בגדזחטכלסעפצקר"), min_size=3, max_size=3, unique=True), PATTERNS)
def test_analysis_inverts_forming(radicals, pattern):
    for form in derivations(tuple(radicals), pattern)[:1]:
        found = readings(write(form.letters), Lexicon([]))
        assert (root_key(form.root), pattern) in {
            (root_key(r.derivation.root), r.derivation.pattern) for r in found
        }


@given(
    st.lists(LETTERS, min_size=3, max_size=3).map("".join), PATTERNS.filter(lambda p: not p.traits)
)
def test_segments_spell_the_word(root, pattern):
    for coinage in hebrew.form(root, pattern.name, allow_offensive=True):
        assert "".join(segment.text for segment in coinage.segments) == coinage.word
        assert 0 <= coinage.score <= 1
