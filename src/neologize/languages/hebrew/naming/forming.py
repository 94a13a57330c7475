"""Terms from parts that are already chosen: a root and a pattern, or two words.

`naming.pipeline` reviews them as it does any candidate.
"""

from collections.abc import Sequence
from dataclasses import replace

from neologize.core.candidate import Candidate
from neologize.core.coinage import Note, Segment
from neologize.core.requests import check_choice
from neologize.errors import InputError
from neologize.languages.hebrew import models
from neologize.languages.hebrew.blending import REASONS, Blend, blends
from neologize.languages.hebrew.describe import derived_candidate, hebrew_candidate
from neologize.languages.hebrew.forms import forms, spell_root
from neologize.languages.hebrew.letters import MAQAF, is_vocalised, read_hebrew, words_of
from neologize.languages.hebrew.lexicon import Lexicon
from neologize.languages.hebrew.naming.members import Member, agreeing, bound, free
from neologize.languages.hebrew.novelty import meanings
from neologize.languages.hebrew.parsing import listed_parses
from neologize.languages.hebrew.patterns import find_patterns
from neologize.languages.hebrew.roots import read_root
from neologize.languages.root_pattern import Derivation

EXTENDABLE = "could-be-extended"
STRUCTURES = ("construct", "adjective", "blend")


def from_root(root: str, pattern: str, reason: str, lexicon: Lexicon) -> list[Candidate]:
    """The usual form in each pattern of this name, scored by its chance of being the right form.

    One that exists comes as a word that could be extended. A bad root or name is an `InputError`.
    """
    radicals, weights = spell_root(read_root(root), lexicon), models.morphology().forms
    return [
        replace(derived_term(form.derivation, (), reason, lexicon), score=round(form.chance, 4))
        for each in find_patterns(pattern)
        for form in forms(radicals, each, lexicon, weights)[:1]
    ]


def from_words(
    head: str, modifier: str, structure: str, reason: str, lexicon: Lexicon
) -> Candidate:
    """In one of `STRUCTURES`, with a score of 1. A phrase that exists could be extended.

    Each word may be pointed or not, and inflected. One that the lexicon lacks is an `InputError`.
    """
    check_choice(structure, "structure", STRUCTURES)
    first = _known(head, lexicon, "n")
    second = _known(modifier, lexicon, "a" if structure == "adjective" else "n")
    if structure == "blend":
        for blend in blends(first.word, second.word)[:1]:
            return replace(blend_term(blend, (first.word, second.word), (), reason), score=1.0)
        raise InputError(f"{first.word} and {second.word} make no blend: choose other words")
    if structure == "adjective":
        texts, kind = (free(first), agreeing(second, first)), "phrase"
    else:
        texts, kind = (bound(first), free(second)), "construct"
    made = phrase_term(texts, (first.word, second.word), kind, (), reason)
    return replace(with_existence(made, lexicon), score=1.0)


def derived_term(form: Derivation, path: Sequence[str], reason: str, lexicon: Lexicon) -> Candidate:
    made = derived_candidate(form, 0.0, lexicon, derivation=tuple(path), rationale=reason)
    return _extendable(made) if made.exists else made


def with_existence(phrase: Candidate, lexicon: Lexicon) -> Candidate:
    if not (known := lexicon.pointed(phrase.word)):
        return phrase
    note = Note("exists", f"already means {meanings(known)}")
    return _extendable(replace(phrase, exists=True, notes=(note,)))


def blend_term(blend: Blend, sources: Sequence[str], path: Sequence[str], reason: str) -> Candidate:
    return hebrew_candidate(
        blend.word,
        0.0,
        "blend",
        sources=tuple(sources),
        segments=blend.segments,
        kind=blend.kind,
        derivation=(*path, f"{blend.kind}: {REASONS[blend.kind]}"),
        rationale=reason,
    )


def phrase_term(
    texts: Sequence[str], sources: Sequence[str], kind: str, path: Sequence[str], reason: str
) -> Candidate:
    word = joined(texts)
    segments = [
        segment
        for place, text in enumerate(texts)
        for segment in (Segment(text, (place,)), *[Segment(" ")] * (not text.endswith(MAQAF)))
    ]
    return hebrew_candidate(
        word,
        0.0,
        "compound",
        sources=tuple(sources),
        segments=tuple(segments[:-1]),
        kind=kind,
        derivation=(*path, f"{kind}: {word}"),
        rationale=reason,
    )


def joined(texts: Sequence[str]) -> str:
    """A prefix brings its own maqaf."""
    return " ".join(texts).replace(f"{MAQAF} ", MAQAF)


def _extendable(term: Candidate) -> Candidate:
    note = Note(EXTENDABLE, "an existing term that could be extended to this meaning")
    return replace(term, process="metaphor", notes=(*term.notes, note))


def _known(text: str, lexicon: Lexicon, pos: str) -> Member:
    """A word that can be read as `pos` is. An adjective may head a construct too: נְטוּל."""
    word = read_hebrew(text, "a compound's word")
    found = listed_parses(word, lexicon, models.morphology()) if len(words_of(word)) == 1 else []
    rival = "n" if pos == "a" else "a"
    for parse in sorted(found, key=lambda parse: parse.lexeme.pos == rival):
        lexeme, form = parse.lexeme, parse.form.name if parse.form else ""
        if parse.prefix or "with" in form or not is_vocalised(parse.word):
            continue
        if lexeme.pos in (pos, "a"):
            return Member.of_noun(lexeme, plural=pos == "n" and "plural" in form)
        if form.startswith("present") or (form == "action noun" and pos == "n"):
            return Member.of_verb(lexeme, "action-noun" if form[0] == "a" else "present", pos)
    name = "adjective" if pos == "a" else "noun"
    raise InputError(f"the lexicon has no {name} {word}: choose another word")
