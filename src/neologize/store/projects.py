"""A project: its brief, its rounds, and the words that were kept or rejected."""

import json
import unicodedata
from dataclasses import dataclass
from typing import Any, Literal

from neologize.store.database import Database, NotFoundError

Verdict = Literal["kept", "rejected"]


@dataclass(frozen=True)
class Project:
    id: int
    name: str
    brief: str
    created: str
    kept: int


@dataclass(frozen=True)
class Round:
    number: int
    verb: str
    request: dict[str, Any]
    answer: dict[str, Any]
    """In the contract's JSON shape."""


@dataclass(frozen=True)
class Choice:
    word: str
    verdict: Verdict
    note: str
    round: int | None
    prompt: str
    """What the word was coined for. It is empty for the user's own words."""
    coinage: dict[str, Any] | None
    """As its round gave it. The user's own words have none."""


_PROJECTS = """SELECT id, name, brief, created,
    (SELECT count(*) FROM choices WHERE project = projects.id AND verdict = 'kept') AS kept
    FROM projects"""


def word_key(word: str) -> str:
    """The same for every way to type one word: Brunch is brunch."""
    return unicodedata.normalize("NFC", word.casefold())


def create_project(db: Database, name: str, brief: str) -> Project:
    with db.transaction(write=True) as connection:
        added = connection.execute(
            "INSERT INTO projects (name, brief) VALUES (?, ?)", (name, brief)
        )
        return get_project(db, added.lastrowid or 0)


def list_projects(db: Database) -> list[Project]:
    return [Project(**row) for row in db.rows(f"{_PROJECTS} ORDER BY id DESC")]


def get_project(db: Database, project: int) -> Project:
    for row in db.rows(f"{_PROJECTS} WHERE id = ?", project):
        return Project(**row)
    raise NotFoundError(f"there is no project {project}: it may have been deleted")


def update_project(db: Database, project: int, name: str | None, brief: str | None) -> Project:
    with db.transaction(write=True) as connection:
        connection.execute(
            "UPDATE projects SET name = coalesce(?, name), brief = coalesce(?, brief) WHERE id = ?",
            (name, brief, project),
        )
        return get_project(db, project)


def delete_project(db: Database, project: int) -> None:
    with db.transaction(write=True) as connection:
        connection.execute("DELETE FROM projects WHERE id = ?", (project,))


def add_round(
    db: Database, project: int, verb: str, request: dict[str, Any], answer: dict[str, Any]
) -> Round:
    """Store a round. One that repeats the last round counts once."""
    with db.transaction(write=True) as connection:
        get_project(db, project)
        last = db.rows("SELECT count(*) FROM rounds WHERE project = ?", project)[0][0]
        if last and get_round(db, project, last) == Round(last, verb, request, answer):
            return Round(last, verb, request, answer)
        connection.execute(
            "INSERT INTO rounds (project, number, verb, request, answer) VALUES (?, ?, ?, ?, ?)",
            (project, last + 1, verb, json.dumps(request), json.dumps(answer)),
        )
    return Round(last + 1, verb, request, answer)


def get_round(db: Database, project: int, number: int) -> Round:
    query = "SELECT verb, request, answer FROM rounds WHERE project = ? AND number = ?"
    for verb, request, answer in db.rows(query, project, number):
        return Round(number, verb, json.loads(request), json.loads(answer))
    raise NotFoundError(f"project {project} has no round {number}")


def list_rounds(db: Database, project: int) -> list[Round]:
    """Each round's request, without its answer."""
    query = "SELECT number, verb, request FROM rounds WHERE project = ? ORDER BY number"
    return [Round(n, verb, json.loads(request), {}) for n, verb, request in db.rows(query, project)]


def choose(
    db: Database,
    project: int,
    word: str,
    verdict: Verdict,
    *,
    note: str | None = None,
    round: int | None = None,
    prompt: str = "",
    coinage: dict[str, Any] | None = None,
) -> None:
    """Keep or reject a word. If it was chosen before, its origin stays, and so does its note
    unless another is given."""
    with db.transaction(write=True) as connection:
        get_project(db, project)
        connection.execute(
            """INSERT INTO choices (project, key, word, verdict, note, round, prompt, coinage)
               VALUES (:project, :key, :word, :verdict, coalesce(:note, ''),
                       :round, :prompt, :coinage)
               ON CONFLICT (project, key)
               DO UPDATE SET verdict = :verdict, note = coalesce(:note, note)""",
            {
                "project": project,
                "key": word_key(word),
                "word": word,
                "verdict": verdict,
                "note": note,
                "round": round,
                "prompt": prompt,
                "coinage": json.dumps(coinage),
            },
        )


def forget(db: Database, project: int, word: str) -> None:
    with db.transaction(write=True) as connection:
        get_project(db, project)
        connection.execute(
            "DELETE FROM choices WHERE project = ? AND key = ?", (project, word_key(word))
        )


def list_choices(db: Database, project: int) -> list[Choice]:
    query = """SELECT word, verdict, note, round, prompt, coinage FROM choices
               WHERE project = ? ORDER BY rowid"""
    return [
        Choice(word, verdict, note, round, prompt, json.loads(coinage))
        for word, verdict, note, round, prompt, coinage in db.rows(query, project)
    ]
