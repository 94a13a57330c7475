"""From a user's file to lines of text."""

import codecs
import io
import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import cast

from neologize import limits
from neologize.errors import InputError

Source = Path | str
"""A file's path, or `-` for standard input."""
Notify = Callable[[str], None]
"""Receives a sentence on each guess that the user should know of."""

log: Notify = logging.getLogger("neologize").warning

_BLOCK_BYTES = 2**16
# A few words are too little to tell every code page apart, so only those of our languages compete.
_WIDE = ("utf_16", "utf_32", "utf_16_le", "utf_16_be")
_CODE_PAGES = {"cp1252": "Western", "cp1255": "Hebrew"}
# A line this many times over the limit is no table's, and is not worth reading to its end.
_HOPELESS = 100


def name_of(source: Source) -> str:
    return "standard input" if str(source) == "-" else str(source)


@contextmanager
def open_source(source: Source) -> Iterator[io.BufferedReader]:
    if str(source) == "-":
        stream = sys.stdin.buffer
        yield stream if isinstance(stream, io.BufferedReader) else _buffered(stream)
        return
    try:
        file = Path(source).open("rb")  # noqa: SIM115 (only opening is to be reported so)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from None
    with file:
        yield file


def _buffered(stream: object) -> io.BufferedReader:
    return io.BufferedReader(cast(io.RawIOBase, stream))


def check_encoding(encoding: str | None) -> None:
    try:
        "text".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise InputError(
            f"unknown encoding {encoding!r}: try utf-8, utf-16, cp1252 or cp1255"
        ) from None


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
    line, length = "", 0
    for text in _decode(file, name, encoding, notify):
        for index, piece in enumerate(text.split("\n")):
            if index:
                yield line
                line, length = "", 0
            line = (line + piece)[: limit + 1]
            length += len(piece)
        if length > _HOPELESS * limit:
            raise InputError(f"{name}: {too_long(limit)}")
    if line:
        yield line


def _decode(
    file: io.BufferedReader, name: str, encoding: str | None, notify: Notify
) -> Iterator[str]:
    """The file's text in blocks, with every kind of line end as a line feed."""
    check_encoding(encoding)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    for block in chain(_blocks(file), [b""]):
        # ASCII reads the same in every candidate, so the first other block settles the encoding.
        if decoder is None and (encoding or not block.isascii() or b"\0" in block):
            encoding = encoding or _detect(block, name, notify)
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(block, not block) if decoder else block.decode("ascii")
        except UnicodeError:
            raise InputError(
                f"{name} is not all {encoding} text: save it as UTF-8, or give the right --encoding"
            ) from None
        if "\0\0" in text or 4 * text.count("\0") > len(text) > 3:
            raise _not_text(name)
        # Files that were joined have a byte-order mark in the middle too.
        yield newlines.decode(text.replace("\ufeff", ""), not block)


def _blocks(file: io.BufferedReader) -> Iterator[bytes]:
    """What is there to read, each block ending on a whole character."""
    while block := file.read1(_BLOCK_BYTES):
        tail = bytearray(block[-1:])
        # Two bytes at a time keep UTF-16 in step.
        while tail[-1] > 0x7F and len(tail) < _BLOCK_BYTES and (more := file.read(2)):
            tail += more
        yield block[:-1] + tail


def _detect(sample: bytes, name: str, notify: Notify) -> str:
    from charset_normalizer import from_bytes

    if b"\0" in sample or sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        candidates = list(_WIDE)
    else:
        # The detector wants a paragraph in one language. Headers and other ASCII words drown
        # the evidence in a small table, so it gets the remaining words, repeated to that length.
        words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not word.isascii()]
        sample = b" ".join([*words, b""]) * (1 + 50 // len(words))
        candidates = ["utf_8", *_CODE_PAGES]
    # Lists of odd words look like noise to it: let it rank, and rule nothing out.
    matches = from_bytes(
        sample, steps=1, threshold=100, cp_isolation=candidates, preemptive_behaviour=False
    )
    if not matches:
        raise _not_text(name)
    # Text in a code page is next to never valid UTF-8, while the reverse is common.
    encoding = min(matches, key=lambda match: match.encoding != "utf_8").encoding
    if encoding in _CODE_PAGES:
        notify(
            f"{name} is not UTF-8, and was read as {encoding} ({_CODE_PAGES[encoding]}): "
            "if its letters come out wrong, give --encoding"
        )
    return encoding


def _not_text(name: str) -> InputError:
    return InputError(
        f"{name} is not text in a known encoding: save it as UTF-8 CSV or xlsx, or give --encoding"
    )
