"""Simulated raters: functions from a question to an answer. They exist only in tests."""

import pytest

from neologize.store.database import Database
from neologize.studies import rating


@pytest.fixture
def db():
    with Database() as database:
        yield database


@pytest.fixture
def simulate(db):
    def run(study, answer, stop_after=None):
        token = rating.join(db, study, "simulated").token
        while (view := rating.view(db, token)).number and view.done != stop_after:
            if view.phase:
                rating.start(db, token, view.number)
                view = rating.view(db, token)
            rating.answer(db, token, view.number, answer(view))
        return token

    return run
