"""Normalising users' text, and letter case."""
