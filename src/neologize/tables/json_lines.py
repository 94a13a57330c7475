"""JSON Lines: one object, array or string on each line."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from neologize import limits
from neologize.errors import InputError
from neologize.tables.columns import Row, Wanted
from neologize.tables.decoding import (
    Notify,
    Source,
    log,
    name_of,
    open_source,
    split_lines,
    too_long,
)
from neologize.tables.records import header_key, trim

# A row's numbers stay as they were typed.
_AS_TYPED = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)


class JsonLine(NamedTuple):
    number: int
    value: Any
    error: str | None = None


def read_json_lines(
    source: Source,
    *,
    encoding: str | None = None,
    limit: int = limits.LINE_CHARACTERS,
    notify: Notify = log,
) -> Iterator[JsonLine]:
    """The value of each line that is not empty, however it is nested, or else its error."""
    with open_source(source) as file:
        lines = split_lines(file, name_of(source), encoding, limit, notify)
        yield from _parse(lines, json.JSONDecoder(), limit)


def _parse(lines: Iterable[str], decoder: json.JSONDecoder, limit: int) -> Iterator[JsonLine]:
    for number, line in enumerate(lines, 1):
        if len(line) > limit:
            yield JsonLine(number, None, too_long(limit))
        elif text := trim(line):
            try:
                yield JsonLine(number, decoder.decode(text))
            except (ValueError, RecursionError) as error:
                reason = getattr(error, "msg", "too deep or too large").lower()
                yield JsonLine(number, None, f"the line is not valid JSON ({reason})")


def is_json(line: str) -> bool:
    """Whether a file that starts with this line is JSON. `[bold]` and `{x}` are plain text."""
    start = "".join(line[:200].split())
    return start in ("{", "[") or start.startswith(('{"', '["', "[{", "[[", "{}"))


def json_rows(lines: Iterable[str], wanted: Wanted, name: str) -> Iterator[Row]:
    first = True
    for number, value, error in _parse(lines, _AS_TYPED, limits.LINE_CHARACTERS):
        cells = dict.fromkeys(wanted.columns, "")
        if not error:
            try:
                cells |= {column: _text(cell, column) for column, cell in _pick(value, wanted)}
            except InputError as refusal:
                error = str(refusal)
        if first and isinstance(value, dict) and error and not _has_any(value, wanted):
            raise InputError(f"{name}, row {number}: {error}")
        first = False
        yield Row(number, cells, error)


def refuse_document(line: str, name: str) -> None:
    """Refuse a file that is one JSON document, by its first line."""
    start = "".join(line[:200].split())
    if start in ("{", "[") or start.startswith(("[{", "[[")):
        raise InputError(f"{name} is one JSON document: save it as JSON Lines, one object a line")


def _has_any(value: dict[str, Any], wanted: Wanted) -> bool:
    return not set(wanted.headers.values()).isdisjoint(map(header_key, value))


def _pick(value: Any, wanted: Wanted) -> list[tuple[str, Any]]:
    if isinstance(value, dict) and not wanted.numbers:
        if not _has_any(value, wanted):
            keys = ", ".join(repr(key[:30]) for key in list(value)[:12]) or "none"
            raise InputError(
                f"there is no key {' or '.join(wanted.names)} (the keys are {keys}): "
                "rename them, or choose with --columns"
            )
        by_key = {header_key(key): cell for key, cell in value.items()}
        return [(column, by_key.get(key)) for column, key in wanted.headers.items()]
    if isinstance(value, dict):
        value = list(value.values())
    cells = value if isinstance(value, list) else [value]
    if wanted.numbers:
        cells = [cells[at] if at < len(cells) else None for at in wanted.numbers]
    if len(cells) > len(wanted.columns):
        raise InputError(f"there are {len(cells)} cells, not {len(wanted.columns)}: give --columns")
    return list(zip(wanted.columns, cells, strict=False))


def _text(cell: Any, column: str) -> str:
    """A list of words, such as `candidates`, is the same as the words with spaces between."""
    items = cell if isinstance(cell, list) else [] if cell is None else [cell]
    if not all(isinstance(item, str | bool) for item in items):
        raise InputError(f"{column} must be text or a list of words")
    return trim(" ".join(item if isinstance(item, str) else json.dumps(item) for item in items))
