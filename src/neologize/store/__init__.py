"""The workbench's SQLite file: projects, studies and the migrations of its schema."""
