"""Regular English inflection, undone, and the closed classes that WordNet leaves out."""

_ENDINGS = (
    ("s", "", "nv"), ("ses", "s", "nv"), ("xes", "x", "nv"), ("zes", "z", "nv"),
    ("ches", "ch", "nv"), ("shes", "sh", "nv"), ("oes", "o", "nv"), ("ies", "y", "nv"),
    ("men", "man", "n"), ("ed", "e", "v"), ("ed", "", "v"), ("ied", "y", "v"), ("ing", "e", "v"),
    ("ing", "", "v"), ("er", "e", "a"), ("er", "", "a"), ("ier", "y", "a"), ("est", "e", "a"),
    ("est", "", "a"), ("iest", "y", "a"),
)  # fmt: skip

_STOP_WORDS = """
a about above across after again against albeit all almost along already also although always am
amid amidst among amongst an and another any anybody anyone anything anywhere are around as at be
because been before behind being below beneath beside besides between beyond both but by can cannot
could despite did do does doing done down during each eg either else especially etc even ever every
everybody everyone everything except few for from had has have having he her here hers herself him
himself his how however i ie if in inside into is it its itself just least less many may me might
mine more most much must my myself neither no nobody none nor not nothing now of off often on once
one oneself only onto or other others ought our ours ourselves out over own per quite rather same
shall she should since so some somebody someone something sometimes somewhere such than that the
their theirs them themselves then there thereof these they this those though through throughout thus
till to too toward towards typically under unless until unto up upon us usually versus very via was
we were what whatever when whenever where whereas whereby wherein wherever whether which whichever
while whilst who whoever whom whose why will with within without would yet you your yours yourself
yourselves
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())


def stems(word: str) -> list[tuple[str, str]]:
    """Each (stem, part of speech) that a regular ending could have been added to.

    Most are no words: a dictionary decides. Doubled consonants are in WordNet's exception lists.
    """
    return [
        (word[: -len(ending)] + restored, pos)
        for ending, restored, parts in _ENDINGS
        if word.endswith(ending) and len(word) - len(ending) + len(restored) > 1
        if not (ending == "s" and word.endswith("ss"))
        for pos in parts
    ]
