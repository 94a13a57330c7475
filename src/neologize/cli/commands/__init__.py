"""One module for each command. Each exposes `app`, and imports heavy things only when run."""
