"""Printing users' text so that a terminal shows it and does not obey it."""

import re
import sys

# Control characters, line and paragraph separators, direction overrides and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text on one line, with each control character written as its escape, such as \x1b."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def tell(message: str) -> None:
    """Print a one-line message on standard error."""
    print(f"neologize: {printable(message)}", file=sys.stderr)
