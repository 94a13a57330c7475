"""From a user's file to lines of text."""

import io
import logging
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from neologize import limits
from neologize.errors import InputError

Source = Path | str
"""A file's path, or `-` for standard input."""
Notify = Callable[[str], None]
"""Receives a sentence on each guess that the user should know of."""

log: Notify = logging.getLogger("neologize").warning

_SAMPLE_BYTES = 2**18
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A few words are too little to tell every code page apart, so only those of our languages compete.
_CODE_PAGES = {"cp1252": "Western", "cp1255": "Hebrew"}
# No word of ours is all accented letters, or mixes the alphabets. A wrong code page makes both.
_GARBLED = re.compile(r"\b[À-ÖØ-öø-ÿ]{2,}\b|[A-Za-z]+[א-ת]+|[א-ת][a-z]+")
# A line this many times over the limit is no table's, and is not worth reading to its end.
_HOPELESS = 100


def name_of(source: Source) -> str:
    return "standard input" if str(source) == "-" else str(source)


def open_source(source: Source) -> io.BufferedReader:
    """The file's bytes, with a buffer that holds a sample of them."""
    try:
        raw: Any = sys.stdin.buffer if str(source) == "-" else io.FileIO(source)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    return io.BufferedReader(getattr(raw, "raw", raw), _SAMPLE_BYTES)


def read_lines(
    source: Source,
    *,
    encoding: str | None = None,
    limit: int = limits.LINE_CHARACTERS,
    notify: Notify = log,
) -> Iterator[str]:
    """Each line of a text file without its line end, empty ones too."""
    with open_source(source) as file:
        lines = split_lines(file, name_of(source), encoding, limit, notify)
        for number, line in enumerate(lines, 1):
            if len(line) > limit:
                raise InputError(f"{name_of(source)}, row {number}: {too_long(limit)}")
            yield line


def too_long(limit: int) -> str:
    return f"the line has over {limit:,} characters: shorten it"


def split_lines(
    file: io.BufferedReader, name: str, encoding: str | None, limit: int, notify: Notify
) -> Iterator[str]:
    """Each line as it arrives. One that is too long is cut to a character over the limit."""
    encoding = encoding or _detect(file.peek(), name, notify)
    try:
        with io.TextIOWrapper(file, encoding) as text:
            while line := text.readline(limit + 1):
                if len(line) > limit and not line.endswith("\n"):
                    _skip_line(text, name, limit)
                    yield line
                else:
                    yield line.removesuffix("\n").removeprefix("\ufeff")
    except LookupError:
        raise InputError(
            f"unknown encoding {encoding!r}: try utf-8, utf-16, cp1252 or cp1255"
        ) from None
    except UnicodeError:
        raise InputError(
            f"{name} is not {encoding} text: save it as UTF-8 CSV or xlsx, or give its --encoding"
        ) from None


def _skip_line(text: io.TextIOBase, name: str, limit: int) -> None:
    if all(text.readline(limit)[-1:] not in ("\n", "") for _ in range(_HOPELESS)):
        raise InputError(f"{name}: {too_long(limit)}")


def _detect(sample: bytes, name: str, notify: Notify) -> str:
    import chardet

    found = chardet.detect(sample, include_encodings=[*_UNICODE, *_CODE_PAGES], compat_names=False)
    # What follows a sample of plain ASCII is most likely UTF-8.
    encoding = (found["encoding"] or "utf-8").replace("ascii", "utf-8")
    if encoding in _CODE_PAGES:
        if garbled := _GARBLED.search(sample.decode(encoding, "replace")):
            raise InputError(
                f"{name} is not UTF-8, and its encoding is unclear ({garbled[0][:30]!r} is no "
                "word): give --encoding, such as cp1255 for Hebrew or cp1252 for Western text"
            )
        notify(
            f"{name} is not UTF-8, and was read as {encoding} ({_CODE_PAGES[encoding]}): "
            "if its letters come out wrong, give --encoding"
        )
    return encoding
