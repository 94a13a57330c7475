"""What a name must not draw on: each banned word, its family and its near neighbours."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from neologize.languages.english import vectors, wordnet
from neologize.languages.english.naming import lexicon
from neologize.languages.english.naming.lexicon import BENEFIT, TONE, Entry, Item
from neologize.languages.english.naming.tables import content_words, rows, word_set
from neologize.languages.english.naming.territories import Search
from neologize.languages.english.reading import plain_words

# Cosines of word vectors. From the first, a word is a banned one's neighbour (cash, of money). What
# an item evokes must be nearer, as the reader does not see that word.
_NEIGHBOUR, _EVOKED = 0.5, 0.6
# Cosines of the encoder. From these, an entry or an item is about the banned theme.
_ENTRY, _ITEM = 0.55, 0.45
# A shorter banned word is in too many others by chance: the "pro" of "proof".
_SHORTEST_INSIDE = 4
_FRAMING = word_set("stock", "framing")


@dataclass
class Bans:
    words: set[str] = field(default_factory=set)
    """Banned themselves, with their lemmas."""
    family: set[str] = field(default_factory=set)
    entries: set[str] = field(default_factory=set)
    styles: set[str] = field(default_factory=set)
    themes: list[str] = field(default_factory=list)
    """The words whose neighbours are banned too."""
    motifs: set[str] = field(default_factory=set)
    """An item goes if its gloss has one of these: a tot of rum, for "no sailors"."""

    @classmethod
    def of(cls, search: Search, avoid: Sequence[str]) -> "Bans":
        """A brief bans a theme. `avoid` names a word and its family, or one of the concepts."""
        bans, banned = cls(), search.brief.banned
        titles = {entry.title: entry for entry in lexicon.entries()} if avoid else {}
        for text in avoid:
            if entry := titles.get(text.lower()):
                bans._add_entry(entry)
            bans._add_words(["".join(plain_words(text))] if entry else plain_words(text))
        for text, vector in zip(banned, search.banned, strict=True):
            words = content_words(text) or plain_words(text)
            words = [w for w in words if _FRAMING.isdisjoint(_forms([w]))] or words
            bans._add_words(words)
            bans.themes += words
            if re.search(f'["“‘]{re.escape(text)}\\W', search.brief.text):
                continue  # A word in quotation marks stands for itself, not for a whole idea.
            props = set() if _is_one_word(text, search.brief.text) else _props(text)
            bans.family |= props
            bans.motifs |= _forms(words) | props
            near = search.index.nearest(vector, [BENEFIT, TONE], 2)
            cued = lexicon.cued_by(text, TONE) if len(words) == 1 else ()
            for entry in (*cued, *(entry for entry, fit in near if fit >= _ENTRY)):
                bans._add_entry(entry)
        return bans

    def allowed(self, items: Sequence[Item], search: Search) -> list[Item]:
        items = [item for item in items if not self.shows(item.word)]
        if "playful" in self.styles:
            items = [item for item in items if not item.playful]
        if not (self.themes and items):
            return items
        themes = search.index.shorten(search.banned)
        glossed = [item for item in items if item.evokes]
        near = (
            (search.index.items(glossed) @ themes.T).max(1, initial=0) >= _ITEM if glossed else ()
        )
        about = {item for item, is_near in zip(glossed, near, strict=True) if is_near}
        return [
            item
            for item in items
            if item not in about
            and not self.is_near(item.word, _NEIGHBOUR)
            and not self.is_near(item.evokes, _EVOKED)
            and not (item.line in ("foreign", "stems") and self._means_banned(item))
            and not self._has_motif(item.gloss)
        ]

    def shows(self, text: str) -> bool:
        """Whether a name or a source word has a banned word, or one of its family."""
        if not (self.words or self.family):
            return False
        words = plain_words(text)
        is_kin = not self.family.isdisjoint((text, *_forms(words)))
        return is_kin or self.spells("".join(words), words)

    def spells(self, joined: str, words: Sequence[str]) -> bool:
        return any(
            banned in joined
            if len(banned) >= _SHORTEST_INSIDE
            else any(w.startswith(banned) or w.endswith(banned) for w in words)
            for banned in self.words
        )

    def is_near(self, text: str, least: float = _NEIGHBOUR) -> bool:
        words = content_words(text)
        if not (words and self.themes):
            return False
        return bool((vectors.embed(words) @ vectors.embed(self.themes).T).max() >= least)

    def _has_motif(self, gloss: str) -> bool:
        words = (word.removesuffix("'s") for word in plain_words(gloss) if self.motifs)
        return not self.motifs.isdisjoint(_forms(words))

    def _means_banned(self, item: Item) -> bool:
        meaning = item.gloss.partition(": ")[2]
        return self.shows(meaning) or self.is_near(meaning)

    def _add_words(self, words: Sequence[str]) -> None:
        for word in words:
            forms = _forms([word])
            self.words |= {form for form in forms if len(form) > 1}
            self.family |= forms | {
                kin.lower()
                for form in forms
                for sense in wordnet.senses(form)[:3]
                for kin in wordnet.related_words(sense, "derivation", form)
            }

    def _add_entry(self, entry: Entry) -> None:
        self.entries.add(entry.title)
        self.styles |= {entry.style} - {""}
        self.family |= {item.word for item in entry.items(*lexicon.GLOSSED, *lexicon.HALVES)}


def _is_one_word(banned: str, brief: str) -> bool:
    """Whether the brief bans it as a word, and leaves its theme alone."""
    return bool(re.search(rf"\bwords? (\w+(,| or| and) )*{re.escape(banned)}", brief))


def _props(banned: str) -> set[str]:
    """What belongs to the themes that a ban names: an anchor and a keel, for "nautical"."""
    words = plain_words(banned)
    said = _forms(words) | {f"{a} {form}" for a, b in pairwise(words) for form in _forms([b])}
    return {
        prop for cues, props in _themes() if not said.isdisjoint(cues) for prop in props.split()
    }


@cache
def _themes() -> list[tuple[list[str], str]]:
    lines = (line.partition(" > ") for _, line in rows("themes"))
    return [(cues.split(", "), props) for cues, _, props in lines]


def _forms(words: Iterable[str]) -> set[str]:
    """The words and their lemmas."""
    return {form for word in words for form in (word, *wordnet.lemmas_of(word))}
