"""English words, sounds, spelling and screening."""
