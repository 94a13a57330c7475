"""The two to four ideas of a brief, each with its weight and the words that stand for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from neologize.errors import InputError
from neologize.languages.english import lexicon, vectors, wordnet
from neologize.languages.english.wordnet import Sense
from neologize.naming.definitions import key_words
from neologize.naming.english import expansion
from neologize.naming.english.associations import ROLES, Entry, entries_for
from neologize.naming.english.brief import Mention, Reading, is_filler, read
from neologize.naming.english.senses import asked_sense, choose_entry, choose_sense
from neologize.naming.english.tables import word_set

MOST_IDEAS = 4
# The weight of a word that the association lexicon lacks, by WordNet's category.
_UNLISTED = {
    **dict.fromkeys(("animal", "artifact", "body", "food", "object", "plant", "substance"), 0.95),
    **dict.fromkeys(("act", "communication", "event", "feeling", "phenomenon", "state"), 0.7),
    "person": 0.65,
}
_VAGUE = 0.42
# The product gains this much weight. A verb, and an idea from a definition, keep these shares.
_PRODUCT, _VERB, _DEFINING = 0.1, 0.85, 0.6
# A third or fourth idea needs this share of the first one's weight.
_SLIGHT = 0.33
# The roles whose own word, up to this length, can stand whole in a name. A longer one is a host.
_NAMED, _LONGEST_OWN, _OWN_HOST = ("subject", "means", "setting"), 8, 0.85
# A concept with this many words of its own borrows only the definition's very words.
_RICH = 10
# The cosine from which a word of a definition is about the word that it defines.
_PERTINENT = 0.35


@dataclass(frozen=True)
class Idea:
    word: str
    role: str
    weight: float
    sense: Sense | None
    words: dict[str, float]
    """Naming words, marked as in `Entry.marked`, with their strengths."""
    own: tuple[str, ...] = ()
    """Those of them that the brief itself uses."""
    literal: tuple[str, ...] = ()
    """The words that mean it, and do not merely evoke it."""
    phrase: int = -1
    """As in `Mention`. An idea that the brief does not mention has -1."""
    place: int = 0
    is_product: bool = False
    """Whether it is the thing to be named: the soap of "handmade soap from goat milk"."""


def find_ideas(reading: Reading, sense: str | None = None) -> list[Idea]:
    """Weightiest first. A lone concept is joined by the key words of its definition."""
    meant = [m for m in reading.mentions if not m.negated and not is_filler(m)]
    meant = meant or [m for m in reading.mentions if not is_filler(m)] or list(reading.mentions)
    if not meant or (reading.unknown and all(map(is_filler, meant))):
        raise _not_understood(reading)
    asked = dict([asked_sense(sense, meant)]) if sense else {}
    ideas = _ideas(meant, asked)
    if len(ideas) == 1 and ideas[0].sense:
        ideas += _defining(ideas[0], ideas[0].sense, bool(asked))
    if not any(idea.words for idea in ideas):
        raise _not_understood(reading)
    return ideas


def _ideas(meant: Sequence[Mention], asked: dict[Mention, Sense]) -> list[Idea]:
    lemmas = [mention.lemma for mention in meant]
    context = [word for lemma in dict.fromkeys(lemmas) for word in lemma.split("-")]
    groups: dict[Entry | str, list[Mention]] = {}
    for mention in meant:
        if lemmas.index(mention.lemma) == meant.index(mention) or mention in asked:
            others = [word for word in context if word != mention.lemma]
            modified = any(_modifies(other, mention) for other in meant)
            entry = choose_entry(mention, others, modified)
            if entry and mention in asked and not _suits(entry, mention, asked[mention]):
                entry = None
            groups.setdefault(entry or mention.lemma, []).append(mention)

    opening = [m for m in meant if m.phrase == meant[0].phrase and m.pos == "n"]
    product = opening[-1] if opening else None

    def weight(key: Entry | str) -> float:
        first = groups[key][0]
        repeats = sum(lemmas.count(mention.lemma) for mention in groups[key])
        usual = ROLES[key.role] if isinstance(key, Entry) else _unlisted_weight(first)
        if first.pos == "v":
            usual *= _VERB if usual > ROLES["action"] else 1
        elif product in groups[key] and usual >= ROLES["means"]:
            usual += _PRODUCT
        return usual * (0.85 + 0.15 * 0.85**first.place) * math.pow(min(repeats, 4), 0.2)

    ideas: list[Idea] = []
    for key in sorted(groups, key=lambda key: -weight(key)):
        if len(ideas) < MOST_IDEAS:
            entry = key if isinstance(key, Entry) else None
            sense = next((asked[m] for m in groups[key] if m in asked), None)
            idea = _idea(groups[key], entry, weight(key), context, sense)
            if idea.words and (len(ideas) < 2 or idea.weight >= _SLIGHT * ideas[0].weight):
                ideas.append(replace(idea, is_product=product in groups[key]))
    return ideas


def _modifies(other: Mention, mention: Mention) -> bool:
    """Whether `other` is a noun that stands just before `mention` and says what it is about."""
    beside = (other.phrase, other.place + 1) == (mention.phrase, mention.place)
    roles = {entry.role for entry in entries_for(other.lemma, other.pos)}
    return beside and (bool(roles & {"subject", "means"}) or (not roles and other.pos == "n"))


def _idea(
    mentions: Sequence[Mention],
    entry: Entry | None,
    weight: float,
    context: Sequence[str],
    asked: Sense | None = None,
) -> Idea:
    first = mentions[0]
    sense = asked or choose_sense(first, [*context, *(entry.words[:8] if entry else ())])
    role = entry.role if entry else {"n": "subject", "v": "action", "a": "quality"}[first.pos]
    words = dict(entry.marked) if entry else expansion.related_words(first.lemma, sense)
    if entry is None and (near := expansion.nearest_entry(first.lemma, sense)):
        nearest, trust = near
        if not asked or _suits(nearest, first, asked) or first.lemma not in nearest.cues:
            role, weight = nearest.role, min(weight, ROLES[nearest.role])
            borrowed = expansion.without_cousins(nearest, sense)
            borrowed = expansion.narrowed(borrowed, nearest, first.lemma)
            words |= {word: round(trust * value, 3) for word, value in borrowed.items()}
    if sense and (entry is None or first.lemma != entry.cues[0]):
        words = expansion.without_siblings(words, first.lemma, sense)
        if entry and sense.lexname == "noun.artifact":
            words = expansion.narrowed(words, entry, first.lemma)
    words, own = _with_own_words(words, mentions, role, entry)
    literal = (*own, *(entry.cues if entry else ()))
    name = first.lemma.replace("-", " ")
    return Idea(name, role, weight, sense, words, own, literal, first.phrase, first.place)


def _with_own_words(
    words: dict[str, float], mentions: Sequence[Mention], role: str, entry: Entry | None
) -> tuple[dict[str, float], tuple[str, ...]]:
    """The naming words with the brief's own among the strongest, and which those are."""
    words, own = dict(words), []
    listed = {word.strip("-"): word for word in words}
    for mention in mentions:
        forms = (mention.lemma, *wordnet.lemmas_of(mention.lemma))
        if known := next((form for form in forms if form in listed), None):
            words[listed[known]] = max(words[listed[known]], 0.92)
            own.append(known)
        elif _names_itself(mention, role, entry):
            words = {mention.lemma: 1.0 if role in _NAMED else 0.8} | words
            own.append(mention.lemma)
        elif (
            role != "problem" and len(mention.lemma) > 6 and expansion.is_fit_source(mention.lemma)
        ):
            words[f"-{mention.lemma}-"] = _OWN_HOST
    return words, tuple(own)


