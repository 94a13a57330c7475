"""Which sense of a word a brief means, judged by the words around it."""

import math
from collections.abc import Sequence

from neologize.errors import InputError
from neologize.languages.english import vectors, wordnet
from neologize.languages.english.wordnet import Sense
from neologize.naming.definitions import content_lemmas
from neologize.naming.english.associations import Entry, entries_for
from neologize.naming.english.brief import Mention

_SENSES_TRIED = 8
# What a later listing, or a rarer sense, must make up for in cosine.
_LATER_ENTRY = 0.06
_RARER_SENSE = 0.03


def choose_entry(mention: Mention, context: Sequence[str], modified: bool) -> Entry | None:
    """A `modified` noun only says what sort of thing it is: a surf school is about surfing."""
    found = entries_for(mention.lemma, mention.pos)
    found = [entry for entry in found if (entry.role == "vehicle") == modified] or found
    if len(found) < 2 or not context:
        found = sorted(found, key=lambda entry: entry.cues[0] != mention.lemma)
        return found[0] if found else None
    fits = [
        _fit([word for word in entry.words if word != mention.lemma], context)
        - _LATER_ENTRY * (entry.cues[0].partition("/")[0] != mention.lemma)
        for entry in found
    ]
    return found[fits.index(max(fits))]


def choose_sense(mention: Mention, context: Sequence[str]) -> Sense | None:
    lemma = mention.lemma.replace("-", " ")
    senses = wordnet.senses(lemma, mention.pos) or wordnet.senses(lemma)
    senses = tuple(sense for sense in senses if not sense.instance)[:_SENSES_TRIED]
    fits = [
        _fit([word for word in _gloss(sense) if word != lemma], context)
        + _RARER_SENSE * (math.log1p(sense.count) - place)
        for place, sense in enumerate(senses)
    ]
    return senses[fits.index(max(fits))] if senses else None


def signature(sense: Sense) -> list[str]:
    """The words that tell a sense from the others."""
    return [*(lemma.lower() for lemma in sense.lemmas), *content_lemmas(sense.definition)]


def asked_sense(choice: str, mentions: Sequence[Mention]) -> tuple[Mention, Sense]:
    """`choice` is a sense's id or number, after `word=` where that leaves a doubt."""
    word, _, wanted = choice.lower().replace(" ", "").rpartition("=")
    named = [m for m in mentions if word in ("", m.lemma, m.typed)]
    if not named:
        raise InputError(f"the brief has no word {word!r}: give sense as WORD=NUMBER")
    if wanted.isdigit() and len({m.lemma for m in named}) > 1:
        raise InputError(f"say which word has that sense, as in {named[0].lemma}={wanted}")
    for mention in named:
        senses = wordnet.senses(mention.lemma.replace("-", " "))
        for number, sense in enumerate(senses, 1):
            if wanted in (str(number), sense.id):
                return mention, sense
    if len(named) > 1 or not senses:
        raise InputError(f"no word of the brief has the sense {wanted!r}: give WORD=NUMBER")
    raise InputError(f"{named[0].lemma} has no sense {wanted!r}: choose from 1 to {len(senses)}")


def _gloss(sense: Sense) -> list[str]:
    """Its category counts too, as synonyms alone mislead: a cad is a dog and a hound."""
    above = [word.lower() for word in wordnet.related_words(sense, "hypernym")]
    return [*signature(sense), *content_lemmas(sense.definition), *above, sense.lexname[5:]]


def _fit(words: Sequence[str], context: Sequence[str]) -> float:
    one, other = vectors.centroid(words), vectors.centroid(context)
    return 0.0 if one is None or other is None else round(float(one @ other), 4)
