import io
from pathlib import Path

import openpyxl

from neologize.evaluation.blends import Example
from neologize.evaluation.prediction_files import read_predictions

EXAMPLES = [Example("smog", "smoke", "fog")]


def test_a_table_of_predictions_may_come_from_a_pipe(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(b"word1,word2,word\nsmoke,fog,smog\n"))
    monkeypatch.setattr("sys.stdin", pipe)
    assert read_predictions(Path("-"), EXAMPLES) == [[("smog", 0)]]


def test_predictions_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["smoke", "fog", "smog"])
    book.save(tmp_path / "mine.xlsx")
    assert read_predictions(tmp_path / "mine.xlsx", EXAMPLES) == [[("smog", 0)]]
