"""Nights that run themselves, and what those at a live table can do about the absent."""
