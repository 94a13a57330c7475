"""Reading xlsx files."""

import datetime
import io
import shutil
import tempfile
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cache
from itertools import chain, islice
from typing import IO, Any

from neologize import limits
from neologize.errors import InputError
from neologize.tables.columns import Wanted
from neologize.tables.decoding import Notify
from neologize.tables.records import HEAD_ROWS, Record, trim

_SHEET_ROWS = 2**20


def read_workbook(
    file: io.BufferedReader, wanted: Wanted, name: str, notify: Notify
) -> Iterator[Record]:
    """The rows that hold something, from the first sheet with the header, or else with data."""
    with ExitStack() as stack:
        archive: IO[bytes] = file
        if not file.seekable():
            archive = stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(file, archive)
        try:
            _check_size(archive, name)
            yield from _chosen_sheet(archive, wanted, name, notify)
        except InputError:
            raise
        except Exception as error:  # openpyxl has no error of its own for a damaged file.
            raise InputError(
                f"{name} is damaged, or is not an xlsx workbook: save it again as xlsx or CSV"
            ) from error


def _check_size(archive: IO[bytes], name: str) -> None:
    # zipfile never unpacks more than a member declares.
    size = sum(member.file_size for member in zipfile.ZipFile(archive).infolist())
    if size > limits.UNPACKED_XLSX_BYTES:
        raise InputError(
            f"{name} unpacks to {size / 2**20:,.0f} MB, over the limit of "
            f"{limits.UNPACKED_XLSX_BYTES // 2**20} MB: save it as CSV"
        )


def _chosen_sheet(
    archive: IO[bytes], wanted: Wanted, name: str, notify: Notify
) -> Iterator[Record]:
    from openpyxl import load_workbook

    @cache
    def load(results: bool) -> Any:
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            return load_workbook(archive, read_only=True, data_only=results, keep_links=False)

    def results_of(title: str) -> Iterator[tuple[int, Any]]:
        yield from _numbered(load(True)[title])

    filled = []
    for sheet in sorted(load(False).worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        records = _records(sheet, results_of(sheet.title))
        if head := list(islice(records, HEAD_ROWS)):
            filled.append((wanted.header_among(head) is None, sheet.title, chain(head, records)))
    if filled:
        _, title, chosen = min(filled, key=lambda sheet: sheet[0])
        if len(filled) > 1:
            notify(f"{name} has {len(filled)} sheets with data, and only {title!r} was read")
        yield from chosen


def _numbered(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    return enumerate(sheet.iter_rows(), 1)


def _records(sheet: Any, results: Iterator[tuple[int, Any]]) -> Iterator[Record]:
    """`results` is the same sheet with its formulas' results, and is opened only if it has any."""
    for number, cells in _numbered(sheet):
        if number > _SHEET_ROWS:
            raise ValueError("more rows than a sheet can have")
        if any(cell.data_type == "f" for cell in cells):
            stored = next(row for at, row in results if at == number)
            # A formula that no spreadsheet has run yet is read as its text.
            cells = [
                result if result.value is not None or result.data_type == "str" else cell
                for cell, result in zip(cells, stored, strict=True)
            ]
        record = Record(number, [trim(_text(cell)) for cell in cells])
        if not record.is_empty:
            yield record


def _text(cell: Any) -> str:
    """A cell as it was most likely typed, before the spreadsheet made it a number or a date."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and float(value).is_integer():
        zeros = cell.number_format or ""
        return str(int(value)).zfill(len(zeros) if set(zeros) == {"0"} else 0)
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("_x000D_", "")
