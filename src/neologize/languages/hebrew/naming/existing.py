"""The Hebrew terms that a meaning already has."""

from collections.abc import Iterator

from neologize.core.candidate import Candidate
from neologize.core.coinage import Note
from neologize.core.ranker import chance
from neologize.languages.english import definitions, vectors, wordnet
from neologize.languages.hebrew.describe import hebrew_candidate
from neologize.languages.hebrew.lexicon import ATTESTED, IRREGULAR, LOAN, USERS, Entry
from neologize.languages.hebrew.naming.categories import category_of
from neologize.languages.hebrew.naming.index import Senses, glosses_of, sense_of, text_of
from neologize.languages.hebrew.naming.meaning import Meaning, is_generic
from neologize.languages.hebrew.naming.translation import translate_exactly, translate_sense
from neologize.languages.hebrew.weights import Features, Weights

_COMPARED = 8
_SURE = 0.45
"""The chance from which an entry is listed as having a definition's meaning. It runs low, since
training counts a synonym of the right term as wrong."""
_NAMED = 0.5
"""The fit from which a translation of the term's own sense is listed."""
_SAME_SENSE = 0.45
"""The cosine from which an entry of the term is for the sense that its definition gives."""
_NEGATORS = ("not", "no", "without", "lack", "lacking", "absence", "inability")


def existing_terms(meaning: Meaning, senses: Senses, weights: Weights) -> list[Candidate]:
    found: dict[str, Candidate] = {}
    near = rivals(meaning, senses) if meaning.words and not meaning.sense else ()
    described = ((entry, round(chance(weights.score(own)), 2)) for entry, own in near)
    for entry, fit in (*_named(meaning, senses), *(d for d in described if d[1] >= _SURE)):
        found.setdefault(entry.hebrew, _candidate(entry, fit))
    return sorted(found.values(), key=lambda term: -term.score)


def rivals(meaning: Meaning, senses: Senses) -> Iterator[tuple[Entry, Features]]:
    """The entries nearest to a definition, with the signs that each means the same.

    A word of the definition itself is no term for it: a phone without wires is not just a phone.
    """
    said = {word.lemma for word in meaning.words if not word.of_term}
    own = {word.entry.hebrew for word in meaning.words if word.entry}
    own |= {entry.hebrew for lemma in said for entry in senses.lexicon.translate(lemma)}
    denied = {word.entry.root for word in meaning.words if word.entry and word.is_negated}
    genus = meaning.genus.lemma if meaning.genus else ""

    def is_part(gloss: str) -> bool:
        words = gloss.split()
        return gloss in said or (said.issuperset(words) and words[-1] != genus)

    near = senses.nearest(meaning.vector, 3 * _COMPARED)
    kept = [
        (entry, cosine)
        for entry, cosine in near
        if entry.pos == meaning.pos
        and entry.hebrew not in own
        and (entry.is_phrase or entry.root not in denied)
        and not any(is_part(gloss) for gloss in glosses_of(entry))
    ]
    for entry, cosine in kept[:_COMPARED]:
        yield entry, {
            "any": 1,
            "cosine": 10 * cosine,
            "behind the nearest": 10 * (near[0][1] - cosine),
            "ahead of the crowd": 10 * (cosine - near[-1][1]),
            **_agreement(entry, meaning),
        }  # fmt: skip


def _agreement(entry: Entry, meaning: Meaning) -> dict[str, float]:
    """How much of the definition the entry's own says, and how much else."""
    text, sense = text_of(entry), sense_of(entry)
    words = [word for word in meaning.words if not is_generic(word)] or list(meaning.words)
    theirs = list(dict.fromkeys(definitions.content_lemmas(text))) or [entry.english]
    ours = vectors.embed(word.lemma.split()[-1] for word in words)
    cosines = (ours @ vectors.embed(theirs).T).round(2)
    covered = cosines.max(1).tolist()
    telling = [own for own, word in zip(covered, words, strict=True) if word.weight > 0.5]
    is_negative = any(word in _NEGATORS for word in text.split()) or entry.english.endswith("less")
    is_negative |= entry.english.startswith(("un", "non", "in"))
    category = category_of(sense) if sense and sense.pos == "n" else None
    return {
        "words covered": 3 * sum(covered) / len(covered),
        "least covered": 3 * min(telling or covered),
        "says nothing else": 3 * float(cosines.max(0).mean()),
        "negation lost": any(word.is_negated for word in words) and not is_negative,
        "same category": meaning.categories.get(category.name, 0) if category else 0,
        "has a definition": sense is not None,
        "rare word": wordnet.idf(glosses_of(entry)[0]) / 5,
    }


def _named(meaning: Meaning, senses: Senses) -> Iterator[tuple[Entry, float]]:
    """The translations of the English term itself."""
    lemma, lexicon = meaning.lemma or meaning.text.lower(), senses.lexicon
    yield from ((e, 1.0) for e in lexicon.translate(lemma) if e.source == USERS and not e.sense)
    if meaning.gloss and meaning.gloss.hebrew:
        yield Entry(meaning.gloss.english, "n", "", meaning.gloss.hebrew), 1.0
    if meaning.sense and not meaning.is_defined:
        found = translate_exactly(meaning.sense, lemma, senses)
        yield from ((t.entry, t.fit) for t in found if t.fit > _NAMED or t.entry.source != ATTESTED)
        return
    if meaning.sense:
        yield from ((t.entry, t.fit) for t in translate_sense(meaning.sense, lemma, lexicon))
    is_ambiguous = len(wordnet.senses(lemma)) > 1
    for entry in (*lexicon.translate(lemma), *senses.glossed(lemma)):
        nearness = float((senses.of_entries([entry]) @ meaning.vector).max())
        if entry.pos == meaning.pos and (not is_ambiguous or nearness > _SAME_SENSE):
            yield entry, 1.0


def _candidate(entry: Entry, fit: float) -> Candidate:
    notes = [Note("loanword", "a loanword")] if entry.root == LOAN else []
    if entry.connotation:
        code = "offensive" if entry.connotation == "offensive" else "negative-connotation"
        notes.append(Note(code, f"the term is {entry.connotation}"))
    single = entry.radicals and not entry.is_phrase
    return hebrew_candidate(
        entry.hebrew,
        fit,
        "compound" if entry.is_phrase else "root-pattern",
        root=entry.root if single else None,
        pattern=entry.pattern if single and entry.pattern not in ("", IRREGULAR) else None,
        exists=True,
        notes=tuple(notes),
        derivation=(f"{entry.english} in {entry.source}",),
    )
