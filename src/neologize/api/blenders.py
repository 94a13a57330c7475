"""What `blend` and `rank` share: choosing the blender."""

from collections.abc import Sequence
from pathlib import Path

from neologize.api.trained import model_at
from neologize.formation.blend.blender import Blender


def blender_at(folder: str | Path | None, published: Sequence[str] = ()) -> Blender:
    """The shipped blender, or the one in a folder. `published` are the other names on offer."""
    return model_at("blend", Blender.load, folder, published)
