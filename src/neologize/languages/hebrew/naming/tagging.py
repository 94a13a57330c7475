"""The words of an English definition, each with its lemma and part of speech."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from neologize.languages.english import wordnet
from neologize.languages.hebrew.lexicon import Entry
from neologize.languages.hebrew.naming.headword import halves, unaccented
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.tables import rows
from neologize.languages.hebrew.naming.translation import usual_words
from neologize.meaning.encoder import WORD

BE = frozenset({"is", "are", "be", "get", "gets"})
DETERMINERS = frozenset({
    "a", "an", "the", "your", "their", "its", "his", "her", "one's", "someone's", "own", "any",
    "some", "many", "each", "every", "another", "other", "several", "all",
})  # fmt: skip
PARTICLES = frozenset({"up", "out", "down", "off", "away", "back"})
_BEFORE_VERB = frozenset({"to", "that", "which", "who", "can", "will", "you", "they", "helps"})
_BEFORE_NOUN = frozenset({
    "a", "an", "the", "of", "in", "on", "with", "from", "its", "your", "their", "his", "for",
    "by", "into", "at", "as",
})  # fmt: skip
_ALSO_BEFORE_VERB = frozenset({"cannot", "never", "someone", "people"})
_RELATIVES = ("that", "which", "who", "where")
_SHORTEST_COMPOUND = 6


class Token(NamedTuple):
    text: str
    """In English."""
    lemma: str = ""
    """Empty for a function word, a mark, or a word that is not known."""
    pos: str = ""
    """`f` for a function word that glosses a Hebrew one."""
    plural: bool = False
    passive: bool = False
    """Whether it is a past participle."""
    typed: str = ""
    """The Hebrew word that it glosses, if it does."""
    entry: Entry | None = None
    """That word's entry."""

    @property
    def is_gerund(self) -> bool:
        return self.pos == "v" and self.text.endswith("ing")

    @property
    def is_unknown(self) -> bool:
        bare = self.text.partition("'")[0]
        is_word = len(bare) > 2 and bare.isalpha() and bare not in wordnet.STOP_WORDS
        return not self.pos and (is_word or (bool(self.typed) and not self.text))


def tag(text: str, senses: Senses) -> list[Token]:
    typed = WORD.findall(_plainly(unaccented(text).replace("\u2019", "'")))
    words = [part for word in typed for part in _opened(word)]
    tokens: list[Token] = []
    last, governed = "", False
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        bare = word.removesuffix("'s")
        if not wordnet.lemmas_of(bare) and (listed := _listed(bare, senses)):
            tokens.append(listed)
            last = listed.pos
            continue
        if bare in wordnet.STOP_WORDS or len(bare) < 2 or not wordnet.lemmas_of(bare):
            governed &= word in DETERMINERS | PARTICLES
            last = last if word in ("and", "or") else ""
            tokens.append(Token(word))
            continue
        lemma, pos = likeliest_tag(bare, _as_if(before, last), after, last, governed)
        if wordnet.lemmas_of(bare, "n") and (
            _is_nominal(bare, before, after, last) or _is_genus(tokens, after)
        ):
            lemma, pos = wordnet.lemmas_of(bare, "n")[0], "n"
        if wordnet.lemmas_of(bare, "v")[:1] == (bare,) and _is_let(tokens, after):
            lemma, pos = bare, "v"
        is_act = bare.endswith("ing") and not before and after not in ("of", "in", *_RELATIVES)
        if is_act and wordnet.lemmas_of(bare, "v"):
            lemma, pos = wordnet.lemmas_of(bare, "v")[0], "v"
        lemma = bare if (bare, pos) in usual_words() else lemma
        verbs = [verb for verb in wordnet.lemmas_of(bare, "v") if verb != bare]
        is_participle = bool(verbs) and not bare.endswith(("s", "ing"))
        is_behind = (last == "n" and after not in _RELATIVES) or after in _BEFORE_NOUN - DETERMINERS
        if is_participle and (pos == "a" or (last and is_behind)):
            lemma, pos = verbs[0], "v"
        plural, passive = pos == "n" and lemma != bare, pos == "v" and is_participle
        tokens.append(Token(word, lemma, pos, plural, passive))
        is_attribute = passive and last in ("", "a") and before not in BE
        last, governed = "a" if is_attribute else pos, governed or (pos == "v" and not passive)
    return tokens


def _plainly(text: str) -> str:
    """Without idioms, whose words would mislead: "a lot of" has nothing to do with land."""
    for idiom, plain in _idioms():
        text = idiom.sub(plain, text)
    return re.sub(r"\be-", "", text)


