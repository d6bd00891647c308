"""The one reader behind every import and pasted list."""
