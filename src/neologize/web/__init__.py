"""The local workbench and its JSON API."""