@cache
def _idioms() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(rf"\b{idiom}\b"), plain) for idiom, plain in rows("idioms")]


def opens_with_act(tokens: Sequence[Token]) -> bool:
    """As in "sorting patients" and "the hiring of friends"."""
    texts = [token.text for token in tokens[:3]]
    first = tokens[1:2] if texts[::2] == ["the", "of"] else tokens[:1]
    return any(token.is_gerund for token in first)


def _listed(word: str, senses: Senses) -> Token | None:
    """A word that WordNet lacks and the lexicon has: app."""
    for lemma in (word, word.removesuffix("s"), word.removesuffix("es")):
        for entry in (*senses.lexicon.translate(lemma), *senses.glossed(lemma)):
            if word not in wordnet.STOP_WORDS:
                return Token(word, lemma, entry.pos, plural=lemma != word)
    return None


def _is_nominal(word: str, before: str, after: str, last: str) -> bool:
    """Where a word that can be a noun is one, however common its verb is."""
    ends_phrase = not after or after in wordnet.STOP_WORDS or not after.isalpha()
    if after in _RELATIVES and last in ("n", "a"):
        return not word.endswith("s")
    is_undergone = any(verb != after for verb in wordnet.lemmas_of(after, "v"))
    if before in ("a", "an", "the") and is_undergone and not after.endswith(("s", "ing")):
        return likeliest_tag(word, "", "", "", governed=False)[1] != "a"
    if before == "to":
        return word.endswith("s")
    opens_noun = before in ("a", "an", "the", "no", "without", "from") or last == "a"
    return ends_phrase and opens_noun and (after not in PARTICLES | DETERMINERS)


def _is_genus(before: list[Token], after: str) -> bool:
    """Whether the opening noun is still due, as in "a small file a website leaves"."""
    is_due = bool(before) and before[0].text in ("a", "an", "the")
    is_due &= all(token.pos == "a" or token.passive for token in before[1:])
    return is_due and after in (*DETERMINERS, "you", "people")


def _is_let(before: list[Token], after: str) -> bool:
    """Whether a bare verb is due, as in "lets animals cross a road"."""
    verbs = [token.lemma for token in before if token.pos == "v"]
    is_open = bool(verbs) and verbs[-1] in ("let", "help", "make") and before[-1].pos == "n"
    return is_open and (not after or after in wordnet.STOP_WORDS)


def _as_if(before: str, last: str) -> str:
    """A word that tells as much of the next one as this one does."""
    if before in ("and", "or"):
        return "to" if last == "v" else before
    if before in _ALSO_BEFORE_VERB:
        return "to"
    return "the" if before.endswith("'s") or before in DETERMINERS | {"no", "without"} else before


def _opened(word: str) -> tuple[str, ...]:
    """A compound that WordNet lacks, as its two words: smartphone."""
    is_known = word in wordnet.STOP_WORDS or wordnet.lemmas_of(word)
    return (word,) if is_known or len(word) < _SHORTEST_COMPOUND else halves(word) or (word,)


def likeliest_tag(
    token: str, before: str, after: str, last: str, governed: bool
) -> tuple[str, str]:
    """The lemma and part of speech: the commonest, unless the neighbours say otherwise."""
    noun_follows = after not in wordnet.STOP_WORDS and bool(wordnet.lemmas_of(after, "n"))
    scores = {}
    for pos in "nvar":
        for lemma in wordnet.lemmas_of(token, pos)[:1]:
            scores[lemma, pos] = (1.0 + sum(s.count for s in wordnet.senses(lemma, pos))) ** 0.5
    for lemma, pos in scores:
        gerund = pos == "v" and token.endswith("ing")
        passive = before in BE and token != lemma
        if pos == "v" and (
            before in _BEFORE_VERB or passive or (gerund and before in ("for", "of", "by"))
        ):
            scores[lemma, pos] *= 12
        elif pos == "v" and not gerund and after in ("is", "are"):
            scores[lemma, pos] *= 0.05
        elif pos == "a" and token != lemma and wordnet.senses(token, "n") and not noun_follows:
            # A bottle opener is not more open.
            scores[lemma, pos] *= 0.02
        elif pos == "v" and not gerund and (before in _BEFORE_NOUN or governed):
            scores[lemma, pos] *= 4 if before in ("and", "or") and last == "v" else 0.1
        elif pos == "v" and after in ("a", "an", "the"):
            scores[lemma, pos] *= 4
        elif pos == "v" and last == "a":
            scores[lemma, pos] *= 0.2
        elif pos == "a":
            scores[lemma, pos] *= 2 if noun_follows else 0.5
    return max(scores, key=scores.__getitem__, default=(token, "n"))
