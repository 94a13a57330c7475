"""What each design's report says: one module for each, which gives a list of sections."""