def _names_itself(mention: Mention, role: str, entry: Entry | None) -> bool:
    """Whether the brief's own word may stand in a name. Nobody is named after the problem."""
    word = mention.lemma
    if entry and role not in _NAMED:
        return False
    inflected = entry is not None and any(form != word for form in wordnet.lemmas_of(word)[:1])
    unwelcome = role == "problem" or word in word_set("stock", "grim")
    unwelcome |= entry is not None and len(word) > _LONGEST_OWN
    return word.isalpha() and len(word) > 2 and not inflected and not unwelcome


def _suits(entry: Entry, mention: Mention, sense: Sense) -> bool:
    return choose_sense(replace(mention, pos=sense.pos), entry.words) == sense


def _unlisted_weight(mention: Mention) -> float:
    """Rare and concrete words say more than common and abstract ones."""
    senses = wordnet.senses(mention.lemma, mention.pos) or wordnet.senses(mention.lemma)
    if not senses:
        return _UNLISTED["artifact"]
    category = senses[0].lexname.removeprefix("noun.")
    rarity = min(1.0, max(0.45, 1 - 0.45 * (lexicon.zipf(mention.lemma) - 4)))
    return _UNLISTED.get(category, _VAGUE) * rarity * (0.2 if senses[0].pos == "r" else 1)


def _defining(idea: Idea, sense: Sense, asked: bool) -> list[Idea]:
    """The ideas in a definition that lie nearest to the word that it defines."""
    keys = dict(key_words(sense))
    mentions = [m for m in read(sense.definition).mentions if m.lemma in keys and not is_filler(m)]
    # A word's vector stands for its commonest sense, which an asked one seldom is.
    about = vectors.centroid(keys if asked else idea.word.split())
    is_rich = len(idea.words) >= _RICH
    found = []
    for other in _ideas([m for m in mentions if not m.negated], {}):
        offered = [w for w in other.words if w not in idea.words and (w in keys or not is_rich)]
        embedded = vectors.embed(word.strip("-") for word in offered)
        nearness = [] if about is None else (embedded @ about).round(3).tolist()
        pairs = zip(offered, nearness, strict=False)
        words = {word: other.words[word] for word, near in pairs if near >= _PERTINENT}
        words = expansion.without_siblings(words, idea.word, sense)
        if words:
            weight = _DEFINING * min(other.weight, idea.weight)
            found.append(Idea(other.word, other.role, weight, other.sense, words))
    return sorted(found, key=lambda other: -other.weight)[: MOST_IDEAS - 1]


def _not_understood(reading: Reading) -> InputError:
    advice = 'say in plain English what the thing is or does, as in "a robot that weeds gardens"'
    if not reading.unknown:
        return InputError(f"text has no English word to build a name on: {advice}")
    quoted = ", ".join(repr(word[:30]) for word in reading.unknown[:3])
    return InputError(f"cannot build a name on {quoted}: check the spelling, or {advice}")
