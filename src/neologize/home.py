"""Where a user's own files live."""

import os
from pathlib import Path


def user_directory() -> Path:
    """`NEOLOGIZE_HOME`, or the platform's folder for application data. It may not exist yet."""
    if chosen := os.environ.get("NEOLOGIZE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("neologize")
