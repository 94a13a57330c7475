"""From an English brief to English names."""
