"""Trains the published systems."""
