"""Fitting the Hebrew models."""
