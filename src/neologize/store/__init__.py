"""The workbench's SQLite file and its migrations."""
