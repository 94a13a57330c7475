"""From a meaning to a shortlist."""
