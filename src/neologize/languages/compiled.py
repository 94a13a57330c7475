"""Reading a dictionary that the build hook compiled."""

import os
import sqlite3
import threading
from pathlib import Path
from typing import Any

from neologize.errors import NeologizeError


class CompiledDictionary:
    """A read-only SQLite file, opened on first use and safe to share between threads."""

    _connection: sqlite3.Connection | None

    def __init__(self, path: Path) -> None:
        self._path = path
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def rows(self, query: str, *parameters: str | float) -> list[Any]:
        with self._lock:
            try:
                if self._connection is None:
                    # Immutable files take no locks, so a read-only folder will do.
                    address = f"{self._path.absolute().as_uri()}?mode=ro&immutable=1"
                    self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
                return self._connection.execute(query, parameters).fetchall()
            except sqlite3.DatabaseError as error:
                raise NeologizeError(
                    f"the dictionary {self._path} cannot be read ({error}): reinstall neologize"
                ) from error

    def _reset(self) -> None:
        self._lock = threading.Lock()
        self._connection = None
