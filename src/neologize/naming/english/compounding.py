"""The familiar compounds of English, which a new one may echo."""

from collections.abc import Iterable

from neologize.naming.english.ingredients import Ingredient


class Compounding:
    def __init__(self, lines: Iterable[str]) -> None:
        """Each line has a familiar compound's two words, then their rimes. Commonest first."""
        self.lines = tuple(lines)
        self._opened: dict[str, dict[str, str]] = {}
        self._closed: dict[str, dict[str, str]] = {}
        for first, second, first_rime, second_rime in map(str.split, self.lines):
            self._opened.setdefault(first, {}).setdefault(second_rime, first + second)
            self._closed.setdefault(second, {}).setdefault(first_rime, first + second)

    def echoed(self, first: Ingredient, second: Ingredient) -> str:
        """The compound that these two rhyme with, as moonbite does with moonlight, or nothing."""
        found = self._opened.get(first.word, {}).get(second.rime)
        return found or self._closed.get(second.word, {}).get(first.rime, "")
