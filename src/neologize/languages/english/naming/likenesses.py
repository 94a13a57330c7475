"""A brief may say what it is by a well-known product: "Robinhood for Vietnam"."""

import re
from functools import cache

from neologize.languages.english import wordnet
from neologize.languages.english.naming.tables import rows

_NAME = r"\w+(?:\.\w+)?"
# Only here is a product a likeness. In "backups for Shopify" it is the setting.
_LIKENESSES = (
    rf"(^|[.!?:] |\b(?:the|an?|like|source|hosted) )({_NAME}(?: {_NAME})??)"
    r"(?=,? (?:(?:but )?for|of|meets|alternative)\b|-(?:like|style)\b)",
    rf"(\b(?:alternative to|meets) )({_NAME})",
)


def spelt_out(brief: str) -> str:
    """With what each such product is in place of its name."""
    for likeness in _LIKENESSES:
        brief = re.sub(likeness, _described, brief, flags=re.IGNORECASE)
    return brief


def _described(found: re.Match[str]) -> str:
    before, name = found.groups()
    is_plain_word = name.islower() and wordnet.lemmas_of(name)
    return before + (name if is_plain_word else _products().get(name.lower(), name))


@cache
def _products() -> dict[str, str]:
    lines = (line.partition(" = ") for _, line in rows("products"))
    return {name: what for name, _, what in lines}
