"""What a request means: a word in one sense, a definition, or a term with its definition."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from neologize.errors import InputError
from neologize.languages.english import vectors, wordnet
from neologize.languages.english.wordnet import Sense
from neologize.languages.hebrew.letters import is_hebrew
from neologize.languages.hebrew.naming import headword
from neologize.languages.hebrew.naming.categories import Category, categories, category_of
from neologize.languages.hebrew.naming.glossary import Gloss, gloss_of
from neologize.languages.hebrew.naming.glossing import gloss
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.key_words import KeyWord, key_words
from neologize.languages.hebrew.naming.tagging import DETERMINERS, Token, opens_with_act, tag
from neologize.languages.hebrew.patterns import listed_pattern
from neologize.meaning.encoder import Vectors, shipped_encoder
from neologize.meaning.reader import CATEGORIES, Definition, read_definition

__all__ = ["KeyWord", "Meaning", "given_words", "understand"]

_LABELLED = re.compile(
    r"\s*((?:[^\s:]+\s+){0,3}[^\s:]+)\s*(?::|\s[-\u2013\u2014=]\s)\s*(\S.*)", re.S
)
_SAID_OF = re.compile(r"(?<=\w)(,? said of|, of|, על) .*", re.S)
_SAID_OF_FIRST = re.compile(r"\(?(?:said )?of [^,:()]{1,40}[,:)] *", re.I)
"""As in "of a town, losing its people"."""
_ADJECTIVE = re.compile("(ble|ive|less|ful|ous|ic|al|-free|-proof|-tolerant|-friendly|-based)$")
_SAME_SENSE = 0.45
"""The cosine from which a term's definition is taken for one of its senses in WordNet."""
_TRUE_PART = 0.3
"""The cosine of a word and a real part of it: "carpet" holds no car."""
_TERM_IDEA = 0.7
_LISTED_CATEGORY = 0.7
"""How far a noun's place in WordNet, or its genus, counts against the reader's view."""
_OPENINGS = {
    "n": "a an the lack",
    "v": "to",
    "a": "that able unable capable having not without tending resistant suitable containing "
    "relating lacking prone",
}
_ACTION_NOUNS = ("kittul", "ktila", "haktala", "hitkattlut")
_ABILITY = ("able", "unable", "can", "cannot", "capable", "incapable", "impossible", "possible")
_SMALL = frozenset({"small", "little", "tiny", "miniature", "short", "brief"})
_GENERIC = frozenset({
    "apparatus", "area", "article", "building", "condition", "instrument", "item", "machine",
    "object", "tool", "device", "place", "person", "state", "act", "process", "practice", "feeling",
    "quality", "substance", "piece", "man", "ability", "situation", "system", "appliance", "gadget",
    "someone", "one", "human", "habit", "tendency", "thing", "material", "method",
})  # fmt: skip


@dataclass(frozen=True, eq=False)
class Meaning:
    text: str
    lemma: str
    """The English term, if one was given."""
    sense: Sense | None
    is_defined: bool
    """Whether the definition is the user's own."""
    tokens: Sequence[Token]
    words: Sequence[KeyWord]
    pos: str
    categories: dict[str, float]
    """The chance of each category of this part of speech, likeliest first."""
    vector: Vectors
    gloss: Gloss | None = None
    """Our own definition of a noun that WordNet lacks."""

    @property
    def english(self) -> str:
        return _english(self.tokens)

    @property
    def category(self) -> Category:
        return categories()[next(iter(self.categories))]

    @property
    def genus(self) -> KeyWord | None:
        """The noun that says what kind of thing it is."""
        return _genus(self.words) if self.pos == "n" else None

    @property
    def has_own_kind(self) -> bool:
        """Whether its genus says more than its category does, as "blanket" does."""
        return self.genus is not None and not is_generic(self.genus)

    @property
    def is_ability(self) -> bool:
        return self.category.name == "able"

    @property
    def is_small(self) -> bool:
        """Whether it is a small one of its kind, which calls for a diminutive."""
        genus = self.genus
        before = self.tokens[: genus.place] if genus else ()
        return any(token.lemma in _SMALL for token in before)

    @property
    def unknown(self) -> list[str]:
        return list(dict.fromkeys(t.typed or t.text for t in self.tokens if t.is_unknown))

    def says(self, *words: str) -> bool:
        return any(token.text in words or token.lemma in words for token in self.tokens)


