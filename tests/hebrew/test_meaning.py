"""Reading a request for a Hebrew term, and the tables and benchmarks behind it."""

import pytest

from neologize.core.coinage import HebrewCoinage
from neologize.lab.bench.protocols.hebrew_terms import measures
from neologize.lab.evaluation import hebrew_dictionaries
from neologize.lab.evaluation.hebrew_verdicts import verdicts_of
from neologize.languages.hebrew.letters import tidy
from neologize.languages.hebrew.lexicon import shipped_lexicon
from neologize.languages.hebrew.naming.categories import categories
from neologize.languages.hebrew.naming.clues import gather_clues, metaphors
from neologize.languages.hebrew.naming.glossary import glossary
from neologize.languages.hebrew.naming.index import glosses_of, senses_of
from neologize.languages.hebrew.naming.meaning import understand
from neologize.languages.hebrew.naming.translation import usual_words
from neologize.languages.hebrew.roots import stored_root
from neologize.meaning.reader import CATEGORIES


@pytest.fixture(scope="module")
def senses():
    return senses_of(shipped_lexicon())


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("a person who repairs bicycles", "person"),
        ("a place where bread is baked", "place"),
        ("a disease of the knees", "illness"),
        ("מכשיר לייבוש נעליים", "instrument"),
        ("to remove the stones from olives", "transitive"),
        ("able to be folded", "able"),
        ("legging", "garment"),
    ],
)
def test_category(text, category, senses):
    assert understand(text, senses).category.name == category


@pytest.mark.parametrize(
    ("text", "pos"),
    [
        ("להסיר אבק", "v"),
        ("שאינו נשבר", "a"),
        ("המוכן לאכילה", "a"),
        ("to nap: sleep briefly", "v"),
        ("of a town, losing its inhabitants", "a"),
        ("of two people, to dress alike", "v"),
    ],
)
def test_part_of_speech(text, pos, senses):
    assert understand(text, senses).pos == pos


def test_every_category_of_the_reader_has_patterns():
    assert set(categories()) == {name for names in CATEGORIES.values() for name in names.split()}


@pytest.mark.parametrize("text", ["a device that dries shoes", "מכשיר שמייבש את הנעליים"])
def test_key_words_know_their_roles(text, senses):
    meaning = understand(text, senses)
    genus, verb, target = meaning.words
    assert meaning.genus == genus and (verb.lemma, verb.own_act) == ("dry", True)
    assert target.governor == verb.place and verb.idea > target.idea


def test_the_subject_of_a_passive_is_the_object_of_the_act(senses):
    _, target, verb = understand("a place where bicycles are repaired", senses).words
    assert target.governor == verb.place


@pytest.mark.parametrize("text", ["a window without glass", "חלון ללא זכוכית"])
def test_negation_is_kept(text, senses):
    assert [word.lemma for word in understand(text, senses).words if word.is_negated] == ["glass"]


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("הודעה שנמחקת", "a message that is deleted"),
        ("גינה בעיר", "a garden in city"),
        ("כלי טיס קטן", "a small aircraft"),
        ("גניבת סיסמאות", "a theft of passwords"),
    ],
)
def test_a_hebrew_definition_is_glossed(text, english, senses):
    assert understand(text, senses).english == english


@pytest.mark.parametrize(
    ("text", "lemmas"),
    [
        ("a drink with a lot of sugar", ["drink", "sugar"]),
        ("a tool that takes the pips out of grapes", ["tool", "remove", "pip", "grape"]),
        ("a small file a website leaves", ["small", "file", "website", "leave"]),
        ("שאפשר לאכלו", ["eat"]),
        ("חלון שאין בו שום זכוכית", ["window", "glass"]),
    ],
)
def test_only_the_words_of_substance_are_key_words(text, lemmas, senses):
    assert [word.lemma for word in understand(text, senses).words] == lemmas


def test_what_a_thing_prevents_is_opposed(senses):
    words = understand("a strap that keeps glasses from falling", senses).words
    assert [word.lemma for word in words if word.is_opposed] == ["fall"]


def test_every_usual_word_is_in_the_lexicon(senses):
    for (english, pos), words in usual_words().items():
        assert all(pos in {e.pos for e in senses.lexicon.pointed(w)} for w in words), english


def test_a_term_lends_its_parts(senses):
    meaning = understand("brain fog: a state of unclear thinking", senses)
    assert {word.lemma for word in meaning.words if word.of_term} == {"brain", "fog"}


def test_a_sense_number_reaches_the_verb_behind_a_glossary_noun(senses):
    assert understand("podcast", senses, "1").pos == "v"


def test_a_verb_with_er_is_its_doer(senses):
    assert understand("tweeter", senses).gloss is None
    assert "download" in [word.lemma for word in understand("downloader", senses).words]


def test_the_glossary_has_only_what_wordnet_lacks_and_each_definition_is_understood(senses):
    for gloss in glossary().values():
        meaning = understand(gloss.english, senses)
        assert meaning.gloss == gloss and meaning.words and not meaning.unknown, gloss
        assert gloss.hebrew == tidy(gloss.hebrew)


def test_every_metaphor_has_a_known_root(senses):
    written = {root for images in metaphors().values() for root, _ in images}
    assert [root for root in written if not senses.lexicon.words_of_root(stored_root(root))] == []


def test_no_metaphor_is_cued_by_a_test_term(data):
    tested = {t.english for t in hebrew_dictionaries.accepted_terms(data) if t.test and t.derived}
    assert tested.isdisjoint(metaphors())


def test_hiding_reaches_the_attested_words(senses):
    assert senses.glossed("audit", "n")
    rest = senses.hiding([tidy("בְּדִיקָה")], ["audit"])
    entries = [clue.entry for clue in gather_clues(understand("audit", rest), rest)]
    assert entries and tidy("בְּדִיקָה") not in [entry.hebrew for entry in entries]
    assert not any(entry.pos == "n" and "audit" in glosses_of(entry) for entry in entries)


def test_the_judges_are_averaged_over_the_terms_that_they_saw():
    terms = [HebrewCoinage(word, 1, "compound", (), ()) for word in ("אָב", "אֵם", "בֵּן")]
    first = verdicts_of([("d", "אָב", "1", "1", "0"), ("d", "אֵם", "1", "0", "1")])
    second = verdicts_of([("d", "אָב", "1", "0", "0"), ("d", "אֵם", "0", "0", "1")])
    found = {m.name: list(m.values) for m in measures({"d": terms}, [first, second])}
    assert found == {
        "root on the meaning": [1, 0.5],
        "fit for a committee": [0.5, 0],
        "definitions with a fit term": [0.5],
        "exist and are not marked": [0, 1],
        "results with a verdict": [True, True, False],
    }
    assert [m.name for m in measures({"d": terms}, [])] == ["results with a verdict"]
