"""The one reader of users' tables: CSV, TSV, xlsx, JSON Lines and plain lines."""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from neologize import limits
from neologize.errors import InputError
from neologize.tables import json_lines
from neologize.tables.columns import Row, Wanted, name_cells
from neologize.tables.decoding import (
    Notify,
    Source,
    log,
    name_of,
    open_source,
    read_lines,
    split_lines,
)
from neologize.tables.delimited import read_delimited
from neologize.tables.json_lines import read_json_lines

__all__ = ["Row", "Source", "read_json_lines", "read_lines", "read_table", "rows_of_lines"]

_XLSX = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old xls file, or has a password",
    b"\x1f\x8b": "compressed",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}


def read_table(
    source: Source,
    columns: Sequence[str],
    *,
    optional: Sequence[str] = (),
    choose: Sequence[str] | None = None,
    encoding: str | None = None,
    notify: Notify = log,
) -> Iterator[Row]:
    """Stream the rows of a file, or of standard input for `-`, leaving out the empty ones.

    The format is told from the content. Without a header, the cells are taken in the order of
    `columns` and then `optional`. `choose` gives the user's own headers, or numbers from 1, in
    that same order. A row that cannot be read has `error` set; a file that cannot raises
    `InputError`. Guesses that could be wrong, such as a skipped title, go to `notify`.
    """
    wanted = Wanted(tuple(columns), tuple(optional), tuple(choose or ()))
    name = name_of(source)
    with open_source(source) as file:
        start = file.peek(8)
        for signature, kind in _OTHER_FORMATS.items():
            if start.startswith(signature):
                raise InputError(f"{name} is {kind}: save it as plain CSV or xlsx")
        if start.startswith(_XLSX):
            from neologize.tables.workbook import read_workbook

            yield from name_cells(
                read_workbook(file, wanted, name, notify), wanted, name, None, notify
            )
            return
        lines = split_lines(file, name, encoding, limits.LINE_CHARACTERS, notify)
        yield from rows_of_lines(lines, wanted, name, notify)


def rows_of_lines(
    lines: Iterator[str], wanted: Wanted, name: str, notify: Notify = log
) -> Iterator[Row]:
    """The rows of a text file whose lines have been read already."""
    first, lines = _peek_filled(lines)
    if json_lines.is_json(first) or name.lower().endswith((".jsonl", ".ndjson")):
        json_lines.refuse_document(first, name)
        yield from json_lines.json_rows(lines, wanted, name)
    else:
        separator, records = read_delimited(lines, wanted)
        yield from name_cells(records, wanted, name, separator, notify)


def _peek_filled(lines: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The first line that holds something, and all the lines."""
    for blanks, line in enumerate(lines):
        if line.strip():
            return line, chain(repeat("", blanks), [line], lines)
    return "", lines
