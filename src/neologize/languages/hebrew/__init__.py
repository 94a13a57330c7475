"""Hebrew roots, patterns, spelling and lexicon."""
