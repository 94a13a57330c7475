"""Messages for the person at the terminal."""

import sys

from neologize.text.printable import printable

__all__ = ["printable", "tell"]


def tell(message: str) -> None:
    """Print a one-line message on standard error."""
    print(f"neologize: {printable(message)}", file=sys.stderr)
