"""Backups: one archive for a whole installation, the same on either database."""
