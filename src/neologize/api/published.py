"""The published systems, by the names that `model=` takes."""

from collections.abc import Sequence

from neologize.coinage import Results

BLENDERS = (
    "copycat",
    "copycat-lstm",
    "copycat-lm",
    "copycat-lm-len",
    "charmanteau-forward",
    "charmanteau-backward",
    "charmanteau-greedy",
    "charmanteau-beam",
    "simple",
)
RANKERS = ("pollet",)
CLIPPERS = ("clipphone", "clipphone-1syl", "clipphone-2syl", "clipgraph", "naive")
REDUPLICATORS = ("kulkarni", "kulkarni-nodup", "let", "let-cond")


def blend(
    name: str, word1: str, word2: str, *, top: int, allow_offensive: bool, seed: int
) -> Results:
    raise NotImplementedError


def rank(name: str, word1: str, word2: str, candidates: Sequence[str]) -> Results:
    raise NotImplementedError


def clip(name: str, text: str, *, top: int, allow_offensive: bool) -> Results:
    raise NotImplementedError


def reduplicate(name: str, text: str, *, top: int, allow_offensive: bool, seed: int) -> Results:
    raise NotImplementedError
