"""The folder of public data sets that training and benchmarks read."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from neologize.errors import InputError
from neologize.home import user_directory

CORPUS = Path(__file__).parents[4] / "corpus"
"""The briefs, definitions and verdicts that the project wrote. Only a checkout has them."""


@dataclass(frozen=True)
class DataFolder:
    root: Path

    @classmethod
    def at(cls, root: Path | None) -> "DataFolder":
        """The given folder, or the one that `neologize data fetch` fills by default."""
        return cls(root or user_directory() / "data")

    def path(self, name: str) -> Path:
        path = self.root / name
        if not path.is_file():
            raise InputError(f"{path} is missing: run neologize data fetch, or give --data DIR")
        return path

    def text(self, name: str) -> str:
        return self.path(name).read_text(encoding="utf-8")

    def lines(self, name: str) -> list[str]:
        return [line for line in self.text(name).splitlines() if line.strip()]


def corpus_file(name: str) -> list[list[str]]:
    """The rows of a tab-separated file in `CORPUS`. The largest are compressed."""
    try:
        with (gzip.open if name.endswith(".gz") else open)(CORPUS / name, "rb") as file:
            lines = file.read().decode().splitlines()
    except FileNotFoundError:
        raise InputError(
            f"{CORPUS / name} is missing: run this in a checkout of neologize"
        ) from None
    return [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]


def corpus_rows(folder: str) -> list[list[str]]:
    """The rows of every such file in a folder."""
    names = sorted(path.name for path in (CORPUS / folder).glob("*.tsv*")) or ["*.tsv"]
    return [row for name in names for row in corpus_file(f"{folder}/{name}")]
