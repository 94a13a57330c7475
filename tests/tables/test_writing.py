import csv
import io

import openpyxl
import pytest

from neologize import InputError
from neologize.tables import writing
from neologize.tables.writing import open_output, write_csv, write_xlsx

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1"]
TEXTS = ["מִכְתָּב", "007", "true", "#N/A", "a,b\nc"]


def test_csv_opens_as_utf8_and_runs_no_formula():
    file = io.BytesIO()
    write_csv(file, ["text"], [[cell] for cell in [*FORMULAS, *TEXTS, -1.5, "\x1b[31m"]])
    assert file.getvalue().startswith(b"\xef\xbb\xbftext\r\n")
    _, *cells = (row[0] for row in csv.reader(io.StringIO(file.getvalue().decode(), newline="")))
    assert cells == [*(f"'{formula}" for formula in FORMULAS), *TEXTS, "-1.5", r"\x1b[31m"]


def test_xlsx_keeps_text_as_text():
    file = io.BytesIO()
    write_xlsx(file, ["text"], [[cell] for cell in [*FORMULAS, *TEXTS, "\x00\ud800", 0.5]])
    _, *texts, number = openpyxl.load_workbook(file).active["A"]
    assert [cell.value for cell in texts] == [*FORMULAS, *TEXTS, r"\x00\ud800"]
    assert {cell.data_type for cell in texts} == {"s"}
    assert number.value == 0.5


def test_a_full_sheet_continues_on_the_next(monkeypatch):
    monkeypatch.setattr(writing, "_SHEET_ROWS", 3)
    file = io.BytesIO()
    write_xlsx(file, ["n"], [[n] for n in range(3)])
    sheets = [[cell.value for cell in sheet["A"]] for sheet in openpyxl.load_workbook(file)]
    assert sheets == [["n", 0, 1], ["n", 2]]


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_replaced_file_keeps_its_links_and_permissions(tmp_path):
    path, link = tmp_path / "private.csv", tmp_path / "link.csv"
    path.touch(0o600)
    link.symlink_to(path)
    with open_output(link) as file:
        file.write(b"new")
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == (
        "new",
        0o600,
        True,
    )


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_the_input_is_never_the_output(tmp_path, link):
    source, other = tmp_path / "in.csv", tmp_path / "other.csv"
    source.write_text("words")
    getattr(other, link)(source)
    with pytest.raises(InputError, match="also the input"), open_output(other, inputs=[source]):
        pass


@pytest.mark.parametrize("name", [".", "missing/out.csv"])
def test_a_path_that_cannot_be_written(tmp_path, name):
    with pytest.raises(InputError, match="cannot write"), open_output(tmp_path / name):
        pass
