"""What `blend` and `rank` share: choosing the blender and reading the source words."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from neologize.errors import ModelError
from neologize.formation.blend.blender import Blender
from neologize.models.folder import open_model
from neologize.text.requests import clean_text


def blender_at(folder: str | Path | None, published: Sequence[str] = ()) -> Blender:
    """The shipped blender, or the one in a folder. `published` are the other names on offer."""
    if folder is None:
        return _load(None, 0)
    card = Path(folder).resolve() / "card.json"
    if not Path(folder).is_dir():
        raise ModelError(
            f"unknown model {str(folder)!r}: choose from {', '.join(published)}, "
            "or give a folder that neologize train wrote"
        )
    return _load(card.parent, card.stat().st_mtime_ns if card.exists() else 0)


def source_words(*words: str) -> tuple[str, ...]:
    return tuple(clean_text(word, f"word{number}") for number, word in enumerate(words, 1))


@lru_cache(maxsize=4)
def _load(folder: Path | None, written: int) -> Blender:
    """`written` is only a cache key, so that a folder trained anew is read anew."""
    return Blender.load(open_model("blend", folder))
