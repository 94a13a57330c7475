"""Coin words from source words or from a meaning."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from neologize.coinage import Coinage, Concept, HebrewCoinage, Note, Results, Segment
from neologize.errors import InputError, MissingExtraError, ModelError, NeologizeError

if TYPE_CHECKING:
    from neologize import hebrew
    from neologize.api.acronym import acronym
    from neologize.api.blend import blend
    from neologize.api.check import check
    from neologize.api.clip import clip
    from neologize.api.coin import coin
    from neologize.api.rank import rank
    from neologize.api.reduplicate import reduplicate
    from neologize.api.unblend import unblend

__version__ = "0.1.0"
__all__ = [
    "Coinage",
    "Concept",
    "HebrewCoinage",
    "InputError",
    "MissingExtraError",
    "ModelError",
    "NeologizeError",
    "Note",
    "Results",
    "Segment",
    "acronym",
    "blend",
    "check",
    "clip",
    "coin",
    "hebrew",
    "rank",
    "reduplicate",
    "unblend",
]


def __getattr__(name: str) -> Any:
    """Import a verb on first use, so that one command does not pay for the others."""
    if name == "hebrew":
        return import_module("neologize.hebrew")
    if name in __all__:
        return getattr(import_module(f"neologize.api.{name}"), name)
    raise AttributeError(f"module 'neologize' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
