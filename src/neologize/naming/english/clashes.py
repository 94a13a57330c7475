"""Pairs of harmless words that embarrass once they are joined."""

from functools import cache

from neologize.naming.english.candidates import Candidate
from neologize.naming.english.tables import rows


def clashes(candidate: Candidate) -> bool:
    """Whether its sources, in either order, are listed as a bad pair."""
    first, last = candidate.sources[0].word, candidate.sources[-1].word
    return last in _bad_company().get(first, ())


@cache
def _bad_company() -> dict[str, set[str]]:
    company: dict[str, set[str]] = {}
    for _, line in rows("clashes"):
        left, right = (side.split() for side in line.split("+"))
        for ones, others in ((left, right), (right, left)):
            for word in ones:
                company.setdefault(word, set()).update(others)
    return company
