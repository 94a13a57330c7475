"""Compile the published dictionaries into the package. This runs at build time only."""

from importlib import import_module
from pathlib import Path

LANGUAGES = ("english", "hebrew")
PACKAGE = Path(__file__).parents[1] / "src" / "neologize" / "languages"


def compile_all(languages: tuple[str, ...] = LANGUAGES) -> None:
    for language in languages:
        import_module(f"{__name__}.{language}").compile_into(PACKAGE / language)
