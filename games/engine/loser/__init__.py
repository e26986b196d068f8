"""Loser."""
