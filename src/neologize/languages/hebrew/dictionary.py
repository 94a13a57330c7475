"""What the build compiles for Hebrew: Hebrew WordNet, and the frequencies of written words."""

from pathlib import Path

from neologize.languages.compiled import CompiledDictionary

FILE = "hebrew.sqlite"
_DICTIONARY = CompiledDictionary(Path(__file__).with_name(FILE))


def wordnet_words(sense_id: str) -> list[str]:
    """Hebrew WordNet's vocalised words for a sense of WordNet 3.0."""
    query = "SELECT hebrew FROM wordnet WHERE sense = ? ORDER BY rowid"
    return [word for (word,) in _DICTIONARY.rows(query, sense_id)]


def wordnet_words_like(skeleton: str) -> list[tuple[str, str]]:
    """Each word with this `sounds.skeleton`, and the sense that it has."""
    query = "SELECT hebrew, sense FROM wordnet WHERE skeleton = ? ORDER BY rowid"
    return _DICTIONARY.rows(query, skeleton)


def zipf(plain: str) -> float:
    """How common an unvocalised string is in wordfreq's list: 3 is once in a million words."""
    rows = _DICTIONARY.rows("SELECT zipf FROM spellings WHERE plain = ?", plain)
    return rows[0][0] / 100 if rows else 0.0
