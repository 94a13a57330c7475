"""The two to four ideas of a brief, each with its weight and the words that stand for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from neologize.errors import InputError
from neologize.languages.english import lexicon, vectors, wordnet
from neologize.languages.english.wordnet import Sense
from neologize.naming.definitions import key_words
from neologize.naming.english import expansion
from neologize.naming.english.associations import ROLES, Entry
from neologize.naming.english.brief import Mention, Reading, is_filler, read
from neologize.naming.english.senses import asked_sense, choose_entry, choose_sense
from neologize.naming.english.tables import word_set

MOST_IDEAS = 4
_MOST_MENTIONS = 24
_UNLISTED = {"n": 0.9, "v": 0.45, "a": 0.45}
_VAGUE = ("noun.Tops", "noun.attribute", "noun.relation", "noun.quantity", "noun.cognition")
_DEFINING = 0.6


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


def find_ideas(reading: Reading, sense: str | None = None) -> list[Idea]:
    """Weightiest first. A lone concept is joined by the key words of its definition."""
    meant = [m for m in reading.mentions if not m.negated and not is_filler(m)]
    meant = meant or [m for m in reading.mentions if not is_filler(m)] or list(reading.mentions)
    if not meant:
        raise _not_understood(reading)
    asked = dict([asked_sense(sense, meant)]) if sense else {}
    ideas = _ideas(meant, asked)
    if len(ideas) == 1 and ideas[0].sense:
        ideas += _defining(ideas[0], ideas[0].sense)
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
            entry = choose_entry(mention, others)
            if entry and mention in asked and not _suits(entry, mention, asked[mention]):
                entry = None
            groups.setdefault(entry or mention.lemma, []).append(mention)

    def weight(key: Entry | str) -> float:
        first = groups[key][0]
        repeats = sum(lemmas.count(mention.lemma) for mention in groups[key])
        usual = ROLES[key.role] if isinstance(key, Entry) else _unlisted_weight(first)
        return usual * (0.85 + 0.15 * 0.85**first.place) * min(repeats, 4) ** 0.2

    chosen = sorted(list(groups), key=lambda key: -weight(key))[:_MOST_MENTIONS]
    ideas: list[Idea] = []
    for key in chosen:
        if len(ideas) < MOST_IDEAS:
            entry = key if isinstance(key, Entry) else None
            sense = next((asked[m] for m in groups[key] if m in asked), None)
            idea = _idea(groups[key], entry, weight(key), context, sense)
            ideas += [idea] if idea.words else []
    return ideas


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
            words |= {word: round(trust * value, 3) for word, value in nearest.marked.items()}
    own = []
    listed = {word.strip("-"): word for word in words}
    for mention in mentions:
        forms = (mention.lemma, *wordnet.lemmas_of(mention.lemma))
        if known := next((form for form in forms if form in listed), None):
            words[listed[known]] = max(words[listed[known]], 0.92)
            own.append(known)
        elif _names_itself(mention, role, entry):
            words = {mention.lemma: 1.0 if role in ("subject", "setting") else 0.8} | words
            own.append(mention.lemma)
    return Idea(first.lemma.replace("-", " "), role, weight, sense, words, tuple(own))


def _names_itself(mention: Mention, role: str, entry: Entry | None) -> bool:
    """Whether the brief's own word may stand in a name. Nobody is named after the problem."""
    word = mention.lemma
    if entry and role not in ("subject", "setting"):
        return False
    inflected = entry is not None and any(form != word for form in wordnet.lemmas_of(word)[:1])
    unwelcome = role == "problem" or word in word_set("stock", "grim")
    return word.isalpha() and len(word) > 2 and not inflected and not unwelcome


def _suits(entry: Entry, mention: Mention, sense: Sense) -> bool:
    return choose_sense(replace(mention, pos=sense.pos), entry.words) == sense


def _unlisted_weight(mention: Mention) -> float:
    """Rare and concrete words say more than common and abstract ones."""
    senses = wordnet.senses(mention.lemma, mention.pos)
    vague = bool(senses) and senses[0].lexname in _VAGUE
    rarity = min(1.0, max(0.45, 1 - 0.45 * (lexicon.zipf(mention.lemma) - 4)))
    adverb = not senses and bool(wordnet.senses(mention.lemma, "r"))
    return _UNLISTED[mention.pos] * rarity * (0.2 if adverb else 0.65 if vague else 1)


def _defining(idea: Idea, sense: Sense) -> list[Idea]:
    """The ideas in a definition that lie nearest to the word that it defines."""
    keys = dict(key_words(sense))
    mentions = [m for m in read(sense.definition).mentions if m.lemma in keys and not is_filler(m)]
    found = []
    for other in _ideas([m for m in mentions if not m.negated], {}):
        nearness = vectors.similarity(idea.word, other.word)
        if other.words.keys() != idea.words.keys():
            weight = _DEFINING * other.weight * min(1, 0.5 + nearness)
            found.append(replace(other, weight=weight, own=()))
    return sorted(found, key=lambda other: -other.weight)[: MOST_IDEAS - 1]


def _not_understood(reading: Reading) -> InputError:
    advice = 'say in plain English what the thing is or does, as in "a robot that weeds gardens"'
    if not reading.unknown:
        return InputError(f"text has no English word to build a name on: {advice}")
    quoted = ", ".join(repr(word[:30]) for word in reading.unknown[:3])
    return InputError(f"cannot build a name on {quoted}: check the spelling, or {advice}")
