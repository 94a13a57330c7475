import pytest

from neologize import Coinage
from neologize.languages.english.review import review
from neologize.languages.english.screen import FOREIGN, UNFORTUNATE, find_term
from neologize.languages.english.sounds import pronounce
from neologize.languages.english.term_lists import load_terms


def reviewed(word, *sources, said=None, guessed=False):
    plain = "".join(filter(str.isalnum, word.lower()))
    phonemes = said.split() if said else pronounce(plain)[0].phonemes
    return review(Coinage(word, 0.5, "blend", sources, ()), phonemes, guessed)


@pytest.mark.parametrize(
    "case",
    [
        "Shita Shira Rita",  # made by the join
        "funtwat fun twain",
        "ass Cassie glass",  # made by the cut
        "anal analysis",
        "rapenap grape nap",
        "sleeptit sleep title",
        "dogshita dog Matsushita",
        "scuntfest Scunthorpe fest",
        "shitnado shit tornado",  # an offensive source excuses nothing
        "shitnado shitstorm tornado",
        "titify titify purify",
        "cumbot cucumber robot",
        "tit-tat tat",
        "titty-tatty tatty",
    ],
)
def test_caught(case):
    assert reviewed(*case.split()).has_note("offensive")


@pytest.mark.parametrize(
    "case",
    [
        "Cancock Cassie Hancock",
        "Cassiecock Cassie Hancock",
        "Cassock Cassie Hancock",
        "grapenap grape nap",
        "nagrape nap grape",
        "Scunthorpedo Scunthorpe torpedo",
        "dogtherapist dog therapist",
        "classtronaut class astronaut",
        "titanimal titan animal",
        "cocktailor cocktail tailor",
        "countrypolitan country metropolitan",
    ],
)
def test_innocent(case):
    assert not reviewed(*case.split()).has_note("offensive")


def test_sound_alone_is_enough():
    (note,) = reviewed("phocket", "phone", "bucket", said="F AH1 K IH0 T").notes
    assert note.code == "offensive" and "sounds like" in note.message


def test_an_unstressed_vowel_hides_the_sound():
    assert not reviewed("snoozification", said="S N UW2 Z AH0 F AH0 K EY1 SH AH0 N").notes


def test_a_source_excuses_the_sounds_it_had():
    said = "K AH1 N T R AH0 P AA2 L"
    assert not reviewed("countropol", "country", "metropolis", said=said).has_note("offensive")
    assert reviewed("cointropol", "coin", "metropolis", said=said).has_note("offensive")


def test_review_fills_in_the_coinage_and_repeats_no_note():
    deep = reviewed("deep", "dog", "sleep", guessed=True)
    assert (deep.pronunciation, deep.exists) == ("dip", True)
    assert [note.code for note in deep.notes] == ["guessed-pronunciation"]
    assert review(deep, ["D", "IY1", "P"], True) == deep


def test_accents_hide_nothing():
    assert reviewed("Shíta", "Shíra", "Rita", said="SH IY1 T AH0").has_note("offensive")


@pytest.mark.parametrize("name", ["en", UNFORTUNATE, *FOREIGN])
def test_every_listed_term_is_plain_and_caught(name):
    terms = load_terms(name)
    for spelling in terms.whole.keys() - set(terms.innocent):
        assert spelling.isascii() and spelling.isalpha() and spelling.islower()
        assert len(spelling) > 2 and find_term(name, spelling)
