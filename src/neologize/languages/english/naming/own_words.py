"""Source words that come from the user: those of the brief's subject, and the included ones."""

from collections.abc import Iterator, Sequence

from neologize.core.coinage import Note
from neologize.errors import InputError
from neologize.languages.english import lexicon, wordnet
from neologize.languages.english.naming.lexicon import Item
from neologize.languages.english.naming.tables import content_words, word_set
from neologize.languages.english.naming.territories import Territory
from neologize.languages.english.reading import plain_words
from neologize.languages.english.sounds import pronounce
from neologize.languages.english.wordnet import Sense
from neologize.languages.offence.screen import screen

_MOST_OWN = 6
_SENSES_LISTED = 4
_FAMILIAR = 3.0
"""A Zipf frequency."""


def own_territories(parts: Sequence[str], senses: dict[str, Sense]) -> list[Territory]:
    """One for each word of the subject that a name could show."""
    words = dict.fromkeys(lemma(word) for part in parts for word in plain_words(part))
    return [
        Territory(
            word,
            "own",
            senses[word].definition if word in senses else "A word of the brief",
            _as_items(word),
            rank=rank,
            sense=senses[word].id if word in senses else "",
        )
        for rank, word in enumerate(list(filter(_is_fit_source, words))[:_MOST_OWN])
    ]


def included_territories(words: Sequence[str]) -> list[Territory]:
    plain = dict.fromkeys("".join(plain_words(word)) for word in words)
    return [Territory(w, "included", "A word that you included", _as_items(w)) for w in plain if w]


def is_whole_word(piece: str) -> bool:
    """Whether a piece that the name must have is a word to build on, and no mere affix."""
    return len(piece) > 2 and bool(wordnet.senses(piece)) and lexicon.zipf(piece) >= _FAMILIAR


def lemma(word: str) -> str:
    """A plural as its singular, and a participle as its verb if the dictionary has no such noun."""
    if word.endswith("s") and (nouns := wordnet.lemmas_of(word, "n")):
        return nouns[0]
    lemmas = wordnet.lemmas_of(word)
    return word if word in lemmas or not lemmas else lemmas[0]


def unknown_words(text: str) -> list[str]:
    """Those that the frequency list has never seen."""
    words = (word for word in plain_words(text) if word.isalpha())
    return list(dict.fromkeys(w for w in words if not lexicon.zipf(w) and not wordnet.lemmas_of(w)))


def chosen_senses(choice: str | None, text: str) -> dict[str, Sense]:
    """`choice` is a sense's id or number, after `word=` where that leaves a doubt."""
    if choice is None:
        return {}
    word, _, wanted = choice.lower().replace(" ", "").rpartition("=")
    content = content_words(text)
    named = list(dict.fromkeys(lemma(w) for w in content if word in ("", w, lemma(w))))
    if not named:
        raise InputError(f"the brief has no word {word!r}: give sense as WORD=NUMBER")
    if wanted.isdigit() and len(named) > 1:
        raise InputError(f"say which word has that sense, as in {named[0]}={wanted}")
    for own in named:
        for number, sense in enumerate(wordnet.senses(own), 1):
            if wanted in (str(number), sense.id):
                return {own: sense}
    if len(named) > 1 or not (count := len(wordnet.senses(named[0]))):
        raise InputError(f"no word of the brief has the sense {wanted!r}: give WORD=NUMBER")
    raise InputError(f"{named[0]} has no sense {wanted!r}: choose from 1 to {count}")


def other_senses(text: str) -> Iterator[Note]:
    """For a brief of one word, which gives no context to choose by."""
    words = plain_words(text)
    senses = wordnet.senses(lemma(words[0])) if len(words) == 1 else ()
    if len(senses) > 1:
        listed = (
            f"{n}, {s.definition[:60].strip()}" for n, s in enumerate(senses[:_SENSES_LISTED], 1)
        )
        yield Note(
            "other-senses", f"it has several senses. Pick one with --sense: {'; '.join(listed)}"
        )


def _is_fit_source(word: str) -> bool:
    return (
        len(word) > 2
        and lexicon.is_word(word)
        and not lexicon.is_name(word)
        and any(word in sense.lemmas for sense in wordnet.senses(word))
        and word not in wordnet.STOP_WORDS
        and not any(word in word_set("stock", section) for section in ("filler", "grim"))
        and not screen(word)
    )


def _as_items(word: str) -> tuple[Item, ...]:
    syllables = pronounce(word)[0].syllables
    lines = ("first", "second") * (syllables < 3) + ("long",) * (syllables > 1)
    return tuple(Item(word, line, 0) for line in lines)
