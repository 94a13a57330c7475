"""Whether a coinage is new, or is already said or written."""

from collections.abc import Iterable

from neologize.core.coinage import Note
from neologize.languages.english import lexicon as english
from neologize.languages.english import wordnet
from neologize.languages.hebrew import dictionary
from neologize.languages.hebrew.lemmas import source_of
from neologize.languages.hebrew.lexicon import ATTESTED, Entry, Lexicon
from neologize.languages.hebrew.sounds import sound_key
from neologize.languages.hebrew.spelling import plain

WRITTEN_ZIPF = 2.0
"""From here up a string counts as a word. `neologize bench hebrew-novelty` measures it."""
PREFIX_GAP = 1.0
"""A string this much rarer than itself less a prefix letter is that word with its prefix."""


def clash(word: str, lexicon: Lexicon, pos: str = "") -> Note | None:
    """A note `exists`, `sounds-like` or `spelt-like`, or None for a new word.

    Given its part of speech, a verb is not taken for a noun with the same points, nor the reverse.
    """
    homographs = lexicon.pointed(word)
    if same := [e for e in homographs if not pos or (e.pos == "v") == (pos == "v")]:
        return Note("exists", f"already means {meanings(same)}")
    spelling = plain(word, pos == "v")
    if pos != "v" and (source := source_of(word, lexicon)):
        lexeme, form = source
        # Every verb has a present tense, but not every one a passive or an action noun.
        if form.name.endswith("present") or _is_written_for_itself(spelling, lexicon):
            return Note("exists", f"the {form.name} of {lexeme.word} ({meanings(lexeme.entries)})")
    if homographs:
        return Note("spelt-like", f"another part of speech is written {word} too")
    sound = sound_key(word)
    if alike := [e for e in lexicon.with_consonants_of(word) if sound_key(e.hebrew) == sound]:
        return Note("sounds-like", f"sounds like {alike[0].hebrew} ({meanings(alike[:1])})")
    if alike := lexicon.written(spelling):
        return Note("spelt-like", f"without points it is spelt like {alike[0].hebrew}")
    if evidence_of_word(spelling) >= WRITTEN_ZIPF and not lexicon.hides_spelling(spelling):
        return Note("spelt-like", f"{spelling} is already written, for this word or another")
    return None


def _is_written_for_itself(spelling: str, lexicon: Lexicon) -> bool:
    """The frequency of הדאגה is that of "the worry", and says nothing of an action noun."""
    is_definite = spelling.startswith("ה") and bool(lexicon.written(spelling[1:]))
    return not is_definite and dictionary.zipf(spelling) >= WRITTEN_ZIPF


def evidence_of_word(spelling: str, prefix_gap: float = PREFIX_GAP) -> float:
    """The string's Zipf frequency, or 0 if a prefix explains it: מלוח is "from a board"."""
    zipf = dictionary.zipf(spelling)
    prefixed = len(spelling) > 3 and spelling[0] in "משהוכלב"
    return 0.0 if zipf and prefixed and dictionary.zipf(spelling[1:]) - zipf >= prefix_gap else zipf


def meanings(entries: Iterable[Entry]) -> str:
    return ", ".join(glosses(entries)[:3])


def familiarity(entries: Iterable[Entry]) -> float:
    """How common a Hebrew word is likely to be, going by the English words that it translates."""
    return sum(
        10 ** (english.zipf(entry.english) / 2) / int(entry.sense or 1) ** 2
        if entry.english and entry.source != ATTESTED
        else 1.0
        for entry in entries
    )


def glosses(entries: Iterable[Entry]) -> list[str]:
    """The English words, with first senses and common words ahead."""
    ranks: dict[str, tuple[bool, float]] = {}
    entries = list(entries)
    # An attested word's gloss would repeat its translations in other words.
    for entry in [e for e in entries if e.source != ATTESTED and e.english] or entries:
        sense = None if entry.english else wordnet.sense_by_id(entry.sense)
        word = sense.lemmas[0] if sense else entry.english
        ranks.setdefault(word, (entry.sense not in ("", "1"), -english.zipf(word)))
    return sorted(ranks, key=ranks.__getitem__)
