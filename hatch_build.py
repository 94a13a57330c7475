"""Compile the dictionaries whenever a wheel or an editable install is built."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DictionariesHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if self.target_name != "wheel":
            return
        root = Path(self.root)
        # The compilers share the package's own rules for sounds and inflections.
        sys.path[:0] = [str(root), str(root / "src")]
        from dictionaries import compile_all

        compile_all()
        build_data["artifacts"] += ["*.sqlite", "/src/neologize/languages/licences/"]
