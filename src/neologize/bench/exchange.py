"""Predictions in and out."""
