"""CSV, TSV and plain lines: finding the separator, and splitting rows by it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from neologize import limits
from neologize.tables.columns import Wanted
from neologize.tables.decoding import too_long
from neologize.tables.records import HEAD_ROWS, Record, trim

SEPARATORS = "\t;,|"
SPACES = " "
WHOLE_LINE = "\x1f"
"""The separator of a file with one column: a character that text does not hold."""

# A quoted cell that runs over more lines than this is taken for a quote that was never closed.
_CELL_LINES = 50


def read_delimited(lines: Iterator[str], wanted: Wanted) -> tuple[str, Iterator[Record]]:
    """The separator, and the rows that hold something."""
    head: list[str] = []
    filled = 0
    separator = None
    for line in lines:
        if not head and (declared := re.fullmatch(r'"?sep=(.)"?\s*', line)):
            return declared[1], split_records(lines, declared[1], wanted)
        head.append(line)
        filled += bool(line.strip())
        # With the header on top, a pipe's rows are answered without waiting for more.
        if filled == 1 and line.strip() and (separator := _by_header([line], wanted)):
            break
        if filled == HEAD_ROWS:
            break
    separator = separator or _by_header(head, wanted) or _by_shape(head, wanted)
    return separator, split_records(chain(head, lines), separator, wanted)


def _by_header(head: list[str], wanted: Wanted) -> str | None:
    """The separator with which some line names the wanted columns."""
    # Spaces would find a one-word header inside any sentence.
    for separator in SEPARATORS + (SPACES if len(wanted.names) > 1 else WHOLE_LINE):
        records = list(split_records(head, separator, wanted))
        index = wanted.header_among(records)
        if index is not None and (separator == WHOLE_LINE or len(records[index].cells) > 1):
            return separator
    return None


def _by_shape(head: list[str], wanted: Wanted) -> str:
    """The separator of a file with no header, from how its lines divide."""
    widths = {
        separator: [len(r.cells) for r in split_records(head, separator, wanted) if not r.error]
        for separator in SEPARATORS
    }
    best = max(SEPARATORS, key=lambda separator: sum(width > 1 for width in widths[separator]))
    divided = sum(width > 1 for width in widths[best])
    if wanted.least_width > 1:
        spaced = sum(len(line.split()) > 1 for line in head)
        return best if 2 * divided >= spaced else SPACES
    # One column is wanted. Its phrases may hold commas, but prose puts a space after them.
    tight = sum(bool(re.search(re.escape(best) + "(?! )", line)) for line in head)
    if divided and 2 * min(tight, divided) > len(widths[best]) and (divided > 1 or best == "\t"):
        return best
    return WHOLE_LINE


def split_records(lines: Iterable[str], separator: str, wanted: Wanted) -> Iterator[Record]:
    """The rows that hold something. A broken row costs no other row."""
    rest = iter(lines)
    ahead: deque[str] = deque()
    number = 0
    while (line := ahead.popleft() if ahead else next(rest, None)) is not None:
        number += 1
        cells: list[str] = []
        error = None
        if len(line) > limits.LINE_CHARACTERS:
            error = too_long(limits.LINE_CHARACTERS)
        elif '"' in line:
            cells, error = _split_quoted(line, separator, ahead, rest)
        elif separator == SPACES:
            # With nothing optional to follow, the last column takes the rest of the line.
            cells = line.split(None, -1 if wanted.optional else wanted.least_width - 1)
        else:
            cells = line.split(separator)
        record = Record(number, [trim(cell) for cell in cells], error)
        if not record.is_empty:
            yield record


def _split_quoted(
    line: str, separator: str, ahead: deque[str], rest: Iterator[str]
) -> tuple[list[str], str | None]:
    """Split a row with quotes. Lines read for a cell that never closes stay in `ahead`."""

    def following() -> Iterator[str]:
        yield from list(ahead)
        for later in rest:
            ahead.append(later)
            yield later

    def parse(lines: Iterable[str], strict: bool) -> tuple[list[str], int]:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        return next(reader), reader.line_num

    try:
        lines = islice(chain([line.rstrip(" ")], following()), _CELL_LINES)
        cells, used = parse((text + "\n" for text in lines), strict=True)
    except csv.Error:
        if separator == WHOLE_LINE:
            return [line], None
        cells, used = parse([line, ""], strict=False)
        return cells, "a quote is opened and never closed: remove or close it" if used > 1 else None
    for _ in range(used - 1):
        ahead.popleft()
    return cells, None
