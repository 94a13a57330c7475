"""Limits on a name's form, whether options set them or the brief does."""

from dataclasses import dataclass, fields, replace

from neologize.core.candidate import Candidate
from neologize.core.language import Language
from neologize.core.word import count_syllables


@dataclass(frozen=True)
class Form:
    """An empty field sets no limit. Letters are plain. A space counts against `max_length`."""

    min_length: int | None = None
    max_length: int | None = None
    min_syllables: int | None = None
    max_syllables: int | None = None
    min_words: int | None = None
    max_words: int | None = None
    starts: tuple[str, ...] = ()
    """It must start with one of these."""
    not_starts: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    contains: tuple[str, ...] = ()
    processes: tuple[str, ...] = ()
    not_processes: tuple[str, ...] = ()

    def over(self, wished: "Form") -> "Form":
        """These limits, and the wished ones that they leave open."""
        own = {f.name: value for f in fields(self) if (value := getattr(self, f.name))}
        if self.processes:
            own |= {"not_processes": (), "min_words": None, "max_words": None}
        for unit in ("length", "syllables"):
            if {f"min_{unit}", f"max_{unit}"} & set(own):
                own = {f"min_{unit}": None, f"max_{unit}": None} | own
        return replace(wished, **own)

    def described(self) -> list[str]:
        """Each limit in words, for a language model."""
        said = [
            f"{bound} {count} {noun}{'s' * (count > 1)}"
            for unit, noun in (("length", "letter"), ("syllables", "syllable"), ("words", "word"))
            for side, bound in (("min", "at least"), ("max", "at most"))
            if (count := getattr(self, f"{side}_{unit}"))
        ]
        lists = {
            "starts with": self.starts,
            "does not start with": self.not_starts,
            "ends with": self.ends,
            "contains": self.contains,
            "is of the kind": self.processes,
            "is not of the kind": self.not_processes,
        }
        return said + [
            f"{label} {' or '.join(dict.fromkeys(own))}" for label, own in lists.items() if own
        ]

    def allows_process(self, process: str) -> bool:
        return process in (self.processes or (process,)) and process not in self.not_processes

    def allows_spelling(self, plain: str, word: str) -> bool:
        return (
            _within(len(plain), self.min_length, None)
            and _within(len(plain) + word.count(" ") + word.count("'"), None, self.max_length)
            and _within(len(word.split()), self.min_words, self.max_words)
            and plain.startswith(self.starts or "")
            and not plain.startswith(self.not_starts)
            and plain.endswith(self.ends or "")
            and any(part in plain for part in self.contains or [""])
        )

    def allows(self, candidate: Candidate, language: Language) -> bool:
        word = candidate.word
        if not self.allows_process(candidate.process):
            return False
        if not self.allows_spelling(language.spell(word).plain, word):
            return False
        if not (self.min_syllables or self.max_syllables):
            return True
        syllables = count_syllables(language.speech(word).phonemes)
        return _within(syllables, self.min_syllables, self.max_syllables)


def _within(count: int, least: int | None, most: int | None) -> bool:
    return (least or 0) <= count <= (most or count)
