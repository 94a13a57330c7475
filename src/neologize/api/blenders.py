"""What `blend` and `rank` share: choosing the blender and reading the source words."""

from collections.abc import Sequence
from pathlib import Path

from neologize.api.trained import model_at
from neologize.formation.blend.blender import Blender
from neologize.text.requests import clean_text


def blender_at(folder: str | Path | None, published: Sequence[str] = ()) -> Blender:
    """The shipped blender, or the one in a folder. `published` are the other names on offer."""
    return model_at("blend", Blender.load, folder, published)


def source_words(*words: str) -> tuple[str, ...]:
    return tuple(clean_text(word, f"word{number}") for number, word in enumerate(words, 1))
