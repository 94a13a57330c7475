"""The published systems, one module or package each."""
