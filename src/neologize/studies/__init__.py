"""Rating studies and their statistics."""