def understand(
    text: str, senses: Senses, sense: str | None = None, pos: str | None = None
) -> Meaning:
    labelled = None if _SAID_OF_FIRST.match(text) else _LABELLED.fullmatch(text)
    term, definition = labelled.groups() if labelled else ("", text.strip(" :"))
    if not term and not is_hebrew(text) and _is_one_term(definition):
        term, definition = definition, ""
    if opening := _SAID_OF_FIRST.match(definition):
        definition = definition[opening.end() :] or definition
        pos = pos or ("v" if definition.startswith("to ") else "a")
    definition = _SAID_OF.sub("", definition)
    term = headword.unaccented(term).strip(" .!?\"'") * (not is_hebrew(term))
    if term.startswith("to "):
        term, pos = term.removeprefix("to "), pos or "v"
    own = gloss_of(term) if term and sense is None and pos in (None, "n") else None
    lemma = "" if own else headword.lemma_of(term)
    if sense is not None and not lemma:
        raise InputError(
            f"sense needs a word that WordNet has, and it lacks {text[:60]!r}: leave it out"
        )
    chosen = headword.chosen_sense(lemma, sense, pos) if lemma else None
    said = definition or (own.definition if own else _defined(chosen) if chosen else term)
    tokens = (gloss if is_hebrew(said) else tag)(said, senses)
    english, lemma = _english(tokens), lemma or (own.english if own else term)
    if definition and sense is None:
        chosen = _nearest_sense(lemma, english, senses)
    reading = read_definition(english or "it", shipped_encoder())
    pos = pos or (chosen.pos if chosen and not definition else _pos(lemma, tokens, reading))
    pos = pos.replace("r", "a")
    words = key_words(tokens, pos, senses) if tokens else []
    words += _term_words(lemma, pos, english, is_defined=bool(definition or own))
    vector = senses.of_text(f"{lemma}: {english}" if chosen and not definition else english)
    words = _with_salience(words, vector, senses)
    listed = category_of(chosen) if chosen and chosen.pos == "n" and not definition else None
    names = _possible(pos, lemma, tokens)
    shares = _categories(reading, names, listed or _category_of_opening(tokens, words))
    return Meaning(text, lemma, chosen, bool(definition), tokens, words, pos, shares, vector, own)


def given_words(text: str) -> list[KeyWord]:
    """A word out of context, once for each part of speech, weighted by how common that is."""
    lemma = headword.lemma_of(headword.unaccented(text))
    uses = {
        pos: 1 + sum(sense.count for sense in senses)
        for pos in "nva"
        if lemma and (senses := wordnet.senses(lemma, pos))
    }
    plural = text.lower() in (f"{lemma}s", f"{lemma}es")
    return [
        KeyWord(lemma, pos, text, idea=(count / max(uses.values())) ** 0.15, plural=plural)
        for pos, count in uses.items()
    ]


def is_generic(word: KeyWord) -> bool:
    """Whether it says no more than a pattern does, as "device" and "place" do."""
    return word.lemma in _GENERIC and word.kind > word.idea


def _genus(words: Sequence[KeyWord]) -> KeyWord | None:
    nouns = [w for w in words if w.pos == "n" and w.kind > 0.5 and not w.of_term]
    return next(iter([w for w in nouns if w.governor != w.place + 1] or nouns), None)


def _category_of_opening(tokens: Sequence[Token], words: Sequence[KeyWord]) -> Category | None:
    genus = _genus(words)
    listed = next((c for c in categories().values() if genus and genus.lemma in c.kinds), None)
    pattern = listed_pattern(genus.entry.pattern) if genus and genus.entry else None
    is_act = (pattern and pattern.latin in _ACTION_NOUNS) or (genus and genus.lemma[-3:] == "ing")
    if not listed and (is_act or opens_with_act(tokens)):
        return categories()["action"]
    return listed


