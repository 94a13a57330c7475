"""A model's phrase, pointed anew. Its own vowel points only say which of our words it means."""

from collections.abc import Iterator, Sequence

from neologize.core.candidate import Candidate
from neologize.errors import InputError
from neologize.languages.hebrew import models
from neologize.languages.hebrew.inflection.persons import declension
from neologize.languages.hebrew.letters import MAQAF, is_vocalised, tidy, unvocalised
from neologize.languages.hebrew.lexicon import Lexicon
from neologize.languages.hebrew.naming.forming import from_words, phrase_term, with_existence
from neologize.languages.hebrew.parsing import Parse, listed_parses, parses
from neologize.languages.hebrew.prefixes import attach
from neologize.languages.hebrew.spelling import plain

_PARTICLES = {
    unvocalised(word).rstrip(MAQAF): word
    for word in tidy(
        "אִי־ בַּר־ רַב־ תַּת־ דּוּ־ חַד־ קְדַם־ בֵּין־ אַל־ בִּלְתִּי לֹא לְלֹא בְּלִי שֶׁל עַל נֶגֶד לְפִי תּוֹךְ"
    ).split()
}
"""By their letters. Each stands before another word, and no lexicon entry is needed."""
_BOUND = {"": "construct", "plural": "plural construct"}


def phrase(typed: Sequence[str], reason: str, lexicon: Lexicon) -> Candidate:
    """A word that neither the lexicon nor the grammar can give is an `InputError`."""
    particles = [_PARTICLES.get(unvocalised(word), "") for word in typed[:-1]] + [""]
    read = [None if own else our_word(w, lexicon) for w, own in zip(typed, particles, strict=True)]
    match read:
        case [Parse(prefix="") as head, Parse(prefix="") as second] if (
            head.lexeme.pos + second.lexeme.pos == "na"
            and head.lexeme.entries
            and second.lexeme.entries
            and not _form(head).endswith("construct")
        ):
            return from_words(head.word, second.word, "adjective", reason, lexicon)
    texts, sources = [], []
    for own, found, after in zip(particles, read, [*read[1:], None], strict=True):
        texts.append(attach(found.prefix, _before(found, after)) if found else own)
        sources.append(found.lexeme.word if found else own)
    is_construct = all(found and found.lexeme.pos == "n" and not found.prefix for found in read)
    kind = "construct" if is_construct else "phrase"
    return with_existence(phrase_term(texts, sources, kind, (), reason), lexicon)


def our_word(typed: str, lexicon: Lexicon) -> Parse:
    """A listed word or a form of one, or else what the rules make of a known root."""
    for found in _readings(typed, lexicon):
        if is_vocalised(found.word):
            return found
    raise InputError(f"the lexicon lacks {plain(typed)}")


def _readings(typed: str, lexicon: Lexicon) -> Iterator[Parse]:
    model = models.morphology()
    yield from listed_parses(typed, lexicon, model)
    for found in parses(typed, lexicon, model) if is_vocalised(typed) else ():
        is_exact = found.reading and not (found.reading.misfit or found.reading.suffix)
        if is_exact and lexicon.words_of_root(found.lexeme.radicals):
            yield found
    yield from listed_parses(plain(typed), lexicon, model)


def _before(found: Parse, after: Parse | None) -> str:
    """A noun before a noun is in the construct state."""
    is_chain = after and after.prefix in ("", "ה") and found.lexeme.pos == after.lexeme.pos == "n"
    if not is_chain or found.prefix.endswith("ה"):
        return found.word
    forms = declension(found.lexeme.noun, adjective=False)
    return next((form.word for form in forms if form.name == _BOUND.get(_form(found))), found.word)


def _form(found: Parse) -> str:
    return found.form.name if found.form else ""
