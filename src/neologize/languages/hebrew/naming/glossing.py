"""A Hebrew definition, word for word in English, so that the reader can read it."""

import re
from collections.abc import Callable, Iterator

from neologize.languages.hebrew.lemmas import source_of
from neologize.languages.hebrew.letters import is_hebrew, tidy
from neologize.languages.hebrew.lexicon import Lexicon
from neologize.languages.hebrew.naming.doubts import Doubt, likeliest
from neologize.languages.hebrew.naming.glosses import (
    UNDERGONE,
    Gloss,
    english_of,
    function_word,
    in_units,
    options_of,
    prefix_words,
    usual_english,
)
from neologize.languages.hebrew.naming.index import Senses
from neologize.languages.hebrew.naming.tagging import Token, tag

_TOKEN = re.compile("[א-ת][\u0591-\u05bd\u05bf-\u05c7א-ת'\u05f3]*|[A-Za-z]+|[,;:.()]")
_PASSIVE_STEMS = ("pu'al", "huf'al")


def gloss(text: str, senses: Senses, choose: Callable[[Doubt], Gloss] = likeliest) -> list[Token]:
    lexicon = senses.lexicon
    words = in_units(_TOKEN.findall(tidy(text)), lexicon)
    options = [options_of(word, lexicon) for word in words]
    first = [max(own, key=own.__getitem__).english if own else "" for own in options]
    tokens: list[Token] = []
    for place, (word, own) in enumerate(zip(words, options, strict=True)):
        if (english := function_word(word)) is not None:
            tokens += (Token(each, pos="f") for each in english.split())
        elif not is_hebrew(word):
            tokens += tag(word, senses)
        elif not own:
            tokens.append(Token("", typed=word))
        else:
            others = " ".join([*first[:place], *first[place + 1 :]]).split()
            doubt = Doubt(word, own, tuple(tokens), "".join(words[place + 1 :][:1]), others)
            _append(tokens, word, choose(doubt), lexicon)
    return tokens


def _append(tokens: list[Token], typed: str, chosen: Gloss, lexicon: Lexicon) -> None:
    """In English order: an adjective goes before its noun, and a construct takes "of"."""
    prefix, token = chosen.parse.prefix, _token(typed, chosen)
    follows_noun = bool(tokens) and tokens[-1].pos == "n" and prefix in ("", "ה")
    if token.pos == "a" and follows_noun:
        tokens.insert(-1, token)
        return
    links = list(_links(chosen, follows_noun, opens=not tokens))
    marks = [t.text for t in tokens if t.pos == "v" or t.text in ("that", "where")]
    if follows_noun and marks[-1:] in (["that"], ["where"]) and not prefix:
        links = [link for link in links if link != "that"]
    is_thing = (chosen.entry.hebrew, "n") in usual_english()
    if token.pos == "n" and prefix.endswith("ל") and not is_thing and (act := _act(token, lexicon)):
        is_ability = bool(tokens) and tokens[-1].text == "able"
        links = ["to", "be"] if is_ability else links
        token = act._replace(text=_past(act.lemma), passive=True) if is_ability else act
    tokens += [*map(Token, links), token]


def _links(chosen: Gloss, follows_noun: bool, opens: bool) -> Iterator[str]:
    prefix, pos = chosen.parse.prefix, chosen.entry.pos
    if pos == "v" and chosen.form != "infinitive" and follows_noun:
        yield "that"
    elif opens and prefix == "ה" and pos in ("v", "a"):
        yield from ["that", "is"] if pos == "a" else ["that"]
    else:
        yield from ["of"] * (follows_noun and pos == "n")
        yield from prefix_words(prefix)
    if chosen.form == UNDERGONE:
        yield "is"
    elif chosen.form == "infinitive":
        yield "to"
    elif opens and pos == "n" and not prefix and "plural" not in chosen.form:
        yield "a"


def _token(typed: str, chosen: Gloss) -> Token:
    english, pos, verb = chosen.english, chosen.entry.pos, chosen.parse.lexeme.verb
    passive = pos == "v" and (
        english.startswith("be ")
        or chosen.form == UNDERGONE
        or bool(verb and verb.binyan in _PASSIVE_STEMS)
    )
    plural = pos == "n" and "plural" in chosen.form
    first, space, rest = english.partition(" ")
    if chosen.form == UNDERGONE:
        text = _past(english)
    elif pos == "v" and chosen.form != "infinitive":
        text = ("is" if first == "be" else _with_s(first)) + space + rest
    else:
        text = _with_s(english) if plural else english
    return Token(text, english, pos, plural, passive, typed, chosen.entry)


def _act(noun: Token, lexicon: Lexicon) -> Token | None:
    """An action noun as its verb: לְיִבּוּשׁ is "for drying"."""
    source = source_of(noun.entry.hebrew, lexicon) if noun.entry else None
    if source and source[1].name == "action noun":
        named = [(e, english) for e in source[0].entries for english in english_of(e)]
        for entry, english in sorted(named, key=lambda pair: pair[1][:3] != noun.lemma[:3])[:1]:
            first, space, rest = english.partition(" ")
            text = f"{first.removesuffix('e')}ing{space}{rest}"
            return Token(text, english, "v", typed=noun.typed, entry=entry)
    return None


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search("(ss|x|ch|sh)$", word) else "s" * (word[-1:] != "s"))


def _past(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    return f"{first.removesuffix('e')}ed{space}{rest}"