def _with_salience(words: Sequence[KeyWord], vector: Vectors, senses: Senses) -> list[KeyWord]:
    cosines = (senses.embed([word.lemma for word in words]) @ vector).round(2).clip(0).tolist()
    telling = [own for own, word in zip(cosines, words, strict=True) if word.kind < 0.5]
    best = max([*telling, 0.1])
    return [w._replace(salience=min(1, c / best)) for w, c in zip(words, cosines, strict=True)]


def _is_one_term(text: str) -> bool:
    bare = headword.unaccented(text).removeprefix("to ")
    return bool(headword.lemma_of(bare) or gloss_of(bare))


def _defined(sense: Sense) -> str:
    """As a user would write it: without a label, an aside or a second try."""
    bare = re.sub(r"\(.*?\)", "", sense.definition).partition(";")[0].strip() or sense.definition
    return f"to {bare}" if sense.pos == "v" and not bare.startswith("to ") else bare


def _english(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens if token.text)


def _nearest_sense(lemma: str, english: str, senses: Senses) -> Sense | None:
    """The word itself is left out of the comparison, since every sense has it."""
    said = senses.of_text(english)
    cosines = {
        sense: round(float(senses.of_text(sense.definition) @ said), 3)
        for sense in wordnet.senses(lemma)[:8]
    }
    best = max(cosines, key=cosines.__getitem__, default=None)
    return best if best and cosines[best] > _SAME_SENSE else None


def _pos(lemma: str, tokens: Sequence[Token], reading: Definition) -> str:
    """The opening word settles it where it can, and then the English term."""
    opening = tokens[0].text if tokens and tokens[:2] != [Token("that"), Token("which")] else ""
    said = next((pos for pos, own in _OPENINGS.items() if opening in own.split()), "")
    if said or not lemma:
        return said or reading.pos
    listed = {sense.pos for sense in wordnet.senses(lemma)}
    if listed == {"a"} or ("n" not in listed and _ADJECTIVE.search(lemma)):
        return "a"
    return "n" if opens_with_act(tokens) else reading.pos


def _possible(pos: str, lemma: str, tokens: Sequence[Token]) -> list[str]:
    """A verb with an object is transitive, and only a definition that says so is of an ability."""
    rest = [t for t in tokens[2:] if t.pos != "a" and t.text not in DETERMINERS]
    has_object = any(t.pos == "n" or t.text in ("someone", "something") for t in rest[:1])
    if pos == "v" and has_object and tokens[0].text == "to":
        return ["transitive", "causative"]
    if pos == "a" and (lemma.endswith("ble") or any(t.text in _ABILITY for t in tokens[:4])):
        return ["able"]
    return [name for name in CATEGORIES[pos].split() if name != "able"]


def _categories(
    reading: Definition, names: Sequence[str], listed: Category | None
) -> dict[str, float]:
    chances = {name: reading.categories[name] + 1e-9 for name in names}
    shares = {name: chance / sum(chances.values()) for name, chance in chances.items()}
    if listed and listed.name in shares:
        shares = {name: share * (1 - _LISTED_CATEGORY) for name, share in shares.items()}
        shares[listed.name] += _LISTED_CATEGORY
    return {name: round(shares[name], 2) for name in sorted(shares, key=lambda n: -shares[n])}


def _term_words(lemma: str, pos: str, english: str, is_defined: bool) -> Iterator[KeyWord]:
    """The last word of an English compound says its kind."""
    parts = headword.inner_words(lemma) if lemma else []
    for place, part in enumerate(parts, -len(parts)):
        is_head = place == -1 and len(parts) > 1 and pos == "n"
        is_apart = vectors.vector(lemma) is not None and part not in english
        if part in wordnet.STOP_WORDS or part in (*_SMALL, "ware"):
            continue
        if is_apart and not is_defined and vectors.similarity(lemma, part) < _TRUE_PART:
            continue
        for word in given_words(part):
            if word.pos == "n" or not is_head:
                idea = _TERM_IDEA * word.idea**4
                yield word._replace(
                    place=place - 1,
                    kind=_TERM_IDEA * is_head,
                    idea=idea,
                    governor=None if place == -1 else place,
                    of_term=True,
                )
